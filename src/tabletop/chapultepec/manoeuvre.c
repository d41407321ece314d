/* Where a side moves, and whom it charges, when nobody is at the table. */
#include "tabletop/chapultepec/play.h"

#include <stdlib.h>

#include "tabletop/play/ground.h"

enum {
    LINE_DEPTH = 4 * TENTHS,
    VOLLEY_RANGE = 2 * TENTHS,
    SENIOR_RANGE = 3 * TENTHS,
    MUSKET_RANGE = 4 * TENTHS,
    SAFE_RANGE = 7 * TENTHS, /* just beyond muskets */
    FLANK_ENTRY = 8 * TENTHS,
    BATTERY_RANGE = 10 * TENTHS,
    MARCHING_RANGE = 20 * TENTHS,
};

/* An attack goes in when this share of its foot can go together, or a third of the game is gone. */
enum { TOGETHER_PERCENT = 85 };

void chapultepec_deploy(Game *game)
{
    FOR_SIDES (side)
        ground_deploy(game, side, BODY_READY, 0, LINE_DEPTH);
    FOR_ITEMS (Body, body, game->sides[game->attacker]) {
        if (body->state == BODY_AWAY)
            ground_enter_flank(game, body, FLANK_ENTRY);
        else if (body_is(body, ARM_INFANTRY))
            battalion_of(game, body)->form = FORM_COLUMN;
    }
}

static void change_form(Game *game, Body *body, int form)
{
    Action action = action_of(body, NULL);
    action.with[form] = 1;
    game_try(game, &chapultepec_form, &action);
}

static bool is_late(const Game *game)
{
    return 2 * game->turn > game->limits->turns;
}

static const Body *middle_of(Bodies brigade)
{
    const Body *middle = &brigade.at[brigade.count / 2];
    for (int i = 0; i < brigade.count && middle->state != BODY_READY; i++)
        middle = &brigade.at[i];
    return middle;
}

/* The army's commander rides in the middle of the first brigade, and a division's of either of his.
 */
bool battalion_is_near_senior(const Game *game, const Body *body)
{
    return (game->layout->sides[body->side].divisions.count > 0 || body->piece->formation == 0) &&
           ground_distance(body, middle_of(body_formation(game, body))) <= SENIOR_RANGE;
}

static void activate_brigades(Game *game, Side side)
{
    FOR_ITEMS (Body, body, game->sides[side]) {
        if (body->state != BODY_READY || battalion_rating(body)->always_active ||
            battalion_of(game, body)->now.rolled)
            continue;
        Action action =
            action_of(&game->bodies.at[middle_of(body_formation(game, body))->index], NULL);
        action.with[CHAP_SENIOR] = battalion_is_near_senior(game, action.units.at[0]);
        game_try(game, &chapultepec_activate, &action);
    }
}

/* Brigades that go in one at a time are beaten one at a time. So an attack gathers out of range,
 * for its flank march and for a turn in which nearly all of it can move, unless it is engaged. */
static bool is_gathering(const Game *game)
{
    const ChapultepecCharts *charts = game->charts;
    int foot = 0;
    int ready = 0;
    bool engaged = false;
    FOR_ITEMS (const Body, body, game->sides[game->attacker]) {
        if (body->state == BODY_AWAY)
            return true;
        if (body->state != BODY_READY || !body_is(body, ARM_INFANTRY))
            continue;
        int distance = 0;
        ground_nearest(game, body, &distance);
        engaged |= distance <= MUSKET_RANGE;
        foot += body->figures;
        const BattalionTurn *now = &battalion_of(game, body)->now;
        if ((now->active || (now->needs_senior && battalion_is_near_senior(game, body))) &&
            distance <= MUSKET_RANGE + TENTHS * charts->line_move)
            ready += body->figures;
    }
    return !engaged && 3 * game->turn <= game->limits->turns &&
           100 * ready < TOGETHER_PERCENT * foot;
}

/* A charge gives up a volley and takes one, so it is kept for an enemy that is at a disadvantage.
 */
static bool wants_to_charge(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Body *enemy = action->targets.at[0];
    const int reach = battalion_charge_reach(game, body) / (action->with[CHAP_ROUGH] ? 2 : 1);
    if (battalion_of(game, body)->now.bound_to == REACTION_MUST_CHARGE)
        return action->range <= reach;
    if (action->range > reach / 2)
        return false;
    if (battalion_is_mounted(game, body) && !is_late(game))
        return !action->with[CHAP_ENEMY_COVER] && battalion_of(game, enemy)->form != FORM_SQUARE &&
               (!body_is(enemy, ARM_INFANTRY) || action->with[CHAP_FLANK] ||
                3 * enemy->figures <= 2 * enemy->piece->figures);
    const bool stronger = body->figures >= 2 * enemy->figures;
    if (body->side == game->defender)
        return stronger && !action->with[CHAP_COVER];
    return stronger || (is_late(game) && action->with[CHAP_ENEMY_COVER]);
}

/* Horse and guns go no nearer the enemy than the foremost of their own foot, or than `least`. */
static int stand_off(const Game *game, const Body *body, const Body *enemy, int least)
{
    if (!body_is(body, ARM_ARTILLERY) && !battalion_is_mounted(game, body))
        return least;
    int foremost = NOBODY;
    FOR_ITEMS (const Body, other, game->sides[body->side]) {
        const int apart = abs(other->y - enemy->y);
        if (other->state == BODY_READY && body_is(other, ARM_INFANTRY) &&
            (foremost == NOBODY || apart < foremost))
            foremost = apart;
    }
    return max_int(foremost, least);
}

static void move_guns(Game *game, Body *body, const Action *action)
{
    const Body *enemy = action->targets.at[0];
    const bool far = body->side == game->attacker && action->range > SAFE_RANGE;
    if (far && action->range > MARCHING_RANGE)
        change_form(game, body, FORM_LIMBERED);
    if (far && game_try(game, &chapultepec_move, action))
        ground_approach(body, enemy, body->allowance, stand_off(game, body, enemy, SAFE_RANGE));
    if (ground_distance(body, enemy) <= BATTERY_RANGE)
        change_form(game, body, FORM_LINE);
}

/* Good shots keep where it tells. */
static int fighting_range(const Game *game, const Body *body, const Body *enemy)
{
    if (battalion_is_mounted(game, body))
        return SAFE_RANGE;
    const bool better = battalion_rating(body)->fire < battalion_rating(enemy)->fire;
    return better && !ground_in_cover(game, enemy, body) ? MUSKET_RANGE : VOLLEY_RANGE;
}

/* Dragoons cannot ride down an enemy in cover, so they go the last half move and fight on foot. */
static bool wants_to_dismount(const Game *game, const Action *action)
{
    const ChapultepecCharts *charts = game->charts;
    const Body *body = action->units.at[0];
    return battalion_rating(body)->dragoons && battalion_is_mounted(game, body) &&
           action->with[CHAP_ENEMY_COVER] &&
           action->range <= MUSKET_RANGE + TENTHS * charts->cavalry_move / 2;
}

static void advance(Game *game, Body *body, Action *action, bool gathering)
{
    const Body *enemy = action->targets.at[0];
    const bool waits = body->side == game->defender &&
                       (action->range <= MUSKET_RANGE || enemy->y < ground_line(game) - SAFE_RANGE);
    action->with[CHAP_HALF] = !gathering && wants_to_dismount(game, action);
    if (waits || !game_try(game, &chapultepec_move, action))
        return;
    if (action->with[CHAP_HALF])
        change_form(game, body, FORM_DISMOUNTED);
    const int range = gathering ? BATTERY_RANGE : fighting_range(game, body, enemy);
    ground_close(game, body, enemy, stand_off(game, body, enemy, range));
}

static void move_troops(Game *game, Body *body, Action *action, bool gathering)
{
    Body *enemy = action->targets.at[0];
    const Reaction bound_to = battalion_of(game, body)->now.bound_to;
    if (battalion_retreat(game, bound_to) > 0) {
        if (game_try(game, &chapultepec_move, action))
            ground_retire(game, body, -body->allowance);
    } else if (wants_to_charge(game, action) && game_try(game, &chapultepec_charge, action)) {
        if (battalion_is_mounted(game, body))
            change_form(game, enemy, FORM_SQUARE);
    } else if (bound_to == REACTION_MUST_ADVANCE || bound_to == REACTION_MUST_CHARGE) {
        if (game_try(game, &chapultepec_move, action))
            ground_approach(body, enemy, body->allowance, VOLLEY_RANGE);
    } else if (bound_to != REACTION_HALTS) {
        advance(game, body, action, gathering);
    }
}

/* Attacking foot march in column while they are far off. In line, all foot throw out skirmishers.
 */
static void dress_foot(Game *game, Body *body, const Body *enemy)
{
    const BattalionForm form = battalion_of(game, body)->form;
    const bool far = body->side == game->attacker && ground_distance(body, enemy) > MARCHING_RANGE;
    if (form == FORM_COLUMN && !far)
        change_form(game, body, FORM_LINE);
    else if (form == FORM_LINE)
        change_form(game, body, far ? FORM_COLUMN : CHAP_SKIRMISH);
}

void chapultepec_manoeuvre(Game *game, Side side)
{
    activate_brigades(game, side);
    const bool gathering = side == game->attacker && is_gathering(game);
    FOR_ITEMS (Body, body, game->sides[side]) {
        Body *enemy = body->state == BODY_READY ? ground_nearest(game, body, NULL) : NULL;
        if (enemy == NULL)
            continue;
        Action action = battalion_action(game, body, enemy);
        const Battalion *battalion = battalion_of(game, body);
        if (body_is(body, ARM_ARTILLERY))
            move_guns(game, body, &action);
        else if (battalion->form == FORM_SQUARE && !battalion->now.charged &&
                 !battalion_is_mounted(game, enemy))
            change_form(game, body, FORM_LINE);
        else
            move_troops(game, body, &action, gathering);
        if (body_is(body, ARM_INFANTRY))
            dress_foot(game, body, enemy);
    }
}

static const char *advise_moving(Arena *arena, const Game *game, const Body *body)
{
    const int reach = battalion_charge_reach(game, body) / 2 / TENTHS;
    const bool attacks = body->side == game->attacker;
    if (body_is(body, ARM_ARTILLERY))
        return attacks ? text_format(arena,
                                     "follows the foot until an enemy is within %d inches, and "
                                     "then unlimbers and fires at the nearest",
                                     BATTERY_RANGE / TENTHS)
                       : "stands, and fires at the nearest enemy";
    if (battalion_is_mounted(game, body))
        return text_format(arena,
                           "charges %s within %d inches, and otherwise keeps behind the foot",
                           is_late(game) ? "any enemy of half its strength"
                                         : "any horse, guns or flank in the open",
                           reach);
    if (attacks)
        return text_format(arena,
                           "charges an enemy of half its strength%s within %d inches, and "
                           "otherwise closes to %d and fires",
                           is_late(game) ? " or in cover" : "", reach, VOLLEY_RANGE / TENTHS);
    return text_format(arena,
                       "waits until an enemy is within %d inches, then closes to %d unless it is "
                       "in cover, and fires",
                       SAFE_RANGE / TENTHS, VOLLEY_RANGE / TENTHS);
}

Task chapultepec_advise(Arena *arena, const Game *game, const Body *body)
{
    const BattalionTurn *now = &battalion_of(game, body)->now;
    const bool free = battalion_rating(body)->always_active;
    if (battalion_has_done(game, body, STEP_FIRE) || now->tested)
        return (Task){0};
    if (!free && !now->rolled)
        return body == middle_of(body_formation(game, body)) ||
                       battalion_rating(middle_of(body_formation(game, body)))->always_active
                   ? (Task){&chapultepec_activate, "rolls to move its brigade"}
                   : (Task){0};
    if ((!free && !now->active) || now->bound_to != REACTION_STEADY || now->drill[0] != STEP_NONE)
        return (Task){NULL, "fires at the nearest enemy, if one is in range"};
    return (Task){NULL, advise_moving(arena, game, body)};
}
