/* The side's own troops, of sim/situation.h. */
#include "sim/army.h"

/* The forces keep the order of the picture's list, and so of their indexes. */
static Army *army_of(const Situation *situation, const Force *force)
{
    int low = 0;
    for (int high = situation->armies.count - 1; low < high;) {
        const int middle = (low + high) / 2;
        if (situation->armies.at[middle]->force->index < force->index)
            low = middle + 1;
        else
            high = middle;
    }
    return situation->armies.at[low];
}

/* Those who have turned out, or are about to go home, stay where they are. */
static bool can_be_spared(const Situation *situation, const Unit *unit)
{
    const bool leaving =
        unit->term_ends != NO_DATE && unit->term_ends - situation->date < MONTHS_IN_SEASON - 1;
    return unit->turned_out == NO_DATE && !leaving && unit->yard == NULL && unit->host == NULL &&
           (!unit_is_training(unit) || situation_at(situation, unit->place)->front);
}

static void count_unit(Situation *situation, const Unit *unit)
{
    if (place_is_abroad(unit->place, situation->side) || force_is_at_sea(unit->force))
        situation->fielded += unit_soldiers(unit);
    if (unit->force != NULL) {
        army_add_unit(situation, army_of(situation, unit->force), unit);
        return;
    }
    Ground *ground = situation_at(situation, unit->place);
    if (!ground->front && !situation->planning)
        return;
    ground->worth += situation_worth(situation, unit);
    ground->garrison += unit_soldiers(unit);
    ground->soldiers += unit_soldiers(unit);
    if (situation->whole_side && can_be_spared(situation, unit))
        LIST_PUSH(situation->arena, &ground->spare, unit);
}

static void read_tasks(Situation *situation)
{
    const Picture *picture = situation->picture;
    FOR_EACH (const Order, order, picture->orders) {
        const Force *force = verb_is_task(order->verb) && order->verb != VERB_HOLD
                                 ? picture_find(picture, RECORD_FORCE, order->subject)
                                 : NULL;
        if (force == NULL)
            continue;
        Army *army = army_of(situation, force);
        army->task = order;
        army->goal =
            verb_is_march(order->verb) ? picture_find(picture, RECORD_PLACE, order->object) : NULL;
    }
}

void situation_count_troops(Situation *situation)
{
    const Picture *picture = situation->picture;
    Army *armies = NEW_ARRAY(situation->arena, Army, picture->forces.count);
    FOR_EACH (const Force, force, picture->forces) {
        armies->force = force;
        armies->busy = !situation->whole_side && !force->computer;
        LIST_PUSH(situation->arena, &situation->armies, armies++);
    }
    FOR_EACH (const Unit, unit, picture->units) {
        if (unit_is_serving(unit))
            count_unit(situation, unit);
    }
    FOR_EACH (const Leader, leader, picture->leaders) {
        Army *army = leader->force != NULL ? army_of(situation, leader->force) : NULL;
        if (army != NULL && leader_is_serving(leader) &&
            (army->leader == NULL || leader->rating > army->leader->rating))
            army->leader = leader;
    }
    read_tasks(situation);
}
