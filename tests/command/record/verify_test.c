#include "store/steps.h"
#include "support/run.h"
#include "support/tamper.h"

static void play_four_steps(void)
{
    run_ok("new war.muster --campaign detroit-1812 --seed record");
    run_ok("add ship name=Wasp side=us lake=erie guns=4");
    run_ok("set ship wasp guns=9 --why Refit");
    run_ok("advance --auto");
}

static const struct {
    const char *statements;
    const char *message;
} forgeries[] = {
    {"UPDATE ships SET guns = 99 WHERE id = 'wasp' AND first_moment = 3",
     "step 3 (Set ship Wasp (guns 9): Refit): the ship wasp has guns '99' in the file, but '9' in"},
    {"UPDATE places SET value = 77 WHERE id = 'detroit'", "step 1"},
    {"DELETE FROM ships WHERE id = 'wasp' AND first_moment = 2",
     "wasp is in the replay, but not in"},
    {"UPDATE rolls SET dice = '7' WHERE moment = 4", "has dice '7' in the file"},
    {"DELETE FROM events WHERE moment = 3", "its 1st event is in the replay"},
    {"UPDATE campaign SET seed = 'another'", "step 1"},
    {"UPDATE step_arguments SET name = 'bogus' WHERE step = 4", "step 4"},
    {"UPDATE steps SET command = 'backup' WHERE step = 2", "step 2"},
};

TEST_EACH(verify_names_the_first_difference, 0, COUNT_OF(forgeries))
{
    play_four_steps();
    if (_i == 0)
        ck_assert_int_eq(csv_int(run_csv("verify"), 0, "steps"), 4);
    tamper("war.muster", forgeries[_i].statements);
    ASSERT_CONTAINS(run_refused("verify"), forgeries[_i].message);
}

/* Makes the file what another version would have written, if that had run these statements. */
static void rewrite_history(const char *statements)
{
    tamper("war.muster", TEXT_JOIN(arena, ";", "UPDATE steps SET rules = 'another'", statements));
    Store store;
    ASSERT_OK(store_open(&store, "war.muster", STORE_WRITE, &error) && chain_begin(&store) &&
              store_commit(&store));
    store_close(&store);
}

TEST(a_step_of_another_version_is_checked_but_not_replayed)
{
    play_four_steps();
    rewrite_history("UPDATE events SET text = 'In other words: ' || text");
    run_ok("award us 1 --why Test");
    const Sheet *verdict = run_csv("verify");
    ck_assert_int_eq(csv_int(verdict, 0, "replayed"), 1);
    ck_assert_int_eq(csv_int(verdict, 0, "not_replayed"), 4);
    ASSERT_CONTAINS(run_ok("verify"), "4 steps were not replayed");
}

TEST(a_false_die_is_found_even_under_good_hashes)
{
    play_four_steps();
    rewrite_history("UPDATE rolls SET dice = iif(dice = '1', '2', '1') WHERE entry = 1");
    ASSERT_CONTAINS(run_refused("verify"), "but the seed rolls");
}

/* The advance made moments 4, 5 and 6. */
static const char *const edits[] = {
    "UPDATE units SET men = men + 1 WHERE version = 0",
    "UPDATE units SET men = men + 1 WHERE version = (SELECT max(version) FROM units)",
    "UPDATE ships SET name = 'Hornet' WHERE id = 'wasp' AND first_moment = 2",
    "UPDATE ships SET first_moment = 1 WHERE id = 'wasp' AND first_moment = 2",
    "UPDATE ships SET version = version + 5000000000 WHERE id = 'wasp' AND first_moment = 3",
    "INSERT INTO ships VALUES (5, 'ghost', 'Ghost', 'us', 'erie', 9, NULL, 0, 0, 99)",
    "UPDATE marks SET amount = amount + 1 WHERE moment = 5",
    "DELETE FROM rolls WHERE entry = 2",
    "UPDATE rolls SET by_hand = 1",
    "UPDATE moments SET summary = 'Nothing' WHERE moment = 3",
    "UPDATE steps SET audience = 'umpire' WHERE step = 3",
    "UPDATE steps SET made = '2000-01-01 00:00:00' WHERE step = 2",
    "UPDATE step_arguments SET value = 'Gift' WHERE name = 'why'",
    "UPDATE step_files SET content = CAST(content || x'0a' AS BLOB) WHERE name = 'ships.csv'",
    "UPDATE rule_files SET content = CAST(content || x'0a' AS BLOB) WHERE name = 'war.csv'",
    "UPDATE rule_files SET last_moment = 4 WHERE name = 'names.csv'",
};

TEST_EACH(any_edit_breaks_the_chain_with_no_replay_to_help, 0, COUNT_OF(edits))
{
    play_four_steps();
    rewrite_history("");
    tamper("war.muster", edits[_i]);
    ASSERT_CONTAINS(run_refused("verify"), "does not match its hash");
}

TEST(a_step_cannot_be_disowned_to_escape_its_replay)
{
    play_four_steps();
    tamper("war.muster", "UPDATE steps SET rules = 'another' WHERE step = 3");
    ASSERT_CONTAINS(run_refused("verify"), "step 3");
}
