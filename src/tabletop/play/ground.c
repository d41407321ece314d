#include "tabletop/play/ground.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { INTERVAL = 4 };

int ground_edge(const Game *game)
{
    const int line = ground_line(game);
    return game->layout->roster->terrain == TERRAIN_WOODS ? line - line / 4 : line;
}

static int forward(const Game *game, Side side)
{
    return side == game->attacker ? 1 : -1;
}

/* Centres the line that runs from `first` up to `end`. */
static void dress(Body *first, const Body *end, BodyState state, int width)
{
    for (Body *body = first; body < end; body++)
        body->x -= body->state == state ? width / 2 : 0;
}

int ground_deploy(Game *game, Side side, BodyState state, int back, int line_depth)
{
    const int start = side == game->attacker ? 0 : ground_line(game);
    Body *first = game->sides[side].at;
    int width = 0;
    FOR_ITEMS (Body, body, game->sides[side]) {
        if (body->state != state)
            continue;
        if (width > 0 && width + body->width > game->limits->frontage * TENTHS) {
            dress(first, body, state, width);
            first = body;
            width = 0;
            back += line_depth;
        }
        body->x = width + (body->width + INTERVAL) / 2;
        body->y = start - forward(game, side) * back;
        width += body->width + INTERVAL;
    }
    dress(first, LIST_END(game->sides[side]), state, width);
    return back + line_depth;
}

void ground_enter_flank(const Game *game, Body *body, int distance)
{
    int end = 0;
    FOR_ITEMS (const Body, enemy, game->sides[side_enemy(body->side)])
        end = body_is_on_table(enemy) ? max_int(end, enemy->x + enemy->width / 2) : end;
    const int place = (int)(body - body_formation(game, body).at);
    body->x = end + distance + body->width / 2;
    body->y = ground_line(game) + place * body->width / 2;
}

/* How far `a` must go to the right, or the left if less than 0, to come level with `b`. */
static int sideways(const Body *a, const Body *b)
{
    const int apart = max_int(abs(b->x - a->x) - (a->width + b->width) / 2, 0);
    return b->x > a->x ? apart : -apart;
}

static long long squared_distance(const Body *a, const Body *b)
{
    const long long across = sideways(a, b);
    const long long along = b->y - a->y;
    return across * across + along * along;
}

/* A square root is correctly rounded, so this is the same on every machine. */
int ground_distance(const Body *a, const Body *b)
{
    return (int)sqrt((double)squared_distance(a, b));
}

/* Of two that are as near, the one more squarely opposite counts as the nearer. */
static long long nearness(const Body *body, const Body *enemy)
{
    return squared_distance(body, enemy) * 1024 + abs(enemy->x - body->x);
}

/* This is where an unattended fight spends its time. Starting opposite the body's own place in its
 * line finds a near enemy early, and then most others fail the first test. */
Body *ground_nearest_that(const Game *game, const Body *body, Suits *suits, int within)
{
    const Bodies own = game->sides[body->side];
    const Bodies enemies = game->sides[side_enemy(body->side)];
    const int opposite = scale_down((int)(body - own.at), enemies.count, own.count);
    const Bodies halves[] = {{enemies.at + opposite, enemies.count - opposite},
                             {enemies.at, opposite}};
    const Body from = *body;
    Body *nearest = NULL;
    long long least = LLONG_MAX;
    for (const Bodies *half = halves; half < halves + COUNT_OF(halves); half++) {
        FOR_ITEMS (Body, enemy, *half) {
            if (2 * (abs(enemy->x - from.x) - within) > from.width + enemy->width ||
                !body_is_on_table(enemy) || abs(enemy->y - from.y) > within ||
                nearness(&from, enemy) >= least || (suits != NULL && !suits(game, enemy)))
                continue;
            const int distance = ground_distance(&from, enemy);
            if (distance <= within) {
                least = nearness(&from, enemy);
                nearest = enemy;
                within = distance;
            }
        }
    }
    return nearest;
}

Body *ground_nearest(const Game *game, const Body *body, int *distance)
{
    Body *nearest = ground_nearest_that(game, body, NULL, ANY_DISTANCE);
    if (distance != NULL)
        *distance = nearest != NULL ? ground_distance(body, nearest) : INT_MAX;
    return nearest;
}

void ground_approach(Body *body, const Body *target, int most, int stop)
{
    const int distance = ground_distance(body, target);
    if (distance <= stop || most <= 0)
        return;
    /* What is left is rounded down, so that a move that can reach does. */
    const long long left = max_int(distance - most, stop);
    const int across = sideways(body, target);
    body->x += across - (int)(across * left / distance);
    body->y = target->y - (int)((target->y - body->y) * left / distance);
}

void ground_close(const Game *game, Body *body, const Body *enemy, int stop)
{
    if (body->side == game->defender && enemy->y <= body->y && body->y >= ground_line(game) &&
        ground_in_cover(game, body, enemy))
        body->x += clamp_int(sideways(body, enemy), -body->allowance, body->allowance);
    else
        ground_approach(body, enemy, body->allowance, stop);
}

void ground_retire(const Game *game, Body *body, int distance)
{
    body->y -= forward(game, body->side) * distance;
}

Terrain ground_terrain(const Game *game, const Body *body)
{
    return body->y >= ground_edge(game) + (body->side == game->attacker)
               ? game->layout->roster->terrain
               : TERRAIN_OPEN;
}

/* Whether it is a defender close behind the works, and this enemy is before them. */
static bool is_behind_works(const Game *game, const Body *body, const Body *enemy)
{
    const int line = ground_line(game);
    const Works works = game->layout->roster->works;
    const bool manned =
        body->side == game->defender && body->y >= line && body->y <= line + line / 6;
    return manned && (works == WORKS_FORT || (works == WORKS_FIELD && enemy->y <= line));
}

bool ground_in_cover(const Game *game, const Body *body, const Body *enemy)
{
    return ground_terrain(game, body) != TERRAIN_OPEN || is_behind_works(game, body, enemy);
}

bool ground_on_flank(const Game *game, const Body *body, const Body *target)
{
    const int before = (body->y - target->y) * forward(game, target->side);
    if (abs(sideways(body, target)) <= before || (before == 0 && sideways(body, target) == 0))
        return false;
    return ground_nearest(game, target, NULL) != body;
}

static void keep_scene(const Game *game, Scenes *scenes)
{
    if (game->account == NULL)
        return;
    Arena *arena = game->account->arena;
    Body *copy = arena_copy(arena, game->bodies.at, sizeof(Body) * (size_t)game->bodies.count);
    LIST_PUSH(arena, scenes, (Bodies){copy, game->bodies.count});
}

void ground_fight(Game *game, Scenes *scenes)
{
    game->book->deploy(game);
    keep_scene(game, scenes);
    while (game_next_turn(game)) {
        game->book->fight_turn(game);
        keep_scene(game, scenes);
    }
}
