/* The numbers of the quick battle model, from tables/quick.csv, which explains each. */
#ifndef MODEL_QUICK_RULES_H
#define MODEL_QUICK_RULES_H

#include "base/field.h"

typedef struct {
    int loss_percent;
} QuickRules;

extern const Shape quick_rules_shape;

#endif
