/* The month that a player is told is the one that the turn gives, if the enemy is idle. */
#include "engine/forces/forces.h"
#include "engine/sequence.h"
#include "intel/order_check.h"
#include "intel/prospect.h"
#include "model/itinerary.h"
#include "support/random_war.h"

enum { MONTHS_WATCHED = 12, FAR_ORDERS = 8 };

/* What was said of an order, and what came of it. */
typedef struct {
    Order order;
    const char *remark;
    Date listed; /* by the outlook of the standing orders */
    Date happened;
} Promise;
typedef LIST(Promise) PromiseList;

static int pick(Random *random, int count)
{
    return random_die(random, count) - 1;
}

/* With no ships afloat at first, and no yard of the enemy's, no lake is ever shut to the side.
 * Nobody turns out to defend a place that has no value. */
static Turn *war_without_enemy(Side side, int seed)
{
    Turn *turn = fixture_campaign("war-of-1812", seed % 8 < 6 ? PRESET_CLUB : PRESET_PRINTED,
                                  text_number(arena, seed));
    Rules *rules = arena_copy(arena, turn->rules, sizeof *rules);
    rules->settings.least_turn_out = 0;
    turn->rules = rules;
    World *world = turn->world;
    static const RecordKind kinds[] = {RECORD_UNIT, RECORD_LEADER, RECORD_FORCE,
                                       RECORD_PORT, RECORD_SHIP,   RECORD_REINFORCEMENT};
    for (const RecordKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        for (int i = 0; i < world->lists[*kind].count; i++) {
            const Record *record = record_at(&world->lists[*kind], i);
            if (record_audience(record) != side_audience(side))
                world_remove(world, record);
        }
    }
    FOR_EACH (Lake, lake, world->lakes)
        lake->control = SIDE_NONE;
    FOR_EACH (Region, region, world->regions)
        region->musters &= region->side == side && seed % 8 < 6;
    FOR_EACH (Tribe, tribe, world->tribes)
        tribe->withdrawn = true;
    FOR_EACH (Place, place, world->places)
        place->value = 0;
    world_sweep(world);
    return turn;
}

static void warm_up(Turn *turn, Side side, int months)
{
    for (int month = 0; month < months; month++) {
        const OrderList orders = random_war_orders(turn, side);
        FOR_ITEMS (const Order, order, orders)
            organise_give(turn->world, order);
        sequence_play_until(turn, turn_date(turn) + 1);
    }
}

static void weary_some(Turn *turn, Random *random)
{
    FOR_EACH (Unit, unit, turn->world->units) {
        if (unit_is_serving(unit) && pick(random, 3) == 0)
            unit->rest_days = random_die(random, turn->rules->war.loser_rest_days);
    }
}

static bool has_order(OrderList orders, const char *subject)
{
    FOR_ITEMS (const Order, order, orders) {
        if (text_equal(order->subject, subject))
            return true;
    }
    return false;
}

/* The random player's, and some long marches and voyages besides. */
static OrderList draw_orders(const Turn *turn, const NameResolver *resolver, Random *random)
{
    static const Verb verbs[] = {VERB_MOVE, VERB_LAND, VERB_RAID, VERB_EMBARK};
    const Picture *picture = resolver->picture;
    OrderList orders = random_war_orders(turn, picture->side);
    for (int tries = 0, given = 0; tries < 20 * FAR_ORDERS && given < FAR_ORDERS; tries++) {
        const Unit *unit = picture->units.at[pick(random, picture->units.count)];
        const Order order = {.side = picture->side,
                             .verb = verbs[pick(random, COUNT_OF(verbs))],
                             .subject = unit->force != NULL ? unit->force->key : unit->key,
                             .object = picture->places.at[pick(random, picture->places.count)]->key,
                             .detail = ""};
        if (!has_order(orders, order.subject) && order_is_legal(resolver, &order)) {
            LIST_PUSH(arena, &orders, order);
            given++;
        }
    }
    return orders;
}

static PromiseList give_orders(Turn *turn, Side side, Random *random)
{
    NameResolver resolver = resolver_of(fixture_picture(turn, viewer_of_side(side)));
    const OrderList orders = draw_orders(turn, &resolver, random);
    FOR_ITEMS (const Order, order, orders) {
        if (order->verb == VERB_FORM)
            resolver_expect_force(&resolver, order);
        prospect_expect(&resolver, &(Instruction){*order});
    }
    PromiseList promises = {0};
    FOR_ITEMS (const Order, order, orders) {
        if (verb_is_march(order->verb) || order->verb == VERB_JOIN)
            LIST_PUSH(arena, &promises, (Promise){*order, order_check(&resolver, order).remark});
    }
    FOR_ITEMS (const Order, order, orders) {
        const Order *standing = resolver_standing(&resolver, order);
        if (standing == NULL || !order_same(standing, order))
            organise_give(turn->world, order);
    }
    const Outlook outlook = outlook_of(fixture_picture(turn, UMPIRE));
    FOR_ITEMS (Promise, promise, promises) {
        const Prospect *prospect = outlook_find(&outlook, promise->order.subject);
        promise->listed = promise->order.verb == VERB_JOIN ? prospect->joins : prospect->arrives;
    }
    return promises;
}

/* The force that has the order: its own subject, or the one that its regiment is now in. */
static const char *bearer_of(const World *world, const Order *order)
{
    const Unit *unit = world_find(world, RECORD_UNIT, order->subject);
    return unit != NULL && unit->force != NULL ? unit->force->key : order->subject;
}

static bool news_says_it_arrived(const World *world, const Order *order, Date month)
{
    FOR_EACH (const Event, event, world->events) {
        const EventKind kind = event->kind;
        if (event->date == month && text_equal(event->subject, bearer_of(world, order)) &&
            (kind == EVENT_AWAITS_ORDERS || kind == EVENT_ARRIVED || kind == EVENT_LIES_OFF ||
             kind == EVENT_SCOUTED || kind == EVENT_RAIDERS_RETURNED || kind == EVENT_RE_EMBARKED))
            return strstr(event->subjects, text_format(arena, "place:%s ", order->object)) != NULL;
    }
    return false;
}

/* There is no news of a place that it goes on from, but its next task has begun, or is done. */
static bool has_gone_on(const World *world, const Order *order, Date month)
{
    const TextList then = itinerary_read(arena, order->detail).then;
    if (then.count == 0)
        return false;
    Order next = *order;
    next.object = then.at[0];
    const Order *task = world_order(world, order->side, VERB_MOVE, bearer_of(world, order));
    return task == NULL ? news_says_it_arrived(world, &next, month)
                        : text_equal(task->object, next.object) &&
                              itinerary_read(arena, task->detail).then.count < then.count;
}

static void observe(const World *world, Promise *promise, Date month)
{
    const Order *order = &promise->order;
    const bool done = order->verb == VERB_JOIN ? text_equal(bearer_of(world, order), order->object)
                                               : news_says_it_arrived(world, order, month) ||
                                                     has_gone_on(world, order, month);
    if (done && promise->happened == NO_DATE)
        promise->happened = month;
}

/* True if a month was named and kept. Only a regiment can be seen to be in another force. */
static bool assert_kept(const World *world, const Promise *promise, Date last)
{
    const Order *order = &promise->order;
    const bool joins = order->verb == VERB_JOIN;
    if (strstr(promise->remark, "already") != NULL ||
        strstr(promise->remark, "cannot be known") != NULL ||
        (joins && (world_find(world, RECORD_UNIT, order->subject) == NULL ||
                   world_find(world, RECORD_FORCE, order->object) == NULL)))
        return false;
    ck_assert_msg((promise->listed <= last ? promise->listed : NO_DATE) == promise->happened,
                  "%s %s %s %s: '%s', but it was '%s'", word_of(&verb_words, (int)order->verb),
                  order->subject, order->object, order->detail, promise->remark,
                  date_name(arena, promise->happened));
    if (promise->listed == NO_DATE)
        ASSERT_LACKS(promise->remark, "arrives in");
    else if (!joins)
        ASSERT_CONTAINS(promise->remark,
                        text_format(arena, "arrives in %s", date_name(arena, promise->listed)));
    return promise->happened != NO_DATE;
}

TEST_EACH(the_month_told_is_the_month_that_the_turn_gives, 0, 24)
{
    const Side side = _i % 2 == 0 ? SIDE_BRITISH : SIDE_US;
    Turn *turn = war_without_enemy(side, _i);
    Random random = random_from(turn->dice, "outlook", _i);
    warm_up(turn, side, pick(&random, 14));
    Nation *nation = world_nation(turn->world, side);
    nation->supply = pick(&random, 2) == 0 ? pick(&random, 4) : nation->supply;
    nation->squadrons = side == SIDE_BRITISH ? pick(&random, 2) : 0;

    if (turn->rules->war.loser_rest_days > 0)
        weary_some(turn, &random);

    const PromiseList promises = give_orders(turn, side, &random);
    const Date last = turn_date(turn) + MONTHS_WATCHED - 1;
    for (Date month = turn_date(turn); month <= last; month++) {
        sequence_play_until(turn, month + 1);
        FOR_ITEMS (Promise, promise, promises)
            observe(turn->world, promise, month);
    }
    int kept = 0;
    FOR_ITEMS (const Promise, promise, promises)
        kept += assert_kept(turn->world, promise, last);
    ck_assert_int_gt(kept, 0);
}

TEST_EACH(a_yard_rolls_in_the_month_told, 0, 8)
{
    Turn *turn = war_without_enemy(SIDE_US, 2 * _i);
    Random random = random_from(turn->dice, "yards", _i);
    sequence_play_until(turn, turn_date(turn) + pick(&random, 12));
    const Port *port = turn->world->ports.at[pick(&random, turn->world->ports.count)];
    const Order order = {.side = SIDE_US,
                         .verb = VERB_BUILD,
                         .subject = port->key,
                         .object = "",
                         .detail = word_of(&season_words, _i % season_words.count)};
    const NameResolver resolver = resolver_of(fixture_picture(turn, viewer_of_side(SIDE_US)));
    const char *remark = order_check(&resolver, &order).remark;
    organise_give(turn->world, &order);
    for (const Date last = port->rolled; port->rolled == last;)
        sequence_play_until(turn, turn_date(turn) + 1);
    ASSERT_CONTAINS(remark, text_format(arena, "is in %s", date_name(arena, port->rolled)));
}
