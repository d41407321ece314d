/* How one rule set turns men into figures: its scale, its basing and its ratings, as read from
 * layout.csv, basing.csv and ratings.csv in its folder of tables, or from a club's profile. */
#ifndef TABLETOP_ARMY_MAPPING_H
#define TABLETOP_ARMY_MAPPING_H

#include "model/roster.h"
#include "tabletop/army/rule_set.h"

enum { SCALE_MAX = 5000 };

typedef enum {
    ROUND_TO_STANDS,
    ROUND_NEAREST,
    ROUND_DOWN,
    ROUND_UP,
    ROUND_TO_CREWS, /* every model gun has a full crew, whatever the men */
} Rounding;

typedef struct {
    const char *key;
    const char *name;  /* "foot in threes" */
    const char *piece; /* what moves as one: "battalion" */
    int figures;       /* on a stand */
    int largest;       /* the most figures in a piece */
    int guns;          /* that one model stands for; 0 but for artillery */
    int width;         /* of a stand, in millimetres */
    int depth;
    Rounding rounding;
} Basing;

/* What the players record of a piece when the game is over. */
typedef enum { COUNT_FIGURES, COUNT_STANDS, COUNT_STATES } LossCount;

/* Such as "Shaken". The percentages are of the piece's men. */
typedef struct {
    const char *name;
    int lost;
    int taken;
    bool routed;
} EndState;

typedef struct RatingRow RatingRow;

struct Mapping {
    const RuleSet *set;
    const char *name;
    int scale; /* men to a figure */

    /* What makes a good game, with both sides together. */
    int fewest_figures;
    int most_figures;
    int table_width; /* the least that it is played on, in inches */
    int table_depth;
    int lines; /* how many stands deep a side can usefully stand */

    /* For the plan of the table. */
    int musket_inches;
    int move_inches;

    /* Of the men that removed figures stand for, those who are really killed or wounded. */
    int harm_percent;
    LossCount count;
    LIST(EndState) states; /* the first is that of a piece which nothing is written against */

    const char *brigade;   /* what a formation that the layout makes up is called */
    int formation_pieces;  /* in a formation that the layout makes up */
    int largest_formation; /* a named formation with more pieces is divided */
    const void *settings;  /* the rule set's own */
    LIST(Basing) basings;
    LIST(RatingRow) ratings;
};

/* From the sheets under tabletop/. Reports every fault, and then gives NULL. */
const Mapping *mapping_read(const Workbook *tabletop, const RuleSet *set, Error *error);

/* One of the sheets in a set's folder. A missing one is a fault. */
const Sheet *mapping_sheet(const Workbook *tabletop, const RuleSet *set, const char *name,
                           Error *error);

/* What the rows of ratings.csv make of a unit. */
typedef struct {
    const Basing *basing;
    void *rating; /* the rule set's own, and new */
} Rated;

Rated mapping_rate(Arena *arena, const Mapping *mapping, const Roster *roster,
                   const RosterUnit *unit);

/* By its name, in any case. NULL if there is none. */
const EndState *mapping_state(Arena *arena, const Mapping *mapping, const char *name);

/* NULL if there is none; every rating's basing is there. */
const Basing *mapping_basing(const Mapping *mapping, const char *key);

#endif
