/* Calling out militia and volunteers, by order or against an invader. */
#include "engine/forces/forces.h"
#include "engine/news.h"
#include "engine/phases.h"
#include "engine/season/enlist.h"
#include "rules/calendar.h"
#include "rules/reserve.h"

/* Where a force stands still, or is to form this month. NULL if it is on its way. */
static const Place *station_of(const World *world, const Order *order)
{
    const Force *force = world_find(world, RECORD_FORCE, order->detail);
    if (force != NULL)
        return force->side == order->side && force->link == NULL && !force_is_at_sea(force)
                   ? force->place
                   : NULL;
    const Order *form = world_order(world, order->side, VERB_FORM, order->detail);
    return form != NULL ? world_find(world, RECORD_PLACE, form->object) : NULL;
}

static bool is_for_a_force(const World *world, const Order *order)
{
    return *order->detail != '\0' && world_find(world, RECORD_PLACE, order->detail) == NULL;
}

static const Place *rendezvous(Turn *turn, const Muster *muster, const Order *order)
{
    const World *world = turn->world;
    const bool for_force = is_for_a_force(world, order);
    const Place *wanted =
        for_force ? station_of(world, order) : world_find(world, RECORD_PLACE, order->detail);
    if (wanted != NULL && wanted->region == muster->region &&
        reserve_may_gather(world->lists, order->side, wanted))
        return wanted;
    if (wanted != NULL && !for_force)
        muster_refuse_place(turn, muster, wanted);
    return muster_city(turn, muster);
}

static void fall_short(Turn *turn, const Muster *muster, const Order *order, int men,
                       const char *why)
{
    NEWS(turn, EVENT_CALL_OUT_SHORT, order->side, ABOUT(&muster->region->record),
         NUMBERS({"men", men}, {"wanted", order->amount}),
         "Of the %s %s called out in %s, %s come: %s.", text_grouped(turn->scratch, order->amount),
         muster_troops(muster), muster->region->name,
         men > 0 ? text_grouped(turn->scratch, men) : "none", why);
}

static int men_who_come(Turn *turn, const Muster *muster, const Order *order)
{
    const int a_point = turn->rules->settings.call_out_men;
    const int supply = world_nation(turn->world, order->side)->supply;
    const int paid_for = supply >= reserve_cost(&turn->rules->settings, order->amount)
                             ? order->amount
                             : supply * a_point;
    const int at_home = reserve_at_home(turn->world->lists, muster->region).men[muster->troops];
    const int men = split_most(turn->scratch, turn->rules, min_int(paid_for, at_home));
    if (men < order->amount)
        fall_short(turn, muster, order, men,
                   at_home < paid_for         ? "the reserve can make up no more regiments"
                   : paid_for < order->amount ? "there is no supply for more"
                                              : "the rest make no regiment");
    return men;
}

static Enlisted enlist(Turn *turn, const Muster *muster, const Order *order, int men,
                       const Place *place)
{
    Arena *arena = turn->scratch;
    const char *cause = TEXT_JOIN(arena, "-", muster->region->key, muster_troops(muster), "called",
                                  order->detail, date_key(arena, turn_date(turn)));
    Enlisted units = enlist_from_reserve(turn, muster, cause, men, place);
    for (int i = 1; i <= men / turn->rules->settings.battery_draw; i++) {
        const Unit *battery = enlist_battery(
            turn, muster, TEXT_JOIN(arena, "-", cause, text_number(arena, i)), place);
        if (battery != NULL)
            LIST_PUSH(arena, &units, battery);
    }
    return units;
}

static void send_to_join(World *world, Enlisted units, const Order *order)
{
    FOR_EACH (const Unit, unit, units)
        organise_give(world, &(Order){.side = order->side,
                                      .verb = VERB_JOIN,
                                      .subject = unit->key,
                                      .object = order->detail,
                                      .player = order->player});
}

static void call_out(Turn *turn, const Muster *muster, const Order *order)
{
    const Region *region = muster->region;
    const Place *place = rendezvous(turn, muster, order);
    if (place == NULL) {
        fall_short(turn, muster, order, 0, "they have nowhere to gather");
        return;
    }
    const int men = men_who_come(turn, muster, order);
    if (men == 0)
        return;
    const int cost = reserve_cost(&turn->rules->settings, men);
    ledger_supply(turn, order->side, -cost, "Calling out %d %s in %s", men, muster_troops(muster),
                  region->name);
    const Enlisted units = enlist(turn, muster, order, men, place);
    NEWS(turn, EVENT_CALLED_OUT, order->side, ABOUT(&region->record, place),
         NUMBERS({"men", men}, {"units", units.count}, {"supply", cost}),
         "%s calls out %s %s at %s, in %s, for %d supply.", region->name,
         text_grouped(turn->scratch, men), muster_troops(muster), place->name,
         text_counted(turn->scratch, units.count, "unit", "units"), cost);
    if (is_for_a_force(turn->world, order))
        send_to_join(turn->world, units, order);
}

static void obey(Turn *turn, const Order *order)
{
    const Region *region = world_find(turn->world, RECORD_REGION, order->subject);
    const int troops = word_find(turn->scratch, &troops_words, order->object);
    if (!turn->rules->settings.keep_reserves || region == NULL || region->side != order->side ||
        troops < 0 || reserve_is_national(turn->rules, region)) {
        organise_lapse(turn, order, "has no reserve");
        return;
    }
    world_remove(turn->world, &order->record);
    const Muster muster = muster_open(turn, region, NULL, (Troops)troops, ORIGIN_CALL_OUT);
    call_out(turn, &muster, order);
}

/* By key, so that the order in which they were given does not decide who gets the last supply. */
static const Order *next_call(const World *world)
{
    const Order *next = NULL;
    FOR_EACH (const Order, order, world->orders) {
        if (order->verb == VERB_CALL_OUT && (next == NULL || strcmp(order->key, next->key) < 0))
            next = order;
    }
    return next;
}

/* It is played as the month opens, and again for the month's invasions. Orders that are given while
 * the turn waits in between are for the next month. */
void month_call_out(Turn *turn)
{
    World *world = turn->world;
    FOR_EACH (Region, region, world->regions) {
        if (region->invaded) {
            region->invaded = false;
            muster_meet_invasion(turn, region);
        }
    }
    if (text_equal(world_war(world)->phase, turn_phases[PHASE_INVASIONS].word))
        return;
    for (const Order *order = next_call(world); order != NULL; order = next_call(world))
        obey(turn, order);
}
