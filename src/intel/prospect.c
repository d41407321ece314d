#include "intel/prospect.h"

#include "rules/calendar.h"
#include "rules/timeline.h"
#include "rules/yard.h"

/* The instructions of a file that is being judged. */
struct Expected {
    Arena *arena;
    InstructionList instructions;
    Index heaviest; /* Instructions, by their order's key */
    bool rehearsed;
    Outlook outlook;
};

Date prospect_orders_month(const Picture *picture)
{
    return min_int(calendar_next(picture->war, PHASE_MARCHES),
                   timeline_latest_end(picture->rules, picture->war));
}

void prospect_expect(NameResolver *resolver, const Instruction *instruction)
{
    Arena *arena = resolver->picture->arena;
    if (resolver->expected == NULL) {
        resolver->expected = NEW(arena, struct Expected);
        *resolver->expected = (struct Expected){.arena = arena, .heaviest = {.arena = arena}};
    }
    struct Expected *expected = resolver->expected;
    Instruction *kept = arena_copy(arena, instruction, sizeof *instruction);
    kept->order.subject = text_copy(arena, kept->order.subject);
    kept->order.object = text_copy(arena, kept->order.object);
    kept->order.detail = text_copy(arena, kept->order.detail);
    LIST_PUSH(arena, &expected->instructions, *kept);
    expected->rehearsed = false;

    const char *key = order_key(arena, &kept->order);
    const Instruction *rival = index_get(&expected->heaviest, key);
    if (rival == NULL || outlook_weigh(arena, resolver->picture, kept) >=
                             outlook_weigh(arena, resolver->picture, rival))
        index_put(&expected->heaviest, key, kept);
}

const Order *prospect_standing(const NameResolver *resolver, Verb verb, const char *subject)
{
    const Order wanted = {
        .side = resolver->picture->side, .verb = verb, .subject = subject, .object = ""};
    return prospect_rival(resolver, &wanted);
}

const Order *prospect_rival(const NameResolver *resolver, const Order *order)
{
    const char *key = order_key(resolver->arena, order);
    const Instruction *instruction =
        resolver->expected != NULL ? index_get(&resolver->expected->heaviest, key) : NULL;
    if (instruction == NULL)
        return picture_find(resolver->picture, RECORD_ORDER, key);
    return instruction->cancel ? NULL : &instruction->order;
}

OrderList prospect_orders_with(const NameResolver *resolver, Verb verb)
{
    OrderList orders = {0};
    FOR_EACH (const Order, order, resolver->picture->orders) {
        if (order->verb == verb && prospect_rival(resolver, order) == order)
            LIST_PUSH(resolver->arena, &orders, *order);
    }
    const Index *told = resolver->expected != NULL ? &resolver->expected->heaviest : &(Index){0};
    for (uint32_t i = 0; i < told->capacity; i++) {
        const Instruction *instruction = told->slots[i].value;
        if (instruction != NULL && !instruction->cancel && instruction->order.verb == verb)
            LIST_PUSH(resolver->arena, &orders, instruction->order);
    }
    return orders;
}

static bool is_unannounced(const NameResolver *resolver, const char *key)
{
    return picture_find(resolver->picture, RECORD_FORCE, key) == NULL &&
           resolver_by_key(resolver, A_FORCE, key) != NULL &&
           prospect_standing(resolver, VERB_FORM, key) == NULL;
}

static Outlook outlook_for(const NameResolver *resolver, const Order *order)
{
    struct Expected *expected = resolver->expected;
    Instruction alone = {*order};
    if (expected == NULL)
        return outlook_after(resolver->arena, resolver->picture, (InstructionList){&alone, 1, 1});
    if (!expected->rehearsed)
        expected->outlook =
            outlook_after(expected->arena, resolver->picture, expected->instructions);
    expected->rehearsed = true;
    return expected->outlook;
}

const Prospect *prospect_of(const NameResolver *resolver, const Order *order)
{
    if (is_unannounced(resolver, order->subject) ||
        (order->verb == VERB_JOIN && is_unannounced(resolver, order->object)))
        return NULL;
    const Outlook outlook = outlook_for(resolver, order);
    const Prospect *prospect = outlook_find(&outlook, order->subject);
    return prospect != NULL && order_same(&prospect->order, order) ? prospect : NULL;
}

const Prospect *prospect_instead(const NameResolver *resolver, const Order *order)
{
    Arena *arena = resolver->arena;
    const char *key = order_key(arena, order);
    const InstructionList expected =
        resolver->expected != NULL ? resolver->expected->instructions : (InstructionList){0};
    InstructionList instructions = {0};
    FOR_ITEMS (const Instruction, other, expected) {
        if (!text_equal(order_key(arena, &other->order), key))
            LIST_PUSH(arena, &instructions, *other);
    }
    LIST_PUSH(arena, &instructions, (Instruction){*order});
    const Outlook outlook = outlook_after(arena, resolver->picture, instructions);
    return outlook_find(&outlook, order->subject);
}

const char *prospect_obstacle(Arena *arena, const Prospect *prospect)
{
    const Setback *setback = &prospect->setback;
    const char *ends = prospect->order.verb == VERB_JOIN ? "joins that force" : "gets there";
    switch (prospect->fate) {
    case FATE_UNFINISHED:
        return TEXT_JOIN(arena, " ",
                         text_format(arena, "As things stand, the war ends before it %s.", ends),
                         setback->date != NO_DATE ? setback->text : "");
    case FATE_FAILS:
        return setback->date != NO_DATE
                   ? text_format(arena, "It never %s. In %s, %s", ends,
                                 date_name(arena, setback->date), setback->text)
                   : text_format(arena,
                                 "It never %s: other orders break it up or send it elsewhere.",
                                 ends);
    case FATE_BY_DICE:
        return "Its month cannot be known: it depends on a squadron that may come early or late.";
    case FATE_DONE:
        break;
    }
    return "";
}

const Order *prospect_order(const NameResolver *resolver, const Force *force, Verb verb)
{
    const Order wanted = {.side = force->side, .verb = verb, .subject = force->key, .object = ""};
    return picture_find(resolver->picture, RECORD_ORDER, order_key(resolver->arena, &wanted));
}

Journey prospect_journey(const NameResolver *resolver, const Force *force, Verb task,
                         const Place *to, const Prospect *prospect)
{
    const Picture *picture = resolver->picture;
    if (prospect != NULL && prospect->sets_out != NO_DATE)
        return (Journey){resolver->roads, force->side, prospect->sets_out, prospect->passage};
    return (Journey){
        resolver->roads, force->side, calendar_next(picture->war, PHASE_MARCHES),
        route_passage(force, task, to, picture_nation(picture, force->side)->squadrons)};
}

Date prospect_discharge(const Picture *picture, const Unit *unit)
{
    return calendar_next_from(picture->war, PHASE_DISCHARGES, unit->term_ends);
}

Date prospect_trained(const Picture *picture, const Unit *unit)
{
    return calendar_next_from(picture->war, PHASE_TRAINING, unit->training_ends);
}

Date prospect_recovery(const Picture *picture, const Unit *unit)
{
    const War *war = picture->war;
    return calendar_next_from(war, PHASE_WOUNDED, war->date + (unit->wounded_in == war->date));
}

Date prospect_launch(const Picture *picture, const Port *port)
{
    return port->guns_building > 0 ? calendar_next_from(picture->war, PHASE_LAUNCHES, port->ready)
                                   : NO_DATE;
}

/* Yards roll before ships launch, so one is not idle until the month after. */
Date prospect_roll(const Picture *picture, const Port *port, const Order *build)
{
    const Date idle = max_int(prospect_launch(picture, port) + 1, picture->war->date);
    const Date end = timeline_latest_end(picture->rules, picture->war);
    for (Date date = calendar_next_from(picture->war, PHASE_SHIPYARDS, idle); date <= end;
         date += MONTHS_IN_SEASON) {
        if (yard_rolls(&picture->rules->settings, port, build, date))
            return date;
    }
    return NO_DATE;
}

Date prospect_next_roll(const Picture *picture, const Port *port)
{
    Order wanted = {
        .side = port->place->side, .verb = VERB_BUILD, .subject = port->key, .object = ""};
    const Order *build = picture_find(picture, RECORD_ORDER, order_key(picture->arena, &wanted));
    wanted.subject = "";
    if (build == NULL)
        build = picture_find(picture, RECORD_ORDER, order_key(picture->arena, &wanted));
    const bool stopped =
        picture->war->state == WAR_OVER || (port->besieged && port->guns_building > 0);
    return stopped ? NO_DATE : prospect_roll(picture, port, build);
}

Date prospect_fall(const NameResolver *resolver, const Siege *siege)
{
    Journey boats = {.roads = resolver->roads,
                     .side = side_enemy(siege->besieger),
                     .date = resolver->picture->war->date,
                     .passage = PASSAGE_BOATS};
    while (boats.date - siege->since < route_siege_months(&boats, siege->place))
        boats.date++;
    return boats.date;
}
