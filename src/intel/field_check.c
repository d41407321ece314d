/* The part of intel/order_check.h for forces in the field. */
#include "intel/order_check.h"

#include "intel/grammar.h"
#include "intel/prospect.h"
#include "rules/calendar.h"
#include "rules/split.h"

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

/* Without real positions, a force on a road falls back to those who join it from behind. */
static Opinion check_miles_lost(const NameResolver *resolver, const Force *joiner,
                                const Force *target)
{
    const Link *link = target->link;
    if (link == NULL || resolver->picture->rules->war.real_positions)
        return SOUND;
    const bool follows = joiner != NULL && joiner->link == link;
    const int lost = (follows ? joiner->miles : link->miles) - target->miles;
    if (lost <= 0)
        return SOUND;
    return DOUBT("%s is on the road from %s to %s, and loses %s of it by waiting to be joined.",
                 target->name, target->place->name, link_other_end(link, target->place)->name,
                 text_counted(resolver->arena, lost, "mile", "miles"));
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
    if (subject->record_kind == RECORD_LEADER)
        return order_check_riding(resolver, (const Leader *)subject, target->place);
    return record_place(subject) == target->place
               ? check_miles_lost(resolver, record_force(subject), target)
               : order_check_way(resolver, subject, target->place);
}

static Opinion check_detach(const NameResolver *resolver, const Record *subject)
{
    const Force *force = record_force(subject);
    if (force == NULL)
        return REFUSE("%s is in no force.", subject->name);
    if (force_is_at_sea(force))
        return REFUSE("%s is at sea.", subject->name);
    if (!order_is_on_the_road(resolver->picture, force) || subject->record_kind == RECORD_LEADER)
        return SOUND;
    return subject == &force->record
               ? REMARK("It is on the road, and breaks up when it reaches a place.")
               : REMARK("It stays on the road, as a detachment.");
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
    const char *lacked = grammar_lacks(resolver->picture->rules, order->verb);
    if (lacked != NULL)
        return REFUSE("This campaign's rules have no %s.", lacked);
    const Record *subject =
        resolver_by_key(resolver, ANY_MEMBER | KIND_BIT(RECORD_PLACE), order->subject);
    if (subject == NULL)
        return REFUSE("What it was given to is no more.");
    if (is_unformed(resolver, order->subject) ||
        ((verb_types[order->verb].object & A_FORCE) != 0 && is_unformed(resolver, order->object)))
        return REFUSE("The order to form that force is cancelled.");
    const Opinion member = check_member(resolver, order, subject);
    if (member.kind == OPINION_REFUSED)
        return member;
    if (verb_is_task(order->verb))
        return order_check_task(resolver, order, subject);
    if (verb_is_stance(order->verb))
        return order_check_stance(resolver, order, subject);
    if (order->verb == VERB_JOIN)
        return check_join(resolver, order, subject);
    if (verb_types[order->verb].slot == VERB_DEMI_BRIGADE)
        return check_remnant(resolver, order, (const Unit *)subject);
    return order->verb == VERB_RIDE ? order_check_ride(resolver, order, (const Leader *)subject)
                                    : check_detach(resolver, subject);
}
