/* Finds a record by whatever a person may call it: its key, its name or its alias, in any case,
 * with or without accents. */
#ifndef MODEL_DIRECTORY_H
#define MODEL_DIRECTORY_H

#include "base/error.h"
#include "base/index.h"
#include "model/record.h"

typedef struct {
    RecordKind kind;
    RecordList records;
    Index spellings;
} Directory;

Directory *directory_new(Arena *arena, RecordKind kind, RecordList records);

/* NULL if nothing is called so, or more than one thing. */
const Record *directory_find(const Directory *directory, const char *text);

/* The same for what text_fold gave. It allocates nothing. */
const Record *directory_find_folded(const Directory *directory, const char *folded);

/* "more than one unit is called ...", or NULL if that is not so. */
const char *directory_namesakes(Arena *arena, const Directory *directory, const char *text);

/* Why directory_find found nothing: "there is no place 'Albny'. Did you mean 'albany'?" */
const char *directory_miss(const Directory *directory, const char *text);

#endif
