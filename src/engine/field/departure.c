/* Which forces set out this month, of engine/field/movement.h. */
#include "engine/field/movement.h"

#include <stdlib.h>

#include "engine/field/contact.h"
#include "engine/field/ground.h"
#include "engine/field/help.h"
#include "engine/field/siege.h"
#include "engine/field/sighting.h"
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

/* A force with no task stays where it is, and one at sea heaves to. */
static TroopGroupList forces_with_tasks(Theatre *theatre)
{
    TroopGroupList tasked = {0};
    FOR_EACH (TroopGroup, group, theatre->forces) {
        if (group->task != NULL)
            task_pass(theatre, group);
    }
    FOR_EACH (TroopGroup, group, theatre->forces) {
        if (group->task != NULL && group->task->verb == VERB_SUPPORT)
            help_keep_in_reach(theatre, group);
        if (group->goal != NULL)
            LIST_PUSH(theatre->turn->scratch, &tasked, group);
        else
            group_halt(theatre, group);
    }
    if (tasked.count > 1)
        qsort((void *)tasked.at, (size_t)tasked.count, sizeof(TroopGroup *), compare_claims);
    return tasked;
}

/* One that is to join a force on the road has further to go than the place in its order. */
static bool is_at_goal(const Theatre *theatre, const TroopGroup *group)
{
    return group_is_due_at(group, group->place) && !force_is_away(theatre->rules, group->force) &&
           task_rendezvous(theatre, group) == NULL;
}

/* True if it rests all month. */
static bool takes_its_rest(Theatre *theatre, TroopGroup *group)
{
    if (!task_needs_rest(theatre, group))
        return false;
    GROUP_NEWS(theatre, EVENT_RESTING, group, group_next_stage(group),
               NUMBERS({"days", group->rest_days}),
               "rests for %s after its battle, before it goes against %s.",
               text_counted(theatre->turn->scratch, group->rest_days, "day", "days"),
               group_next_stage(group)->name);
    group->idle_until = group->rest_days;
    return group->rest_days >= theatre->rules->march_days;
}

static bool find_route(Theatre *theatre, TroopGroup *group)
{
    if (!task_find_route(theatre, group)) {
        GROUP_HINDERED(theatre, EVENT_NO_WAY, group, group->goal, NO_NUMBERS,
                       "has no open way to %s this month, and waits.", group->goal->name);
        group_halt(theatre, group);
        return false;
    }
    const Journey journey = theatre_journey(theatre, group->side, group->passage);
    return group->passage == PASSAGE_SEA || !route_is_barred(&journey, group->heading);
}

static bool is_shut_in(const Theatre *theatre, const TroopGroup *group)
{
    if (group->passage == PASSAGE_SEA || group->camp == NULL || group->place->side != group->side ||
        holding_siege_at(theatre->world, group->place) == NULL)
        return false;
    return !route_is_by_water(group->route.links.at[0]) &&
           theatre_men(theatre, group->place, side_enemy(group->side)) > 0;
}

/* Those who sally from a fort have nowhere to go back to but the fort. */
static void attack_here(Theatre *theatre, TroopGroup *group)
{
    const Order *caution = group_order(theatre, group, VERB_ATTACK_ONLY);
    const int *men = group->camp->men;
    if (caution != NULL &&
        men[group->side] * 100LL < (long long)men[side_enemy(group->side)] * caution->amount) {
        GROUP_HINDERED(theatre, EVENT_HELD_OFF, group, group->place, NO_NUMBERS,
                       "waits at %s, for want of the odds that it was told to attack at.",
                       group->place->name);
        return;
    }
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
        GROUP_HINDERED(theatre, EVENT_KEPT_TO_FORT, group, group->goal, NO_NUMBERS,
                       "stays in the fort, and does not break out for %s.", group->goal->name);
}

/* Besiegers come to blows only by storming the fort. One who was merely to come here is done. */
static bool keeps_to_the_lines(Theatre *theatre, TroopGroup *group)
{
    const Siege *siege = holding_siege_at(theatre->world, group->place);
    const Verb verb = group->task->verb;
    if (siege == NULL || siege->besieger != group->side || verb_has(verb, TRAIT_STORMS))
        return false;
    if (!siege_is_awaited_by(theatre, group))
        task_finish(theatre, group);
    return true;
}

static void act_in_place(Theatre *theatre, TroopGroup *group)
{
    const Place *place = group->place;
    const Journey journey = theatre_journey(theatre, group->side, PASSAGE_INLAND);
    group_halt(theatre, group);
    if (route_is_barred(&journey, place) || keeps_to_the_lines(theatre, group))
        return;
    approach_raise_alarm(theatre, group, place);
    if (group->task->verb == VERB_SCOUT) {
        sighting_scout(theatre, group, place);
        task_finish(theatre, group);
    } else if (theatre_men(theatre, place, side_enemy(group->side)) == 0) {
        conquest_settle(theatre, place, group->side);
    } else if (group->men == 0) {
        task_give_up(theatre, group, place);
    } else if (!takes_its_rest(theatre, group)) {
        attack_here(theatre, group);
    }
}

static bool is_held_back(Theatre *theatre, const TroopGroup *group)
{
    if (group->camp == NULL || !group->camp->contested)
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
    GROUP_HINDERED(theatre, EVENT_NO_SHIPS, group, group->goal,
                   NUMBERS({"men", group->men}, {"room", max_int(*lift, 0)}),
                   "waits for ships: it has %s men, and there is room for %s.",
                   text_grouped(theatre->turn->scratch, group->men),
                   text_grouped(theatre->turn->scratch, max_int(*lift, 0)));
    return false;
}

static void set_out(Theatre *theatre, TroopGroup *group)
{
    Force *force = group->force;
    group_campaign(theatre, group);
    if (group->passage == PASSAGE_SEA)
        sea_set_sail(theatre, group);
    else if (force->link != group->route.links.at[0])
        force->link = NULL;
}

TroopGroupList departure_muster_columns(Theatre *theatre)
{
    Arena *scratch = theatre->turn->scratch;
    const TroopGroupList tasked = forces_with_tasks(theatre);
    FOR_EACH (TroopGroup, group, tasked) {
        if (is_at_goal(theatre, group))
            act_in_place(theatre, group);
    }

    TroopGroupList ready = {0};
    FOR_EACH (TroopGroup, group, tasked) {
        if (group->goal == NULL || is_at_goal(theatre, group) || takes_its_rest(theatre, group) ||
            !find_route(theatre, group))
            continue;
        if (is_shut_in(theatre, group))
            break_out(theatre, group);
        else
            LIST_PUSH(scratch, &ready, group);
    }

    TroopGroupList columns = {0};
    int lift = ready.count > 0 ? sea_lift_left(theatre, SIDE_BRITISH) : 0;
    FOR_EACH (TroopGroup, group, ready) {
        const bool went_to_help = group->goal == NULL;
        group->marching =
            !went_to_help && !is_held_back(theatre, group) && find_ships(theatre, group, &lift);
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
