#include "engine/field/march.h"

#include "engine/field/conquest.h"
#include "engine/field/contact.h"
#include "engine/field/departure.h"
#include "engine/field/meeting.h"
#include "engine/season/tribes.h"

/* A regiment in a yard is tied there until the launch, so its force goes without it. */
static void leave_yard_hands(Turn *turn)
{
    FOR_EACH (Unit, unit, turn->world->units) {
        if (unit->yard == NULL || unit->force == NULL)
            continue;
        const Order *task = world_order(turn->world, unit->side, VERB_MOVE, unit->force->key);
        if (task != NULL && task->verb != VERB_HOLD &&
            !text_equal(task->object, unit->place->key)) {
            NEWS(turn, TOPIC_ARMY, unit->side, &unit->record, unit->place,
                 "%s stays at work in the yard, and leaves %s.", unit->name, unit->force->name);
            unit->force = NULL;
        }
    }
}

static bool is_hostile(const Theatre *theatre, const Place *place, Side side)
{
    return place->side == side_enemy(side) || theatre_men(theatre, place, side_enemy(side)) > 0;
}

static void sail_a_day(Theatre *theatre, Body *body)
{
    Force *force = body->force;
    force->miles = max_int(force->miles - theatre->rules->water_miles, 0);
    if (force->miles > 0)
        return;
    const Journey journey = theatre_journey(theatre, body->side, PASSAGE_SEA);
    if (body->task->verb == VERB_EMBARK && body->goal->side != body->side) {
        BODY_NEWS(theatre, TOPIC_CAMPAIGN, body, "lies off %s, and awaits orders to land or raid.",
                  body->goal->name);
        body_end_task(theatre, body);
    } else if (route_is_barred(&journey, body->goal)) {
        body->marching = false;
    }
}

static void march_a_day(Theatre *theatre, Body *body)
{
    Force *force = body->force;
    const Journey journey = theatre_journey(theatre, body->side, body->passage);
    if (force->link == NULL) {
        const Link *link = body->route.links.at[body->leg];
        body->marching = !route_is_barred(&journey, link_other_end(link, body->place));
        if (!body->marching)
            return;
        force->link = link;
        force->miles = link->miles;
    }
    force->miles = max_int(force->miles - route_miles_a_day(&journey, force->link), 0);
}

/* False if it turns back, as leaders without troops do from the enemy. */
static bool step_in(Theatre *theatre, Body *body, int day)
{
    Force *force = body->force;
    const bool lands = force_is_at_sea(force);
    const Place *next = lands ? force->bound : link_other_end(force->link, body->place);
    if (body->men == 0 && is_hostile(theatre, next, body->side)) {
        BODY_NEWS(theatre, TOPIC_ORDERS, body, "has no troops, and stops short of %s.", next->name);
        body_end_task(theatre, body);
        return false;
    }
    force->from = body->place != next ? body->place : NULL;
    force->link = NULL;
    force->bound = NULL;
    force->onset = lands ? ONSET_SEA : ONSET_MARCH;
    body->leg += !lands;
    body->arrived_on = day;
    body_move(theatre, body, next);
    return true;
}

static void trespass(Theatre *theatre, const Body *body)
{
    if (body->men > 0 && body->place->tribe != NULL) {
        tribes_trespass(theatre->turn, body->place, body->side);
        theatre_recount(theatre);
    }
}

/* A force whose enemy withdraws marches on. Its onset is cleared once it has withdrawn itself, or
 * the place has been settled by another that came in with it. */
static void look_about(Theatre *theatre, Body *body)
{
    Force *force = body->force;
    const Camp *camp = theatre_camp(theatre, body->place);
    const Side enemy = side_enemy(body->side);
    if (force->onset != ONSET_NONE && camp->men[enemy] > 0 && !camp->contested)
        contact_withdraw(theatre, body->place);
    if (force->onset == ONSET_NONE)
        return;
    if (camp->men[enemy] == 0)
        conquest_settle(theatre, body->place, body->side);
    else if (body->men > 0)
        contact_make(theatre, body, force->onset);
    else
        body_end_task(theatre, body);
}

/* Everybody moves before anybody looks about, so that nobody gains by being first in the list. */
static void play_day(Theatre *theatre, BodyList columns, int day)
{
    FOR_EACH (Body, body, columns) {
        if (body->passage == PASSAGE_SEA)
            sail_a_day(theatre, body);
        else
            march_a_day(theatre, body);
    }
    meeting_resolve(theatre, columns);

    BodyList arrivals = {0};
    FOR_EACH (Body, body, columns) {
        if (body->marching && body->force->miles == 0 && step_in(theatre, body, day))
            LIST_PUSH(theatre->turn->scratch, &arrivals, body);
    }
    FOR_EACH (Body, body, arrivals)
        trespass(theatre, body);
    FOR_EACH (Body, body, arrivals)
        look_about(theatre, body);
}

static void drop_halted(BodyList *columns)
{
    int kept = 0;
    FOR_EACH (Body, body, *columns) {
        if (body->marching)
            columns->at[kept++] = body;
    }
    columns->count = kept;
}

void march_month(Turn *turn)
{
    leave_yard_hands(turn);
    Theatre *theatre = theatre_survey(turn);
    BodyList columns = departure_muster_columns(theatre);
    drop_halted(&columns);
    for (int day = 1; day <= theatre->rules->march_days && columns.count > 0; day++) {
        play_day(theatre, columns, day);
        drop_halted(&columns);
    }
    FOR_EACH (Body, body, columns)
        HISTORY(turn, TOPIC_CAMPAIGN, &body->force->record, "%s is %s %s, on its way to %s.",
                body->force->name,
                force_is_at_sea(body->force) ? "at sea from"
                : body->force->link != NULL  ? "beyond"
                                             : "at",
                body->place->name, body->goal->name);
    contact_resolve(theatre);
}
