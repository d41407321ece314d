/* The part of intel/order_check.h for musters. */
#include "intel/order_check.h"

#include "rules/calendar.h"
#include "rules/split.h"

static Opinion check_size(const NameResolver *resolver, const Order *order)
{
    TextList sizes = {0};
    FOR_ITEMS (const RegimentSize, size, resolver->picture->rules->tables.sizes) {
        LIST_PUSH(resolver->arena, &sizes, text_number(resolver->arena, size->men));
        if (text_equal(order->detail, sizes.at[sizes.count - 1]))
            return SOUND;
    }
    return REFUSE("A regiment has %s men.", text_series(resolver->arena, sizes, "or"));
}

static bool can_be_drawn(const NameResolver *resolver, const Order *order)
{
    FOR_EACH (const Region, region, resolver->picture->regions) {
        const RecruitmentRow *row =
            tables_recruitment(&resolver->picture->rules->tables, region->key);
        if (row == NULL || region->side != order->side ||
            (*order->subject != '\0' && !text_equal(order->subject, region->key)))
            continue;
        for (int cell = 0; cell < TROOPS_COUNT * TURNOUT_COUNT; cell++) {
            const int troops = cell / TURNOUT_COUNT;
            if (row->men[troops][cell % TURNOUT_COUNT] == order->amount &&
                (*order->object == '\0' ||
                 text_equal(order->object, word_of(&troops_words, troops))))
                return true;
        }
    }
    return false;
}

/* Those who are called out of a reserve are split, trained and mustered by the same orders. */
static bool holds_for_reserves(const NameResolver *resolver, const Order *order)
{
    return resolver->picture->rules->settings.keep_reserves && order->verb != VERB_DECLINE;
}

/* The limits on regulars and horse depend on what has been raised by then, so they wait. */
static Opinion check_split(const NameResolver *resolver, const Order *order)
{
    enum { PLENTY = 10000 };
    if (order->amount == 0)
        return check_size(resolver, order);
    const Rules *rules = resolver->picture->rules;
    const RecruitmentRow *row = tables_recruitment(&rules->tables, order->subject);
    const bool militia = text_equal(order->object, word_of(&troops_words, TROOPS_MILITIA)) ||
                         order->side == SIDE_BRITISH;
    const Draw draw = {.men = order->amount,
                       .regulars_only = row != NULL && row->levy == LEVY_NATIONAL,
                       .regulars = militia ? 0 : PLENTY,
                       .volunteers = !militia,
                       .volunteer_regiments = militia ? 0 : PLENTY};
    Split split = {0};
    const char *fault = split_parse(resolver->arena, order->detail, &split);
    if (fault == NULL)
        fault = split_fault(resolver->arena, rules, &draw, split);
    if (fault != NULL)
        return REFUSE("%s%s", fault, text_ends_with(fault, ".") ? "" : ".");
    return can_be_drawn(resolver, order)
               ? SOUND
               : DOUBT("Table I has no draw of %d men there%s.", order->amount,
                       holds_for_reserves(resolver, order)
                           ? ", so this holds only for a call-out of as many"
                           : "");
}

static Opinion check_city(const NameResolver *resolver, const Order *order, const Region *region)
{
    const Place *city = picture_find(resolver->picture, RECORD_PLACE, order->detail);
    const RecruitmentRow *row =
        tables_recruitment(&resolver->picture->rules->tables, order->subject);
    const bool national = row != NULL && row->levy == LEVY_NATIONAL;
    if (city->kind != PLACE_CITY)
        return REFUSE("%s is not a city, and regiments muster in cities.", city->name);
    if (city->region->side != order->side ||
        (region != NULL && !national && city->region != region))
        return REFUSE("%s is in %s.", city->name, city->region->name);
    if (city->side != order->side)
        return DOUBT("The enemy holds %s, so they muster elsewhere until it is retaken.",
                     city->name);
    return region == NULL ? DOUBT("Only those of %s can muster there.", city->region->name) : SOUND;
}

/* Militia may yet be called out against an invader. */
static Opinion check_musters_left(const NameResolver *resolver, const Order *order)
{
    const War *war = resolver->picture->war;
    Date next = calendar_next(war, PHASE_MUSTERS);
    while (!calendar_has_musters(next))
        next += MONTHS_IN_SEASON;
    if (next <= war->end || holds_for_reserves(resolver, order))
        return SOUND;
    return text_equal(order->object, word_of(&troops_words, TROOPS_VOLUNTEERS))
               ? DOUBT("The war ends before the next muster.")
               : DOUBT("The war ends before the next muster, so this holds only for militia who "
                       "are called out.");
}

Opinion order_check_muster(const NameResolver *resolver, const Order *order)
{
    const Region *region = picture_find(resolver->picture, RECORD_REGION, order->subject);
    if (region != NULL && region->side != order->side)
        return REFUSE("%s does not recruit for your side.", region->name);
    if (order->verb == VERB_CALL_OUT)
        return order_check_call_out(resolver, order);
    Opinion found = SOUND;
    if (order->verb == VERB_SPLIT)
        found = check_split(resolver, order);
    else if (order->verb == VERB_MUSTER)
        found = check_city(resolver, order, region);
    if (found.kind == OPINION_SOUND && region != NULL && !region->musters &&
        !holds_for_reserves(resolver, order))
        return DOUBT("%s has no musters in this campaign.", region->name);
    return opinion_and(resolver, found, check_musters_left(resolver, order));
}
