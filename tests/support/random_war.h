/* Seeded wars between two players who order at random. */
#ifndef SUPPORT_RANDOM_WAR_H
#define SUPPORT_RANDOM_WAR_H

#include "sim/players.h"
#include "support/fixture.h"

/* A shipped campaign at its opening. Both sides order as each month opens, and battles resolve
 * themselves. */
Turn *random_war(const char *campaign, Preset preset, int seed);

/* The same under the club's first rules, which stored campaigns still play by. */
Turn *random_first_war(const char *campaign, int seed);

/* What the side would order this month. Asking twice gives the same. */
OrderList random_war_orders(const Turn *turn, Side side);

#endif
