/* The men whom a tribe brings out and calls home, of engine/season/tribes.h. */
#include "engine/season/tribes.h"

#include "engine/army.h"

/* Of the bands that are out for the tribe's side, the first by key. NULL if there is none. */
static Unit *first_band(const Turn *turn, const Tribe *tribe)
{
    Unit *first = NULL;
    FOR_EACH (Unit, unit, turn->world->units) {
        if (unit->tribe == tribe && unit->side == tribe_side(tribe) && unit_is_serving(unit) &&
            (first == NULL || strcmp(unit->key, first->key) < 0))
            first = unit;
    }
    return first;
}

/* Sends home all but that band, which it returns. */
static Unit *keep_one_band(Turn *turn, const Tribe *tribe)
{
    Unit *kept = first_band(turn, tribe);
    FOR_EACH (Unit, unit, turn->world->units) {
        if (unit->tribe == tribe && unit != kept) {
            NEWS(turn, EVENT_WARRIORS_DISMISSED, unit->side, ABOUT(&unit->record), NO_NUMBERS,
                 "The %s go home.", unit->name);
            army_disband(turn, unit);
        }
    }
    return kept;
}

/* Warriors who stay with the same side stay where they are. */
void tribes_set_allegiance(Turn *turn, const Tribe *tribe, Allegiance allegiance, int warriors)
{
    Arena *arena = turn->world->arena;
    EDIT(turn->world, tribe)->allegiance = allegiance;
    const int men = tribe_side(tribe) != SIDE_NONE ? max_int(0, warriors - tribe->lost) : 0;
    Unit *band = keep_one_band(turn, tribe);
    if (band != NULL && men == 0) {
        army_disband(turn, band);
    } else if (band != NULL) {
        band->men = men;
        band->raised_men = max_int(band->raised_men, men);
    } else if (men > 0) {
        army_raise(turn, &(Unit){.key = TEXT_JOIN(arena, "-", tribe->key, "warriors"),
                                 .name = TEXT_JOIN(arena, " ", tribe->name, "Warriors"),
                                 .side = tribe_side(tribe),
                                 .kind = KIND_WARRIORS,
                                 .men = men,
                                 .training = TRAINING_VETERAN,
                                 .morale = MORALE_AVERAGE,
                                 .region = tribe->home->region,
                                 .place = tribe->home,
                                 .tribe = tribe,
                                 .origin = ORIGIN_TRIBE});
    }
}

/* Result 7's Canadian militia come once for each tribe, outside the size rules. */
static void raise_militia(Turn *turn, const Tribe *tribe, int men)
{
    Arena *arena = turn->world->arena;
    if (men == 0 || tribe->militia_raised || tribe_side(tribe) == SIDE_NONE)
        return;
    EDIT(turn->world, tribe)->militia_raised = true;
    army_roll_quality(
        turn, army_raise(turn, &(Unit){.key = TEXT_JOIN(arena, "-", tribe->key, "militia"),
                                       .name = text_format(arena, "Canadian Militia with the %s",
                                                           tribe->name),
                                       .side = tribe_side(tribe),
                                       .kind = KIND_MILITIA,
                                       .men = men,
                                       .region = tribe->home->region,
                                       .place = tribe->home,
                                       .origin = ORIGIN_TRIBE}));
}

void tribes_take_result(Turn *turn, const Tribe *tribe, const ActivationRow *result)
{
    const TribeRow *row = tables_tribe(&turn->rules->tables, tribe->key);
    tribes_set_allegiance(turn, tribe, result->allegiance, activation_warriors(result, row));
    raise_militia(turn, tribe, result->militia);
}
