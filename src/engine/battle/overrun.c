/* Fights too uneven to be staged, of engine/battle/battle.h. */
#include "engine/battle/battle.h"

#include "rules/battle.h"

/* With nobody present on either side, the attack has failed. */
static Side hopeless_side(const WarRules *rules, const Roster *roster)
{
    const Side sides[] = {roster->attacker, side_enemy(roster->attacker)};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const long long weight = (long long)roster_strength(roster, sides[i]) *
                                 odds_works_percent(rules, i == 0 ? WORKS_NONE : roster->works);
        if (odds_are_hopeless(rules, weight, roster_strength(roster, side_enemy(sides[i]))))
            return sides[i];
    }
    return SIDE_NONE;
}

const Outcome *battle_judge_overrun(const Turn *turn, const Battle *battle)
{
    const WarRules *rules = &turn->rules->war;
    if (rules->overrun_percent == 0 || battle->cause == CAUSE_UMPIRE)
        return NULL;
    const Roster *roster = battle_roster(turn->scratch, turn->world, battle);
    const Side weaker = hopeless_side(rules, roster);
    if (weaker == SIDE_NONE)
        return NULL;
    Outcome *outcome = outcome_new(turn->scratch, roster);
    outcome->winner = (Winner)side_enemy(weaker);
    for (int i = 0; i < roster->sides[weaker].ships.count; i++)
        outcome->sides[weaker].ships[i] = FATE_TAKEN;
    const int men = roster_strength(roster, weaker);
    const int hit = scale_nearest(men, rules->overrun_hit_percent, 100);
    outcome_share(outcome, roster, weaker, hit, scale_down(men, rules->overrun_taken_percent, 100));
    outcome_share(outcome, roster, side_enemy(weaker), hit, 0);
    return outcome;
}
