/* What a battle's result did to those who fought it. */
#ifndef REPORT_BATTLE_RESULT_H
#define REPORT_BATTLE_RESULT_H

#include "base/doc.h"
#include "model/roster.h"

/* Who won and at what cost, and then a table with a row for each unit or ship. */
void report_result(Doc *doc, const Roster *roster, const Outcome *outcome);

#endif
