/* Any rule set, as a profile describes it: one sheet of settings, each for the units that its row
 * matches. A later row outranks an earlier. docs/profiles.md explains every setting. */
#ifndef TABLETOP_GENERIC_PROFILE_H
#define TABLETOP_GENERIC_PROFILE_H

#include "tabletop/army/layout.h"
#include "tabletop/army/match.h"

extern const RuleSet generic_rules;

/* The first word of a row's setting, unless that is one of a Profile's own. */
typedef enum {
    /* For units, by what they are. */
    ENTRY_STAND,
    ENTRY_STAND_WIDTH,
    ENTRY_STAND_DEPTH,
    ENTRY_LARGEST_UNIT,
    ENTRY_GUNS_A_MODEL,
    ENTRY_UNIT,
    ENTRY_COMBINE_BELOW,

    /* For pieces, by their battle too; and after this one, by their size. */
    ENTRY_SIZE,
    ENTRY_STAT,
    ENTRY_SHARE,
    ENTRY_RULE,
    ENTRY_POINTS,
    ENTRY_EXTRA_POINTS,

    /* For leaders. */
    ENTRY_LEADER,
    ENTRY_LEADER_POINTS,

    /* For the whole game. */
    ENTRY_STATE,
    ENTRY_PRISONERS,
    ENTRY_ROUTED,
    ENTRY_NOTE,
} EntryKind;

typedef struct {
    int row;
    const char *setting;
    const char *value;
    Match match;
    const char *size;
    int rating; /* or ANY */
    int post;   /* or ANY */

    /* Worked out from the above. */
    EntryKind kind;
    const char *name; /* the rest of the setting: "Stamina" */
    int number;       /* where the value is a number, or yes or no */
} Entry;
typedef LIST(Entry) EntryList;

/* A profile's Mapping has this for its settings. */
typedef struct {
    const char *training[TRAINING_COUNT];
    const char *morale[MORALE_COUNT];
    int yards_an_inch;
    int brigades_a_division;
    int detachment_figures;
    EntryList entries;
} GenericSettings;

/* What a profile leaves out, or all of it if it is NULL, is as in generic.csv. */
const Mapping *profile_read(const Workbook *tabletop, const char *key, const Sheet *profile,
                            Error *error);

/* In generic/entries.c: parts the rows. Those that set the Profile's own settings go to `plain`. */
bool profile_read_entries(const Sheet *sheet, const Shape *settings, Sheet *plain,
                          EntryList *entries, Error *error);

/* The last entry of this kind that holds for such a unit, or NULL. */
const Entry *profile_entry(const GenericSettings *settings, EntryKind kind, const Match *unit);

const Basing *profile_basing(Arena *arena, const Mapping *mapping, const Match *unit);

/* The RuleSet's `array`. */
void profile_array(Arena *arena, const Layout *layout, LayoutSide *side);

/* What the rules make of a piece or an officer, in generic/stats.c. */
typedef struct {
    const char *training;
    const char *morale;
    TraitList stats; /* the same labels for every piece; the special rules are the TRAIT_NOTES */
    int points;
} GenericRating;

GenericRating profile_rate_piece(Arena *arena, const Layout *layout, const LayoutSide *side,
                                 const Piece *piece);
GenericRating profile_rate_officer(Arena *arena, const Layout *layout, const Officer *officer);

#endif
