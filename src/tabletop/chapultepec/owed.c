/* What the rules still require of a battalion this turn, of tabletop/chapultepec/play.h. */
#include "tabletop/chapultepec/play.h"

bool battalion_must_test(const Game *game, const Body *body)
{
    const BattalionTurn *now = &battalion_of(game, body)->now;
    return game->turn > 0 && body->state == BODY_READY && !body_is(body, ARM_ARTILLERY) &&
           !now->tested && (now->shaken || now->charged || now->charging != NOBODY);
}

bool battalion_must_move(const Game *game, const Body *body)
{
    const BattalionTurn *now = &battalion_of(game, body)->now;
    return body->state == BODY_READY && now->bound_to != REACTION_STEADY &&
           now->bound_to != REACTION_HALTS && !now->charged && now->charging == NOBODY &&
           !battalion_has_done(game, body, STEP_MOVE) &&
           !battalion_has_done(game, body, STEP_HALF_MOVE);
}

/* It rolls once for the brigade, so the task is that of its first battalion to be shot. */
static bool must_check_officers(const Game *game, const Body *body)
{
    if (battalion_of(game, body)->now.officers_checked || battalion_is_leaderless(game, body))
        return false;
    const Bodies brigade = body_formation(game, body);
    FOR_ITEMS (const Body, each, brigade) {
        const BattalionTurn *now = &battalion_of(game, each)->now;
        if (now->shelled + now->shot > 0)
            return each == body;
    }
    return false;
}

static Task compelled_move(const Game *game, const Body *body)
{
    const Reaction bound_to = battalion_of(game, body)->now.bound_to;
    const Procedure *move = battalion_may(game, body, STEP_MOVE) ? &chapultepec_move : NULL;
    if (bound_to == REACTION_MUST_CHARGE)
        return (Task){NULL, "must charge the nearest enemy, or advance if none is in reach"};
    return (Task){move, bound_to == REACTION_MUST_ADVANCE ? "must advance" : "must fall back"};
}

Task chapultepec_owed(const Game *game, const Body *body)
{
    const BattalionTurn *now = &battalion_of(game, body)->now;
    Body *target = now->charging != NOBODY ? &game->bodies.at[now->charging] : NULL;
    if (battalion_must_move(game, body))
        return compelled_move(game, body);
    if (must_check_officers(game, body))
        return (Task){&chapultepec_officers, "must roll for its brigade's officer"};
    if (battalion_must_test(game, body))
        return (Task){&chapultepec_test,
                      target != NULL || now->charged ? "must test for the charge"
                                                     : "must test for its losses",
                      target};
    if (target == NULL || body->state != BODY_READY || now->reaction != REACTION_CHARGES)
        return (Task){0};
    const Action action = action_of(&game->bodies.at[body->index], target);
    return body_is_on_table(target) && chapultepec_melee.forbid(game, &action) == NULL
               ? (Task){&chapultepec_melee, "must fight its melee", target}
               : (Task){0};
}
