#include "tabletop/stored/stored_game.h"

#include "support/playing.h"
#include "tabletop/papers/papers.h"

/* A game, and every value that has been written of it. */
typedef struct {
    Referee referee;
    Archive archive;
    GameValueList values;
} Kept;

static Kept keep(const char *set)
{
    Kept kept = {referee_new(arena, playing_skirmish(set), SIDE_US),
                 archive_of((GameValueList){0}, &error)};
    kept.values = stored_game_begin(&kept.archive, &kept.referee);
    return kept;
}

/* False if the rules refuse it. */
static bool try_anything(Referee *referee, Random *random)
{
    const Dice dice = dice_from_seed("stored");
    const GameInput input = playing_anything(referee->game, random);
    Error refusal = {.arena = arena};
    Action action;
    const Procedure *procedure = action_read(referee->game, &input, &action, &refusal);
    return procedure != NULL && referee_play(referee, &dice, procedure, &action, "", &refusal);
}

static void play_one(Kept *kept, Random *random)
{
    while (!try_anything(&kept->referee, random))
        continue;
    const GameValueList changes = stored_game_update(&kept->archive, &kept->referee);
    FOR_ITEMS (const GameValue, value, changes)
        LIST_PUSH(arena, &kept->values, *value);
}

static bool read_back(GameValueList values, const Workbook *tabletop, Referee *referee)
{
    Archive archive = archive_of(values, &error);
    return stored_game_read(&archive, tabletop, referee);
}

static void assert_same_body(const Body *a, const Body *b)
{
    ck_assert_str_eq(a->name, b->name);
    ck_assert_msg(a->state == b->state && a->figures == b->figures && a->hit == b->hit &&
                      a->allowance == b->allowance && a->overrun_by == b->overrun_by &&
                      a->traits == b->traits,
                  "%s differs", a->name);
}

/* The set's state and the officers are compared as bytes, which finds a member with no Field. */
static void assert_same_game(const Game *a, const Game *b)
{
    ck_assert(a->turn == b->turn && a->winner == b->winner && a->options == b->options);
    ck_assert_uint_eq(a->size, b->size);
    ck_assert_mem_eq(a->state, b->state, a->size - (size_t)((char *)a->state - a->memory));
    for (int i = 0; i < a->bodies.count; i++)
        assert_same_body(&a->bodies.at[i], &b->bodies.at[i]);
    ck_assert_int_eq(a->account->lines.count, b->account->lines.count);
    for (int i = 0; i < a->account->lines.count; i++) {
        const AccountLine *told = &a->account->lines.at[i];
        const AccountLine *read = &b->account->lines.at[i];
        ck_assert(text_equal(told->text, read->text) && told->turn == read->turn &&
                  told->detail == read->detail && told->secret == read->secret);
    }
}

/* Plays one game that is read back after every action, beside one that never is. Gives how many
 * actions there were. */
static int play_side_by_side(const char *set, Random *random, int most)
{
    const Workbook *tabletop = fixture_tabletop();
    Kept kept = keep(set);
    Referee unbroken = referee_new(arena, playing_skirmish(set), SIDE_US);
    int actions = 0;
    for (; actions < most && unbroken.game->winner == WINNER_NONE; actions++) {
        for (Random same = *random; !try_anything(&unbroken, &same);)
            continue;
        play_one(&kept, random);
        ASSERT_OK(read_back(kept.values, tabletop, &kept.referee));
        assert_same_game(unbroken.game, kept.referee.game);
    }
    return actions;
}

TEST_EACH(a_game_that_is_read_back_is_the_same_game, 0, playable_rule_sets.count)
{
    Random random = {1812};
    for (int left = 150; left > 0;)
        left -= play_side_by_side(playable_rule_sets.at[_i]->key, &random, left);
}

TEST_EACH(any_troops_are_read_back_as_they_were_laid_out, 0, playable_rule_sets.count)
{
    const RuleSet *set = playable_rule_sets.at[_i];
    const Workbook *tabletop = fixture_tabletop();
    for (int seed = 1; seed <= 4; seed++) {
        const Layout *laid = roll_layout(roll_random_roster(seed), set->key, 0);
        Archive archive = archive_of((GameValueList){0}, &error);
        stored_layout_write(&archive, laid);
        archive.reading = true;
        const Layout *read = stored_layout_read(&archive, tabletop);
        ASSERT_OK(read != NULL);
        ck_assert(text_equal(export_order_of_battle(arena, roll_scenario(read)),
                             export_order_of_battle(arena, roll_scenario(laid))));
        FOR_SIDES (side) {
            for (int i = 0; i < laid->sides[side].pieces.count; i++)
                ck_assert_mem_eq(read->sides[side].pieces.at[i].rating,
                                 laid->sides[side].pieces.at[i].rating, set->ratings.size);
        }
    }
}

static bool read_with(Kept *kept, const char *name, const char *text)
{
    GameValueList values = kept->values;
    values.capacity = values.count;
    LIST_PUSH(arena, &values, (GameValue){name, text});
    return read_back(values, fixture_tabletop(), &kept->referee);
}

TEST(a_value_out_of_range_is_refused_by_its_name)
{
    static const GameValue damage[] = {
        {"rules", "generic"},
        {"battle.attacker", "nobody"},
        {"turn", "-1"},
        {"us.piece.count", "4001"},
        {"us.piece.0.basing", "camels"},
        {"us.piece.0.unit.0.index", "4"},
        {"us.piece.0.figures", ""},
        {"us.formation.0.pieces", "5"},
        {"us.officer.count", "0"},
        {"us.officer.0.leader", "1"},
        {"A1.figures", "4"},
        {"A1.state", "0"},
        {"A1.own.now.charging", "7"},
        {"line.count", "100000000"},
        {"last_line", "1"},
    };
    Kept kept = keep("chapultepec");
    for (int i = 0; i < COUNT_OF(damage); i++)
        ASSERT_REFUSED(read_with(&kept, damage[i].name, damage[i].text),
                       text_format(arena, "damaged at %s: ", damage[i].name));
}

TEST(a_retired_member_is_passed_over_and_a_new_rating_comes_from_the_tables)
{
    Kept kept = keep("major-dundee");
    FOR_ITEMS (GameValue, value, kept.values) {
        if (text_equal(value->name, "us.piece.0.rating.to_hit"))
            *value = (GameValue){"us.piece.0.rating.retired", "9"};
    }
    ASSERT_OK(read_back(kept.values, fixture_tabletop(), &kept.referee));
    const Layout *layout = kept.referee.game->layout;
    TraitList traits = {0};
    layout->set->describe(arena, layout->sides[SIDE_US].pieces.at, &traits);
    ck_assert_str_eq(traits.at[0].text, "4+"); /* for Veterans */
}
