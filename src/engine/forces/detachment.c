/* Only forces march, so regiments that have orders of their own are made into one, of
 * engine/forces/forces.h. */
#include "engine/forces/forces.h"

typedef RECORDS(Unit) Detachment;

Unit *detachment_unit(const World *world, const Order *order)
{
    Unit *unit = world_find(world, RECORD_UNIT, order->subject);
    return unit != NULL && unit->side == order->side && unit_is_serving(unit) ? unit : NULL;
}

static bool told_alike(const World *world, const Unit *a, const Unit *b, Verb verb)
{
    const Order *first = world_order(world, a->side, verb, a->key);
    const Order *second = world_order(world, b->side, verb, b->key);
    if (first == NULL || second == NULL)
        return first == second;
    return first->verb == second->verb && first->amount == second->amount &&
           text_equal(first->object, second->object) && text_equal(first->detail, second->detail);
}

static const Verb stances[] = {VERB_STAND, VERB_ATTACK_ONLY, VERB_ENTRENCH};

static bool have_one_stance(const World *world, const Unit *a, const Unit *b)
{
    for (int i = 0; i < COUNT_OF(stances); i++) {
        if (!told_alike(world, a, b, stances[i]))
            return false;
    }
    return true;
}

static Detachment party_of(Turn *turn, const Unit *first, Verb verb)
{
    const World *world = turn->world;
    Detachment party = {0};
    FOR_EACH (Unit, unit, world->units) {
        if (unit->place == first->place && unit->side == first->side &&
            unit->force == first->force && unit->player == first->player && unit->yard == NULL &&
            unit_is_serving(unit) && told_alike(world, unit, first, verb) &&
            have_one_stance(world, unit, first))
            LIST_PUSH(turn->scratch, &party, unit);
    }
    return party;
}

static bool is_whole_force(const World *world, const Force *force, Detachment party)
{
    int separate = 0;
    FOR_EACH (const Unit, unit, world->units)
        separate += force != NULL && unit->force == force && unit->host == NULL;
    return separate == party.count;
}

/* "49th Foot Detachment"; "Albany Column", and then "2nd Albany Column". */
static Force *add_force(World *world, Side side, const Record *namesake)
{
    Arena *arena = world->arena;
    const bool alone = namesake->record_kind == RECORD_UNIT;
    const char *noun = alone ? "Detachment" : "Column";
    const char *stem = TEXT_JOIN(arena, "-", alone ? "" : side_key(side), namesake->key,
                                 alone ? "detachment" : "column");
    const char *key = stem;
    int number = 1;
    while (world_find(world, RECORD_FORCE, key) != NULL)
        key = TEXT_JOIN(arena, "-", stem, text_number(arena, ++number));

    Force *force = world_add(world, RECORD_FORCE, key);
    const char *name = strlen(namesake->name) < NAME_BYTES_MAX / 2 ? namesake->name : "";
    force->name =
        TEXT_JOIN(arena, " ", number > 1 && !alone ? text_ordinal(arena, number) : "", name, noun);
    return force;
}

Force *detachment_new_column(World *world, Side side, const Place *place)
{
    Force *force = add_force(world, side, &place->record);
    force->side = side;
    force->place = place;
    return force;
}

/* It sets out from wherever its parent has got to. */
static const Force *split_off(World *world, const Unit *first, bool alone)
{
    Force *force = add_force(world, first->side, alone ? &first->record : &first->place->record);
    const Record head = force->record;
    *force =
        first->force != NULL ? *first->force : (Force){.side = first->side, .place = first->place};
    force->record = head;
    force->computer = false;
    force->player = first->player != NULL ? first->player : force->player;
    return force;
}

void detachment_leave(World *world, Unit *unit)
{
    unit->force = split_off(world, unit, true);
    unit->host = NULL;
}

static void pass_on(World *world, const Unit *unit, Verb verb)
{
    const Order *order = world_order(world, unit->side, verb, unit->key);
    if (order == NULL)
        return;
    Order passed = *order;
    passed.subject = unit->force->key;
    world_remove(world, &order->record);
    world_put_order(world, &passed);
}

const Order *detachment_send(Turn *turn, const Order *order)
{
    World *world = turn->world;
    const Unit *first = detachment_unit(world, order);
    const Detachment party = party_of(turn, first, order->verb);
    const Force *force = is_whole_force(world, first->force, party)
                             ? first->force
                             : split_off(world, first, party.count == 1);
    FOR_EACH (Unit, unit, party) {
        unit->force = force;
        unit->host = NULL;
        pass_on(world, unit, order->verb);
        for (int i = 0; i < COUNT_OF(stances); i++)
            pass_on(world, unit, stances[i]);
    }
    return world_order(world, force->side, order->verb, force->key);
}
