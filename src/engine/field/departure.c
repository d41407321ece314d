/* Which forces set out this month, of engine/field/movement.h. */
#include "engine/field/movement.h"

#include <stdlib.h>

#include "engine/field/contact.h"
#include "engine/field/ground.h"
#include "engine/holding.h"
#include "engine/supply/supply.h"

/* Ships and supply go to the oldest orders first. The order of entry never counts. */
static int compare_claims(const void *first, const void *second)
{
    const TroopGroup *a = *(TroopGroup *const *)first;
    const TroopGroup *b = *(TroopGroup *const *)second;
    return a->task->given != b->task->given ? a->task->given - b->task->given
                                            : strcmp(a->force->key, b->force->key);
}

/* A force with no task stays where it is: one on a link turns back, and one at sea heaves to. */
static TroopGroupList forces_with_tasks(Theatre *theatre)
{
    TroopGroupList tasked = {0};
    FOR_EACH (TroopGroup, group, theatre->forces) {
        if (group->goal != NULL)
            LIST_PUSH(theatre->turn->scratch, &tasked, group);
        else
            group_halt(group);
    }
    if (tasked.count > 1)
        qsort((void *)tasked.at, (size_t)tasked.count, sizeof(TroopGroup *), compare_claims);
    return tasked;
}

static bool is_at_goal(const TroopGroup *group)
{
    return group->goal == group->place && !force_is_at_sea(group->force);
}

static bool find_route(Theatre *theatre, TroopGroup *group)
{
    const int squadrons = world_nation(theatre->world, group->side)->squadrons;
    group->passage = route_passage(group->force, group->task->verb, group->goal, squadrons);
    const Journey journey = theatre_journey(theatre, group->side, group->passage);
    group->route = route_for(theatre->turn->scratch, &journey, group->force, group->goal);
    if (!group->route.found) {
        GROUP_NEWS(theatre, EVENT_NO_WAY, group, group->goal, NO_NUMBERS,
                   "has no open way to %s this month, and waits.", group->goal->name);
        group_halt(group);
        return false;
    }
    return group->passage == PASSAGE_SEA ||
           !route_is_barred(&journey, link_other_end(group->route.links.at[0], group->place));
}

static bool is_shut_in(const Theatre *theatre, const TroopGroup *group)
{
    if (group->passage == PASSAGE_SEA || group->place->side != group->side ||
        holding_siege_at(theatre->world, group->place) == NULL)
        return false;
    return !route_is_by_water(group->route.links.at[0]) &&
           theatre_men(theatre, group->place, side_enemy(group->side)) > 0;
}

/* Those who sally from a fort have nowhere to go back to but the fort. */
static void attack_here(Theatre *theatre, TroopGroup *group)
{
    if (group->place->side == group->side)
        group->force->from = NULL;
    contact_make(theatre, group, ONSET_MARCH);
}

static void break_out(Theatre *theatre, TroopGroup *group)
{
    const Order *stance = group_stance(theatre, group);
    if (group->men > 0 && (stance == NULL || stance->verb != VERB_STAY_IN_FORT))
        attack_here(theatre, group);
    else
        GROUP_NEWS(theatre, EVENT_KEPT_TO_FORT, group, group->goal, NO_NUMBERS,
                   "stays in the fort, and does not break out for %s.", group->goal->name);
}

/* Besiegers come to blows only by storming the fort. One who was merely to come here is done. */
static bool keeps_to_the_lines(Theatre *theatre, TroopGroup *group)
{
    const Siege *siege = holding_siege_at(theatre->world, group->place);
    const Verb verb = group->task->verb;
    if (siege == NULL || siege->besieger != group->side || verb_has(verb, TRAIT_STORMS))
        return false;
    if (!verb_has(verb, TRAIT_OUTWAITS))
        group_end_task(theatre, group);
    return true;
}

static void act_in_place(Theatre *theatre, TroopGroup *group)
{
    const Place *place = group->place;
    const Journey journey = theatre_journey(theatre, group->side, PASSAGE_INLAND);
    group_halt(group);
    if (route_is_barred(&journey, place) || keeps_to_the_lines(theatre, group))
        return;
    if (theatre_men(theatre, place, side_enemy(group->side)) == 0)
        conquest_settle(theatre, place, group->side);
    else if (group->men > 0)
        attack_here(theatre, group);
    else
        group_give_up(theatre, group, place);
}

static bool is_held_back(Theatre *theatre, const TroopGroup *group)
{
    if (force_is_at_sea(group->force) || !theatre_is_contested(theatre, group->place))
        return false;
    GROUP_NEWS(theatre, EVENT_HELD_IN_CONTACT, group, group->goal, NO_NUMBERS,
               "is in contact at %s, and does not set out for %s.", group->place->name,
               group->goal->name);
    return true;
}

static bool find_ships(Theatre *theatre, const TroopGroup *group, int *lift)
{
    if (group->passage != PASSAGE_SEA || force_is_at_sea(group->force))
        return true;
    if (group->men <= *lift) {
        *lift -= group->men;
        return true;
    }
    GROUP_NEWS(theatre, EVENT_NO_SHIPS, group, group->goal,
               NUMBERS({"men", group->men}, {"room", max_int(*lift, 0)}),
               "waits for ships: it has %s men, and there is room for %s.",
               text_grouped(theatre->turn->scratch, group->men),
               text_grouped(theatre->turn->scratch, max_int(*lift, 0)));
    return false;
}

static void set_out(Theatre *theatre, TroopGroup *group)
{
    group_campaign(theatre, group);
    if (group->passage == PASSAGE_SEA)
        sea_set_sail(theatre, group);
    else if (group->force->link != group->route.links.at[0])
        group->force->link = NULL;
}

TroopGroupList departure_muster_columns(Theatre *theatre)
{
    Arena *scratch = theatre->turn->scratch;
    const TroopGroupList tasked = forces_with_tasks(theatre);
    FOR_EACH (TroopGroup, group, tasked) {
        if (is_at_goal(group))
            act_in_place(theatre, group);
    }

    TroopGroupList ready = {0};
    FOR_EACH (TroopGroup, group, tasked) {
        if (group->goal == NULL || is_at_goal(group) || !find_route(theatre, group))
            continue;
        if (is_shut_in(theatre, group))
            break_out(theatre, group);
        else
            LIST_PUSH(scratch, &ready, group);
    }

    TroopGroupList columns = {0};
    int lift = ready.count > 0 ? sea_lift_left(theatre, SIDE_BRITISH) : 0;
    FOR_EACH (TroopGroup, group, ready) {
        group->marching = !is_held_back(theatre, group) && find_ships(theatre, group, &lift);
        if (group->marching)
            LIST_PUSH(scratch, &columns, group);
    }
    upkeep_pay_armies(theatre, columns);
    FOR_EACH (TroopGroup, group, columns) {
        if (group->marching)
            set_out(theatre, group);
    }
    return columns;
}
