/* What conquests score while they are held, of engine/phases.h. */
#include "engine/phases.h"

#include "engine/holding.h"
#include "engine/supply/supply.h"
#include "rules/victory.h"

/* A month is a third of a season, and a season's worth is in hundredths. */
enum { PARTS_IN_POINT = 100 * MONTHS_IN_SEASON };

typedef struct {
    Turn *turn;
    int *garrisons;                   /* by a place's index; NULL until they are counted */
    const bool *supplied[SIDE_COUNT]; /* NULL until a line is traced */
    Mentioned failing[SIDE_COUNT];    /* conquests with a fault that is news to their holder */
} Inspection;

static int garrison_of(Inspection *inspection, const Place *place)
{
    const Turn *turn = inspection->turn;
    if (inspection->garrisons == NULL) {
        inspection->garrisons = NEW_ARRAY(turn->scratch, int, turn->world->places.count);
        FOR_EACH (const Unit, unit, turn->world->units)
            inspection->garrisons[unit->place->index] +=
                victory_garrison_share(&turn->rules->war, unit);
    }
    return inspection->garrisons[place->index];
}

static bool is_supplied(Inspection *inspection, const Place *place)
{
    if (inspection->supplied[place->side] == NULL)
        inspection->supplied[place->side] = supply_line_trace(inspection->turn, place->side);
    return inspection->supplied[place->side][place->index];
}

static Tenure tenure_of(Inspection *inspection, const Place *place)
{
    const Turn *turn = inspection->turn;
    if (holding_siege_at(turn->world, place) != NULL)
        return TENURE_BESIEGED;
    if (garrison_of(inspection, place) < victory_garrison_needed(&turn->rules->war, place))
        return TENURE_UNDERMANNED;
    return is_supplied(inspection, place) ? TENURE_SOUND : TENURE_CUT_OFF;
}

/* The holder hears of a fault once. What he heard before he last lost the place does not count. */
static void note_tenure(Inspection *inspection, const Place *place, Tenure tenure)
{
    Turn *turn = inspection->turn;
    const char *name = tenure_tally_name(turn->scratch, place);
    const bool changed = world_tally(turn->world, place->side, name) != (int)tenure;
    const bool fresh = place->taken >= date_season_start(turn_date(turn));
    if (changed)
        world_set_tally(turn->world, place->side, name, (int)tenure);
    if (tenure != TENURE_SOUND && (changed || fresh))
        LIST_PUSH(turn->scratch, &inspection->failing[place->side], &place->record);
}

static const char *fault_in_words(Inspection *inspection, const Place *place)
{
    Arena *arena = inspection->turn->scratch;
    const Tenure tenure = tenure_of(inspection, place);
    if (tenure != TENURE_UNDERMANNED)
        return tenure == TENURE_BESIEGED ? "is besieged" : "is cut off from supply";
    return text_format(
        arena, "has %s soldiers of %s", text_grouped(arena, garrison_of(inspection, place)),
        text_grouped(arena, victory_garrison_needed(&inspection->turn->rules->war, place)));
}

static const char *faults_in_words(Inspection *inspection, Mentioned places)
{
    Arena *arena = inspection->turn->scratch;
    TextList faults = {0};
    FOR_EACH (const Record, place, places)
        LIST_PUSH(
            arena, &faults,
            TEXT_JOIN(arena, " ", place->name, fault_in_words(inspection, (const Place *)place)));
    return text_series(arena, faults, "and");
}

static void tell_faults(Inspection *inspection, Side side)
{
    const Mentioned places = inspection->failing[side];
    if (places.count > 0)
        NEWS(inspection->turn, EVENT_CONQUEST_UNHELD, side, ABOUT(.others = places), NO_NUMBERS,
             "%s nothing: %s.", places.count == 1 ? "A conquest scores" : "Some conquests score",
             faults_in_words(inspection, places));
}

/* The month of its capture does not count, so a grab at the last moment earns nothing. */
static int months_held(Date date, const Place *place)
{
    const Date first = max_int(date_season_start(date), place->taken + 1);
    return max_int(date + 1 - first, 0);
}

/* What falls short of a point is carried forward, so nothing is won or lost by rounding. */
static void award(Turn *turn, Side side, int parts)
{
    static const char CARRIED[] = "holding-carried";
    const int due = parts + world_tally(turn->world, side, CARRIED);
    const int points = due / PARTS_IN_POINT;
    world_set_tally(turn->world, side, CARRIED, due % PARTS_IN_POINT);
    if (points == 0)
        return;

    /* The places go unnamed, since to name them would tell the enemy which are weakly held. */
    const char *season = date_season_name(turn->scratch, turn_date(turn));
    ledger_victory(turn, side, points, AUDIENCE_ALL, "Conquests held by %s troops in %s",
                   side_adjective(side), season);
    NEWS(turn, EVENT_SEASON_SCORED, side, ABOUT_NOTHING, NUMBERS({"points", points}),
         "%s conquests score %s for %s.", side_adjective(side),
         text_counted(turn->scratch, points, "point", "points"), season);
}

void tenure_score_season(Turn *turn)
{
    const WarRules *rules = &turn->rules->war;
    if (rules->holding_percent == 0)
        return;
    Inspection inspection = {turn};
    int parts[SIDE_COUNT] = {0};
    FOR_EACH (const Place, place, turn->world->places) {
        if (!place_is_conquest(place))
            continue;
        const Tenure tenure = tenure_of(&inspection, place);
        note_tenure(&inspection, place, tenure);
        if (tenure == TENURE_SOUND)
            parts[place->side] +=
                victory_season_worth(rules, place) * months_held(turn_date(turn), place);
    }
    FOR_SIDES (side) {
        if (parts[side] > 0)
            award(turn, side, parts[side]);
        tell_faults(&inspection, side);
    }
}
