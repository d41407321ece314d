#include "model/computer_rules.h"

static const Field fields[] = {
    {INT_FIELD(ComputerRules, attack_percent, 0, 1000)},
};

const Shape computer_rules_shape = SHAPE(ComputerRules, fields);
