/* Structs to and from named values, which outlive any change in the order of members or of an enum.
 * The same calls both write and read, so what is stored is described once. */
#ifndef TABLETOP_STORED_ARCHIVE_H
#define TABLETOP_STORED_ARCHIVE_H

#include "base/error.h"
#include "base/field.h"
#include "base/index.h"
#include "model/game_input.h"

typedef struct {
    Error *error;          /* its arena holds whatever is read */
    Index values;          /* the text of each name */
    GameValueList changes; /* the values that have been written, and were not so before */
    bool reading;
    bool failed; /* only the first fault is told, and nothing is read after it */
} Archive;

/* The last value of a name holds. */
Archive archive_of(GameValueList values, Error *error);

/* "us.unit.3". A path may be "". */
const char *archive_path(const Archive *archive, const char *path, const char *name);
const char *archive_item(const Archive *archive, const char *path, int index);

/* Each field goes by "PATH.NAME", and is read only within its range. One that was never stored
 * keeps the value that it has, unless it is required. */
void archive_field(Archive *archive, const char *path, const Field *field, void *object);
void archive_fields(Archive *archive, const char *path, Shape shape, void *object);

#define ARCHIVE_FIELDS(archive, path, fields, object)                                              \
    archive_fields((archive), (path), (Shape){(fields), COUNT_OF(fields)}, (object))

/* A list's length, from `least` to `most`. Gives its items, which in reading are new and zeroed. */
void *archive_list(Archive *archive, const char *path, void *items, size_t item_size, int *count,
                   int least, int most);

#define ARCHIVE_LIST(archive, path, list, least, most)                                             \
    ((list)->at = archive_list((archive), (path), (list)->at, sizeof *(list)->at, &(list)->count,  \
                               (least), (most)),                                                   \
     (list)->capacity = (list)->count)

/* For a value that its field allows, but that names nothing. */
void archive_refuse(Archive *archive, const char *path, const char *name, const char *cause);

#endif
