/* What differs from one rule set to the next on the way to the table. Each set's array.c defines
 * its Scheme, and the layout, the XML and the pack ask it. */
#ifndef TABLETOP_ARMY_SCHEME_H
#define TABLETOP_ARMY_SCHEME_H

#include "base/markup.h"
#include "tabletop/army/layout.h"

/* One of a piece's ratings as the pack prints it. Every piece has the same labels. */
typedef struct {
    const char *label;
    const char *text; /* may be "" */
} Trait;
typedef LIST(Trait) TraitList;

/* The label of the one trait that is too long for a column. */
#define TRAIT_NOTES "Notes"

typedef struct {
    const char *figure; /* what losses are counted in */
    const char *figures;
    const char *piece;     /* the XML element of a piece */
    const char *formation; /* "Brigade" */
    const char *credit;

    Shape ratings;  /* within a Rating: the columns of ratings.csv, and the XML's attributes */
    Shape settings; /* within a Mapping: its own rows of layout.csv */

    /* Given a side's rated units, makes all the rest of it. */
    void (*array)(Arena *arena, const Layout *layout, LayoutSide *side);
    void (*describe)(Arena *arena, const Piece *piece, TraitList *traits);

    /* Adds what a side must know before the game. A house rule ends with a dagger. */
    void (*brief)(Arena *arena, const Layout *layout, const LayoutSide *side, TextList *notes);

    /* These may be NULL. The first gives an officer's ratings in words; the others add the set's
     * own attributes and children to an element of the XML. */
    const char *(*describe_officer)(Arena *arena, const Layout *layout, const Officer *officer);
    void (*write_side)(Node *node, const Layout *layout, const LayoutSide *side);
    void (*write_formation)(Node *node, const Layout *layout, const LayoutSide *side,
                            const Formation *formation);
    void (*write_officer)(Node *node, const Layout *layout, const Officer *officer);
    void (*write_piece)(Node *node, const Layout *layout, const Piece *piece);
} Scheme;

extern const Scheme chapultepec_scheme, san_jacinto_scheme, pearson_scheme, dundee_scheme,
    generic_scheme;

const Scheme *scheme_of(RuleSet set);

/* A field of one set's member of a Rating, named without that member. */
#define RATING_FIELD(type, set, member) FIELD_AT(#member, type, Rating, set.member)
#define RATING_INT(set, member, low, high)                                                         \
    RATING_FIELD(FIELD_INT, set, member), .min = (low), .max = (high)
#define RATING_WORD(set, member, vocabulary)                                                       \
    RATING_FIELD(FIELD_WORD, set, member), .words = &(vocabulary)
#define RATING_BOOL(set, member) RATING_FIELD(FIELD_BOOL, set, member)
#define SETTING_INT(name, member, low, high)                                                       \
    FIELD_AT(name, FIELD_INT, Mapping, member), .min = (low), .max = (high)

#endif
