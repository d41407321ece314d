#include "report/state/lists.h"

#include "intel/prospect.h"
#include "report/cells.h"
#include "report/state/posture.h"
#include "rules/council.h"
#include "rules/lake.h"
#include "rules/position.h"
#include "rules/reserve.h"
#include "rules/yard.h"

static Table *counted(Table *table, const char *one, const char *many, const char *when_empty)
{
    table->one = one;
    table->many = many;
    table->when_empty = when_empty;
    return table;
}

/* Whatever is handed to nobody is the commander's. */
static bool is_listed(const Picture *picture, const Player *owner, bool all)
{
    const Player *viewer = picture->viewer.player;
    return all || viewer == NULL || owner == viewer || (owner == NULL && viewer->commander);
}

static Cell cell_quality(Arena *arena, const Unit *unit)
{
    return cell_text(unit_is_training(unit)
                         ? "in training"
                         : TEXT_JOIN(arena, ", ", word_of(&training_words, (int)unit->training),
                                     word_of(&morale_words, (int)unit->morale)));
}

/* People are told the arm with the kind. */
static Cell cell_kind(Arena *arena, const Unit *unit)
{
    static const char *const arms[ARM_COUNT] = {"", "horse", "guns"};
    Cell cell = CELL_WORD(kind_words, unit->kind);
    cell.shown = TEXT_JOIN(arena, " ", cell.text, arms[unit->arm]);
    return cell;
}

Table *report_regiments(Doc *doc, const Picture *picture, bool all)
{
    static const Column columns[] = {
        {"id", "Key", COLUMN_FOR_SCRIPTS},
        {"name", "Regiment"},
        {"side", "Side"},
        {"kind", "Kind", COLUMN_OPTIONAL},
        {"arm", "Arm", COLUMN_FOR_SCRIPTS},
        {"men", "Men", COLUMN_ALWAYS, true},
        {"guns", "Guns", COLUMN_OPTIONAL, true},
        {"training", "Training", COLUMN_FOR_SCRIPTS},
        {"morale", "Morale", COLUMN_FOR_SCRIPTS},
        {"quality", "Quality", COLUMN_FOR_PEOPLE},
        {"region", "Region", COLUMN_FOR_SCRIPTS},
        {"place", "Place"},
        {"origin", "Origin", COLUMN_FOR_SCRIPTS},
        {"raised_men", "Raised with", COLUMN_FOR_SCRIPTS},
        {"raised_year", "Year", COLUMN_FOR_SCRIPTS},
        {"raised_month", "Month", COLUMN_FOR_SCRIPTS},
        {"term_ends", "Serves until", COLUMN_OPTIONAL},
        {"force", "Force", COLUMN_OPTIONAL},
        {"player", "Player", COLUMN_OPTIONAL},
        {"training_ends", "Trains until", COLUMN_FOR_SCRIPTS},
        {"wounded", "Wounded", COLUMN_FOR_SCRIPTS},
        {"prisoners", "Prisoners", COLUMN_FOR_SCRIPTS},
        {"turned_out", "Turned out", COLUMN_OPTIONAL},
        {"position", "Position", COLUMN_FOR_SCRIPTS},
        {"rest_days", "Days of rest", COLUMN_OPTIONAL},
        {"in", "Now in", COLUMN_FOR_SCRIPTS},
    };
    Arena *arena = doc->arena;
    Table *table = counted(DOC_TABLE(doc, columns), "unit", "units",
                           is_listed(picture, NULL, all) ? "No regiments are serving."
                                                         : "You command no regiments.");
    const NameResolver resolver = resolver_of(picture);
    FOR_EACH (const Unit, unit, picture->units) {
        const Player *player = unit_player(unit);
        if (!unit_is_serving(unit) || !is_listed(picture, player, all))
            continue;
        const bool on_road = force_is_on_road(&picture->rules->war, unit->force);
        const char *position = on_road ? posture_position(&resolver, unit->force) : "";
        const Region *now_in = unit->place != NULL ? unit->place->region : NULL;
        TABLE_ROW(table, ID_AND_NAME(unit), cell_owner(picture, unit->side), cell_kind(arena, unit),
                  CELL_WORD(arm_words, unit->arm), cell_number(unit->men),
                  cell_optional(unit->guns), CELL_WORD(training_words, unit->training),
                  CELL_WORD(morale_words, unit->morale), cell_quality(arena, unit),
                  CELL_OF(unit->region),
                  on_road ? posture_station(picture, unit->force) : CELL_OF(unit->place),
                  CELL_WORD(origin_words, unit->origin), cell_number(unit->raised_men),
                  cell_year(unit->raised), cell_month(unit->raised),
                  cell_date(arena, prospect_discharge(picture, unit)), CELL_OF(unit->force),
                  CELL_OF(player), cell_date(arena, prospect_trained(picture, unit)),
                  cell_number(unit->wounded), cell_number(unit->prisoners),
                  cell_date(arena, unit->turned_out), cell_text(position),
                  cell_optional(unit->rest_days), CELL_OF(now_in));
    }
    return table;
}

static const char *port_notes(const Picture *picture, const Port *port)
{
    return TEXT_JOIN(
        picture->arena, ", ", port->besieged ? "besieged" : "",
        port_is_burned(port, picture->war->date, picture->rules->settings.burned_months) ? "burned"
                                                                                         : "",
        port->remote ? "remote" : "");
}

Table *report_ports(Doc *doc, const Picture *picture, bool all)
{
    static const Column columns[] = {
        {"id", "Key", COLUMN_FOR_SCRIPTS},
        {"name", "Port"},
        {"side", "Side"},
        {"lake", "Lake"},
        {"guns_building", "Guns building", COLUMN_ALWAYS, true},
        {"ready_year", "Year", COLUMN_FOR_SCRIPTS},
        {"ready_month", "Month", COLUMN_FOR_SCRIPTS},
        {"ready", "Ready", COLUMN_FOR_PEOPLE},
        {"officers", "Officers", COLUMN_OPTIONAL},
        {"notes", "Notes", COLUMN_OPTIONAL},
        {"player", "Player", COLUMN_OPTIONAL},
        {"place", "Place", COLUMN_FOR_SCRIPTS},
        {"region", "Region", COLUMN_FOR_SCRIPTS},
        {"hull_limit", "Largest hull", COLUMN_OPTIONAL},
        {"next_roll", "Next roll"},
    };
    Table *table =
        counted(DOC_TABLE(doc, columns), "port", "ports",
                is_listed(picture, NULL, all) ? "There are no ports." : "You command no ports.");
    FOR_EACH (const Port, port, picture->ports) {
        if (is_listed(picture, port->player, all))
            TABLE_ROW(
                table, ID_AND_NAME(port), cell_owner(picture, port->place->side),
                CELL_OF(port->lake), cell_number(port->guns_building), cell_year(port->ready),
                cell_month(port->ready), cell_date(doc->arena, port->ready),
                cell_optional(port->officers), cell_text(port_notes(picture, port)),
                CELL_OF(port->player), CELL_OF(port->place), CELL_OF(port->place->region),
                cell_optional(yard_hull_limit(&picture->rules->settings, picture->lists, port)),
                cell_date(doc->arena, prospect_next_roll(picture, port)));
    }
    return table;
}

Table *report_ships(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        {"id", "Key", COLUMN_FOR_SCRIPTS},
        {"name", "Ship"},
        {"side", "Side"},
        {"lake", "Lake"},
        {"guns", "Guns", COLUMN_ALWAYS, true},
        {"launched", "Launched", COLUMN_OPTIONAL},
        {"damage", "Damage, %"},
    };
    Table *table = counted(DOC_TABLE(doc, columns), "ship", "ships", "No ships are afloat.");
    FOR_EACH (const Ship, ship, picture->ships)
        TABLE_ROW(table, ID_AND_NAME(ship), cell_owner(picture, ship->side), CELL_OF(ship->lake),
                  cell_number(ship->guns), cell_date(doc->arena, ship->launched),
                  cell_optional(ship->damage));
    return table;
}

static Cell cell_guns_afloat(const Picture *picture, const Lake *lake, Side side)
{
    const int guns = navy_guns(picture->lists[RECORD_SHIP], lake, side);
    return viewer_may_know(picture->viewer, side_audience(side)) ? cell_number(guns)
                                                                 : cell_unknown();
}

Table *report_lakes(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        {"id", "Key", COLUMN_FOR_SCRIPTS},          {"name", "Lake"},
        {"control", "Control", COLUMN_FOR_SCRIPTS}, {"us_guns", "US guns"},
        {"british_guns", "British guns"},           {"state", "State"},
    };
    Table *table = DOC_TABLE(doc, columns);
    table->when_empty = "This campaign has no lakes.";
    FOR_EACH (const Lake, lake, picture->lakes)
        TABLE_ROW(table, ID_AND_NAME(lake),
                  lake->control != SIDE_NONE ? cell_side(lake->control) : cell_text("contested"),
                  cell_guns_afloat(picture, lake, SIDE_US),
                  cell_guns_afloat(picture, lake, SIDE_BRITISH),
                  cell_text(lake_state_text(lake_state(lake))));
    return table;
}

static Cell cell_leaning(const Picture *picture, const Tribe *tribe)
{
    const Leaning leaning = council_leaning(picture->rules, tribe);
    Cell cell = CELL_WORD(leaning_words, leaning);
    cell.shown = leaning == LEANING_US ? "US" : leaning == LEANING_BRITISH ? "British" : NULL;
    return cell;
}

/* That of the viewer's next envoy, if he comes alone. */
static Cell cell_chance(Arena *arena, const Picture *picture, const Tribe *tribe)
{
    const Council council = {picture->rules, picture->lists, envoys_next(picture->war), tribe};
    if (!picture->rules->settings.tribes_lean || picture->side == SIDE_NONE ||
        tribe_side(tribe) == picture->side || !council_can_meet(picture->rules, tribe))
        return cell_text("");
    return cell_text(
        text_format(arena, "%d in %d", council_chances(council, picture->side), DIE_SIDES));
}

Table *report_tribes(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        {"id", "Key", COLUMN_FOR_SCRIPTS},
        {"name", "Tribe"},
        {"allegiance", "Allegiance"},
        {"warriors", "Warriors", COLUMN_ALWAYS, true},
        {"withdrawn", "Out of the war"},
        {"home", "Home", COLUMN_OPTIONAL},
        {"status", "Letter", COLUMN_OPTIONAL},
        {"a", "A", COLUMN_OPTIONAL},
        {"b", "B", COLUMN_OPTIONAL},
        {"printed", "Printed as", COLUMN_OPTIONAL},
        {"region", "Region", COLUMN_FOR_SCRIPTS},
        {"leaning", "Leaning"},
        {"chance", "Envoy's chance"},
    };
    int *warriors = NEW_ARRAY(doc->arena, int, picture->tribes.count);
    FOR_EACH (const Unit, unit, picture->units) {
        if (unit->tribe != NULL)
            warriors[unit->tribe->index] += unit->men;
    }
    Table *table =
        counted(DOC_TABLE(doc, columns), "tribe", "tribes", "This campaign has no tribes.");
    FOR_EACH (const Tribe, tribe, picture->tribes) {
        const TribeRow *row = tables_tribe(&picture->rules->tables, tribe->key);
        if (row == NULL)
            continue;
        Cell allegiance = CELL_WORD(allegiance_words, tribe->allegiance);
        allegiance.shown =
            tribe_side(tribe) != SIDE_NONE ? side_adjective(tribe_side(tribe)) : NULL;
        TABLE_ROW(table, ID_AND_NAME(tribe), allegiance,
                  tribe_side(tribe) == SIDE_NONE ||
                          viewer_may_know(picture->viewer, side_audience(tribe_side(tribe)))
                      ? cell_optional(warriors[tribe->index])
                      : cell_unknown(),
                  cell_flag(tribe->withdrawn), cell_record(&tribe->home->record),
                  cell_text(row->status == STATUS_A ? "A" : "B"), cell_number(row->a),
                  cell_number(row->b),
                  cell_text(text_equal(row->printed, tribe->name) ? "" : row->printed),
                  CELL_OF(tribe->home->region), cell_leaning(picture, tribe),
                  cell_chance(doc->arena, picture, tribe));
    }
    return table;
}

Table *report_regions(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        {"id", "Key", COLUMN_FOR_SCRIPTS},
        {"name", "Region"},
        {"side", "Side"},
        {"regiments", "Units serving", COLUMN_ALWAYS, true},
        {"men", "Men", COLUMN_ALWAYS, true},
        {"raided", "Raided"},
        {"occupied", "Occupied"},
        {"invaded", "Invaded"},
        {"called_out", "Called out", COLUMN_OPTIONAL},
        {"musters", "Musters", COLUMN_OPTIONAL},
    };
    struct {
        int units, men;
    } *raised = arena_alloc(doc->arena, sizeof *raised * (size_t)picture->regions.count);
    FOR_EACH (const Unit, unit, picture->units) {
        if (unit->region != NULL && unit->side == unit->region->side && unit_is_serving(unit)) {
            raised[unit->region->index].units++;
            raised[unit->region->index].men += unit->men;
        }
    }
    Table *table = DOC_TABLE(doc, columns);
    FOR_EACH (const Region, region, picture->regions) {
        const bool known = viewer_may_know(picture->viewer, side_audience(region->side));
        const bool invaded =
            region->invaded || date_year(region->called_out) == date_year(picture->war->date);
        Cell occupied = CELL_WORD(occupation_words, region->occupied);
        occupied.shown = region->occupied == OCCUPIED_NO ? "" : NULL;
        TABLE_ROW(table, ID_AND_NAME(region), cell_side(region->side),
                  known ? cell_number(raised[region->index].units) : cell_unknown(),
                  known ? cell_number(raised[region->index].men) : cell_unknown(),
                  cell_flag(region->raided), occupied, cell_flag(invaded),
                  cell_date(doc->arena, region->called_out), cell_flag(region->musters));
    }
    return table;
}

Table *report_places(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        {"id", "Key", COLUMN_FOR_SCRIPTS},
        {"name", "Place"},
        {"region", "Region"},
        {"side", "Held by"},
        {"latitude", "Latitude", COLUMN_FOR_SCRIPTS},
        {"longitude", "Longitude", COLUMN_FOR_SCRIPTS},
        {"kind", "Kind"},
        {"value", "Value", COLUMN_ALWAYS, true},
        {"men", "Men", COLUMN_ALWAYS, true},
        {"fort", "Works", COLUMN_OPTIONAL},
        {"terrain", "Terrain", COLUMN_OPTIONAL},
        {"lake", "Lake", COLUMN_OPTIONAL},
        {"coastal", "Coast", COLUMN_OPTIONAL},
        {"tribe", "Land of", COLUMN_OPTIONAL},
        {"turn_out", "Turn out"},
    };
    int *men = NEW_ARRAY(doc->arena, int, picture->places.count);
    FOR_EACH (const Unit, unit, picture->units)
        men[unit->place->index] +=
            force_is_on_road(&picture->rules->war, unit->force) ? 0 : unit->men;
    Table *table = counted(DOC_TABLE(doc, columns), "place", "places", "There are no places.");
    FOR_EACH (const Place, place, picture->places) {
        Cell fort = CELL_WORD(works_words, place->fort);
        fort.shown = place->fort == WORKS_NONE ? "" : NULL;
        TABLE_ROW(table, ID_AND_NAME(place), CELL_OF(place->region), cell_side(place->side),
                  cell_fixed(place->latitude, DEGREE_DECIMALS),
                  cell_fixed(place->longitude, DEGREE_DECIMALS),
                  CELL_WORD(place_kind_words, place->kind), cell_number(place->value),
                  cell_optional(men[place->index]), fort, CELL_WORD(terrain_words, place->terrain),
                  CELL_OF(place->lake), cell_flag(place->coastal), CELL_OF(place->tribe),
                  cell_optional(reserve_turn_out(picture->rules, place)));
    }
    return table;
}

static Cell cell_if_fought(const Battle *battle, int number)
{
    return battle->state == BATTLE_FOUGHT ? cell_number(number) : cell_unknown();
}

/* One cell, so that a narrow terminal never shows one side's figure without the other's. */
static Cell cell_both_sides(Arena *arena, const Battle *battle, const int *figures)
{
    if (battle->state != BATTLE_FOUGHT)
        return cell_text("");
    return cell_text(TEXT_JOIN(arena, " ", text_grouped(arena, figures[SIDE_US]), "v",
                               text_grouped(arena, figures[SIDE_BRITISH]),
                               battle->lake != NULL ? "guns" : ""));
}

/* No table is too narrow to tell an overrun from a battle. */
static Cell cell_state(const Battle *battle)
{
    Cell cell = CELL_WORD(battle_state_words, battle->state);
    cell.shown = battle->scenario == SCENARIO_OVERRUN ? "overrun" : NULL;
    return cell;
}

Table *report_battles(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        {"id", "Key"},
        {"name", "Battle", COLUMN_OPTIONAL},
        {"place", "Place", COLUMN_FOR_SCRIPTS},
        {"year", "Year", COLUMN_FOR_SCRIPTS},
        {"month", "Month", COLUMN_FOR_SCRIPTS},
        {"state", "State"},
        {"winner", "Winner"},
        {"present", "US v British", COLUMN_FOR_PEOPLE},
        {"attacker", "Attacker", COLUMN_OPTIONAL},
        {"lost", "Losses", COLUMN_OPTIONAL},
        {"us_present", "US", COLUMN_FOR_SCRIPTS},
        {"british_present", "British", COLUMN_FOR_SCRIPTS},
        {"us_lost", "US lost", COLUMN_FOR_SCRIPTS},
        {"british_lost", "British lost", COLUMN_FOR_SCRIPTS},
        {"terrain", "Terrain", COLUMN_OPTIONAL},
        {"works", "Works", COLUMN_OPTIONAL},
        {"lake", "Lake", COLUMN_FOR_SCRIPTS},
        {"revision", "Revision", COLUMN_FOR_SCRIPTS},
        {"region", "Region", COLUMN_FOR_SCRIPTS},
        {"scenario", "Scenario", COLUMN_OPTIONAL},
        {"position", "Position", COLUMN_FOR_SCRIPTS},
        {"us_taken", "US taken", COLUMN_FOR_SCRIPTS},
        {"british_taken", "British taken", COLUMN_FOR_SCRIPTS},
    };
    Table *table = DOC_TABLE(doc, columns);
    table->when_empty = "There have been no battles.";
    FOR_EACH (const Battle, battle, picture->battles) {
        const int guns[] = {battle->lost[SIDE_US] + battle->taken[SIDE_US],
                            battle->lost[SIDE_BRITISH] + battle->taken[SIDE_BRITISH]};
        TABLE_ROW(
            table, cell_name(battle->key, battle->key), cell_name(battle->key, battle->name),
            cell_record(&battle->place->record), cell_year(battle->date), cell_month(battle->date),
            cell_state(battle),
            battle->winner == WINNER_DRAW ? cell_text("draw") : cell_side((Side)battle->winner),
            cell_both_sides(doc->arena, battle, battle->strength), cell_side(battle->attacker),
            cell_both_sides(doc->arena, battle, battle->lake != NULL ? guns : battle->lost),
            cell_if_fought(battle, battle->strength[SIDE_US]),
            cell_if_fought(battle, battle->strength[SIDE_BRITISH]),
            cell_if_fought(battle, battle->lost[SIDE_US]),
            cell_if_fought(battle, battle->lost[SIDE_BRITISH]),
            CELL_WORD(terrain_words, battle->terrain), CELL_WORD(works_words, battle->works),
            CELL_OF(battle->lake), cell_number(picture_revision(picture, battle)),
            CELL_OF(battle->place->region),
            CELL_WORD(battle_scenario_words, battle_scenario(battle)),
            cell_text(posture_between(doc->arena, battle->link)),
            cell_if_fought(battle, battle->taken[SIDE_US]),
            cell_if_fought(battle, battle->taken[SIDE_BRITISH]));
    }
    return table;
}

Table *report_reinforcements(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        {"id", "Key", COLUMN_OPTIONAL},
        {"name", "Reinforcement"},
        {"side", "Side"},
        {"men", "Men", COLUMN_ALWAYS, true},
        {"squadrons", "Squadrons", COLUMN_ALWAYS, true},
        {"place", "Lands at"},
        {"due", "Due"},
    };
    Table *table = DOC_TABLE(doc, columns);
    table->when_empty = "No reinforcements are to come.";
    FOR_EACH (const Reinforcement, coming, picture->reinforcements)
        TABLE_ROW(table, cell_text(coming->key), cell_text(coming->name),
                  cell_owner(picture, coming->side), cell_optional(coming->men),
                  cell_optional(coming->squadrons), CELL_OF(coming->place),
                  cell_date(doc->arena, coming->due));
    return table;
}
