/* The terms of the articles' own fights, from tabletop/scenario-terms.csv, of
 * tabletop/scenario/scenario.h. What a fight has no row for stays as in any other battle.
 * A side's set-up clears its areas, so their rows come after it. */
#include "tabletop/scenario/scenario.h"

typedef enum {
    TERM_SITUATION,
    TERM_SET_UP,
    TERM_AREA,
    TERM_OBJECTIVE,
    TERM_SETS_UP,
    TERM_MOVES_FIRST,
    TERM_VICTORY,
    TERM_RULE
} TermKind;
static const Vocabulary term_words = {
    WORDS("situation", "set-up", "area", "objective", "sets-up", "moves-first", "victory", "rule")};

typedef struct {
    int row;
    const char *scenario;
    TermKind term;
    Side side;
    const char *text;
} TermRow;

static const Field fields[] = {
    {KEY_FIELD(TermRow, scenario), .required = true},
    {WORD_FIELD(TermRow, term, term_words), .required = true},
    {WORD_FIELD(TermRow, side, side_words)},
    {TEXT_FIELD(TermRow, text)},
    {ROW_FIELD(TermRow, row)},
};

static void apply_to_side(Arena *arena, TableScenario *scenario, const TermRow *row)
{
    ScenarioSide *own = &scenario->sides[row->side];
    if (row->term == TERM_SITUATION)
        own->situation = row->text;
    else if (row->term == TERM_OBJECTIVE)
        own->objective = row->text;
    else if (row->term == TERM_AREA)
        LIST_PUSH(arena, &own->areas, plan_read_points(arena, row->text));
    else if (row->term == TERM_SET_UP)
        *own = (ScenarioSide){own->edge,   {0},        row->text,     own->objective,
                              own->reward, own->prize, own->situation};
    else
        *(row->term == TERM_SETS_UP ? &scenario->sets_up : &scenario->moves_first) = row->side;
}

bool scenario_follow_article(TableScenario *scenario, const ScenarioFacts *facts, Error *error)
{
    Arena *arena = error->arena;
    const int faults = error->count;
    const Sheet *sheet = workbook_require(facts->tabletop, "tabletop/scenario-terms.csv", error);
    LIST(TermRow) rows = {0};
    if (!SHEET_READ_LIST(sheet, &(Shape)SHAPE(TermRow, fields), &rows, error))
        return false;
    FOR_ITEMS (const TermRow, row, rows) {
        if (row->term < TERM_VICTORY && row->side == SIDE_NONE)
            sheet_fault(sheet, row->row, "side", error, "it must be us or british");
        else if (row->term == TERM_AREA && plan_read_points(arena, row->text).count < 3)
            sheet_fault(sheet, row->row, "text", error,
                        "it must be three or more pairs of inches on the table");
        else if (!text_equal(row->scenario, facts->article))
            continue;
        else if (row->term == TERM_RULE)
            LIST_PUSH(arena, &scenario->special_rules, row->text);
        else if (row->term == TERM_VICTORY)
            scenario->field = row->text;
        else
            apply_to_side(arena, scenario, row);
        scenario->of_article |=
            row->term == TERM_VICTORY && text_equal(row->scenario, facts->article);
    }
    if (scenario->of_article) {
        scenario->turns = facts->turns;
        scenario->weather = "Fine";
        scenario->weather_effect = scenario->light = "";
    }
    return error->count == faults;
}
