#include "model/record.h"

_Static_assert(RECORD_KIND_COUNT <= 32, "a KindSet has a bit for each kind");

#define TYPE_OF(KIND, Type, list) &list##_type,
#define TABLE_OF(KIND, Type, list) #list,

const RecordType *record_type(RecordKind kind)
{
    static const RecordType *const types[] = {ALL_RECORDS(TYPE_OF)};
    return types[kind];
}

const char *record_table(RecordKind kind)
{
    static const char *const tables[] = {ALL_RECORDS(TABLE_OF)};
    return tables[kind];
}

Audience record_audience(const Record *record)
{
    const RecordType *type = record_type(record->record_kind);
    return type->audience != NULL ? type->audience(record) : AUDIENCE_NOBODY;
}

Audience public_audience(const Record *record)
{
    (void)record;
    return AUDIENCE_ALL;
}

const char *record_title(const Record *record)
{
    return *record->name != '\0' ? record->name : record->key;
}

static const char *reference_key(const Record *record, const Field *field)
{
    const Record *target = record_reference(record, field);
    return target != NULL ? target->key : "";
}

const char *record_format(Arena *arena, const Record *record, const Field *field)
{
    return field->type == FIELD_REFERENCE ? reference_key(record, field)
                                          : field_format(arena, field, record);
}

bool record_field_equal(const Record *a, const Record *b, const Field *field)
{
    if (field->type == FIELD_REFERENCE)
        return text_equal(reference_key(a, field), reference_key(b, field));
    if (field_is_text(field))
        return text_equal(field_text(field, a), field_text(field, b));
    return field_number(field, a) == field_number(field, b);
}

bool record_equal(const Record *a, const Record *b)
{
    const Shape *shape = &record_type(a->record_kind)->shape;
    FOR_ITEMS (const Field, field, *shape) {
        if (!record_field_equal(a, b, field))
            return false;
    }
    return true;
}
