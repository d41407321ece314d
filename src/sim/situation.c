#include "sim/situation.h"

#include "rules/supply.h"

enum { UNLIMITED = 1000000000 };

int situation_worth(const Situation *situation, const Unit *unit)
{
    const QuickRules *quick = &situation->picture->rules->quick;
    const int fire = unit->training == TRAINING_ELITE     ? quick->elite_fire
                     : unit->training == TRAINING_VETERAN ? quick->veteran_fire
                                                          : quick->green_fire;
    const int worth = unit->men * fire / 100 + unit->guns * quick->gun_men;
    return unit->kind >= KIND_MILITIA ? worth * situation->temper->militia_percent / 100 : worth;
}

static void add_to_front(Situation *situation, const Place *place)
{
    Ground *ground = situation_at(situation, place);
    if (!ground->front)
        LIST_PUSH(situation->arena, &situation->front, place);
    ground->front = true;
}

/* Land that is nobody's is part of the front only if it is worth taking. */
static void mark_border(Situation *situation, const Link *link)
{
    const Place *own = link->from->side == situation->side ? link->from : link->to;
    const Place *other = link_other_end(link, own);
    if (own->side != situation->side || (other->side == SIDE_NONE && other->value == 0))
        return;
    add_to_front(situation, other);
    situation_at(situation, other)->in_sight |=
        link->miles <= situation->roads->rules->sighting_miles;
    if (other->side == SIDE_NONE)
        return;
    add_to_front(situation, own);
    Ground *ground = situation_at(situation, own);
    ground->prize = max_int(ground->prize, other->value);
}

/* Of a place that it cannot see, it believes what it last met there, or else guesses. As the war
 * opens nobody has looked yet. */
static void guess_at_enemy(Situation *situation)
{
    const Picture *picture = situation->picture;
    const ComputerRules *temper = situation->temper;
    const Side enemy = side_enemy(situation->side);
    FOR_EACH (const Place, place, picture->places) {
        Ground *ground = situation_at(situation, place);
        if (place->side == enemy && (!ground->in_sight || situation->date == picture->war->start))
            ground->enemy = place->kind == PLACE_CITY ? temper->city_guess : temper->place_guess;
    }
    FOR_EACH (const Battle, battle, picture->battles) {
        Ground *ground = situation_at(situation, battle->place);
        if (situation->date - battle->date < MONTHS_IN_YEAR && battle->lake == NULL &&
            battle->place->side == enemy && !ground->in_sight)
            ground->enemy = max_int(ground->enemy, battle->strength[enemy] - battle->lost[enemy] -
                                                       battle->taken[enemy]);
    }
}

static void weigh_enemy(Situation *situation)
{
    guess_at_enemy(situation);
    FOR_EACH (const Sighting, sighting, situation->picture->sightings) {
        if (sighting->place == NULL || sighting->link != NULL)
            continue;
        Ground *ground = situation_at(situation, sighting->place);
        const bool fresh = sighting->date + 1 >= situation->date;
        ground->enemy = fresh ? sighting->men : max_int(ground->enemy, sighting->men);
        if (sighting->place->side == situation->side)
            add_to_front(situation, sighting->place);
    }
    FOR_EACH (const Place, place, situation->front) {
        Ground *ground = situation_at(situation, place);
        FOR_ITEMS (const Exit, exit, situation->roads->exits[place->index]) {
            const Link *link = exit->link;
            if (link->kind != LINK_SEA &&
                (link->kind != LINK_LAKE || link->lake->control != situation->side))
                ground->threat = max_int(ground->threat, situation_at(situation, exit->to)->enemy);
        }
    }
}

/* The forces keep the order of the picture's list, and so of their indexes. */
static Army *army_of(const Situation *situation, const Force *force)
{
    int low = 0;
    for (int high = situation->armies.count - 1; low < high;) {
        const int middle = (low + high) / 2;
        if (situation->armies.at[middle].force->index < force->index)
            low = middle + 1;
        else
            high = middle;
    }
    return &situation->armies.at[low];
}

static void count_unit(Situation *situation, const Unit *unit)
{
    const int soldiers = unit_soldiers(unit);
    const int worth = situation_worth(situation, unit);
    situation->men += unit->men;
    if (unit->force != NULL) {
        Army *army = army_of(situation, unit->force);
        army->men += unit->men;
        army->soldiers += soldiers;
        army->worth += worth;
        return;
    }
    Ground *ground = situation_at(situation, unit->place);
    ground->worth += worth;
    ground->garrison += unit->men;
    ground->mouths += unit->place->kind != PLACE_CITY ? soldiers : 0;
    situation->fielded += place_is_abroad(unit->place, situation->side) ? soldiers : 0;
    if ((situation->levying || ground->front) && unit_is_serving(unit) && !unit_is_training(unit) &&
        unit->yard == NULL && unit->host == NULL)
        LIST_PUSH(situation->arena, &ground->spare, unit);
}

static void read_orders(Situation *situation)
{
    const Picture *picture = situation->picture;
    FOR_EACH (const Order, order, picture->orders) {
        const bool task = verb_is_task(order->verb);
        const Force *force = task || verb_is_stance(order->verb)
                                 ? picture_find(picture, RECORD_FORCE, order->subject)
                                 : NULL;
        if (force == NULL)
            continue;
        Army *army = army_of(situation, force);
        *(task ? &army->task : &army->stance) = order;
        if (task)
            army->goal = picture_find(picture, RECORD_PLACE, order->object);
    }
}

static void count_armies(Situation *situation)
{
    const Picture *picture = situation->picture;
    FOR_EACH (const Force, force, picture->forces)
        LIST_PUSH(situation->arena, &situation->armies, (Army){.force = force});
    FOR_EACH (const Unit, unit, picture->units)
        count_unit(situation, unit);
    FOR_EACH (const Leader, leader, picture->leaders) {
        Army *army = leader->force != NULL ? army_of(situation, leader->force) : NULL;
        if (army != NULL && leader_is_serving(leader) &&
            (army->leader == NULL || leader->rating > army->leader->rating))
            army->leader = leader;
    }
    read_orders(situation);
}

/* As a season opens, its income is still to come and its ships are still to be paid for. */
static int season_supply(const Situation *situation)
{
    const Picture *picture = situation->picture;
    if (!date_opens_season(situation->date)) {
        const Tally *paid = picture_find(
            picture, RECORD_TALLY,
            TEXT_JOIN(situation->arena, "-", side_key(situation->side), FIELD_SUPPLY_TALLY));
        return situation->nation->supply + (paid != NULL ? paid->count : 0);
    }

    const int upkeep = picture->rules->war.guns_per_supply > 0
                           ? situation->guns / picture->rules->war.guns_per_supply
                           : 0;
    const int income = income_of(picture->rules, situation->side, situation->date);
    return max_int(situation->nation->supply + income - upkeep, 0);
}

Situation situation_assess(const Picture *picture, const Roads *roads)
{
    Situation situation = {.picture = picture,
                           .roads = roads,
                           .temper = &picture->rules->computer,
                           .arena = picture->arena,
                           .side = picture->side,
                           .date = picture->war->date};
    situation.levying =
        situation.temper->thorough || situation.date == picture->war->start ||
        (date_opens_season(situation.date - 1) && !route_is_winter(roads->rules, situation.date));
    situation.nation = picture_nation(picture, picture->side);
    situation.ground = NEW_ARRAY(situation.arena, Ground, roads->place_count);
    FOR_EACH (const Link, link, picture->links) {
        if (link->from->side != link->to->side && link->kind != LINK_SEA)
            mark_border(&situation, link);
    }
    weigh_enemy(&situation);
    count_armies(&situation);
    situation.guns = navy_guns(picture->lists[RECORD_SHIP], NULL, picture->side);
    situation.supply = season_supply(&situation);
    const long long payable = (long long)situation.supply * picture->rules->war.men_per_supply;
    situation.payable =
        picture->rules->war.men_per_supply == 0 || payable > UNLIMITED ? UNLIMITED : (int)payable;
    return situation;
}

const int *situation_survey(const Situation *situation, const Place *from, Passage passage,
                            int limit)
{
    const Journey journey = {situation->roads, situation->side, situation->date, passage};
    return route_survey(situation->arena, &journey, &from, 1, limit);
}

const int *situation_front_days(Situation *situation)
{
    if (situation->front_days != NULL)
        return situation->front_days;
    RECORDS(const Place) hostile = {0};
    FOR_EACH (const Place, place, situation->front) {
        if (place->side == side_enemy(situation->side))
            LIST_PUSH(situation->arena, &hostile, place);
    }
    const Journey journey = {situation->roads, situation->side, situation->date, PASSAGE_INLAND};
    const int limit = max_int(situation->temper->levy_days, situation->temper->tribe_days);
    situation->front_days =
        route_survey(situation->arena, &journey, hostile.at, hostile.count, limit);
    return situation->front_days;
}

static Order completed(const Situation *situation, Order order)
{
    order.side = situation->side;
    order.subject = order.subject != NULL ? order.subject : "";
    order.object = order.object != NULL ? order.object : "";
    order.detail = order.detail != NULL ? order.detail : "";
    return order;
}

void situation_order(Situation *situation, Order order)
{
    LIST_PUSH(situation->arena, &situation->orders, completed(situation, order));
}

void situation_keep_order(Situation *situation, Order order)
{
    order = completed(situation, order);
    const Order *standing =
        picture_find(situation->picture, RECORD_ORDER, order_key(situation->arena, &order));
    if (standing == NULL || !order_same(standing, &order))
        situation_order(situation, order);
}
