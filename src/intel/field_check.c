/* The part of intel/order_check.h for forces in the field. */
#include "intel/order_check.h"

#include "intel/prospect.h"
#include "rules/calendar.h"
#include "rules/split.h"

Force order_marchers(const Picture *picture, const Record *subject)
{
    const Force *force = record_force(subject);
    return force != NULL ? *force : (Force){.side = picture->side, .place = record_place(subject)};
}

static Opinion check_way(const NameResolver *resolver, const Record *subject, Verb task,
                         const Place *to)
{
    static const char *const ways[] = {"overland or by open water", "by river and open lake",
                                       "by sea"};
    const Force force = order_marchers(resolver->picture, subject);
    if (force.place == to && !force_is_at_sea(&force))
        return REMARK("It is there already.");
    const Journey journey = prospect_journey(resolver, &force, task, to, NULL);
    if (forecast_has_way(resolver->arena, &journey, &force, to))
        return SOUND;
    return REFUSE("There is no way from %s to %s %s.", force.place->name, to->name,
                  ways[journey.passage]);
}

static Opinion check_target(const NameResolver *resolver, const Order *order, const Place *to)
{
    const bool relieves = picture_find(resolver->picture, RECORD_SIEGE, to->key) != NULL;
    if (verb_has(order->verb, TRAIT_HOSTILE) && to->side == order->side && !relieves)
        return REFUSE("Your side holds %s.", to->name);
    if (order->verb == VERB_BESIEGE && to->fort != WORKS_FORT)
        return DOUBT("%s has no fort, so any garrison will be attacked.", to->name);
    if (order->verb == VERB_BURN && to->side == order->side)
        return DOUBT("%s is your own.", to->name);
    if (order->verb == VERB_RAID && to->side != side_enemy(order->side))
        return DOUBT("The enemy does not hold %s, so there is nothing to raid.", to->name);
    if (order->verb == VERB_RAID && to->raided != NO_DATE)
        return DOUBT("%s has been raided before, and earns nothing more.", to->name);
    return SOUND;
}

static Opinion check_task(const NameResolver *resolver, const Order *order, const Record *subject)
{
    const Place *to = picture_find(resolver->picture, RECORD_PLACE, order->object);
    if (!verb_is_march(order->verb))
        return SOUND;
    if (to == NULL)
        return REFUSE("The place that it was bound for is off the map.");
    const Opinion target = check_target(resolver, order, to);
    return target.kind == OPINION_REFUSED
               ? target
               : opinion_and(resolver, check_way(resolver, subject, order->verb, to), target);
}

static Opinion check_stance(const NameResolver *resolver, const Order *order, const Record *subject)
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

static Opinion check_form(const NameResolver *resolver, const Order *order)
{
    const Picture *picture = resolver->picture;
    const Record *namesake = picture_find(picture, RECORD_FORCE, order->subject);
    if (namesake == NULL)
        namesake = directory_find(picture_directory(picture, RECORD_FORCE), order->detail);
    if (namesake != NULL)
        return REFUSE("Your side already has %s. Say 'join REGIMENT to %s'.", namesake->name,
                      resolver_name(resolver, A_FORCE, namesake->key));
    const KindSet others = KIND_BIT(RECORD_UNIT) | KIND_BIT(RECORD_LEADER) | KIND_BIT(RECORD_PLACE);
    if (resolver_find(resolver, others, order->detail) != NULL ||
        resolver_by_key(resolver, others, order->subject) != NULL)
        return REFUSE("Something else is called %s. Choose another name.", order->detail);
    return SOUND;
}

static Opinion check_join(const NameResolver *resolver, const Order *order, const Record *subject)
{
    const Force *target =
        (const Force *)resolver_by_key(resolver, KIND_BIT(RECORD_FORCE), order->object);
    if (target == NULL)
        return REFUSE("The force that it was to join is no more.");
    if (subject == &target->record)
        return REFUSE("A force cannot join itself.");
    if (record_force(subject) == target)
        return REMARK("It is in that force already.");
    if (force_is_at_sea(target))
        return DOUBT("%s is at sea, so this waits until it lands.", target->name);
    if (subject->record_kind == RECORD_LEADER || record_place(subject) == target->place)
        return SOUND;
    return check_way(resolver, subject, VERB_MOVE, target->place);
}

/* Drafts serve for their host's term, which may be shorter than their own. */
static Opinion check_hosts_term(const NameResolver *resolver, const Order *order, const Unit *unit,
                                const Unit *host)
{
    const Picture *picture = resolver->picture;
    const Date now = calendar_next(picture->war, PHASE_ORGANISATION);
    const Date home = prospect_discharge(picture, host);
    const Date own = prospect_discharge(picture, unit);
    const bool drafted = order->verb == VERB_DRAFT;
    if (own != NO_DATE && own <= now)
        return DOUBT("%s goes home in %s, before this can be done.", unit->name,
                     date_name(resolver->arena, own));
    if (home == NO_DATE || home > picture->war->end ||
        (home > now + MONTHS_IN_SEASON && !(drafted && (own == NO_DATE || own > home))))
        return SOUND;
    const char *result = drafted ? "and these men with it" : "which ends the demi-brigade";
    return DOUBT("%s goes home in %s, %s.", host->name, date_name(resolver->arena, home),
                 home <= now ? "before this can be done" : result);
}

static Opinion check_remnant(const NameResolver *resolver, const Order *order, const Unit *unit)
{
    const Picture *picture = resolver->picture;
    if (*order->object == '\0')
        return unit->host != NULL ? SOUND : REFUSE("%s is in no demi-brigade.", unit->name);
    const Unit *host = picture_find(picture, RECORD_UNIT, order->object);
    const char *fault = host == NULL ? "its host is no longer serving"
                                     : remnant_fault(resolver->arena, picture->rules,
                                                     picture->lists[RECORD_UNIT], unit, host);
    return fault != NULL ? REFUSE("%s.", fault) : check_hosts_term(resolver, order, unit, host);
}

/* Whether a regiment or a leader is there to be given an order of its own. */
static Opinion check_member(const NameResolver *resolver, const Order *order, const Record *subject)
{
    const Unit *unit = subject->record_kind == RECORD_UNIT ? (const Unit *)subject : NULL;
    if (unit == NULL && subject->record_kind != RECORD_LEADER)
        return SOUND;
    if (unit != NULL ? !unit_is_serving(unit) : !leader_is_serving((const Leader *)subject))
        return REFUSE("%s is not serving.", subject->name);
    if (force_is_at_sea(record_force(subject)))
        return REFUSE("%s is at sea with %s.", subject->name, record_force(subject)->name);
    if (unit != NULL && unit->yard != NULL && order->verb != VERB_HOLD)
        return REFUSE("%s is tied to the yard at %s until the launch.", unit->name,
                      unit->yard->name);
    if (unit != NULL && unit->host != NULL && verb_types[order->verb].slot != VERB_DEMI_BRIGADE)
        return REFUSE("%s is demi-brigaded, and goes where %s goes.", unit->name, unit->host->name);
    return SOUND;
}

static bool is_unformed(const NameResolver *resolver, const char *key)
{
    const Order form = {
        .side = resolver->picture->side, .verb = VERB_FORM, .subject = key, .object = ""};
    return resolver_standing(resolver, &form) != NULL &&
           prospect_standing(resolver, VERB_FORM, key) == NULL;
}

Opinion order_check_field(const NameResolver *resolver, const Order *order)
{
    if (order->verb == VERB_FORM)
        return check_form(resolver, order);
    const Record *subject =
        resolver_by_key(resolver, ANY_MEMBER | KIND_BIT(RECORD_PLACE), order->subject);
    if (subject == NULL)
        return REFUSE("What it was given to is no more.");
    if (is_unformed(resolver, order->subject) ||
        (order->verb == VERB_JOIN && is_unformed(resolver, order->object)))
        return REFUSE("The order to form that force is cancelled.");
    const Opinion member = check_member(resolver, order, subject);
    if (member.kind == OPINION_REFUSED)
        return member;
    if (verb_is_task(order->verb))
        return check_task(resolver, order, subject);
    if (verb_is_stance(order->verb))
        return check_stance(resolver, order, subject);
    if (order->verb == VERB_JOIN)
        return check_join(resolver, order, subject);
    if (verb_types[order->verb].slot == VERB_DEMI_BRIGADE)
        return check_remnant(resolver, order, (const Unit *)subject);
    if (record_force(subject) == NULL)
        return REFUSE("%s is in no force.", subject->name);
    return force_is_at_sea(record_force(subject)) ? REFUSE("%s is at sea.", subject->name) : SOUND;
}
