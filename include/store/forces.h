/* A forces file: units, and perhaps their leaders or some ships, as a player lists them in a
 * spreadsheet. It makes a one-off battle, or adds regiments to a campaign. */
#ifndef STORE_FORCES_H
#define STORE_FORCES_H

#include "base/sheet.h"
#include "model/roster.h"

/* Blank cells have been given their defaults. */
typedef struct {
    int row;
    const char *id; /* "" unless the file gives one */
    const char *name;
    const char *formation;
    const char *place;  /* as it was typed, or "" */
    const char *leader; /* of the unit's formation, or "" */
    const char *rank;
    int rating;
    Side side;
    Kind kind;
    Arm arm;
    Training training;
    Morale morale;
    int men;
    int guns;
} ForcesRow;

typedef struct {
    LIST(ForcesRow) units;
    LIST(ForcesRow) ships; /* the rows whose kind is "ship" */
} Forces;

/* Reports every faulty row. */
bool forces_read(const Sheet *sheet, Forces *forces, Error *error);

/* A battle between the file's two sides, with all their men present. It is in the open and the US
 * attacks, until the caller says otherwise. NULL after a fault. */
Roster *forces_roster(const Sheet *sheet, Error *error);

#endif
