#include "tabletop/play/action.h"

#include "support/playing.h"

static Game *set_out(const char *set)
{
    const char *options = text_equal(set, "chapultepec")     ? "flank-march"
                          : text_equal(set, "pearsons-pass") ? "flank-march asleep"
                          : text_equal(set, "major-dundee")  ? "river dismounts"
                                                             : "";
    return playing_game(
        set,
        playing_roster(
            "us,Foot,regular,70,,,veteran,,First,Brown\nus,Horse,regular,50,cavalry,,,,First\n"
            "us,Guns,regular,20,artillery,1,,,First\nus,Scouts,warriors,30,,,,,Second\n"
            "british,Foot,militia,80,,,,poor,First\nbritish,Horse,volunteer,40,cavalry,,,,First\n"
            "british,Guard,regular,40,,,elite,high,Second\n"),
        options);
}

static const char *any_tag(const Game *game, Random *random)
{
    return game->bodies.at[random_die(random, game->bodies.count) - 1].piece->tag;
}

static GameInput say_anything(const Game *game, Random *random)
{
    int count = 0;
    while (game->book->procedures[count] != NULL)
        count++;
    const int pick = random_die(random, 60) == 1 ? 0 : random_die(random, count - 1);
    const Procedure *procedure = game->book->procedures[pick];
    ck_assert_ptr_nonnull(procedure);
    GameInput input = {procedure->name, "", "", "", "", ""};
    if (procedure->takes & TAKES_UNIT)
        input.units = any_tag(game, random);
    if (procedure->takes & TAKES_TARGET)
        input.targets = any_tag(game, random);
    if ((procedure->takes & TAKES_UNITS) && random_die(random, 3) == 1)
        input.units = TEXT_JOIN(arena, "+", input.units, any_tag(game, random));
    if (procedure->takes & TAKES_RANGE)
        input.range = text_number(arena, random_die(random, 5) - 1);
    for (int i = 0; i < game->book->situations.count; i++) {
        if ((procedure->situations & BIT(i)) && random_die(random, 4) == 1)
            input.with = TEXT_JOIN(arena, ",", input.with, game->book->situations.at[i].name);
    }
    return input;
}

static void play_and_check(Game *game, const Procedure *procedure, const Action *action)
{
    Chances chances;
    ck_assert(chances_of(arena, game, procedure, action, &chances));
    int before[SIDE_COUNT] = {0};
    FOR_ITEMS (const Body, body, game->bodies)
        before[body->side] += body->figures;
    const char *gist = procedure->run(game, action);
    ck_assert(gist == NULL || chance_of_gist(chances, gist) > 0);

    FOR_SIDES (side) {
        double total = 0;
        FOR_ITEMS (const double, chance, chances.losses[side])
            total += *chance;
        ASSERT_CHANCE(total, 1);
        FOR_ITEMS (const Body, body, game->sides[side]) {
            ck_assert_int_eq(body->figures <= 0, body->state == BODY_DESTROYED);
            before[side] -= body->figures;
        }
        ck_assert(before[side] >= 0 && chance_of_loss(chances, side, before[side]) > 0);
    }
}

TEST_EACH(whatever_players_say_is_refused_or_comes_out_as_its_odds_allow, 0,
          playable_rule_sets.count)
{
    Random random = {1812};
    Game *game = set_out(playable_rule_sets.at[_i]->key);
    int played = 0;
    for (int tries = 0; tries < 4000; tries++) {
        Error refusal = {.arena = arena};
        Action action;
        const GameInput input = say_anything(game, &random);
        const Procedure *procedure = action_read(game, &input, &action, &refusal);
        ck_assert_int_eq(procedure == NULL, refusal.count > 0);
        if (procedure != NULL) {
            game->luck.random = (Random){random_next(&random)};
            play_and_check(game, procedure, &action);
            played++;
        }
        if (game->winner != WINNER_NONE)
            game = set_out(playable_rule_sets.at[_i]->key);
    }
    ck_assert_int_gt(played, 100);
}

TEST(a_piece_goes_by_its_tag_or_by_a_name_that_only_it_has)
{
    Game *game = set_out("major-dundee");
    play(game, "TURN");
    ASSERT_CONTAINS(play(game, "move guard"), "Guard (B3)");
    ASSERT_CONTAINS(play(game, "move a2"), "Horse (A2)");
    ASSERT_CONTAINS(play_refused(game, "move foot"), "A1 or B1");
    ASSERT_CONTAINS(play_refused(game, "move Scoutz"), "Did you mean 'Scouts'?");
    ASSERT_CONTAINS(play_refused(game, "move A1+A3"), "too many");
    ASSERT_CONTAINS(play_refused(game, "fire A1 B1 range=-1"), "from 0 to");
    ASSERT_CONTAINS(play_refused(game, "dance A1"), "dismount");
}
