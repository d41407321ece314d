#include "tabletop/stored/archive.h"

static void put(Archive *archive, GameValue value)
{
    index_put(&archive->values, value.name, (void *)value.text);
}

Archive archive_of(GameValueList values, Error *error)
{
    Archive archive = {.error = error, .values.arena = error->arena};
    FOR_ITEMS (const GameValue, value, values)
        put(&archive, *value);
    return archive;
}

const char *archive_path(const Archive *archive, const char *path, const char *name)
{
    return TEXT_JOIN(archive->error->arena, ".", path, name);
}

const char *archive_item(const Archive *archive, const char *path, int index)
{
    return archive_path(archive, path, text_number(archive->error->arena, index));
}

void archive_refuse(Archive *archive, const char *path, const char *name, const char *cause)
{
    if (!archive->failed)
        error_add(archive->error, "A stored game is damaged at %s: %s.",
                  archive_path(archive, path, name), cause);
    archive->failed = true;
}

static void write_field(Archive *archive, const char *path, const Field *field, const void *object)
{
    Arena *arena = archive->error->arena;
    const GameValue value = {archive_path(archive, path, field->name),
                             field_format(arena, field, object)};
    const char *before = index_get(&archive->values, value.name);
    if (before == NULL || !text_equal(before, value.text)) {
        put(archive, value);
        LIST_PUSH(arena, &archive->changes, value);
    }
}

/* What is kept must be in range too. So must the 0 that an empty number would be read as. */
static void read_field(Archive *archive, const char *path, const Field *field, void *object)
{
    Arena *arena = archive->error->arena;
    const char *text = index_get(&archive->values, archive_path(archive, path, field->name));
    if (text == NULL && !field->required)
        text = field_format(arena, field, object);
    Field strict = *field;
    strict.required |= field->type == FIELD_INT;
    const char *cause = field_parse(arena, &strict, object, text != NULL ? text : "");
    if (cause != NULL)
        archive_refuse(archive, path, field->name, cause);
}

void archive_field(Archive *archive, const char *path, const Field *field, void *object)
{
    if (!archive->reading)
        write_field(archive, path, field, object);
    else if (!archive->failed)
        read_field(archive, path, field, object);
}

void archive_fields(Archive *archive, const char *path, Shape shape, void *object)
{
    FOR_ITEMS (const Field, field, shape)
        archive_field(archive, path, field, object);
}

void *archive_list(Archive *archive, const char *path, void *items, size_t item_size, int *count,
                   int least, int most)
{
    archive_field(archive, path, &(Field){"count", .type = FIELD_INT, .min = least, .max = most},
                  count);
    return archive->reading ? arena_alloc(archive->error->arena, item_size * (size_t)*count)
                            : items;
}
