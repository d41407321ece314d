/* The computer player's temperament, from tables/computer.csv, which explains each number. */
#ifndef MODEL_COMPUTER_RULES_H
#define MODEL_COMPUTER_RULES_H

#include "base/field.h"

typedef struct {
    int attack_percent;
} ComputerRules;

extern const Shape computer_rules_shape;

#endif
