/* The part of sim/situation.h that gathers regiments and leaders into forces. */
#include "sim/situation.h"

#include "rules/split.h"

/* A side with few men makes do with forces of this share of them. */
enum { SMALLEST_SHARE = 12 };

static void join(Situation *situation, const char *member, const Army *army, const char *reason)
{
    situation_order(situation, (Order){.verb = VERB_JOIN,
                                       .subject = member,
                                       .object = army->force->key,
                                       .reason = reason});
}

static bool is_at(const Army *army, const Place *place)
{
    return !army->merged && army->force->place == place && !force_is_at_sea(army->force) &&
           army->force->link == NULL;
}

/* Far from the front, a force on the coast is for the sea, and must fit its ships. */
static int room_at(Situation *situation, const Place *place)
{
    const int lift = nation_lift(situation->nation, situation->roads->rules);
    const bool naval =
        lift > 0 && place->coastal && !situation_at(situation, place)->front &&
        situation_front_days(situation)[place->index] > situation->temper->reach_days;
    return naval ? min_int(lift, situation->temper->army_men) : situation->temper->army_men;
}

static void merge_armies(Situation *situation)
{
    FOR_ITEMS (Army, army, situation->armies) {
        const Place *place = army->force->place;
        for (Army *host = situation->armies.at; host < army && is_at(army, place); host++) {
            if (!is_at(host, place) || host->men + army->men > room_at(situation, place))
                continue;
            join(situation, army->force->key, host, "Together they are stronger.");
            host->men += army->men;
            host->soldiers += army->soldiers;
            host->worth += army->worth;
            host->leader = host->leader != NULL ? host->leader : army->leader;
            army->merged = true;
        }
    }
}

static int guard_for(const Situation *situation, const Place *place)
{
    const bool exposed =
        situation_at(situation, place)->front || (place->coastal && situation->side == SIDE_US);
    const bool tenable = place->kind == PLACE_CITY || place->fort == WORKS_FORT;
    return exposed && tenable && place->side == situation->side
               ? place->value * situation->temper->guard_men
               : 0;
}

typedef RECORDS(const Unit) Recruits;

/* The regiments that can be spared from a place: regulars and volunteers before militia. */
static Recruits choose_recruits(Situation *situation, const Place *place, int room)
{
    const Ground *ground = situation_at(situation, place);
    const bool militia_go = ground->front || situation_front_days(situation)[place->index] <=
                                                 situation->temper->militia_days;
    room = min_int(room, ground->garrison - guard_for(situation, place));
    Recruits levy = {0};
    for (int militia = 0; militia <= (int)militia_go; militia++) {
        FOR_EACH (const Unit, unit, ground->spare) {
            const bool leaving = unit->term_ends != NO_DATE &&
                                 unit->term_ends - situation->date < MONTHS_IN_SEASON - 1;
            if ((unit->kind == KIND_MILITIA) == militia && unit->men <= room && !leaving) {
                LIST_PUSH(situation->arena, &levy, unit);
                room -= unit->men;
            }
        }
    }
    return levy;
}

static void enlist(Situation *situation, Army *army, Recruits levy)
{
    Ground *ground = situation_at(situation, army->force->place);
    FOR_EACH (const Unit, unit, levy) {
        const int worth = situation_worth(situation, unit);
        join(situation, unit->key, army, "It can be spared from the garrison.");
        army->men += unit->men;
        army->soldiers += unit_soldiers(unit);
        army->worth += worth;
        ground->worth -= worth;
        ground->garrison -= unit->men;
        int at = 0;
        while (ground->spare.at[at] != unit)
            at++;
        ground->spare.at[at] = ground->spare.at[--ground->spare.count];
    }
}

static bool is_taken(const Situation *situation, const char *key)
{
    FOR_ITEMS (const Army, army, situation->armies) {
        if (text_equal(army->force->key, key))
            return true;
    }
    return false;
}

/* "Albany Brigade", then "2nd Albany Brigade". */
static Army *form_army(Situation *situation, const Place *place)
{
    Arena *arena = situation->arena;
    Force *force = NEW(arena, Force);
    *force = (Force){.side = situation->side, .place = place};
    for (int number = 1; force->key == NULL || is_taken(situation, force->key); number++) {
        const char *ordinal = number > 1 ? text_ordinal(arena, number) : "";
        force->key =
            TEXT_JOIN(arena, "-", side_key(situation->side), ordinal, place->key, "brigade");
        force->name = TEXT_JOIN(arena, " ", ordinal, place->name, "Brigade");
    }
    situation_order(situation, (Order){.verb = VERB_FORM,
                                       .subject = force->key,
                                       .object = place->key,
                                       .detail = force->name,
                                       .reason = "There are men here to take the field."});
    LIST_PUSH(arena, &situation->armies, (Army){.force = force});
    return &situation->armies.at[situation->armies.count - 1];
}

static bool raise_army(Situation *situation, const Place *place, int *purse)
{
    const ComputerRules *temper = situation->temper;
    const Recruits levy = choose_recruits(situation, place, room_at(situation, place));
    int men = 0;
    int soldiers = 0;
    FOR_EACH (const Unit, unit, levy) {
        men += unit->men;
        soldiers += unit_soldiers(unit);
    }
    if (men == 0 ||
        men < min_int(soldiers > 0 ? temper->least_men : temper->least_men / 2,
                      situation->men / SMALLEST_SHARE) ||
        soldiers > *purse)
        return false;
    *purse -= soldiers;
    enlist(situation, form_army(situation, place), levy);
    return true;
}

typedef RECORDS(const Place) DepotList;

static DepotList find_depots(Situation *situation)
{
    DepotList depots = {0};
    FOR_EACH (const Place, place, situation->picture->places) {
        const Ground *ground = situation_at(situation, place);
        if (ground->spare.count > 0 && ground->enemy == 0 &&
            situation_front_days(situation)[place->index] <= situation->temper->levy_days)
            LIST_PUSH(situation->arena, &depots, place);
    }
    return depots;
}

/* Takes from the list the place with the most men for the days that they would march. */
static const Place *take_best_depot(Situation *situation, DepotList *depots)
{
    const int *days = situation_front_days(situation);
    int best = 0;
    int best_merit = 0;
    for (int i = 0; i < depots->count; i++) {
        const Place *place = depots->at[i];
        const int merit = situation_at(situation, place)->worth /
                          (days[place->index] + situation->temper->reach_days);
        best = merit > best_merit ? i : best;
        best_merit = max_int(merit, best_merit);
    }
    const Place *depot = depots->at[best];
    depots->at[best] = depots->at[--depots->count];
    return depot;
}

static void raise_armies(Situation *situation)
{
    int count = 0;
    int purse =
        scale_down(situation->payable, situation->temper->rear_percent, 100) - situation->fielded;
    FOR_ITEMS (const Army, army, situation->armies) {
        count += !army->merged && army->men >= situation->temper->least_men;
        if (!army->merged &&
            (army->goal != NULL || place_is_abroad(army->force->place, situation->side)))
            purse -= army->soldiers;
    }
    const int most = situation->armies.count + situation->temper->armies - count;
    DepotList depots = situation->armies.count < most ? find_depots(situation) : (DepotList){0};
    while (situation->armies.count < most && depots.count > 0) {
        const Place *depot = take_best_depot(situation, &depots);
        if (raise_army(situation, depot, &purse))
            LIST_PUSH(situation->arena, &depots, depot);
    }
}

/* The largest force that this leader would lead better than it is led. */
static void post_leader(Situation *situation, const Leader *leader)
{
    Army *best = NULL;
    FOR_ITEMS (Army, army, situation->armies) {
        const bool better = army->leader == NULL || army->leader->rating < leader->rating;
        if (better && !army->merged && !force_is_at_sea(army->force) &&
            army->men > (best != NULL ? best->men : 0))
            best = army;
    }
    if (best != NULL) {
        join(situation, leader->key, best, "He is the best leader that it can have.");
        best->leader = leader;
    }
}

/* Within a force, so that the remnant's men stay where they were wanted. */
static void draft_remnant(Situation *situation, const Unit *remnant, TextList *hosts)
{
    const Picture *picture = situation->picture;
    FOR_EACH (const Unit, host, picture->units) {
        if (host->force != remnant->force || host->kind != remnant->kind ||
            host->arm != remnant->arm || host->men < picture->rules->settings.remnant_men ||
            host->men + remnant->men > picture->rules->settings.host_men_max)
            continue;
        bool taken = false;
        FOR_ITEMS (const char *, key, *hosts)
            taken |= *key == host->key;
        if (!taken && remnant_fault(situation->arena, picture->rules, picture->lists[RECORD_UNIT],
                                    remnant, host) == NULL) {
            situation_order(situation, (Order){.verb = VERB_DRAFT,
                                               .subject = remnant->key,
                                               .object = host->key,
                                               .reason = "It is too weak to stand alone."});
            LIST_PUSH(situation->arena, hosts, host->key);
            return;
        }
    }
}

static void mend_regiments(Situation *situation)
{
    TextList hosts = {0};
    FOR_EACH (const Unit, unit, situation->picture->units) {
        if (unit->force != NULL && unit->men < situation->picture->rules->settings.remnant_men &&
            unit->arm == ARM_INFANTRY && unit->kind == KIND_REGULAR)
            draft_remnant(situation, unit, &hosts);
    }
}

void levy_plan(Situation *situation)
{
    const Picture *picture = situation->picture;
    if (route_is_winter(&picture->rules->war, situation->date)) {
        if (date_opens_season(situation->date))
            mend_regiments(situation);
        return;
    }
    merge_armies(situation);
    FOR_ITEMS (Army, army, situation->armies) {
        const Place *place = army->force->place;
        if (is_at(army, place) && situation_at(situation, place)->spare.count > 0) {
            const Recruits levy =
                choose_recruits(situation, place, room_at(situation, place) - army->men);
            if (levy.count > 0)
                enlist(situation, army, levy);
        }
    }
    if (situation->levying)
        raise_armies(situation);
    FOR_EACH (const Leader, leader, picture->leaders) {
        if (leader->force == NULL && leader_is_serving(leader))
            post_leader(situation, leader);
    }
}
