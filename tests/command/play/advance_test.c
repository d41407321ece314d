/* advance, with its stops for choices and real dice, and decide. */
#include "support/fixture.h"
#include "support/run.h"

static void start(void)
{
    run_ok("new war.muster --seed advance");
}

static const char *status(const char *column)
{
    return csv_cell(run_csv("status"), 0, column);
}

static const char *now(void)
{
    const Sheet *row = run_csv("status");
    return TEXT_JOIN(arena, " ", csv_cell(row, 0, "year"), csv_cell(row, 0, "month"),
                     csv_cell(row, 0, "state"));
}

static const char *rolled(const char *key, const char *column)
{
    const Sheet *rolls = run_csv("rolls");
    return csv_cell(rolls, csv_find(rolls, "key", key), column);
}

TEST(it_plays_to_the_next_season_a_month_or_a_date)
{
    start();
    ck_assert_str_eq(now(), "1812 4 ready");
    run_ok("advance --month");
    ck_assert_str_eq(now(), "1812 5 ready");
    run_ok("advance");
    ck_assert_str_eq(now(), "1812 7 ready");
    run_ok("advance --seasons 2");
    ck_assert_str_eq(now(), "1813 1 ready");
    run_ok("advance --until 'March 1813'");
    ck_assert_str_eq(now(), "1813 3 ready");
    ASSERT_CONTAINS(run_refused("advance --until 1813-03"), "already March 1813");
}

TEST(the_account_of_a_season_fits_one_screen)
{
    start();
    const char *account = run_ok("advance");
    ck_assert_int_le(text_split(arena, account, "\n").count, 24);
    ASSERT_CONTAINS(account, "The US musters raise");
    ASSERT_CONTAINS(account, "It is now the opening of Summer 1812.");
}

TEST(a_wrong_option_or_a_preview_changes_nothing)
{
    static const char *const wrong[][2] = {
        {"--seasons 0", "--seasons"},
        {"--seasons two", "'two'"},
        {"--month --seasons 2", "only one of"},
        {"--until soon", "'soon' is not a month"},
        {"--by-hand quality,luck", "'luck' is not all, recruitment, quality"}};
    start();
    const char *before = run_digest();
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        const Run refused = run("advance %s", wrong[i][0]);
        ck_assert_int_eq(refused.status, 2);
        ASSERT_CONTAINS(refused.err, wrong[i][1]);
    }
    run_refused("--side us advance");
    run_ok("advance --dry-run");
    ck_assert_str_eq(run_digest(), before);
}

/* Answers everything with its default, from a file. Gives the kind of question that it was. */
static const char *take_the_defaults(void)
{
    const Sheet *asked = run_csv("decisions");
    const char *file = "key,answer";
    for (int row = 0; row < csv_rows(asked); row++)
        file = text_format(arena, "%s\n%s,default", file, csv_cell(asked, row, "key"));
    write_file("answers.csv", file);
    run_ok("decide --file answers.csv");
    return csv_cell(asked, 0, "kind");
}

TEST(the_defaults_give_the_same_world_as_a_plain_advance)
{
    start();
    run_ok("--side us order train volunteers in Georgia");
    run_ok("advance --until 1812-11");
    const char *plain = run_digest();
    run_ok("undo");

    const char *kinds = "";
    for (int stops = 0; stops < 30; stops++) {
        run_ok("advance --until 1812-11 --ask --by-hand all");
        if (text_equal(status("state"), "ready"))
            break;
        kinds = TEXT_JOIN(arena, " ", kinds, take_the_defaults());
    }
    ck_assert_str_eq(run_digest(), plain);
    ck_assert(text_starts_with(kinds, "dice split dice"));
    ASSERT_CONTAINS(kinds, "ships");
    ASSERT_CONTAINS(kinds, "training");
}

TEST(a_plain_advance_takes_the_default_for_whatever_is_unanswered)
{
    start();
    run_ok("advance");
    const char *plain = run_digest();
    run_ok("undo");
    ASSERT_CONTAINS(run_ok("advance --ask"), "The turn waits in April 1812");
    ck_assert_int_eq(csv_rows(run_csv("regiments --origin muster")), 0);
    run_ok("advance");
    ck_assert_str_eq(run_digest(), plain);
}

TEST(real_and_seeded_dice_mix_and_the_record_says_which)
{
    start();
    run_ok("advance");
    const char *seeded = rolled("construction-york-1812-04", "dice");
    run_ok("undo");

    run_ok("advance --by-hand construction");
    ck_assert_int_eq(csv_rows(run_csv("decisions")), csv_rows(run_csv("ports")));
    ASSERT_CONTAINS(run_refused("decide construction-erie-1812-04 7"), "not one die from 1 to 6");
    run_refused("--side british decide construction-erie-1812-04 1");
    run_ok("decide construction-erie-1812-04 2");
    run_ok("--side us decide construction-erie-1812-04 6");
    ASSERT_LACKS(run_ok("decisions"), "construction-erie");
    ASSERT_CONTAINS(run_ok("decisions --all"), "construction-erie");
    run_ok("advance");
    ck_assert_str_eq(rolled("construction-erie-1812-04", "dice"), "6");
    ck_assert_str_eq(rolled("construction-erie-1812-04", "by_hand"), "yes");
    ck_assert_str_eq(rolled("construction-york-1812-04", "dice"), seeded);
    ck_assert_str_eq(rolled("construction-york-1812-04", "by_hand"), "no");
}

TEST(a_file_of_answers_is_taken_whole_or_refused_by_row)
{
    run_ok("new war.muster --seed advance --tables %s", fixture_first_tables());
    run_ok("advance --by-hand activation");
    const char *before = run_digest();
    write_file("dice.csv", "key,answer\nactivation-miami-1812-04,6\nactivation-erie-1812-04,9\n"
                           "activation-maimi-1812-04,1\nactivation-miami-1812-04,5\n");
    const char *faults = run_refused("decide --file dice.csv");
    ASSERT_CONTAINS(faults, "dice.csv, row 3, column answer: '9' is not one die");
    ASSERT_CONTAINS(faults, "dice.csv, row 4, column key");
    ASSERT_CONTAINS(faults, "row 5, column answer: an earlier row");
    ck_assert_str_eq(run_digest(), before);

    run_ok("decisions --format csv -o sheet.csv");
    ASSERT_CONTAINS(run_refused("decide --file sheet.csv"), "nothing in its answer column");
    write_file("dice.csv",
               "Answer;Key\r\n1;activation-ojibwe-1812-04\r\n;activation-erie-1812-04\r\n");
    run_ok("decide --file dice.csv");
    run_ok("advance");
    ck_assert_str_eq(rolled("activation-ojibwe-1812-04", "result"), "us 500");
}

/* New York draws 3,600 volunteers, and is the first to split them. */
static void stop_at_the_splits(const char *options)
{
    run_ok("new war.muster --seed advance %s", options);
    run_ok("advance --by-hand recruitment");
    run_ok("decide recruitment-new-york-volunteers-1-1812-04 6");
    run_ok("advance --ask");
}

static const char NEW_YORK[] = "split-new-york-volunteers-1812-04-1";

TEST(a_split_is_checked_and_then_carried_out)
{
    stop_at_the_splits(TEXT_JOIN(arena, " ", "--tables", fixture_first_tables()));
    ASSERT_CONTAINS(run_refused("decide %s 1000, 1000", NEW_YORK), "come to 2000 men");
    ASSERT_CONTAINS(run_refused("decide %s 1000 regular, 800 regular, 1000, 800", NEW_YORK),
                    "only 1 regular");
    run_ok("decide %s 600, 600, 600, 600, 600, 600", NEW_YORK);
    run_ok("advance");
    const Sheet *raised =
        run_csv("regiments --region new-york --origin muster --kind volunteer --arm infantry");
    ck_assert_int_eq(csv_rows(raised), 6);
    ck_assert_int_eq(csv_sum(raised, "raised_men"), 3600);
}

TEST(with_reserves_a_split_raises_its_regulars_and_the_rest_stay_at_home)
{
    stop_at_the_splits("");
    run_ok("decide %s 1000 regular, 1000, 800, 800", NEW_YORK);
    run_ok("advance --month");
    const Sheet *raised = run_csv("regiments --region new-york --origin muster --arm infantry");
    ck_assert_int_eq(csv_rows(raised), 1);
    ck_assert_int_eq(csv_int(raised, 0, "raised_men"), 1000);
    const Sheet *reserves = run_csv("reserves");
    ck_assert_int_eq(csv_int(reserves, csv_find(reserves, "region", "new-york"), "volunteers"),
                     2600);
}

TEST(a_split_that_breaks_the_horse_limit_is_asked_again)
{
    stop_at_the_splits("");
    run_ok("decide %s 400 horse, 800, 800, 800, 800", NEW_YORK);
    run_ok("advance --ask");
    const Sheet *asked = run_csv("decisions");
    const int row = csv_find(asked, "key", NEW_YORK);
    ck_assert_str_eq(csv_cell(asked, row, "answer"), "");
    ASSERT_CONTAINS(csv_cell(asked, row, "question"), "only one volunteer regiment in 12");
}

TEST(a_side_sees_only_its_own_questions_and_the_computer_is_asked_none)
{
    run_ok("new war.muster --seed advance --tables %s", fixture_first_tables());
    run_ok("advance --ask");
    ASSERT_LACKS(run_ok("--side british decisions"), "new-york");
    ASSERT_CONTAINS(run_ok("--side british decisions"), "upper-canada");
    run_ok("undo");
    run_ok("computer take british");
    run_ok("advance --ask");
    ck_assert_int_eq(csv_find(run_csv("decisions"), "side", "british"), -1);
}

TEST(guns_go_into_the_ships_that_the_owner_names)
{
    start();
    run_ok("set port erie guns_building=90 ready=1812-04 largest_hull=40 --why test");
    run_ok("advance --ask");
    take_the_defaults();
    run_ok("advance --ask");
    ASSERT_CONTAINS(run_refused("decide ships-erie Lawrence 20"), "the yard has built 90");
    /* 175% of the 40 guns that it has launched. */
    ASSERT_CONTAINS(run_refused("decide ships-erie Lawrence 19, Ariel 71"), "more than 70 guns");
    run_ok("decide ships-erie Lawrence 20, Ariel 70");
    run_ok("advance --month");
    const Sheet *ships = run_csv("ships --lake erie");
    ck_assert_int_eq(csv_int(ships, csv_find(ships, "name", "Ariel"), "guns"), 70);
}

TEST(the_turn_waits_for_a_battle_unless_it_may_resolve_it)
{
    start();
    run_ok("battle new --place queenston --attacker us us-4th-infantry '49th Foot'");
    const Run waiting = run("advance --seasons 2");
    ASSERT_CONTAINS(waiting.out, "waits in April 1812 for the Battle of Queenston");
    ASSERT_CONTAINS(waiting.err, "advance --until 1812-10");
    ck_assert_str_eq(now(), "1812 4 waiting");
    ASSERT_CONTAINS(run_refused("decide queenston-1812-04 us"), "is a battle");
    run_ok("advance --auto");
    ck_assert_str_eq(now(), "1812 7 ready");
    ck_assert_str_eq(csv_cell(run_csv("battles"), 0, "state"), "fought");
}

TEST(a_terminal_lists_each_question_under_its_key_and_a_page_has_room_for_answers)
{
    start();
    run_ok("advance --by-hand construction");
    run_ok("decide construction-kingston-1812-04 5");
    ASSERT_CONTAINS(run_ok("decisions --all"), "construction-kingston-1812-04\n"
                                               "  - Construction: Kingston (one die). Answered: 5");
    ASSERT_LACKS(run_ok("decisions"), "kingston");
    ASSERT_CONTAINS(run_ok("decisions --format html"), "______");
}
