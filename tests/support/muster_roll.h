/* Rosters and layouts from the text of a forces file, and questions about XML. */
#ifndef SUPPORT_MUSTER_ROLL_H
#define SUPPORT_MUSTER_ROLL_H

#include "support/fixture.h"
#include "tabletop/army/layout.h"
#include "tabletop/registry.h"
#include "tabletop/scenario/scenario.h"

#define ROLL_HEADER "side,name,kind,men,arm,guns,training,morale,formation,leader,rating\n"

/* `rows` stand under ROLL_HEADER. The US attacks, in the open. */
Roster *roll_roster(const char *rows);

/* Here a rule set goes by its key. */
const RuleSet *roll_set(const char *key);

/* A scale of 0 is the rule set's own. */
const Layout *roll_layout(const Roster *roster, const char *set, int scale);

/* The US side of a battle against one British regiment. */
const LayoutSide *roll_side(const char *us_rows, const char *set);

/* Up to 12 units a side of every sort, some of them partly or wholly absent. */
Roster *roll_random_roster(int seed);

/* `schema` is a file of schema/. */
bool xml_is_valid(const char *xml, const char *schema);

/* The value of an XPath expression, as text. */
const char *xml_ask(const char *xml, const char *format, ...) PRINTF_LIKE(2);

/* On the usual table, where the US is thought to have 1,000 men and Britain 7,000. */
const TableScenario *roll_scenario(const Layout *layout);

#endif
