/* A campaign's own copy of the tables is as old as the campaign, and a later Muster may know
 * settings and modifiers that it has no row for. */
#ifndef STORE_STORED_TABLES_H
#define STORE_STORED_TABLES_H

#include "base/sheet.h"

/* Gives the stored sheets each such row that the shipped sheet of the same name has. */
void stored_tables_complete(Arena *arena, Workbook *stored, const Workbook *shipped);

#endif
