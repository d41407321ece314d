/* report_facts, of report/state/situation.h. */
#include "report/state/situation.h"

#include "base/number.h"
#include "intel/prospect.h"
#include "report/cells.h"
#include "report/state/lists.h"
#include "report/state/posture.h"
#include "rules/council.h"
#include "rules/lake.h"
#include "rules/position.h"
#include "rules/reserve.h"
#include "rules/seniority.h"
#include "rules/victory.h"
#include "rules/yard.h"

static void fact_text(Doc *doc, const char *label, const char *text)
{
    doc_fact(doc, label, cell_text(text));
}

static void fact_date(Doc *doc, const char *label, Date date)
{
    doc_fact(doc, label, cell_date(doc->arena, date));
}

/* The rows of a list whose column holds this key, under a heading, if there are any. */
static void add_matching(Doc *doc, const char *heading, Table *table, const char *column,
                         const char *key)
{
    table_keep(table, column, key);
    if (table->rows.count == 0)
        return;
    doc_heading(doc, "%s", heading);
    LIST_PUSH(doc->arena, &doc->blocks, (Block){.type = BLOCK_TABLE, .table = table});
}

static void add_regiments(Doc *doc, const Picture *picture, const char *column, const char *key)
{
    add_matching(doc, "Regiments", report_regiments(doc_new(doc->arena), picture, true), column,
                 key);
}

/* One that has gone home stays on the books for its men there, or for its prisoners. */
static bool has_gone_home(const Picture *picture, const Unit *unit)
{
    return unit->men + unit->wounded == 0 && unit->term_ends != NO_DATE &&
           unit->term_ends <= picture->war->date;
}

static void add_term(Doc *doc, const Picture *picture, const Unit *unit)
{
    if (has_gone_home(picture, unit)) {
        fact_date(doc, "Went home", unit->term_ends);
        return;
    }
    if (unit->turned_out != NO_DATE)
        fact_text(doc, "Turned out",
                  text_format(doc->arena, "%s, until the danger has passed",
                              date_name(doc->arena, unit->turned_out)));
    fact_date(doc, "Serves until", prospect_discharge(picture, unit));
}

static void add_station(Doc *doc, const Picture *picture, const Place *place, const Force *force)
{
    if (force_is_on_road(&picture->rules->war, force)) {
        const NameResolver resolver = resolver_of(picture);
        doc_fact(doc, "Place", posture_station(picture, force));
        fact_text(doc, "Position", posture_position(&resolver, force));
    } else {
        doc_fact(doc, "Place", CELL_OF(place));
    }
}

static void add_unit(Doc *doc, const Picture *picture, const Unit *unit)
{
    Arena *arena = doc->arena;
    fact_text(doc, "Kind",
              TEXT_JOIN(arena, " ", side_adjective(unit->side),
                        word_of(&kind_words, (int)unit->kind),
                        unit->kind == KIND_WARRIORS ? "" : word_of(&arm_words, (int)unit->arm)));
    doc_fact(doc, "Men", cell_number(unit->men));
    doc_fact(doc, "Guns", cell_optional(unit->guns));
    doc_fact(doc, "At home", cell_optional(unit->at_home));
    doc_fact(doc, "Wounded", cell_optional(unit->wounded));
    doc_fact(doc, "Prisoners", cell_optional(unit->prisoners));
    doc_fact(doc, "Training", CELL_WORD(training_words, unit->training));
    doc_fact(doc, "Morale", CELL_WORD(morale_words, unit->morale));
    fact_date(doc, "Trains until", prospect_trained(picture, unit));
    doc_fact(doc, "Days of rest needed", cell_optional(unit->rest_days));
    if (has_gone_home(picture, unit))
        doc_fact(doc, "Last served at", CELL_OF(unit->place));
    else
        add_station(doc, picture, unit->place, unit->force);
    doc_fact(doc, "Force", CELL_OF(unit->force));
    doc_fact(doc, "At work in", CELL_OF(unit->yard));
    doc_fact(doc, "Demi-brigaded with", CELL_OF(unit->host));
    doc_fact(doc, "Tribe", CELL_OF(unit->tribe));
    doc_fact(doc, "Player", CELL_OF(unit_player(unit)));
    doc_fact(doc, "Region", CELL_OF(unit->region));
    const bool from_the_start = unit->origin == ORIGIN_START;
    fact_text(doc, from_the_start ? "Began with" : "Raised",
              from_the_start
                  ? text_counted(arena, unit->raised_men, "man", "men")
                  : text_format(arena, "%s, with %s men (%s)", date_name(arena, unit->raised),
                                text_grouped(arena, unit->raised_men),
                                word_of(&origin_words, (int)unit->origin)));
    add_term(doc, picture, unit);
}

static void add_ways(Doc *doc, const Picture *picture, const Place *place)
{
    bool begun = false;
    FOR_EACH (const Link, link, picture->links) {
        if (link->from != place && link->to != place)
            continue;
        if (!begun)
            doc_heading(doc, "Ways from here");
        begun = true;
        doc_fact(doc,
                 text_format(doc->arena, "%d miles by %s", link->miles,
                             word_of(&link_kind_words, (int)link->kind)),
                 CELL_OF(link_other_end(link, place)));
    }
}

static void add_worth(Doc *doc, const WarRules *rules, const Place *place)
{
    enum { WORTH_DECIMALS = 2 };
    doc_fact(doc, "Victory points", cell_number(place->value));
    if (victory_season_worth(rules, place) == 0)
        return;
    fact_text(doc, "As a conquest",
              text_format(
                  doc->arena, "scores %s a season for %s",
                  number_fixed_text(doc->arena, victory_season_worth(rules, place), WORTH_DECIMALS),
                  place->region->side == SIDE_US ? "Britain" : "the US"));
    doc_fact(doc, "Garrison to score", cell_number(victory_garrison_needed(rules, place)));
}

static void add_sighting(Doc *doc, const Sighting *seen)
{
    Arena *arena = doc->arena;
    fact_text(doc, TEXT_JOIN(arena, " ", side_adjective(side_enemy(seen->side)), "troops seen"),
              TEXT_JOIN(arena, ", ",
                        text_format(arena, "about %s in %s", text_grouped(arena, seen->men),
                                    date_name(arena, seen->date)),
                        posture_of_sighting(arena, seen)));
}

static void add_place(Doc *doc, const Picture *picture, const Place *place)
{
    fact_text(doc, "Held by", side_name(place->side));
    doc_fact(doc, "Region", CELL_OF(place->region));
    fact_text(doc, "Kind",
              TEXT_JOIN(doc->arena, ", ", word_of(&place_kind_words, (int)place->kind),
                        place->coastal ? "on the coast" : ""));
    add_worth(doc, &picture->rules->war, place);
    doc_fact(doc, "Men who turn out", cell_optional(reserve_turn_out(picture->rules, place)));
    doc_fact(doc, "Terrain", CELL_WORD(terrain_words, place->terrain));
    doc_fact(doc, "Works", CELL_WORD(works_words, place->fort));
    doc_fact(doc, "On", CELL_OF(place->lake));
    doc_fact(doc, "Land of the", CELL_OF(place->tribe));
    fact_date(doc, "Raided", place->raided);
    FOR_EACH (const Siege, siege, picture->sieges)
        fact_date(doc, "Besieged since", siege->place == place ? siege->since : NO_DATE);
    FOR_EACH (const Sighting, seen, picture->sightings) {
        if (seen->place == place && seen->men > 0)
            add_sighting(doc, seen);
    }
    add_regiments(doc, picture, "place", place->key);
    add_ways(doc, picture, place);
}

static void add_port(Doc *doc, const Picture *picture, const Port *port)
{
    doc_fact(doc, "Lake", CELL_OF(port->lake));
    doc_fact(doc, "Guns building", cell_number(port->guns_building));
    fact_date(doc, "Ready", port->ready);
    doc_fact(doc, "Largest hull",
             cell_optional(yard_hull_limit(&picture->rules->settings, picture->lists, port)));
    fact_date(doc, "Last rolled", port->rolled);
    fact_date(doc, "Next roll", prospect_next_roll(picture, port));
    doc_fact(doc, "Naval officers", cell_optional(port->officers));
    doc_fact(doc, "Small and remote", cell_flag(port->remote));
    doc_fact(doc, "Besieged", cell_flag(port->besieged));
    fact_date(doc, "Burned", port->burned);
    doc_fact(doc, "Player", CELL_OF(port->player));
    FOR_EACH (const Unit, unit, picture->units) {
        if (unit->yard == port)
            doc_fact(doc, "At work", CELL_OF(unit));
    }
}

static void add_ship(Doc *doc, const Ship *ship)
{
    doc_fact(doc, "Side", cell_side(ship->side));
    doc_fact(doc, "Lake", CELL_OF(ship->lake));
    doc_fact(doc, "Guns", cell_number(ship->guns));
    doc_fact(
        doc, "Damage",
        cell_text(ship->damage > 0
                      ? text_format(doc->arena, "%d%%, so it fights with %s until it is repaired",
                                    ship->damage,
                                    text_counted(doc->arena, ship_ready_guns(ship), "gun", "guns"))
                      : ""));
    fact_date(doc, "Launched", ship->launched);
}

static void add_tribe(Doc *doc, const Picture *picture, const Tribe *tribe)
{
    const TribeRow *row = tables_tribe(&picture->rules->tables, tribe->key);
    fact_text(doc, "Allegiance",
              tribe->withdrawn ? "neutral for good"
              : tribe_side(tribe) != SIDE_NONE
                  ? side_adjective(tribe_side(tribe))
                  : word_of(&allegiance_words, (int)tribe->allegiance));
    static const char *const leanings[] = {"", "to the US", "to Britain",
                                           "none: no longer a nation in this land"};
    fact_text(doc, "Leaning", leanings[council_leaning(picture->rules, tribe)]);
    doc_fact(doc, "Home", CELL_OF(tribe->home));
    if (row != NULL)
        fact_text(doc, "Table VI",
                  text_format(doc->arena, "%s, letter %s, with %d warriors and %d more",
                              row->printed, row->status == STATUS_A ? "A" : "B", row->a, row->b));
    fact_date(doc, "British won nearby", tribe->british_won);
    fact_date(doc, "US won nearby", tribe->us_won);
    fact_date(doc, "Beaten by the US", tribe->defeated);
    FOR_EACH (const Neighbour, pair, picture->neighbours) {
        if (pair->tribe == tribe || pair->neighbour == tribe)
            doc_fact(doc, "Neighbour",
                     CELL_OF(pair->tribe == tribe ? pair->neighbour : pair->tribe));
    }
    FOR_EACH (const Unit, unit, picture->units) {
        if (unit->tribe == tribe)
            doc_fact(doc, "In the field",
                     cell_reference(unit->key, text_format(doc->arena, "%s warriors at %s",
                                                           text_grouped(doc->arena, unit->men),
                                                           unit->place->name)));
    }
}

static void add_region(Doc *doc, const Picture *picture, const Region *region)
{
    const RecruitmentRow *row =
        region->musters ? tables_recruitment(&picture->rules->tables, region->key) : NULL;
    doc_fact(doc, "Side", cell_side(region->side));
    for (int troops = 0; row != NULL && troops < TROOPS_COUNT; troops++) {
        const int *men = row->men[troops];
        if (men[TURNOUT_C] > 0)
            fact_text(doc, text_capitalised(doc->arena, word_of(&troops_words, troops)),
                      text_format(doc->arena, "%d, %d or %d men a draw", men[TURNOUT_A],
                                  men[TURNOUT_B], men[TURNOUT_C]));
    }
    doc_fact(doc, "Raided", cell_flag(region->raided));
    doc_fact(doc, "Occupied", CELL_WORD(occupation_words, region->occupied));
    fact_date(doc, "Militia called out", region->called_out);
    add_matching(doc, "Reserve", report_reserves(doc_new(doc->arena), picture), "region",
                 region->key);
    add_regiments(doc, picture, "region", region->key);
}

static void add_lake(Doc *doc, const Picture *picture, const Lake *lake)
{
    fact_text(doc, "State", lake_state_text(lake_state(lake)));
    add_matching(doc, "Ships", report_ships(doc_new(doc->arena), picture), "lake", lake->key);
    add_matching(doc, "Ports", report_ports(doc_new(doc->arena), picture, true), "lake", lake->key);
}

static void add_force(Doc *doc, const Picture *picture, const Force *force)
{
    doc_fact(doc, "Side", cell_side(force->side));
    const NameResolver resolver = resolver_of(picture);
    doc_fact(doc, "Place", posture_station(picture, force));
    fact_text(doc, "Position", posture_position(&resolver, force));
    fact_text(doc, "Task", posture_task(&resolver, force));
    fact_text(doc, "If attacked", posture_stance(&resolver, force));
    fact_text(doc, "Notes", posture_notes(&resolver, force));
    doc_fact(doc, "Player", CELL_OF(force->player));
    int leaders = 0;
    FOR_EACH (const Leader, leader, picture->leaders) {
        if (leader->force != force || !leader_is_serving(leader))
            continue;
        doc_fact(doc, *leader->rank != '\0' ? leader->rank : "Leader", CELL_OF(leader));
        leaders++;
    }
    const Leader *senior = seniority_leader(picture->lists[RECORD_LEADER], force);
    if (leaders > 1)
        doc_fact(doc, "Led by", CELL_OF(senior));
    add_regiments(doc, picture, "force", force->key);
}

static void add_leader(Doc *doc, const Picture *picture, const Leader *leader)
{
    doc_fact(doc, "Side", cell_side(leader->side));
    fact_text(doc, "Rank", leader->rank);
    doc_fact(doc, "Rating", cell_number(leader->rating));
    add_station(doc, picture, leader->place, leader->force);
    fact_text(doc, "Riding", posture_ride(picture, leader));
    doc_fact(doc, "Force", CELL_OF(leader->force));
    fact_date(doc, "Arrives", leader->arrives);
    fact_date(doc, "Killed", leader->killed);
}

static void add_player(Doc *doc, const Picture *picture, const Player *player)
{
    doc_fact(doc, "Side", cell_side(player->side));
    doc_fact(doc, "Commander", cell_flag(player->commander));
    add_regiments(doc, picture, "player", player->key);
    add_matching(doc, "Ports", report_ports(doc_new(doc->arena), picture, true), "player",
                 player->key);
}

void report_facts(Doc *doc, const Picture *picture, const Record *record)
{
    fact_text(doc, "Key", record->key);
    switch (record->record_kind) {
    case RECORD_UNIT:
        add_unit(doc, picture, (const Unit *)record);
        break;
    case RECORD_PLACE:
        add_place(doc, picture, (const Place *)record);
        break;
    case RECORD_PORT:
        add_port(doc, picture, (const Port *)record);
        break;
    case RECORD_SHIP:
        add_ship(doc, (const Ship *)record);
        break;
    case RECORD_TRIBE:
        add_tribe(doc, picture, (const Tribe *)record);
        break;
    case RECORD_REGION:
        add_region(doc, picture, (const Region *)record);
        break;
    case RECORD_LAKE:
        add_lake(doc, picture, (const Lake *)record);
        break;
    case RECORD_FORCE:
        add_force(doc, picture, (const Force *)record);
        break;
    case RECORD_LEADER:
        add_leader(doc, picture, (const Leader *)record);
        break;
    case RECORD_BATTLE:
        report_battle_facts(doc, picture, (const Battle *)record);
        break;
    case RECORD_PLAYER:
        add_player(doc, picture, (const Player *)record);
        break;
    default:
        break;
    }
}
