/* Field descriptors. One small array for each struct drives its CSV, its SQL, `set`, the digest
 * and diffs. An entry reads `{INT_FIELD(Unit, men, 0, 1000), .required = true}`. */
#ifndef BASE_FIELD_H
#define BASE_FIELD_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "base/word.h"

typedef enum {
    FIELD_KEY,       /* const char *: lower-case words with hyphens */
    FIELD_NAME,      /* const char *: at most NAME_BYTES_MAX */
    FIELD_TEXT,      /* const char *: any length. No string field is ever NULL */
    FIELD_INT,       /* int, from min to max */
    FIELD_BOOL,      /* bool */
    FIELD_WORD,      /* an enum, spelt by a Vocabulary */
    FIELD_DATE,      /* Date */
    FIELD_DEGREES,   /* int, in ten-thousandths of a degree */
    FIELD_REFERENCE, /* a pointer to a record, or NULL; the model resolves these */
    FIELD_ROW,       /* int: no column, but the number of the row that the struct was read from */
} FieldType;

enum { DEGREE_DECIMALS = 4, DEGREE = 10000 };

typedef struct {
    const char *name;
    size_t offset;
    const Vocabulary *words;
    FieldType type;
    int min;
    int max;
    int target;    /* the RecordKind of a reference */
    int blank;     /* what an empty cell means; a word "" outranks it unless it is negative */
    bool required; /* the column must be there, and no cell of it empty */
    bool later; /* it came after the first release, so a digest takes it in only when it is set */
} Field;

#define FIELD_AT(column, field_type, Type, member)                                                 \
    .name = (column), .type = (field_type), .offset = offsetof(Type, member)
#define KEY_FIELD(Type, member) FIELD_AT(#member, FIELD_KEY, Type, member)
#define NAME_FIELD(Type, member) FIELD_AT(#member, FIELD_NAME, Type, member)
#define TEXT_FIELD(Type, member) FIELD_AT(#member, FIELD_TEXT, Type, member)
#define BOOL_FIELD(Type, member) FIELD_AT(#member, FIELD_BOOL, Type, member)
#define DATE_FIELD(Type, member) FIELD_AT(#member, FIELD_DATE, Type, member)
#define ROW_FIELD(Type, member) FIELD_AT("", FIELD_ROW, Type, member)
#define INT_FIELD(Type, member, low, high)                                                         \
    FIELD_AT(#member, FIELD_INT, Type, member), .min = (low), .max = (high)
#define DEGREES_FIELD(Type, member, limit)                                                         \
    FIELD_AT(#member, FIELD_DEGREES, Type, member), .min = -(limit)*DEGREE, .max = (limit)*DEGREE
#define WORD_FIELD(Type, member, vocabulary)                                                       \
    FIELD_AT(#member, FIELD_WORD, Type, member), .words = &(vocabulary)
#define REFERENCE_FIELD(Type, member, kind)                                                        \
    FIELD_AT(#member, FIELD_REFERENCE, Type, member), .target = (kind)

/* A struct's size and fields. */
typedef struct {
    const Field *at;
    int count;
    size_t size;
} Shape;

#define SHAPE(Type, fields)                                                                        \
    {                                                                                              \
        (fields), COUNT_OF(fields), sizeof(Type)                                                   \
    }

/* By its name, in which case, spaces and hyphens do not count. NULL if there is none. */
const Field *shape_field(Arena *arena, const Shape *shape, const char *name);

/* Gives every field the value of an empty cell. */
void shape_blank(const Shape *shape, void *object);

static inline bool field_is_text(const Field *field)
{
    return field->type <= FIELD_TEXT;
}

/* Strings. */
static inline const char *field_text(const Field *field, const void *object)
{
    const char *text = NULL;
    memcpy(&text, (const char *)object + field->offset, sizeof text);
    return text;
}

static inline void field_set_text(const Field *field, void *object, const char *text)
{
    memcpy((char *)object + field->offset, &text, sizeof text);
}

/* Everything that is neither a string nor a reference. */
static inline int field_number(const Field *field, const void *object)
{
    const void *member = (const char *)object + field->offset;
    if (field->type == FIELD_BOOL)
        return *(const bool *)member;
    int number = 0;
    memcpy(&number, member, sizeof number);
    return number;
}

static inline void field_set_number(const Field *field, void *object, int number)
{
    void *member = (char *)object + field->offset;
    if (field->type == FIELD_BOOL)
        *(bool *)member = number != 0;
    else
        memcpy(member, &number, sizeof number);
}

/* The very same bits, which for a string or a reference means the same address. */
static inline bool field_identical(const Field *field, const void *a, const void *b)
{
    if (field_is_text(field) || field->type == FIELD_REFERENCE)
        return memcmp((const char *)a + field->offset, (const char *)b + field->offset,
                      sizeof(void *)) == 0;
    return field_number(field, a) == field_number(field, b);
}

/* Reads a value as a person wrote it, and keeps `text`. Returns NULL, or else the cause:
 * "'vetran' is not green, veteran or elite". Not for references. */
const char *field_parse(Arena *arena, const Field *field, void *object, const char *text);

/* The value as field_parse reads it. Not for references. */
const char *field_format(Arena *arena, const Field *field, const void *object);

#endif
