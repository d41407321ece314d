/* A small frontier in July 1812, for the tests of the war on the map. Its roads, with their miles:
 *
 *     albany -120- utica -60- buffalo -24- erie -48- ancaster -72- york
 *     city 8       town 2     town 3       post 2    town 1        city 5
 *
 * The first three are in New York and the rest in Upper Canada. Erie has a fort. */
#ifndef SUPPORT_FRONT_H
#define SUPPORT_FRONT_H

#include "engine/sequence.h"
#include "support/fixture.h"

Turn *front_new(Preset preset);

/* The same frontier with no upkeep, and the club's rules of roads, odds, orders and rest, at
 * numbers of the tests' own. */
Turn *front_with_roads(void);

/* The test's own copy. */
WarRules *front_rules(const Turn *turn);

Place *front_place(const Turn *turn, const char *key);
Link *front_link(Turn *turn, const char *from, const char *to, LinkKind kind, int miles);

/* A crossing of Lake Erie, on whose shore both places then stand. */
Lake *front_crossing(Turn *turn, const char *from, const char *to, int miles);

/* Gives the one regiment of a new force with this key. */
Unit *front_force(Turn *turn, const char *key, Side side, const char *place, int men);
Unit *front_garrison(Turn *turn, Side side, const char *place, int men);

Order *front_order(Turn *turn, Side side, Verb verb, const char *subject, const char *object);

/* Where a force is: "utica", or "24 from albany to utica". */
const char *front_position(const Turn *turn, const char *force);

/* Plays to the end of so many months or to a battle, and checks the world after each. */
void front_play(Turn *turn, int months);

/* The battle that the turn waits for. Fails unless there is exactly one. */
const Battle *front_battle(const Turn *turn);

/* Gives that battle a winner and no losses, and plays on. */
void front_decide(Turn *turn, Winner winner);

/* All the news so far, a line each. */
const char *front_news(const Turn *turn);

/* How many times there has been news of a kind. */
int front_told(const Turn *turn, EventKind kind);

/* Puts a force on the link from its place to another, so many miles along. */
Force *front_set_out(Turn *turn, const char *force, const char *towards, int miles);

#define ASSERT_POSITION(turn, force, where) ck_assert_str_eq(front_position(turn, force), where)
#define ASSERT_AT(record, where) ck_assert_str_eq((record)->place->key, (where))

#endif
