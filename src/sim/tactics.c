/* The part of sim/situation.h that gives each force its task. */
#include "sim/course.h"

static bool can_sail(const Situation *situation, const Army *army)
{
    int lift = nation_lift(situation->nation, situation->roads->rules);
    FOR_ITEMS (const Army, other, situation->armies) {
        const bool sailing = other->task != NULL && verb_has(other->task->verb, TRAIT_DESCENT);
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
    const bool abroad = place_is_abroad(here, situation->side);
    const int share = at_front || abroad ? 100 : temper->rear_percent;
    const int purse = scale_down(situation->payable, share, 100) - situation->fielded;
    const bool settled =
        army->goal == NULL && (at_front || army->task != NULL) && !is_time_to_look(situation, here);
    const Course near = course_next_door(situation, army, purse);
    const bool prize = near.place != NULL && near.place->side != situation->side;
    if ((!temper->thorough && (settled || prize)) || (!abroad && army->soldiers > purse))
        return near;

    return course_within(situation, army, at_front ? temper->reach_days : temper->levy_days, purse);
}

static Course campaign(const Situation *situation, const Army *army)
{
    const bool payable = army->soldiers <= situation->payable - situation->fielded;
    Course best = best_on_land(situation, army);
    const Course by_sea =
        payable && can_sail(situation, army) ? course_by_sea(situation, army) : best;
    best = by_sea.merit > best.merit ? by_sea : best;
    if (best.place == NULL && !payable && place_is_abroad(army->force->place, situation->side))
        return course_to_quarters(situation, army, true, "We cannot pay for it on enemy ground.");
    return best;
}

static Course choose_course(const Situation *situation, const Army *army)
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
        const bool storm = army->worth >= course_worth_needed(situation, here);
        return (Course){storm ? VERB_ASSAULT : VERB_BESIEGE, here, 0,
                        storm ? "The odds are good." : "The fort must fall in time."};
    }
    if (route_is_winter(situation->roads->rules, situation->date) &&
        situation->date < situation->picture->war->end) {
        const bool settled =
            here->side == situation->side && course_can_feed(situation, army, here);
        const bool in_time = !route_is_winter(situation->roads->rules, situation->date - 1);
        return settled || !in_time
                   ? (Course){0}
                   : course_to_quarters(situation, army, false, "It goes into winter quarters.");
    }
    if (army->goal != NULL && army->goal->side == situation->side && !ground->front)
        return as_ordered;
    return campaign(situation, army);
}

/* Counts the army, or with a `sign` of -1 uncounts it, where it is bound. */
static void count_at_goal(Situation *situation, const Army *army, int sign)
{
    const Place *here = army->force->place;
    const Place *goal = army->goal != NULL ? army->goal : here;
    Ground *ground = situation_at(situation, goal);
    ground->worth += sign * army->worth;
    ground->mouths += sign * army->soldiers;
    if (goal != here || place_is_abroad(here, situation->side) || force_is_at_sea(army->force))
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
    count_at_goal(situation, army, -1);
    follow(situation, army, choose_course(situation, army));
    count_at_goal(situation, army, 1);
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
            count_at_goal(situation, army, 1);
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
