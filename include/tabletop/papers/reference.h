/* A rule set on one page, for the battle pack. The words are its reference.csv, where {name} stands
 * for a number of play.csv, and a row that names a sheet stands for that chart. */
#ifndef TABLETOP_PAPERS_REFERENCE_H
#define TABLETOP_PAPERS_REFERENCE_H

#include "base/doc.h"
#include "tabletop/army/mapping.h"

/* For one of the four games. A house ruling ends with a dagger. */
bool reference_describe(Doc *doc, const Workbook *tabletop, RuleSet set, Error *error);

/* The two decks of Pearson's Pass, an entry for each card. */
bool reference_cards(const Workbook *tabletop, Side attacker, TextList *actions, TextList *melee,
                     Error *error);

#endif
