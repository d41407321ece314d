#include "rules/objective.h"

void objective_judge(const Rules *rules, const Roster *roster, int rounds, bool surrendered,
                     Outcome *outcome)
{
    const Side beaten = roster_beaten(roster, outcome->winner);
    outcome->objectives[beaten] = rules->war.objectives && !surrendered &&
                                  rounds >= objective_mission(rules, roster, beaten)->rounds;
}

const char *objective_prize_text(Arena *arena, const WarRules *rules, Prize prize)
{
    static const char *const texts[PRIZE_COUNT] = {
        [PRIZE_NONE] = "",
        [PRIZE_ESCAPE] = "its army gets away, losing no prisoners and needing only a winner's rest",
        [PRIZE_BURN] = "the place is raided, and any yard there is burned",
        [PRIZE_DELAY] = "the enemy needs a loser's rest before he can go on",
        [PRIZE_RELIEF] = "the fort is victualled, so that its siege begins afresh"};
    return prize == PRIZE_STORES ? text_format(arena, "it gains %d supply", rules->objective_supply)
                                 : texts[prize];
}
