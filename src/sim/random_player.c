/* A player who gives legal orders of every kind at random, of sim/players.h. */
#include "sim/players.h"

#include "intel/order_check.h"

enum { WHIMS_A_MONTH = 6, WANDER_LINKS = 4, MILITIA_SIZE = 500 };

typedef struct {
    NameResolver resolver;
    Random *random;
    OrderList orders;
} Gambler;

static int pick(Gambler *player, int count)
{
    return random_die(player->random, max_int(count, 1)) - 1;
}

static const void *any(Gambler *player, RecordKind kind)
{
    const RecordList *list = &player->resolver.picture->lists[kind];
    return list->count > 0 ? record_at(list, pick(player, list->count)) : NULL;
}

static const char *any_key(Gambler *player, RecordKind kind)
{
    const Record *record = any(player, kind);
    return record != NULL ? record->key : NULL;
}

static const Place *wander(Gambler *player, const Place *place)
{
    for (int links = 1 + pick(player, WANDER_LINKS); links > 0; links--) {
        const ExitList exits = player->resolver.roads->exits[place->index];
        if (exits.count > 0)
            place = exits.at[pick(player, exits.count)].to;
    }
    return place;
}

/* Another of the side's regiments at the same place, or NULL. */
static const Unit *neighbour(Gambler *player, const Unit *unit)
{
    const Picture *picture = player->resolver.picture;
    const int first = pick(player, picture->units.count);
    for (int i = 0; i < picture->units.count; i++) {
        const Unit *other = picture->units.at[(first + i) % picture->units.count];
        if (other != unit && other->place == unit->place)
            return other;
    }
    return NULL;
}

static bool give(Gambler *player, Order order)
{
    if (order.subject == NULL || order.object == NULL || order.detail == NULL)
        return false;
    FOR_ITEMS (const Order, given, player->orders) {
        if (text_equal(given->subject, order.subject) &&
            (given->verb != VERB_FORM || order.verb == VERB_FORM))
            return false;
    }
    if (order_check(&player->resolver, &order).kind == OPINION_REFUSED)
        return false;
    LIST_PUSH(player->resolver.arena, &player->orders, order);
    return true;
}

static Order blank_order(const Gambler *player, Verb verb)
{
    return (Order){.side = player->resolver.picture->side,
                   .verb = verb,
                   .subject = "",
                   .object = "",
                   .detail = "",
                   .reason = ""};
}

static void send(Gambler *player, const Record *subject, Verb task)
{
    Order order = blank_order(player, task);
    order.subject = subject->key;
    order.object = task != VERB_HOLD ? wander(player, record_place(subject))->key : "";
    order.amount = task == VERB_RAID ? pick(player, 2) : 0;
    give(player, order);
}

/* Gathers a regiment and those that stand with it. */
static void form(Gambler *player, const Unit *first)
{
    NameResolver *resolver = &player->resolver;
    Order order = blank_order(player, VERB_FORM);
    order.detail = text_format(resolver->arena, "%s Column of %s", first->place->name,
                               date_name(resolver->arena, resolver->picture->war->date));
    order.subject = order_force_key(resolver->arena, order.side, order.detail);
    order.object = first->place->key;
    if (!give(player, order))
        return;
    resolver_expect_force(resolver, &order);
    Order join = blank_order(player, VERB_JOIN);
    join.object = order.subject;
    FOR_EACH (const Unit, unit, resolver->picture->units) {
        join.subject = unit->key;
        if (unit == first ||
            (unit->place == first->place && unit->force == NULL && pick(player, 2) == 0))
            give(player, join);
    }
}

static void fill_home_order(Gambler *player, Order *order)
{
    const int settings[] = {
        [VERB_DECLINE] = 2, [VERB_TRAIN] = 2, [VERB_SPEND] = 11,    [VERB_OFFICERS] = 3,
        [VERB_BUY] = 2,     [VERB_RATE] = 2,  [VERB_REINFORCE] = 2, [VERB_SAIL] = 2};
    order->amount = pick(player, settings[order->verb]);
    if (order->verb <= VERB_TRAIN)
        order->subject = any_key(player, RECORD_REGION);
    else if (order->verb <= VERB_LAUNCH)
        order->subject = any_key(player, RECORD_PORT);
    else if (order->verb == VERB_REINFORCE || order->verb == VERB_SAIL)
        order->subject =
            any_key(player, order->verb == VERB_SAIL ? RECORD_LAKE : RECORD_REINFORCEMENT);

    if (order->verb == VERB_SPLIT)
        order->detail = text_number(player->resolver.arena, MILITIA_SIZE);
    else if (order->verb == VERB_MUSTER || order->verb == VERB_APPROACH)
        order->detail = any_key(player, order->verb == VERB_MUSTER ? RECORD_PLACE : RECORD_TRIBE);
    else if (order->verb == VERB_BUILD)
        order->detail = word_of(&season_words, pick(player, season_words.count));
    else if (order->verb == VERB_LAUNCH)
        order->detail = "20";
}

static void fill_unit_order(Gambler *player, Order *order, const Unit *unit)
{
    const Unit *other = neighbour(player, unit);
    order->subject = unit->key;
    if (order->verb == VERB_WORK || order->verb == VERB_CONVERT) {
        order->object = any_key(player, RECORD_PORT);
    } else if (order->verb == VERB_JOIN) {
        const RecordKind kinds[] = {RECORD_UNIT, RECORD_LEADER, RECORD_FORCE};
        order->subject = any_key(player, kinds[pick(player, COUNT_OF(kinds))]);
        order->object = any_key(player, RECORD_FORCE);
    } else if (verb_is_stance(order->verb)) {
        order->subject = unit->force != NULL ? unit->force->key : unit->place->key;
        order->amount = order->verb == VERB_WITHDRAW ? 100 : 0;
    } else if (order->verb != VERB_DETACH && unit->host == NULL) {
        order->object = other != NULL ? other->key : NULL;
    }
}

static void indulge_whim(Gambler *player)
{
    Order order = blank_order(player, (Verb)pick(player, VERB_COUNT));
    const Unit *unit = any(player, RECORD_UNIT);
    const bool for_unit = order.verb == VERB_WORK || order.verb == VERB_CONVERT ||
                          (order.verb >= VERB_FORM && order.verb != VERB_SAIL);
    if (!for_unit) {
        fill_home_order(player, &order);
        give(player, order);
    } else if (unit == NULL) {
        return;
    } else if (order.verb == VERB_FORM) {
        form(player, unit);
    } else if (verb_is_task(order.verb)) {
        send(player, &unit->record, order.verb);
    } else if (order.verb != VERB_DRAFT || unit->host == NULL) {
        fill_unit_order(player, &order, unit);
        give(player, order);
    }
}

OrderList random_player_orders(const Picture *picture, Random *random)
{
    Gambler player = {resolver_of(picture), random};
    FOR_EACH (const Force, force, picture->forces) {
        const int task = pick(&player, 2 * (VERB_ASSAULT - VERB_HOLD + 1));
        if (pick(&player, 3) == 0)
            send(&player, &force->record,
                 task > VERB_ASSAULT - VERB_HOLD ? VERB_MOVE : (Verb)(VERB_HOLD + task));
    }
    const Unit *unit = any(&player, RECORD_UNIT);
    if (unit != NULL && pick(&player, 2) == 0)
        form(&player, unit);
    for (int i = 0; i < WHIMS_A_MONTH; i++)
        indulge_whim(&player);
    return player.orders;
}
