#include "engine/field/departure.h"

#include <stdlib.h>

#include "engine/field/conquest.h"
#include "engine/field/contact.h"
#include "engine/field/sea.h"
#include "engine/field/siege.h"
#include "engine/supply/upkeep.h"

/* Ships and supply go to the oldest orders first. The order of entry never counts. */
static int compare_claims(const void *first, const void *second)
{
    const Body *a = *(Body *const *)first;
    const Body *b = *(Body *const *)second;
    return a->task->given != b->task->given ? a->task->given - b->task->given
                                            : strcmp(a->force->key, b->force->key);
}

/* A force with no task stays where it is: one on a link turns back, and one at sea heaves to. */
static BodyList forces_with_tasks(Theatre *theatre)
{
    BodyList tasked = {0};
    FOR_EACH (Body, body, theatre->forces) {
        if (body->goal != NULL)
            LIST_PUSH(theatre->turn->scratch, &tasked, body);
        else
            body_halt(body);
    }
    if (tasked.count > 1)
        qsort((void *)tasked.at, (size_t)tasked.count, sizeof(Body *), compare_claims);
    return tasked;
}

static bool is_at_goal(const Body *body)
{
    return body->goal == body->place && !force_is_at_sea(body->force);
}

static bool find_route(Theatre *theatre, Body *body)
{
    const int squadrons = world_nation(theatre->world, body->side)->squadrons;
    body->passage = route_passage(body->force, body->task->verb, body->goal, squadrons);
    const Journey journey = theatre_journey(theatre, body->side, body->passage);
    body->route = route_for(theatre->turn->scratch, &journey, body->force, body->goal);
    if (!body->route.found) {
        BODY_NEWS(theatre, TOPIC_ORDERS, body, "has no open way to %s this month, and waits.",
                  body->goal->name);
        body_halt(body);
        return false;
    }
    return body->passage == PASSAGE_SEA ||
           !route_is_barred(&journey, link_other_end(body->route.links.at[0], body->place));
}

static bool is_shut_in(const Theatre *theatre, const Body *body)
{
    if (body->passage == PASSAGE_SEA || body->place->side != body->side ||
        siege_at(theatre->world, body->place) == NULL)
        return false;
    return !route_is_by_water(body->route.links.at[0]) &&
           theatre_men(theatre, body->place, side_enemy(body->side)) > 0;
}

/* Those who sally from a fort have nowhere to go back to but the fort. */
static void attack_here(Theatre *theatre, Body *body)
{
    if (body->place->side == body->side)
        body->force->from = NULL;
    contact_make(theatre, body, ONSET_MARCH);
}

static void break_out(Theatre *theatre, Body *body)
{
    const Order *stance = body_stance(theatre, body);
    if (body->men > 0 && (stance == NULL || stance->verb != VERB_STAY_IN_FORT))
        attack_here(theatre, body);
    else
        BODY_NEWS(theatre, TOPIC_ORDERS, body, "stays in the fort, and does not break out for %s.",
                  body->goal->name);
}

/* Besiegers come to blows only by storming the fort. One who was merely to come here is done. */
static bool keeps_to_the_lines(Theatre *theatre, Body *body)
{
    const Siege *siege = siege_at(theatre->world, body->place);
    const Verb verb = body->task->verb;
    if (siege == NULL || siege->besieger != body->side || verb == VERB_ASSAULT || verb == VERB_RAID)
        return false;
    if (verb != VERB_BESIEGE && verb != VERB_BURN)
        body_end_task(theatre, body);
    return true;
}

static void act_in_place(Theatre *theatre, Body *body)
{
    const Place *place = body->place;
    const Journey journey = theatre_journey(theatre, body->side, PASSAGE_INLAND);
    body_halt(body);
    if (route_is_barred(&journey, place) || keeps_to_the_lines(theatre, body))
        return;
    if (theatre_men(theatre, place, side_enemy(body->side)) == 0)
        conquest_settle(theatre, place, body->side);
    else if (body->men > 0)
        attack_here(theatre, body);
    else
        body_end_task(theatre, body);
}

static bool is_held_back(Theatre *theatre, const Body *body)
{
    if (force_is_at_sea(body->force) || !theatre_is_contested(theatre, body->place))
        return false;
    BODY_NEWS(theatre, TOPIC_ORDERS, body, "is in contact at %s, and does not set out for %s.",
              body->place->name, body->goal->name);
    return true;
}

static bool find_ships(Theatre *theatre, const Body *body, int *lift)
{
    if (body->passage != PASSAGE_SEA || force_is_at_sea(body->force))
        return true;
    if (body->men <= *lift) {
        *lift -= body->men;
        return true;
    }
    BODY_NEWS(theatre, TOPIC_ORDERS, body,
              "waits for ships: it has %s men, and there is room for %s.",
              text_grouped(theatre->turn->scratch, body->men),
              text_grouped(theatre->turn->scratch, max_int(*lift, 0)));
    return false;
}

static void set_out(Theatre *theatre, Body *body)
{
    body_campaign(theatre, body);
    if (body->passage == PASSAGE_SEA)
        sea_set_sail(theatre, body);
    else if (body->force->link != body->route.links.at[0])
        body->force->link = NULL;
}

BodyList departure_muster_columns(Theatre *theatre)
{
    Arena *scratch = theatre->turn->scratch;
    const BodyList tasked = forces_with_tasks(theatre);
    FOR_EACH (Body, body, tasked) {
        if (is_at_goal(body))
            act_in_place(theatre, body);
    }

    BodyList ready = {0};
    FOR_EACH (Body, body, tasked) {
        if (body->goal == NULL || is_at_goal(body) || !find_route(theatre, body))
            continue;
        if (is_shut_in(theatre, body))
            break_out(theatre, body);
        else
            LIST_PUSH(scratch, &ready, body);
    }

    BodyList columns = {0};
    int lift = ready.count > 0 ? sea_lift_left(theatre, SIDE_BRITISH) : 0;
    FOR_EACH (Body, body, ready) {
        body->marching = !is_held_back(theatre, body) && find_ships(theatre, body, &lift);
        if (body->marching)
            LIST_PUSH(scratch, &columns, body);
    }
    upkeep_pay_armies(theatre, columns);
    FOR_EACH (Body, body, columns) {
        if (body->marching)
            set_out(theatre, body);
    }
    return columns;
}
