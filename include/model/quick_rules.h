/* The numbers of the quick battle model, from tables/quick.csv, which explains each. */
#ifndef MODEL_QUICK_RULES_H
#define MODEL_QUICK_RULES_H

#include "base/field.h"

enum { QUICK_ROUNDS_MAX = 20 };

typedef struct {
    int green_fire;
    int veteran_fire;
    int elite_fire;
    int gun_men;
    int surplus_percent;
    int leader_percent;
    int warriors_in_woods;
    int warriors_outside;
    int close_country_percent;
    int ground_cover;
    int field_cover;
    int fort_cover;
    int poor_nerve;
    int average_nerve;
    int high_nerve;
    int fortune_percent;
    int round_hits;
    int rounds;
    int pursuit_percent;
    int rout_percent;
    int colours_percent;
    int squadron_nerve;
    int squadron_hits;
    int prize_percent;
    int reserve_percent;
    int surprise_percent;
    int repulse_percent;
    int surrender_percent;
    int surrendered_percent;
} QuickRules;

extern const Shape quick_rules_shape;

#endif
