/* How both sides fight when nobody is at the table. docs/tabletop.md says the same in words. */
#include "tabletop/major-dundee/play.h"

#include "tabletop/play/ground.h"

enum { LINE_DEPTH = 15 * TENTHS };

static bool is_in_woods(const Game *game, const Body *body)
{
    return ground_terrain(game, body) == TERRAIN_WOODS;
}

/* Riders cannot enter woods, so they stop at the edge, and a defender's start there. */
static void rein_in(const Game *game, Body *body)
{
    if (band_is_mounted(game, body) && is_in_woods(game, body))
        body->y = ground_edge(game) - 1;
}

void dundee_deploy(Game *game)
{
    FOR_SIDES (side)
        ground_deploy(game, side, BODY_READY, 0, LINE_DEPTH);
    FOR_ITEMS (Body, body, game->bodies)
        rein_in(game, body);
}

static bool is_rough(const Game *game, const Body *body, const Body *enemy)
{
    return ground_in_cover(game, enemy, body) ||
           (body->side == game->attacker && body_has(game, body, DUNDEE_RIVER));
}

static void fight(Game *game, Body *body, Body *enemy)
{
    Action action = action_of(body, enemy);
    action.with[DUNDEE_ROUGH] = is_rough(game, body, enemy);
    body->allowance = enemy->allowance = 0;
    if (body->state == BODY_READY && enemy->state == BODY_READY)
        game_try(game, &dundee_melee, &action);
    ground_retire(game, body, -body->allowance);
    ground_retire(game, enemy, -enemy->allowance);
}

static void assault(Game *game, Body *body, Body *enemy, const Action *action)
{
    if (band_foe(game, body) == NULL)
        return;
    ground_approach(body, enemy, action->range, 0);
    game_try(game, &dundee_pistols, action);
    const Action reply = action_of(enemy, body);
    if (enemy->state == BODY_READY)
        game_try(game, &dundee_pistols, &reply);
    fight(game, body, enemy);
}

static bool wants_to_assault(const Game *game, const Body *body, const Body *enemy, int distance)
{
    const bool wooded = is_in_woods(game, body);
    if (body_is(body, ARM_ARTILLERY) || distance > band_move(game, body) / (wooded ? 2 : 1))
        return false;
    return band_is_mounted(game, body) || body->side == game->attacker ||
           band_foe(game, enemy) != NULL;
}

/* Foot advance half a move and fire where that brings them in range. Defenders wait to be reached.
 */
static void advance_and_fire(Game *game, Body *body, Body *enemy, Action *action)
{
    const DundeeCharts *charts = game->charts;
    const bool guns = body_is(body, ARM_ARTILLERY);
    const int range = TENTHS * (guns ? charts->gun_range : charts->musket_range);
    const bool waits = action->range <= range
                           ? guns || body->side == game->defender
                           : body->side == game->defender && 2 * enemy->y < ground_line(game);
    action->with[DUNDEE_ROUGH] = is_in_woods(game, body);
    action->with[DUNDEE_THICK] = false;
    action->with[DUNDEE_CLEAR] = true;
    action->with[DUNDEE_HALF] =
        !band_is_mounted(game, body) && action->range <= range + band_move(game, body) / 2;
    if (!waits && game_try(game, &dundee_move, action))
        ground_close(game, body, enemy, TENTHS * charts->push_back);
    rein_in(game, body);
    action->range = ground_distance(body, enemy);
    if (band_foe(game, enemy) == NULL)
        game_try(game, &dundee_fire, action);
}

static void act(Game *game, Body *body)
{
    Action action = action_of(body, NULL);
    Body *foe = band_foe(game, body);
    Body *enemy = foe != NULL ? foe : ground_nearest(game, body, NULL);
    const bool through = enemy == NULL || band_of(game, body)->broke_through;
    if ((through && game_try(game, &dundee_escape, &action)) || enemy == NULL)
        return;
    if (foe != NULL) {
        fight(game, body, foe);
        return;
    }
    action = action_of(body, enemy);
    action.range = ground_distance(body, enemy);
    action.with[DUNDEE_ENEMY_COVER] = ground_in_cover(game, enemy, body);
    action.with[DUNDEE_GALLOPING] = band_of(game, enemy)->now.halves > 0;
    if (game->layout->roster->terrain != TERRAIN_OPEN && action.range <= band_move(game, body))
        game_try(game, &dundee_dismount, &action);
    action.with[DUNDEE_THICK] = is_in_woods(game, enemy);
    if (wants_to_assault(game, body, enemy, action.range) &&
        game_try(game, &dundee_assault, &action))
        assault(game, body, enemy, &action);
    else
        advance_and_fire(game, body, enemy, &action);
}

void dundee_fight_turn(Game *game)
{
    FOR_ITEMS (Body, body, game->bodies) {
        if (body->state == BODY_READY)
            act(game, body);
    }
}

Task dundee_advise(Arena *arena, const Game *game, const Body *body)
{
    const BandTurn *now = &band_of(game, body)->now;
    const int move = band_move(game, body) / TENTHS;
    if (band_foe(game, body) != NULL || now->fired || now->halves >= WHOLE_MOVE)
        return (Task){0};
    if (body_is(body, ARM_ARTILLERY) ||
        (body->side == game->defender && !band_is_mounted(game, body)))
        return (Task){NULL,
                      "stands, and fires at the nearest enemy in range who is not in a melee"};
    return (Task){
        NULL,
        text_format(
            arena, "assaults the nearest enemy within %d centimetres, and otherwise %s", move,
            band_is_mounted(game, body) ? "rides towards him" : "advances half a move and fires")};
}
