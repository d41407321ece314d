/* Mending worn-down regiments, of engine/forces/forces.h. */
#include "engine/forces/forces.h"

#include <stdlib.h>

#include "engine/army.h"
#include "engine/news.h"
#include "rules/split.h"

static void draft(Turn *turn, const Unit *remnant, Unit *host)
{
    NEWS(turn, EVENT_DRAFTED, host->side, ABOUT(&host->record, host->place, ALSO(&remnant->record)),
         NUMBERS({"men", remnant->men}), "The last %d men of %s are drafted into %s.", remnant->men,
         remnant->name, host->name);
    host->men += remnant->men;
    host->guns = min_int(host->guns + remnant->guns, GUNS_MAX);
    host->wounded = min_int(host->wounded + remnant->wounded, MEN_MAX);
    host->prisoners = min_int(host->prisoners + remnant->prisoners, MEN_MAX);
    army_disband(turn, remnant);
}

static void demi_brigade(Turn *turn, Unit *remnant, const Unit *host)
{
    NEWS(turn, EVENT_DEMI_BRIGADED, host->side,
         ABOUT(&remnant->record, host->place, ALSO(&host->record)), NO_NUMBERS,
         "%s is demi-brigaded with %s.", remnant->name, host->name);
    remnant->host = host;
    remnant->force = host->force;
}

void remnant_obey(Turn *turn, const Order *order)
{
    World *world = turn->world;
    Unit *remnant = world_find(world, RECORD_UNIT, order->subject);
    Unit *host = world_find(world, RECORD_UNIT, order->object);
    if (remnant == NULL || remnant->side != order->side) {
        organise_lapse(turn, order, NO_LONGER_SERVING);
        return;
    }
    world_remove(world, &order->record);
    if (*order->object == '\0') {
        remnant->host = NULL;
        return;
    }
    const char *fault =
        host == NULL || host->side != order->side
            ? "its host is no longer serving"
            : remnant_fault(turn->scratch, turn->rules, world->lists[RECORD_UNIT], remnant, host);
    if (fault != NULL)
        NEWS(turn, EVENT_HOST_REFUSED, order->side, ABOUT(&remnant->record, remnant->place),
             NO_NUMBERS, "%s stays as it is: %s.", remnant->name, fault);
    else if (order->verb == VERB_DRAFT)
        draft(turn, remnant, host);
    else
        demi_brigade(turn, remnant, host);
}

static int by_age(const void *a, const void *b)
{
    const Unit *first = *(Unit *const *)a;
    const Unit *second = *(Unit *const *)b;
    return first->raised != second->raised ? first->raised - second->raised
                                           : strcmp(first->key, second->key);
}

void remnant_exchange_prisoners(Turn *turn)
{
    World *world = turn->world;
    if (world_order(world, SIDE_US, VERB_EXCHANGE, "") == NULL ||
        world_order(world, SIDE_BRITISH, VERB_EXCHANGE, "") == NULL)
        return;
    int held[SIDE_COUNT] = {0};
    RECORDS(Unit) captives = {0};
    FOR_EACH (Unit, unit, world->units) {
        held[unit->side] += unit->prisoners;
        if (unit->prisoners > 0)
            LIST_PUSH(turn->scratch, &captives, unit);
    }
    const int exchanged = min_int(held[SIDE_US], held[SIDE_BRITISH]);
    if (captives.count == 0 || exchanged == 0)
        return;

    int owed[SIDE_COUNT] = {exchanged, exchanged};
    qsort((void *)captives.at, (size_t)captives.count, sizeof(Unit *), by_age);
    FOR_EACH (Unit, unit, captives) {
        const int men = min_int(unit->prisoners, owed[unit->side]);
        owed[unit->side] -= men;
        unit->prisoners -= men;
        if (men > 0)
            army_regain_men(turn, unit, men);
    }
    NEWS(turn, EVENT_PRISONERS_EXCHANGED, SIDE_NONE, ABOUT_NOTHING, NUMBERS({"men", exchanged}),
         "Each side sends home %s under a cartel.",
         text_counted(turn->scratch, exchanged, "prisoner", "prisoners"));
}
