/* The part of sim/situation.h that plans for the side as a whole. */
#include "sim/situation.h"

#include "rules/supply.h"

typedef struct {
    int own;
    int enemy; /* as last seen */
} Guns;

static Guns guns_on(const Picture *picture, const Lake *lake)
{
    Guns guns = {.own = navy_guns(picture->lists[RECORD_SHIP], lake, picture->side)};
    FOR_EACH (const Sighting, sighting, picture->sightings)
        guns.enemy += sighting->lake == lake ? sighting->guns : 0;
    return guns;
}

static void plan_squadron(Situation *situation, const Lake *lake)
{
    const Guns guns = guns_on(situation->picture, lake);
    if (guns.own == 0)
        return;
    const bool stronger = guns.own * 100 >= guns.enemy * situation->temper->sail_percent;
    situation_keep_order(situation,
                         (Order){.verb = VERB_SAIL,
                                 .subject = lake->key,
                                 .amount = stronger,
                                 .reason = stronger ? "We have the heavier squadron."
                                                    : "The enemy has as many guns, or more."});
}

/* Why a yard should stay idle, or NULL. */
static const char *reason_to_idle(const Situation *situation, Guns guns)
{
    const Rules *rules = situation->picture->rules;
    const ComputerRules *temper = situation->temper;
    const int income = income_of(rules, situation->side, situation->date + MONTHS_IN_YEAR);
    if (guns.own > rules->settings.usual_ship_guns &&
        guns.own * 100 >= guns.enemy * temper->lake_lead_percent)
        return "The lake is ours, and more guns would only cost upkeep.";
    if (rules->war.guns_per_supply > 0 &&
        situation->guns / rules->war.guns_per_supply * 100 >= income * temper->fleet_percent)
        return "The upkeep of more guns would halt the army.";
    return NULL;
}

static void plan_yard(Situation *situation, const Port *port, int *spare)
{
    const Settings *settings = &situation->picture->rules->settings;
    const Guns guns = guns_on(situation->picture, port->lake);
    const char *idle = reason_to_idle(situation, guns);
    situation_keep_order(situation,
                         (Order){.verb = VERB_BUILD,
                                 .subject = port->key,
                                 .detail = idle != NULL ? "never" : "",
                                 .reason = idle != NULL ? idle : "The lake is still to be won."});
    if (idle != NULL)
        return;

    const bool pays = guns.own <= guns.enemy && *spare >= settings->supply_per_bonus;
    const int supply = pays ? settings->supply_per_bonus : 0;
    *spare -= supply;
    situation->guns += settings->usual_ship_guns;
    situation_keep_order(situation, (Order){.verb = VERB_SPEND,
                                            .subject = port->key,
                                            .amount = supply,
                                            .reason = pays ? "We are behind on this lake."
                                                           : "The army needs the supply more."});
}

/* Recruits appear in the city nearest the front. They train unless the enemy is at the door. */
static void plan_muster(Situation *situation, const Region *region)
{
    const int *days = situation_front_days(situation);
    const RecruitmentRow *row = tables_recruitment(&situation->picture->rules->tables, region->key);
    const Place *nearest = NULL;
    FOR_EACH (const Place, place, situation->picture->places) {
        if (place->kind == PLACE_CITY && place->side == situation->side &&
            place->region->side == situation->side &&
            (place->region == region || (row != NULL && row->levy == LEVY_NATIONAL)) &&
            (nearest == NULL || days[place->index] < days[nearest->index]))
            nearest = place;
    }
    if (nearest == NULL)
        return;
    const char *volunteers = word_of(&troops_words, TROOPS_VOLUNTEERS);
    const char *troops =
        situation->side == SIDE_US ? volunteers : word_of(&troops_words, TROOPS_MILITIA);
    const Date fit = situation->date + situation->picture->rules->settings.training_months;
    const bool trains = days[nearest->index] > situation->temper->reach_days &&
                        fit + MONTHS_IN_YEAR <= situation->picture->war->end;
    situation_keep_order(situation, (Order){.verb = VERB_MUSTER,
                                            .subject = region->key,
                                            .object = troops,
                                            .detail = nearest->key,
                                            .reason = "It is the city nearest the front."});
    situation_keep_order(situation,
                         (Order){.verb = VERB_TRAIN,
                                 .subject = region->key,
                                 .object = troops,
                                 .amount = trains,
                                 .reason = trains ? "There is time to make soldiers of them."
                                                  : "They are needed at once."});
}

/* Any tribe may go over to the enemy, so only those near enough to help are worth the risk. */
static void plan_tribes(Situation *situation)
{
    const int *days = situation_front_days(situation);
    const int memory = situation->picture->rules->settings.victory_months;
    TextList courted = {0};
    FOR_EACH (const Tribe, tribe, situation->picture->tribes) {
        const bool cowed = tribe->us_won != NO_DATE && situation->date - tribe->us_won <= memory;
        if (!tribe->withdrawn && !cowed &&
            days[tribe->home->index] <= situation->temper->tribe_days)
            LIST_PUSH(situation->arena, &courted, tribe->key);
    }
    situation_keep_order(
        situation,
        (Order){.verb = VERB_APPROACH,
                .detail = text_join(situation->arena, ",", courted.at, courted.count),
                .reason = "They are near the fighting, and have seen no US victory lately."});
}

/* The US pays nothing for its reinforcements. */
static void plan_reinforcements(Situation *situation)
{
    const Picture *picture = situation->picture;
    const ComputerRules *temper = situation->temper;
    const bool priced =
        situation->side == SIDE_BRITISH && picture->rules->settings.men_per_point > 0;
    const char *objection = NULL;
    if (priced && picture->war->end - situation->date + 1 < temper->reinforce_months)
        objection = "They would come too late to earn their price.";
    else if (priced &&
             picture->war->victory - temper->reinforce_margin <= picture->rules->war.us_triumph)
        objection = "Their price could lose the war.";
    situation_keep_order(situation,
                         (Order){.verb = VERB_REINFORCE,
                                 .amount = objection == NULL,
                                 .reason = objection != NULL
                                               ? objection
                                               : "There is time for them to earn their price."});
}

static void plan_year(Situation *situation)
{
    FOR_EACH (const Region, region, situation->picture->regions) {
        if (region->side == situation->side && region->musters)
            plan_muster(situation, region);
    }
    if (situation->side == SIDE_BRITISH && !situation->picture->rules->settings.tribes_lean)
        plan_tribes(situation);
    situation_keep_order(
        situation,
        (Order){.verb = VERB_EXCHANGE, .reason = "Our own men are worth more to us than theirs."});
}

/* In the first month nobody has seen the enemy's ships, so its own wait. */
void strategy_plan(Situation *situation)
{
    const Picture *picture = situation->picture;
    const bool first = situation->date == picture->war->start;
    if (!first && !route_is_winter(&picture->rules->war, situation->date)) {
        FOR_EACH (const Lake, lake, picture->lakes)
            plan_squadron(situation, lake);
    }
    if (!date_opens_season(situation->date))
        return;
    if (first || date_season(situation->date) == SEASON_SPRING)
        plan_year(situation);
    int spare = situation->supply - situation->temper->supply_reserve;
    FOR_EACH (const Port, port, picture->ports) {
        const bool has_rolled = picture->rules->settings.one_roll_a_year &&
                                date_year(port->rolled) == date_year(situation->date);
        situation->guns += port->guns_building;
        if (port->guns_building == 0 && !has_rolled)
            plan_yard(situation, port, &spare);
    }
    if (picture->reinforcements.count > 0)
        plan_reinforcements(situation);
}
