/* The part of intel/order_check.h for what a force does when it meets the enemy. */
#include "intel/order_check.h"

#include "intel/prospect.h"
#include "model/itinerary.h"
#include "rules/battle.h"

static Opinion check_defence(const NameResolver *resolver, const Order *order,
                             const Record *subject)
{
    const Place *place = record_place(subject);
    const bool garrison = subject->record_kind == RECORD_PLACE;
    if (garrison && order->verb == VERB_STAY_IN_FORT && place->fort != WORKS_FORT)
        return REFUSE("%s has no fort.", place->name);
    if (garrison && place->side != order->side)
        return DOUBT("Your side does not hold %s.", place->name);
    if (order->verb == VERB_STAY_IN_FORT && place->fort != WORKS_FORT)
        return REMARK("%s has no fort, so it fights while it is there.", place->name);
    return SOUND;
}

/* Where its task leaves it standing, or NULL if that cannot be told. */
static const Place *last_halt(const NameResolver *resolver, const Record *subject,
                              const Force *force)
{
    const Order *task = prospect_standing(resolver, VERB_HOLD, subject->key);
    const Order *join = prospect_standing(resolver, VERB_JOIN, subject->key);
    if (join != NULL && join->verb == VERB_JOIN)
        return NULL;
    if (task == NULL || task->verb == VERB_HOLD)
        return force_is_at_sea(force) || order_is_on_the_road(resolver->picture, force)
                   ? NULL
                   : force->place;
    const TextList then = itinerary_read(resolver->arena, task->detail).then;
    if (then.count > 0)
        return picture_find(resolver->picture, RECORD_PLACE, then.at[then.count - 1]);
    const bool stays =
        verb_is_march(task->verb) && task->verb != VERB_RAID && task->verb != VERB_SCOUT;
    return stays ? picture_find(resolver->picture, RECORD_PLACE, task->object) : NULL;
}

static Opinion check_entrench(const NameResolver *resolver, const Record *subject)
{
    const WarRules *rules = &resolver->picture->rules->war;
    const Force force = order_marchers(resolver->picture, subject);
    const Place *place = last_halt(resolver, subject, &force);
    if (place == force.place && force.entrenched)
        return DOUBT("It is entrenched at %s already.", place->name);
    if (place != NULL && odds_works_at(rules, place) != WORKS_NONE)
        return DOUBT("%s has %s already, so digging there adds nothing.", place->name,
                     place->fort == WORKS_FORT ? "a fort" : "field works");
    return REMARK("It digs in %s %s, which takes %s and %d supply.", place != NULL ? "at" : "where",
                  place != NULL ? place->name : "it next stands still",
                  text_counted(resolver->arena, rules->entrench_days, "day", "days"),
                  rules->entrench_supply);
}

Opinion order_check_stance(const NameResolver *resolver, const Order *order, const Record *subject)
{
    if (order->verb == VERB_ENTRENCH)
        return check_entrench(resolver, subject);
    if (order->verb == VERB_ATTACK_ONLY)
        return REMARK(
            "It halts before an enemy unless it and its friends there have those odds in men.");
    return check_defence(resolver, order, subject);
}
