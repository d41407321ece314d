#include "tabletop/play/action.h"

#include "support/playing.h"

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
    Game *game = playing_skirmish(playable_rule_sets.at[_i]->key);
    int played = 0;
    for (int tries = 0; tries < 4000; tries++) {
        Error refusal = {.arena = arena};
        Action action;
        const GameInput input = playing_anything(game, &random);
        const Procedure *procedure = action_read(game, &input, &action, &refusal);
        ck_assert_int_eq(procedure == NULL, refusal.count > 0);
        if (procedure != NULL) {
            game->luck.random = (Random){random_next(&random)};
            play_and_check(game, procedure, &action);
            played++;
        }
        if (game->winner != WINNER_NONE)
            game = playing_skirmish(playable_rule_sets.at[_i]->key);
    }
    ck_assert_int_gt(played, 100);
}

TEST(a_piece_goes_by_its_tag_or_by_a_name_that_only_it_has)
{
    Game *game = playing_skirmish("major-dundee");
    play(game, "TURN");
    ASSERT_CONTAINS(play(game, "move guard"), "Guard (B3)");
    ASSERT_CONTAINS(play(game, "move a2"), "Horse (A2)");
    ASSERT_CONTAINS(play_refused(game, "move foot"), "A1 or B1");
    ASSERT_CONTAINS(play_refused(game, "move Scoutz"), "Did you mean 'Scouts'?");
    ASSERT_CONTAINS(play_refused(game, "move A1+A3"), "too many");
    ASSERT_CONTAINS(play_refused(game, "fire A1 B1 range=-1"), "from 0 to");
    ASSERT_CONTAINS(play_refused(game, "dance A1"), "dismount");
}
