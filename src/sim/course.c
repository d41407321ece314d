#include "sim/course.h"

#include "rules/reserve.h"
#include "rules/supply.h"

enum {
    PATIENCE_DAYS = 15, /* a march of this length halves a place's merit */
    SOME_MEN = 1000,    /* the threat that any place on the front is under */
    ATTACK_MERIT = 3,   /* a point won, against a point guarded */
    SCALE = 1000,
};

static void consider(Course *best, Course course, int days)
{
    course.merit = course.merit * PATIENCE_DAYS / (days + PATIENCE_DAYS);
    if (course.merit > best->merit)
        *best = course;
}

static bool is_winning(const Situation *situation)
{
    const WarRules *rules = situation->roads->rules;
    const int total = situation->picture->war->victory;
    return situation->side == SIDE_BRITISH ? total >= rules->british_verdict
                                           : total <= rules->us_verdict;
}

long long course_worth_needed(const Situation *situation, const Place *place)
{
    const QuickRules *quick = &situation->picture->rules->quick;
    const int covers[] = {[WORKS_FIELD] = quick->field_cover, [WORKS_FORT] = quick->fort_cover};
    const int works = place->side == side_enemy(situation->side) ? covers[place->fort] : 0;
    const int cover = max_int(works, place->terrain != TERRAIN_OPEN ? quick->ground_cover : 0);
    const int odds = is_winning(situation) ? situation->temper->attack_percent
                                           : situation->temper->losing_attack_percent;
    const int militia =
        place->side != situation->side ? reserve_turn_out(situation->picture->rules, place) : 0;
    return (long long)(situation_at(situation, place)->enemy +
                       militia * situation->temper->militia_percent / 100) *
           odds / max_int(100 - cover, 1);
}

static Course attack_on(const Situation *situation, const Army *army, const Place *place)
{
    const Ground *ground = situation_at(situation, place);
    const long long merit = (long long)ATTACK_MERIT * SCALE * (place->value + (ground->enemy > 0));
    const bool fort = place->fort == WORKS_FORT && place->side != situation->side;
    if (ground->claimed)
        return (Course){0};
    if (ground->enemy == 0 && course_worth_needed(situation, place) == 0)
        return (Course){fort ? VERB_ASSAULT : VERB_MOVE, place, merit, "It is undefended."};
    if (army->worth >= course_worth_needed(situation, place))
        return (Course){fort ? VERB_ASSAULT : VERB_MOVE, place, merit, "The odds are good."};
    if (fort && army->men * 100LL >= (long long)ground->enemy * situation->temper->besiege_percent)
        return (Course){VERB_BESIEGE, place, merit * 2 / 3,
                        "The fort is too strong to storm, and can be starved."};
    return (Course){0};
}

/* A force that will meet nobody at its target may as well go on, to a place behind the front that
 * it can reach this month and expects to take. */
static Course press_on(const Situation *situation, const Army *army, Course attack, int days)
{
    const Place *target = attack.place;
    if (target == NULL || situation_at(situation, target)->enemy > 0)
        return attack;
    Course best = attack;
    FOR_ITEMS (const Exit, exit, situation->roads->exits[target->index]) {
        const Place *beyond = exit->to;
        if (exit->link->kind > LINK_RIVER || beyond->side != side_enemy(situation->side) ||
            situation_at(situation, beyond)->front ||
            days + exit->days[0] > situation->roads->rules->march_days)
            continue;
        Course onward = attack_on(situation, army, beyond);
        onward.merit += attack.merit;
        if (onward.place != NULL && onward.merit > best.merit)
            best = onward;
    }
    return best;
}

bool course_can_feed(const Situation *situation, const Army *army, const Place *place)
{
    return situation_at(situation, place)->mouths + army->soldiers <=
           place_feeds(situation->roads->rules, place);
}

/* A place needs troops as its value and the prize beyond it are high, and its defenders few.
 * A force is slow to leave where it is, or it would march to and fro for nothing. */
static Course stand_at(const Situation *situation, const Army *army, const Place *place)
{
    const Ground *ground = situation_at(situation, place);
    const long long danger = ground->threat + SOME_MEN;
    long long merit =
        (long long)SCALE * (place->value + ground->prize) * danger / (danger + ground->worth);
    if (ground->threat > ground->worth + SOME_MEN)
        merit += (long long)SCALE * place->value;
    if (place == army->force->place)
        merit += merit / 2;
    if (!course_can_feed(situation, army, place))
        merit /= 2;
    if (ground->threat * 100LL >
        (long long)(ground->worth + army->worth) * situation->temper->withdraw_percent)
        merit /= 2;
    return (Course){VERB_MOVE, place, merit,
                    ground->threat > ground->worth ? "The enemy threatens it."
                                                   : "It faces the enemy's ground."};
}

/* Staying at home is free, and so is going home. */
static bool can_pay(const Situation *situation, const Army *army, const Place *to, int purse)
{
    const Place *here = army->force->place;
    if (!place_is_abroad(to, situation->side) && to->side == situation->side &&
        (to == here || place_is_abroad(here, situation->side)))
        return true;
    return army->soldiers <= purse;
}

typedef struct {
    int purse; /* soldiers that can still be paid for */
    Course best;
} Outlook;

static void weigh(const Situation *situation, const Army *army, Outlook *outlook,
                  const Place *place, int days)
{
    if (!situation_at(situation, place)->front || !can_pay(situation, army, place, outlook->purse))
        return;
    if (place->side == situation->side && situation_at(situation, place)->enemy == 0)
        consider(&outlook->best, stand_at(situation, army, place), days);
    else if (situation->date >= situation->picture->war->border_opens &&
             days <= situation->temper->reach_days)
        consider(&outlook->best, press_on(situation, army, attack_on(situation, army, place), days),
                 days);
}

Course course_within(const Situation *situation, const Army *army, int limit, int purse)
{
    const int *days = situation_survey(situation, army->force->place, PASSAGE_INLAND, limit);
    Outlook outlook = {.purse = purse};
    FOR_EACH (const Place, place, situation->front) {
        if (days[place->index] != ROUTE_NEVER)
            weigh(situation, army, &outlook, place, days[place->index]);
    }
    return outlook.best;
}

Course course_next_door(const Situation *situation, const Army *army, int purse)
{
    const Journey journey = {situation->roads, situation->side, situation->date, PASSAGE_INLAND};
    Outlook outlook = {.purse = purse};
    weigh(situation, army, &outlook, army->force->place, 0);
    FOR_ITEMS (const Exit, exit, situation->roads->exits[army->force->place->index]) {
        if (route_is_open(&journey, exit->link))
            weigh(situation, army, &outlook, exit->to, exit->days[0]);
    }
    return outlook.best;
}

Course course_by_sea(const Situation *situation, const Army *army)
{
    const int *days =
        situation_survey(situation, army->force->place, PASSAGE_SEA, situation->temper->levy_days);
    const int share = situation->roads->rules->raid_share;
    Course best = {0};
    FOR_EACH (const Place, place, situation->picture->places) {
        const long long needed = place->coastal ? course_worth_needed(situation, place) : 0;
        if (days[place->index] == ROUTE_NEVER || place->side != SIDE_US ||
            situation_at(situation, place)->claimed || army->worth < needed)
            continue;
        const long long merit = (long long)ATTACK_MERIT * SCALE * place->value;
        if (army->men >= situation->temper->landing_men && army->worth >= 2 * needed &&
            place->fort != WORKS_FORT)
            consider(
                &best,
                (Course){VERB_LAND, place, merit / 2, "We can take it from the sea, and keep it."},
                days[place->index]);
        else if (place->raided == NO_DATE && 2 * place->value >= share)
            consider(&best, (Course){VERB_RAID, place, merit / share, "It lies open to the sea."},
                     days[place->index]);
    }
    return best;
}

Course course_to_quarters(const Situation *situation, const Army *army, bool at_home,
                          const char *reason)
{
    const int *days = situation_survey(situation, army->force->place, PASSAGE_INLAND,
                                       situation->temper->reach_days);
    Course best = {0};
    FOR_EACH (const Place, place, situation->picture->places) {
        if (days[place->index] != ROUTE_NEVER && place->side == situation->side &&
            course_can_feed(situation, army, place) &&
            !(at_home && place_is_abroad(place, situation->side)))
            consider(&best, (Course){VERB_MOVE, place, SCALE, reason}, days[place->index]);
    }
    return best;
}
