#include "engine/season/home.h"

#include "engine/army.h"
#include "rules/reserve.h"
#include "rules/split.h"

enum { BATTERIES_MAX = 1000 };

Reserve *home_reserve(World *world, const Region *region)
{
    Reserve *reserve = world_find(world, RECORD_RESERVE, region->key);
    if (reserve == NULL) {
        reserve = world_add(world, RECORD_RESERVE, region->key);
        reserve->side = region->side;
        reserve->region = region;
    }
    return reserve;
}

void home_keep(World *world, const Region *region, Troops troops, int men)
{
    Reserve *reserve = home_reserve(world, region);
    reserve->men[troops] = min_int(reserve->men[troops] + men, POINTS_MAX);
}

void home_keep_batteries(World *world, const Region *region, int batteries)
{
    Reserve *reserve = home_reserve(world, region);
    reserve->batteries = min_int(reserve->batteries + batteries, BATTERIES_MAX);
}

static void strike_off_if_empty(Turn *turn, const Unit *unit)
{
    if (remnant_on_the_books(unit) + unit->at_home == 0)
        world_remove(turn->world, &unit->record);
}

static bool is_larger(const Unit *a, const Unit *b)
{
    return a->at_home != b->at_home ? a->at_home > b->at_home : strcmp(a->key, b->key) < 0;
}

static Unit *smallest_at_home(const World *world, const Region *region, Troops troops)
{
    Unit *smallest = NULL;
    FOR_EACH (Unit, unit, world->units) {
        if (unit->at_home > 0 && unit->region == region && reserve_troops(unit) == troops &&
            unit->arm != ARM_ARTILLERY && (smallest == NULL || is_larger(smallest, unit)))
            smallest = unit;
    }
    return smallest;
}

static int take_from(int *stock, int men)
{
    const int taken = min_int(*stock, men);
    *stock -= taken;
    return taken;
}

int home_take(Turn *turn, const Region *region, Troops troops, int men)
{
    Reserve *reserve = world_find(turn->world, RECORD_RESERVE, region->key);
    int taken = reserve != NULL ? take_from(&reserve->men[troops], men) : 0;
    while (taken < men) {
        Unit *unit = smallest_at_home(turn->world, region, troops);
        if (unit == NULL)
            break;
        taken += take_from(&unit->at_home, men - taken);
        strike_off_if_empty(turn, unit);
    }
    return taken;
}

const Region *home_region(const Turn *turn, const Unit *unit)
{
    const bool citizens = unit->kind == KIND_MILITIA || unit->kind == KIND_VOLUNTEER;
    return turn->rules->settings.keep_reserves && citizens && unit->region != NULL &&
                   unit->region->side == unit->side
               ? unit->region
               : NULL;
}

void home_disperse(Turn *turn, const Unit *unit, int men)
{
    if (home_region(turn, unit) != NULL)
        home_keep(turn->world, unit->region, reserve_troops(unit), men);
    strike_off_if_empty(turn, unit);
}

/* A mere remnant would lend its quality to a whole new regiment. */
static bool keeps_its_name(const Turn *turn, const Unit *unit, int men)
{
    if (home_region(turn, unit) == NULL || unit_is_training(unit))
        return false;
    return unit->arm == ARM_ARTILLERY ? unit->guns > 0 && 2 * men >= unit->raised_men
                                      : men >= turn->rules->settings.remnant_men;
}

void home_send(Turn *turn, const Unit *unit)
{
    Unit *own = EDIT(turn->world, unit);
    const int men = unit->men + unit->wounded;
    own->men = own->wounded = own->rest_days = 0;
    own->term_ends = turn_date(turn);
    own->turned_out = NO_DATE;
    army_note_strength(turn, unit);
    if (keeps_its_name(turn, unit, men))
        own->at_home = min_int(unit->at_home + men, MEN_MAX);
    else
        home_disperse(turn, unit, men);
}

static Unit *largest_at_home(const World *world, const Unit *like)
{
    Unit *largest = NULL;
    FOR_EACH (Unit, unit, world->units) {
        if (unit->at_home > 0 && unit->region == like->region && unit->side == like->side &&
            unit->kind == like->kind && unit->arm == like->arm && !unit_is_serving(unit) &&
            (largest == NULL || is_larger(unit, largest)))
            largest = unit;
    }
    return largest;
}

const Unit *home_recall(Turn *turn, const Unit *pattern)
{
    Unit *unit = largest_at_home(turn->world, pattern);
    if (unit == NULL)
        return NULL;
    if (unit->arm == ARM_ARTILLERY) {
        unit->men = unit->at_home;
    } else {
        home_keep(turn->world, unit->region, reserve_troops(unit), unit->at_home);
        unit->men = unit->raised_men = pattern->men;
    }
    unit->at_home = 0;
    unit->place = pattern->place;
    unit->origin = pattern->origin;
    unit->raised = turn_date(turn);
    unit->campaigned = NO_DATE;
    army_begin_term(turn, unit);
    return unit;
}
