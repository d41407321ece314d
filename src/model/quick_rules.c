#include "model/quick_rules.h"

static const Field fields[] = {
    {INT_FIELD(QuickRules, loss_percent, 0, 100)},
};

const Shape quick_rules_shape = SHAPE(QuickRules, fields);
