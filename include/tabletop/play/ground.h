/* The plain field of an unattended fight. The attacker comes on from y = 0 towards the defender's
 * line, which is the set's `gap` away. Works run along that line, a town lies behind it, and woods
 * begin a quarter of the gap before it. Friends never get in each other's way. */
#ifndef TABLETOP_PLAY_GROUND_H
#define TABLETOP_PLAY_GROUND_H

#include "tabletop/play/game.h"

static inline int ground_line(const Game *game)
{
    return game->limits->gap * TENTHS;
}

/* Where the woods or the town begin. */
int ground_edge(const Game *game);

/* Draws up a side's bodies that are in this state, abreast, and in further lines behind where the
 * frontage runs out. The first line is `back` behind the side's start. Gives the depth taken up. */
int ground_deploy(Game *game, Side side, BodyState state, int back, int line_depth);

/* Puts a body that arrives from a flank march beyond the end of the enemy's line. */
void ground_enter_flank(const Game *game, Body *body, int distance);

/* Between the nearest points of two fronts. */
int ground_distance(const Body *a, const Body *b);

/* The nearest enemy on the table, or NULL. `distance` may be NULL. */
Body *ground_nearest(const Game *game, const Body *body, int *distance);

/* The nearest of those that suit, and are no further off than `within`. */
enum { ANY_DISTANCE = 1000000 };
typedef bool Suits(const Game *game, const Body *enemy);
Body *ground_nearest_that(const Game *game, const Body *body, Suits *suits, int within);

/* Moves straight at the target by at most `most`, but no nearer than `stop`. */
void ground_approach(Body *body, const Body *target, int most, int stop);

/* The same by its allowance, but a defender in cover only edges along its line while the enemy is
 * still in front of it. */
void ground_close(const Game *game, Body *body, const Body *enemy, int stop);

/* Moves straight towards its own side's edge. */
void ground_retire(const Game *game, Body *body, int distance);

/* The ground where it stands. */
Terrain ground_terrain(const Game *game, const Body *body);

/* Works, woods or houses. */
bool ground_in_cover(const Game *game, const Body *body, const Body *enemy);

/* A body faces its nearest enemy, so another that is more beside it than before it has its flank.
 */
bool ground_on_flank(const Game *game, const Body *body, const Body *target);

/* Where everybody stood as a turn ended; the first is the deployment. */
typedef LIST(Bodies) Scenes;

/* Deploys a new game's troops, and fights it to its end under its set's tactics. With an account,
 * `scenes` is filled in; else it may be NULL. */
void ground_fight(Game *game, Scenes *scenes);

#endif
