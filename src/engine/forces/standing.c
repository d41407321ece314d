/* Orders as they are given and taken back, of engine/forces/forces.h. */
#include "engine/forces/forces.h"

#include "engine/news.h"

static void drop(World *world, const Order *order)
{
    if (order != NULL)
        world_remove(world, &order->record);
}

/* A force that marches to join another has both orders, and loses them together. */
static void drop_rival(World *world, const Order *order)
{
    const bool task = verb_is_task(order->verb);
    if (!task && order->verb != VERB_JOIN)
        return;
    const Order *rival =
        world_order(world, order->side, task ? VERB_JOIN : VERB_HOLD, order->subject);
    if (rival != NULL && rival->verb != VERB_DETACH)
        drop(world, rival);
}

void organise_give(World *world, const Order *order)
{
    drop_rival(world, order);
    world_put_order(world, order);
}

/* Without it, the orders to the new force and to those who were to join it would name nothing. */
static void drop_dependants(World *world, const Order *form)
{
    if (world_find(world, RECORD_FORCE, form->subject) != NULL)
        return;
    FOR_EACH (const Order, order, world->orders) {
        if (order_depends_on(order, form))
            drop(world, order);
    }
}

void organise_cancel(World *world, const Order *order)
{
    const Order *standing = world_find(world, RECORD_ORDER, order_key(world->arena, order));
    if (standing == NULL)
        return;
    drop_rival(world, standing);
    drop(world, standing);
    if (standing->verb == VERB_FORM)
        drop_dependants(world, standing);
}

/* One that left the war this month is still in its list. NULL for one that left before. */
static const Record *subject_of(const World *world, const Order *order)
{
    static const RecordKind kinds[] = {RECORD_FORCE, RECORD_UNIT, RECORD_LEADER};
    for (const RecordKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        for (int i = 0; i < world->lists[*kind].count; i++) {
            const Record *record = record_at(&world->lists[*kind], i);
            if (text_equal(record->key, order->subject) &&
                record_audience(record) == side_audience(order->side))
                return record;
        }
    }
    return NULL;
}

void organise_lapse(Turn *turn, const Order *order, const char *why)
{
    drop(turn->world, order);
    if (turn->world->quiet)
        return;
    const Record *subject = subject_of(turn->world, order);
    const char *name = order->verb == VERB_FORM ? order->detail : order->subject;
    NEWS(turn, EVENT_ORDER_LAPSED, order->side, ABOUT(subject), NO_NUMBERS,
         "%s %s, so its '%s' order lapses.", subject != NULL ? subject->name : name, why,
         word_of(&verb_words, (int)order->verb));
}
