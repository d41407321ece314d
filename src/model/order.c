#include "model/order.h"

const Vocabulary verb_words = {
    WORDS("split", "muster", "decline", "train", "build", "spend", "officers", "launch", "work",
          "convert", "approach", "buy", "rate", "reinforce", "exchange", "form", "join", "detach",
          "demi-brigade", "draft", "hold", "move", "embark", "land", "raid", "burn", "besiege",
          "assault", "stand", "withdraw", "stay-in-fort", "sail")};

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
    return (Audience)((const Order *)record)->side;
}

const RecordType orders_type = {"order", SHAPE(Order, order_fields), order_audience};

/* The verb that stands for all those which exclude one another. */
static Verb leading_verb(Verb verb)
{
    if (verb_is_task(verb))
        return VERB_HOLD;
    if (verb_is_stance(verb))
        return VERB_STAND;
    if (verb == VERB_DETACH)
        return VERB_JOIN;
    if (verb == VERB_DRAFT)
        return VERB_DEMI_BRIGADE;
    return verb == VERB_CONVERT ? VERB_WORK : verb;
}

const char *order_key(Arena *arena, const Order *order)
{
    const bool by_column = order->verb <= VERB_TRAIN;
    const bool by_draw = order->verb == VERB_SPLIT && order->amount > 0;
    return TEXT_JOIN(arena, "/", side_key(order->side),
                     word_of(&verb_words, (int)leading_verb(order->verb)), order->subject,
                     by_column ? order->object : "",
                     by_draw ? text_number(arena, order->amount) : "");
}

bool order_same(const Order *a, const Order *b)
{
    return a->side == b->side && a->verb == b->verb && a->amount == b->amount &&
           text_equal(a->subject, b->subject) && text_equal(a->object, b->object) &&
           text_equal(a->detail, b->detail);
}

const char *order_force_key(Arena *arena, Side side, const char *name)
{
    return text_key(arena, TEXT_JOIN(arena, " ", side_key(side), name), "force");
}
