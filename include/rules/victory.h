/* What scores, who is ahead, and what peace a total would bring. */
#ifndef RULES_VICTORY_H
#define RULES_VICTORY_H

#include "model/army.h"
#include "model/force.h"
#include "model/map.h"
#include "model/war.h"

/* The peace. */

typedef enum { TERMS_STATUS_QUO, TERMS_FAVOURABLE, TERMS_HARD, TERMS_DICTATED } TermsGrade;

typedef struct {
    Side victor; /* SIDE_NONE for the status quo */
    TermsGrade grade;
} PeaceTerms;

/* Where a war is won by degrees, the peace is told in words as well. */
static inline bool victory_has_terms(const WarRules *rules)
{
    return rules->holding_percent > 0 || rules->dated_events;
}

/* The total at which a side wins such terms: its verdict, its triumph, or half way between. */
int victory_mark(const WarRules *rules, Side side, TermsGrade grade);

PeaceTerms victory_terms(const WarRules *rules, int total);

/* "a hard peace, in which Britain keeps the border forts" */
const char *terms_text(Arena *arena, PeaceTerms terms);

/* Something to play for. */

/* What a battle that is usually worth `points` scores for its winner. It goes by the published
 * total, so both sides know it beforehand. */
int victory_battle_points(const WarRules *rules, const War *war, Side winner, int points);

/* What the close of a year adds to a total, which is negative while Britain leads. */
int victory_fade(const WarRules *rules, int total);

/* Conquests. */

/* It is worth something, and its holder is not at home there. */
static inline bool place_is_conquest(const Place *place)
{
    return place->value > 0 && place->side != SIDE_NONE && place->side != place->region->side;
}

/* The soldiers that a conquest needs in order to score. */
int victory_garrison_needed(const WarRules *rules, const Place *place);

/* What a unit adds to the garrison of its place. */
int victory_garrison_share(const WarRules *rules, const Unit *unit);

/* What a conquest scores in a whole season, in hundredths of a point. */
static inline int victory_season_worth(const WarRules *rules, const Place *place)
{
    return place->value * rules->holding_percent;
}

/* Whether a conquest scored when it was last judged, or why not. */
typedef enum { TENURE_SOUND, TENURE_BESIEGED, TENURE_UNDERMANNED, TENURE_CUT_OFF } Tenure;

/* The name of the Tally in which its holder keeps that. */
const char *tenure_tally_name(Arena *arena, const Place *place);

#endif
