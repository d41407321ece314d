/* What happens at the gates of a place, of engine/field/movement.h. */
#include "engine/field/movement.h"

#include "engine/field/contact.h"
#include "engine/field/ground.h"
#include "engine/field/help.h"
#include "engine/field/sighting.h"
#include "engine/season/alarm.h"

/* Scouts and supporters take no enemy place of their own accord. */
static bool comes_to_fight(const TroopGroup *group)
{
    return group->men > 0 && group->task->verb != VERB_SCOUT && group->task->verb != VERB_SUPPORT;
}

void approach_raise_alarm(Theatre *theatre, const TroopGroup *group, const Place *place)
{
    if (place->side != side_enemy(group->side) || !comes_to_fight(group) ||
        theatre->turn->rehearsed)
        return;
    const TurnedOut units =
        alarm_raise(theatre->turn, place, !group_is_to(group, VERB_RAID, place));
    FOR_EACH (const Unit, unit, units)
        theatre_readmit(theatre, unit);
    theatre_recount(theatre);
}

void approach_stay_outside(TroopGroup *group)
{
    Force *force = group->force;
    if (force->link != NULL)
        force_set_miles_to(force, group->heading, 1);
}

static bool scout(Theatre *theatre, TroopGroup *group, const Place *place)
{
    const bool hostile = theatre_is_hostile(theatre, place, group->side);
    if (hostile || group_is_due_at(group, place))
        sighting_scout(theatre, group, place);
    if (!hostile)
        return true;
    if (force_is_at_sea(group->force)) {
        sea_turn_back(theatre, group);
        return false;
    }
    const Place *behind = link_other_end(group->force->link, place);
    const Order sequel = task_sequel(theatre, group);
    approach_stay_outside(group);
    if (sequel.object != NULL && group_is_due_at(group, place))
        task_replace(theatre, group, &sequel);
    else
        task_send(theatre, group, behind);
    return false;
}

/* All who are at the place or its gates count, and those who would march to the guns. */
static bool has_the_odds(Theatre *theatre, const TroopGroup *group, const Place *place,
                         TroopGroupList comers)
{
    const int percent = contact_odds_wanted(theatre, group);
    Camp *camp = theatre_camp(theatre, place);
    const Side enemy = side_enemy(group->side);
    if (percent == 0 || camp->men[enemy] == 0 ||
        (place->side == group->side && camp_siege(theatre, camp) == NULL))
        return true;
    long long men[SIDE_COUNT] = {camp->men[SIDE_US], camp->men[SIDE_BRITISH]};
    TroopGroupList friends = camp_groups(theatre, camp, group->side);
    FOR_EACH (TroopGroup, other, comers) {
        if (group_next_place(other) != place || other->task == NULL || !comes_to_fight(other))
            continue;
        men[other->side] += other->men;
        if (other->side == group->side)
            LIST_PUSH(theatre->turn->scratch, &friends, other);
    }
    men[group->side] += help_men(help_for_attack(theatre, camp, friends));
    men[enemy] += help_men(help_for_defence(theatre, camp, enemy, men[group->side]));
    return men[group->side] * 100 >= men[enemy] * percent;
}

bool approach_goes_in(Theatre *theatre, TroopGroup *group, const Place *place,
                      TroopGroupList comers)
{
    const bool hostile = theatre_is_hostile(theatre, place, group->side);
    if (group->task->verb == VERB_SCOUT)
        return scout(theatre, group, place);
    if (hostile && group->men == 0) {
        approach_stay_outside(group);
        task_give_up(theatre, group, place);
        return false;
    }
    if (hostile && group->task->verb == VERB_SUPPORT &&
        theatre_men(theatre, place, group->side) == 0) {
        GROUP_HINDERED(theatre, EVENT_HELD_OFF, group, place, NO_NUMBERS,
                       "waits before %s, as it has orders to support and not to attack.",
                       place->name);
        approach_stay_outside(group);
        group_halt(theatre, group);
        return false;
    }
    group->halted_short = !has_the_odds(theatre, group, place, comers);
    if (group->halted_short)
        approach_stay_outside(group);
    return !group->halted_short;
}

void approach_close_month(Theatre *theatre, TroopGroup *group)
{
    const Place *place = group_next_place(group);
    if (group_order(theatre, group, VERB_ATTACK_ONLY) == NULL) {
        GROUP_NEWS(theatre, EVENT_HELD_OFF, group, place, NO_NUMBERS,
                   "finds the enemy at %s far too strong, and does not attack.", place->name);
        retreat_from_the_gates(theatre, group, place);
    } else {
        GROUP_HINDERED(theatre, EVENT_HELD_OFF, group, place, NO_NUMBERS,
                       "waits before %s, for want of the odds that it was told to attack at.",
                       place->name);
    }
}
