/* The part of sim/situation.h that leaves garrisons, and gathers regiments into armies. */
#include "sim/army.h"

static bool stands_at_a_place(const Situation *situation, const Army *army)
{
    return !army->busy && !force_is_away(&situation->rules->war, army->force);
}

/* The soldiers who must stay at a place: its garrison as a conquest, or the guard of a fort. */
static int guard_for(const Situation *situation, const Place *place)
{
    const bool exposed = situation_at(situation, place)->front && place->fort == WORKS_FORT;
    return place->side != situation->side
               ? 0
               : max_int(situation_garrison(situation, place),
                         exposed ? place->value * situation->temper->guard_men : 0);
}

/* The smallest regiment of foot that is enough, or else the largest. -1 if it has none. */
static int choose_garrison(const Army *army, int men)
{
    int best = -1;
    for (int i = 0; i < army->units.count; i++) {
        const Unit *unit = army->units.at[i];
        const int other = best >= 0 ? army->units.at[best]->men : 0;
        if (unit->arm == ARM_INFANTRY && unit->kind != KIND_WARRIORS && unit->host == NULL &&
            (other < men ? unit->men > other : unit->men >= men && unit->men < other))
            best = i;
    }
    return best;
}

static void leave_in_garrison(Situation *situation, Army *army, int at)
{
    const Unit *unit = army->units.at[at];
    Ground *ground = situation_at(situation, unit->place);
    const int worth = situation_worth(situation, unit);
    situation_order(situation, (Order){.verb = VERB_DETACH,
                                       .subject = unit->key,
                                       .reason = "A conquest scores only with a garrison."});
    army->units.at[at] = army->units.at[--army->units.count];
    army->men -= unit->men;
    army->soldiers -= unit->men;
    army->worth -= worth;
    army->busy = army->men == 0;
    ground->worth += worth;
    ground->garrison += unit->men;
    ground->soldiers += unit->men;
}

/* A small conquest is not worth a large regiment. */
static void garrison_conquest(Situation *situation, Army *army)
{
    const Place *place = army->force->place;
    const Ground *ground = situation_at(situation, place);
    const int needed = place->side == situation->side ? situation_garrison(situation, place) : 0;
    while (ground->garrison < needed) {
        const int at = choose_garrison(army, needed - ground->garrison);
        if (at < 0 || situation_stake(situation, place) * 1000LL <
                          (long long)army->units.at[at]->men * situation->temper->garrison_merit)
            return;
        leave_in_garrison(situation, army, at);
    }
}

static void merge(Situation *situation, Army *army, Army *host)
{
    situation_order(situation, (Order){.verb = VERB_JOIN,
                                       .subject = army->force->key,
                                       .object = host->force->key,
                                       .reason = "Together they are stronger."});
    FOR_EACH (const Unit, unit, army->units)
        army_add_unit(situation, host, unit);
    host->leader = host->leader != NULL ? host->leader : army->leader;
    army->men = 0;
    army->busy = true;
}

static void merge_armies(Situation *situation)
{
    FOR_ITEMS (Army *const, army, situation->armies) {
        for (Army *const *host = situation->armies.at;
             host < army && stands_at_a_place(situation, *army); host++) {
            if ((*host)->force->place == (*army)->force->place &&
                stands_at_a_place(situation, *host) &&
                (*host)->men + (*army)->men <= situation->temper->army_men)
                merge(situation, *army, *host);
        }
    }
}

/* Takes from the garrison the regiments that it can spare, and that the army has room for. */
static void draw_on_garrison(Situation *situation, Army *army)
{
    const Place *place = army->force->place;
    Ground *ground = situation_at(situation, place);
    const int guard = ground->spare.count > 0 ? guard_for(situation, place) : 0;
    int kept = 0;
    FOR_EACH (const Unit, unit, ground->spare) {
        const int soldiers = unit_soldiers(unit);
        if ((army->men > 0 && army->men + unit->men > situation->temper->army_men) ||
            (soldiers > 0 && ground->garrison - soldiers < guard)) {
            ground->spare.at[kept++] = unit;
            continue;
        }
        army_add_unit(situation, army, unit);
        ground->garrison -= soldiers;
        ground->soldiers -= soldiers;
        ground->worth -= situation_worth(situation, unit);
        if (!army->unformed)
            situation_order(situation, (Order){.verb = VERB_JOIN,
                                               .subject = unit->key,
                                               .object = army->force->key,
                                               .reason = "It can be spared from the garrison."});
    }
    ground->spare.count = kept;
}

/* Too few to take the field go back on the garrison's strength. */
static bool raise_army(Situation *situation, const Place *place)
{
    Army *army = army_new_unformed(situation, place);
    draw_on_garrison(situation, army);
    if (army->men >= situation->temper->least_men)
        return true;
    Ground *ground = situation_at(situation, place);
    ground->worth += army->worth;
    ground->soldiers += army->soldiers;
    situation->armies.count--;
    return false;
}

static void raise_armies(Situation *situation, const Place *place)
{
    const Ground *ground = situation_at(situation, place);
    while (ground->spare.count > 0 && ground->enemy == 0 && raise_army(situation, place))
        continue;
}

/* A fort shuts its gates if it is worth a relief, a great city is not given up unfought, and a
 * hamlet is not worth a lost battle. */
static void instruct_garrisons(Situation *situation)
{
    enum { WORTH_A_SIEGE = 3, GREAT_CITY = 10 };
    FOR_EACH (const Place, place, situation->front) {
        if (place->side != situation->side)
            continue;
        if (place->fort == WORKS_FORT && place->value >= WORTH_A_SIEGE)
            situation_keep_order(situation, (Order){.verb = VERB_STAY_IN_FORT,
                                                    .subject = place->key,
                                                    .reason = "A siege gives time for relief."});
        else if (place->value >= GREAT_CITY && situation->rules->war.fall_back_percent > 0)
            situation_keep_order(situation,
                                 (Order){.verb = VERB_STAND,
                                         .subject = place->key,
                                         .reason = "It is too great a prize to give up unfought."});
        else if (place->value <= 1 && place->fort != WORKS_FORT &&
                 situation->temper->yield_percent > 0 &&
                 situation_at(situation, place)->threat >= situation->temper->least_men)
            situation_keep_order(situation, (Order){.verb = VERB_WITHDRAW,
                                                    .subject = place->key,
                                                    .amount = situation->temper->yield_percent,
                                                    .reason = "It is not worth a lost battle."});
    }
}

void levy_plan(Situation *situation)
{
    FOR_ITEMS (Army *const, army, situation->armies) {
        if (stands_at_a_place(situation, *army))
            garrison_conquest(situation, *army);
    }
    merge_armies(situation);
    FOR_ITEMS (Army *const, army, situation->armies) {
        if (stands_at_a_place(situation, *army))
            draw_on_garrison(situation, *army);
    }
    if (situation->planning) {
        FOR_EACH (const Place, place, situation->picture->places)
            raise_armies(situation, place);
        instruct_garrisons(situation);
    } else {
        FOR_EACH (const Place, place, situation->front)
            raise_armies(situation, place);
    }
}
