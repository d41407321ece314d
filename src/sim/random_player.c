/* A player who gives legal orders of every kind at random, of sim/players.h. */
#include "sim/players.h"

#include "intel/grammar.h"
#include "intel/order_check.h"
#include "model/itinerary.h"

enum { WHIMS_A_MONTH = 6, WANDER_LINKS = 4, MILITIA_SIZE = 500, EVENS = 100 };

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

/* Of one of these kinds; "" if there are no kinds. */
static const char *any_key_of(Gambler *player, KindSet kinds)
{
    LIST(RecordKind) choices = {0};
    FOR_KINDS (kind) {
        if ((kinds & KIND_BIT(kind)) != 0)
            LIST_PUSH(player->resolver.arena, &choices, kind);
    }
    return choices.count > 0 ? any_key(player, choices.at[pick(player, choices.count)]) : "";
}

/* Counted through the grammar, so that a seed does not depend on how the verbs are numbered. */
static Verb any_verb(Gambler *player, VerbSet verbs)
{
    Verb choices[VERB_COUNT] = {0};
    int count = 0;
    for (const Phrase *phrase = grammar; phrase->text != NULL; phrase++) {
        if ((verbs & VERB_BIT(phrase->verb)) != 0 &&
            grammar_lacks(player->resolver.picture->rules, phrase->verb) == NULL)
            choices[count++] = phrase->verb;
        verbs &= ~VERB_BIT(phrase->verb);
    }
    return choices[pick(player, count)];
}

static int any_amount(Gambler *player, Verb verb)
{
    if (verb_has(verb, TRAIT_COUNTS))
        return pick(player, verb == VERB_SPEND ? 11 : 3);
    if (verb == VERB_CALL_OUT)
        return MILITIA_SIZE * (1 + pick(player, 4));
    if (verb == VERB_ATTACK_ONLY)
        return EVENS + EVENS / 2 * pick(player, 3);
    if (verb == VERB_WITHDRAW)
        return EVENS;
    return verb_has(verb, TRAIT_YES_OR_NO) ? pick(player, 2) : 0;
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
    if (!order_is_legal(&player->resolver, &order))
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

/* A force's only regiment speaks for it, as it does in a written order. */
static const Record *subject_for(const Gambler *player, const Unit *unit)
{
    FOR_EACH (const Unit, other, player->resolver.picture->units) {
        if (other != unit && other->force == unit->force)
            return &unit->record;
    }
    return unit->force != NULL ? &unit->force->record : &unit->record;
}

/* One march in four goes by way of somewhere, and one in four goes on. */
static void plan_march(Gambler *player, Order *order, const Place *from)
{
    Arena *arena = player->resolver.arena;
    Itinerary itinerary = {0};
    if (pick(player, 4) == 0) {
        from = wander(player, from);
        LIST_PUSH(arena, &itinerary.via, from->key);
    }
    const Place *goal = wander(player, from);
    if (pick(player, 4) == 0)
        LIST_PUSH(arena, &itinerary.then, wander(player, goal)->key);
    order->object = goal->key;
    order->detail = itinerary_text(arena, itinerary);
}

static void send(Gambler *player, const Record *subject, Verb task)
{
    Order order = blank_order(player, task);
    order.subject = subject->key;
    if (verb_is_march(task))
        plan_march(player, &order, record_place(subject));
    else if (task == VERB_SUPPORT)
        order.object = pick(player, 2) == 0 ? wander(player, record_place(subject))->key
                                            : any_key(player, RECORD_FORCE);
    order.amount = any_amount(player, task);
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

/* At the usual city, at some place, or for some force. */
static void fill_call_out(Gambler *player, Order *order)
{
    order->object = word_of(&troops_words, pick(player, TROOPS_COUNT));
    order->detail = any_key_of(player, pick(player, 2) == 0 ? NO_RECORD : A_PLACE | A_FORCE);
}

static void fill_home_order(Gambler *player, Order *order)
{
    order->amount = any_amount(player, order->verb);
    order->subject = any_key_of(player, verb_types[order->verb].subject);

    if (order->verb == VERB_SPLIT)
        order->detail = text_number(player->resolver.arena, MILITIA_SIZE);
    else if (order->verb == VERB_MUSTER || order->verb == VERB_APPROACH)
        order->detail = any_key(player, order->verb == VERB_MUSTER ? RECORD_PLACE : RECORD_TRIBE);
    else if (order->verb == VERB_BUILD)
        order->detail = word_of(&season_words, pick(player, season_words.count));
    else if (order->verb == VERB_LAUNCH)
        order->detail = "20";
    else if (order->verb == VERB_CALL_OUT)
        fill_call_out(player, order);
}

static void fill_unit_order(Gambler *player, Order *order, const Unit *unit)
{
    const VerbType *type = &verb_types[order->verb];
    order->subject = type->subject == A_UNIT ? unit->key : any_key_of(player, type->subject);
    if (verb_is_stance(order->verb)) {
        const char *alone = (type->subject & A_PLACE) != 0 ? unit->place->key : unit->key;
        order->subject = unit->force != NULL ? unit->force->key : alone;
        order->amount = any_amount(player, order->verb);
    } else if (type->object != A_UNIT) {
        order->object = any_key_of(player, type->object);
    } else if (unit->host == NULL) {
        const Unit *other = neighbour(player, unit);
        order->object = other != NULL ? other->key : NULL;
    }
}

static void indulge_whim(Gambler *player)
{
    Order order = blank_order(player, any_verb(player, ~(VerbSet)0));
    const Unit *unit = any(player, RECORD_UNIT);
    if ((verb_types[order.verb].subject & ANY_MEMBER) == 0) {
        fill_home_order(player, &order);
        give(player, order);
    } else if (unit == NULL) {
        return;
    } else if (order.verb == VERB_FORM) {
        form(player, unit);
    } else if (verb_is_task(order.verb)) {
        send(player, subject_for(player, unit), order.verb);
    } else if (order.verb != VERB_DRAFT || unit->host == NULL) {
        fill_unit_order(player, &order, unit);
        give(player, order);
    }
}

OrderList random_player_orders(const Picture *picture, Random *random)
{
    Gambler player = {resolver_of(picture), random};
    FOR_EACH (const Force, force, picture->forces) {
        if (pick(&player, 3) != 0)
            continue;
        const bool marches = pick(&player, 2) == 0;
        send(&player, &force->record,
             marches ? VERB_MOVE : any_verb(&player, verbs_in_group(GROUP_TASK)));
    }
    const Unit *unit = any(&player, RECORD_UNIT);
    if (unit != NULL && pick(&player, 2) == 0)
        form(&player, unit);
    for (int i = 0; i < WHIMS_A_MONTH; i++)
        indulge_whim(&player);
    return player.orders;
}
