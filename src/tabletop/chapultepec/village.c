/* The article's usual objective, a village on the road, of tabletop/chapultepec/play.h. */
#include "tabletop/chapultepec/play.h"

static bool is_for_the_village(const Game *game)
{
    return body_has(game, game->bodies.at, CHAP_VILLAGE);
}

static const char *forbid_occupying(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    if (!is_for_the_village(game))
        return "has no village to occupy in this game";
    if (!body_is(body, ARM_INFANTRY) || body->allowance < 0)
        return "cannot hold the village, which takes infantry that is not falling back";
    return ((const ChapultepecState *)game->state)->holder == body->index
               ? "holds the village already"
               : NULL;
}

static const char *occupy(Game *game, const Action *action)
{
    ((ChapultepecState *)game->state)->holder = action->units.at[0]->index;
    TELL(game, "%s occupies the village.", action->units.at[0]->name);
    return NULL;
}

const Procedure chapultepec_occupy = {
    "occupy", "Take the village, once no enemy is left in it", TAKES_UNIT, 0, forbid_occupying,
    occupy};

/* It decides a game that would otherwise be drawn. The defender has it until it is taken. */
Winner chapultepec_objective(const Game *game)
{
    const int holder = ((const ChapultepecState *)game->state)->holder;
    if (game->turn < game->limits->turns || !is_for_the_village(game) || game_has_broken_side(game))
        return WINNER_NONE;
    const Body *body = holder != NOBODY ? &game->bodies.at[holder] : NULL;
    return (Winner)(body != NULL && body->state == BODY_READY ? body->side : game->defender);
}

void battalion_give_ground(const Game *game, const Body *body)
{
    ChapultepecState *state = game->state;
    state->holder = state->holder == body->index ? NOBODY : state->holder;
}
