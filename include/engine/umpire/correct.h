/* The umpire's pen. Each correction goes through the engine's own rules and ledgers, and is
 * refused if it would leave the world inconsistent. After a refusal, throw the world away. */
#ifndef ENGINE_UMPIRE_CORRECT_H
#define ENGINE_UMPIRE_CORRECT_H

#include "engine/umpire/amendment.h"

/* Assignments are as engine/umpire/amendment.h reads them. */
bool correct_set(const Correction *correction, const Record *record, TextList assignments);

/* With a `key` of "", one is made from the name. NULL if refused. */
const Record *correct_add(const Correction *correction, RecordKind kind, const char *key,
                          TextList assignments);

/* Whatever only mentions the record forgets it, and whatever joins it to another, such as a link,
 * goes with it. Refused while anything else cannot do without it. */
bool correct_remove(const Correction *correction, const Record *record);

/* Victory points in a side's favour, and supply. Either may be negative. */
bool correct_award(const Correction *correction, Side side, int points);
bool correct_supply(const Correction *correction, Side side, int points);

/* Refuses what the rules could not go on from, such as a tribe with no row in Table VI. */
bool correction_check_bounds(const Correction *correction, const Record *record);

/* Refuses a force that has been put on a link where it cannot be. */
bool correction_check_position(const Correction *correction, const Record *record);

/* Calls off any battle that has lost one of its sides, and checks the whole world. */
bool correction_finish(const Correction *correction);

/* Makes news of it, for those who know the record. */
void correction_report(const Correction *correction, const Record *record, const char *deed);

#endif
