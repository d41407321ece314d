/* A filled result form as rows, for those that judge it. */
#ifndef TABLETOP_PAPERS_FORM_ROWS_H
#define TABLETOP_PAPERS_FORM_ROWS_H

#include "base/sheet.h"
#include "model/roster.h"

enum { NOT_GIVEN = -1, FIGURES_MAX = 100000 };

typedef struct {
    int row;
    const char *battle;
    int revision;
    const char *unit;
    const char *name;
    Side side;
    int men;
    int men_lost;
    int figures;
    int figures_lost; /* NOT_GIVEN only until the boxes of shared stands are shared */
    int prisoners;
    int figures_taken;
    bool routed;
    const char *colours_taken; /* a number, or a tick for one */
    const char *leader_killed;
    int guns;
    ShipFate fate;
    const char *tags;
    const char *rules;
    bool objective;
    const char *state; /* of all its pieces, or of each in turn */
    int stands;
    int stands_lost;
    int strayed;
    int damage;

    /* Where some of a stand's regiments are given no loss: the men of it all, and of the others. */
    int stand_men;
    int sharing_men;
} FormRow;

typedef LIST(FormRow) FormRows;

extern const Shape form_row_shape;

static inline bool form_row_has_losses(const FormRow *row)
{
    return row->figures_lost + row->figures_taken + row->men_lost + row->prisoners + row->damage >
               0 ||
           *row->state != '\0';
}

/* Regiments that share a stand have its one tag. Its boxes need be written against only one of
 * them, and then count for each that has no figure of its own. */
bool form_rows_read(const Sheet *sheet, FormRows *rows, Error *error);

#endif
