/* How both sides fight when nobody is at the table. docs/tabletop.md says the same in words. */
#include "tabletop/chapultepec/play.h"

#include <stdlib.h>

#include "tabletop/play/ground.h"

enum {
    LINE_DEPTH = 4 * TENTHS,
    VOLLEY_RANGE = 2 * TENTHS,
    MUSKET_RANGE = 4 * TENTHS,
    HORSE_RANGE = 7 * TENTHS,
    BATTERY_RANGE = 10 * TENTHS,
    FLANK_ENTRY = 8 * TENTHS,
};

void chapultepec_deploy(Game *game)
{
    FOR_SIDES (side)
        ground_deploy(game, side, BODY_READY, 0, LINE_DEPTH);
    FOR_ITEMS (Body, body, game->bodies) {
        if (body->state == BODY_AWAY)
            ground_enter_flank(game, body, FLANK_ENTRY);
    }
}

static void change_form(Game *game, Body *body, int form)
{
    Action action = action_of(body, NULL);
    action.with[form] = 1;
    game_try(game, &chapultepec_form, &action);
}

/* A brigade's officer stands with its first battalion. */
static bool has_officer(const Game *game, const Body *body)
{
    return body == body_formation(game, body).at && !battalion_is_leaderless(game, body) &&
           battalion_of(game, body)->officer_fell != game->turn;
}

static Action action_against(const Game *game, Body *body, Body *enemy)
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
    return action;
}

static bool wants_to_charge(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Body *enemy = action->targets.at[0];
    const int reach = battalion_charge_reach(game, body) / (action->with[CHAP_ROUGH] ? 2 : 1);
    if (battalion_of(game, body)->now.bound_to == REACTION_MUST_CHARGE)
        return action->range <= reach;
    if (action->range > reach / 2)
        return false;
    if (battalion_is_mounted(game, body) && 2 * game->turn <= game->limits->turns)
        return !action->with[CHAP_ENEMY_COVER] && battalion_of(game, enemy)->form != FORM_SQUARE &&
               (!body_is(enemy, ARM_INFANTRY) || action->with[CHAP_FLANK] ||
                3 * enemy->figures <= 2 * enemy->piece->figures);
    if (body->side == game->defender)
        return !action->with[CHAP_COVER] && body->figures >= 2 * enemy->figures;
    return body->figures > enemy->figures || 2 * game->turn > game->limits->turns;
}

/* Horse and guns go no nearer the enemy than the foremost of their own foot, or than `least`. */
static int stand_off(const Game *game, const Body *body, const Body *enemy, int least)
{
    int foremost = NOBODY;
    FOR_ITEMS (const Body, other, game->sides[body->side]) {
        const int apart = abs(other->y - enemy->y);
        if (other->state == BODY_READY && body_is(other, ARM_INFANTRY) &&
            (foremost == NOBODY || apart < foremost))
            foremost = apart;
    }
    return body_is(body, ARM_INFANTRY) ? least : max_int(foremost, least);
}

static void move_guns(Game *game, Body *body, const Action *action)
{
    const Body *enemy = action->targets.at[0];
    const bool far = body->side == game->attacker && action->range > BATTERY_RANGE;
    if (far && action->range > 2 * BATTERY_RANGE)
        change_form(game, body, FORM_LIMBERED);
    if (far && game_try(game, &chapultepec_move, action))
        ground_approach(body, enemy, body->allowance, stand_off(game, body, enemy, BATTERY_RANGE));
    if (ground_distance(body, enemy) <= BATTERY_RANGE)
        change_form(game, body, FORM_LINE);
}

/* Good shots keep where it tells, and an attack waits out of range for its flank march. */
static int fighting_range(const Game *game, const Body *body, const Body *enemy)
{
    FOR_ITEMS (const Body, other, game->sides[body->side]) {
        if (other->state == BODY_AWAY)
            return BATTERY_RANGE;
    }
    if (battalion_is_mounted(game, body))
        return HORSE_RANGE;
    const bool better = battalion_rating(body)->fire < battalion_rating(enemy)->fire;
    return better && !ground_in_cover(game, enemy, body) ? MUSKET_RANGE : VOLLEY_RANGE;
}

static void move_troops(Game *game, Body *body, const Action *action)
{
    const Body *enemy = action->targets.at[0];
    const Reaction bound_to = battalion_of(game, body)->now.bound_to;
    const bool driven = bound_to == REACTION_MUST_ADVANCE || bound_to == REACTION_MUST_CHARGE;
    const bool waits = body->side == game->defender && (action->range <= MUSKET_RANGE ||
                                                        enemy->y < ground_line(game) - HORSE_RANGE);
    if (battalion_retreat(game, bound_to) > 0) {
        if (game_try(game, &chapultepec_move, action))
            ground_retire(game, body, -body->allowance);
    } else if (wants_to_charge(game, action) && game_try(game, &chapultepec_charge, action)) {
        if (battalion_is_mounted(game, body))
            change_form(game, action->targets.at[0], FORM_SQUARE);
    } else if (bound_to != REACTION_HALTS && (driven || !waits) &&
               game_try(game, &chapultepec_move, action)) {
        if (driven)
            ground_approach(body, enemy, body->allowance, VOLLEY_RANGE);
        else
            ground_close(game, body, enemy,
                         stand_off(game, body, enemy, fighting_range(game, body, enemy)));
    }
}

/* The army's commander rides with the first brigade, and a division's with either of his. */
static void move_side(Game *game, Side side)
{
    const bool divisions = game->layout->sides[side].divisions.count > 0;
    FOR_ITEMS (Body, body, game->sides[side]) {
        Body *enemy = body->state == BODY_READY ? ground_nearest(game, body, NULL) : NULL;
        if (enemy == NULL)
            continue;
        Action action = action_against(game, body, enemy);
        action.with[CHAP_SENIOR] = divisions || body->piece->formation == 0;
        if (!battalion_rating(body)->always_active)
            game_try(game, &chapultepec_activate, &action);
        const Battalion *battalion = battalion_of(game, body);
        if (body_is(body, ARM_ARTILLERY))
            move_guns(game, body, &action);
        else if (battalion->form == FORM_SQUARE && !battalion->now.charged &&
                 !battalion_is_mounted(game, enemy))
            change_form(game, body, FORM_LINE);
        else
            move_troops(game, body, &action);
        if (game->turn == 1)
            change_form(game, body, CHAP_SKIRMISH);
    }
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
            const Action action = action_against(game, body, enemy);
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
    action = action_against(game, body, enemy);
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

/* All who reach a target that has stood fight it together. It meets them only if they fall short.
 */
static void meet_charges(Game *game, Body *target)
{
    const bool stands = target->state == BODY_READY && target->allowance >= 0;
    Party chargers = {0};
    Action action = {0};
    FOR_ITEMS (Body, body, game->sides[side_enemy(target->side)]) {
        if (battalion_of(game, body)->now.charging != target->index || body->state != BODY_READY ||
            body->allowance <= 0)
            continue;
        if (chargers.count == 0)
            action = action_against(game, body, target);
        ground_approach(body, target, body->allowance, 0);
        if (stands && chargers.count == 0 && ground_distance(body, target) <= target->allowance)
            ground_approach(target, body, target->allowance, 0);
        if (stands && chargers.count < PARTY_MAX && ground_distance(body, target) == 0)
            chargers.at[chargers.count++] = body;
    }
    action.units = chargers;
    if (chargers.count > 0)
        game_try(game, &chapultepec_melee, &action);
}

void chapultepec_fight_turn(Game *game)
{
    const Side first = ((const ChapultepecState *)game->state)->initiative;
    move_side(game, first);
    move_side(game, side_enemy(first));
    open_fire(game, true);
    open_fire(game, false);
    FOR_ITEMS (Body, body, game->bodies) {
        Action action = action_of(body, NULL);
        action.with[CHAP_OFFICER] = has_officer(game, body);
        if (body->hit > 0)
            game_try(game, &chapultepec_officers, &action);
    }
    test_both_sides(game, first);
    FOR_ITEMS (Body, body, game->bodies) {
        if (battalion_of(game, body)->now.charged)
            meet_charges(game, body);
    }
    FOR_ITEMS (Body, body, game->bodies) {
        if (body->allowance < 0 && body->state == BODY_READY)
            ground_retire(game, body, -body->allowance);
    }
}
