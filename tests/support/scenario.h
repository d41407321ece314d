/* Setting a season's scene, and reading what came of it. */
#ifndef SUPPORT_SCENARIO_H
#define SUPPORT_SCENARIO_H

#include "support/fixture.h"

void scenario_date(Turn *turn, int year, int month);

/* Whatever the order leaves out is blank. */
#define ORDER(turn, ...) world_put_order((turn)->world, &(Order){__VA_ARGS__})

/* This month's key for a roll: "construction-erie" gives "construction-erie-1812-04". */
const char *scenario_key(const Turn *turn, const char *roll);

/* Real dice for such a roll, and its entry in the log. */
void scenario_dice(Turn *turn, const char *roll, const char *dice);
const LoggedRoll *scenario_roll(const Turn *turn, const char *roll);

/* NULL if it is not in the war. */
Unit *scenario_unit(const Turn *turn, const char *key);

/* "800 regular, 400 horse, 600, 80 with 4 guns", for the units whose keys start so. */
const char *scenario_units(const Turn *turn, const char *prefix);

/* Every event that the audience may know of, run together. */
const char *scenario_news(const Turn *turn, Audience audience);

#endif
