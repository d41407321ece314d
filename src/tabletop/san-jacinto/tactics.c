/* How both sides fight when nobody is at the table. docs/tabletop.md says the same in words. */
#include "tabletop/san-jacinto/play.h"

#include "tabletop/play/ground.h"

enum { LINE_DEPTH = 2 * TENTHS, MUSKET_RANGE = 6 * TENTHS };

void san_jacinto_deploy(Game *game)
{
    const SanJacintoCharts *charts = game->charts;
    ground_deploy(game, game->attacker, BODY_READY, 0, LINE_DEPTH);
    const int depth = ground_deploy(game, game->defender, BODY_READY, 0, LINE_DEPTH);
    ground_deploy(game, game->defender, BODY_ASLEEP, max_int(depth, TENTHS * charts->camp_back),
                  LINE_DEPTH);
}

static void withdraw(const Game *game, const Party *party)
{
    FOR_ITEMS (Body *const, body, *party) {
        ground_retire(game, *body, max_int(-(*body)->allowance, 0));
        (*body)->allowance = 0;
    }
}

static bool touch(const Body *a, const Body *b)
{
    return a->y == b->y && body_is_on_table(a) && body_is_on_table(b) && ground_distance(a, b) == 0;
}

static void press(const Game *game, const Body *a, const Body *b)
{
    company_of(game, a)->pressed += b->figures;
    company_of(game, b)->pressed += a->figures;
}

static void find_contacts(const Game *game)
{
    FOR_ITEMS (const Body, body, game->bodies)
        company_of(game, body)->pressed = 0;
    int foremost = 0;
    FOR_ITEMS (const Body, attacker, game->sides[game->attacker])
        foremost = max_int(foremost, attacker->y);
    FOR_ITEMS (const Body, defender, game->sides[game->defender]) {
        if (!body_is_on_table(defender) || defender->y > foremost)
            continue;
        FOR_ITEMS (const Body, attacker, game->sides[game->attacker]) {
            if (touch(attacker, defender))
                press(game, attacker, defender);
        }
    }
}

static bool is_clear_of_melee(const Game *game, const Body *enemy)
{
    return company_of(game, enemy)->pressed == 0;
}

static bool has_room_for_more(const Game *game, const Body *enemy)
{
    return company_of(game, enemy)->pressed < enemy->figures;
}

/* A company tests only once a turn, so hits are best spread thin. */
static bool is_fresh_target(const Game *game, const Body *enemy)
{
    return is_clear_of_melee(game, enemy) && enemy->hit == 0;
}

/* One hit routs a company that is not under arms. */
static bool is_unready(const Game *game, const Body *enemy)
{
    return enemy->state == BODY_ASLEEP && is_clear_of_melee(game, enemy);
}

/* With a die for each figure, foot fire at any range. With one for a stand that is not worth their
 * turn, unless they man the front. Nobody wakes the camp. */
static bool shoot(Game *game, Body *body)
{
    if (body_is(body, ARM_CAVALRY) || !((const SanJacintoState *)game->state)->alarm)
        return false;
    const bool volleys = company_fires_by_figure(game, body);
    const bool posted = body_is(body, ARM_ARTILLERY) ||
                        (body->side == game->defender && body->y <= ground_line(game));
    Body *enemy = volleys ? ground_nearest_that(game, body, is_unready, ANY_DISTANCE) : NULL;
    if (enemy == NULL)
        enemy = ground_nearest_that(game, body, is_fresh_target,
                                    volleys || posted ? ANY_DISTANCE : MUSKET_RANGE);
    if (enemy == NULL)
        return false;
    Action action = action_of(body, enemy);
    action.with[JACINTO_BREASTWORKS] = ground_in_cover(game, enemy, body);
    if (action.with[JACINTO_BREASTWORKS] && body_is(body, ARM_INFANTRY) &&
        body->side == game->attacker && ground_distance(body, enemy) > MUSKET_RANGE)
        return false;
    game_try(game, &san_jacinto_fire, &action);
    withdraw(game, &action.targets);
    return true;
}

/* Defending foot go no further than their own front, and horse keep with the foot until the alarm.
 */
static void advance(Game *game, Body *body)
{
    const int line = ground_line(game);
    Body *enemy = ground_nearest_that(game, body, has_room_for_more, ANY_DISTANCE);
    if (enemy == NULL)
        return;
    Action action = action_of(body, NULL);
    action.with[JACINTO_BREASTWORKS] = game->layout->roster->works != WORKS_NONE &&
                                       body->y <= line && enemy->y > line &&
                                       line - body->y < MUSKET_RANGE;
    if (!game_try(game, &san_jacinto_move, &action))
        return;
    const int walk = TENTHS * ((const SanJacintoCharts *)game->charts)->foot_move;
    ground_approach(body, enemy,
                    ((const SanJacintoState *)game->state)->alarm ? body->allowance
                                                                  : min_int(body->allowance, walk),
                    0);
    if (body->side == game->defender && body_is(body, ARM_INFANTRY))
        body->y = max_int(body->y, line);
    if (touch(body, enemy))
        press(game, body, enemy);
}

/* Each defending company fights all the attackers of one arm that touch it and have not fought. */
static void fight_melees(Game *game, Side acting)
{
    FOR_ITEMS (Body, defender, game->sides[game->defender]) {
        if (is_clear_of_melee(game, defender) || company_of(game, defender)->fought)
            continue;
        Party line = {0};
        FOR_ITEMS (Body, body, game->sides[game->attacker]) {
            if (line.count < PARTY_MAX && !company_of(game, body)->fought &&
                touch(body, defender) &&
                (line.count == 0 || body->piece->arm == line.at[0]->piece->arm))
                line.at[line.count++] = body;
        }
        if (line.count == 0)
            continue;
        const Party company = {{defender}, 1};
        const bool attacking = acting == game->attacker;
        game_try(game, &san_jacinto_melee,
                 &(Action){attacking ? line : company, attacking ? company : line});
        withdraw(game, &line);
        withdraw(game, &company);
    }
}

static void play_side(Game *game, Side side)
{
    find_contacts(game);
    FOR_ITEMS (Body, body, game->sides[side]) {
        if (body->state == BODY_READY && is_clear_of_melee(game, body) && !shoot(game, body))
            advance(game, body);
    }
    fight_melees(game, side);
}

void san_jacinto_fight_turn(Game *game)
{
    const SanJacintoCharts *charts = game->charts;
    const SanJacintoState *state = game->state;
    bool close = false;
    FOR_ITEMS (const Body, body, game->sides[game->attacker])
        close |= body->y >= ground_line(game) - TENTHS * charts->alarm_line;
    san_jacinto_rouse_camp(game, close);
    if (state->alarm)
        play_side(game, game->defender);

    const Action everyone = {0};
    game_try(game, state->alarm ? &san_jacinto_charge : &san_jacinto_ardour, &everyone);
    play_side(game, game->attacker);
}

/* With no field to measure on, each company takes the first that suits from opposite its own place.
 */
static Body *pick_target(const Game *game, const Body *body, Suits *suits)
{
    const Bodies own = game->sides[body->side];
    const Bodies enemies = game->sides[side_enemy(body->side)];
    const int opposite = scale_down((int)(body - own.at), enemies.count, own.count);
    for (int i = 0; i < enemies.count; i++) {
        Body *enemy = &enemies.at[(opposite + i) % enemies.count];
        if (body_is_on_table(enemy) && suits(game, enemy))
            return enemy;
    }
    return NULL;
}

Task san_jacinto_advise(Arena *arena, const Game *game, const Body *body)
{
    const Action action = action_of(&game->bodies.at[body->index], NULL);
    if (company_forbid_acting(game, &action) != NULL)
        return (Task){0};
    if (!((const SanJacintoState *)game->state)->alarm)
        return (Task){&san_jacinto_move, "walks towards the camp"};
    Body *target = pick_target(game, body, is_unready);
    target = target != NULL ? target : pick_target(game, body, is_fresh_target);
    if (target == NULL || body_is(body, ARM_CAVALRY))
        return (Task){&san_jacinto_move, "closes with the nearest enemy"};
    return (Task){&san_jacinto_fire,
                  text_format(arena, "fires on %s, unless it is in a melee", target->name), target};
}
