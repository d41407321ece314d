#include "base/field.h"

#include "base/date.h"
#include "base/number.h"

_Static_assert(sizeof(FieldType) == sizeof(int), "enums are read and written as ints");

static const Field *find_exactly(const Shape *shape, const char *name)
{
    FOR_ITEMS (const Field, field, *shape) {
        if (*field->name == *name && field->type != FIELD_ROW && text_equal(field->name, name))
            return field;
    }
    return NULL;
}

const Field *shape_field(Arena *arena, const Shape *shape, const char *name)
{
    const Field *field = find_exactly(shape, name);
    if (field != NULL)
        return field;
    char *wanted = text_fold(arena, name);
    for (char *hyphen = strchr(wanted, '-'); hyphen != NULL; hyphen = strchr(hyphen, '-'))
        *hyphen = '_';
    return find_exactly(shape, wanted);
}

static void blank_field(const Field *field, void *object)
{
    if (field_is_text(field)) {
        field_set_text(field, object, "");
    } else if (field->type == FIELD_REFERENCE) {
        memset((char *)object + field->offset, 0, sizeof(void *));
    } else {
        int number = field->blank;
        for (int value = 0; field->words != NULL && number >= 0 && value < field->words->count;
             value++)
            number = *word_of(field->words, value) == '\0' ? value : number;
        field_set_number(field, object, number);
    }
}

void shape_blank(const Shape *shape, void *object)
{
    FOR_ITEMS (const Field, field, *shape)
        blank_field(field, object);
}

static const char *parse_text(Arena *arena, const Field *field, void *object, const char *text)
{
    if (field->type != FIELD_TEXT && strlen(text) > NAME_BYTES_MAX)
        return text_format(arena, "is longer than the limit of %d bytes", NAME_BYTES_MAX);
    if (field->type == FIELD_KEY && !text_is_key(text)) {
        text = text_fold(arena, text);
        if (!text_is_key(text))
            return "is not a key: use letters, digits and hyphens, and start with a letter";
    }
    field_set_text(field, object, text);
    return NULL;
}

static const char *parse_in_range(Arena *arena, const Field *field, const char *text, int *number)
{
    const int decimals = field->type == FIELD_DEGREES ? DEGREE_DECIMALS : 0;
    if (field->max == 100 && text_ends_with(text, "%")) /* as a spreadsheet saves a percentage */
        text = text_slice(arena, text, strlen(text) - 1);
    const char *cause =
        decimals > 0 ? number_parse_fixed(text, decimals, number) : number_parse(text, number);
    if (cause != NULL || (*number >= field->min && *number <= field->max))
        return cause;
    return text_format(arena, "is not between %s and %s",
                       number_fixed_text(arena, field->min, decimals),
                       number_fixed_text(arena, field->max, decimals));
}

static const char *parse_number(Arena *arena, const Field *field, const char *text, int *number)
{
    bool flag = false;
    const char *cause = NULL;
    switch (field->type) {
    case FIELD_BOOL:
        cause = number_parse_flag(arena, text, &flag);
        *number = flag;
        return cause;
    case FIELD_WORD:
        *number = word_find(arena, field->words, text);
        return *number >= 0 ? NULL
                            : text_format(arena, "is not %s", word_choices(arena, field->words));
    case FIELD_DATE:
        return date_parse(arena, text, number) ? NULL
                                               : "is not a month, such as 1812-04 or April 1812";
    default:
        return parse_in_range(arena, field, text, number);
    }
}

const char *field_parse(Arena *arena, const Field *field, void *object, const char *text)
{
    if (*text == '\0' && field->required) {
        return field->words == NULL ? "it is empty, and needs a value"
                                    : text_format(arena, "it is empty, and needs %s",
                                                  word_choices(arena, field->words));
    }
    if (*text == '\0') {
        blank_field(field, object);
        return NULL;
    }

    int number = 0;
    const char *cause = field_is_text(field) ? parse_text(arena, field, object, text)
                                             : parse_number(arena, field, text, &number);
    if (cause != NULL)
        return TEXT_JOIN(arena, " ", text_quoted(arena, text), cause);
    if (!field_is_text(field))
        field_set_number(field, object, number);
    return NULL;
}

const char *field_format(Arena *arena, const Field *field, const void *object)
{
    if (field_is_text(field))
        return field_text(field, object);
    const int number = field_number(field, object);
    switch (field->type) {
    case FIELD_BOOL:
        return number != 0 ? "yes" : "no";
    case FIELD_WORD:
        return word_of(field->words, number);
    case FIELD_DATE:
        return date_key(arena, number);
    case FIELD_DEGREES:
        return number_fixed_text(arena, number, DEGREE_DECIMALS);
    default:
        return text_number(arena, number);
    }
}
