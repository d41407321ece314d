#include "rules/victory.h"

#include "base/text.h"

int victory_mark(const WarRules *rules, Side side, TermsGrade grade)
{
    const int verdict = side == SIDE_US ? rules->us_verdict : rules->british_verdict;
    const int triumph = side == SIDE_US ? rules->us_triumph : rules->british_triumph;
    return grade == TERMS_DICTATED ? triumph
           : grade == TERMS_HARD   ? verdict + (triumph - verdict) / 2
                                   : verdict;
}

static TermsGrade grade_won(const WarRules *rules, Side side, int total)
{
    const int sign = side == SIDE_BRITISH ? 1 : -1;
    TermsGrade grade = TERMS_DICTATED;
    while (grade > TERMS_STATUS_QUO && sign * total < sign * victory_mark(rules, side, grade))
        grade--;
    return grade;
}

PeaceTerms victory_terms(const WarRules *rules, int total)
{
    const TermsGrade british = grade_won(rules, SIDE_BRITISH, total);
    if (british != TERMS_STATUS_QUO)
        return (PeaceTerms){SIDE_BRITISH, british};
    const TermsGrade us = grade_won(rules, SIDE_US, total);
    return (PeaceTerms){us != TERMS_STATUS_QUO ? SIDE_US : SIDE_NONE, us};
}

const char *terms_text(Arena *arena, PeaceTerms terms)
{
    const char *victor = terms.victor == SIDE_US ? "the United States" : side_name(terms.victor);
    switch (terms.grade) {
    case TERMS_DICTATED:
        return text_format(arena, "a dictated peace, in which %s draws the border", victor);
    case TERMS_HARD:
        return text_format(arena, "a hard peace, in which %s gains the frontier forts", victor);
    case TERMS_FAVOURABLE:
        return text_format(arena, "a favourable peace, in which %s wins concessions but no land",
                           victor);
    default:
        return "the status quo, in which each side gives back what it took";
    }
}

int victory_battle_points(const WarRules *rules, const War *war, Side winner, int points)
{
    const bool behind = victory_terms(rules, war->victory).victor == side_enemy(winner);
    return behind ? scale_nearest(points, rules->underdog_percent, 100) : points;
}

/* In halves, since the middle may lie between two totals. Division rounds both sides' alike. */
int victory_fade(const WarRules *rules, int total)
{
    const int halves = rules->british_verdict + rules->us_verdict - 2 * total;
    return scale_down(halves, rules->lead_fade_percent, 2 * 100);
}

int victory_garrison_needed(const WarRules *rules, const Place *place)
{
    return max_int(rules->least_garrison, place->value * rules->garrison_men);
}

int victory_garrison_share(const WarRules *rules, const Unit *unit)
{
    const Force *force = unit->force;
    const bool on_the_road = rules->real_positions && force != NULL && force->link != NULL;
    const bool stands = unit->side == unit->place->side && !force_is_at_sea(force) && !on_the_road;
    return stands ? unit_soldiers(unit) : 0;
}

const char *tenure_tally_name(Arena *arena, const Place *place)
{
    return TEXT_JOIN(arena, "-", "tenure", place->key);
}
