/* The part of sim/situation.h that raises men, courts tribes and takes reinforcements. */
#include "sim/situation.h"

#include "rules/council.h"

static const char *levy_word(const Situation *situation)
{
    return word_of(&troops_words, situation->side == SIDE_US ? TROOPS_VOLUNTEERS : TROOPS_MILITIA);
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
    const char *troops = levy_word(situation);
    const Date fit = situation->date + situation->picture->rules->settings.training_months;
    const bool trains = days[nearest->index] > situation->temper->levy_days / 2 &&
                        fit + MONTHS_IN_YEAR <= situation->end;
    situation_keep_order(situation, (Order){.verb = VERB_MUSTER,
                                            .subject = region->key,
                                            .object = troops,
                                            .detail = nearest->key,
                                            .reason = "It is the city nearest the front."});
    situation_amend_order(situation,
                          (Order){.verb = VERB_TRAIN,
                                  .subject = region->key,
                                  .object = troops,
                                  .amount = trains,
                                  .reason = trains ? "There is time to make soldiers of them."
                                                   : "They are needed at once."},
                          trains);
}

/* Where any tribe may go over to the enemy, one that has seen him win is not worth the risk. */
static bool is_worth_an_envoy(const Situation *situation, const Tribe *tribe)
{
    enum { LEAST_FACES = 2 };
    const Rules *rules = situation->rules;
    if (!council_can_meet(rules, tribe))
        return false;
    if (!rules->settings.tribes_lean)
        return tribe->us_won == NO_DATE ||
               situation->date - tribe->us_won > rules->settings.victory_months;
    return tribe_side(tribe) != situation->side &&
           council_chances((Council){rules, situation->picture->lists, situation->date, tribe},
                           situation->side) >= LEAST_FACES;
}

static void plan_tribes(Situation *situation)
{
    const Settings *settings = &situation->rules->settings;
    const int *days = situation_front_days(situation);
    TextList courted = {0};
    FOR_EACH (const Tribe, tribe, situation->picture->tribes) {
        if (days[tribe->home->index] <= situation->temper->tribe_days &&
            (!settings->tribes_lean || courted.count < envoys_allowed(settings, situation->side)) &&
            is_worth_an_envoy(situation, tribe))
            LIST_PUSH(situation->arena, &courted, tribe->key);
    }
    situation->supply = max_int(
        situation->supply - (settings->tribes_lean ? courted.count * settings->envoy_supply : 0),
        0);
    situation_keep_order(
        situation,
        (Order){.verb = VERB_APPROACH,
                .detail = text_join(situation->arena, ",", courted.at, courted.count),
                .reason = courted.count > 0 ? "They are near the fighting, and may be won."
                                            : "None near the fighting is likely to be won."});
}

/* The US pays nothing for its reinforcements. */
static void plan_reinforcements(Situation *situation)
{
    const Picture *picture = situation->picture;
    const ComputerRules *temper = situation->temper;
    const bool priced =
        situation->side == SIDE_BRITISH && picture->rules->settings.men_per_point > 0;
    const char *objection = NULL;
    if (priced && situation->end - situation->date + 1 < temper->reinforce_months)
        objection = "They would come too late to earn their price.";
    else if (priced && date_year(situation->date) >= picture->rules->war.triumph_from &&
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
    const Tables *tables = &situation->rules->tables;
    situation_keep_order(situation, (Order){.verb = VERB_TRAIN,
                                            .object = levy_word(situation),
                                            .reason = "Those near the front are needed at once."});
    FOR_EACH (const Region, region, situation->picture->regions) {
        if (region->side == situation->side && region->musters)
            plan_muster(situation, region);
    }
    if (situation->rules->settings.keep_reserves)
        situation_keep_order(
            situation,
            (Order){.verb = VERB_SPLIT,
                    .detail = text_number(situation->arena,
                                          tables->sizes.at[tables->sizes.count - 1].men),
                    .reason = "A few large regiments are easier to keep up than many small ones."});
    if (situation->picture->reinforcements.count > 0)
        situation_keep_order(situation,
                             (Order){.verb = VERB_RATE,
                                     .reason = "At the variable rate more come late than early."});
    situation_keep_order(
        situation,
        (Order){.verb = VERB_EXCHANGE, .reason = "Our own men are worth more to us than theirs."});
}

void strategy_plan(Situation *situation)
{
    const Picture *picture = situation->picture;
    if (!date_opens_season(situation->date))
        return;
    const bool new_year =
        situation->date == picture->war->start || date_season(situation->date) == SEASON_SPRING;
    if (new_year)
        plan_year(situation);
    if (picture->rules->settings.tribes_lean ? !situation->winter
                                             : new_year && situation->side == SIDE_BRITISH)
        plan_tribes(situation);
    if (picture->reinforcements.count > 0)
        plan_reinforcements(situation);
}
