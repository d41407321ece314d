/* What a battle's result did to those who fought it, of report/battle/battle.h. */
#include "report/battle/battle.h"

#include "report/cells.h"
#include "tabletop/papers/form.h"

static void add_units(Doc *doc, const Roster *roster, const Outcome *outcome)
{
    static const Column columns[] = {{"unit", "Key", COLUMN_FOR_SCRIPTS},
                                     {"name", "Unit"},
                                     {"side", "Side"},
                                     {"men", "Present"},
                                     {"men_lost", "Lost"},
                                     {"prisoners", "Prisoners"},
                                     {"routed", "Routed"},
                                     {"colours_taken", "Colours"},
                                     {"strayed", "Of the lost, strayed"}};
    Table *table = DOC_TABLE(doc, columns);
    FOR_SIDES (side) {
        const UnitOutcome *befell = outcome->sides[side].units;
        FOR_ITEMS (const RosterUnit, unit, roster->sides[side].units) {
            TABLE_ROW(table, cell_text(unit->key), cell_name(unit->key, unit->name),
                      (Cell){side_key(side), roster_adjective(roster, side)},
                      cell_number(unit->present), cell_number(befell->lost),
                      cell_optional(befell->prisoners), cell_flag(befell->routed),
                      cell_optional(befell->colours_taken), cell_optional(befell->strayed));
            befell++;
        }
    }
}

static void add_ships(Doc *doc, const Roster *roster, const Outcome *outcome)
{
    static const Column columns[] = {{"unit", "Key", COLUMN_FOR_SCRIPTS},
                                     {"name", "Ship"},
                                     {"side", "Side"},
                                     {"guns", "Guns"},
                                     {"fate", "Fate"}};
    Table *table = DOC_TABLE(doc, columns);
    FOR_SIDES (side) {
        const ShipFate *fate = outcome->sides[side].ships;
        FOR_ITEMS (const RosterShip, ship, roster->sides[side].ships) {
            TABLE_ROW(table, cell_text(ship->key), cell_name(ship->key, ship->name),
                      cell_side(side), cell_number(ship->guns), CELL_WORD(fate_words, *fate));
            fate++;
        }
    }
}

static const char *cost_to(Arena *arena, const Roster *roster, const Outcome *outcome, Side side)
{
    const char *lost = text_grouped(arena, outcome_lost(outcome, roster, side));
    const char *taken = text_grouped(arena, outcome_taken(outcome, roster, side));
    const char *strength = text_grouped(arena, roster_strength(roster, side));
    if (roster_is_afloat(roster))
        return text_format(arena, "%s guns sunk and %s taken, of %s", lost, taken, strength);
    return text_format(arena, "%s killed and wounded and %s prisoners, of %s", lost, taken,
                       strength);
}

void report_result(Doc *doc, const Roster *roster, const Outcome *outcome)
{
    doc_fact(doc, "Winner",
             cell_text(outcome->winner == WINNER_DRAW
                           ? "neither: a draw"
                           : roster_side_name(doc->arena, roster, (Side)outcome->winner)));
    FOR_SIDES (side)
        doc_fact(doc, TEXT_JOIN(doc->arena, " ", roster_adjective(roster, side), "losses"),
                 cell_text(cost_to(doc->arena, roster, outcome, side)));
    if (roster_is_afloat(roster))
        add_ships(doc, roster, outcome);
    else
        add_units(doc, roster, outcome);
}
