/* From what a sentence names to the orders that it gives, of intel/sentence_parts.h. */
#include "intel/sentence_parts.h"

#include "intel/grammar.h"
#include "intel/sentence.h"

/* To attack at any odds is to have no order about them. */
static void add_order(const NameResolver *resolver, Order order, const char *subject,
                      InstructionList *list)
{
    order.subject = subject;
    LIST_PUSH(resolver->arena, list,
              (Instruction){order, .cancel = order.verb == VERB_ATTACK_ONLY && order.amount == 0});
}

static const char *add_garrison(const NameResolver *resolver, const Order *order,
                                const Record *place, InstructionList *list)
{
    const int first = list->count;
    int busy = 0;
    FOR_EACH (const Unit, unit, resolver->picture->units) {
        if (&unit->place->record != place || unit->force != NULL || !unit_is_serving(unit) ||
            unit->host != NULL)
            continue;
        if (unit_is_training(unit) || unit->yard != NULL)
            busy++;
        else
            add_order(resolver, *order, unit->key, list);
    }
    for (int i = first; i < list->count && busy > 0; i++)
        list->at[i].note =
            text_format(resolver->arena, "That leaves %s in training or in the yard.",
                        text_counted(resolver->arena, busy, "regiment", "regiments"));
    if (list->count > first)
        return NULL;
    return text_format(resolver->arena,
                       "this side has no regiment at %s that is outside a force, and not in "
                       "training or in the yard.",
                       place->name);
}

static const char *leads_no_force(const NameResolver *resolver, const Leader *leader)
{
    Arena *arena = resolver->arena;
    if (leader->killed != NO_DATE)
        return text_format(arena, "%s was killed in %s.", leader->name,
                           date_name(arena, leader->killed));
    if (leader->arrives != NO_DATE)
        return text_format(arena, "%s does not arrive until %s.", leader->name,
                           date_name(arena, leader->arrives));
    const Order join = {.verb = VERB_JOIN, .subject = leader->key, .object = "FORCE", .detail = ""};
    return text_format(arena, "%s leads no force. Say '%s'.", leader->name,
                       sentence_write(resolver, &join));
}

/* A force's only regiment speaks for it, unless it has such an order of its own already. */
static const Record *spoken_for(const NameResolver *resolver, Order order, const Unit *unit)
{
    order.subject = unit->key;
    return unit_is_whole_force(resolver->picture, unit) &&
                   resolver_standing(resolver, &order) == NULL
               ? &unit->force->record
               : &unit->record;
}

/* In a task or a stance, a leader speaks for his force. With none, he can only ride. */
static const char *add_subject(const NameResolver *resolver, const OrderReading *reading,
                               const Record *subject, InstructionList *list)
{
    Order order = reading->order;
    const bool for_force = verb_is_task(order.verb) || verb_is_stance(order.verb);
    if (order.verb == VERB_JOIN)
        order.amount = subject == reading->leader;
    if (subject->record_kind == RECORD_PLACE && (verb_types[order.verb].subject & A_PLACE) == 0)
        return add_garrison(resolver, &order, subject, list);
    if (for_force && subject->record_kind == RECORD_LEADER) {
        const Leader *leader = (const Leader *)subject;
        if (leader->force != NULL)
            subject = &leader->force->record;
        else if (order.verb == VERB_MOVE && leader_is_serving(leader))
            order.verb = VERB_RIDE;
        else
            return leads_no_force(resolver, leader);
    } else if (for_force && subject->record_kind == RECORD_UNIT) {
        subject = spoken_for(resolver, order, (const Unit *)subject);
    }
    add_order(resolver, order, subject->key, list);
    return NULL;
}

/* A new force stands where its first regiment does, and each member has an order to join it. */
static const char *add_new_force(const NameResolver *resolver, OrderReading *reading,
                                 InstructionList *list)
{
    Order *form = &reading->order;
    if (*form->object == '\0' && reading->subjects.count == 0)
        return "a new force needs a place or regiments. Say 'form NAME from REGIMENT, REGIMENT'.";
    FOR_EACH (const Record, member, reading->subjects) {
        if (*form->object == '\0' && member->record_kind != RECORD_LEADER)
            form->object = record_place(member)->key;
    }
    if (*form->object == '\0')
        form->object = record_place(reading->subjects.at[0])->key;
    add_order(resolver, *form, form->subject, list);
    form->verb = VERB_JOIN;
    form->object = form->subject;
    form->detail = "";
    return NULL;
}

static const Record *first_leader(SubjectList subjects)
{
    FOR_EACH (const Record, subject, subjects) {
        if (subject->record_kind == RECORD_LEADER)
            return subject;
    }
    return NULL;
}

static const char *add_subjects(const NameResolver *resolver, const OrderReading *reading,
                                InstructionList *list)
{
    const Record *source = reading->source;
    FOR_EACH (const Record, subject, reading->subjects) {
        if (source != NULL && source != (const Record *)record_force(subject) &&
            source != (const Record *)record_place(subject))
            return text_format(resolver->arena, "%s is not in %s.", subject->name, source->name);
        const char *fault = add_subject(resolver, reading, subject, list);
        if (fault != NULL)
            return fault;
    }
    return NULL;
}

/* To entrench at a place is to march there first. */
static const char *add_march_to_dig(const NameResolver *resolver, OrderReading *reading,
                                    InstructionList *list)
{
    OrderReading march = *reading;
    march.order.verb = VERB_MOVE;
    reading->order.object = "";
    return add_subjects(resolver, &march, list);
}

/* Men who are called out at a place are its region's, unless another is named. */
static const char *complete_call_out(const NameResolver *resolver, Order *order)
{
    const Place *place = picture_find(resolver->picture, RECORD_PLACE, order->detail);
    if (*order->subject == '\0' && place != NULL)
        order->subject = place->region->key;
    if (*order->subject != '\0' && *order->object != '\0')
        return NULL;
    return text_format(resolver->arena, "it must name %s. Say 'call out %d %s in %s'.",
                       *order->object == '\0' ? "militia or volunteers" : "a region", order->amount,
                       *order->object != '\0' ? order->object : "militia",
                       *order->subject != '\0' ? resolver_name(resolver, A_REGION, order->subject)
                                               : "REGION");
}

const char *expansion_of(const NameResolver *resolver, OrderReading *reading, InstructionList *list)
{
    Order *order = &reading->order;
    const char *fault = NULL;
    if (order->verb == VERB_ATTACK_ONLY && order->amount == ODDS_UNSAID)
        return "it must name the odds. Say 'FORCE attack only at 2 to 1'.";
    if (order->verb == VERB_JOIN && order->amount > 0)
        reading->leader = first_leader(reading->subjects);
    if (order->verb == VERB_CALL_OUT)
        fault = complete_call_out(resolver, order);
    if (order->verb == VERB_ENTRENCH && *order->object != '\0')
        fault = add_march_to_dig(resolver, reading, list);
    if (order->verb == VERB_FORM)
        fault = add_new_force(resolver, reading, list);
    else if (reading->subjects.count == 0)
        LIST_PUSH(resolver->arena, list, (Instruction){*order, reading->restores_default});
    return fault != NULL ? fault : add_subjects(resolver, reading, list);
}
