/* What is kept of simulated wars. */
#ifndef MODEL_TRIAL_H
#define MODEL_TRIAL_H

#include "base/date.h"
#include "model/terms.h"

/* A land battle is of a size for the table if each side has at least so many men, and the two
 * together no more than so many. */
enum { TABLE_MEN_MIN = 200, TABLE_MEN_MAX = 12000 };

/* A staged battle is one on land that is no overrun. It is even if each side has at least so many
 * men present, at odds of no more than so many to 1, and is not too large for a table. */
enum { EVEN_MEN_MIN = 400, EVEN_ODDS_MAX = 2 };

/* As a year closes, or as the war ends in it. */
typedef struct {
    int men[SIDE_COUNT];
    int regulars[SIDE_COUNT];
    int battles; /* in that year */
    int points;
    int *guns[SIDE_COUNT]; /* by lake */
} TrialYear;

typedef struct {
    Winner winner;
    Date ended;
    int points;
    bool outright; /* the total reached its limit, and the war did not run its course */
    int battles;
    int table_battles;
    int lake_battles;
    int staged;
    int kinds[SCENARIO_COUNT]; /* of those */
    int even;                  /* of those */
    int open;                  /* of those, with no works */
    int most_at_one_place;     /* of those */
    int seasons;               /* from the first whole one of the war, Winters aside */
    int even_seasons;          /* of those, with an even battle */
    int most_us_units;         /* serving as any month ended, warriors aside */
    int most_us_men;           /* the same, warriors too */
    TrialYear *years;          /* from the first year to the one that it ended in */
} Trial;

typedef struct {
    Trial *at;
    int count;
    int first_year;
    int year_count;
    TextList lakes; /* their names */
} Trials;

#endif
