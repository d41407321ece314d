/* Leaders who travel alone, of engine/forces/forces.h and engine/phases.h. */
#include "engine/forces/forces.h"

#include "engine/field/theatre.h"
#include "engine/phases.h"

/* A ride of no more is over before the armies march. */
enum { SHORT_RIDE_DAYS = 2 };

typedef struct {
    const Force *command; /* that he is to join; NULL if he only rides to a place */
    const Place *goal;    /* NULL if it is gone, or at sea */
    Journey journey;
    Route route;
} Ride;

void ride_leave_force(const WarRules *rules, Leader *leader)
{
    const Place *nearer =
        leader->force != NULL ? force_nearest_place(rules, leader->force) : leader->place;
    leader->place = nearer->side != side_enemy(leader->side) ? nearer : leader->place;
    leader->force = NULL;
}

/* A British leader takes ship along the coast, if that is quicker. */
static Ride plan_ride(Turn *turn, const Order *order, const Leader *leader)
{
    Ride ride = {.journey = {theatre_roads(turn), leader->side, turn_date(turn), PASSAGE_INLAND}};
    if (order->verb == VERB_RIDE) {
        ride.goal = world_find(turn->world, RECORD_PLACE, order->object);
    } else {
        ride.command = world_find(turn->world, RECORD_FORCE, order->object);
        if (ride.command != NULL && ride.command->side == leader->side &&
            !force_is_at_sea(ride.command))
            ride.goal = force_nearest_place(&turn->rules->war, ride.command);
    }
    if (ride.goal == NULL || turn->rules->war.leader_pace_percent == 0)
        return ride;
    const Force rider = {.side = leader->side, .place = leader->place};
    ride.route = route_for(turn->scratch, &ride.journey, &rider, ride.goal);
    Journey voyage = ride.journey;
    voyage.passage = route_passage(&rider, VERB_EMBARK, ride.goal, 0);
    const Route by_sea = voyage.passage == PASSAGE_SEA
                             ? route_for(turn->scratch, &voyage, &rider, ride.goal)
                             : (Route){0};
    if (by_sea.found && (!ride.route.found || by_sea.days < ride.route.days))
        ride.route = by_sea;
    return ride;
}

static bool takes_at_most(const Turn *turn, const Ride *ride, int days)
{
    const int pace = turn->rules->war.leader_pace_percent;
    return pace == 0 || (ride->route.found && ride->route.days * 100LL <= (long long)days * pace);
}

static void arrive(Turn *turn, const Order *order, Leader *leader, const Ride *ride)
{
    leader->force = ride->command;
    leader->place = ride->command != NULL ? ride->command->place : ride->goal;
    world_remove(turn->world, &order->record);
}

void ride_set_out(Turn *turn, const Order *order, Leader *leader)
{
    const WarRules *rules = &turn->rules->war;
    const Force *own = leader->force;
    ride_leave_force(rules, leader);
    const Ride ride = plan_ride(turn, order, leader);
    const bool beside =
        ride.goal != NULL && ride.command != NULL && own != NULL &&
        position_is_shared(rules, own->place, own, ride.command->place, ride.command);
    if (ride.goal == NULL)
        organise_lapse(turn, order, "has nowhere left to ride to");
    else if (ride.command == NULL && ride.goal->side == side_enemy(leader->side))
        organise_lapse(turn, order, "cannot ride to a place that the enemy holds");
    else if (beside || takes_at_most(turn, &ride, SHORT_RIDE_DAYS))
        arrive(turn, order, leader, &ride);
}

/* He passes by the enemy's places, and stops at none. However long a link is, he makes one. */
static const Place *furthest_stop(const Turn *turn, const Ride *ride, const Leader *leader)
{
    const WarRules *rules = &turn->rules->war;
    const Place *stop = leader->place;
    const Place *place = ride->route.from;
    int days = scale_down(rules->march_days, rules->leader_pace_percent, 100);
    FOR_ITEMS (const Link *const, link, ride->route.links) {
        days -= route_days(&ride->journey, *link, (*link)->miles);
        if (days < 0 && stop != leader->place)
            break;
        place = link_other_end(*link, place);
        stop = place->side != side_enemy(leader->side) ? place : stop;
    }
    return stop;
}

static void ride_on(Turn *turn, const Order *order, Leader *leader)
{
    const Ride ride = plan_ride(turn, order, leader);
    if (ride.goal == NULL)
        return;
    const Record *aim = ride.command != NULL ? &ride.command->record : &ride.goal->record;
    const Place *stop = furthest_stop(turn, &ride, leader);
    if (!ride.route.found) {
        const char *matter = TEXT_JOIN(turn->scratch, "-", leader->key, order->object);
        if (news_is_change(turn, EVENT_NO_WAY, leader->side, matter, 1))
            NEWS(turn, EVENT_NO_WAY, leader->side, ABOUT(&leader->record, leader->place, ALSO(aim)),
                 NO_NUMBERS, "%s has no open way to %s this month, and waits.", leader->name,
                 aim->name);
    } else if (stop == ride.goal || stop == leader->place ||
               takes_at_most(turn, &ride, turn->rules->war.march_days)) {
        arrive(turn, order, leader, &ride);
        NEWS(turn, EVENT_LEADER_RODE, leader->side, ABOUT(&leader->record, ride.goal, ALSO(aim)),
             NO_NUMBERS, "%s ends his ride, and %s %s.", leader->name,
             ride.command != NULL ? "joins" : "is at", aim->name);
    } else {
        leader->place = stop;
        NEWS(turn, EVENT_LEADER_RODE, leader->side, ABOUT(&leader->record, stop, ALSO(aim)),
             NO_NUMBERS, "%s has ridden as far as %s, on his way to %s.", leader->name, stop->name,
             aim->name);
    }
}

void leaders_ride(Turn *turn)
{
    if (turn->rules->war.leader_pace_percent == 0)
        return;
    FOR_EACH (const Order, order, turn->world->orders) {
        Leader *leader = order->verb == VERB_JOIN || order->verb == VERB_RIDE
                             ? world_find(turn->world, RECORD_LEADER, order->subject)
                             : NULL;
        if (leader != NULL && leader->side == order->side && leader_is_serving(leader) &&
            leader->force == NULL)
            ride_on(turn, order, leader);
    }
}
