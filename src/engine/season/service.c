/* As a season opens, men go home, come back from hospital, and finish their training. */
#include "engine/army.h"
#include "engine/news.h"
#include "engine/phases.h"
#include "engine/season/home.h"

typedef struct {
    int regiments[SIDE_COUNT];
    int men[SIDE_COUNT];
} Count;

static void count_in(Count *count, const Unit *unit, int men)
{
    count->regiments[unit->side]++;
    count->men[unit->side] += men;
}

static void announce(Turn *turn, EventKind kind, const Count *count, const char *one,
                     const char *many)
{
    FOR_SIDES (side) {
        if (count->regiments[side] > 0)
            NEWS(turn, kind, side, ABOUT_NOTHING,
                 NUMBERS({"men", count->men[side]}, {"units", count->regiments[side]}),
                 "In the %s army, %s of %s %s.", side_adjective(side),
                 text_counted(turn->scratch, count->men[side], "man", "men"),
                 text_counted(turn->scratch, count->regiments[side], "unit", "units"),
                 count->men[side] == 1 ? one : many);
    }
}

/* A regiment that has gone home already, or is all prisoners, has nobody to discharge. */
void season_discharge(Turn *turn)
{
    Count count = {0};
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (!army_term_is_up(turn, unit) || unit->men + unit->wounded == 0)
            continue;
        count_in(&count, unit, unit->men);
        NEWS(turn, EVENT_UNIT_DISCHARGED, unit->side, ABOUT(&unit->record),
             NUMBERS({"men", unit->men}), "%s goes home with %s men, its term being up.",
             unit->name, text_grouped(turn->scratch, unit->men));
        home_send(turn, unit);
    }
    army_part_from_absent_hosts(turn);
    announce(turn, EVENT_SIDE_DISCHARGED, &count, "goes home, his term being up",
             "go home, their term being up");
}

void season_return_wounded(Turn *turn)
{
    Count count = {0};
    FOR_EACH (const Unit, unit, turn->world->units) {
        const int wounded = unit->wounded > 0 ? army_release_wounded(turn, unit) : 0;
        if (wounded == 0)
            continue;
        army_regain_men(turn, unit, wounded);
        if (!unit_is_serving(unit))
            continue;
        count_in(&count, unit, wounded);
        NEWS(turn, EVENT_UNIT_HEALED, unit->side, ABOUT(&unit->record), NUMBERS({"men", wounded}),
             "%d wounded return to %s.", wounded, unit->name);
    }
    announce(turn, EVENT_SIDE_HEALED, &count, "returns from his wounds",
             "return from their wounds");
}

void season_end_training(Turn *turn)
{
    Count count = {0};
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (unit_is_training(unit) && unit->training_ends <= turn_date(turn)) {
            count_in(&count, unit, unit->men);
            army_finish_training(turn, unit);
        }
    }
    announce(turn, EVENT_SIDE_TRAINED, &count, "finishes his training", "finish their training");
}
