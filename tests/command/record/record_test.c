/* History, undo, and what a step changed. */
#include "support/run.h"

static const char *open_war(void)
{
    run_ok("new war.muster --campaign detroit-1812 --seed record");
    return run_digest();
}

TEST(undo_and_redo_reach_any_step)
{
    const char *digests[4] = {open_war()};
    for (int i = 1; i < COUNT_OF(digests); i++) {
        run_ok("award us %d --why Test", i);
        digests[i] = run_digest();
    }
    run_ok("undo --to 2");
    ck_assert_str_eq(run_digest(), digests[1]);
    run_ok("undo");
    ck_assert_str_eq(run_digest(), digests[0]);
    run_refused("undo");
    run_ok("redo --to 3");
    ck_assert_str_eq(run_digest(), digests[2]);
    run_ok("redo --all");
    ck_assert_str_eq(run_digest(), digests[3]);
    run_refused("redo");
    ck_assert_str_eq(csv_cell(run_csv("status --at 2"), 0, "digest"), digests[1]);

    run_ok("undo --to 2");
    run_ok("award british 9 --why Instead");
    run_refused("redo");
    ck_assert_int_eq(csv_rows(run_csv("history")), 3);
    run_ok("verify");
}

TEST(a_turn_repeated_after_an_undo_rolls_the_same_dice)
{
    run_ok("new war.muster --seed record");
    run_ok("advance --auto");
    const char *rolls = run_ok("rolls --format csv");
    run_ok("undo --to 'Spring 1812'");
    ck_assert_int_eq(csv_rows(run_csv("rolls")), 0);
    run_ok("set ship Julia name=Growler --why Renamed");
    run_ok("advance --auto");
    ck_assert(text_equal(run_ok("rolls --format csv"), rolls));
}

TEST(a_season_inside_one_long_step_can_be_seen_and_gone_back_to)
{
    run_ok("new war.muster --campaign detroit-1812 --seed record");
    run_ok("advance --auto");
    const char *autumn = run_digest();
    run_ok("undo");
    run_ok("advance --seasons 3 --auto");
    const char *spring = run_digest();
    ck_assert_str_eq(csv_cell(run_csv("status --at 'Autumn 1812'"), 0, "digest"), autumn);
    ASSERT_CONTAINS(run_refused("status --at 'Summer 1813'"), "there is no July 1813");

    run_ok("award us 1 --why Later");
    const char *later = run_digest();
    ASSERT_CONTAINS(run_ok("undo --to 'Autumn 1812'"), "part of the way through step 2");
    ck_assert_str_eq(run_digest(), autumn);
    run_ok("redo");
    ck_assert_str_eq(run_digest(), spring);
    run_ok("redo");
    ck_assert_str_eq(run_digest(), later);

    run_ok("undo --to 'Autumn 1812'");
    run_ok("advance --seasons 2 --auto");
    ck_assert_str_eq(run_digest(), spring);
    const Sheet *history = run_csv("history");
    ck_assert_int_eq(csv_rows(history), 3);
    ck_assert_str_eq(csv_cell(history, 1, "summary"), "Advance to October 1812");
    ck_assert_int_eq(csv_int(run_csv("verify"), 0, "replayed"), 3);
}

static const char *everything_as_of(const char *option)
{
    return TEXT_JOIN(arena, "", csv_cell(run_csv("status %s", option), 0, "digest"),
                     run_ok("rolls --format csv %s", option),
                     run_ok("news --all --side us --format csv %s", option));
}

TEST(every_month_of_a_long_step_is_what_playing_it_alone_gives)
{
    static const char *const months[] = {"1812-08", "1812-09", "1812-10", "1812-11", "1812-12"};
    const char *alone[COUNT_OF(months)];
    open_war();
    run_ok("computer take us");
    run_ok("computer take british");
    for (int i = 0; i < COUNT_OF(months); i++) {
        run_ok("advance --month --auto");
        alone[i] = everything_as_of("");
    }
    run_ok("undo --to 3");
    run_ok("advance --seasons 2 --auto");
    for (int i = COUNT_OF(months) - 1; i >= 0; i--) {
        ck_assert(text_equal(everything_as_of(TEXT_JOIN(arena, " ", "--at", months[i])), alone[i]));
        run_ok("undo --to %s", months[i]);
        ck_assert(text_equal(everything_as_of(""), alone[i]));
    }
    run_ok("redo --to 1812-11");
    ck_assert(text_equal(everything_as_of(""), alone[3]));
}

TEST(one_undo_takes_back_a_whole_command_or_what_is_left_of_one)
{
    const char *opening = open_war();
    run_ok("advance --seasons 2 --auto");
    run_ok("undo");
    ck_assert_str_eq(run_digest(), opening);
    run_ok("redo --to 1812-09");
    ck_assert_int_eq(csv_int(run_csv("status --side us"), 0, "step"), 2);
    ck_assert_str_eq(csv_cell(run_csv("history"), 2, "undone"), "yes");
    ASSERT_LACKS(run_ok("history --side us"), "1813");
    ASSERT_CONTAINS(run_refused("status --at 1812-10"), "there is no October 1812");
    run_ok("undo");
    ck_assert_str_eq(run_digest(), opening);
}

TEST(undo_says_that_it_takes_back_a_players_orders)
{
    open_war();
    run_ok("add regiment us-guards name=Guards side=us kind=regular men=500 place=detroit");
    run_ok("order --side us move Guards to Sandwich");
    const char *account = run_ok("undo --to 1");
    ASSERT_CONTAINS(account, "Sandwich");
    ASSERT_CONTAINS(account, "takes back 1 step from the players");
}

TEST(a_step_says_what_it_changed_but_not_to_the_enemy)
{
    open_war();
    run_ok("add regiment us-guards name=Guards side=us kind=regular men=500 place=detroit");
    run_ok("set regiment Guards men=150 --why Miscounted");
    const Sheet *changes = run_csv("changes --side us");
    ck_assert_int_eq(csv_rows(changes), 1);
    ck_assert_str_eq(csv_cell(changes, 0, "id"), "us-guards");
    ck_assert_str_eq(csv_cell(changes, 0, "field"), "men");
    ck_assert_str_eq(csv_cell(changes, 0, "was"), "500");
    ck_assert_str_eq(csv_cell(changes, 0, "now"), "150");
    ck_assert_str_eq(csv_cell(run_csv("changes 2"), 0, "change"), "added");
    ASSERT_CONTAINS(run_ok("history --side us"), "Miscounted");

    ASSERT_LACKS(run_ok("changes --side british"), "uards");
    ASSERT_LACKS(run_ok("history --side british"), "uards");
    ASSERT_LACKS(run_ok("news --side british"), "uards");
    run_refused("changes 2 --side british");
}

TEST(a_tribe_does_not_tell_the_enemy_who_has_crossed_its_land)
{
    open_war();
    run_ok("set tribe wyandot trespassed=now --why Paper");
    ck_assert_int_eq(csv_rows(run_csv("changes")), 1);
    ck_assert_int_eq(csv_rows(run_csv("changes --side british")), 0);
}
