/* A campaign's folder of CSV files, which is its map and starting position. */
#ifndef STORE_OPENING_H
#define STORE_OPENING_H

#include "model/rules.h"
#include "model/world.h"

/* The world before anything is rolled, in the error's arena. Reports every fault that it finds,
 * and then gives NULL. */
World *opening_read(const Workbook *campaign, const Rules *rules, Error *error);

#endif
