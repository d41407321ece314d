/* What the loader knows of the tables: how each sheet lies over the one beneath it, and what has
 * been added, renamed and retired since the first release. */
#ifndef STORE_CATALOGUE_H
#define STORE_CATALOGUE_H

#include "base/list.h"

enum { VALUE_COLUMNS_MAX = 2 };

/* The columns of a sheet that has one row for each key. */
typedef struct {
    const char *key;
    const char *values[VALUE_COLUMNS_MAX]; /* NULL after the last */
    const char *optional; /* the one of those that a full sheet leaves out to mean blank, or NULL */
} KeyedColumns;

typedef enum {
    LAID_WHOLE,     /* a file replaces the sheet beneath it */
    LAID_BY_ROW,    /* each row of a file replaces the row that has its key */
    LAID_OVERRIDES, /* replaced whole, and its rows override those of other sheets */
} Laying;

typedef struct {
    const char *pattern; /* of its name, as for fnmatch */
    Laying laying;
    const KeyedColumns *columns; /* NULL if it is laid whole */
} SheetKind;

/* Every name has a kind. */
const SheetKind *catalogue_kind(const char *sheet);

typedef enum { TABLE_ADDED, TABLE_RENAMED, TABLE_RETIRED } TableChangeKind;

typedef struct {
    TableChangeKind kind;
    const char *sheet; /* its name, or a pattern */
    const char *key;   /* NULL for the whole sheet */
    const char *text;  /* the value that turns it off, its new name, or why it went */
} TableChange;

/* `off` is what a stored campaign that lacks the row plays by, under either preset. */
#define ROW_ADDED(sheet, key, off)                                                                 \
    {                                                                                              \
        TABLE_ADDED, (sheet), (key), (off)                                                         \
    }
#define ROW_RENAMED(sheet, key, new_key)                                                           \
    {                                                                                              \
        TABLE_RENAMED, (sheet), (key), (new_key)                                                   \
    }
#define ROW_RETIRED(sheet, key, why)                                                               \
    {                                                                                              \
        TABLE_RETIRED, (sheet), (key), (why)                                                       \
    }

/* For a sheet that is laid whole, `off` is the text of a CSV file. It is AS_SHIPPED for one that
 * changes no war until someone chooses it. A sheet that is laid by row adds each row instead. */
#define SHEET_ADDED(sheet, off)                                                                    \
    {                                                                                              \
        TABLE_ADDED, (sheet), NULL, (off)                                                          \
    }
#define SHEET_RETIRED(sheet, why)                                                                  \
    {                                                                                              \
        TABLE_RETIRED, (sheet), NULL, (why)                                                        \
    }
#define AS_SHIPPED NULL
#define END_OF_CHANGES                                                                             \
    {                                                                                              \
        .sheet = NULL                                                                              \
    }

/* Oldest first, up to END_OF_CHANGES. The functions below take any such list. */
extern const TableChange catalogue_changes[];

/* A campaign's own settings may name a row of any sheet that has a column for each preset. */
bool catalogue_concerns(const TableChange *change, const char *sheet);

/* The present name of a key, however it is spelt, or `key` itself if it was never renamed. */
const char *catalogue_present_key(Arena *arena, const TableChange *changes, const char *sheet,
                                  const char *key);

/* The change of that kind to a row, by its present key, or with no key to the whole sheet. NULL if
 * there is none. */
const TableChange *catalogue_find(Arena *arena, const TableChange *changes, TableChangeKind kind,
                                  const char *sheet, const char *key);

#endif
