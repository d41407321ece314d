#include "support/scenario.h"

void scenario_date(Turn *turn, int year, int month)
{
    world_war(turn->world)->date = DATE(year, month);
}

const char *scenario_key(const Turn *turn, const char *roll)
{
    return TEXT_JOIN(arena, "-", roll, date_key(arena, turn_date(turn)));
}

void scenario_dice(Turn *turn, const char *roll, const char *dice)
{
    fixture_dice(turn, scenario_key(turn, roll), dice);
}

const LoggedRoll *scenario_roll(const Turn *turn, const char *roll)
{
    return fixture_roll(turn, scenario_key(turn, roll));
}

Unit *scenario_unit(const Turn *turn, const char *key)
{
    return world_find(turn->world, RECORD_UNIT, key);
}

static const char *describe(const Unit *unit)
{
    if (unit->arm == ARM_ARTILLERY)
        return text_format(arena, "%d with %d guns", unit->men, unit->guns);
    return TEXT_JOIN(arena, " ", text_number(arena, unit->men),
                     unit->kind == KIND_REGULAR ? "regular" : "",
                     unit->arm == ARM_CAVALRY ? "horse" : "");
}

const char *scenario_units(const Turn *turn, const char *prefix)
{
    const char *all = "";
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (text_starts_with(unit->key, prefix))
            all = TEXT_JOIN(arena, ", ", all, describe(unit));
    }
    return all;
}

const char *scenario_news(const Turn *turn, Audience audience)
{
    const char *all = "";
    FOR_EACH (const Event, event, turn->world->events) {
        if (viewer_may_know((Viewer){.audience = audience}, event->audience))
            all = TEXT_JOIN(arena, " ", all, event->text);
    }
    return all;
}
