#include "sim/army.h"

void army_add_unit(const Situation *situation, Army *army, const Unit *unit)
{
    LIST_PUSH(situation->arena, &army->units, unit);
    army->men += unit->men;
    army->soldiers += unit_soldiers(unit);
    army->worth += situation_worth(situation, unit);
    army->rest_days = max_int(army->rest_days, unit->rest_days);
}

Army *army_new_unformed(Situation *situation, const Place *place)
{
    Force *force = NEW(situation->arena, Force);
    force->side = situation->side;
    force->place = place;
    Army *army = NEW(situation->arena, Army);
    army->force = force;
    army->unformed = true;
    LIST_PUSH(situation->arena, &situation->armies, army);
    return army;
}

static bool is_taken(const Situation *situation, const char *key)
{
    FOR_ITEMS (Army *const, army, situation->armies) {
        if (!(*army)->unformed && text_equal((*army)->force->key, key))
            return true;
    }
    return false;
}

/* "Albany Brigade", then "2nd Albany Brigade". */
void army_form(Situation *situation, Army *army)
{
    if (!army->unformed)
        return;
    Arena *arena = situation->arena;
    Force *force = arena_copy(arena, army->force, sizeof *force);
    const Place *place = force->place;
    for (int number = 1; force->key == NULL || is_taken(situation, force->key); number++) {
        const char *ordinal = number > 1 ? text_ordinal(arena, number) : "";
        force->key =
            TEXT_JOIN(arena, "-", side_key(situation->side), ordinal, place->key, "brigade");
        force->name = TEXT_JOIN(arena, " ", ordinal, place->name, "Brigade");
    }
    army->force = force;
    army->unformed = false;
    situation_order(situation, (Order){.verb = VERB_FORM,
                                       .subject = force->key,
                                       .object = place->key,
                                       .detail = force->name,
                                       .reason = "There is work for the men here."});
    FOR_EACH (const Unit, unit, army->units)
        situation_order(situation, (Order){.verb = VERB_JOIN,
                                           .subject = unit->key,
                                           .object = force->key,
                                           .reason = "It can be spared from the garrison."});
}

const int *army_reach(const Situation *situation, const Army *army)
{
    const Place *from = army_place(situation, army);
    Ground *ground = situation_at(situation, from);
    const Journey journey = situation_journey(situation, PASSAGE_INLAND);
    if (ground->days == NULL)
        ground->days = route_survey(situation->arena, &journey, &from, 1, situation->reach_days);
    return ground->days;
}

int army_days_to(const Situation *situation, const Army *army, const Place *place)
{
    const int days = army_reach(situation, army)[place->index];
    if (days == ROUTE_NEVER || !force_is_on_road(&situation->rules->war, army->force))
        return days;
    const Journey journey = situation_journey(situation, PASSAGE_INLAND);
    const int miles = force_miles_to(army->force, army_place(situation, army));
    return days + route_days(&journey, army->force->link, miles);
}

/* Those abroad are counted already, and to stay at home is free. */
int army_cost(const Situation *situation, const Army *army, const Place *place)
{
    return place_is_abroad(army->force->place, situation->side) || force_is_at_sea(army->force) ||
                   army_is_at(situation, army, place)
               ? 0
               : army->soldiers;
}

void army_instruct(Situation *situation, const Army *army, Order order)
{
    order.subject = army->force->key;
    situation_keep_order(situation, order);
}

void army_order(Situation *situation, Army *army, Order task, const Place *to)
{
    Ground *ground = situation_at(situation, to);
    ground->worth += army->worth;
    ground->soldiers += army->soldiers;
    situation->fielded += army_cost(situation, army, to);
    army->busy = true;
    if (task.verb == VERB_HOLD && army->task == NULL)
        return;
    army_form(situation, army);
    army_instruct(situation, army, task);
    if (situation->rules->war.fall_back_percent == 0)
        army_instruct(situation, army,
                      (Order){.verb = VERB_WITHDRAW,
                              .amount = situation->temper->withdraw_percent,
                              .reason = "An army is worth more than a place."});
}
