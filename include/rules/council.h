/* A tribe's council: what bears on its roll on Table V, what comes of the roll, and whom a side's
 * envoys visit. All of it rests on what both sides know, so a player's odds are the true ones. */
#ifndef RULES_COUNCIL_H
#define RULES_COUNCIL_H

#include "model/records.h"
#include "model/rules.h"
#include "rules/roll.h"

typedef RECORDS(const Tribe) TribeList;

typedef struct {
    const Rules *rules;
    const RecordList *lists; /* a World's or a Picture's */
    Date date;
    const Tribe *tribe; /* which has a row in Table VI */
    bool envoy[SIDE_COUNT];
} Council;

/* LEANING_NONE unless tribes lean. */
Leaning council_leaning(const Rules *rules, const Tribe *tribe);

/* False for a tribe that has left the war, is dispersed, or is not in Table VI. */
bool council_can_meet(const Rules *rules, const Tribe *tribe);

/* NULL unless the pair has this tribe in it. */
const Tribe *council_neighbour(const Neighbour *pair, const Tribe *tribe);

bool council_is_among(TribeList tribes, const Tribe *tribe);

/* Britain's roll with all its modifiers, not yet thrown. */
Roll council_roll(const Council *council);

/* The rest is for campaigns in which tribes lean. */

/* Whether the side has a voice: its envoy, or last season's victory nearby or over the tribe. */
bool council_hears(const Council *council, Side side);

/* A tribe moves only towards a side that it hears, and an ally no further than to neutrality. */
Allegiance council_verdict(const Council *council, int total);

/* On how many faces of the die the side's envoy would win the tribe, or take it from the enemy, if
 * he came alone. */
int council_chances(Council council, Side side);

/* The first opening of a season at which envoys may yet go out. It may be after the war's end. */
Date envoys_next(const War *war);

/* How many a side may send in a season. */
int envoys_allowed(const Settings *settings, Side side);

/* The tribes that a side would visit, the first first, however many envoys it has. They are those
 * of its order, or with NULL those that lean its way and might be won, but never its allies. */
TribeList envoys_round(Arena *arena, Council council, Side side, const Order *order);

#endif
