/* The part of intel/order_check.h for the side as a whole. */
#include "intel/order_check.h"

#include "rules/calendar.h"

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

/* All but a cartel wait for a season to open. */
Opinion order_check_government(const NameResolver *resolver, const Order *order)
{
    const War *war = resolver->picture->war;
    if (order->verb == VERB_EXCHANGE)
        return SOUND;
    if (order->verb == VERB_APPROACH)
        return order_check_approach(resolver, order);
    const TurnPhase phase = order->verb == VERB_BUY ? PHASE_INCOME : PHASE_REINFORCEMENTS;
    const Date next = calendar_next(war, phase);
    Opinion timing = SOUND;
    if (next > war->end)
        timing = DOUBT("The war ends before another season opens, so this does nothing.");
    else if (order->verb == VERB_BUY)
        timing = REMARK("It comes in %s.", date_name(resolver->arena, next));
    const Opinion policy = order->verb == VERB_BUY ? check_purchase(resolver, order)
                                                   : check_reinforcements(resolver, order);
    return opinion_and(resolver, policy, timing);
}
