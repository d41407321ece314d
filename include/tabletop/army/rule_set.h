/* A rule set: all that differs from one to the next, on the way to the table and on it. Each set's
 * folder defines one, tabletop/registry.h lists them, and everything else only asks it. */
#ifndef TABLETOP_ARMY_RULE_SET_H
#define TABLETOP_ARMY_RULE_SET_H

#include "base/markup.h"
#include "base/sheet.h"

typedef struct Formation Formation;
typedef struct Layout Layout;
typedef struct LayoutSide LayoutSide;
typedef struct LayoutUnit LayoutUnit;
typedef struct Mapping Mapping;
typedef struct Officer Officer;
typedef struct Piece Piece;
typedef struct Rulebook Rulebook;

/* One of a piece's ratings as the pack prints it. Every piece has the same labels. */
typedef struct {
    const char *label;
    const char *text; /* may be "" */
} Trait;
typedef LIST(Trait) TraitList;

/* The label of the one trait that is too long for a column. */
#define TRAIT_NOTES "Notes"

/* The wounds that heroes can take: the character among each piece's figures, and the commander. */
typedef struct {
    int character;
    int commander;
} Wounds;

/* A side with fewer stands than this makes a poor game, and is offered a scale at which each
 * regiment is a stand. */
typedef struct {
    int fewest_stands;
    int scale;
} SmallGame;

typedef struct {
    const char *key;   /* for --rules, and its folder under tables/tabletop/ */
    const char *alias; /* a shorter key that is also read; may be NULL */
    const char *title;
    const char *credit;
    const char *caveat;   /* for every sheet of its pack; may be NULL */
    const Rulebook *book; /* NULL if Muster cannot play it */

    const char *figure; /* what losses are counted in */
    const char *figures;
    const char *element;   /* of the XML, for its ratings; NULL if that is its key */
    const char *piece;     /* the XML element of a piece */
    const char *formation; /* "Brigade" */

    bool single_figures; /* they are not on stands */
    bool shared_stands;  /* a piece is one stand of several units, and its figures are boxes */
    bool detachments;    /* only a part of each unit may play */
    bool officers;       /* every side with a piece has a commander */
    bool surprise;       /* the defender is surprised, unless the players say not */

    Shape ratings; /* its own rating of a unit: columns of ratings.csv, and XML attributes */
    Shape derived_ratings; /* further members of that rating, which `array` works out */
    Shape settings;        /* its own rows of layout.csv */

    /* In place of a folder of tables: reads its own profile, under a club's if that is not NULL.
     * May itself be NULL. */
    const Mapping *(*read_profile)(const Workbook *tabletop, const char *key, const Sheet *profile,
                                   Error *error);

    /* Given a side's rated units, makes all the rest of it. */
    void (*array)(Arena *arena, const Layout *layout, LayoutSide *side);
    void (*describe)(Arena *arena, const Piece *piece, TraitList *traits);

    /* Adds what a side must know before the game. A house rule ends with a dagger. */
    void (*brief)(Arena *arena, const Layout *layout, const LayoutSide *side, TextList *notes);

    /* All the rest may be NULL. */
    Wounds (*wounds)(const Mapping *mapping);
    SmallGame (*small_game)(const Mapping *mapping);
    const char *(*describe_officer)(Arena *arena, const Layout *layout, const Officer *officer);
    const char *(*describe_formation)(const LayoutSide *side, const Formation *formation);

    /* Each adds the set's own attributes and children to an element of the XML. */
    void (*write_side)(Node *node, const Layout *layout, const LayoutSide *side);
    void (*write_formation)(Node *node, const Layout *layout, const LayoutSide *side,
                            const Formation *formation);
    void (*write_officer)(Node *node, const Layout *layout, const Officer *officer);
    void (*write_unit)(Node *node, const LayoutSide *side, const LayoutUnit *unit);
    void (*write_piece)(Node *node, const Layout *layout, const Piece *piece);
} RuleSet;

#endif
