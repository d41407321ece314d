#include "report/orders/fates.h"

#include "intel/order_check.h"
#include "intel/prospect.h"
#include "model/itinerary.h"
#include "report/state/posture.h"

typedef struct {
    Arena *arena;
    const Picture *picture;
    Date since;
    NameResolver before;
    NameResolver after;
    Outlook outlook;
} Inquiry;

/* "... is at Ancaster, and reaches York in July 1813." */
static const char *progress_of(const Inquiry *inquiry, const Force *force, const char *called)
{
    Arena *arena = inquiry->arena;
    const Prospect *prospect = outlook_find(&inquiry->outlook, force->key);
    const char *position = posture_position(&inquiry->after, force);
    const char *where =
        text_format(arena, "%s is %s", called,
                    *position != '\0' ? position : TEXT_JOIN(arena, " ", "at", force->place->name));
    if (prospect == NULL || prospect->goal == NULL)
        return TEXT_JOIN(arena, "", where, ".");
    if (prospect->arrives == NO_DATE)
        return text_format(arena, "%s. %s", where, prospect_obstacle(arena, prospect));
    return text_format(arena, "%s, and should reach %s in %s.", where, prospect->goal->name,
                       date_name(arena, prospect->arrives));
}

static bool is_setback(const Event *event)
{
    switch (event->kind) {
    case EVENT_WITHDREW:
    case EVENT_FELL_BACK:
    case EVENT_RETREATED:
    case EVENT_HELD_OFF:
    case EVENT_RESTING:
        return true;
    default:
        return event->topic == TOPIC_ORDERS;
    }
}

/* These end a task somewhere else than at its place. */
static bool is_return(const Event *event)
{
    return event->kind == EVENT_RAIDERS_RETURNED || event->kind == EVENT_SCOUTED ||
           event->kind == EVENT_RE_EMBARKED;
}

static bool is_end_of_force(const Event *event)
{
    return event->kind == EVENT_FORCE_ENDED;
}

static const Event *last_event(const Inquiry *inquiry, const char *key,
                               bool (*wanted)(const Event *))
{
    const Event *last = NULL;
    FOR_EACH (const Event, event, inquiry->picture->events) {
        if (event->date < inquiry->since || !wanted(event))
            continue;
        const EventSubjectList subjects = event_subjects(inquiry->arena, event);
        FOR_ITEMS (const EventSubject, subject, subjects)
            last = text_equal(subject->key, key) ? event : last;
    }
    return last;
}

static const char *text_of(const Event *event)
{
    return event != NULL ? event->text : "";
}

static bool is_at_its_goal(const Inquiry *inquiry, const Order *order, const Force *force)
{
    const TextList then = itinerary_read(inquiry->arena, order->detail).then;
    return force->link == NULL &&
           text_equal(force->place->key, then.count > 0 ? then.at[then.count - 1] : order->object);
}

static void follow_task(const Inquiry *inquiry, OrderFate *fate)
{
    const Order *order = fate->order;
    const Record *subject = resolver_by_key(&inquiry->after, FORCE_OR_UNIT, order->subject);
    const Force *force = subject != NULL ? record_force(subject) : NULL;
    const char *key = force != NULL ? force->key : order->subject;
    const Event *setback = last_event(inquiry, key, is_setback);
    if (force == NULL) {
        const Event *end = last_event(inquiry, key, is_end_of_force);
        const Record *was = resolver_by_key(&inquiry->before, FORCE_OR_UNIT, key);
        fate->end = ORDER_FAILED;
        fate->force = key;
        fate->account = setback == NULL && end == NULL
                            ? text_format(inquiry->arena, "%s no longer marches as a force.",
                                          was != NULL ? was->name : "It")
                            : TEXT_JOIN(inquiry->arena, " ", text_of(setback), text_of(end));
        return;
    }
    const Order *task = prospect_order(&inquiry->after, force, VERB_HOLD);
    const Event *back = task == NULL ? last_event(inquiry, key, is_return) : NULL;
    fate->force = key;
    if (task != NULL && *task->reason != '\0') /* the computer has given it another since */
        fate->sentence = sentence_write(&inquiry->after, task);
    if (task != NULL && task->verb != VERB_HOLD)
        fate->end = setback != NULL ? ORDER_CHECKED : ORDER_UNDER_WAY;
    else if (back != NULL || is_at_its_goal(inquiry, order, force) ||
             (setback == NULL && order->verb != VERB_MOVE))
        fate->end = ORDER_DONE;
    else
        fate->end = ORDER_FAILED;
    const char *story = text_of(back != NULL ? back : setback);
    const char *called = text_starts_with(story, force->name) ? "It" : force->name;
    fate->account = TEXT_JOIN(
        inquiry->arena, " ", story,
        fate->end == ORDER_DONE && is_at_its_goal(inquiry, order, force)
            ? text_format(inquiry->arena, "%s has reached %s.", called, force->place->name)
            : progress_of(inquiry, force, called));
}

/* The refusals that tell of an order to the side as a whole, which has no subject. */
static const Event *refusal_of_government(const Inquiry *inquiry, Verb verb)
{
    FOR_EACH (const Event, event, inquiry->picture->events) {
        if (event->date >= inquiry->since && verb == VERB_APPROACH &&
            event->kind == EVENT_ENVOYS_STAYED)
            return event;
    }
    return NULL;
}

static bool is_refusal(const Event *event)
{
    return event->topic == TOPIC_ORDERS;
}

static void follow_other(const Inquiry *inquiry, OrderFate *fate)
{
    const Order *order = fate->order;
    const Order *still = picture_find(inquiry->after.picture, RECORD_ORDER, order->key);
    const bool stands = still != NULL && order_same(still, order);
    const Event *refusal = verb_is_stance(order->verb) ? NULL
                           : *order->subject != '\0'
                               ? last_event(inquiry, order->subject, is_refusal)
                               : refusal_of_government(inquiry, order->verb);
    fate->account = text_of(refusal);
    if (refusal != NULL)
        fate->end = ORDER_CHECKED;
    else if (stands)
        fate->end = verb_types[order->verb].slot == VERB_JOIN ? ORDER_UNDER_WAY : ORDER_STANDS;
    else
        fate->end = verb_is_stance(order->verb) ? ORDER_LAPSED : ORDER_DONE;
}

/* A garrison's regiments each have the order, and march as one force. */
static bool is_told(OrderFateList fates, const OrderFate *fate)
{
    FOR_ITEMS (const OrderFate, earlier, fates) {
        if (*fate->force != '\0' && text_equal(earlier->force, fate->force))
            return true;
    }
    return false;
}

OrderFateList order_fates(const Picture *picture, LastTurn turn)
{
    OrderFateList fates = {0};
    if (turn.before == NULL)
        return fates;
    const Inquiry inquiry = {picture->arena,          picture,
                             turn.before->war->date,  resolver_of(turn.before),
                             resolver_of(turn.after), outlook_of(turn.after)};
    FOR_EACH (const Order, order, turn.before->orders) {
        const bool marches = verb_is_march(order->verb);
        if ((!marches && order->given < inquiry.since) || !order_is_viewers(&inquiry.before, order))
            continue;
        OrderFate fate = {order, sentence_write(&inquiry.before, order), .force = ""};
        (marches ? follow_task : follow_other)(&inquiry, &fate);
        if (!is_told(fates, &fate))
            LIST_PUSH(picture->arena, &fates, fate);
    }
    OrderFateList sorted = {0};
    for (OrderEnd end = ORDER_FAILED; end <= ORDER_LAPSED; end++) {
        FOR_ITEMS (const OrderFate, fate, fates) {
            if (fate->end == end)
                LIST_PUSH(picture->arena, &sorted, *fate);
        }
    }
    return sorted;
}

void report_fates(Doc *doc, const Picture *picture, LastTurn turn)
{
    static const char *const ends[] = {
        [ORDER_FAILED] = "Failed",       [ORDER_CHECKED] = "Held up", [ORDER_DONE] = "Done",
        [ORDER_UNDER_WAY] = "Under way", [ORDER_STANDS] = "Stands",   [ORDER_LAPSED] = "Lapsed"};
    const OrderFateList fates = order_fates(picture, turn);
    if (fates.count > 0)
        doc_heading(doc, "What became of your orders");

    /* Those with no story of their own share a line. */
    for (OrderEnd end = ORDER_FAILED; end <= ORDER_LAPSED; end++) {
        Buffer plain = {.arena = doc->arena};
        FOR_ITEMS (const OrderFate, fate, fates) {
            if (fate->end != end)
                continue;
            const char *order =
                TEXT_JOIN(doc->arena, "", text_capitalised(doc->arena, fate->sentence), ".");
            if (*fate->account != '\0')
                doc_fact(doc, ends[end],
                         cell_text(TEXT_JOIN(doc->arena, " ", order, fate->account)));
            else
                buffer_add_item(&plain, " ", order);
        }
        doc_fact(doc, ends[end], cell_text(buffer_text(&plain)));
    }
}
