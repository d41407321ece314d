/* The numbers of the war on the map, from tables/war.csv, which explains each. */
#ifndef MODEL_WAR_RULES_H
#define MODEL_WAR_RULES_H

#include "base/field.h"

typedef struct {
    int attrition_percent;
    int winter_attrition_percent;
} WarRules;

extern const Shape war_rules_shape;

#endif
