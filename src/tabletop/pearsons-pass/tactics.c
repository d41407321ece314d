/* How both sides fight when nobody is at the table. docs/tabletop.md says the same in words. */
#include "tabletop/pearsons-pass/play.h"

#include "tabletop/play/ground.h"

enum {
    LINE_DEPTH = 2 * TENTHS,
    TOUCHING = TENTHS,
    CAMP_BACK = 16 * TENTHS,
    DEPLOY_RANGE = 6 * TENTHS,
};

void pearson_deploy(Game *game)
{
    FOR_SIDES (side) {
        const int depth = ground_deploy(game, side, BODY_READY, 0, LINE_DEPTH);
        ground_deploy(game, side, BODY_ASLEEP, max_int(depth, CAMP_BACK), LINE_DEPTH);
    }
    FOR_ITEMS (Body, body, game->bodies) {
        if (body->state == BODY_AWAY)
            ground_enter_flank(game, body, DEPLOY_RANGE);
    }
}

static void fall_back(const Game *game, Body *body)
{
    ground_retire(game, body, max_int(-body->allowance, 0));
    body->allowance = 0;
}

/* From the second bound on, with one roll for all its stands. */
static void try_flank_march(Game *game)
{
    Action action = {.range = TENTHS * ((const PearsonCharts *)game->charts)->flank_march};
    FOR_ITEMS (Body, body, game->sides[game->attacker]) {
        if (body->state == BODY_AWAY && action.units.count < PARTY_MAX)
            action.units.at[action.units.count++] = body;
    }
    if (action.units.count > 0 && game->turn > 1)
        game_try(game, &pearson_march, &action);
}

static void move_column(Game *game, Body *body, const Body *enemy, int distance)
{
    Action action = action_of(body, NULL);
    action.range = distance - DEPLOY_RANGE;
    action.with[PEARSON_LINE] = 1;
    if (action.range <= DEPLOY_RANGE)
        game_try(game, &pearson_form, &action);
    else if (game_try(game, &pearson_march, &action))
        ground_approach(body, enemy, body->allowance, DEPLOY_RANGE);
}

/* Worn stands do not attack, nor do defenders leave their cover to. */
static void move_line(Game *game, Body *body, Body *enemy, int distance)
{
    const bool defends = body->side == game->defender;
    const bool attacks =
        !body_is(body, ARM_ARTILLERY) && 2 * body->figures > body->piece->figures &&
        (!defends || (body->figures > enemy->figures && !ground_in_cover(game, body, enemy)));
    Action action = action_of(body, enemy);
    if ((defends && 2 * enemy->y < ground_line(game)) || !game_try(game, &pearson_move, &action))
        return;
    brigade_of(game, body)->flanking = ground_on_flank(game, body, enemy);
    ground_close(game, body, enemy,
                 attacks && distance <= body->allowance ? 0 : brigade_range(game, body));
    brigade_of(game, body)->closing = attacks && ground_distance(body, enemy) == 0;
}

/* All that have reached a stand attack it together. It has room to its front for only one, and the
 * others count if they are on its flank. */
static void attack(Game *game, Body *enemy)
{
    Action action = {.targets = {{enemy}, 1}};
    bool front = false;
    FOR_ITEMS (Body, body, game->sides[side_enemy(enemy->side)]) {
        Brigade *brigade = brigade_of(game, body);
        if (!brigade->closing || action.units.count == PARTY_MAX ||
            ground_distance(body, enemy) > 0 || (front && !brigade->flanking))
            continue;
        brigade->closing = false;
        front |= !brigade->flanking;
        action.with[PEARSON_FLANK] |= brigade->flanking;
        action.units.at[action.units.count++] = body;
    }
    if (action.units.count == 0)
        return;
    action.with[PEARSON_ENEMY_COVER] = ground_in_cover(game, enemy, action.units.at[0]);
    game_try(game, &pearson_melee, &action);
    FOR_ITEMS (Body *const, body, action.units)
        fall_back(game, *body);
    fall_back(game, enemy);
}

static void fight_melees(Game *game)
{
    FOR_ITEMS (const Body, body, game->bodies) {
        Body *enemy = brigade_of(game, body)->closing ? ground_nearest(game, body, NULL) : NULL;
        if (enemy != NULL)
            attack(game, enemy);
        brigade_of(game, body)->closing = false;
    }
}

static void test_morale(Game *game, Body *body)
{
    Action action = action_of(body, NULL);
    const Bodies division = body_formation(game, body);
    FOR_ITEMS (Body, sister, division) {
        if (sister != body && sister->state == BODY_READY &&
            ground_distance(body, sister) <= TOUCHING)
            action = action_of(body, sister);
    }
    action.with[PEARSON_OFFICER] =
        action.targets.count == 0 && !brigade_of(game, body)->officer_dead;
    game_try(game, action.targets.count > 0 ? &pearson_support : &pearson_morale, &action);
    fall_back(game, body);
}

static void act_on_card(Game *game, Body *body)
{
    const bool moves = pearson_may_move(game, body->side);
    if (!moves && !pearson_may_fire(game, body->side))
        return;
    int distance = 0;
    Body *enemy = ground_nearest(game, body, &distance);
    if (enemy == NULL)
        return;
    if (!moves) {
        Action action = action_of(body, enemy);
        action.range = distance;
        action.with[PEARSON_ENEMY_COVER] = ground_in_cover(game, enemy, body);
        game_try(game, &pearson_fire, &action);
    } else if (brigade_of(game, body)->in_column) {
        move_column(game, body, enemy, distance);
    } else {
        move_line(game, body, enemy, distance);
    }
}

void pearson_fight_turn(Game *game)
{
    const PearsonState *state = game->state;
    while (pearson_draw_card(game)) {
        if (state->card == CARD_ATTACKER_MARCHES)
            try_flank_march(game);
        FOR_ITEMS (Body, body, game->bodies) {
            const Brigade *brigade = brigade_of(game, body);
            if (body->state == BODY_READY && state->card == CARD_MORALE && brigade->shaken)
                test_morale(game, body);
            else if (body->state == BODY_READY ||
                     (state->card == CARD_BOTH_FIRE && brigade->struck))
                act_on_card(game, body);
        }
        fight_melees(game);
    }
}

Task pearson_advise(Arena *arena, const Game *game, const Body *body)
{
    const Brigade *brigade = brigade_of(game, body);
    const int range = brigade_range(game, body) / TENTHS;
    if (brigade->acted)
        return (Task){0};
    if (pearson_may_fire(game, body->side) && !brigade->in_column)
        return (Task){NULL,
                      text_format(arena, "fires at the nearest enemy within %d inches", range)};
    if (!pearson_may_move(game, body->side))
        return (Task){0};
    if (brigade->in_column)
        return (Task){NULL, text_format(arena,
                                        "marches to %d inches from the nearest enemy when a card "
                                        "allows, and there forms line",
                                        DEPLOY_RANGE / TENTHS)};
    if (body_is(body, ARM_ARTILLERY) || 2 * body->figures <= body->piece->figures)
        return (Task){NULL, text_format(arena, "moves no nearer the enemy than %d inches", range)};
    return (Task){
        NULL,
        body->side == game->attacker
            ? "advances, and attacks the nearest enemy if it can reach"
            : "holds any cover, and otherwise attacks a stand with fewer boxes if it can reach"};
}
