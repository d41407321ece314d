/* Field works, of engine/field/movement.h. */
#include "engine/field/movement.h"

TroopGroupList entrench_find_diggers(Theatre *theatre)
{
    TroopGroupList diggers = {0};
    if (theatre->rules->entrench_days == 0)
        return diggers;
    FOR_EACH (const Order, order, theatre->world->orders) {
        const Force *force = order->verb == VERB_ENTRENCH
                                 ? world_find(theatre->world, RECORD_FORCE, order->subject)
                                 : NULL;
        if (force != NULL && force->side == order->side)
            LIST_PUSH(theatre->turn->scratch, &diggers, theatre->forces.at[force->index]);
    }
    groups_sort(&diggers);
    return diggers;
}

static bool stands_still(const Theatre *theatre, const TroopGroup *group)
{
    const bool at_its_post =
        group->goal == NULL || (group_is_due_at(group, group->place) && group->camp != NULL);
    return at_its_post && group->men > 0 && !group->has_retreated &&
           !force_is_at_sea(group->force) && (group->camp == NULL || !group->camp->contested) &&
           theatre->day - group->arrived_on >= theatre->rules->entrench_days;
}

static void dig(Theatre *theatre, TroopGroup *group, const Order *order)
{
    const int price = group->force->entrenched ? 0 : theatre->rules->entrench_supply;
    const Place *place = force_nearest_place(theatre->rules, group->force);
    if (world_nation(theatre->world, group->side)->supply >= price) {
        ledger_supply(theatre->turn, group->side, -price, "Field works for %s", group->force->name);
        GROUP_NEWS(theatre, EVENT_ENTRENCHED, group, place, NO_NUMBERS, "is entrenched %s %s.",
                   group->force->link != NULL ? "near" : "at", place->name);
        group->force->entrenched = true;
        world_remove(theatre->world, &order->record);
    } else if (theatre->day == theatre->rules->march_days) {
        GROUP_HINDERED(theatre, EVENT_SUPPLY_SHORT, group, place, NUMBERS({"due", price}),
                       "cannot entrench until there is %d supply for it.", price);
    }
}

void entrench_dig(Theatre *theatre, TroopGroupList diggers)
{
    FOR_EACH (TroopGroup, group, diggers) {
        const Order *order =
            stands_still(theatre, group) ? group_order(theatre, group, VERB_ENTRENCH) : NULL;
        if (order != NULL)
            dig(theatre, group, order);
    }
}
