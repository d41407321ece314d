/* A club's own rules, as a profile describes them. */
#ifndef TABLETOP_GENERIC_RATINGS_H
#define TABLETOP_GENERIC_RATINGS_H

#include "model/terms.h"

/* What those rules call a unit's training and morale. */
typedef struct {
    const char *training;
    const char *morale;
} GenericRating;

typedef struct {
    const char *training[TRAINING_COUNT];
    const char *morale[MORALE_COUNT];
} GenericSettings;

#endif
