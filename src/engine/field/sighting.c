/* What each side hears of the other, from its troops, its places and its tribes, of
 * engine/phases.h. */
#include "engine/phases.h"

#include "engine/field/theatre.h"

/* For each side, at one place or lake. */
typedef struct {
    int strength[SIDE_COUNT];
    bool has_eyes[SIDE_COUNT];
    Sighting *last[SIDE_COUNT];
} Spot;

typedef struct {
    Spot *places;
    Spot *lakes;
} Lookout;

/* A force at sea is seen only once it lies off the coast. */
static void count_troops(const World *world, Spot *places)
{
    FOR_EACH (const Unit, unit, world->units) {
        const Force *force = unit->force;
        if (!force_is_at_sea(force))
            places[unit->place->index].strength[unit->side] += unit->men;
        else if (force->miles == 0)
            places[force->bound->index].strength[unit->side] += unit->men;
    }
}

static void post_lookouts(const World *world, Lookout outlook)
{
    FOR_EACH (const Place, place, world->places) {
        Spot *spot = &outlook.places[place->index];
        const Side ally = place->tribe != NULL ? tribe_side(place->tribe) : SIDE_NONE;
        FOR_SIDES (side) {
            spot->has_eyes[side] = place->side == side || ally == side || spot->strength[side] > 0;
            if (place->lake != NULL && spot->has_eyes[side])
                outlook.lakes[place->lake->index].has_eyes[side] = true;
        }
    }
}

static Lookout survey(const Turn *turn)
{
    const World *world = turn->world;
    Lookout outlook;
    outlook.places = NEW_ARRAY(turn->scratch, Spot, world->places.count);
    outlook.lakes = NEW_ARRAY(turn->scratch, Spot, world->lakes.count);
    count_troops(world, outlook.places);
    post_lookouts(world, outlook);
    FOR_EACH (const Ship, ship, world->ships) {
        outlook.lakes[ship->lake->index].strength[ship->side] += ship->guns;
        outlook.lakes[ship->lake->index].has_eyes[ship->side] = true;
    }
    FOR_EACH (Sighting, sighting, world->sightings) {
        if (sighting->place != NULL)
            outlook.places[sighting->place->index].last[sighting->side] = sighting;
        else if (sighting->lake != NULL)
            outlook.lakes[sighting->lake->index].last[sighting->side] = sighting;
    }
    return outlook;
}

static bool is_in_sight(const Roads *roads, const Spot *places, const Place *place, Side side)
{
    if (places[place->index].has_eyes[side])
        return true;
    FOR_ITEMS (const Exit, exit, roads->exits[place->index]) {
        if (places[exit->to->index].has_eyes[side] && exit->link->kind != LINK_SEA &&
            exit->link->miles <= roads->rules->sighting_miles)
            return true;
    }
    return false;
}

/* The dice would give the truth away, so only the umpire knows them. */
static int estimate(Turn *turn, Side side, const Record *subject, int truth)
{
    enum { DICE = 2, EVEN_ROLL = 7, GUNS_TO_NEAREST = 5, MEN_TO_NEAREST = 100 };
    const bool afloat = subject->record_kind == RECORD_LAKE;
    Roll roll = roll_for(afloat ? "lake-sighting" : "sighting", side, subject);
    roll.count = DICE;
    roll.cause = side_key(side);
    roll.audience = AUDIENCE_UMPIRE;
    turn_throw(turn, &roll);

    const int step = afloat ? GUNS_TO_NEAREST : MEN_TO_NEAREST;
    const int most = afloat ? POINTS_MAX : SIGHTING_MEN_MAX;
    const int percent =
        100 + (roll_total(&roll) - EVEN_ROLL) * turn->rules->war.sighting_error_percent;
    const int guess = clamp_int(scale_nearest(truth, percent, 100 * step), 1, most / step) * step;
    LOG_ROLL(turn, &roll, text_format(turn->scratch, "%d %s", guess, afloat ? "guns" : "men"));
    return guess;
}

/* The spot's sighting, dated now; or NULL, and none is kept, if the enemy is not there. */
static Sighting *look_at(Turn *turn, const Spot *spot, Side side, const Record *subject)
{
    World *world = turn->world;
    Sighting *sighting = spot->last[side];
    if (spot->strength[side_enemy(side)] == 0) {
        if (sighting != NULL)
            world_remove(world, &sighting->record);
        return NULL;
    }
    if (sighting == NULL) {
        const char *key =
            TEXT_JOIN(world->arena, "-", side_key(side),
                      subject->record_kind == RECORD_LAKE ? "on" : "at", subject->key);
        sighting = world_add(world, RECORD_SIGHTING, world_free_key(world, RECORD_SIGHTING, key));
        sighting->side = side;
    }
    sighting->date = world_date(world);
    return sighting;
}

static void watch_places(Turn *turn, const Spot *places, Side side)
{
    const Roads *roads = theatre_roads(turn);
    FOR_EACH (const Place, place, turn->world->places) {
        const Spot *spot = &places[place->index];
        const int men = spot->strength[side_enemy(side)];
        if ((men == 0 && spot->last[side] == NULL) || !is_in_sight(roads, places, place, side))
            continue;
        Sighting *sighting = look_at(turn, spot, side, &place->record);
        if (sighting != NULL) {
            sighting->place = place;
            sighting->men = estimate(turn, side, &place->record, men);
        }
    }
}

static void watch_lakes(Turn *turn, const Spot *lakes, Side side)
{
    FOR_EACH (const Lake, lake, turn->world->lakes) {
        const Spot *spot = &lakes[lake->index];
        Sighting *sighting = spot->has_eyes[side] ? look_at(turn, spot, side, &lake->record) : NULL;
        if (sighting != NULL) {
            sighting->lake = lake;
            sighting->guns = estimate(turn, side, &lake->record, spot->strength[side_enemy(side)]);
        }
    }
}

void sighting_gather(Turn *turn)
{
    const Lookout outlook = survey(turn);
    FOR_SIDES (side) {
        watch_places(turn, outlook.places, side);
        watch_lakes(turn, outlook.lakes, side);
    }
    FOR_EACH (const Sighting, sighting, turn->world->sightings) {
        if (turn_date(turn) - sighting->date >= turn->rules->war.sighting_months)
            world_remove(turn->world, &sighting->record);
    }
}
