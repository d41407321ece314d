#include "model/war_rules.h"

static const Field fields[] = {
    {INT_FIELD(WarRules, attrition_percent, 0, 50)},
    {INT_FIELD(WarRules, winter_attrition_percent, 0, 50)},
};

const Shape war_rules_shape = SHAPE(WarRules, fields);
