/* The month's movement, of engine/phases.h. */
#include "engine/phases.h"

#include "engine/field/contact.h"
#include "engine/field/ground.h"
#include "engine/field/movement.h"
#include "engine/news.h"
#include "engine/season/tribes.h"

/* A regiment in a yard is tied there until the launch, so its force goes without it. */
static void leave_yard_hands(Turn *turn)
{
    FOR_EACH (Unit, unit, turn->world->units) {
        if (unit->yard == NULL || unit->force == NULL)
            continue;
        const Order *task = world_order(turn->world, unit->side, VERB_MOVE, unit->force->key);
        if (task != NULL && verb_is_march(task->verb) &&
            !text_equal(task->object, unit->place->key)) {
            NEWS(turn, EVENT_LEFT_IN_YARD, unit->side,
                 ABOUT(&unit->record, unit->place, ALSO(&unit->force->record)), NO_NUMBERS,
                 "%s stays at work in the yard, and leaves %s.", unit->name, unit->force->name);
            unit->force = NULL;
        }
    }
}

static void sail_a_day(Theatre *theatre, TroopGroup *group)
{
    Force *force = group->force;
    force->miles = max_int(force->miles - theatre->rules->water_miles, 0);
    if (force->miles > 0)
        return;
    const Journey journey = theatre_journey(theatre, group->side, PASSAGE_SEA);
    if (group_is_to(group, VERB_EMBARK, force->bound) && group->goal->side != group->side) {
        GROUP_NEWS(theatre, EVENT_LIES_OFF, group, group->goal, NO_NUMBERS,
                   "lies off %s, and awaits orders to land or raid.", group->goal->name);
        task_drop(theatre, group);
    } else if (route_is_barred(&journey, group->goal)) {
        group->marching = false;
    }
}

/* A column that has come to one place of its itinerary goes on to the next, unless by sea. */
static bool has_way_on(Theatre *theatre, TroopGroup *group)
{
    if (group->route.found && group->leg < group->route.links.count)
        return true;
    return task_find_route(theatre, group) && group->passage != PASSAGE_SEA &&
           group->route.links.count > 0;
}

static bool take_next_link(Theatre *theatre, TroopGroup *group, const Journey *journey)
{
    const Link *link = group->route.links.at[group->leg];
    group->heading = link_other_end(link, group->place);
    if (route_is_barred(journey, group->heading))
        return false;
    group->force->link = link;
    group->force->miles = group->dawn_miles = link->miles;
    group_take_to_road(theatre, group);
    return true;
}

/* It stops where it comes up with a force that waits for it. */
static void stop_at_rendezvous(Theatre *theatre, TroopGroup *group)
{
    const Force *other = group->rendezvous;
    if (other == NULL || other->link != group->force->link ||
        force_miles_to(group->force, group->heading) > force_miles_to(other, group->heading))
        return;
    force_set_miles_to(group->force, group->heading, force_miles_to(other, group->heading));
    task_drop(theatre, group);
}

/* One that has no route has just taken up the next stage of its itinerary. */
static void march_a_day(Theatre *theatre, TroopGroup *group)
{
    Force *force = group->force;
    const Journey journey = theatre_journey(theatre, group->side, PASSAGE_INLAND);
    if (!group->route.found && task_needs_rest(theatre, group)) {
        group->idle_until = group->rest_days;
        group->marching = has_way_on(theatre, group);
        return;
    }
    if (!has_way_on(theatre, group) ||
        (force->link == NULL && !take_next_link(theatre, group, &journey))) {
        group_halt(theatre, group);
        return;
    }
    const int left =
        force_miles_to(force, group->heading) - route_miles_a_day(&journey, force->link);
    force_set_miles_to(force, group->heading, max_int(left, 0));
    force->entrenched = false;
    stop_at_rendezvous(theatre, group);
}

static bool is_at_the_gates(const Theatre *theatre, const TroopGroup *group)
{
    const Force *force = group->force;
    if (!group->marching || theatre->day <= group->idle_until)
        return false;
    return force_is_at_sea(force)
               ? force->miles == 0
               : force->link != NULL && force_miles_to(force, group->heading) == 0;
}

static void step_in(Theatre *theatre, TroopGroup *group)
{
    Force *force = group->force;
    const bool lands = force_is_at_sea(force);
    const Place *next = group_next_place(group);
    const Place *behind = lands ? group->place : link_other_end(force->link, next);
    force->from = behind != next ? behind : NULL;
    force->onset = lands ? ONSET_SEA : ONSET_MARCH;
    group->came_by_water = lands || route_is_by_water(force->link);
    group->leg = lands ? group->route.links.count : group->leg + 1;
    group->arrived_on = theatre->day;
    group_arrive(theatre, group, next);
    task_pass(theatre, group);
}

static void trespass(Theatre *theatre, const TroopGroup *group)
{
    if (group->men > 0 && group->place->tribe != NULL) {
        tribes_trespass(theatre->turn, group->place, group->side);
        theatre_recount(theatre);
    }
}

/* A force whose enemy gives way marches on. Its onset is cleared once it has given way itself, or
 * the place has been settled by another that came in with it. */
static void look_about(Theatre *theatre, TroopGroup *group)
{
    Force *force = group->force;
    Camp *camp = group->camp;
    const Side enemy = side_enemy(group->side);
    if (force->onset != ONSET_NONE && camp->men[enemy] > 0 && !camp->contested)
        contact_test_the_ground(theatre, group);
    if (force->onset == ONSET_NONE)
        return;
    if (camp->men[enemy] == 0)
        conquest_settle(theatre, group->place, group->side);
    else if (group->men > 0)
        contact_make(theatre, group, force->onset);
    else
        task_give_up(theatre, group, group->place);
}

static long long men_at_gates(const Theatre *theatre, const TroopGroup *group)
{
    const Place *place = group_next_place(group);
    return (long long)theatre_men(theatre, place, SIDE_US) +
           theatre_men(theatre, place, SIDE_BRITISH);
}

/* One that waits for better odds looks again when troops come or go, and as the month ends. */
static bool looks_today(const Theatre *theatre, const TroopGroup *group, TroopGroupList comers)
{
    if (!group->halted_short || theatre->day == theatre->rules->march_days ||
        men_at_gates(theatre, group) != group->men_watched)
        return true;
    FOR_EACH (const TroopGroup, other, comers) {
        if (!other->halted_short && group_next_place(other) == group_next_place(group))
            return true;
    }
    return false;
}

static TroopGroupList find_arrivals(Theatre *theatre, TroopGroupList columns)
{
    Arena *scratch = theatre->turn->scratch;
    TroopGroupList comers = {0};
    FOR_EACH (TroopGroup, group, columns) {
        if (is_at_the_gates(theatre, group))
            LIST_PUSH(scratch, &comers, group);
    }
    TroopGroupList lookers = {0};
    FOR_EACH (TroopGroup, group, comers) {
        if (looks_today(theatre, group, comers))
            LIST_PUSH(scratch, &lookers, group);
        else
            approach_stay_outside(group);
    }
    FOR_EACH (TroopGroup, group, lookers)
        approach_raise_alarm(theatre, group, group_next_place(group));
    TroopGroupList arrivals = {0};
    FOR_EACH (TroopGroup, group, lookers) {
        group->men_watched = men_at_gates(theatre, group);
        if (approach_goes_in(theatre, group, group_next_place(group), comers))
            LIST_PUSH(scratch, &arrivals, group);
    }
    return arrivals;
}

/* Everybody moves before anybody looks about, so that nobody gains by being first in the list. */
static void play_day(Theatre *theatre, TroopGroupList columns)
{
    FOR_EACH (TroopGroup, group, columns) {
        group->dawn_miles = group->force->miles;
        if (theatre->day <= group->idle_until)
            continue;
        if (force_is_at_sea(group->force))
            sail_a_day(theatre, group);
        else
            march_a_day(theatre, group);
    }
    meeting_resolve(theatre, columns);
    road_make_contacts(theatre, columns);

    const TroopGroupList arrivals = find_arrivals(theatre, columns);
    FOR_EACH (TroopGroup, group, arrivals)
        step_in(theatre, group);
    FOR_EACH (TroopGroup, group, arrivals)
        trespass(theatre, group);
    FOR_EACH (TroopGroup, group, arrivals)
        look_about(theatre, group);
}

static void drop_halted(TroopGroupList *columns)
{
    int kept = 0;
    FOR_EACH (TroopGroup, group, *columns) {
        if (group->marching)
            columns->at[kept++] = group;
    }
    columns->count = kept;
}

static void report_progress(Turn *turn, const TroopGroup *group)
{
    NEWS(turn, EVENT_ON_THE_WAY, group->side,
         ABOUT(&group->force->record, NULL, ALSO(&group->place->record, &group->goal->record)),
         NO_NUMBERS, "%s is %s %s, on its way to %s.", group->force->name,
         force_is_at_sea(group->force) ? "at sea from"
         : group->force->link != NULL  ? "beyond"
                                       : "at",
         group->place->name, group->goal->name);
}

static void take_rest(const Theatre *theatre)
{
    if (theatre->rules->winner_rest_days + theatre->rules->loser_rest_days == 0)
        return;
    FOR_EACH (Unit, unit, theatre->world->units)
        unit->rest_days = max_int(unit->rest_days - theatre->rules->march_days, 0);
}

void march_month(Turn *turn)
{
    leave_yard_hands(turn);
    Theatre *theatre = theatre_survey(turn);
    TroopGroupList columns = departure_muster_columns(theatre);
    const TroopGroupList diggers = entrench_find_diggers(theatre);
    for (drop_halted(&columns); theatre->day < theatre->rules->march_days && columns.count > 0;
         drop_halted(&columns)) {
        entrench_dig(theatre, diggers);
        theatre->day++;
        play_day(theatre, columns);
    }
    theatre->day = theatre->rules->march_days;
    entrench_dig(theatre, diggers);
    FOR_EACH (TroopGroup, group, columns) {
        if (group->halted_short)
            approach_close_month(theatre, group);
        else
            report_progress(turn, group);
    }
    take_rest(theatre);
    contact_resolve(theatre);
}
