/* Keyed dice, over whole wars. */
#include "engine/sequence.h"
#include "support/random_war.h"
#include "support/scenario.h"

static Index rolls_by_key(const Turn *turn)
{
    Index rolls = {.arena = arena};
    FOR_EACH (const LoggedRoll, roll, turn->world->rolls) {
        ck_assert_msg(index_get(&rolls, roll->key) == NULL, "%s is rolled twice", roll->key);
        index_put(&rolls, roll->key, EDIT(turn->world, roll));
    }
    return rolls;
}

static bool has_rolled_on(const Turn *turn, TableId table)
{
    FOR_EACH (const LoggedRoll, roll, turn->world->rolls) {
        if (text_equal(roll->table, word_of(&table_words, (int)table)))
            return true;
    }
    return false;
}

TEST_EACH(no_roll_key_is_used_twice_in_a_whole_war, 0, 2)
{
    Turn *turn = random_war("war-of-1812", (Preset)_i, 1);
    turn->world->quiet = false;
    sequence_play_until(turn, DATE(1817, 1));
    ck_assert_int_eq(world_war(turn->world)->state, WAR_OVER);
    rolls_by_key(turn);
    for (TableId table = 0; table < TABLE_COUNT; table++)
        ck_assert_msg(has_rolled_on(turn, table), "nothing was rolled on table %d", table);
}

static const Order unrelated[] = {
    {.verb = VERB_DECLINE, .subject = "new-york", .amount = 1},
    {.verb = VERB_CALL_OUT,
     .subject = "upper-canada",
     .side = SIDE_BRITISH,
     .object = "militia",
     .amount = 600},
    {.verb = VERB_TRAIN, .subject = "new-york", .amount = 1},
    {.verb = VERB_BUILD, .subject = "sackets-harbor", .detail = "never"},
    {.side = SIDE_BRITISH, .verb = VERB_APPROACH, .detail = "seminole, shawnee"},
    {.side = SIDE_BRITISH, .verb = VERB_RATE, .amount = 1},
};

static Turn *first_half_year(const Order *order)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "keyed");
    if (order != NULL)
        world_put_order(turn->world, order);
    sequence_play_until(turn, DATE(1812, 10));
    return turn;
}

TEST_EACH(an_order_changes_no_die_but_those_that_it_adds_or_takes_away, 0, COUNT_OF(unrelated))
{
    const Turn *plain = first_half_year(NULL);
    const Turn *ordered = first_half_year(&unrelated[_i]);
    const Index before = rolls_by_key(plain);
    int shared = 0;
    FOR_EACH (const LoggedRoll, roll, ordered->world->rolls) {
        const LoggedRoll *same = index_get(&before, roll->key);
        if (same != NULL)
            ck_assert_str_eq(roll->dice, same->dice);
        shared += same != NULL;
    }
    ck_assert_int_ne(ordered->world->rolls.count, plain->world->rolls.count);
    ck_assert_int_gt(shared, plain->world->rolls.count * 3 / 4);
}
