#include "intel/outlook.h"

#include "engine/army.h"
#include "engine/forces/forces.h"
#include "engine/rehearsal.h"
#include "model/itinerary.h"
#include "rules/seniority.h"

/* An order that is being followed through the rehearsal. */
typedef struct {
    Prospect *prospect;
    const Force *force; /* that carries it out; NULL until there is one */
    const Order *task;  /* that force's for this month's marches; may be NULL */
} Watch;

typedef struct {
    Arena *arena; /* for what outlasts the rehearsal */
    const Picture *picture;
    Turn *turn;
    World *world;
    Outlook *outlook;
    LIST(Watch) watches; /* those that are still unfinished */
    Index setbacks;      /* Events that have not been read before, by their subject */
} Rehearsal;

InstructionWeight outlook_weigh(Arena *arena, const Picture *picture,
                                const Instruction *instruction)
{
    const Order *order = &instruction->order;
    const Order *standing = picture_find(picture, RECORD_ORDER, order_key(arena, order));
    if (instruction->cancel)
        return WEIGHT_CANCEL;
    if (standing != NULL && order_same(standing, order))
        return WEIGHT_REPEAT;
    return order->verb == VERB_HOLD ? WEIGHT_HOLD : WEIGHT_CHANGE;
}

/* An order that is only repeated keeps its date, and so its claim on ships and supply. */
static void give(World *world, Order order, InstructionWeight weight)
{
    if (order.player != NULL)
        order.player = world_find(world, RECORD_PLAYER, order.player->key);
    if (weight == WEIGHT_CANCEL)
        organise_cancel(world, &order);
    else if (weight != WEIGHT_REPEAT ||
             world_find(world, RECORD_ORDER, order_key(world->arena, &order)) == NULL)
        organise_give(world, &order);
}

static void give_all(const Rehearsal *rehearsal, InstructionList instructions)
{
    for (InstructionWeight weight = WEIGHT_CANCEL; weight <= WEIGHT_CHANGE; weight++) {
        FOR_ITEMS (const Instruction, instruction, instructions) {
            if (outlook_weigh(rehearsal->world->arena, rehearsal->picture, instruction) == weight)
                give(rehearsal->world, instruction->order, weight);
        }
    }
}

static bool is_foreseeable(const Order *order)
{
    return order->verb == VERB_JOIN || verb_is_march(order->verb);
}

/* The task of a force that marches to join another is only a means to that. */
static void watch_orders(Rehearsal *rehearsal)
{
    FOR_EACH (const Order, order, rehearsal->world->orders) {
        const Order *join = world_order(rehearsal->world, order->side, VERB_JOIN, order->subject);
        if (!is_foreseeable(order) || (join != NULL && join != order && join->verb == VERB_JOIN))
            continue;
        Prospect *prospect = NEW(rehearsal->arena, Prospect);
        prospect->order = (Order){.side = order->side,
                                  .verb = order->verb,
                                  .subject = order->subject,
                                  .object = order->object,
                                  .amount = order->amount,
                                  .detail = order->detail};
        index_put(&rehearsal->outlook->prospects, order->subject, prospect);
        LIST_PUSH(rehearsal->world->arena, &rehearsal->watches, (Watch){prospect});
    }
}

static bool is_setback(EventKind kind)
{
    return kind == EVENT_NO_WAY || kind == EVENT_NO_SHIPS || kind == EVENT_NO_PAY ||
           kind == EVENT_NO_TROOPS || kind == EVENT_NO_FORCE_TO_JOIN ||
           kind == EVENT_ORDER_LAPSED || kind == EVENT_UNIT_DISCHARGED || kind == EVENT_SCOUTED;
}

static void read_news(Rehearsal *rehearsal)
{
    World *world = rehearsal->world;
    rehearsal->setbacks = (Index){.arena = world->arena};
    FOR_EACH (Event, event, world->events) {
        if (is_setback(event->kind))
            index_put(&rehearsal->setbacks, event->subject, event);
    }
    world->events.count = 0;
}

/* NULL if it is none. What a scout finds is not for a rehearsal to say, only that it stops short.
 */
static const char *setback_text(const Rehearsal *rehearsal, const Watch *watch, const Event *event)
{
    if (event->kind != EVENT_SCOUTED)
        return event->text;
    Arena *arena = rehearsal->world->arena;
    const EventSubjectList subjects = event_subjects(arena, event);
    const EventSubject *scouted = &subjects.at[subjects.count - 1];
    return text_equal(scouted->key, watch->prospect->order.object)
               ? NULL
               : text_format(arena, "%s turns back at %s, which the enemy holds.",
                             subjects.at->name, scouted->name);
}

/* False if the latest news has none for it. */
static bool note_setback(const Rehearsal *rehearsal, const Watch *watch)
{
    Prospect *prospect = watch->prospect;
    const Event *event = index_get(&rehearsal->setbacks, prospect->order.subject);
    if (event == NULL && watch->force != NULL)
        event = index_get(&rehearsal->setbacks, watch->force->key);
    const char *text = event != NULL ? setback_text(rehearsal, watch, event) : NULL;
    if (text != NULL && event->kind != prospect->setback.kind)
        prospect->setback = (Setback){event->date, event->kind, text_copy(rehearsal->arena, text)};
    return text != NULL;
}

/* They are counted before they go, for afterwards they have no men and are in no force. */
static void note_discharges(const Rehearsal *rehearsal)
{
    const Date now = world_date(rehearsal->world);
    FOR_EACH (const Unit, unit, rehearsal->world->units) {
        if (unit->force == NULL || !army_term_is_up(rehearsal->turn, unit))
            continue;
        Prospect *prospect = index_get(&rehearsal->outlook->prospects, unit->force->key);
        if (prospect == NULL || prospect->fate != FATE_UNFINISHED)
            continue;
        prospect->discharge = prospect->discharge != NO_DATE ? prospect->discharge : now;
        prospect->discharged += unit->men;
    }
}

static const Record *find_member(const World *world, const char *key)
{
    const Record *member = world_find(world, RECORD_FORCE, key);
    if (member == NULL)
        member = world_find(world, RECORD_UNIT, key);
    return member != NULL ? member : world_find(world, RECORD_LEADER, key);
}

static void note_joining(const Rehearsal *rehearsal, Prospect *prospect)
{
    const World *world = rehearsal->world;
    const Force *target = world_find(world, RECORD_FORCE, prospect->order.object);
    const Leader *leader =
        target != NULL ? seniority_leader(world->lists[RECORD_LEADER], target) : NULL;
    prospect->fate = FATE_DONE;
    prospect->joins = world_date(world);
    prospect->leader =
        leader != NULL ? picture_find(rehearsal->picture, RECORD_LEADER, leader->key) : NULL;
}

/* A force that has joined another is no more. */
static bool has_joined(const World *world, const Order *join, const Force *force)
{
    return force == NULL || text_equal(force->key, join->object) ||
           world_order(world, join->side, VERB_JOIN, force->key) == NULL;
}

static void before_marches(const Rehearsal *rehearsal, Watch *watch)
{
    const World *world = rehearsal->world;
    Prospect *prospect = watch->prospect;
    const Order *order = &prospect->order;
    const Record *member = find_member(world, order->subject);
    watch->task = NULL;
    if (note_setback(rehearsal, watch)) {
        prospect->fate = FATE_FAILS;
        return;
    }
    const bool is_force = member != NULL && member->record_kind == RECORD_FORCE;
    if (!is_force && world_order(world, order->side, order->verb, order->subject) != NULL)
        return;
    watch->force = member != NULL ? record_force(member) : NULL;
    if (watch->force != NULL)
        watch->task = world_order(world, order->side, VERB_HOLD, watch->force->key);
    if (order->verb == VERB_JOIN && has_joined(world, order, watch->force))
        note_joining(rehearsal, prospect);
    else if (order->verb != VERB_JOIN &&
             (watch->task == NULL || !text_equal(watch->task->object, order->object)))
        prospect->fate = FATE_FAILS;
}

/* Until it has set out, how it would go. One that is there already has no march to make. */
static void note_march(const Rehearsal *rehearsal, Watch *watch)
{
    const World *world = rehearsal->world;
    Prospect *prospect = watch->prospect;
    const Place *goal = world_find(world, RECORD_PLACE, watch->task->object);
    const Force *target = world_find(world, RECORD_FORCE, prospect->order.object);
    const bool has_far_to_go = itinerary_read(world->arena, watch->task->detail).via.count > 0 ||
                               force_is_on_road(&rehearsal->picture->rules->war, target);
    if (goal == NULL ||
        (goal == watch->force->place &&
         !force_is_away(&rehearsal->picture->rules->war, watch->force) && !has_far_to_go)) {
        watch->task = NULL;
        if (prospect->order.verb != VERB_JOIN)
            prospect->fate = goal != NULL ? FATE_DONE : FATE_FAILS;
        return;
    }
    prospect->goal = picture_find(rehearsal->picture, RECORD_PLACE, goal->key);
    if (prospect->sets_out == NO_DATE)
        prospect->passage = route_passage(watch->force, watch->task->verb, goal,
                                          world_nation(world, watch->force->side)->squadrons);
}

static bool is_manned(const World *world, const Force *force)
{
    FOR_EACH (const Unit, unit, world->units) {
        if (unit->force == force)
            return true;
    }
    return false;
}

static void after_marches(const Rehearsal *rehearsal, Watch *watch)
{
    Prospect *prospect = watch->prospect;
    const Date now = world_date(rehearsal->world);
    const bool hindered = note_setback(rehearsal, watch);
    if (!hindered && prospect->sets_out == NO_DATE)
        prospect->sets_out = now;
    if (!watch->task->gone)
        return;
    prospect->arrives = hindered ? NO_DATE : now;
    prospect->unmanned = !is_manned(rehearsal->world, watch->force);
    if (prospect->order.verb != VERB_JOIN)
        prospect->fate = hindered ? FATE_FAILS : FATE_DONE;
}

static void drop_finished(Rehearsal *rehearsal)
{
    int kept = 0;
    FOR_ITEMS (const Watch, watch, rehearsal->watches) {
        if (watch->prospect->fate == FATE_UNFINISHED)
            rehearsal->watches.at[kept++] = *watch;
    }
    rehearsal->watches.count = kept;
}

static void play_to_marches(Rehearsal *rehearsal, TurnPhase first)
{
    if (first <= PHASE_DISCHARGES &&
        calendar_is_due(PHASE_DISCHARGES, world_date(rehearsal->world)))
        note_discharges(rehearsal);
    rehearsal_play(rehearsal->turn, first, PHASE_MARCHES - 1);
    read_news(rehearsal);
    FOR_ITEMS (Watch, watch, rehearsal->watches) {
        before_marches(rehearsal, watch);
        if (watch->prospect->fate == FATE_UNFINISHED && watch->task != NULL)
            note_march(rehearsal, watch);
    }
    drop_finished(rehearsal);
}

static void play_marches(Rehearsal *rehearsal)
{
    rehearsal_play(rehearsal->turn, PHASE_MARCHES, PHASE_MARCHES);
    read_news(rehearsal);
    FOR_ITEMS (Watch, watch, rehearsal->watches) {
        if (watch->task != NULL)
            after_marches(rehearsal, watch);
    }
    drop_finished(rehearsal);
}

static void play_out(Rehearsal *rehearsal)
{
    const War *war = world_war(rehearsal->world);
    for (TurnPhase first = calendar_phase(war); war->date <= war->end; first = PHASE_PLANS) {
        if (first <= PHASE_MARCHES) {
            play_to_marches(rehearsal, first);
            play_marches(rehearsal);
            first = PHASE_MARCHES + 1;
        }
        if (rehearsal->watches.count == 0)
            return;
        rehearsal_play(rehearsal->turn, first, PHASE_CLOSE);
        world_sweep(rehearsal->world);
    }
}

/* Adds to the outlook. True if some squadron's passage was assumed to take `delay` seasons more. */
static bool rehearse(Outlook *outlook, const Picture *picture, InstructionList instructions,
                     int delay)
{
    Arena *stage = arena_new();
    Turn *turn = rehearsal_new(stage, picture->rules, picture->lists, picture->side);
    Rehearsal rehearsal = {outlook->prospects.arena, picture, turn, turn->world, outlook};
    give_all(&rehearsal, instructions);
    const bool assumed = rehearsal_delay_squadrons(turn, delay);
    watch_orders(&rehearsal);
    play_out(&rehearsal);
    arena_free(stage);
    return assumed;
}

static bool any_is_foreseeable(const Picture *picture, InstructionList instructions)
{
    FOR_EACH (const Order, order, picture->orders) {
        if (is_foreseeable(order))
            return true;
    }
    return instructions.count > 0;
}

/* A month is known only if it is the same whether the squadrons come early or late. */
static void add_side(Outlook *outlook, const Picture *picture, InstructionList instructions)
{
    if (picture->war->state == WAR_OVER || !any_is_foreseeable(picture, instructions))
        return;
    Outlook late = {{.arena = outlook->prospects.arena}};
    if (rehearse(outlook, picture, instructions, -1))
        rehearse(&late, picture, instructions, 1);
    for (uint32_t i = 0; i < outlook->prospects.capacity; i++) {
        Prospect *prospect = outlook->prospects.slots[i].value;
        if (prospect == NULL)
            continue;
        const Prospect *rival = outlook_find(&late, prospect->order.subject);
        if (rival != NULL &&
            (rival->fate != prospect->fate || rival->arrives != prospect->arrives ||
             rival->joins != prospect->joins))
            prospect->fate = FATE_BY_DICE;
        if (prospect->fate != FATE_DONE)
            prospect->arrives = prospect->joins = NO_DATE;
    }
}

Outlook outlook_of(const Picture *picture)
{
    Outlook outlook = {{.arena = picture->arena}};
    FOR_EACH (const Nation, nation, picture->nations)
        add_side(&outlook, picture_narrowed(picture, side_audience(nation->side)),
                 (InstructionList){0});
    return outlook;
}

/* NULL if the order does not stand, or does not wait for ships or supply. */
static const Prospect *if_waiting(const Outlook *outlook, const Order *order)
{
    const Prospect *prospect = outlook_find(outlook, order->subject);
    const bool waits = prospect != NULL && (prospect->setback.kind == EVENT_NO_SHIPS ||
                                            prospect->setback.kind == EVENT_NO_PAY);
    return waits && order_same(&prospect->order, order) ? prospect : NULL;
}

/* A standing order that would have arrived sooner without the instructions, or NULL. */
static const Prospect *find_delayed(const Outlook *after, const Picture *picture)
{
    Outlook before = {{.arena = after->prospects.arena}};
    FOR_EACH (const Order, order, picture->orders) {
        const Prospect *now = if_waiting(after, order);
        if (now != NULL && before.prospects.count == 0)
            add_side(&before, picture, (InstructionList){0});
        const Prospect *was = now != NULL ? outlook_find(&before, order->subject) : NULL;
        if (was != NULL && was->arrives != NO_DATE &&
            (now->arrives == NO_DATE || now->arrives > was->arrives))
            return now;
    }
    return NULL;
}

Outlook outlook_after(Arena *arena, const Picture *picture, InstructionList instructions)
{
    Outlook outlook = {{.arena = arena}};
    add_side(&outlook, picture, instructions);
    FOR_ITEMS (const Instruction, instruction, instructions) {
        Prospect *prospect = index_get(&outlook.prospects, instruction->order.subject);
        if (prospect != NULL && prospect->sets_out != NO_DATE &&
            order_same(&prospect->order, &instruction->order) &&
            outlook_weigh(arena, picture, instruction) == WEIGHT_CHANGE) {
            prospect->delays = find_delayed(&outlook, picture);
            break;
        }
    }
    return outlook;
}
