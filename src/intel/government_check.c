/* The part of intel/order_check.h for the side as a whole. */
#include "intel/order_check.h"

#include "rules/calendar.h"

static Opinion check_tribes(const NameResolver *resolver, const Order *order)
{
    if (order->side != SIDE_BRITISH)
        return REFUSE("Only Britain approaches the tribes.");
    const TextList keys = text_split(resolver->arena, order->detail, ",");
    FOR_ITEMS (const char *, key, keys) {
        const Tribe *tribe = picture_find(resolver->picture, RECORD_TRIBE, *key);
        if (tribe != NULL && tribe->withdrawn)
            return DOUBT("The %s have left the war for good.", tribe->name);
    }
    return SOUND;
}

static Opinion check_purchase(const NameResolver *resolver, const Order *order)
{
    const Rules *rules = resolver->picture->rules;
    const int most = rules->war.british_triumph - rules->war.us_triumph;
    if (order->amount < 1 || order->amount > most)
        return REFUSE("Supply is bought with 1 to %d victory points.", most);
    return REMARK("That buys %d supply.", order->amount * rules->settings.supply_per_point);
}

static Opinion check_reinforcements(const NameResolver *resolver, const Order *order)
{
    const Picture *picture = resolver->picture;
    const Reinforcement *named = picture_find(picture, RECORD_REINFORCEMENT, order->subject);
    if (picture->reinforcements.count == 0)
        return DOUBT("Your side has no reinforcements to come.");
    return named != NULL && named->due > picture->war->end
               ? DOUBT("%s is not due until after the war.", named->name)
               : SOUND;
}

static Opinion check_policy(const NameResolver *resolver, const Order *order)
{
    if (order->verb == VERB_APPROACH)
        return check_tribes(resolver, order);
    return order->verb == VERB_BUY ? check_purchase(resolver, order)
                                   : check_reinforcements(resolver, order);
}

/* All but a cartel wait for a season to open. */
Opinion order_check_government(const NameResolver *resolver, const Order *order)
{
    const War *war = resolver->picture->war;
    if (order->verb == VERB_EXCHANGE)
        return SOUND;
    const TurnPhase phase = order->verb == VERB_BUY        ? PHASE_INCOME
                            : order->verb == VERB_APPROACH ? PHASE_TRIBES
                                                           : PHASE_REINFORCEMENTS;
    const Date next = calendar_next(war, phase);
    Opinion timing = SOUND;
    if (next > war->end)
        timing = DOUBT("The war ends before another season opens, so this does nothing.");
    else if (order->verb == VERB_BUY)
        timing = REMARK("It comes in %s.", date_name(resolver->arena, next));
    return opinion_and(resolver, check_policy(resolver, order), timing);
}
