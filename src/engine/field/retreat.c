/* Giving ground, of engine/field/ground.h. */
#include "engine/field/ground.h"

#include "engine/army.h"
#include "engine/field/movement.h"
#include "engine/news.h"
#include "engine/season/tribes.h"
#include "engine/turn.h"

typedef struct {
    const Place *place; /* NULL if it goes by sea, or cannot go */
    bool by_sea;
} Refuge;

static bool is_free_of_enemy(const Theatre *theatre, const Place *place, Side side)
{
    return place->side != side_enemy(side) && theatre_men(theatre, place, side_enemy(side)) == 0;
}

/* The lowest is taken. Any place of its own side's comes before any that is nobody's. */
static int refuge_rank(const Theatre *theatre, const TroopGroup *group, const Place *place,
                       int days)
{
    if (group->force != NULL && group->force->from == place)
        return 0;
    if (days > theatre->rules->march_days)
        return ROUTE_NEVER;
    return place->side == group->side ? days : theatre->rules->march_days + days;
}

static const Place *refuge_inland(const Theatre *theatre, const TroopGroup *group)
{
    const Journey journey = theatre_journey(theatre, group->side, PASSAGE_INLAND);
    const Place *best = NULL;
    int best_rank = ROUTE_NEVER;
    FOR_ITEMS (const Exit, exit, theatre->roads->exits[group->place->index]) {
        if (!route_is_open(&journey, exit->link) ||
            !is_free_of_enemy(theatre, exit->to, group->side))
            continue;
        const int days = divide_up(exit->link->miles, route_miles_a_day(&journey, exit->link));
        const int rank = refuge_rank(theatre, group, exit->to, days);
        if (rank < best_rank) {
            best = exit->to;
            best_rank = rank;
        }
    }
    return best;
}

static Refuge find_refuge(const Theatre *theatre, const TroopGroup *group)
{
    if (group->force != NULL && group->force->onset == ONSET_SEA)
        return (Refuge){.by_sea = true};
    const Place *place = refuge_inland(theatre, group);
    return (Refuge){.place = place,
                    .by_sea = place == NULL && group->force != NULL && group->place->coastal &&
                              group->men > 0 && group->men <= sea_lift_left(theatre, group->side)};
}

static void fall_back(Theatre *theatre, TroopGroup *group, const Place *place)
{
    group_end_task(theatre, group);
    group_move(theatre, group, place);
    if (group->force != NULL) {
        group->force->from = NULL;
        group->force->onset = ONSET_NONE;
    }
}

static void retreat_to(Theatre *theatre, TroopGroup *group, Refuge refuge, EventKind kind,
                       const char *how)
{
    group_campaign(theatre, group);
    if (refuge.by_sea) {
        sea_re_embark(theatre, group);
        return;
    }
    if (group->men > 0 && group->force == NULL)
        GROUP_NEWS(theatre, kind, group, refuge.place, NO_NUMBERS, "%s to %s.", how,
                   refuge.place->name);
    else if (group->men > 0)
        GROUP_NEWS(theatre, kind, group, refuge.place, NO_NUMBERS, "%s from %s to %s.", how,
                   group->place->name, refuge.place->name);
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
    retreat_to(theatre, group, refuge, kind, how);
    return true;
}

void retreat_remnant(Theatre *theatre, TroopGroup *group)
{
    const Place *city = army_nearest_city(theatre->world, group->side, group->place);
    fall_back(theatre, group, city != NULL ? city : group->place);
}

/* Nobody exchanges warriors: they are lost to their tribe. */
static void lay_down_arms(Turn *turn, const Unit *unit)
{
    NEWS(turn, EVENT_UNIT_SURRENDERED, unit->side,
         ABOUT(&unit->record, NULL, ALSO(&unit->place->record)), NUMBERS({"men", unit->men}),
         "%s surrendered at %s with %s.", unit->name, unit->place->name,
         text_counted(turn->scratch, unit->men, "man", "men"));
    army_take_losses(turn, unit, unit->men, 0, unit_soldiers(unit));
}

void retreat_surrender(Theatre *theatre, TroopGroupList groups)
{
    if (groups.count == 0)
        return;
    Turn *turn = theatre->turn;
    const Place *place = groups.at[0]->place;
    const Side side = groups.at[0]->side;
    int men = 0;
    int soldiers = 0;
    FOR_EACH (TroopGroup, group, groups) {
        men += group->men;
        soldiers += group->soldiers;
        group_decamp(theatre, group);
        FOR_EACH (const Unit, unit, group->units)
            lay_down_arms(turn, unit);
        group->units.count = group->men = group->soldiers = 0;
        retreat_remnant(theatre, group);
    }
    army_part_from_absent_hosts(turn);

    if (men > 0)
        NEWS(turn, EVENT_SURRENDER, side, ABOUT(&place->record, place), NUMBERS({"men", men}),
             "%s men of the %s army surrender at %s.", text_grouped(turn->scratch, men),
             side_adjective(side), place->name);
    const int men_per_point = turn->rules->settings.men_per_battle_point;
    if (men_per_point > 0 && soldiers >= men_per_point)
        ledger_victory(turn, side_enemy(side), soldiers / men_per_point, AUDIENCE_ALL,
                       "Surrender of %s %s soldiers at %s", text_grouped(turn->scratch, soldiers),
                       side_adjective(side), place->name);
}
