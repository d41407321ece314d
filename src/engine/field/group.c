#include "engine/field/group.h"

#include <stdlib.h>

#include "engine/army.h"

static int by_key(const void *a, const void *b)
{
    return strcmp((*(TroopGroup *const *)a)->force->key, (*(TroopGroup *const *)b)->force->key);
}

void groups_sort(TroopGroupList *forces)
{
    if (forces->count > 1)
        qsort((void *)forces->at, (size_t)forces->count, sizeof(TroopGroup *), by_key);
}

static void decamp(TroopGroup *group)
{
    TroopGroupList *groups = &group->camp->groups[group->side];
    TroopGroup *last = groups->at[--groups->count];
    groups->at[group->slot] = last;
    last->slot = group->slot;
    group->camp->men[group->side] -= group->men;
}

void group_encamp(Theatre *theatre, TroopGroup *group, Camp *camp)
{
    if (group->camp != NULL)
        decamp(group);
    group->camp = camp;
    if (camp == NULL)
        return;
    group->slot = camp->groups[group->side].count;
    camp->men[group->side] += group->men;
    LIST_PUSH(theatre->turn->scratch, &camp->groups[group->side], group);
}

void group_take_to_road(Theatre *theatre, TroopGroup *group)
{
    if (!theatre->rules->real_positions)
        return;
    group_encamp(theatre, group, NULL);
    TroopGroupList *travellers = &theatre_camp(theatre, group->place)->travellers[group->side];
    FOR_EACH (TroopGroup, other, *travellers) {
        if (other == group)
            return;
    }
    LIST_PUSH(theatre->turn->scratch, travellers, group);
}

void group_recount(TroopGroup *group)
{
    const int before = group->men;
    int kept = 0;
    group->men = group->soldiers = 0;
    FOR_EACH (const Unit, unit, group->units) {
        group->men += unit->men;
        group->soldiers += unit_soldiers(unit);
        if (unit_is_serving(unit))
            group->units.at[kept++] = unit;
    }
    group->units.count = kept;
    if (group->camp != NULL)
        group->camp->men[group->side] += group->men - before;
}

void group_move(Theatre *theatre, TroopGroup *group, const Place *place)
{
    if (group->force != NULL) {
        group->force->entrenched &= place == group->place;
        group->force->place = place;
    }
    group->place = place;
    FOR_EACH (const Unit, unit, group->units)
        army_move(theatre->turn, unit, place);
    FOR_EACH (const Leader, leader, group->leaders)
        EDIT(theatre->world, leader)->place = place;
    group_encamp(theatre, group,
                 force_is_away(theatre->rules, group->force) ? NULL : theatre_camp(theatre, place));
}

void group_arrive(Theatre *theatre, TroopGroup *group, const Place *place)
{
    Force *force = group->force;
    if (force != NULL) {
        force->entrenched &= force->link == NULL;
        force->link = NULL;
        force->bound = NULL;
        force->miles = 0;
    }
    group_move(theatre, group, place);
}

void group_halt(const Theatre *theatre, TroopGroup *group)
{
    group->marching = false;
    if (group->force != NULL && group->force->link != NULL && !theatre->rules->real_positions) {
        group->force->link = NULL;
        group->force->miles = 0;
    }
}

void group_campaign(Theatre *theatre, const TroopGroup *group)
{
    const Date now = world_date(theatre->world);
    FOR_EACH (const Unit, unit, group->units)
        EDIT(theatre->world, unit)->campaigned = now;
}

const char *group_title(const Theatre *theatre, const TroopGroup *group)
{
    return group->force != NULL
               ? group->force->name
               : text_format(theatre->turn->scratch, "The garrison of %s", group->place->name);
}

bool group_is_newly_hindered(const Theatre *theatre, EventKind kind, const TroopGroup *group,
                             const Place *goal)
{
    const char *matter = TEXT_JOIN(theatre->turn->scratch, "-", group->force->key, goal->key);
    return news_is_change(theatre->turn, kind, group->side, matter, 1);
}
