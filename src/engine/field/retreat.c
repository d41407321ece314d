/* Giving ground, of engine/field/ground.h. */
#include "engine/field/ground.h"

#include "engine/army.h"
#include "engine/field/movement.h"
#include "engine/forces/forces.h"
#include "engine/season/tribes.h"

typedef struct {
    const Place *place; /* NULL if it goes by sea, or cannot go */
    const Link *link;
    bool by_sea;
} Refuge;

/* The lowest is taken. Any place of its own side's comes before any that is nobody's, and militia
 * who have turned out keep to their region. */
static int refuge_rank(const Theatre *theatre, const TroopGroup *group, const Place *place,
                       int days)
{
    if (group->force != NULL && group->force->from == place)
        return 0;
    if (days > theatre->rules->march_days)
        return ROUTE_NEVER;
    const Unit *first = group->units.count > 0 ? group->units.at[0] : NULL;
    const bool strays =
        first != NULL && first->turned_out != NO_DATE && first->region != place->region;
    return place->side == group->side && !strays ? days : theatre->rules->march_days + days;
}

/* Enemy troops on the road bar it, unless they are a mere picket. */
static bool is_held_against(const Theatre *theatre, const TroopGroup *group, const Link *link,
                            const Place *refuge)
{
    const Force *force = group->force;
    const int far = force != NULL && force_is_on_road(theatre->rules, force)
                        ? position_share(force, force->miles, refuge)
                        : WHOLE_WAY + 1;
    const int enemies = theatre_men_between(theatre, link, side_enemy(group->side), refuge, 0, far);
    return enemies > 0 && enemies >= group->men / 2;
}

static Refuge refuge_inland(const Theatre *theatre, const TroopGroup *group)
{
    const Journey journey = theatre_journey(theatre, group->side, PASSAGE_INLAND);
    Refuge best = {0};
    int best_rank = ROUTE_NEVER;
    int best_days = 0;
    FOR_ITEMS (const Exit, exit, theatre->roads->exits[group->place->index]) {
        if (!route_is_open(&journey, exit->link) ||
            theatre_is_hostile(theatre, exit->to, group->side) ||
            is_held_against(theatre, group, exit->link, exit->to))
            continue;
        const int days = route_days(&journey, exit->link, exit->link->miles);
        const int rank = refuge_rank(theatre, group, exit->to, days);
        if (rank < best_rank || (exit->to == best.place && days < best_days)) {
            best = (Refuge){exit->to, exit->link};
            best_rank = rank;
            best_days = days;
        }
    }
    return best;
}

static Refuge find_refuge(const Theatre *theatre, const TroopGroup *group)
{
    const Force *force = group->force;
    if (force != NULL && force->onset == ONSET_SEA)
        return (Refuge){.by_sea = true};
    if (force_is_on_road(theatre->rules, force)) {
        const Place *far_end = link_other_end(force->link, force->place);
        const Place *behind = force->from == far_end ? far_end : force->place;
        const bool cut_off = theatre_is_hostile(theatre, behind, group->side) ||
                             is_held_against(theatre, group, force->link, behind);
        return cut_off ? (Refuge){0} : (Refuge){behind, force->link};
    }
    Refuge refuge = refuge_inland(theatre, group);
    refuge.by_sea = refuge.place == NULL && force != NULL && group->place->coastal &&
                    group->men > 0 && group->men <= sea_lift_left(theatre, group->side);
    return refuge;
}

static void leave_contact(Theatre *theatre, TroopGroup *group)
{
    task_drop(theatre, group);
    group->has_retreated = true;
    if (group->force != NULL) {
        group->force->from = NULL;
        group->force->onset = ONSET_NONE;
        group->force->entrenched = false;
    }
}

static void fall_back(Theatre *theatre, TroopGroup *group, const Place *place)
{
    leave_contact(theatre, group);
    group_arrive(theatre, group, place);
}

/* Only forces march. */
static void make_a_force_of(Theatre *theatre, TroopGroup *garrison)
{
    garrison->force = detachment_new_column(theatre->world, garrison->side, garrison->place);
    FOR_EACH (const Unit, unit, garrison->units) {
        EDIT(theatre->world, unit)->force = garrison->force;
        EDIT(theatre->world, unit)->yard = NULL;
    }
    FOR_EACH (const Leader, leader, garrison->leaders)
        EDIT(theatre->world, leader)->force = garrison->force;
    LIST_PUSH(theatre->turn->scratch, &theatre->forces, garrison);
}

/* It is left on the road, with orders to go on. */
static void begin_long_retreat(Theatre *theatre, TroopGroup *group, Refuge refuge, int miles_left)
{
    if (group->force == NULL)
        make_a_force_of(theatre, group);
    leave_contact(theatre, group);
    group->force->link = refuge.link;
    force_set_miles_to(group->force, refuge.place, miles_left);
    group_take_to_road(theatre, group);
    task_send(theatre, group, refuge.place);
}

static int miles_still_to_go(const Theatre *theatre, const TroopGroup *group, Refuge refuge)
{
    const WarRules *rules = theatre->rules;
    if (!rules->real_positions || group->men == 0)
        return 0;
    const int miles = force_is_on_road(rules, group->force)
                          ? force_miles_to(group->force, refuge.place)
                          : refuge.link->miles;
    return max_int(miles - rules->retreat_miles, 0);
}

static void retreat_by_land(Theatre *theatre, TroopGroup *group, Refuge refuge, EventKind kind,
                            const char *how)
{
    const int miles_left = miles_still_to_go(theatre, group, refuge);
    const bool from_a_place =
        group->force != NULL && !force_is_on_road(theatre->rules, group->force);
    if (group->men > 0)
        GROUP_NEWS(theatre, kind, group, refuge.place, NO_NUMBERS, "%s%s%s %s %s.", how,
                   from_a_place ? " from " : "", from_a_place ? group->place->name : "",
                   miles_left > 0 ? "towards" : "to", refuge.place->name);
    if (miles_left > 0) {
        begin_long_retreat(theatre, group, refuge, miles_left);
        return;
    }
    fall_back(theatre, group, refuge.place);
    if (group->men > 0 && refuge.place->tribe != NULL) {
        tribes_trespass(theatre->turn, refuge.place, group->side);
        theatre_recount(theatre);
    }
}

bool retreat_if_able(Theatre *theatre, TroopGroup *group, EventKind kind, const char *how)
{
    const Refuge refuge = find_refuge(theatre, group);
    if (refuge.place == NULL && !refuge.by_sea)
        return false;
    group_campaign(theatre, group);
    if (refuge.by_sea)
        sea_re_embark(theatre, group);
    else
        retreat_by_land(theatre, group, refuge, kind, how);
    return true;
}

void retreat_or_surrender(Theatre *theatre, TroopGroupList groups, bool shut_in)
{
    TroopGroupList trapped = {0};
    FOR_EACH (TroopGroup, group, groups) {
        if (shut_in || !retreat_if_able(theatre, group, EVENT_RETREATED, "retreats"))
            LIST_PUSH(theatre->turn->scratch, &trapped, group);
    }
    retreat_surrender(theatre, trapped);
}

void retreat_from_the_gates(Theatre *theatre, TroopGroup *group, const Place *place)
{
    Force *force = group->force;
    if (force_is_at_sea(force)) {
        sea_turn_back(theatre, group);
        return;
    }
    force->from = link_other_end(force->link, place);
    if (!theatre->rules->real_positions ||
        !retreat_if_able(theatre, group, EVENT_FELL_BACK, "falls back"))
        task_drop(theatre, group);
}

void retreat_remnant(Theatre *theatre, TroopGroup *group)
{
    const Place *city = army_nearest_city(theatre->world, group->side, group->place);
    fall_back(theatre, group, city != NULL ? city : group->place);
}
