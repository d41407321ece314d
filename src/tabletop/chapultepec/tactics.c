/* A turn when nobody is at the table: fire, tests and melee, after the moves of manoeuvre.c.
 * docs/tabletop.md says the same in words. */
#include "tabletop/chapultepec/play.h"

#include "tabletop/play/ground.h"

/* A brigade's officer stands with its first battalion. */
static bool has_officer(const Game *game, const Body *body)
{
    return body == body_formation(game, body).at && !battalion_is_leaderless(game, body) &&
           battalion_of(game, body)->officer_fell != game->turn;
}

Action battalion_action(const Game *game, Body *body, Body *enemy)
{
    Action action = action_of(body, enemy);
    action.range = ground_distance(body, enemy);
    action.with[CHAP_ROUGH] = ground_terrain(game, body) == TERRAIN_WOODS;
    action.with[CHAP_COVER] = ground_in_cover(game, body, enemy);
    action.with[CHAP_ENEMY_COVER] = ground_in_cover(game, enemy, body);
    action.with[CHAP_BUILDING] = ground_terrain(game, body) == TERRAIN_TOWN;
    action.with[CHAP_ENEMY_BUILDING] = ground_terrain(game, enemy) == TERRAIN_TOWN;
    action.with[CHAP_FLANK] = ground_on_flank(game, body, enemy);
    action.with[CHAP_OFFICER] = has_officer(game, body);
    action.with[CHAP_ENEMY_OFFICER] = has_officer(game, enemy);
    action.with[CHAP_SENIOR] =
        battalion_of(game, body)->now.needs_senior && battalion_is_near_senior(game, body);
    return action;
}

/* The other party to its charge if it is in one, and else the nearest enemy. */
static Body *opponent(const Game *game, const Body *body)
{
    const BattalionTurn *now = &battalion_of(game, body)->now;
    if (now->charging != NOBODY)
        return &game->bodies.at[now->charging];
    if (now->charged) {
        FOR_ITEMS (Body, enemy, game->sides[side_enemy(body->side)]) {
            if (battalion_of(game, enemy)->now.charging == body->index && body_is_on_table(enemy))
                return enemy;
        }
    }
    return ground_nearest(game, body, NULL);
}

static void open_fire(Game *game, bool guns)
{
    FOR_ITEMS (Body, body, game->bodies) {
        if (body_is(body, ARM_ARTILLERY) != guns || (body->state != BODY_READY && body->hit == 0))
            continue;
        Body *enemy = opponent(game, body);
        if (enemy != NULL && body_is_on_table(enemy)) {
            const Action action = battalion_action(game, body, enemy);
            game_try(game, &chapultepec_fire, &action);
        }
    }
}

static void look_around(const Game *game, const Body *body, Action *action)
{
    const int nearby = TENTHS * ((const ChapultepecCharts *)game->charts)->nearby;
    FOR_ITEMS (const Body, other, game->bodies) {
        const BattalionTurn *now = &battalion_of(game, other)->now;
        if (!now->tested || ground_distance(body, other) > nearby)
            continue;
        const bool friendly = other->side == body->side;
        if (now->reaction == REACTION_ROUTS)
            action->with[friendly ? CHAP_FRIENDS_ROUTING : CHAP_ENEMIES_ROUTING]++;
        else if (battalion_retreat(game, now->reaction) > 0)
            action->with[friendly ? CHAP_FRIENDS_BACK : CHAP_ENEMIES_BACK]++;
    }
}

static void test_morale(Game *game, Body *body)
{
    Action action = action_of(body, NULL);
    body->allowance = battalion_of(game, body)->now.charging != NOBODY ? body->allowance : 0;
    if (body->state != BODY_READY || chapultepec_test.forbid(game, &action) != NULL)
        return;
    Body *enemy = opponent(game, body);
    if (enemy == NULL)
        return;
    action = battalion_action(game, body, enemy);
    action.with[CHAP_FLANKED] = ground_on_flank(game, enemy, body);
    look_around(game, body, &action);
    game_try(game, &chapultepec_test, &action);
}

/* Each result bears on the tests after it, so the sides take turns, from one wing to the other. */
static void test_both_sides(Game *game, Side first)
{
    const Bodies sides[] = {game->sides[first], game->sides[side_enemy(first)]};
    for (int i = 0; i < max_int(sides[0].count, sides[1].count); i++) {
        for (const Bodies *side = sides; side < sides + COUNT_OF(sides); side++) {
            if (i < side->count)
                test_morale(game, &side->at[i]);
        }
    }
}

/* Foot stop where their target stood, and horse keep the rest of their distance. */
static void charge_home(const Game *game, Body *body, const Body *target)
{
    const int left = max_int(body->allowance - ground_distance(body, target), 0);
    ground_approach(body, target, body->allowance, 0);
    body->allowance = battalion_is_mounted(game, body) ? left : 0;
}

/* All who reach a target that has stood fight it together. It meets them if they fall short. */
static void meet_charges(Game *game, Body *target)
{
    const bool stands = target->state == BODY_READY && target->allowance >= 0;
    Party chargers = {0};
    Action action = {0};
    FOR_ITEMS (Body, body, game->sides[side_enemy(target->side)]) {
        const BattalionTurn *now = &battalion_of(game, body)->now;
        if (now->charging != target->index || now->fought || body->state != BODY_READY ||
            body->allowance <= 0)
            continue;
        if (chargers.count == 0)
            action = battalion_action(game, body, target);
        charge_home(game, body, target);
        if (stands && chargers.count == 0 && ground_distance(body, target) <= target->allowance)
            ground_approach(target, body, target->allowance, 0);
        if (stands && chargers.count < PARTY_MAX && ground_distance(body, target) == 0)
            chargers.at[chargers.count++] = body;
    }
    action.units = chargers;
    if (chargers.count > 0)
        game_try(game, &chapultepec_melee, &action);
}

static bool lies_open_to_horse(const Game *game, const Body *enemy)
{
    return enemy->allowance >= 0 && battalion_of(game, enemy)->form != FORM_SQUARE &&
           ground_terrain(game, enemy) == TERRAIN_OPEN;
}

/* One further charge by horse whose target has given way. False if they have none to make. */
static bool ride_on(Game *game, Body *body)
{
    if (body->state != BODY_READY || body->allowance <= 0 || !battalion_may_ride_on(game, body))
        return false;
    Body *target = ground_nearest_that(game, body, lies_open_to_horse, body->allowance);
    if (target == NULL || ground_in_cover(game, target, body))
        return false;
    const Action charge = battalion_action(game, body, target);
    if (!game_try(game, &chapultepec_charge, &charge))
        return false;
    const Action volley = battalion_action(game, target, body);
    game_try(game, &chapultepec_fire, &volley);
    test_morale(game, body);
    test_morale(game, target);
    meet_charges(game, target);
    return true;
}

static void settle_charges(Game *game)
{
    FOR_ITEMS (Body, body, game->bodies) {
        if (battalion_of(game, body)->now.charged)
            meet_charges(game, body);
    }
    FOR_ITEMS (Body, body, game->bodies) {
        while (ride_on(game, body))
            continue;
    }
    FOR_ITEMS (Body, body, game->bodies) {
        if (body->allowance < 0 && body->state == BODY_READY)
            ground_retire(game, body, -body->allowance);
    }
}

/* The village lies on the middle of the defender's line, and goes to the nearest foot in reach. */
static void take_the_village(Game *game)
{
    const Body village = {.y = ground_line(game)};
    int least = TENTHS * ((const ChapultepecCharts *)game->charts)->line_move;
    Body *nearest = NULL;
    FOR_ITEMS (Body, body, game->bodies) {
        if (body->state == BODY_READY && body_is(body, ARM_INFANTRY) &&
            ground_distance(body, &village) <= least) {
            least = ground_distance(body, &village);
            nearest = body;
        }
    }
    const Action action = action_of(nearest, NULL);
    if (nearest != NULL)
        game_try(game, &chapultepec_occupy, &action);
}

void chapultepec_fight_turn(Game *game)
{
    const Side first = ((const ChapultepecState *)game->state)->initiative;
    chapultepec_manoeuvre(game, first);
    chapultepec_manoeuvre(game, side_enemy(first));
    open_fire(game, true);
    open_fire(game, false);
    FOR_ITEMS (Body, body, game->bodies) {
        Action action = action_of(body, NULL);
        action.with[CHAP_OFFICER] = has_officer(game, body);
        if (body->hit > 0)
            game_try(game, &chapultepec_officers, &action);
    }
    test_both_sides(game, first);
    settle_charges(game);
    if (game->turn == game->limits->turns)
        take_the_village(game);
}
