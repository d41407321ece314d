/* What a side may still win when it loses the field, and which battles make the best games. */
#ifndef RULES_OBJECTIVE_H
#define RULES_OBJECTIVE_H

#include "model/roster.h"
#include "model/rules.h"

static inline const Mission *objective_mission(const Rules *rules, const Roster *roster, Side side)
{
    return &battle_kind(&rules->kinds, roster_scenario(roster))
                ->missions[side == roster->attacker ? AS_ATTACKER : AS_DEFENDER];
}

/* For a fight that nobody has played: the beaten side gains its objective if it lasted long enough,
 * and did not surrender. */
void objective_judge(const Rules *rules, const Roster *roster, int rounds, bool surrendered,
                     Outcome *outcome);

/* What it does for that side, as a clause: "it gains 2 supply". "" if nothing but the point. */
const char *objective_prize_text(Arena *arena, const WarRules *rules, Prize prize);

/* How good a game a battle promises. */
typedef struct {
    int score;
    const char *reasons; /* "the sides are well matched, and it is of a good size" */
} Appeal;

/* `value` is the place's, and `earlier` counts the battles that have been fought there. */
Appeal battle_appeal(Arena *arena, const Rules *rules, const Roster *roster, int value,
                     int earlier);

#endif
