/* Sheets that have one row for each key, laid over one another. The result is an ordinary sheet
 * whose rows remember where they were written, so its reader names the right file in a fault. A
 * row whose key is unknown or repeated is added at the end, for that reader to refuse. */
#ifndef STORE_OVERLAY_H
#define STORE_OVERLAY_H

#include "base/sheet.h"
#include "store/catalogue.h"

typedef struct {
    const char *key; /* its present name */
    const SheetRow *row;
    const TableChange *retired; /* NULL while it is in use */
} KeyedRow;

/* One file's part in such a sheet. */
typedef struct {
    Sheet sheet;
    bool stored; /* a campaign has played by it, so it is not refused for a slip that did no harm */
    const SheetRow *header;
    LIST(KeyedRow) rows;
} KeyedSheet;

/* Finds the header and the rows of `keyed->sheet`. It needs only one of the columns of values. */
bool keyed_read(KeyedSheet *keyed, const TableChange *changes, Error *error);

/* Its header, and then the rows that are not retired, under their present names. */
Sheet keyed_present(Arena *arena, const KeyedSheet *keyed);

/* The column with that title, however it is spelt, or -1. */
int keyed_column(Arena *arena, const SheetRow *header, const char *title);

typedef struct {
    Arena *arena;
    const TableChange *changes;
    const KeyedColumns *columns;
    Sheet sheet;    /* the header, and then the rows */
    int known_rows; /* those that it started with, and the header */
} Overlay;

/* Starts from a shipped sheet, whose first row is its header. */
Overlay overlay_start(Arena *arena, const TableChange *changes, Sheet shipped);

/* Gives each row that was added since the first release the value that turns it off. */
void overlay_turn_off(Overlay *overlay);

/* A full sheet has every row that the first release had. */
bool overlay_is_full(const Overlay *overlay, const KeyedSheet *keyed);

/* In a full sheet an empty cell is an empty value. In any other it keeps the value beneath, so
 * long as the row gives some value. */
void overlay_lay(Overlay *overlay, const KeyedSheet *keyed);

/* A cell of a sheet whose first row is its header, or "" if there is none. */
const char *overlay_value(Arena *arena, const Sheet *sheet, const char *key, const char *title);

#endif
