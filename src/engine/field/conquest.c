/* What troops do with a place once nobody disputes it, of engine/field/ground.h. */
#include "engine/field/ground.h"

#include "engine/holding.h"
#include "engine/news.h"
#include "engine/turn.h"

void conquest_invade(Turn *turn, const Place *place, Side side)
{
    if (place_is_abroad(place, side) && place->side == side_enemy(side))
        EDIT(turn->world, place->region)->invaded = true;
}

/* A tribe's village stays its own, whoever camps there. */
static bool can_be_taken(const Place *place, Side side)
{
    return place->side != side && (place->side != SIDE_NONE || place->tribe == NULL);
}

static void take(Theatre *theatre, const Place *place, Side side)
{
    Turn *turn = theatre->turn;
    const char *how = place->side == SIDE_NONE      ? "occupy"
                      : place->region->side == side ? "retake"
                                                    : "take";
    conquest_invade(turn, place, side);
    holding_end_siege(turn, place);
    holding_transfer(turn, place, side);
    NEWS(turn, EVENT_PLACE_TAKEN, side, ABOUT(&place->record, place), NO_NUMBERS,
         "%s troops %s %s.", side_adjective(side), how, place->name);
    if (theatre->rules->holding_percent > 0)
        EDIT(turn->world, place)->taken = turn_date(turn);
    else if (place->value > 0)
        ledger_victory(turn, side, place->value, AUDIENCE_ALL, "%s taken by %s troops", place->name,
                       side_adjective(side));

    const TroopGroupList stragglers = theatre_groups(theatre, place, side_enemy(side));
    FOR_EACH (TroopGroup, group, stragglers)
        retreat_remnant(theatre, group);
}

/* Only the first raid on a place of the enemy's own country scores. */
static void plunder(Turn *turn, const Place *place, Side side)
{
    if (!place_is_abroad(place, side))
        return;
    const int points = scale_nearest(place->value, 1, turn->rules->war.raid_share);
    if (place->raided == NO_DATE && points > 0)
        ledger_victory(turn, side, points, AUDIENCE_ALL, "%s raided by %s troops", place->name,
                       side_adjective(side));
    EDIT(turn->world, place)->raided = turn_date(turn);
    EDIT(turn->world, place->region)->raided = true;
}

void conquest_ravage(Turn *turn, const Place *place, Side side, bool burn)
{
    NEWS(turn, burn ? EVENT_PLACE_BURNED : EVENT_PLACE_RAIDED, side, ABOUT(&place->record, place),
         NO_NUMBERS, "%s troops %s %s.", side_adjective(side), burn ? "burn" : "raid", place->name);
    plunder(turn, place, side);
    const Port *port = holding_port_at(turn->world, place);
    if (burn && port != NULL)
        holding_burn_port(turn, port);
}

static bool is_raiding(const TroopGroup *group)
{
    return group->men > 0 && group_is_to(group, VERB_RAID, group->place) &&
           group->place->side == side_enemy(group->side);
}

/* A player wants to hear that a force is idle. The computer needs no telling, and one that has
 * come to join another force is not idle. */
static void report_arrival(Turn *turn, const Force *force)
{
    const Place *place = force->place;
    if (force->computer || world_nation(turn->world, force->side)->computer ||
        world_order(turn->world, force->side, VERB_JOIN, force->key) != NULL)
        NEWS(turn, EVENT_ARRIVED, force->side, ABOUT(&force->record, place), NO_NUMBERS,
             "%s is at %s.", force->name, place->name);
    else
        NEWS(turn, EVENT_AWAITS_ORDERS, force->side, ABOUT(&force->record, place), NO_NUMBERS,
             "%s is at %s, and awaits orders.", force->name, place->name);
}

static void finish_tasks(Theatre *theatre, const Place *place, Side side)
{
    FOR_EACH (TroopGroup, group, theatre_camp(theatre, place)->groups[side]) {
        if (group->force == NULL)
            continue;
        group->force->onset = ONSET_NONE;
        if (group_is_due_at(group, place) && !task_finish(theatre, group))
            report_arrival(theatre->turn, group->force);
    }
}

/* One that has taken to its ships, and is to go on inland, first sails for its port. */
static void send_raider_back(Theatre *theatre, TroopGroup *group)
{
    const Order sequel = task_sequel(theatre, group);
    const char *onward = group->task->detail;
    if (!retreat_if_able(theatre, group, EVENT_RAIDERS_RETURNED, "returns") ||
        sequel.object == NULL)
        return;
    const Place *next = world_find(theatre->world, RECORD_PLACE, sequel.object);
    if (force_is_at_sea(group->force) && !next->coastal)
        EDIT(theatre->world, group->task)->detail = onward;
    else
        task_replace(theatre, group, &sequel);
}

void conquest_settle(Theatre *theatre, const Place *place, Side side)
{
    bool burned = false;
    TroopGroupList raiders = {0};
    FOR_EACH (TroopGroup, group, theatre_camp(theatre, place)->groups[side]) {
        const bool raids = is_raiding(group);
        burned |= raids ? group->task->amount == 1
                        : group->men > 0 && group_is_to(group, VERB_BURN, place);
        if (raids)
            LIST_PUSH(theatre->turn->scratch, &raiders, group);
    }
    if (raiders.count > 0)
        conquest_ravage(theatre->turn, place, side, burned);
    FOR_EACH (TroopGroup, group, raiders)
        send_raider_back(theatre, group);
    if (theatre_men(theatre, place, side) > 0 && can_be_taken(place, side))
        take(theatre, place, side);
    if (raiders.count == 0 && burned)
        conquest_ravage(theatre->turn, place, side, burned);
    finish_tasks(theatre, place, side);
}
