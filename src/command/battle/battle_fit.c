/* Choosing the rule set and the scale that a club's figures and table allow. */
#include "base/number.h"
#include "command/battle/battle_args.h"
#include "tabletop/fit.h"

enum { OWNED_MAX = 1000000, EDGE_INCHES_MAX = 1200 };

typedef struct {
    Side side;
    Arm arm;
    int figures;
    int row;
} Holding;

static const Field holding_fields[] = {
    {WORD_FIELD(Holding, side, side_words), .required = true},
    {WORD_FIELD(Holding, arm, arm_words), .required = true},
    {INT_FIELD(Holding, figures, 0, OWNED_MAX), .required = true},
    {ROW_FIELD(Holding, row)},
};
static const Shape holding_shape = SHAPE(Holding, holding_fields);

static bool read_collection(Call *call, Club *club)
{
    Sheet sheet;
    LIST(Holding) holdings = {0};
    if (!call_sheet(call, "owns", &sheet) ||
        !SHEET_READ_LIST(&sheet, &holding_shape, &holdings, call->error))
        return false;
    memset(club->owned, 0, sizeof club->owned);
    FOR_ITEMS (const Holding, holding, holdings) {
        if (holding->side == SIDE_NONE) {
            sheet_fault(&sheet, holding->row, "side", call->error,
                        "the side must be us or british");
            return false;
        }
        int *owned = &club->owned[holding->side][holding->arm];
        *owned = min_int(OWNED_MAX, *owned + holding->figures);
    }
    return true;
}

/* One number is what each side has; 120/80 is the US's and Britain's. */
static bool read_arm(Call *call, const char *option, Arm arm, Club *club)
{
    if (!call_flag(call, option))
        return true;
    const TextList parts = text_split(call->arena, call_text(call, option), "/");
    bool sound = parts.count == 1 || parts.count == SIDE_COUNT;
    FOR_SIDES (side) {
        int *owned = &club->owned[side][arm];
        sound =
            sound && number_parse(parts.at[(int)side % parts.count], owned) == NULL && *owned >= 0;
    }
    return sound || FAIL_AS(ERROR_USAGE, call->error,
                            "{--%s}: '%s' is not a number for each side, such as 120, or the US's "
                            "and Britain's, such as 120/80.",
                            option, call_text(call, option));
}

/* Hundredths of an inch in the unit that the text ends with, which is then cut off. */
static int cut_unit(char *text)
{
    static const struct {
        const char *ending;
        int hundredths;
    } units[] = {{"cm", 40}, {"in", 100}, {"ft", 1200}, {"m", 4000}};
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (text_ends_with(text, units[i].ending)) {
            text[strlen(text) - strlen(units[i].ending)] = '\0';
            return units[i].hundredths;
        }
    }
    return 1200;
}

/* As is usual among wargamers, a foot is 30 cm. */
static bool read_table(Call *call, Club *club)
{
    if (!call_flag(call, "table"))
        return true;
    char *text = text_copy(call->arena, call_text(call, "table"));
    const int unit = cut_unit(text);
    const TextList edges = text_split(call->arena, text, "xX");
    int inches[2] = {0};
    bool sound = edges.count == 2;
    for (int i = 0; sound && i < 2; i++) {
        int hundredths = 0;
        sound = number_parse_fixed(edges.at[i], 2, &hundredths) == NULL && hundredths > 0 &&
                hundredths <= scale_down(EDGE_INCHES_MAX, 100 * 100, unit);
        inches[i] = sound ? scale_nearest(hundredths, unit, 100 * 100) : 0;
    }
    club->table_width = max_int(inches[0], inches[1]);
    club->table_depth = min_int(inches[0], inches[1]);
    return sound ||
           FAIL_AS(ERROR_USAGE, call->error,
                   "{--table}: '%s' is not a table's size, such as 6x4 in feet, 72x48in or "
                   "180x120cm.",
                   call_text(call, "table"));
}

static bool read_club(Call *call, Club *club)
{
    *club = club_with_plenty();
    return (!call_flag(call, "owns") || read_collection(call, club)) &&
           read_arm(call, "foot", ARM_INFANTRY, club) &&
           read_arm(call, "horse", ARM_CAVALRY, club) &&
           read_arm(call, "guns", ARM_ARTILLERY, club) && read_table(call, club);
}

typedef LIST(Fit) FitList;

static bool add_fit(Call *call, const Roster *roster, const Mapping *mapping, const Club *club,
                    FitList *fits)
{
    if (mapping != NULL)
        LIST_PUSH(call->arena, fits, fit_search(call->arena, roster, mapping, club));
    return mapping != NULL;
}

/* Every game, or only the rules that --rules names. */
static bool search(Call *call, const Roster *roster, const Club *club, FitList *fits)
{
    if (call_flag(call, "rules"))
        return add_fit(call, roster, call_mapping(call), club, fits);
    const Workbook *tabletop = call_tabletop(call);
    for (int i = 0; tabletop != NULL && i < playable_rule_sets.count; i++) {
        const Mapping *mapping = mapping_read(tabletop, playable_rule_sets.at[i], call->error);
        if (!add_fit(call, roster, mapping, club, fits))
            return false;
    }
    return tabletop != NULL;
}

static const char *needs_of(Arena *arena, const int *needed)
{
    const int guns = needed[ARM_ARTILLERY];
    return TEXT_JOIN(
        arena, ", ",
        needed[ARM_INFANTRY] > 0 ? text_format(arena, "%d foot", needed[ARM_INFANTRY]) : "",
        needed[ARM_CAVALRY] > 0 ? text_format(arena, "%d horse", needed[ARM_CAVALRY]) : "",
        guns > 0 ? text_counted(arena, guns, "gun", "guns") : "");
}

static void add_row(Table *table, const Fit *fit, bool recommended)
{
    static const char *const sizes[] = {"good", "too small", "too big"};
    Arena *arena = table->arena;
    const Layout *layout = fit->layout;
    TABLE_ROW(table, (Cell){.text = layout->set->key, .shown = layout->mapping->name},
              cell_number(layout->scale), cell_number(layout->sides[SIDE_US].figures),
              cell_number(layout->sides[SIDE_BRITISH].figures), cell_number(fit->frontage),
              cell_text(sizes[fit->size]),
              cell_text(text_join(arena, ", ", fit->shortages.at, fit->shortages.count)),
              cell_flag(recommended));
}

static void recommend(Call *call, const Fit *best, const Club *club)
{
    Arena *arena = call->arena;
    const Layout *layout = best->layout;
    const Mapping *mapping = layout->mapping;
    doc_paragraph(call->doc, "%s %s at 1:%d, for both sides.",
                  fit_suits(best) ? "Play" : "Nothing fits exactly. The nearest is", mapping->name,
                  layout->scale);
    call_hint(call, "Next: give %s to 'battle print' and 'battle form'.",
              fit_options(arena, layout, call_text(call, "rules")));
    FOR_SIDES (side)
        doc_fact(call->doc, side_name(side), cell_text(needs_of(arena, best->needed[side])));
    doc_fact(call->doc, "Table",
             cell_text(text_format(arena, "at least %d by %d inches",
                                   max_int(best->frontage, mapping->table_width),
                                   mapping->table_depth)));
    if (best->shortages.count > 0)
        doc_warning(call->doc, "The club is short of %s.",
                    text_series(arena, best->shortages, "and"));

    if (layout->scale == mapping->scale || !fit_suits(best))
        return;
    const Fit usual =
        fit_judge(arena, layout_make(arena, layout->roster, mapping, (LayoutOptions){0}), club);
    if (usual.shortages.count > 0)
        doc_paragraph(call->doc, "At its usual 1:%d, the club would be short of %s.",
                      mapping->scale, text_series(arena, usual.shortages, "and"));
}

static bool run_fit(Call *call)
{
    static const Column columns[] = {{"rules", "Rules"},
                                     {"scale", "Scale"},
                                     {"us_figures", "US figures"},
                                     {"british_figures", "British figures"},
                                     {"frontage_inches", "Front, in.", COLUMN_OPTIONAL},
                                     {"size", "Size"},
                                     {"short", "Short of"},
                                     {"recommended", "Recommended", COLUMN_FOR_SCRIPTS}};
    Club club;
    FitList fits = {0};
    const Roster *roster = call_roster(call, NULL);
    if (roster == NULL || !read_club(call, &club))
        return false;
    if (roster_is_afloat(roster))
        return FAIL(call->error,
                    "%s is between ships, and needs a model for each, at any scale. "
                    "{muster battle print} lists them.",
                    roster->name);
    if (!search(call, roster, &club, &fits))
        return false;

    const Fit *best = fits.at;
    FOR_ITEMS (const Fit, fit, fits)
        best = fit->misfit < best->misfit ? fit : best;
    doc_title(call->doc, "%s", roster->name);
    recommend(call, best, &club);
    doc_heading(call->doc, "Each rule set at its best scale");
    Table *table = DOC_TABLE(call->doc, columns);
    FOR_ITEMS (const Fit, fit, fits)
        add_row(table, fit, fit == best);
    return true;
}

static const Parameter parameters[] = {
    ROSTER_PARAMETERS,
    {OPTION("foot", "N", "Foot figures that the club has for each side, or US/BRITISH: 120/80")},
    {OPTION("horse", "N", "Mounted figures, likewise")},
    {OPTION("guns", "N", "Model guns with their crews, likewise")},
    {OPTION("owns", "FILE", "The whole collection, as CSV with side, arm and figures")},
    {OPTION("table", "SIZE", "The club's table: 6x4 in feet, 72x48in or 180x120cm")},
    {RULES_OPTION},
};

const Command command_battle_fit = {
    .name = "battle fit",
    .summary = "Recommend a rule set and a scale for the club's figures and table",
    .help = "Tries each rule set at every round scale near its own, and says which suits the "
            "battle best and what the club is short of. Whatever is not given is taken to be "
            "plentiful. With {--rules}, it finds only the scale.",
    .example = "battle fit queenston-1812-10 --foot 60/48 --horse 6 --guns 2 --table 6x4",
    PARAMETERS(parameters),
    .role = ROLE_UMPIRE,
    .access = ACCESS_READ,
    .run = run_fit,
};
