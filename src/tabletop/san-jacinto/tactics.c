/* How both sides fight when nobody is at the table. docs/tabletop.md says the same in words. */
#include "tabletop/san-jacinto/play.h"

#include "tabletop/ground.h"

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

static bool wants_to_fire(const Game *game, const Body *body, int distance)
{
    const bool alarm = ((const SanJacintoState *)game->state)->alarm;
    if (body_is(body, ARM_ARTILLERY))
        return alarm;
    if (body->side == game->attacker || body_is(body, ARM_CAVALRY))
        return false;
    return distance <= MUSKET_RANGE || body->y <= ground_line(game);
}

static void act(Game *game, Body *body)
{
    int distance = 0;
    Body *enemy = ground_nearest(game, body, &distance);
    if (enemy == NULL || distance == 0)
        return;
    Action action = action_of(body, enemy);
    const int line = ground_line(game);
    if (wants_to_fire(game, body, distance)) {
        action.with[JACINTO_BREASTWORKS] = ground_behind_works(game, enemy, body);
        game_try(game, &san_jacinto_fire, &action);
        withdraw(game, &action.targets);
        return;
    }
    action.with[JACINTO_BREASTWORKS] = game->layout->roster->works != WORKS_NONE &&
                                       body->y <= line && enemy->y > line &&
                                       line - body->y < MUSKET_RANGE;
    if (!game_try(game, &san_jacinto_move, &action))
        return;
    const bool to_the_line = body->side == game->defender && body_is(body, ARM_INFANTRY);
    ground_approach(body, enemy, body->allowance, to_the_line ? TENTHS : 0);
    body->y = to_the_line ? max_int(body->y, line) : body->y;
}

/* Each defending company fights all the attackers of one arm that touch it and are not yet busy. */
static void fight_melees(Game *game, Side acting)
{
    const Bodies attackers = game->sides[game->attacker];
    bool busy[GAME_BODIES_MAX];
    memset(busy, false, (size_t)attackers.count);
    FOR_ITEMS (Body, defender, game->sides[game->defender]) {
        Party line = {0};
        for (int i = 0; i < attackers.count && line.count < PARTY_MAX && body_is_on_table(defender);
             i++) {
            Body *body = &attackers.at[i];
            if (body->y != defender->y || busy[i] || body->state != BODY_READY ||
                ground_distance(body, defender) > 0)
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
    FOR_ITEMS (Body, body, game->sides[side]) {
        if (body->state == BODY_READY)
            act(game, body);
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
