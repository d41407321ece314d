/* What the umpire wants a record to say, read from words such as `men=150 place=albany`. */
#ifndef ENGINE_UMPIRE_AMENDMENT_H
#define ENGINE_UMPIRE_AMENDMENT_H

#include "engine/turn.h"
#include "model/world.h"

/* One use of the umpire's pen. */
typedef struct {
    Turn *turn;
    const char *why; /* may be "" */
    bool secret;     /* the players see what has changed, but get no word of it */
    Error *error;
} Correction;

/* Who hears of a correction to something that this audience knows. */
static inline Audience correction_audience(const Correction *correction, Audience audience)
{
    return correction->secret ? AUDIENCE_UMPIRE : audience;
}

/* The deed, and after it the reason. */
const char *correction_sentence(const Correction *correction, const char *deed);

typedef struct {
    const Record *before; /* a copy, with every field blank for a new record */
    Record *wanted;       /* the same copy, with the given fields filled in */
    TextList given;       /* their names */

    /* Facts that no record keeps, but from which others follow. */
    int warriors; /* that a tribe brings out */
    Side won_by;  /* who has won a battle at a place */
} Amendment;

/* Each assignment is FIELD=VALUE, or FIELD+=N or FIELD-=N for a number. A month also takes yes or
 * now, and anything optional takes no or none. Reports every fault. */
bool amendment_read(Amendment *amendment, const World *world, const Record *record,
                    TextList assignments, Error *error);

bool amendment_gives(const Amendment *amendment, const char *field);

/* Copies the given fields into the record. */
void amendment_write(const Amendment *amendment, Record *record);

#endif
