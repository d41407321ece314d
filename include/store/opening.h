/* A campaign's folder of CSV files, which is its map and starting position. */
#ifndef STORE_OPENING_H
#define STORE_OPENING_H

#include "model/rules.h"
#include "model/world.h"

/* The world before anything is rolled, in the error's arena. Reports every fault that it finds,
 * and then gives NULL. */
World *opening_read(const Workbook *campaign, const Rules *rules, Error *error);

/* The same, but gives as much as could be read, which is only fit to be checked further. */
World *opening_draft(const Workbook *campaign, const Rules *rules, Error *error);

/* Puts a new world's records in an order that follows from what they are. The rules break ties by
 * the order of the lists, so no tie then depends on the order of any file's rows. */
void opening_rank(World *world, const Tables *tables);

/* Whether the tables have a row for each tribe, and for each region that musters. */
bool opening_fits_rules(const World *world, const Rules *rules, Error *error);

/* Reports each place that no chain of links joins to the greater part of the map. A map with no
 * links at all is sound: its club moves on paper. */
bool opening_check_links(const World *world, const char *path, Error *error);

#endif
