/* The placeholders that hold names, of intel/placeholder_parts.h. */
#include "intel/placeholder_parts.h"

#include <ctype.h>
#include <strings.h>

#include "base/quotation.h"

static const char *without_marks(Arena *arena, const char *text, const char *marks)
{
    text += strspn(text, marks);
    size_t length = strlen(text);
    while (length > 0 && strchr(marks, text[length - 1]) != NULL)
        length--;
    return text_slice(arena, text, length);
}

static const char *trimmed(Arena *arena, const char *text)
{
    return without_marks(arena, text, " ,:;-\"");
}

static const char *key_in(const Order *order, PlaceholderPart part)
{
    if (part == PLACEHOLDER_SUBJECT)
        return order->subject;
    return part == PLACEHOLDER_OBJECT ? order->object : order->detail;
}

/* "the garrison of York", "garrison at York" or "the York garrison". */
static const Record *find_garrison(const NameResolver *resolver, const char *folded)
{
    if (text_starts_with(folded, "garrison-of-") || text_starts_with(folded, "garrison-at-"))
        return resolver_find(resolver, A_PLACE, folded + strlen("garrison-of-"));
    if (!text_ends_with(folded, "-garrison"))
        return NULL;
    return resolver_find(resolver, A_PLACE,
                         text_slice(resolver->arena, folded, strlen(folded) - strlen("-garrison")));
}

static const Record *find(const NameResolver *resolver, const Placeholder *placeholder,
                          const char *text)
{
    const KindSet kinds = placeholder->kinds;
    const Record *record = text_is_key(text) ? resolver_by_key(resolver, kinds, text) : NULL;
    if (record != NULL)
        return record;
    const char *folded = text_fold(resolver->arena, text);
    record = resolver_find_folded(resolver, kinds, folded);
    if (record == NULL && (kinds & FORCE_OR_UNIT) == FORCE_OR_UNIT)
        return find_garrison(resolver, without_the(folded));
    return record;
}

const char *placeholder_miss(const NameResolver *resolver, const Placeholder *placeholder,
                             const char *text, const OrderReading *reading)
{
    return reading->explains ? resolver_miss(resolver, placeholder->kinds, placeholder->noun, text)
                             : "";
}

static bool names_them_all(Arena *arena, const Placeholder *placeholder, const char *text)
{
    if (placeholder->every == NULL)
        return false;
    const char *folded = text_fold(arena, text);
    const char *plural = TEXT_JOIN(arena, "", placeholder->noun, "s");
    return text_equal(folded, text_fold(arena, placeholder->every)) || text_equal(folded, plural) ||
           text_equal(folded, TEXT_JOIN(arena, "-", "all", plural));
}

const char *placeholder_read_one(const NameResolver *resolver, const Placeholder *placeholder,
                                 const char *text, OrderReading *reading)
{
    const char *name = trimmed(resolver->arena, text);
    const Record *record = find(resolver, placeholder, name);
    if (record == NULL)
        return placeholder_miss(resolver, placeholder, name, reading);
    if (placeholder->part == PLACEHOLDER_SUBJECT)
        reading->source = record;
    else
        *(placeholder->part == PLACEHOLDER_OBJECT ? &reading->order.object
                                                  : &reading->order.detail) = record->key;
    return NULL;
}

/* A regiment or a leader stands for its force, or with none, for its place. */
const char *placeholder_read_friend(const NameResolver *resolver, const Placeholder *placeholder,
                                    const char *text, OrderReading *reading)
{
    const char *name = trimmed(resolver->arena, text);
    const Record *record = find(resolver, placeholder, name);
    if (record == NULL)
        return placeholder_miss(resolver, placeholder, name, reading);
    const Force *force = record_force(record);
    reading->order.object = force != NULL ? force->key : record_place(record)->key;
    return NULL;
}

static size_t separator_length(const char *text)
{
    static const char *const separators[] = {", and ", ", & ", ",", " and ", " & ", "&"};
    if (*text != ',' && *text != ' ' && *text != '&')
        return 0;
    for (int i = 0; i < COUNT_OF(separators); i++) {
        if (strncasecmp(text, separators[i], strlen(separators[i])) == 0)
            return strlen(separators[i]);
    }
    return 0;
}

typedef struct {
    const Record *record; /* NULL if nothing is called so */
    const char *name;
    const char *rest;
} ListItem;

/* A name may itself hold a comma or "and", so the longest that is known wins, unless a known one is
 * in quotes. */
static ListItem first_item(const NameResolver *resolver, const Placeholder *placeholder,
                           const char *text)
{
    const char *closed = text + quotation_length(text);
    ListItem item = {0};
    for (const char *end = text + 1; end[-1] != '\0' && end - closed <= NAME_BYTES_MAX; end++) {
        if (*end != '\0' && separator_length(end) == 0)
            continue;
        const char *name =
            trimmed(resolver->arena, text_slice(resolver->arena, text, (size_t)(end - text)));
        const Record *record = find(resolver, placeholder, name);
        if (record != NULL || item.name == NULL || (item.record == NULL && end == closed))
            item = (ListItem){record, name, end + separator_length(end)};
        if (record != NULL && end == closed)
            break;
    }
    return item;
}

/* "A, B and C". */
const char *placeholder_read_list(const NameResolver *resolver, const Placeholder *placeholder,
                                  const char *text, const OrderReading *reading, SubjectList *list)
{
    const int before = list->count;
    for (text = without_marks(resolver->arena, text, " ,:;-"); *text != '\0';) {
        const ListItem item = first_item(resolver, placeholder, text);
        if (item.record == NULL)
            return placeholder_miss(resolver, placeholder, item.name != NULL ? item.name : text,
                                    reading);
        LIST_PUSH(resolver->arena, list, item.record);
        text = item.rest + strspn(item.rest, " ");
    }
    return list->count > before
               ? NULL
               : text_format(resolver->arena, "it names no %s.", placeholder->noun);
}

const char *placeholder_read_subjects(const NameResolver *resolver, const Placeholder *placeholder,
                                      const char *text, OrderReading *reading)
{
    return names_them_all(resolver->arena, placeholder, text)
               ? NULL
               : placeholder_read_list(resolver, placeholder, text, reading, &reading->subjects);
}

const char *placeholder_read_leader(const NameResolver *resolver, const Placeholder *placeholder,
                                    const char *text, OrderReading *reading)
{
    const int first = reading->subjects.count;
    const char *fault =
        placeholder_read_list(resolver, placeholder, text, reading, &reading->subjects);
    reading->leader = fault == NULL ? reading->subjects.at[first] : NULL;
    return fault;
}

/* Whether a file of orders might take part of the name for a comment, a bullet or a table. */
static bool has_signs(const char *name)
{
    enum { LATIN_SIGNS = 0xC2, GENERAL_SIGNS = 0xE2, EASTERN_SIGNS = 0xE3 }; /* in UTF-8 */
    const unsigned char first = (unsigned char)*name;
    const char *after_digits = name + strspn(name, "0123456789");
    const char *comma = strchr(name, ',');
    const bool bulleted = ispunct(first) || first == LATIN_SIGNS || first == GENERAL_SIGNS ||
                          first == EASTERN_SIGNS || text_starts_with(name, "o ") ||
                          text_equal(name, "o") || *after_digits == '.' || *after_digits == ')';
    return bulleted || strpbrk(name, "\"#:;|<>?!") != NULL ||
           (comma != NULL && (comma[1] != ' ' || islower((unsigned char)comma[2])));
}

const char *placeholder_quoted(Arena *arena, const char *name, const OrderWriting *writing)
{
    return *name != '\0' && (writing->quotes_names || has_signs(name)) ? quotation_of(arena, name)
                                                                       : name;
}

/* By its key, if its name would be taken for something else, or for a header of an e-mail. */
const char *placeholder_write_name(const NameResolver *resolver, const Placeholder *placeholder,
                                   const OrderWriting *writing)
{
    const char *key = key_in(writing->order, placeholder->part);
    if (*key == '\0')
        return placeholder->every;
    const Record *record = resolver_by_key(resolver, placeholder->kinds, key);
    if (record == NULL)
        return key;
    const bool garrison =
        record->record_kind == RECORD_PLACE && placeholder->part == PLACEHOLDER_SUBJECT;
    const char *name = TEXT_JOIN(resolver->arena, " ", garrison ? "the garrison of" : "",
                                 resolver_name(resolver, KIND_BIT(record->record_kind), key));
    const bool known = strchr(name, ':') == NULL &&
                       find(resolver, placeholder, trimmed(resolver->arena, name)) == record &&
                       !names_them_all(resolver->arena, placeholder, name);
    return placeholder_quoted(resolver->arena, known ? name : key, writing);
}

/* Where an order may name a force instead, another phrase says that. */
const char *placeholder_write_place(const NameResolver *resolver, const Placeholder *placeholder,
                                    const OrderWriting *writing)
{
    const char *key = key_in(writing->order, placeholder->part);
    const bool is_force = resolver_by_key(resolver, A_PLACE, key) == NULL &&
                          resolver_by_key(resolver, A_FORCE, key) != NULL;
    return is_force ? NULL : placeholder_write_name(resolver, placeholder, writing);
}

/* A new force's members have orders of their own. */
const char *placeholder_write_member(const NameResolver *resolver, const Placeholder *placeholder,
                                     const OrderWriting *writing)
{
    return writing->order->verb == VERB_FORM
               ? NULL
               : placeholder_write_name(resolver, placeholder, writing);
}

const char *placeholder_read_force_name(const NameResolver *resolver,
                                        const Placeholder *placeholder, const char *text,
                                        OrderReading *reading)
{
    (void)placeholder;
    Arena *arena = resolver->arena;
    const char *name = without_marks(arena, text, " ,:;-");
    if (text_starts_with(name, "the "))
        name += strlen("the ");
    reading->name_is_quoted = quotation_is_whole(name);
    name = quotation_content(arena, name);
    if (*text_fold(arena, name) == '\0' || strlen(name) > NAME_BYTES_MAX / 2)
        return text_format(arena, "a force needs a name, of at most %d letters.",
                           NAME_BYTES_MAX / 2);
    reading->order.detail = name;
    return NULL;
}

/* With no capital and no quotes it would read as chat: "form a line at York". */
const char *placeholder_write_force_name(const NameResolver *resolver,
                                         const Placeholder *placeholder,
                                         const OrderWriting *writing)
{
    (void)placeholder;
    const char *name = writing->order->detail;
    return isupper((unsigned char)*name) || isdigit((unsigned char)*name)
               ? placeholder_quoted(resolver->arena, name, writing)
               : quotation_of(resolver->arena, name);
}

const char *placeholder_read_tribes(const NameResolver *resolver, const Placeholder *placeholder,
                                    const char *text, OrderReading *reading)
{
    const Vocabulary nobody = {WORDS("no-tribes", "no-tribe", "none", "nobody")};
    reading->restores_default = names_them_all(resolver->arena, placeholder, text);
    if (reading->restores_default || word_find(resolver->arena, &nobody, text) >= 0)
        return NULL;
    SubjectList tribes = {0};
    const char *fault = placeholder_read_list(resolver, placeholder, text, reading, &tribes);
    FOR_EACH (const Record, tribe, tribes)
        reading->order.detail = TEXT_JOIN(resolver->arena, ",", reading->order.detail, tribe->key);
    return fault;
}

const char *placeholder_write_tribes(const NameResolver *resolver, const Placeholder *placeholder,
                                     const OrderWriting *writing)
{
    const TextList tribes = text_split(resolver->arena, writing->order->detail, ",");
    FOR_ITEMS (const char *, tribe, tribes)
        *tribe = resolver_name(resolver, placeholder->kinds, *tribe);
    return tribes.count > 0 ? text_series(resolver->arena, tribes, "and") : "no tribes";
}
