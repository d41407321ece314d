/* The part of intel/order_check.h for the lake squadrons. */
#include "intel/order_check.h"

#include "rules/calendar.h"

static bool has_ship_on(const Picture *picture, const char *lake)
{
    FOR_EACH (const Ship, ship, picture->ships) {
        if (text_equal(ship->lake->key, lake))
            return true;
    }
    return false;
}

static bool has_harbour_on(const Picture *picture, const char *lake)
{
    FOR_EACH (const Place, place, picture->places) {
        if (place->side == picture->side && place->lake != NULL &&
            text_equal(place->lake->key, lake))
            return true;
    }
    return false;
}

/* Nobody sails while the border is shut or the lakes are frozen. */
static Opinion check_sailing(const NameResolver *resolver)
{
    const War *war = resolver->picture->war;
    const Date next = calendar_next(war, PHASE_LAKES);
    Date date = max_int(next, war->border_opens);
    while (date <= war->end && route_is_winter(&resolver->picture->rules->war, date))
        date++;
    if (date > war->end)
        return DOUBT("The war ends before the squadron can sail.");
    return date > war->date ? REMARK("It cannot sail until %s.", date_name(resolver->arena, date))
                            : SOUND;
}

Opinion order_check_squadron(const NameResolver *resolver, const Order *order)
{
    if (!has_ship_on(resolver->picture, order->subject))
        return DOUBT("Your side has no ship on that lake yet.");
    if (order->amount == 1)
        return check_sailing(resolver);
    return has_harbour_on(resolver->picture, order->subject)
               ? REMARK("While the enemy is out, your troops cannot cross.")
               : DOUBT("Your side holds no place on that lake, so the squadron keeps its station.");
}
