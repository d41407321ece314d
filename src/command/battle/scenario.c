/* The articles' own fights, from tables/tabletop/scenarios.csv and a forces file for each, of
 * command/battle/battle_args.h. */
#include "command/battle/battle_args.h"

#include "report/cells.h"
#include "store/forces.h"

typedef LIST(Scenario) ScenarioList;

static const Field fields[] = {
    {KEY_FIELD(Scenario, scenario), .required = true},
    {NAME_FIELD(Scenario, name), .required = true},
    {NAME_FIELD(Scenario, rules), .required = true},
    {WORD_FIELD(Scenario, attacker, side_words), .required = true},
    {WORD_FIELD(Scenario, terrain, terrain_words)},
    {WORD_FIELD(Scenario, works, works_words)},
    {TEXT_FIELD(Scenario, options)},
    {FIELD_AT("us", FIELD_NAME, Scenario, sides[SIDE_US]), .required = true},
    {FIELD_AT("british", FIELD_NAME, Scenario, sides[SIDE_BRITISH]), .required = true},
    {TEXT_FIELD(Scenario, story)},
    {ROW_FIELD(Scenario, row)},
};

static bool read_scenarios(Call *call, ScenarioList *scenarios)
{
    const int faults = call->error->count;
    const Workbook *tabletop = call_tabletop(call);
    const Sheet *sheet =
        tabletop != NULL ? workbook_require(tabletop, "tabletop/scenarios.csv", call->error) : NULL;
    if (!SHEET_READ_LIST(sheet, &(Shape)SHAPE(Scenario, fields), scenarios, call->error))
        return false;
    FOR_ITEMS (Scenario, each, *scenarios) {
        const char *name = text_format(call->arena, "tabletop/scenarios/%s.csv", each->scenario);
        each->forces = workbook_require(tabletop, name, call->error);
        each->set = rule_set_find(call->arena, all_rule_sets, each->rules);
        if (each->set == NULL)
            sheet_fault(sheet, each->row, "rules", call->error, "'%s' is not %s", each->rules,
                        text_series(call->arena, rule_set_keys(call->arena, all_rule_sets), "or"));
        if (each->attacker == SIDE_NONE)
            sheet_fault(sheet, each->row, "attacker", call->error, "it must be us or british");
    }
    return call->error->count == faults;
}

const Scenario *call_scenario(Call *call)
{
    ScenarioList scenarios = {0};
    if (!read_scenarios(call, &scenarios))
        return NULL;
    const char *wanted = text_fold(call->arena, call_text(call, "scenario"));
    TextList keys = {0};
    FOR_ITEMS (const Scenario, each, scenarios) {
        if (text_equal(wanted, each->scenario) ||
            text_equal(wanted, text_fold(call->arena, each->name)))
            return each;
        LIST_PUSH(call->arena, &keys, each->scenario);
    }
    error_add(call->error, "There is no scenario '%s': choose from %s.",
              call_text(call, "scenario"), text_series(call->arena, keys, "and"));
    return NULL;
}

static void add_forces(Doc *doc, const Forces *forces)
{
    static const Column columns[] = {{"side", "Side"},
                                     {"name", "Unit"},
                                     {"kind", "Kind"},
                                     {"men", "Men"},
                                     {"arm", "Arm"},
                                     {"guns", "Guns"},
                                     {"training", "Training"},
                                     {"morale", "Morale"},
                                     {"formation", "Formation", COLUMN_OPTIONAL},
                                     {"leader", "Leader", COLUMN_OPTIONAL},
                                     {"rank", "Rank", COLUMN_FOR_SCRIPTS},
                                     {"rating", "Rating", COLUMN_FOR_SCRIPTS}};
    Table *table = DOC_TABLE(doc, columns);
    FOR_ITEMS (const ForcesRow, row, forces->units)
        TABLE_ROW(table, cell_side(row->side), cell_text(row->name),
                  CELL_WORD(kind_words, row->kind), cell_number(row->men),
                  CELL_WORD(arm_words, row->arm), cell_optional(row->guns),
                  CELL_WORD(training_words, row->training), CELL_WORD(morale_words, row->morale),
                  cell_text(row->formation), cell_text(row->leader), cell_text(row->rank),
                  *row->leader != '\0' ? cell_number(row->rating) : cell_unknown());
}

static bool show_scenario(Call *call)
{
    const Scenario *scenario = call_scenario(call);
    Forces forces;
    if (scenario == NULL || !forces_read(scenario->forces, &forces, call->error))
        return false;
    Doc *doc = call->doc;
    doc_title(doc, "%s", scenario->name);
    doc_paragraph(doc, "%s", scenario->story);
    doc_fact(doc, "Rules", cell_text(scenario->set->key));
    doc_fact(doc, "Sides",
             cell_text(text_format(call->arena, "us is the %s side, and british the %s",
                                   scenario->sides[SIDE_US], scenario->sides[SIDE_BRITISH])));
    doc_fact(doc, "Attacker", cell_side(scenario->attacker));
    doc_fact(doc, "Terrain", CELL_WORD(terrain_words, scenario->terrain));
    doc_fact(doc, "Works", CELL_WORD(works_words, scenario->works));
    doc_fact(doc, "Options", cell_text(scenario->options));
    add_forces(doc, &forces);
    return true;
}

static bool run_scenarios(Call *call)
{
    static const Column columns[] = {{"id", "Scenario"}, {"name", "Name"}, {"rules", "Rules"}};
    if (call_flag(call, "scenario"))
        return show_scenario(call);
    ScenarioList scenarios = {0};
    if (!read_scenarios(call, &scenarios))
        return false;
    Table *table = DOC_TABLE(call->doc, columns);
    FOR_ITEMS (const Scenario, each, scenarios)
        TABLE_ROW(table, cell_text(each->scenario), cell_text(each->name),
                  cell_text(each->set->key));
    return true;
}

static const Parameter parameters[] = {
    {ARGUMENT("scenario", "NAME", "Show this one's story and forces")},
    TABLES_PARAMETER,
};

const Command command_scenarios = {
    .name = "scenarios",
    .summary = "List the tabletop articles' own fights",
    .help = "Each can be fought by {muster battle resolve}, {muster battle odds} or {muster game "
            "start} with {--scenario}, and {muster battle print} gives its pack. As CSV, one "
            "scenario is a forces file, to change.",
    .example = "scenarios san-jacinto",
    PARAMETERS(parameters),
    .run = run_scenarios,
};
