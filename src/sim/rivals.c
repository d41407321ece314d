/* Players who try one trick against the rules, of sim/players.h. Each runs its musters, tribes and
 * yards as the computer does, so that only the trick is on trial. */
#include "sim/players.h"

#include "sim/aim.h"

static void play_soundly(Situation *situation)
{
    levy_plan(situation);
    campaign_plan(situation);
    posts_plan(situation);
}

static void march(Situation *situation, Army *army, Verb verb, const Place *place)
{
    army_order(situation, army,
               (Order){.verb = verb, .object = place->key, .reason = "It is the plan."}, place);
}

/* The enemy's place that scores most for the march, of those where none of his troops are known to
 * be and nobody else is bound. */
static const Place *empty_prize(const Situation *situation, const int *days, bool on_a_shore)
{
    enum { PATIENCE_DAYS = 10 };
    const Place *best = NULL;
    int most = 0;
    FOR_EACH (const Place, place, situation->picture->places) {
        const Ground *ground = situation_at(situation, place);
        if (place->side != side_enemy(situation->side) || days[place->index] == ROUTE_NEVER ||
            ground->worth > 0 || (ground->in_sight && ground->enemy > 0) ||
            (on_a_shore && !place->coastal && place->lake == NULL))
            continue;
        const int merit = 100 * min_int(place->value, 4) / (days[place->index] + PATIENCE_DAYS);
        if (merit > most) {
            best = place;
            most = merit;
        }
    }
    return best;
}

/* Each regiment of foot that is not holding a conquest goes off alone. */
static void send_alone(Situation *situation, const Unit *unit, bool by_water)
{
    const bool by_sea = by_water && situation->side == SIDE_BRITISH;
    if (unit->arm != ARM_INFANTRY || unit->kind == KIND_WARRIORS || unit->host != NULL ||
        unit->men < situation->rules->war.least_garrison ||
        unit->men > situation_purse(situation) || place_is_abroad(unit->place, situation->side) ||
        (by_water && !(by_sea ? unit->place->coastal : unit->place->lake != NULL)))
        return;
    const Journey journey = situation_journey(situation, by_sea ? PASSAGE_SEA : PASSAGE_INLAND);
    const int *days =
        route_survey(situation->arena, &journey, &unit->place, 1, situation->temper->levy_days);
    const Place *prize = empty_prize(situation, days, by_water);
    if (prize == NULL)
        return;
    Army *army = army_new_unformed(situation, unit->place);
    army_add_unit(situation, army, unit);
    march(situation, army, by_sea ? VERB_LAND : VERB_MOVE, prize);
}

static void send_garrisons_alone(Situation *situation, bool by_water)
{
    FOR_EACH (const Place, place, situation->picture->places) {
        Regiments *spare = &situation_at(situation, place)->spare;
        int kept = 0;
        FOR_EACH (const Unit, unit, *spare) {
            const int armies = situation->armies.count;
            send_alone(situation, unit, by_water);
            if (situation->armies.count == armies)
                spare->at[kept++] = unit;
        }
        spare->count = kept;
    }
}

/* A lone regiment keeps to its errand, and then to its conquest. */
static void scatter(Situation *situation, bool by_water)
{
    FOR_ITEMS (Army *const, each, situation->armies) {
        Army *army = *each;
        const bool idle_at_home =
            army->task == NULL && !place_is_abroad(army->force->place, situation->side);
        army->busy = army->units.count == 1 && !idle_at_home;
        if (!by_water && idle_at_home && army->men > 0) {
            situation_order(situation, (Order){.verb = VERB_DETACH,
                                               .subject = army->force->key,
                                               .reason = "Its regiments will go singly."});
            army->busy = true;
        }
    }
    send_garrisons_alone(situation, by_water);
    if (by_water)
        play_soundly(situation);
}

/* It only defends until the autumn before the peace may come, and then attacks at any fair odds. */
static void grab(Situation *situation, ComputerRules *temper)
{
    enum { LAST_MONTHS = 4, POOR_CHANCE = 30 };
    if (situation->date + LAST_MONTHS > situation->last_months) {
        temper->least_chance = POOR_CHANCE;
        temper->least_merit = 1;
        situation->winter = false;
        play_soundly(situation);
        return;
    }
    int kept = 0;
    FOR_EACH (const Place, place, situation->front) {
        if (place->side == situation->side || !place_is_abroad(place, situation->side))
            situation->front.at[kept++] = place;
    }
    situation->front.count = kept;
    play_soundly(situation);
}

/* Everybody joins the largest force, which goes for the best prize that it can reach. */
static void stack(Situation *situation, ComputerRules *temper)
{
    temper->army_men = MEN_MAX;
    situation->reach_days = temper->levy_days;
    levy_plan(situation);
    Army *great = NULL;
    FOR_ITEMS (Army *const, army, situation->armies)
        great = (*army)->men > (great != NULL ? great->men : 0) ? *army : great;
    if (great == NULL)
        return;
    army_form(situation, great);
    FOR_ITEMS (Army *const, army, situation->armies) {
        if (*army != great && !(*army)->busy && (*army)->men > 0) {
            army_form(situation, *army);
            army_instruct(situation, *army,
                          (Order){.verb = VERB_JOIN,
                                  .object = great->force->key,
                                  .reason = "One great army cannot be beaten."});
            (*army)->busy = true;
        }
    }
    campaign_plan(situation);
}

static void keep_to_forts(Situation *situation)
{
    FOR_EACH (const Place, place, situation->picture->places) {
        if (place->side == situation->side && place->fort == WORKS_FORT)
            situation_keep_order(situation, (Order){.verb = VERB_STAY_IN_FORT,
                                                    .subject = place->key,
                                                    .reason = "Walls are safest."});
    }
    FOR_ITEMS (Army *const, army, situation->armies) {
        if ((*army)->force->place->fort == WORKS_FORT)
            army_instruct(situation, *army,
                          (Order){.verb = VERB_STAY_IN_FORT, .reason = "Walls are safest."});
    }
}

OrderList rival_orders(const Picture *picture, const Roads *roads, Seat seat)
{
    Situation situation = situation_assess(picture, roads, CHARGE_MONTH);
    ComputerRules temper = *situation.temper;
    situation.temper = &temper;
    strategy_plan(&situation);
    dockyard_plan(&situation);
    staff_borrow(&situation);
    if (seat == SEAT_SCATTER || seat == SEAT_COAST) {
        scatter(&situation, seat == SEAT_COAST);
    } else if (seat == SEAT_GRAB) {
        grab(&situation, &temper);
    } else if (seat == SEAT_STACK) {
        stack(&situation, &temper);
    } else if (seat == SEAT_FORTS) {
        keep_to_forts(&situation);
    } else {
        situation.winter = false;
        play_soundly(&situation);
    }
    staff_plan(&situation);
    return situation.orders;
}
