/* The "via" and "then" of a march, of intel/sentence_parts.h. */
#include "intel/sentence_parts.h"

#include "base/quotation.h"
#include "intel/grammar.h"
#include "intel/placeholder_parts.h"
#include "intel/sentence.h"
#include "model/itinerary.h"

/* The words */

static TextList words_from(TextList words, int first, int end)
{
    return (TextList){words.at + first, end - first};
}

static const char *spelt(Arena *arena, TextList words)
{
    return text_join(arena, " ", words.at, words.count);
}

/* Whether these words are one of the vocabulary's. Words in quotes never are. */
static bool say(Arena *arena, TextList words, int first, int count, const Vocabulary *vocabulary)
{
    return first + count <= words.count && *words.at[first] != '"' &&
           word_find(arena, vocabulary, spelt(arena, words_from(words, first, first + count))) >= 0;
}

/* How many words at this one mean "via". */
static int via_length(Arena *arena, TextList words, int at)
{
    const Vocabulary via = {WORDS("via", "through", "by-way-of")};
    if (strchr("vVtTbB(", *words.at[at]) == NULL)
        return 0;
    return say(arena, words, at, 1, &via) ? 1 : say(arena, words, at, 3, &via) ? 3 : 0;
}

static bool is_then(Arena *arena, TextList words, int at)
{
    return strchr("tT", *words.at[at]) != NULL && text_alike(arena, words.at[at], "then");
}

/* Some steps need no "then": "move to Erie and dig in". */
static bool opens_step(Arena *arena, TextList words, int at)
{
    const Vocabulary openers = {
        WORDS("entrench", "entrenches", "dig", "digs", "support", "scout", "on")};
    const bool joined =
        text_equal(words.at[at - 1], "and") || text_ends_with(words.at[at - 1], ",");
    return is_then(arena, words, at) || (joined && say(arena, words, at, 1, &openers));
}

bool onward_is_in(Arena *arena, const char *sentence)
{
    const TextList words = quotation_split(arena, sentence, " ");
    for (int at = 1; at < words.count && words.count <= SENTENCE_WORDS_MAX; at++) {
        if (via_length(arena, words, at) > 0 || opens_step(arena, words, at))
            return true;
    }
    return false;
}

/* Takes the words up to the next step, without those that only join the two. */
static TextList take_step(Arena *arena, TextList *words)
{
    const Vocabulary joints = {WORDS("and", "there")};
    int end = 1;
    while (end < words->count && !opens_step(arena, *words, end))
        end++;
    TextList step = words_from(*words, is_then(arena, *words, 0), end);
    *words = words_from(*words, end, words->count);
    while (step.count > 0 && say(arena, step, step.count - 1, 1, &joints))
        step.count--;
    return step;
}

/* Reading */

typedef struct {
    const NameResolver *resolver;
    PhraseReader *read;
    bool explains;
    Order task;
    Itinerary itinerary;
    InstructionList stances; /* each is an order of its own, given with the task */
    bool ended;              /* it digs or holds, so nothing can follow */
} Onward;

static const char *read_places(const Onward *onward, TextList words, TextList *keys)
{
    const NameResolver *resolver = onward->resolver;
    SubjectList places = {0};
    const char *fault =
        placeholder_read_list(resolver, placeholder_named("PLACE"), spelt(resolver->arena, words),
                              &(OrderReading){.explains = onward->explains}, &places);
    FOR_EACH (const Record, place, places)
        LIST_PUSH(resolver->arena, keys, place->key);
    return fault == NULL || text_ends_with(fault, ".") || text_ends_with(fault, "?")
               ? fault
               : TEXT_JOIN(resolver->arena, "", fault, ".");
}

/* One phrase, with the places after any "via" in it, which run until the phrase goes on. */
static const char *read_leg(const Onward *onward, TextList words, InstructionList *list,
                            TextList *via)
{
    const Vocabulary resumes = {WORDS("to", "towards", "toward", "on", "for", "at", "with")};
    Arena *arena = onward->resolver->arena;
    int mark = min_int(1, words.count);
    while (mark < words.count && via_length(arena, words, mark) == 0)
        mark++;
    const int first = mark < words.count ? mark + via_length(arena, words, mark) : mark;
    int end = first;
    while (end < words.count && !say(arena, words, end, 1, &resumes))
        end++;
    const char *phrase = TEXT_JOIN(arena, " ", spelt(arena, words_from(words, 0, mark)),
                                   spelt(arena, words_from(words, end, words.count)));
    *list = (InstructionList){0};
    const char *fault = onward->read(onward->resolver, phrase, onward->explains, list);
    if (fault != NULL || mark == words.count)
        return fault;
    if (list->at->order.verb == VERB_RIDE)
        return "a leader who rides alone finds his own way. Name one place.";
    return verb_is_march(list->at->order.verb)
               ? read_places(onward, words_from(words, first, end), via)
               : "only a march can go via a place.";
}

static const char *cannot_follow(const Onward *onward, const Order *next)
{
    const NameResolver *resolver = onward->resolver;
    if (!onward->explains)
        return "";
    const char *advice = next->verb == VERB_SUPPORT
                             ? "alone, which marches as near as it must, or give it on a later turn"
                         : verb_is_task(next->verb)
                             ? "now instead, or on a later turn"
                             : "as an order of its own, which holds from now on";
    return text_format(resolver->arena,
                       "a march can go on to other places, and end by entrenching, but this cannot "
                       "wait its turn. Say '%s' %s.",
                       sentence_write(resolver, next), advice);
}

static void append(Arena *arena, TextList *keys, TextList more)
{
    FOR_ITEMS (const char *const, key, more)
        LIST_PUSH(arena, keys, *key);
}

static void add_stance(Onward *onward, const Instruction *stance)
{
    onward->ended |= stance->order.verb == VERB_ENTRENCH;
    FOR_ITEMS (const Instruction, other, onward->stances) {
        if (other->order.verb == stance->order.verb && other->order.amount == stance->order.amount)
            return;
    }
    LIST_PUSH(onward->resolver->arena, &onward->stances, *stance);
}

/* To move to one place and then assault another is to assault the second via the first. */
static const char *follow_with(Onward *onward, const Instruction *step, TextList via)
{
    Arena *arena = onward->resolver->arena;
    const Order *next = &step->order;
    Itinerary *itinerary = &onward->itinerary;
    const bool goes_on = verb_is_march(onward->task.verb) && !onward->ended;
    if (next->verb == VERB_HOLD) {
        onward->ended = true;
    } else if (verb_is_stance(next->verb)) {
        add_stance(onward, step);
    } else if (goes_on && next->verb == VERB_MOVE) {
        append(arena, &itinerary->then, via);
        LIST_PUSH(arena, &itinerary->then, next->object);
    } else if (goes_on && verb_is_march(next->verb) && onward->task.verb == VERB_MOVE &&
               !verb_has(next->verb, TRAIT_BY_WATER | TRAIT_DESCENT) && next->verb != VERB_SCOUT) {
        if (itinerary->then.count + via.count > 0 || !text_equal(onward->task.object, next->object))
            LIST_PUSH(arena, &itinerary->via, onward->task.object);
        append(arena, &itinerary->via, itinerary->then);
        append(arena, &itinerary->via, via);
        itinerary->then.count = 0;
        onward->task = *next;
    } else {
        return cannot_follow(onward, next);
    }
    return NULL;
}

/* A step leaves out who takes it, and a march may leave out its verb too: "then Buffalo". */
static const char *read_step(Onward *onward, TextList step)
{
    const Vocabulary onwards = {WORDS("on", "onward", "onwards", "back", "to", "towards", "toward",
                                      "move", "march", "go", "continue", "head", "push", "return")};
    Arena *arena = onward->resolver->arena;
    while (step.count > 0 && say(arena, step, 0, 1, &onwards))
        step = words_from(step, 1, step.count);
    if (step.count == 0)
        return "it does not say where to go next. Say 'then to PLACE'.";
    TextList words = {0};
    LIST_PUSH(arena, &words, quotation_of(arena, onward->task.subject));
    if (!grammar_is_verb(onward->resolver, text_fold(arena, step.at[0])) ||
        resolver_find(onward->resolver, A_PLACE, spelt(arena, step)) != NULL)
        LIST_PUSH(arena, &words, "move to");
    append(arena, &words, step);

    InstructionList list;
    TextList via = {0};
    const char *fault = read_leg(onward, words, &list, &via);
    for (int i = 0; fault == NULL && i < list.count; i++)
        fault = follow_with(onward, &list.at[i], via);
    return fault;
}

/* All who were given the first task take the whole of it. */
static InstructionList orders_of(const Onward *onward, InstructionList first)
{
    Arena *arena = onward->resolver->arena;
    InstructionList list = {0};
    FOR_ITEMS (Instruction, each, first) {
        const char *subject = each->order.subject;
        if (!verb_is_task(each->order.verb))
            continue;
        each->order = onward->task;
        each->order.subject = subject;
        each->order.detail = itinerary_text(arena, onward->itinerary);
        LIST_PUSH(arena, &list, *each);
    }
    for (int i = 0, tasks = list.count; i < tasks; i++) {
        FOR_ITEMS (Instruction, stance, onward->stances) {
            stance->order.subject = list.at[i].order.subject;
            LIST_PUSH(arena, &list, *stance);
        }
    }
    return list;
}

/* Only a task can have more to it, and the "entrench" of "entrench FORCE at PLACE" ends one. */
static const char *begin(Onward *onward, InstructionList first)
{
    onward->task = first.at->order;
    FOR_ITEMS (const Instruction, each, first) {
        if (each->order.verb == VERB_RIDE)
            return "a leader who rides alone goes to one place at a time.";
        if (each->order.verb == VERB_ENTRENCH && verb_is_task(onward->task.verb))
            add_stance(onward, each);
        else if (!verb_is_task(each->order.verb))
            return "only a march can go on to something else. Give each order on a line of its "
                   "own.";
    }
    return NULL;
}

const char *onward_read(const NameResolver *resolver, const char *sentence, PhraseReader *read,
                        bool explains, InstructionList *list)
{
    Arena *arena = resolver->arena;
    Onward onward = {resolver, read, explains};
    TextList words = quotation_split(arena, sentence, " ");
    const char *fault = read_leg(&onward, take_step(arena, &words), list, &onward.itinerary.via);
    if (fault == NULL)
        fault = begin(&onward, *list);
    while (fault == NULL && words.count > 0)
        fault = read_step(&onward, take_step(arena, &words));
    *list = fault == NULL ? orders_of(&onward, *list) : (InstructionList){0};
    return fault;
}
