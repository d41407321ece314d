/* The part of sim/situation.h that contests the lakes. */
#include "sim/situation.h"

#include "rules/supply.h"
#include "rules/yard.h"

typedef struct {
    int own; /* with those on the stocks */
    int afloat;
    int enemy; /* as last seen */
} Guns;

static Guns guns_on(const Picture *picture, const Lake *lake)
{
    Guns guns = {.afloat = navy_guns(picture->lists[RECORD_SHIP], lake, picture->side)};
    guns.own = guns.afloat;
    FOR_EACH (const Port, port, picture->ports)
        guns.own += port->lake == lake ? port->guns_building : 0;
    FOR_EACH (const Sighting, sighting, picture->sightings)
        guns.enemy += sighting->lake == lake ? sighting->guns : 0;
    return guns;
}

static void plan_squadron(Situation *situation, const Lake *lake)
{
    const Guns guns = guns_on(situation->picture, lake);
    const bool stronger = guns.afloat * 100 >= guns.enemy * situation->temper->sail_percent;
    if (guns.afloat > 0)
        situation_keep_order(situation,
                             (Order){.verb = VERB_SAIL,
                                     .subject = lake->key,
                                     .amount = stronger,
                                     .reason = stronger ? "We have the heavier squadron."
                                                        : "The enemy has as many guns, or more."});
}

/* A lake matters by the places on its shores. */
static int guns_worth_having(const Situation *situation, const Lake *lake)
{
    int value = 0;
    FOR_EACH (const Place, place, situation->picture->places)
        value += place->lake == lake ? place->value : 0;
    return value * situation->temper->lake_guns;
}

/* Why a yard should stay idle, or NULL. */
static const char *reason_to_idle(const Situation *situation, const Port *port, Guns guns)
{
    const Rules *rules = situation->rules;
    const ComputerRules *temper = situation->temper;
    const int income = income_of(rules, situation->side, situation->date + MONTHS_IN_YEAR);
    if (guns.own > rules->settings.usual_ship_guns &&
        guns.own * 100 >= guns.enemy * temper->lake_lead_percent)
        return "The lake is ours, and more guns would only cost upkeep.";
    if (guns.own >= guns_worth_having(situation, port->lake))
        return "The lake is not worth more guns.";
    if (rules->war.guns_per_supply > 0 &&
        situation->guns / rules->war.guns_per_supply * 100 >= income * temper->fleet_percent)
        return "The upkeep of more guns would halt the army.";
    return NULL;
}

static bool is_fit_for(const Situation *situation, const Unit *unit, Verb verb)
{
    if (verb == VERB_CONVERT)
        return unit->arm == ARM_ARTILLERY;
    return unit->arm == ARM_INFANTRY && unit->kind != KIND_WARRIORS &&
           unit->men >= situation->rules->settings.yard_men &&
           unit->men < situation->temper->least_men;
}

/* A regiment to work in the yard, which still defends it, or a battery to give up its guns. */
static void lend(Situation *situation, const Port *port, Verb verb)
{
    Regiments *spare = &situation_at(situation, port->place)->spare;
    for (int i = 0; i < spare->count; i++) {
        if (!is_fit_for(situation, spare->at[i], verb))
            continue;
        situation_keep_order(situation,
                             (Order){.verb = verb,
                                     .subject = spare->at[i]->key,
                                     .object = port->key,
                                     .reason = "The yard needs it more than the army does."});
        spare->at[i] = spare->at[--spare->count];
        return;
    }
}

/* The yard's limit grows with its largest ship. */
static void plan_launch(Situation *situation, const Port *port)
{
    const int limit = yard_hull_limit(&situation->rules->settings, situation->picture->lists, port);
    const int guns = min_int(limit, port->guns_building);
    if (guns > situation->rules->settings.usual_ship_guns)
        situation_keep_order(
            situation, (Order){.verb = VERB_LAUNCH,
                               .subject = port->key,
                               .detail = text_number(situation->arena, guns),
                               .reason = "The largest ship teaches the yard to build a larger."});
}

static void plan_yard(Situation *situation, const Port *port, int *officers)
{
    const Settings *settings = &situation->rules->settings;
    const Guns guns = guns_on(situation->picture, port->lake);
    const char *idle = reason_to_idle(situation, port, guns);
    const int posted =
        idle == NULL
            ? min_int(*officers,
                      max_int(situation->rules->tables.modifiers[MODIFIER_OFFICERS].limit, 1))
            : 0;
    situation_keep_order(situation,
                         (Order){.verb = VERB_BUILD,
                                 .subject = port->key,
                                 .detail = idle != NULL ? "never" : "",
                                 .reason = idle != NULL ? idle : "The lake is still to be won."});
    situation_amend_order(situation,
                          (Order){.verb = VERB_OFFICERS,
                                  .subject = port->key,
                                  .amount = posted,
                                  .reason = posted > 0 ? "It is the best yard that is building."
                                                       : "Other yards need them more."},
                          posted > 0);
    *officers -= posted;
    if (idle != NULL)
        return;

    const bool behind = guns.own <= guns.enemy;
    const bool pays = behind && situation->supply - settings->supply_per_bonus >=
                                    situation->temper->supply_reserve;
    situation->supply -= pays ? settings->supply_per_bonus : 0;
    situation->guns += settings->usual_ship_guns;
    situation_amend_order(
        situation,
        (Order){.verb = VERB_SPEND,
                .subject = port->key,
                .amount = pays ? settings->supply_per_bonus : 0,
                .reason = pays ? "We are behind on this lake." : "The army needs the supply more."},
        pays);
    if (behind) {
        lend(situation, port, VERB_WORK);
        lend(situation, port, VERB_CONVERT);
    }
}

static void plan_yards(Situation *situation)
{
    const Picture *picture = situation->picture;
    const Settings *settings = &situation->rules->settings;
    const int new_officers =
        situation->side == SIDE_US ? settings->us_officers : settings->british_officers;
    int officers = situation->nation->officers +
                   (date_season(situation->date) == SEASON_SPRING ? new_officers : 0);
    FOR_EACH (const Port, port, picture->ports)
        situation->guns += port->guns_building;
    FOR_EACH (const Port, port, picture->ports) {
        if (port->guns_building > 0)
            plan_launch(situation, port);
        else if (yard_rolls(settings, port, NULL, situation->date))
            plan_yard(situation, port, &officers);
    }
}

/* In the first month nobody has seen the enemy's ships, so its own wait. */
void dockyard_plan(Situation *situation)
{
    if (situation->date != situation->picture->war->start && !situation->winter) {
        FOR_EACH (const Lake, lake, situation->picture->lakes)
            plan_squadron(situation, lake);
    }
    if (date_opens_season(situation->date))
        plan_yards(situation);
}
