#include "engine/field/help.h"

#include <stdlib.h>

#include "engine/forces/forces.h"

/* A battle, as one side's neighbours hear it. */
typedef struct {
    const Camp *camp;
    TroopGroupList friends;
    const Force *beside; /* a friend on the road, or NULL at a place */
    const Place *place;  /* to which they march: on the road, the end behind that friend */
    Journey journey;
} Call;

static Call call_from(const Theatre *theatre, const Camp *camp, TroopGroupList friends)
{
    Call call = {camp, friends, NULL, camp->place,
                 theatre_journey(theatre, friends.at[0]->side, PASSAGE_INLAND)};
    if (camp->link != NULL) {
        call.beside = friends.at[0]->force;
        call.place = call.beside->from;
    }
    return call;
}

static bool is_free(const Theatre *theatre, const TroopGroup *group, const Call *call)
{
    const Camp *own = group->camp;
    return group->men > 0 && !force_is_at_sea(group->force) && own != call->camp &&
           group->force->onset == ONSET_NONE && group->rest_days <= theatre->day &&
           group->idle_until <= theatre->day && !group->has_retreated &&
           (own == NULL || (!own->contested && own->men[side_enemy(group->side)] == 0));
}

static bool supports(const TroopGroup *group, const Call *call)
{
    if (group->task == NULL || group->task->verb != VERB_SUPPORT)
        return false;
    FOR_EACH (TroopGroup, other, call->friends) {
        if (other->force != NULL && text_equal(other->force->key, group->task->object))
            return true;
    }
    return text_equal(call->camp->place->key, group->task->object);
}

/* A force that is on the link has only the rest of it to go, to this end. */
static bool is_barred(const Theatre *theatre, const Force *force, const Link *link,
                      const Place *end)
{
    const int far = link == force->link ? position_share(force, force->miles, end) : WHOLE_WAY;
    return theatre_men_between(theatre, link, side_enemy(force->side), end, 0, far) > 0;
}

static bool is_clear(const Theatre *theatre, const Helper *helper, const Call *call)
{
    const Force *force = helper->group->force;
    const Place *place = helper->route.from;
    FOR_ITEMS (const Link *const, link, helper->route.links) {
        place = link_other_end(*link, place);
        const bool is_the_field = place == call->place && call->beside == NULL;
        if ((!is_the_field && theatre_is_hostile(theatre, place, force->side)) ||
            is_barred(theatre, force, *link, place))
            return false;
    }
    return true;
}

static bool keeps_to_fort(const Theatre *theatre, const TroopGroup *group)
{
    const Order *stance = group->task == NULL ? group_stance(theatre, group) : NULL;
    return stance != NULL && stance->verb == VERB_STAY_IN_FORT;
}

/* `near` are the days from the battle to each place, which spares a search for each force. */
static void add_if_in_reach(Theatre *theatre, const Call *call, TroopGroup *group, const int *near,
                            int reach, Help *help)
{
    const Force *force = group->force;
    const bool by_its_link =
        force->link != NULL && near[link_other_end(force->link, force->place)->index] <= reach;
    if ((near[force->place->index] > reach && !by_its_link) || keeps_to_fort(theatre, group))
        return;
    Helper helper = {group, route_for(theatre->turn->scratch, &call->journey, force, call->place)};
    helper.days = helper.route.days;
    if (call->beside != NULL)
        helper.days += route_days(&call->journey, call->beside->link,
                                  force_miles_to(call->beside, call->place));
    if (helper.route.found && helper.days <= reach && is_clear(theatre, &helper, call))
        LIST_PUSH(theatre->turn->scratch, help, helper);
}

/* Field works keep a force where it is. */
static bool is_idle(const TroopGroup *group)
{
    return group->task == NULL && !group->force->entrenched && group->camp != NULL;
}

static Help find_help(Theatre *theatre, const Call *call, bool unbidden)
{
    const int reach = unbidden ? theatre->rules->reaction_days : theatre->rules->support_days;
    const Side side = call->journey.side;
    const int *near = NULL;
    Help help = {0};
    if (reach == 0)
        return help;
    FOR_EACH (TroopGroup, group, theatre->forces) {
        if (group->side != side || !(unbidden ? is_idle(group) : supports(group, call)) ||
            !is_free(theatre, group, call))
            continue;
        if (near == NULL)
            near = route_survey(theatre->turn->scratch, &call->journey, &call->place, 1, reach);
        add_if_in_reach(theatre, call, group, near, reach, &help);
    }
    return help;
}

Help help_for_attack(Theatre *theatre, const Camp *camp, TroopGroupList friends)
{
    if (friends.count == 0)
        return (Help){0};
    const Call call = call_from(theatre, camp, friends);
    return find_help(theatre, &call, false);
}

static int nearest_first(const void *first, const void *second)
{
    const Helper *a = first;
    const Helper *b = second;
    if (a->days != b->days)
        return a->days - b->days;
    const int by_post = strcmp(a->group->place->key, b->group->place->key);
    return by_post != 0 ? by_post : strcmp(a->group->force->key, b->group->force->key);
}

Help help_for_defence(Theatre *theatre, Camp *camp, Side side, long long attackers)
{
    if (camp->men[side] == 0 || theatre->rules->support_days + theatre->rules->reaction_days == 0)
        return (Help){0};
    const Call call = call_from(theatre, camp, camp_groups(theatre, camp, side));
    Help help = find_help(theatre, &call, false);
    long long men = camp->men[side] + help_men(help);
    const Help idle = men < attackers ? find_help(theatre, &call, true) : (Help){0};
    if (idle.count > 1)
        qsort(idle.at, (size_t)idle.count, sizeof *idle.at, nearest_first);
    for (int i = 0; i < idle.count; i++) {
        if (men >= attackers && idle.at[i].group->place != idle.at[i - 1].group->place)
            break;
        LIST_PUSH(theatre->turn->scratch, &help, idle.at[i]);
        men += idle.at[i].group->men;
    }
    return help;
}

long long help_men(Help help)
{
    long long men = 0;
    FOR_ITEMS (const Helper, helper, help)
        men += helper->group->men;
    return men;
}

static void take_post_beside(Theatre *theatre, TroopGroup *group, Camp *camp)
{
    const Force *beside = camp->groups[group->side].at[0]->force;
    Force *force = group->force;
    force->link = beside->link;
    force->miles = beside->miles;
    force->from = beside->from;
    force->onset = ONSET_ROAD;
    group_move(theatre, group, beside->place);
    group_take_to_road(theatre, group);
    group_encamp(theatre, group, camp);
}

static void come_in(Theatre *theatre, const Helper *helper, const Place *place)
{
    const Link *last = helper->route.links.at[helper->route.links.count - 1];
    TroopGroup *group = helper->group;
    group_arrive(theatre, group, place);
    group->force->from = link_other_end(last, place);
    group->force->onset = ONSET_MARCH;
    group->came_by_water = route_is_by_water(last);
}

void help_bring(Theatre *theatre, Camp *camp, Help help)
{
    FOR_ITEMS (const Helper, helper, help) {
        TroopGroup *group = helper->group;
        const Place *post = force_nearest_place(theatre->rules, group->force);
        GROUP_NEWS(theatre, EVENT_CAME_UP, group, camp->place, NUMBERS({"days", helper->days}),
                   "marches from %s to the guns %s %s, in %s%s.", post->name,
                   camp->link != NULL ? "near" : "at", camp->place->name,
                   text_counted(theatre->turn->scratch, helper->days, "day", "days"),
                   group->task == NULL ? ", and will go back afterwards" : "");
        if (group->task == NULL)
            task_send(theatre, group, post);
        else
            group->goal = NULL;
        group->marching = group->force->entrenched = false;
        group->arrived_on = theatre->day + helper->days;
        group_campaign(theatre, group);
        if (camp->link != NULL)
            take_post_beside(theatre, group, camp);
        else
            come_in(theatre, helper, camp->place);
    }
}

/* A force on the march is supported where it is going. NULL if there is no such thing any more, or
 * it has merged with its supporter. */
static const Place *place_to_support(const Theatre *theatre, const TroopGroup *group)
{
    const Force *ward = world_find(theatre->world, RECORD_FORCE, group->task->object);
    if (ward == NULL || ward->side != group->side)
        return world_find(theatre->world, RECORD_PLACE, group->task->object);
    const TroopGroup *other = theatre->forces.at[ward->index];
    if (other == group)
        return NULL;
    if (other->goal != NULL && other->task->verb != VERB_SUPPORT)
        return group_next_stage(other);
    return force_is_at_sea(ward) ? ward->bound : force_nearest_place(theatre->rules, ward);
}

void help_keep_in_reach(Theatre *theatre, TroopGroup *group)
{
    const Place *place = place_to_support(theatre, group);
    if (place == NULL) {
        organise_lapse(theatre->turn, group->task, "has nothing left to support");
        group->task = NULL;
        return;
    }
    const Journey journey = theatre_journey(theatre, group->side, PASSAGE_INLAND);
    const Route route = force_is_at_sea(group->force)
                            ? (Route){0}
                            : route_for(theatre->turn->scratch, &journey, group->force, place);
    if (!route.found)
        GROUP_HINDERED(theatre, EVENT_NO_WAY, group, place, NO_NUMBERS,
                       "has no open way to %s this month, and waits.", place->name);
    const Place *stage = route.from;
    int days = route.days;
    for (int i = 0; i < route.links.count && days > theatre->rules->support_days; i++) {
        const Link *link = route.links.at[i];
        stage = link_other_end(link, stage);
        days -=
            route_days(&journey, link,
                       i == 0 && link == group->force->link ? force_miles_to(group->force, stage)
                                                            : link->miles);
        group->goal = stage;
    }
}
