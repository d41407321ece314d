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

static bool is_hostile(const Theatre *theatre, const Place *place, Side side)
{
    return place->side == side_enemy(side) || theatre_men(theatre, place, side_enemy(side)) > 0;
}

static void sail_a_day(Theatre *theatre, TroopGroup *group)
{
    Force *force = group->force;
    force->miles = max_int(force->miles - theatre->rules->water_miles, 0);
    if (force->miles > 0)
        return;
    const Journey journey = theatre_journey(theatre, group->side, PASSAGE_SEA);
    if (group->task->verb == VERB_EMBARK && group->goal->side != group->side) {
        GROUP_NEWS(theatre, EVENT_LIES_OFF, group, group->goal, NO_NUMBERS,
                   "lies off %s, and awaits orders to land or raid.", group->goal->name);
        group_end_task(theatre, group);
    } else if (route_is_barred(&journey, group->goal)) {
        group->marching = false;
    }
}

static void march_a_day(Theatre *theatre, TroopGroup *group)
{
    Force *force = group->force;
    const Journey journey = theatre_journey(theatre, group->side, group->passage);
    if (force->link == NULL) {
        const Link *link = group->route.links.at[group->leg];
        group->marching = !route_is_barred(&journey, link_other_end(link, group->place));
        if (!group->marching)
            return;
        force->link = link;
        force->miles = link->miles;
    }
    force->miles = max_int(force->miles - route_miles_a_day(&journey, force->link), 0);
}

/* False if it turns back, as leaders without troops do from the enemy. */
static bool step_in(Theatre *theatre, TroopGroup *group, int day)
{
    Force *force = group->force;
    const bool lands = force_is_at_sea(force);
    const Place *next = lands ? force->bound : link_other_end(force->link, group->place);
    if (group->men == 0 && is_hostile(theatre, next, group->side)) {
        group_give_up(theatre, group, next);
        return false;
    }
    force->from = group->place != next ? group->place : NULL;
    force->link = NULL;
    force->bound = NULL;
    force->onset = lands ? ONSET_SEA : ONSET_MARCH;
    group->leg += !lands;
    group->arrived_on = day;
    group_move(theatre, group, next);
    return true;
}

static void trespass(Theatre *theatre, const TroopGroup *group)
{
    if (group->men > 0 && group->place->tribe != NULL) {
        tribes_trespass(theatre->turn, group->place, group->side);
        theatre_recount(theatre);
    }
}

/* A force whose enemy withdraws marches on. Its onset is cleared once it has withdrawn itself, or
 * the place has been settled by another that came in with it. */
static void look_about(Theatre *theatre, TroopGroup *group)
{
    Force *force = group->force;
    const Camp *camp = theatre_camp(theatre, group->place);
    const Side enemy = side_enemy(group->side);
    if (force->onset != ONSET_NONE && camp->men[enemy] > 0 && !camp->contested)
        contact_withdraw(theatre, group->place);
    if (force->onset == ONSET_NONE)
        return;
    if (camp->men[enemy] == 0)
        conquest_settle(theatre, group->place, group->side);
    else if (group->men > 0)
        contact_make(theatre, group, force->onset);
    else
        group_give_up(theatre, group, group->place);
}

/* Everybody moves before anybody looks about, so that nobody gains by being first in the list. */
static void play_day(Theatre *theatre, TroopGroupList columns, int day)
{
    FOR_EACH (TroopGroup, group, columns) {
        if (group->passage == PASSAGE_SEA)
            sail_a_day(theatre, group);
        else
            march_a_day(theatre, group);
    }
    meeting_resolve(theatre, columns);

    TroopGroupList arrivals = {0};
    FOR_EACH (TroopGroup, group, columns) {
        if (group->marching && group->force->miles == 0 && step_in(theatre, group, day))
            LIST_PUSH(theatre->turn->scratch, &arrivals, group);
    }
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

void march_month(Turn *turn)
{
    leave_yard_hands(turn);
    Theatre *theatre = theatre_survey(turn);
    TroopGroupList columns = departure_muster_columns(theatre);
    drop_halted(&columns);
    for (int day = 1; day <= theatre->rules->march_days && columns.count > 0; day++) {
        play_day(theatre, columns, day);
        drop_halted(&columns);
    }
    FOR_EACH (TroopGroup, group, columns)
        NEWS(turn, EVENT_ON_THE_WAY, group->side,
             ABOUT(&group->force->record, NULL, ALSO(&group->place->record, &group->goal->record)),
             NO_NUMBERS, "%s is %s %s, on its way to %s.", group->force->name,
             force_is_at_sea(group->force) ? "at sea from"
             : group->force->link != NULL  ? "beyond"
                                           : "at",
             group->place->name, group->goal->name);
    contact_resolve(theatre);
}
