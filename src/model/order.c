#include "model/order.h"

static const Field order_fields[] = {
    {DERIVED_ID_FIELD},
    {WORD_FIELD(Order, side, side_words), .required = true},
    {WORD_FIELD(Order, verb, verb_words), .required = true},
    {TEXT_FIELD(Order, subject)},
    {TEXT_FIELD(Order, object)},
    {INT_FIELD(Order, amount, 0, POINTS_MAX)},
    {TEXT_FIELD(Order, detail)},
    {TEXT_FIELD(Order, reason)},
    {REFERENCE_FIELD(Order, player, RECORD_PLAYER)},
    {DATE_FIELD(Order, given)},
};

static Audience order_audience(const Record *record)
{
    return side_audience(((const Order *)record)->side);
}

const RecordType orders_type = {"order", SHAPE(Order, order_fields), order_audience};

/* A key is made whenever an order is looked up, so the usual kind is put together directly. */
static const char *plain_key(Arena *arena, const char *side, const char *verb, const char *subject)
{
    const size_t lengths[] = {strlen(side), strlen(verb), strlen(subject)};
    char *key = arena_take(arena, lengths[0] + lengths[1] + lengths[2] + sizeof "//");
    char *end = (char *)memcpy(key, side, lengths[0]) + lengths[0];
    *end++ = '/';
    end = (char *)memcpy(end, verb, lengths[1]) + lengths[1];
    *end++ = lengths[2] > 0 ? '/' : '\0';
    memcpy(end, subject, lengths[2] + 1);
    return key;
}

const char *order_key(Arena *arena, const Order *order)
{
    const VerbType *type = &verb_types[order->verb];
    const char *key = plain_key(arena, side_key(order->side), word_of(&verb_words, (int)type->slot),
                                order->subject);
    const bool by_column = type->group == GROUP_MUSTER && *order->object != '\0';
    const bool by_amount = verb_has(order->verb, TRAIT_PER_AMOUNT) && order->amount > 0;
    const bool by_detail = verb_has(order->verb, TRAIT_PER_DETAIL);
    if (!by_column && !by_amount && !by_detail)
        return key;
    return TEXT_JOIN(arena, "/", key, by_column ? order->object : "",
                     by_amount ? text_number(arena, order->amount) : "",
                     by_detail && order->detail != NULL ? order->detail : "");
}

bool order_same(const Order *a, const Order *b)
{
    return a->side == b->side && a->verb == b->verb && a->amount == b->amount &&
           text_equal(a->subject, b->subject) && text_equal(a->object, b->object) &&
           text_equal(a->detail, b->detail);
}

bool order_depends_on(const Order *order, const Order *form)
{
    const VerbType *type = &verb_types[order->verb];
    return order->side == form->side && order->verb != VERB_FORM &&
           (((type->subject & A_FORCE) != 0 && text_equal(order->subject, form->subject)) ||
            ((type->object & A_FORCE) != 0 && text_equal(order->object, form->subject)));
}

const char *order_force_key(Arena *arena, Side side, const char *name)
{
    return text_key(arena, TEXT_JOIN(arena, " ", side_key(side), name), "force");
}
