/* History, undo, what a step changed, and verify. */
#include "support/run.h"
#include "support/tamper.h"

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
    ASSERT_CONTAINS(run_refused("undo --to 'Autumn 1812'"), "--for-good");
    run_ok("undo --to 'Autumn 1812' --for-good");
    ck_assert_str_eq(run_digest(), autumn);
    run_ok("advance --seasons 2 --auto");
    ck_assert_str_eq(run_digest(), spring);
    run_ok("verify");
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

static const struct {
    const char *statements;
    const char *message;
} forgeries[] = {
    {"UPDATE ships SET guns = 99 WHERE id = 'wasp' AND first_step = 3",
     "step 3 (Set ship Wasp (guns=9): Refit): the ship wasp has guns '99' in the file, but '9' in"},
    {"UPDATE places SET value = 77 WHERE id = 'detroit'", "step 1"},
    {"DELETE FROM ships WHERE id = 'wasp' AND first_step = 2", "wasp is in the replay, but not in"},
    {"UPDATE rolls SET dice = '7' WHERE step = 4", "has dice '7' in the file"},
    {"DELETE FROM events WHERE step = 3", "its 1st event is in the replay"},
    {"UPDATE campaign SET seed = 'another'", "step 4"},
    {"UPDATE steps SET command = 'backup' WHERE step = 2", "step 2"},
};

TEST_EACH(verify_names_the_first_difference, 0, COUNT_OF(forgeries))
{
    open_war();
    run_ok("add ship name=Wasp side=us lake=erie guns=4");
    run_ok("set ship wasp guns=9 --why Refit");
    run_ok("advance --auto");
    if (_i == 0)
        ck_assert_int_eq(csv_int(run_csv("verify"), 0, "steps"), 4);
    tamper("war.muster", forgeries[_i].statements);
    ASSERT_CONTAINS(run_refused("verify"), forgeries[_i].message);
}
