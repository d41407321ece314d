#include "model/rules.h"

typedef struct {
    const char *sheet;
    const Shape *shape;
    size_t offset;
} SettingsGroup;

static const SettingsGroup groups[] = {
    {"settings.csv", &settings_shape, offsetof(Rules, settings)},
    {"war.csv", &war_rules_shape, offsetof(Rules, war)},
    {"quick.csv", &quick_rules_shape, offsetof(Rules, quick)},
    {"computer.csv", &computer_rules_shape, offsetof(Rules, computer)},
};

/* A house rule of two lines is easily saved under the name of the wrong sheet. */
static void say_where_rows_belong(const Sheet *sheet, const SettingsGroup *own, Error *error)
{
    FOR_ITEMS (const SheetRow, row, sheet->rows) {
        for (const SettingsGroup *group = groups; group < groups + COUNT_OF(groups); group++) {
            const Field *field = shape_field(error->arena, group->shape, sheet_row_cell(row, 0));
            if (field != NULL && shape_field(error->arena, own->shape, field->name) == NULL)
                sheet_fault(sheet, row->number, "setting", error, "%s belongs in %s", field->name,
                            group->sheet);
        }
    }
}

static void read_settings(const Workbook *tables, Rules *rules, Error *error)
{
    const char *column = word_of(&preset_words, (int)rules->preset);
    LIST(Field) every = {0};
    for (const SettingsGroup *group = groups; group < groups + COUNT_OF(groups); group++) {
        const Sheet *sheet = workbook_require(tables, group->sheet, error);
        if (sheet != NULL &&
            !sheet_read_settings(sheet, column, group->shape, (char *)rules + group->offset, error))
            say_where_rows_belong(sheet, group, error);
        FOR_ITEMS (const Field, field, *group->shape) {
            LIST_PUSH(error->arena, &every, *field);
            every.at[every.count - 1].offset += group->offset;
        }
    }

    if (workbook_find(tables, CAMPAIGN_SETTINGS_SHEET) != NULL)
        sheet_override_settings(workbook_require(tables, CAMPAIGN_SETTINGS_SHEET, error), column,
                                &(Shape){every.at, every.count, sizeof *rules}, rules, error);
}

const Rules *rules_read(const Workbook *tables, Preset preset, Error *error)
{
    const int faults = error->count;
    Rules *rules = NEW(error->arena, Rules);
    rules->preset = preset;
    tables_read(tables, &rules->tables, error);
    read_settings(tables, rules, error);
    timeline_read(workbook_require(tables, "events.csv", error), &rules->events, error);
    battle_kinds_read(workbook_require(tables, "battle-kinds.csv", error), &rules->kinds, error);
    return error->count == faults ? rules : NULL;
}
