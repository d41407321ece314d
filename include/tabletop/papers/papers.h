/* What goes to the table with the figures: the order of battle, and the rules on one page. */
#ifndef TABLETOP_PAPERS_PAPERS_H
#define TABLETOP_PAPERS_PAPERS_H

#include "base/doc.h"
#include "tabletop/scenario/scenario.h"

/* As XML, which schema/order-of-battle.xsd describes. */
const char *export_order_of_battle(Arena *arena, const TableScenario *scenario);
void export_scenario(Node *root, const TableScenario *scenario);

/* For a set that Muster can play. The words are its reference.csv, where {name} stands for a number
 * of play.csv, and a row that names a sheet stands for that chart. A house ruling ends with a
 * dagger. */
bool reference_describe(Doc *doc, const Workbook *tabletop, const RuleSet *set, Error *error);

#endif
