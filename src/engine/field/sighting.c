#include "engine/field/sighting.h"

static const char LAKE_SIGHTING[] = "lake-sighting";

/* For each side, at one place or lake. */
typedef struct {
    int strength[SIDE_COUNT];
    bool has_eyes[SIDE_COUNT];
    bool overlooked[SIDE_COUNT]; /* by a force on the road */
    Sighting *last[SIDE_COUNT];
} Spot;

typedef struct {
    Spot *places;
    Spot *lakes;
} Lookout;

/* A force at sea is seen only once it lies off the coast. */
static void count_troops(const World *world, const WarRules *rules, Spot *places)
{
    FOR_EACH (const Unit, unit, world->units) {
        const Force *force = unit->force;
        if (!force_is_away(rules, force))
            places[unit->place->index].strength[unit->side] += unit->men;
        else if (force_is_at_sea(force) && force->miles == 0)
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

static void post_travellers(const World *world, const WarRules *rules, Spot *places)
{
    FOR_EACH (const Force, force, world->forces) {
        if (!force_is_on_road(rules, force))
            continue;
        const Place *ends[] = {force->link->from, force->link->to};
        for (int i = 0; i < COUNT_OF(ends); i++)
            places[ends[i]->index].overlooked[force->side] |=
                force_miles_to(force, ends[i]) <= rules->sighting_miles;
    }
}

/* A column on the road is soon gone, so last month's sightings of them are forgotten. */
static Lookout survey(Turn *turn)
{
    const World *world = turn->world;
    Lookout outlook;
    outlook.places = NEW_ARRAY(turn->scratch, Spot, world->places.count);
    outlook.lakes = NEW_ARRAY(turn->scratch, Spot, world->lakes.count);
    count_troops(world, &turn->rules->war, outlook.places);
    post_travellers(world, &turn->rules->war, outlook.places);
    post_lookouts(world, outlook);
    FOR_EACH (const Ship, ship, world->ships) {
        outlook.lakes[ship->lake->index].strength[ship->side] += ship->guns;
        outlook.lakes[ship->lake->index].has_eyes[ship->side] = true;
    }
    FOR_EACH (Sighting, sighting, world->sightings) {
        if (sighting->link != NULL)
            world_remove(turn->world, &sighting->record);
        else if (sighting->place != NULL)
            outlook.places[sighting->place->index].last[sighting->side] = sighting;
        else if (sighting->lake != NULL)
            outlook.lakes[sighting->lake->index].last[sighting->side] = sighting;
    }
    return outlook;
}

static bool is_in_sight(const Roads *roads, const Spot *places, const Place *place, Side side)
{
    if (places[place->index].has_eyes[side] || places[place->index].overlooked[side])
        return true;
    FOR_ITEMS (const Exit, exit, roads->exits[place->index]) {
        if (places[exit->to->index].has_eyes[side] && exit->link->kind != LINK_SEA &&
            exit->link->miles <= roads->rules->sighting_miles)
            return true;
    }
    return false;
}

int sighting_estimate(Turn *turn, Roll roll, int truth, int error_percent)
{
    enum {
        DICE = 2,
        EVEN_ROLL = 7,
        GUNS_TO_NEAREST = 5,
        SCOUTED_TO_NEAREST = 10,
        MEN_TO_NEAREST = 100
    };
    const bool afloat = roll.table == LAKE_SIGHTING;
    roll.count = DICE;
    roll.audience = AUDIENCE_UMPIRE;
    turn_throw(turn, &roll);

    const bool close = error_percent < turn->rules->war.sighting_error_percent;
    const int step = afloat ? GUNS_TO_NEAREST : close ? SCOUTED_TO_NEAREST : MEN_TO_NEAREST;
    const int most = afloat ? POINTS_MAX : SIGHTING_MEN_MAX;
    const int percent = 100 + (roll_total(&roll) - EVEN_ROLL) * error_percent;
    const int guess = clamp_int(scale_nearest(truth, percent, 100 * step), 1, most / step) * step;
    LOG_ROLL(turn, &roll, text_format(turn->scratch, "%d %s", guess, afloat ? "guns" : "men"));
    return guess;
}

static int estimate(Turn *turn, Side side, const Record *subject, int truth)
{
    Roll roll =
        roll_for(subject->record_kind == RECORD_LAKE ? LAKE_SIGHTING : "sighting", side, subject);
    roll.cause = side_key(side);
    return sighting_estimate(turn, roll, truth, turn->rules->war.sighting_error_percent);
}

Sighting *sighting_note(World *world, Side side, const char *preposition, const char *subject)
{
    const char *key = TEXT_JOIN(world->arena, "-", side_key(side), preposition, subject);
    Sighting *sighting = world_find(world, RECORD_SIGHTING, key);
    if (sighting == NULL)
        sighting = world_add(world, RECORD_SIGHTING, key);
    sighting->side = side;
    sighting->date = world_date(world);
    return sighting;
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
    if (sighting == NULL)
        return sighting_note(world, side, subject->record_kind == RECORD_LAKE ? "on" : "at",
                             subject->key);
    sighting->date = world_date(world);
    return sighting;
}

static void watch_places(Turn *turn, const Spot *places, Side side)
{
    const Roads *roads = theatre_roads(turn);
    bool *has_eyes = NEW_ARRAY(turn->scratch, bool, turn->world->places.count);
    FOR_EACH (const Place, place, turn->world->places) {
        const Spot *spot = &places[place->index];
        const int men = spot->strength[side_enemy(side)];
        const Sighting *last = spot->last[side];
        const bool scouted =
            men > 0 && last != NULL && last->date == turn_date(turn) && turn->rules->war.scouting;
        has_eyes[place->index] = spot->has_eyes[side];
        if ((men == 0 && last == NULL) || scouted || !is_in_sight(roads, places, place, side))
            continue;
        Sighting *sighting = look_at(turn, spot, side, &place->record);
        if (sighting != NULL) {
            sighting->place = place;
            sighting->men = estimate(turn, side, &place->record, men);
        }
    }
    sighting_watch_roads(turn, side, has_eyes);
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
