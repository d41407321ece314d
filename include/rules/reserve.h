/* Each region's men at home: how many there are, where they gather, and what they cost. `known` is
 * the lists of a World or of a Picture, so the engine, reports and players ask alike. */
#ifndef RULES_RESERVE_H
#define RULES_RESERVE_H

#include "model/army.h"
#include "model/map.h"
#include "model/rules.h"

typedef struct {
    int men[TROOPS_COUNT];
    int batteries;
    int regiments; /* that have served, and whose men are among those above */
} AtHome;

/* All of a region's reserve: those in no regiment, and the regiments that have gone home. */
AtHome reserve_at_home(const RecordList *known, const Region *region);

/* Its column of Table I. Regulars are drawn in the volunteers'. */
static inline Troops reserve_troops(const Unit *unit)
{
    return unit->kind == KIND_MILITIA ? TROOPS_MILITIA : TROOPS_VOLUNTEERS;
}

/* The USA row, whose reserve is the recruits who wait for a place among the regulars. */
bool reserve_is_national(const Rules *rules, const Region *region);

/* The men who turn out for a place if the reserve has them, and none if its own side has lost it.
 * Everybody knows this number. */
int reserve_turn_out(const Rules *rules, const Place *place);

/* The supply that it takes to call out so many. */
static inline int reserve_cost(const Settings *settings, int men)
{
    return divide_up(men, settings->call_out_men);
}

/* Whether a side's men can gather there: it holds the place, which is neither besieged nor in a
 * region that is wholly occupied. */
bool reserve_may_gather(const RecordList *known, Side side, const Place *place);

/* Where a region musters unless it is told otherwise: one of its own cities, or for the USA row any
 * of its side's. NULL if men can gather in none. */
const Place *reserve_usual_city(const Rules *rules, const RecordList *known, const Region *region);

#endif
