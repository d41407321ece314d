#include "intel/cancellation.h"

static OrderList own_orders(const NameResolver *resolver)
{
    const Player *player = resolver->picture->viewer.player;
    OrderList list = {0};
    FOR_EACH (const Order, order, resolver->picture->orders) {
        if (player == NULL || player->commander || order->player == player)
            LIST_PUSH(resolver->arena, &list, *order);
    }
    return list;
}

/* Those of the first of these subjects that has any. */
static OrderList orders_for(const NameResolver *resolver, TextList subjects)
{
    OrderList list = {0};
    for (int i = 0; i < subjects.count && list.count == 0; i++) {
        FOR_EACH (const Order, order, resolver->picture->orders) {
            if (*order->subject != '\0' && text_equal(order->subject, subjects.at[i]))
                LIST_PUSH(resolver->arena, &list, *order);
        }
    }
    return list;
}

/* The force that this is all of: as its only regiment, or as the leader of one. May be NULL. */
static const Force *small_force_of(const Picture *picture, const Record *record)
{
    const Force *force = record_force(record);
    FOR_EACH (const Unit, unit, picture->units) {
        if (force != NULL && unit->force == force)
            return unit_is_whole_force(picture, unit) ? force : NULL;
    }
    return NULL;
}

/* The keys of all that answers to the name, likeliest first. */
static TextList keys_called(const NameResolver *resolver, const char *name)
{
    static const KindSet namesakes[] = {CANCELLED_KINDS, A_UNIT, KIND_BIT(RECORD_LEADER), A_PLACE,
                                        A_REGION,        A_LAKE, A_REINFORCEMENT};
    TextList keys = {0};
    for (int i = 0; i < COUNT_OF(namesakes) && (i == 0 || keys.count > 0); i++) {
        const Record *record = resolver_find(resolver, namesakes[i], name);
        const Force *force = record != NULL ? small_force_of(resolver->picture, record) : NULL;
        if (record != NULL)
            LIST_PUSH(resolver->arena, &keys, record->key);
        if (force != NULL)
            LIST_PUSH(resolver->arena, &keys, force->key);
    }
    return keys;
}

/* What is gone is known only by the key in its orders, which a force has from its name. */
static Cancellation for_subject(const NameResolver *resolver, const char *name)
{
    Arena *arena = resolver->arena;
    Cancellation found = {.rest = name};
    TextList keys = keys_called(resolver, name);
    const bool known = keys.count > 0;
    LIST_PUSH(arena, &keys, text_fold(arena, name));
    LIST_PUSH(arena, &keys, order_force_key(arena, resolver->picture->side, name));
    const Order *keyed = picture_find(resolver->picture, RECORD_ORDER, name);
    if (keyed != NULL)
        LIST_PUSH(resolver->arena, &found.orders, *keyed);
    else
        found.orders = orders_for(resolver, keys);
    found.understood = known || found.orders.count > 0;
    return found;
}

/* "form Reserve", without the members that the order itself needs. */
static Cancellation for_forming(const NameResolver *resolver, const char *what)
{
    if (!text_starts_with(what, "form "))
        return (Cancellation){0};
    const Cancellation found = for_subject(resolver, what + strlen("form "));
    FOR_ITEMS (const Order, order, found.orders) {
        if (order->verb == VERB_FORM)
            return found;
    }
    return (Cancellation){0};
}

Cancellation cancellation_by_name(const NameResolver *resolver, const char *what)
{
    enum { FILLERS_MAX = 8 };
    const Vocabulary all = {WORDS("all", "all-orders", "everything")};
    const Vocabulary filler = {WORDS("all", "the", "order", "orders", "for", "of", "to")};
    Arena *arena = resolver->arena;
    if (*what != '"' && word_find(arena, &all, what) >= 0)
        return (Cancellation){true, own_orders(resolver), what};
    const Cancellation forming = for_forming(resolver, what);
    if (forming.understood)
        return forming;
    for (int dropped = 0;; dropped++) {
        const Cancellation found = for_subject(resolver, what);
        const size_t first = strcspn(what, " ");
        if (found.understood || dropped == FILLERS_MAX || what[first] == '\0' || *what == '"' ||
            word_find(arena, &filler, text_slice(arena, what, first)) < 0)
            return found;
        what += first + 1;
    }
}

static bool is_gone(const NameResolver *resolver, KindSet kinds, const char *key)
{
    return kinds != NO_RECORD && *key != '\0' && resolver_by_key(resolver, kinds, key) == NULL;
}

OrderList cancellation_stranded(const NameResolver *resolver, const char *sentence)
{
    const char *folded = text_fold(resolver->arena, sentence);
    OrderList list = {0};
    FOR_EACH (const Order, order, resolver->picture->orders) {
        const VerbType *type = &verb_types[order->verb];
        const bool named = (strstr(folded, order->subject) != NULL &&
                            is_gone(resolver, type->subject, order->subject)) ||
                           (strstr(folded, order->object) != NULL &&
                            is_gone(resolver, type->object, order->object));
        if (named)
            LIST_PUSH(resolver->arena, &list, *order);
    }
    return list;
}
