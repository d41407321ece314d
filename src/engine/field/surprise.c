/* Who catches whom unready, of engine/field/contact.h. */
#include "engine/field/contact.h"

static int best_rating(const Engagement *engagement, Side side)
{
    int best = 0;
    FOR_EACH (const Leader, leader, engagement->leaders)
        best = leader->side == side ? max_int(best, leader->rating) : best;
    return best;
}

static bool has_warriors(const Engagement *engagement, Side side)
{
    FOR_EACH (const Unit, unit, engagement->units) {
        if (unit->side == side && unit->kind == KIND_WARRIORS)
            return true;
    }
    return false;
}

/* The dice go by the place and the day, since the battle has no key yet. */
static int score_of(const Turn *turn, const Engagement *engagement, Side side)
{
    const char *key = TEXT_JOIN(turn->scratch, "-", "surprise", engagement->place->key,
                                date_key(turn->scratch, turn_date(turn)), side_key(side));
    return dice_roll(turn->dice, key, engagement->day, 6) +
           (best_rating(engagement, side) > best_rating(engagement, side_enemy(side)));
}

/* Those who are watching each other, across siege lines or on a road, cannot be surprised. */
BattleScenario engagement_surprise(const Theatre *theatre, const Camp *camp,
                                   const Engagement *engagement)
{
    const WarRules *rules = theatre->rules;
    const Turn *turn = theatre->turn;
    const Side defender = side_enemy(engagement->attacker);
    const bool woods = engagement->terrain == TERRAIN_WOODS;
    if (camp->link != NULL || camp_siege(theatre, camp) != NULL ||
        engagement->scenario == SCENARIO_MEETING)
        return engagement->scenario;
    if (rules->ambush_on > 0 && engagement->cause != CAUSE_LANDING &&
        engagement->works == WORKS_NONE &&
        score_of(turn, engagement, defender) + has_warriors(engagement, defender) + woods >=
            rules->ambush_on)
        return SCENARIO_AMBUSH;
    const int stealth =
        (engagement->cause == CAUSE_RAID) + (woods || route_is_winter(rules, turn_date(turn)));
    return rules->surprise_on > 0 &&
                   score_of(turn, engagement, engagement->attacker) + stealth >= rules->surprise_on
               ? SCENARIO_SURPRISE
               : engagement->scenario;
}
