/* The part of sim/situation.h that gives each force its task. Every place within reach gets a
 * merit, as something to attack or as somewhere to stand, which falls with the days to get there.
 */
#include "sim/situation.h"

#include "rules/forage.h"

enum {
    PATIENCE_DAYS = 15, /* a march of this length halves a place's merit */
    SOME_MEN = 1000,    /* the threat that any place on the front is under */
    ATTACK_MERIT = 3,   /* a point won, against a point guarded */
    SCALE = 1000,
};

typedef struct {
    Verb verb;
    const Place *place;
    long long merit;
    const char *reason;
} Course;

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

/* The worth that it takes to turn the enemy out of a place. */
static long long worth_needed(const Situation *situation, const Place *place)
{
    const QuickRules *quick = &situation->picture->rules->quick;
    const int covers[] = {[WORKS_FIELD] = quick->field_cover, [WORKS_FORT] = quick->fort_cover};
    const int works = place->side == side_enemy(situation->side) ? covers[place->fort] : 0;
    const int cover = max_int(works, place->terrain != TERRAIN_OPEN ? quick->ground_cover : 0);
    const int odds = is_winning(situation) ? situation->temper->attack_percent
                                           : situation->temper->losing_attack_percent;
    return (long long)situation_at(situation, place)->enemy * odds / max_int(100 - cover, 1);
}

static Course attack_on(const Situation *situation, const Army *army, const Place *place)
{
    const Ground *ground = situation_at(situation, place);
    const long long merit = (long long)ATTACK_MERIT * SCALE * (place->value + (ground->enemy > 0));
    const bool fort = place->fort == WORKS_FORT && place->side != situation->side;
    if (ground->claimed)
        return (Course){0};
    if (ground->enemy == 0)
        return (Course){fort ? VERB_ASSAULT : VERB_MOVE, place, merit, "It is undefended."};
    if (army->worth >= worth_needed(situation, place))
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

static bool can_feed(const Situation *situation, const Army *army, const Place *place)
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
    if (!can_feed(situation, army, place))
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
    if (!situation_is_abroad(situation, to) && to->side == situation->side &&
        (to == here || situation_is_abroad(situation, here)))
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

static Course best_within(const Situation *situation, const Army *army, int limit, int purse)
{
    const int *days = situation_survey(situation, army->force->place, PASSAGE_INLAND, limit);
    Outlook outlook = {.purse = purse};
    FOR_EACH (const Place, place, situation->front) {
        if (days[place->index] != ROUTE_NEVER)
            weigh(situation, army, &outlook, place, days[place->index]);
    }
    return outlook.best;
}

static Course best_next_door(const Situation *situation, const Army *army, int purse)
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

static Course best_by_sea(const Situation *situation, const Army *army)
{
    const int *days =
        situation_survey(situation, army->force->place, PASSAGE_SEA, situation->temper->levy_days);
    const int share = situation->roads->rules->raid_share;
    Course best = {0};
    FOR_EACH (const Place, place, situation->picture->places) {
        const long long needed = place->coastal ? worth_needed(situation, place) : 0;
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

/* The nearest place of its own that can feed it; in its own country, if it cannot be paid abroad.
 */
static Course quarters(const Situation *situation, const Army *army, bool at_home,
                       const char *reason)
{
    const int *days = situation_survey(situation, army->force->place, PASSAGE_INLAND,
                                       situation->temper->reach_days);
    Course best = {0};
    FOR_EACH (const Place, place, situation->picture->places) {
        if (days[place->index] != ROUTE_NEVER && place->side == situation->side &&
            can_feed(situation, army, place) && !(at_home && situation_is_abroad(situation, place)))
            consider(&best, (Course){VERB_MOVE, place, SCALE, reason}, days[place->index]);
    }
    return best;
}

static bool can_sail(const Situation *situation, const Army *army)
{
    int lift = situation->nation->squadrons * situation->roads->rules->squadron_lift;
    FOR_ITEMS (const Army, other, situation->armies) {
        const bool sailing = other->task != NULL &&
                             (other->task->verb == VERB_RAID || other->task->verb == VERB_LAND);
        lift -= other != army && (sailing || force_is_at_sea(other->force)) ? other->men : 0;
    }
    return situation->side == SIDE_BRITISH && army->force->place->coastal && army->men <= lift &&
           situation->date >= situation->picture->war->border_opens;
}

/* Each Spring, and each season where no enemy is near. */
static bool is_time_to_look(const Situation *situation, const Place *here)
{
    const War *war = situation->picture->war;
    if (situation->date == war->start || situation->date == war->border_opens)
        return true;
    return date_opens_season(situation->date) && (situation_at(situation, here)->threat == 0 ||
                                                  date_season(situation->date) == SEASON_SPRING);
}

/* A force at the front looks a month's march around it, and one in the rear along the whole front.
 * The search is dear, so it is not made with a prize next door, and only now and then by a force
 * that has reached its post. */
static Course best_on_land(const Situation *situation, const Army *army)
{
    const ComputerRules *temper = situation->temper;
    const Place *here = army->force->place;
    const bool at_front = situation_at(situation, here)->front;
    const bool abroad = situation_is_abroad(situation, here);
    const int share = at_front || abroad ? 100 : temper->rear_percent;
    const int purse = scale_down(situation->payable, share, 100) - situation->fielded;
    const bool settled =
        army->goal == NULL && (at_front || army->task != NULL) && !is_time_to_look(situation, here);
    const Course near = best_next_door(situation, army, purse);
    const bool prize = near.place != NULL && near.place->side != situation->side;
    if ((!temper->thorough && (settled || prize)) || (!abroad && army->soldiers > purse))
        return near;

    return best_within(situation, army, at_front ? temper->reach_days : temper->levy_days, purse);
}

static Course campaign(const Situation *situation, const Army *army)
{
    const bool payable = army->soldiers <= situation->payable - situation->fielded;
    Course best = best_on_land(situation, army);
    if (payable && can_sail(situation, army))
        consider(&best, best_by_sea(situation, army), 0);
    if (best.place == NULL && !payable && situation_is_abroad(situation, army->force->place))
        return quarters(situation, army, true, "We cannot pay for it on enemy ground.");
    return best;
}

static Course choose(const Situation *situation, const Army *army)
{
    const Place *here = army->force->place;
    const Ground *ground = situation_at(situation, here);
    const Course as_ordered = {army->task != NULL ? army->task->verb : VERB_HOLD, army->goal, 0,
                               "It is where it was sent."};
    if (force_is_at_sea(army->force))
        return army->goal != NULL
                   ? as_ordered
                   : (Course){VERB_EMBARK, here, 0, "It has no other port to make for."};
    if (here->side == side_enemy(situation->side) && ground->enemy > 0) {
        const bool storm = army->worth >= worth_needed(situation, here);
        return (Course){storm ? VERB_ASSAULT : VERB_BESIEGE, here, 0,
                        storm ? "The odds are good." : "The fort must fall in time."};
    }
    if (route_is_winter(situation->roads->rules, situation->date) &&
        situation->date < situation->picture->war->end) {
        const bool settled = here->side == situation->side && can_feed(situation, army, here);
        const bool in_time = !route_is_winter(situation->roads->rules, situation->date - 1);
        return settled || !in_time
                   ? (Course){0}
                   : quarters(situation, army, false, "It goes into winter quarters.");
    }
    if (army->goal != NULL && army->goal->side == situation->side && !ground->front)
        return as_ordered;
    return campaign(situation, army);
}

/* Counts the army, or with a `sign` of -1 uncounts it, where it is bound. */
static void reckon(Situation *situation, const Army *army, int sign)
{
    const Place *here = army->force->place;
    const Place *goal = army->goal != NULL ? army->goal : here;
    Ground *ground = situation_at(situation, goal);
    ground->worth += sign * army->worth;
    ground->mouths += sign * army->soldiers;
    if (goal != here || situation_is_abroad(situation, here) || force_is_at_sea(army->force))
        situation->fielded += sign * army->soldiers;
}

static void follow(Situation *situation, Army *army, Course course)
{
    const Place *here = army->force->place;
    const bool stays = course.place == here && course.verb == VERB_MOVE &&
                       !force_is_at_sea(army->force) && situation_at(situation, here)->enemy == 0 &&
                       here->side != side_enemy(situation->side);
    if (course.place == NULL || stays) {
        const bool winter = route_is_winter(situation->roads->rules, situation->date);
        course = (Course){VERB_HOLD, NULL, 0,
                          stays    ? course.reason
                          : winter ? "It is in winter quarters."
                                   : "It can do no better elsewhere."};
    }
    if (course.place != NULL &&
        (course.place->side != situation->side || situation_at(situation, course.place)->enemy > 0))
        situation_at(situation, course.place)->claimed = true;
    const bool stands =
        army->task != NULL && army->task->verb == course.verb && army->goal == course.place;
    army->goal = course.place;
    if (stands)
        return;
    situation_order(situation, (Order){.verb = course.verb,
                                       .subject = army->force->key,
                                       .object = course.place != NULL ? course.place->key : "",
                                       .amount = course.verb == VERB_RAID,
                                       .reason = course.reason});
    army->task = arena_copy(situation->arena, &situation->orders.at[situation->orders.count - 1],
                            sizeof(Order));
}

static void command(Situation *situation, Army *army)
{
    reckon(situation, army, -1);
    follow(situation, army, choose(situation, army));
    reckon(situation, army, 1);
    if (army->stance == NULL)
        situation_order(situation, (Order){.verb = VERB_WITHDRAW,
                                           .subject = army->force->key,
                                           .amount = situation->temper->withdraw_percent,
                                           .reason = "An army is worth more than a place."});
}

static void shut_gates(Situation *situation)
{
    FOR_EACH (const Place, place, situation->front) {
        if (place->side == situation->side && place->fort == WORKS_FORT &&
            situation_at(situation, place)->garrison > 0)
            situation_keep_order(situation, (Order){.verb = VERB_STAY_IN_FORT,
                                                    .subject = place->key,
                                                    .reason = "A siege gives time for relief."});
    }
}

/* Forces at the front choose first, and so have the first call on supply. */
void tactics_plan(Situation *situation, bool whole_side)
{
    FOR_ITEMS (const Army, army, situation->armies) {
        if (!army->merged)
            reckon(situation, army, 1);
    }
    for (int front = 1; front >= 0; front--) {
        FOR_ITEMS (Army, army, situation->armies) {
            if (!army->merged && army->men > 0 && (whole_side || army->force->computer) &&
                situation_at(situation, army->force->place)->front == front)
                command(situation, army);
        }
    }
    if (whole_side && date_opens_season(situation->date))
        shut_gates(situation);
}
