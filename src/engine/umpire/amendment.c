#include "engine/umpire/amendment.h"

#include "base/guess.h"
#include "base/number.h"
#include "model/directory.h"

typedef struct {
    RecordKind kind;
    Field field;
} Fact;

static const Fact facts[] = {
    {RECORD_TRIBE, {INT_FIELD(Amendment, warriors, 0, MEN_MAX), .required = true}},
    {RECORD_PLACE, {WORD_FIELD(Amendment, won_by, side_words), .required = true}},
};

static const Field *fact_of(RecordKind kind)
{
    for (int i = 0; i < COUNT_OF(facts); i++) {
        if (facts[i].kind == kind)
            return &facts[i].field;
    }
    return NULL;
}

static bool refuse_field(RecordKind kind, const char *name, Error *error)
{
    Arena *arena = error->arena;
    const RecordType *type = record_type(kind);
    TextList names = {0};
    FOR_ITEMS (const Field, field, type->shape) {
        if (!text_equal(field->name, "id"))
            LIST_PUSH(arena, &names, field->name);
    }
    if (fact_of(kind) != NULL)
        LIST_PUSH(arena, &names, fact_of(kind)->name);

    Guess guess = guess_start(arena, name);
    FOR_ITEMS (const char *, known, names)
        guess_consider(&guess, *known, *known);
    return FAIL(error, "There is no field '%s'.%s Each %s has %s.", name, guess_hint(&guess),
                type->noun, text_series(arena, names, "and"));
}

static bool means_nothing(Arena *arena, const Field *field, const char *value)
{
    const Vocabulary nothing = {WORDS("", "no", "none", "nobody", "never", "false")};
    if (field_is_text(field) || field->type == FIELD_INT || field->type == FIELD_DEGREES)
        return *value == '\0';
    if (field->type == FIELD_WORD && word_find(arena, field->words, value) >= 0)
        return false;
    return word_find(arena, &nothing, value) >= 0;
}

static bool means_now(Arena *arena, const Field *field, const char *value)
{
    const Vocabulary now = {WORDS("now", "yes", "y", "true")};
    return field->type == FIELD_DATE && word_find(arena, &now, value) >= 0;
}

/* Like field_parse, each of these gives NULL or else the cause. */
static const char *read_reference(Arena *arena, const World *world, const Field *field,
                                  Record *record, const char *value)
{
    const RecordKind kind = (RecordKind)field->target;
    const Directory *directory = directory_new(arena, kind, world->lists[kind]);
    const Record *target = directory_find(directory, value);
    if (target == NULL && (field->required || !means_nothing(arena, field, value)))
        return directory_miss(directory, value);
    record_set_reference(record, field, target);
    return NULL;
}

static const char *read_value(Arena *arena, const World *world, const Field *field, void *object,
                              const char *value)
{
    if (field->type == FIELD_REFERENCE)
        return read_reference(arena, world, field, object, value);
    if (means_now(arena, field, value))
        value = date_key(arena, world_date(world));
    else if (!field->required && means_nothing(arena, field, value))
        value = "";
    return field_parse(arena, field, object, text_copy(world->arena, value));
}

static const char *read_difference(Arena *arena, const Field *field, void *object, int sign,
                                   const char *value)
{
    if (field->type != FIELD_INT)
        return "only a number can be added to or taken from";
    int amount = 0;
    const char *cause = number_parse(value, &amount);
    if (cause != NULL)
        return text_format(arena, "'%s' %s", value, cause);
    const long long sum = field_number(field, object) + (long long)sign * amount;
    return field_parse(arena, field, object, text_number(arena, sum));
}

static bool read_assignment(Amendment *amendment, const World *world, const char *assignment,
                            Error *error)
{
    Arena *arena = error->arena;
    const char *equals = strchr(assignment, '=');
    if (equals == NULL || equals == assignment)
        return FAIL_AS(ERROR_USAGE, error,
                       "'%s' is not FIELD=VALUE. A value with spaces needs quotes round it.",
                       assignment);
    const char *name = text_slice(arena, assignment, (size_t)(equals - assignment));
    const char *value = equals + 1 + strspn(equals + 1, " ");
    const int sign = (equals[-1] == '+') - (equals[-1] == '-');

    const RecordKind kind = amendment->wanted->record_kind;
    void *object = amendment->wanted;
    const Field *field = shape_field(arena, &record_type(kind)->shape, name);
    if (field == NULL && fact_of(kind) != NULL && sign == 0) {
        field = shape_field(arena, &(Shape){.at = fact_of(kind), .count = 1}, name);
        object = amendment;
    }
    if (field == NULL)
        return refuse_field(kind, name, error);
    if (amendment_gives(amendment, field->name))
        return FAIL(error, "The field %s is given twice.", field->name);
    LIST_PUSH(arena, &amendment->given, field->name);

    const char *cause = sign != 0 ? read_difference(arena, field, object, sign, value)
                                  : read_value(arena, world, field, object, value);
    if (cause == NULL)
        return true;
    const bool ended = text_ends_with(cause, ".") || text_ends_with(cause, "?");
    return FAIL(error, "%s: %s%s", field->name, cause, ended ? "" : ".");
}

bool amendment_read(Amendment *amendment, const World *world, const Record *record,
                    TextList assignments, Error *error)
{
    const size_t size = record_type(record->record_kind)->shape.size;
    *amendment = (Amendment){.won_by = SIDE_NONE};
    amendment->before = arena_copy(error->arena, record, size);
    amendment->wanted = arena_copy(error->arena, record, size);

    bool sound = true;
    FOR_ITEMS (const char *, assignment, assignments)
        sound = read_assignment(amendment, world, *assignment, error) && sound;
    return sound;
}

bool amendment_gives(const Amendment *amendment, const char *field)
{
    FOR_ITEMS (const char *const, name, amendment->given) {
        if (text_equal(*name, field))
            return true;
    }
    return false;
}

void amendment_write(const Amendment *amendment, Record *record)
{
    const Record *wanted = amendment->wanted;
    FOR_ITEMS (const Field, field, record_type(record->record_kind)->shape) {
        if (!amendment_gives(amendment, field->name))
            continue;
        if (field->type == FIELD_REFERENCE)
            record_set_reference(record, field, record_reference(wanted, field));
        else if (field_is_text(field))
            field_set_text(field, record, field_text(field, wanted));
        else
            field_set_number(field, record, field_number(field, wanted));
    }
}

const char *correction_sentence(const Correction *correction, const char *deed)
{
    return TEXT_JOIN(correction->turn->world->arena, ": ", deed, correction->why);
}
