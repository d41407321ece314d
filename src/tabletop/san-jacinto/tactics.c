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

/* Guns and a manned front fire at any range, and other foot from close to. Nobody wakes the camp.
 */
static bool shoot(Game *game, Body *body)
{
    if (body_is(body, ARM_CAVALRY) || !((const SanJacintoState *)game->state)->alarm)
        return false;
    const bool posted = body_is(body, ARM_ARTILLERY) ||
                        (body->side == game->defender && body->y <= ground_line(game));
    Body *enemy =
        ground_nearest_that(game, body, is_fresh_target, posted ? ANY_DISTANCE : MUSKET_RANGE);
    if (enemy == NULL)
        return false;
    Action action = action_of(body, enemy);
    action.with[JACINTO_BREASTWORKS] = ground_in_cover(game, enemy, body);
    game_try(game, &san_jacinto_fire, &action);
    withdraw(game, &action.targets);
    return true;
}

/* Defending foot go no further than their own front. */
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
    ground_approach(body, enemy, body->allowance, 0);
    if (body->side == game->defender && body_is(body, ARM_INFANTRY))
        body->y = max_int(body->y, line);
    if (touch(body, enemy))
        press(game, body, enemy);
}

/* Each defending company fights all the attackers of one arm that touch it and are not yet busy. */
static void fight_melees(Game *game, Side acting)
{
    const Bodies attackers = game->sides[game->attacker];
    bool busy[GAME_BODIES_MAX];
    memset(busy, false, (size_t)attackers.count);
    FOR_ITEMS (Body, defender, game->sides[game->defender]) {
        if (is_clear_of_melee(game, defender))
            continue;
        Party line = {0};
        for (int i = 0; i < attackers.count && line.count < PARTY_MAX; i++) {
            Body *body = &attackers.at[i];
            if (busy[i] || !touch(body, defender))
                continue;
            busy[i] = line.count == 0 || body->piece->arm == line.at[0]->piece->arm;
            if (busy[i])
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
