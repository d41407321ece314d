#include "model/tables.h"

#include <stdlib.h>

const Vocabulary table_words = {
    WORDS("recruitment", "quality", "participation", "construction", "activation"),
    SYNONYMS({"i", TABLE_RECRUITMENT}, {"ii", TABLE_QUALITY}, {"iii", TABLE_PARTICIPATION},
             {"iv", TABLE_CONSTRUCTION}, {"v", TABLE_ACTIVATION}, {"vi", TABLE_ACTIVATION})};

const Vocabulary modifier_words = {WORDS(
    "year-1812", "year-1813", "indians", "raided", "occupied", "part-held", "training",
    "two-to-one", "outnumbering", "outnumbered", "hostile-tribe", "woods", "open", "homeland",
    "abroad", "supply", "besieged", "burned", "enemy-lake", "officers", "regiments", "batteries",
    "remote", "rival-with-us", "rival-with-britain", "british-victory", "us-victory", "defeated",
    "us-intruder", "british-intruder", "leans-british", "leans-us", "us-envoy")};

const Vocabulary leaning_words = {WORDS("", "us", "british", "dispersed"),
                                  SYNONYMS({"none", LEANING_NONE})};

static const Vocabulary turnout_words = {WORDS("a", "b", "c")};
static const Vocabulary status_words = {WORDS("a", "b")};
static const Vocabulary levy_words = {WORDS("state", "national", "canadian")};
static const Vocabulary name_kind_words = {WORDS("ship", "leader")};

static const Field turnout_fields[] = {
    SPAN_FIELDS,
    {WORD_FIELD(TurnoutRow, turnout, turnout_words), .required = true},
};

#define DRAW_FIELD(column, troops, turnout)                                                        \
    FIELD_AT(column, FIELD_INT, RecruitmentRow, men[troops][turnout]), .max = MEN_MAX,             \
                                                                       .required = true

static const Field recruitment_fields[] = {
    {KEY_FIELD(RecruitmentRow, region), .required = true},
    {NAME_FIELD(RecruitmentRow, name), .required = true},
    {NAME_FIELD(RecruitmentRow, printed)},
    {WORD_FIELD(RecruitmentRow, levy, levy_words), .required = true},
    {DRAW_FIELD("militia_a", TROOPS_MILITIA, TURNOUT_A)},
    {DRAW_FIELD("militia_b", TROOPS_MILITIA, TURNOUT_B)},
    {DRAW_FIELD("militia_c", TROOPS_MILITIA, TURNOUT_C)},
    {DRAW_FIELD("volunteers_a", TROOPS_VOLUNTEERS, TURNOUT_A)},
    {DRAW_FIELD("volunteers_b", TROOPS_VOLUNTEERS, TURNOUT_B)},
    {DRAW_FIELD("volunteers_c", TROOPS_VOLUNTEERS, TURNOUT_C)},
    {ROW_FIELD(RecruitmentRow, row)},
};

static const Field size_fields[] = {
    {INT_FIELD(RegimentSize, men, 50, MEN_MAX), .required = true},
    {BOOL_FIELD(RegimentSize, foot)},
    {BOOL_FIELD(RegimentSize, regular)},
    {BOOL_FIELD(RegimentSize, horse)},
};

#define GRADE_FIELD(column, troops, grade)                                                         \
    FIELD_AT(column, FIELD_WORD, QualityRow, quality[troops].grade), .words = &grade##_words,      \
                                                                     .required = true

static const Field quality_fields[] = {
    SPAN_FIELDS,
    {GRADE_FIELD("volunteers_training", TROOPS_VOLUNTEERS, training)},
    {GRADE_FIELD("volunteers_morale", TROOPS_VOLUNTEERS, morale)},
    {GRADE_FIELD("militia_training", TROOPS_MILITIA, training)},
    {GRADE_FIELD("militia_morale", TROOPS_MILITIA, morale)},
};

static const Field participation_fields[] = {
    SPAN_FIELDS,
    {INT_FIELD(ParticipationRow, percent, 0, 100), .required = true},
};

static const Field construction_fields[] = {
    SPAN_FIELDS,
    {INT_FIELD(ConstructionRow, guns, 0, GUNS_MAX), .required = true},
    {INT_FIELD(ConstructionRow, months, 0, 120), .required = true},
};

static const Field activation_fields[] = {
    SPAN_FIELDS,
    {WORD_FIELD(ActivationRow, allegiance, allegiance_words), .required = true},
    {BOOL_FIELD(ActivationRow, a)},
    {BOOL_FIELD(ActivationRow, b)},
    {INT_FIELD(ActivationRow, militia, 0, MEN_MAX)},
};

static const Field tribe_fields[] = {
    {KEY_FIELD(TribeRow, tribe), .required = true},
    {NAME_FIELD(TribeRow, name), .required = true},
    {NAME_FIELD(TribeRow, printed)},
    {WORD_FIELD(TribeRow, status, status_words), .required = true},
    {INT_FIELD(TribeRow, a, 0, MEN_MAX / 2), .required = true},
    {INT_FIELD(TribeRow, b, 0, MEN_MAX / 2), .required = true},
    {WORD_FIELD(TribeRow, leaning, leaning_words)},
    {ROW_FIELD(TribeRow, row)},
};

static const Field modifier_fields[] = {
    {WORD_FIELD(ModifierRow, modifier, modifier_words), .required = true},
    {INT_FIELD(ModifierRow, value, -100, 100), .required = true},
    {INT_FIELD(ModifierRow, limit, 0, 100)},
    {ROW_FIELD(ModifierRow, row)},
};

typedef struct {
    Side side;
    NameKind kind;
    const char *name;
} NameRow;

static const Field name_fields[] = {
    {WORD_FIELD(NameRow, side, side_words), .required = true},
    {WORD_FIELD(NameRow, kind, name_kind_words), .required = true},
    {NAME_FIELD(NameRow, name), .required = true},
};

#define SHAPE_OF(Type, fields) (&(const Shape)SHAPE(Type, fields))

const RecruitmentRow *tables_recruitment(const Tables *tables, const char *region)
{
    FOR_ITEMS (const RecruitmentRow, row, tables->recruitment) {
        if (text_equal(row->region, region))
            return row;
    }
    return NULL;
}

const TribeRow *tables_tribe(const Tables *tables, const char *tribe)
{
    FOR_ITEMS (const TribeRow, row, tables->tribes) {
        if (text_equal(row->tribe, tribe))
            return row;
    }
    return NULL;
}

static void read_recruitment(const Sheet *sheet, Tables *tables, Error *error)
{
    if (!SHEET_READ_LIST(sheet, SHAPE_OF(RecruitmentRow, recruitment_fields), &tables->recruitment,
                         error))
        return;
    FOR_ITEMS (const RecruitmentRow, row, tables->recruitment) {
        if (tables_recruitment(tables, row->region) != row)
            sheet_fault(sheet, row->row, "region", error, "%s stands twice", row->region);
    }
}

static void read_tribes(const Sheet *sheet, Tables *tables, Error *error)
{
    if (!SHEET_READ_LIST(sheet, SHAPE_OF(TribeRow, tribe_fields), &tables->tribes, error))
        return;
    FOR_ITEMS (const TribeRow, row, tables->tribes) {
        if (tables_tribe(tables, row->tribe) != row)
            sheet_fault(sheet, row->row, "tribe", error, "%s stands twice", row->tribe);
    }
}

static int compare_sizes(const void *a, const void *b)
{
    return ((const RegimentSize *)a)->men - ((const RegimentSize *)b)->men;
}

static void read_sizes(const Sheet *sheet, Tables *tables, Error *error)
{
    if (SHEET_READ_LIST(sheet, SHAPE_OF(RegimentSize, size_fields), &tables->sizes, error))
        qsort(tables->sizes.at, (size_t)tables->sizes.count, sizeof(RegimentSize), compare_sizes);
}

static void read_modifiers(const Sheet *sheet, Tables *tables, Error *error)
{
    LIST(ModifierRow) rows = {0};
    if (!SHEET_READ_LIST(sheet, SHAPE_OF(ModifierRow, modifier_fields), &rows, error))
        return;
    FOR_ITEMS (const ModifierRow, row, rows) {
        if (tables->modifiers[row->modifier].row != 0)
            sheet_fault(sheet, row->row, "modifier", error, "%s stands twice",
                        word_of(&modifier_words, (int)row->modifier));
        tables->modifiers[row->modifier] = *row;
    }
    for (int modifier = 0; modifier < MODIFIER_COUNT; modifier++) {
        if (tables->modifiers[modifier].row == 0)
            sheet_fault(sheet, 0, NULL, error,
                        "there is no row for %s; to do without it, give it the value 0",
                        word_of(&modifier_words, modifier));
    }
}

static void read_names(const Sheet *sheet, Tables *tables, Error *error)
{
    LIST(NameRow) rows = {0};
    if (!SHEET_READ_LIST(sheet, SHAPE_OF(NameRow, name_fields), &rows, error))
        return;
    FOR_ITEMS (const NameRow, row, rows)
        LIST_PUSH(error->arena, &tables->names[row->side][row->kind], row->name);
    FOR_SIDES (side) {
        for (int kind = 0; kind < NAME_KIND_COUNT; kind++) {
            if (tables->names[side][kind].count == 0)
                sheet_fault(sheet, 0, NULL, error, "there is no name for a %s %s",
                            side_adjective(side), word_of(&name_kind_words, kind));
        }
    }
}

#define READ_DICE_TABLE(name, Row)                                                                 \
    (void)SPANS_READ(workbook_require(workbook, #name ".csv", error),                              \
                     SHAPE_OF(Row, name##_fields), &tables->name, error)

bool tables_read(const Workbook *workbook, Tables *tables, Error *error)
{
    const int faults = error->count;
    READ_DICE_TABLE(turnout, TurnoutRow);
    READ_DICE_TABLE(quality, QualityRow);
    READ_DICE_TABLE(participation, ParticipationRow);
    READ_DICE_TABLE(construction, ConstructionRow);
    READ_DICE_TABLE(activation, ActivationRow);
    read_recruitment(workbook_require(workbook, "recruitment.csv", error), tables, error);
    read_sizes(workbook_require(workbook, "sizes.csv", error), tables, error);
    read_tribes(workbook_require(workbook, "tribes.csv", error), tables, error);
    read_modifiers(workbook_require(workbook, "modifiers.csv", error), tables, error);
    read_names(workbook_require(workbook, "names.csv", error), tables, error);
    return error->count == faults;
}
