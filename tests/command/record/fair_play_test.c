#include "support/run.h"

#include <stdio.h>

/* The first example of FIPS 180-2. */
static const char abc_hash[] = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

static const char *seed_as_seen_by_a_player(void)
{
    return csv_cell(run_csv("seed --side us"), 0, "seed");
}

TEST(the_hash_is_published_at_the_start_and_the_seed_only_when_revealed)
{
    ASSERT_CONTAINS(run_ok("new war.muster --campaign detroit-1812 --seed abc"), abc_hash);
    ck_assert_str_eq(csv_cell(run_csv("seed --side us"), 0, "hash"), abc_hash);
    ck_assert_str_eq(seed_as_seen_by_a_player(), "");
    ASSERT_CONTAINS(run_refused("reveal"), "not over");
    run_refused("reveal --early --side us");
    ASSERT_LACKS(run_ok("reveal --early --dry-run"), "Seed  abc");
    ck_assert_str_eq(seed_as_seen_by_a_player(), "");
    run_ok("reveal --early");
    ck_assert_str_eq(seed_as_seen_by_a_player(), "abc");
}

TEST(a_player_checks_every_roll_without_the_campaign)
{
    run_ok("new war.muster --seed abc");
    run_ok("advance --auto");
    const int rolls = csv_rows(run_csv("rolls --side us"));
    run_ok("rolls --side us --format csv -o rolls.csv");
    ck_assert_int_eq(remove("war.muster"), 0);

    const Sheet *result = run_csv("verify rolls rolls.csv --seed abc --hash %s", abc_hash);
    ck_assert_int_gt(rolls, 40);
    ck_assert_int_eq(csv_int(result, 0, "checked"), rolls);
    ASSERT_CONTAINS(run_refused("verify rolls rolls.csv --seed abd --hash %s", abc_hash),
                    "not the seed");
    ASSERT_CONTAINS(run_refused("verify rolls rolls.csv --seed abd"), "but the seed rolls");
}

TEST(exactly_one_face_of_a_die_passes_unless_it_was_real)
{
    int passed = 0;
    for (int face = 1; face <= 6; face++) {
        write_file("rolls.csv", text_format(arena, "key,dice,by_hand\na,%d,no\nb,6,yes\n", face));
        const Run result = run("verify rolls rolls.csv --seed abc");
        passed += result.status == 0;
        if (result.status != 0)
            ASSERT_CONTAINS(result.err, "rolls.csv, row 2, column dice");
    }
    ck_assert_int_eq(passed, 1);
}
