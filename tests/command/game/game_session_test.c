/* A game is read from what was stored of it, and one of format 1 is played through until then. */
#include "store/files.h"
#include "support/run.h"
#include "support/tamper.h"

#define BATTLE "chippawa-1814-07"

static void begin(void)
{
    run_ok("new c.muster --campaign niagara-1814 --seed test");
    run_ok("battle new --place chippawa --attacker us us-9th-infantry british-8th-foot");
    run_ok("game start " BATTLE);
    run_ok("game play turn");
    run_ok("game play fire A1 B1 --range 1 --dice 9,9,9");
}

static int figures_left(const char *tag)
{
    const Sheet *roster = run_csv("game");
    return csv_int(roster, csv_find(roster, "tag", tag), "left");
}

/* No Muster could play these inputs, nor set the game out from these arguments. */
TEST(a_stored_game_is_shown_taken_back_and_played_on_without_its_inputs)
{
    begin();
    const char *log = run_ok("game log");
    const char *form = run_ok("game form");
    tamper("c.muster", "UPDATE game_plays SET verb = 'dance', units = 'Z9';"
                       "INSERT INTO game_arguments VALUES ('" BATTLE "', 9, 'rules', 'chess')");
    ck_assert_str_eq(run_ok("game log"), log);
    ck_assert_str_eq(run_ok("game form"), form);
    ck_assert_int_eq(figures_left("B1"), 12 - 3);
    run_ok("game undo");
    ck_assert_int_eq(figures_left("B1"), 12);
    run_ok("game play fire A1 B1 --range 1 --dice 9,9,9");
    ck_assert_str_eq(run_ok("game log"), log);
}

/* As if an older Muster had worded it otherwise, taken more castings, and tagged a piece itself. */
TEST(what_has_happened_stands_though_today_it_would_go_otherwise)
{
    begin();
    tamper("c.muster",
           "UPDATE game_values SET value = replace(value, ' fires ', ' gives fire ');"
           "UPDATE game_values SET value = '8' WHERE name = 'B1.figures' AND action = 2;"
           "UPDATE game_values SET value = 'The Old Ninth' WHERE name = 'us.piece.0.name'");
    run_ok("game play turn");
    ASSERT_CONTAINS(run_ok("game log"), "gives fire at 1 inch");
    ASSERT_CONTAINS(run_ok("game"), "The Old Ninth");
    const Sheet *form = run_csv("game form");
    ck_assert_int_eq(csv_int(form, csv_find(form, "unit", "british-8th-foot"), "men_lost"),
                     480 * 4 / 12);
}

TEST(a_damaged_game_is_refused_and_can_be_dropped)
{
    begin();
    tamper("c.muster", "UPDATE game_values SET value = '13' WHERE name = 'B1.figures'");
    ASSERT_CONTAINS(run_refused("game"), "B1.figures: '13' is not between 1 and 12");
    run_ok("game drop --game " BATTLE);
    ck_assert_int_eq(tamper_count("c.muster", "SELECT count(*) FROM game_values"), 0);
}

TEST(a_secret_change_to_one_side_stops_the_game_only_for_those_who_can_see_it)
{
    begin();
    const char *before = run_ok("--side us game");
    run_ok("set regiment british-8th-foot morale=poor --why spies --secret");
    ck_assert_str_eq(run_ok("--side us game"), before);
    run_ok("--side us game play activate A1");
    ASSERT_CONTAINS(run_refused("--side british game"), "have changed");
    ASSERT_CONTAINS(run_refused("game end --winner us"), "have changed");
    run_ok("undo");
    run_ok("game end --winner us");
}

static void copy_format_1(void)
{
    File file;
    ASSERT_OK(file_read(source_path("tests/store/format-1/mid-game.campaign"), &file, &error));
    write_bytes("c.muster", file.bytes, file.size);
}

/* Each command of mid-game.txt follows "$ ", over what the release printed. */
TEST(a_game_of_format_1_is_shown_taken_back_and_played_on_as_the_release_did)
{
    copy_format_1();
    const char *transcript = read_file(source_path("tests/store/format-1/mid-game.txt"));
    for (const char *at = transcript; text_starts_with(at, "$ ");) {
        const char *command = at + strlen("$ ");
        const char *output = strchr(command, '\n') + 1;
        at = strchr(output, '$');
        const char *shown = run_ok("%.*s", (int)(output - 1 - command), command);
        ck_assert_msg(text_equal(shown, text_slice(arena, output, (size_t)(at - output))),
                      "%.60s gave %.2000s", command, shown);
    }
    ck_assert_int_eq(tamper_count("c.muster", "SELECT count(DISTINCT game) FROM game_values"), 4);
}

TEST(a_game_of_format_1_is_stored_at_its_first_write_and_never_played_through_again)
{
    copy_format_1();
    const char *log = run_ok("game log --game " BATTLE);
    run_ok("game play turn --game " BATTLE);
    tamper("c.muster", "UPDATE game_plays SET verb = 'dance'");
    run_ok("game undo --game " BATTLE);
    ck_assert_str_eq(run_ok("game log --game " BATTLE), log);
    for (int action = 10; action > 0; action--)
        run_ok("game undo --game " BATTLE);
    ASSERT_CONTAINS(run_ok("game --game " BATTLE), "not begun");
}

/* The fourth action is the first volley, and too few dice leave it half done. */
TEST(an_action_of_format_1_that_can_no_longer_be_played_ends_the_game_so_far)
{
    copy_format_1();
    tamper("c.muster", "UPDATE game_plays SET dice = '9,9' WHERE position = 3");
    const Run log = run("game log --game " BATTLE);
    ck_assert_int_eq(log.status, 0);
    ASSERT_CONTAINS(log.err, "action 4 of its 10");
    ASSERT_CONTAINS(log.out, "(A1) may move");
    ASSERT_LACKS(log.out, "fire");

    run_ok("game play fire A1 B1 --range 1 --game " BATTLE);
    const Sheet *games = run_csv("games");
    ck_assert_int_eq(csv_int(games, csv_find(games, "id", BATTLE), "actions"), 4);
    ASSERT_LACKS(run("game --game " BATTLE).err, "older Muster");
}

TEST(a_game_of_format_1_notices_a_change_to_its_forces)
{
    copy_format_1();
    run_ok("set regiment british-8th-foot men=100 --why sickness --secret");
    run_ok("--side us game --game " BATTLE);
    ASSERT_CONTAINS(run_refused("game --game " BATTLE), "have changed");
}
