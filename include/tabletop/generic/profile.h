/* A club's own rules, as a profile describes them. */
#ifndef TABLETOP_GENERIC_PROFILE_H
#define TABLETOP_GENERIC_PROFILE_H

#include "tabletop/army/mapping.h"

extern const RuleSet generic_rules;

/* What those rules call a unit's training and morale. */
typedef struct {
    const char *training;
    const char *morale;
} GenericRating;

typedef struct {
    const char *training[TRAINING_COUNT];
    const char *morale[MORALE_COUNT];
} GenericSettings;

/* What a profile leaves out, or all of it if it is NULL, is as in generic.csv. The mapping has a
 * basing for each Arm, in their order, and no rows of ratings. */
const Mapping *profile_read(const Workbook *tabletop, const Sheet *profile, Error *error);

#endif
