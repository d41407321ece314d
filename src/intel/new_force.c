#include "intel/new_force.h"

#include <strings.h>

/* Whether a list would be parted between this word and the one before. */
static bool follows_break(TextList words, int at)
{
    const char *before = words.at[at - 1];
    return strchr(",:&", before[strlen(before) - 1]) != NULL || text_equal(before, "and");
}

/* Whether the words from this one to the next break name something, or would but for a slip. */
static bool nearly_names(const NameResolver *resolver, KindSet kinds, TextList words, int first)
{
    int end = first + 1;
    while (end < words.count && !follows_break(words, end) && !text_equal(words.at[end], "and"))
        end++;
    const char *text = text_join(resolver->arena, " ", words.at + first, end - first);
    return resolver_find(resolver, kinds, text) != NULL ||
           resolver_guess(resolver, kinds, text).distance <= GUESS_SLIPS_MAX;
}

/* What the words from this one on might be meant to name, of the parts that the order lacks. */
static KindSet kinds_awaited(Arena *arena, const OrderReading *reading, TextList words, int at)
{
    const char *before = text_fold(arena, words.at[at - 1]);
    const bool has_members = reading->subjects.count > (reading->leader != NULL);
    if (text_equal(before, "in"))
        return *reading->order.object == '\0' ? A_PLACE : NO_RECORD;
    if (text_equal(before, "by"))
        return reading->leader == NULL ? KIND_BIT(RECORD_LEADER) : NO_RECORD;
    return !has_members && (text_equal(before, "of") || follows_break(words, at)) ? ANY_MEMBER
                                                                                  : NO_RECORD;
}

/* "Guard from ..." always does. "Guard of 6th US Infantri" does, but not "Army of the North". */
static bool holds_part_of_order(const NameResolver *resolver, const OrderReading *reading)
{
    const Vocabulary openers = {WORDS("from", "with", "under", "at", "called", "named")};
    Arena *arena = resolver->arena;
    const TextList words = text_split(arena, reading->order.detail, " ");
    FOR_ITEMS (const char *, word, words) {
        if (word_find(arena, &openers, *word) >= 0)
            return true;
    }
    for (int at = 1; at < words.count; at++) {
        const KindSet kinds = kinds_awaited(arena, reading, words, at);
        if (kinds != NO_RECORD && nearly_names(resolver, kinds, words, at))
            return true;
    }
    return false;
}

/* The force that has been ordered to form, and would answer to this. May be NULL. */
static const Record *forming_as(const NameResolver *resolver, const char *text)
{
    const Record *force = resolver_find(resolver, A_FORCE, text);
    return force != NULL && picture_find(resolver->picture, RECORD_FORCE, force->key) == NULL
               ? force
               : NULL;
}

const char *new_force_christen(const NameResolver *resolver, OrderReading *reading)
{
    Order *form = &reading->order;
    const Record *rival = forming_as(resolver, form->detail);
    if (rival != NULL && strcasecmp(rival->name, form->detail) == 0) {
        form->subject = rival->key;
        return NULL;
    }
    if (!reading->name_is_quoted && holds_part_of_order(resolver, reading))
        return text_format(
            resolver->arena,
            "the name '%s' seems to hold part of the order. Say 'form NAME from "
            "MEMBERS under LEADER at PLACE'. A name in double quotes is taken whole.",
            form->detail);
    form->subject = order_force_key(resolver->arena, form->side, form->detail);
    rival = rival != NULL ? rival : forming_as(resolver, form->subject);
    if (rival == NULL)
        return NULL;
    return text_format(resolver->arena,
                       "orders could not tell '%s' from '%s', which is being formed. Choose "
                       "another name.",
                       form->detail, rival->name);
}
