/* How one rule set turns men into figures: its scale, its basing and its ratings, as read from
 * layout.csv, basing.csv and ratings.csv in its folder of tables, or from a club's profile. */
#ifndef TABLETOP_ARMY_MAPPING_H
#define TABLETOP_ARMY_MAPPING_H

#include "base/sheet.h"
#include "model/roster.h"
#include "tabletop/chapultepec/ratings.h"
#include "tabletop/generic/ratings.h"
#include "tabletop/major-dundee/ratings.h"
#include "tabletop/pearsons-pass/ratings.h"
#include "tabletop/san-jacinto/ratings.h"

/* Those before SET_GENERIC are the four games. */
typedef enum {
    SET_CHAPULTEPEC,
    SET_SAN_JACINTO,
    SET_PEARSONS_PASS,
    SET_MAJOR_DUNDEE,
    SET_GENERIC,
    SET_COUNT
} RuleSet;
extern const Vocabulary rule_set_words;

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

/* Only the rule set's own member has a meaning. */
typedef struct {
    const char *basing;
    union {
        ChapultepecRating chapultepec;
        SanJacintoRating san_jacinto;
        PearsonRating pearson;
        DundeeRating dundee;
        GenericRating generic;
    };
} Rating;

typedef struct RatingRow RatingRow;

typedef struct {
    RuleSet set;
    const char *name;
    int scale; /* men to a figure */

    /* What makes a good game, with both sides together. */
    int fewest_figures;
    int most_figures;
    int table_width; /* the least that it is played on, in inches */
    int table_depth;
    int lines; /* how many stands deep a side can usefully stand */

    int formation_pieces;  /* in a formation that the layout makes up */
    int largest_formation; /* a named formation with more pieces is divided */
    union {
        PearsonSettings pearson;
        DundeeSettings dundee;
        GenericSettings generic;
    };
    LIST(Basing) basings;
    LIST(RatingRow) ratings;
} Mapping;

/* From the sheets under tabletop/. Each reports every fault, and then gives NULL. */
const Mapping *mapping_read(const Workbook *tabletop, RuleSet set, Error *error);

/* What a profile leaves out is as in `generic`. */
const Mapping *mapping_read_profile(const Workbook *tabletop, const Sheet *profile, Error *error);

Rating mapping_rate(const Mapping *mapping, const Roster *roster, const RosterUnit *unit);

/* NULL if there is none; every rating's basing is there. */
const Basing *mapping_basing(const Mapping *mapping, const char *key);

#endif
