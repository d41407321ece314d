/* Which of several leaders commands: the highest in rank, then the ablest, then the first listed.
 */
#ifndef RULES_SENIORITY_H
#define RULES_SENIORITY_H

#include "model/army.h"

/* Negative if `a` commands `b`. */
int seniority_compare(const Leader *a, const Leader *b);

/* The force's leader, or NULL. `leaders` are a World's or a Picture's. */
const Leader *seniority_leader(RecordList leaders, const Force *force);

#endif
