/* What is different between two moments, as one viewer knows them, of report/record/record.h. */
#include "report/record/record.h"

static const Column columns[] = {
    {"kind", "Kind", COLUMN_OPTIONAL},
    {"id", "Key"},
    {"name", "Name", COLUMN_OPTIONAL},
    {"change", "Change", COLUMN_FOR_SCRIPTS},
    {"field", "Field"},
    {"was", "Was"},
    {"now", "Now"},
};

static void add_row(Table *table, const Record *record, const char *change, Cell field,
                    const char *was, const char *now)
{
    TABLE_ROW(table, cell_text(record_type(record->record_kind)->noun), cell_text(record->key),
              cell_text(record->name), cell_text(change), field, cell_text(was), cell_text(now));
}

static void add_whole(Table *table, const Record *record, const char *change)
{
    Cell field = cell_text("");
    field.shown = text_format(table->arena, "(%s)", change);
    add_row(table, record, change, field, "", "");
}

/* A tribe is public, but these tell where one side has marched, or what troops it has. */
static bool is_for_umpire(const Record *record, const Field *field)
{
    return record->record_kind == RECORD_TRIBE &&
           (text_equal(field->name, "trespassed") || text_equal(field->name, "militia_raised") ||
            text_equal(field->name, "lost"));
}

static void add_fields(Table *table, const Record *before, const Record *after, bool umpire)
{
    FOR_ITEMS (const Field, field, record_type(after->record_kind)->shape) {
        if (record_field_equal(before, after, field) || (!umpire && is_for_umpire(after, field)))
            continue;
        const char *was = record_format(table->arena, before, field);
        const char *now = record_format(table->arena, after, field);
        add_row(table, after, "changed", cell_text(field->name), was, now);
    }
}

static void add_kind(Table *table, const Picture *before, const Picture *after, RecordKind kind)
{
    for (int i = 0; i < after->lists[kind].count; i++) {
        const Record *record = record_at(&after->lists[kind], i);
        const Record *earlier = before != NULL ? picture_find(before, kind, record->key) : NULL;
        if (record->gone)
            continue;
        if (earlier == NULL)
            add_whole(table, record, "added");
        else
            add_fields(table, earlier, record, picture_is_umpires(after));
    }
    for (int i = 0; before != NULL && i < before->lists[kind].count; i++) {
        const Record *record = record_at(&before->lists[kind], i);
        if (!record->gone && picture_find(after, kind, record->key) == NULL)
            add_whole(table, record, "removed");
    }
}

Table *report_changes(Doc *doc, const Picture *before, const Picture *after)
{
    Table *table = DOC_TABLE(doc, columns);
    table->when_empty = "Nothing in the world changed.";
    FOR_STATE_KINDS (kind)
        add_kind(table, before, after, kind);
    return table;
}
