/* A Roster as it stands on the table under one rule set: its figures, the pieces that they move
 * in, and the formations and officers over them. A Layout never changes once it is made. */
#ifndef TABLETOP_ARMY_LAYOUT_H
#define TABLETOP_ARMY_LAYOUT_H

#include "tabletop/army/mapping.h"

enum { NOBODY = -1, SIDE_FIGURES_MAX = 100000 };

typedef LIST(int) IndexList;

/* What moves and tests as one: a battalion in Chapultepec, a company in San Jacinto, a band in
 * Major Dundee, each from one unit; or a brigade stand of several in Pearson's Pass. */
struct Piece {
    const char *key;  /* unique in the battle */
    const char *name; /* "13th US Infantry, 2nd battalion" */
    const char *part; /* "2nd battalion", or "" if it is the whole unit */
    const char *tag;  /* what its labels say: "A3", with A for the US and B for Britain */
    IndexList units;  /* in the side's list */
    int formation;
    Arm arm;
    int men;
    int figures; /* at least 1. Of a shared stand, its boxes */
    int stands;
    int guns; /* models */
    const Basing *basing;
    const void *rating; /* the rule set's own */
    unsigned options;   /* a bit for each of its Rulebook's that an article's fight gives it */
};

struct LayoutUnit {
    const RosterUnit *unit;
    int present; /* fewer than the roster's where only a detachment is played */
    int figures; /* of all its pieces, so of a shared stand all its boxes */
    int stands;
    int guns; /* models */
    int formation;
    int first_piece; /* its pieces follow one another; it has none if nobody is present */
    int pieces;
    const Basing *basing;
    void *rating; /* the rule set's own, which its pieces share */
};

typedef enum { POST_ARMY, POST_DIVISION, POST_FORMATION, POST_STAFF } Post;
extern const Vocabulary post_words;

/* A post that no leader of the roster fills has a nameless officer of average rating. */
struct Officer {
    const char *name; /* with his rank */
    Post post;
    int leader; /* in the roster's list, or NOBODY */
    int rating;
};

/* A brigade; or a division, where a brigade is one stand. */
struct Formation {
    const char *name;
    const char *series; /* of one that the layout has numbered, its name without the number */
    int number;
    IndexList units;
    int first_piece; /* its pieces follow one another */
    int pieces;
    int officer;  /* or NOBODY */
    int division; /* or NOBODY */
};

typedef struct {
    const char *name;
    int officer;
} Division;

/* A hidden side, and a side that is afloat, has no units. */
struct LayoutSide {
    Side side;
    LIST(LayoutUnit) units; /* parallel to the roster's */
    LIST(Piece) pieces;
    LIST(Formation) formations;
    LIST(Division) divisions; /* there may be none */
    LIST(Officer) officers;   /* the commander first; there may be none */
    int present;
    int figures;
    int stands;
};

typedef struct {
    int scale; /* 0 for the rule set's own */
    bool no_surprise;
} LayoutOptions;

struct Layout {
    const Roster *roster;
    const Mapping *mapping;
    const RuleSet *set;
    int scale;
    bool surprise;
    LayoutSide sides[SIDE_COUNT];
};

const Layout *layout_make(Arena *arena, const Roster *roster, const Mapping *mapping,
                          LayoutOptions options);

/* "A3", or "A3-A5" for a unit of several pieces; "" for one that is absent. */
const char *layout_tags(Arena *arena, const LayoutSide *side, const LayoutUnit *unit);

/* The first of the units that make up its piece, which is itself unless small ones are combined. */
const LayoutUnit *layout_lead(const LayoutSide *side, const LayoutUnit *unit);

/* "49th Foot, with Kent Militia" for a lead that others have joined. */
const char *layout_unit_name(Arena *arena, const LayoutSide *side, const LayoutUnit *unit);

/* The men of all its pieces. */
int layout_men_with(const LayoutSide *side, const LayoutUnit *unit);

/* In proportion: no figures are no men, and all of them are exactly the men present. */
int figures_as_men(int figures, int of_figures, int present);

/* What a game did to one piece, in figures. Lost and taken are together at most all of them. */
typedef struct {
    int lost;
    int taken;
    bool routed;
} PieceLoss;

/* Turns a side's losses, parallel to its pieces, into each unit's men lost and prisoners. A unit
 * has routed if half of its figures were in pieces that did. */
void layout_count_losses(const LayoutSide *side, const PieceLoss *losses, UnitOutcome *units);

/* Figures that a side takes out of the box: all those that look alike and are based alike. */
typedef struct {
    Kind kind;
    Arm arm;
    const Basing *basing;
    int figures; /* of shared stands too these are models, and not boxes */
    int stands;
    int guns;
} Pick;
typedef LIST(Pick) PickList;

/* By arm and then by kind. Officers are not among them. */
PickList picks_of(Arena *arena, const Layout *layout, Side side);

/* "Militia infantry", "Warriors" */
const char *troops_name(Arena *arena, Kind kind, Arm arm);

#endif
