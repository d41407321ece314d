/* The part of intel/order_check.h for calling out a reserve. */
#include "intel/order_check.h"

#include "intel/prospect.h"
#include "rules/calendar.h"
#include "rules/reserve.h"
#include "rules/split.h"
#include "rules/supply.h"

/* An order to call out a reserve, and what follows from it. */
typedef struct {
    const Order *order;
    const Region *region;
    Troops troops;
    int men; /* those of the order who make whole regiments */
    Date month;
} Summons;

/* The most particular order to muster at a city, if the men can gather there; else the default. */
static const Place *usual_city(const NameResolver *resolver, const Order *call,
                               const Region *region)
{
    const Picture *picture = resolver->picture;
    const Order *order = NULL;
    for (int scope = 0; scope < 4 && order == NULL; scope++)
        order = prospect_rival(resolver, &(Order){.side = call->side,
                                                  .verb = VERB_MUSTER,
                                                  .subject = scope < 2 ? call->subject : "",
                                                  .object = scope % 2 == 0 ? call->object : ""});
    const Place *chosen = order != NULL ? picture_find(picture, RECORD_PLACE, order->detail) : NULL;
    if (chosen != NULL && chosen->region == region &&
        reserve_may_gather(picture->lists, call->side, chosen))
        return chosen;
    return reserve_usual_city(picture->rules, picture->lists, region);
}

/* Where the force stands still, or is to form. May be NULL. */
static const Place *station_of(const NameResolver *resolver, const char *key)
{
    const Force *force = picture_find(resolver->picture, RECORD_FORCE, key);
    if (force != NULL)
        return force->link == NULL && !force_is_at_sea(force) ? force->place : NULL;
    const Order *form = prospect_standing(resolver, VERB_FORM, key);
    return form != NULL ? picture_find(resolver->picture, RECORD_PLACE, form->object) : NULL;
}

static Opinion check_place(const NameResolver *resolver, const Summons *summons)
{
    const Picture *picture = resolver->picture;
    const Order *order = summons->order;
    const Place *named = picture_find(picture, RECORD_PLACE, order->detail);
    if (named != NULL && named->region != summons->region)
        return REFUSE("%s is in %s.", named->name, named->region->name);
    const bool for_force = named == NULL && *order->detail != '\0';
    const Place *wanted = for_force ? station_of(resolver, order->detail) : named;
    const bool free = wanted != NULL && wanted->region == summons->region &&
                      reserve_may_gather(picture->lists, order->side, wanted);
    const Place *place = free ? wanted : usual_city(resolver, order, summons->region);
    if (place == NULL)
        return DOUBT("As things stand, they have nowhere to gather in %s.", summons->region->name);
    const Opinion plan = REMARK("They muster at %s in %s, for %d supply%s.", place->name,
                                date_name(resolver->arena, summons->month),
                                reserve_cost(&picture->rules->settings, summons->men),
                                for_force && !free ? ", and march to join the force" : "");
    return named != NULL && !free
               ? opinion_and(resolver,
                             DOUBT("They cannot gather at %s, which is not free.", named->name),
                             plan)
               : plan;
}

static int men_coming_home(const Picture *picture, const Summons *summons)
{
    int men = 0;
    FOR_EACH (const Unit, unit, picture->units) {
        if (unit->region == summons->region && unit->side == summons->order->side &&
            unit->kind != KIND_REGULAR && unit->arm != ARM_ARTILLERY &&
            reserve_troops(unit) == summons->troops &&
            prospect_discharge(picture, unit) == summons->month)
            men += unit->men + unit->wounded;
    }
    return men;
}

/* The column of Table I that is rolled before they are called, or NULL. */
static const int *draw_first(const Picture *picture, const Summons *summons)
{
    const RecruitmentRow *row = tables_recruitment(&picture->rules->tables, summons->region->key);
    const bool due = calendar_has_musters(summons->month) &&
                     calendar_next(picture->war, PHASE_MUSTERS) == summons->month;
    return due && summons->region->musters && row != NULL &&
                   row->men[summons->troops][TURNOUT_C] > 0
               ? row->men[summons->troops]
               : NULL;
}

/* What the side's other call-outs take: in supply, and from the same reserve. */
typedef struct {
    int supply;
    int men;
} Claims;

static Claims other_calls(const NameResolver *resolver, const Summons *summons)
{
    const Order *own = summons->order;
    const OrderList calls = prospect_orders_with(resolver, VERB_CALL_OUT);
    Claims claims = {0};
    FOR_ITEMS (const Order, call, calls) {
        const bool same_reserve =
            text_equal(call->subject, own->subject) && text_equal(call->object, own->object);
        if (same_reserve && text_equal(call->detail, own->detail))
            continue;
        claims.supply += reserve_cost(&resolver->picture->rules->settings, call->amount);
        claims.men += same_reserve ? call->amount : 0;
    }
    return claims;
}

static Opinion check_earlier(const NameResolver *resolver, const Order *order)
{
    const Order *earlier = resolver_standing(resolver, order);
    return earlier != NULL && earlier->amount != order->amount
               ? DOUBT("This replaces the order for %s.",
                       text_grouped(resolver->arena, earlier->amount))
               : SOUND;
}

static Opinion check_reserve(const NameResolver *resolver, const Summons *summons)
{
    const Picture *picture = resolver->picture;
    Arena *arena = resolver->arena;
    const int men = reserve_at_home(picture->lists, summons->region).men[summons->troops] +
                    men_coming_home(picture, summons);
    const int *draw = draw_first(picture, summons);
    const bool volunteers = summons->troops == TROOPS_VOLUNTEERS;
    const int largest = picture->rules->tables.sizes.at[picture->rules->tables.sizes.count - 1].men;
    const int sure = draw != NULL ? max_int(0, draw[TURNOUT_A] - (volunteers ? largest : 0)) : 0;
    const int others = other_calls(resolver, summons).men;
    if (men + sure >= summons->men + others)
        return SOUND;
    if (men + sure >= summons->men)
        return DOUBT("The reserve may be short, since you call out %s more of its men.",
                     text_grouped(arena, others));
    if (draw == NULL)
        return DOUBT("The reserve has only %s %s.", text_grouped(arena, men),
                     summons->order->object);
    return DOUBT("The reserve has %s %s, and a draw at the muster that comes first is %s to %s%s.",
                 text_grouped(arena, men), summons->order->object,
                 text_grouped(arena, draw[TURNOUT_A]), text_grouped(arena, draw[TURNOUT_C]),
                 volunteers ? ", less any regulars" : "");
}

/* What is in hand when the month's call-outs begin: after any income, purchase and upkeep. */
static int supply_in(const NameResolver *resolver, Side side, Date month)
{
    const Picture *picture = resolver->picture;
    const Rules *rules = picture->rules;
    int supply = picture_nation(picture, side)->supply;
    if (calendar_next(picture->war, PHASE_INCOME) != month)
        return supply;
    const Order *buy = prospect_standing(resolver, VERB_BUY, "");
    supply += income_of(rules, side, month);
    supply += buy != NULL ? buy->amount * rules->settings.supply_per_point : 0;
    if (rules->war.guns_per_supply > 0)
        supply -= navy_guns(picture->lists[RECORD_SHIP], NULL, side) / rules->war.guns_per_supply;
    return max_int(0, supply);
}

static Opinion check_supply(const NameResolver *resolver, const Summons *summons)
{
    const int supply = supply_in(resolver, summons->order->side, summons->month);
    const int others = other_calls(resolver, summons).supply;
    if (reserve_cost(&resolver->picture->rules->settings, summons->men) + others <= supply)
        return SOUND;
    return others > 0 ? DOUBT("You will have only %d supply, and your other call-outs cost %d.",
                              supply, others)
                      : DOUBT("You will have only %d supply.", supply);
}

Opinion order_check_call_out(const NameResolver *resolver, const Order *order)
{
    const Picture *picture = resolver->picture;
    const Region *region = picture_find(picture, RECORD_REGION, order->subject);
    const int troops = word_find(resolver->arena, &troops_words, order->object);
    if (!picture->rules->settings.keep_reserves)
        return REFUSE("This campaign keeps no reserves: all who are drawn are raised at once.");
    if (region == NULL || troops < 0)
        return REFUSE("Say which region's men are called out, and whether militia or volunteers.");
    if (reserve_is_national(picture->rules, region))
        return REFUSE("That row of Table I gives only regulars: name a region on the map.");
    if (order->amount > MEN_MAX)
        return REFUSE("One order calls out %s men at most.",
                      text_grouped(resolver->arena, MEN_MAX));
    const Summons summons = {order, region, (Troops)troops,
                             split_most(resolver->arena, picture->rules, order->amount),
                             calendar_next(picture->war, PHASE_CALL_OUT)};
    if (summons.men == 0)
        return REFUSE("A regiment has at least %d men.", picture->rules->tables.sizes.at[0].men);
    if (summons.month > picture->war->end)
        return DOUBT("The war ends before they can muster.");

    Opinion found = check_place(resolver, &summons);
    if (summons.men < order->amount)
        found = opinion_and(resolver, found,
                            DOUBT("Only %s of them make whole regiments.",
                                  text_grouped(resolver->arena, summons.men)));
    found = opinion_and(resolver, found, check_earlier(resolver, order));
    found = opinion_and(resolver, found, check_reserve(resolver, &summons));
    return opinion_and(resolver, found, check_supply(resolver, &summons));
}
