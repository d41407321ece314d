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

static void read_settings(const Workbook *tables, Rules *rules, Error *error)
{
    const char *column = word_of(&preset_words, (int)rules->preset);
    LIST(Field) every = {0};
    for (const SettingsGroup *group = groups; group < groups + COUNT_OF(groups); group++) {
        sheet_read_settings(workbook_require(tables, group->sheet, error), column, group->shape,
                            (char *)rules + group->offset, error);
        FOR_ITEMS (const Field, field, *group->shape) {
            LIST_PUSH(error->arena, &every, *field);
            every.at[every.count - 1].offset += group->offset;
        }
    }

    const Sheet *overrides = workbook_find(tables, CAMPAIGN_SETTINGS_SHEET);
    if (overrides != NULL)
        sheet_override_settings(overrides, column, &(Shape){every.at, every.count, sizeof *rules},
                                rules, error);
}

const Rules *rules_read(const Workbook *tables, Preset preset, Error *error)
{
    const int faults = error->count;
    Rules *rules = NEW(error->arena, Rules);
    rules->preset = preset;
    tables_read(tables, &rules->tables, error);
    read_settings(tables, rules, error);
    return error->count == faults ? rules : NULL;
}
