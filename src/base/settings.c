/* The part of base/sheet.h that reads sheets with a row for each setting. */
#include "base/sheet.h"

#include "base/guess.h"

typedef struct {
    const char *setting;
    const char *value;
    int row;
} Setting;

typedef LIST(Setting) SettingList;

static bool read_rows(const Sheet *sheet, const char *column, SettingList *rows, Error *error)
{
    const Field fields[] = {{NAME_FIELD(Setting, setting), .required = true},
                            {FIELD_AT(column, FIELD_TEXT, Setting, value)},
                            {ROW_FIELD(Setting, row)}};
    const Shape shape = {fields, COUNT_OF(fields), sizeof(Setting)};
    SheetReader reader;
    if (!sheet_open(&reader, sheet, &shape, error))
        return false;
    if (!sheet_has_column(&reader, &fields[1])) {
        sheet_fault(sheet, reader.header->number, NULL, error, "the header has no column %s",
                    column);
        return false;
    }
    for (Setting row; sheet_next(&reader);) {
        if (sheet_fill(&reader, &row))
            LIST_PUSH(error->arena, rows, row);
    }
    return true;
}

static void read_value(const Sheet *sheet, const char *column, const Setting *row,
                       const Field *field, void *object, Error *error)
{
    Field strict = *field;
    strict.required = field->required || field->type == FIELD_INT;
    const char *cause = field_parse(error->arena, &strict, object, row->value);
    if (cause != NULL)
        sheet_fault(sheet, row->row, column, error, "%s", cause);
}

static void refuse_unknown(const Sheet *sheet, const Setting *row, const Shape *shape, Error *error)
{
    Guess guess = guess_start(error->arena, row->setting);
    FOR_ITEMS (const Field, field, *shape)
        guess_consider(&guess, field->name, field->name);
    sheet_fault(sheet, row->row, "setting", error, "there is no setting '%s'.%s", row->setting,
                guess_hint(&guess));
}

bool sheet_read_settings(const Sheet *sheet, const char *column, const Shape *shape, void *object,
                         Error *error)
{
    const int faults = error->count;
    SettingList rows = {0};
    if (!read_rows(sheet, column, &rows, error))
        return false;

    bool *given = NEW_ARRAY(error->arena, bool, shape->count);
    FOR_ITEMS (const Setting, row, rows) {
        const Field *field = shape_field(error->arena, shape, row->setting);
        if (field == NULL) {
            refuse_unknown(sheet, row, shape, error);
        } else if (given[field - shape->at]) {
            sheet_fault(sheet, row->row, "setting", error, "%s is set twice", field->name);
        } else {
            given[field - shape->at] = true;
            read_value(sheet, column, row, field, object, error);
        }
    }
    for (int i = 0; i < shape->count; i++) {
        if (!given[i])
            sheet_fault(sheet, 0, NULL, error, "there is no row for %s", shape->at[i].name);
    }
    return error->count == faults;
}

bool sheet_override_settings(const Sheet *sheet, const char *column, const Shape *shape,
                             void *object, Error *error)
{
    const int faults = error->count;
    SettingList rows = {0};
    if (!read_rows(sheet, column, &rows, error))
        return false;
    FOR_ITEMS (const Setting, row, rows) {
        const Field *field = shape_field(error->arena, shape, row->setting);
        if (field == NULL)
            refuse_unknown(sheet, row, shape, error);
        else if (*row->value != '\0')
            read_value(sheet, column, row, field, object, error);
    }
    return error->count == faults;
}
