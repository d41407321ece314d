#include "intel/placeholder.h"

#include <assert.h>
#include <ctype.h>
#include <strings.h>

#include "base/buffer.h"
#include "base/number.h"
#include "base/quotation.h"
#include "rules/split.h"

enum { PERCENT = 100, ODDS_MAX = 1000 };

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

static const char *without_the(const char *folded)
{
    return text_starts_with(folded, "the-") ? folded + strlen("the-") : folded;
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

static const char *miss(const NameResolver *resolver, const Placeholder *placeholder,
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

static const char *read_one(const NameResolver *resolver, const Placeholder *placeholder,
                            const char *text, OrderReading *reading)
{
    const char *name = trimmed(resolver->arena, text);
    const Record *record = find(resolver, placeholder, name);
    if (record == NULL)
        return miss(resolver, placeholder, name, reading);
    if (placeholder->part == PLACEHOLDER_SUBJECT)
        reading->source = record;
    else
        *(placeholder->part == PLACEHOLDER_OBJECT ? &reading->order.object
                                                  : &reading->order.detail) = record->key;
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
static const char *read_list(const NameResolver *resolver, const Placeholder *placeholder,
                             const char *text, const OrderReading *reading, SubjectList *list)
{
    const int before = list->count;
    for (text = without_marks(resolver->arena, text, " ,:;-"); *text != '\0';) {
        const ListItem item = first_item(resolver, placeholder, text);
        if (item.record == NULL)
            return miss(resolver, placeholder, item.name != NULL ? item.name : text, reading);
        LIST_PUSH(resolver->arena, list, item.record);
        text = item.rest + strspn(item.rest, " ");
    }
    return list->count > before
               ? NULL
               : text_format(resolver->arena, "it names no %s.", placeholder->noun);
}

static const char *read_subjects(const NameResolver *resolver, const Placeholder *placeholder,
                                 const char *text, OrderReading *reading)
{
    return names_them_all(resolver->arena, placeholder, text)
               ? NULL
               : read_list(resolver, placeholder, text, reading, &reading->subjects);
}

static const char *read_leader(const NameResolver *resolver, const Placeholder *placeholder,
                               const char *text, OrderReading *reading)
{
    const int first = reading->subjects.count;
    const char *fault = read_list(resolver, placeholder, text, reading, &reading->subjects);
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

static const char *as_written(Arena *arena, const char *name, const OrderWriting *writing)
{
    return *name != '\0' && (writing->quotes_names || has_signs(name)) ? quotation_of(arena, name)
                                                                       : name;
}

/* By its key, if its name would be taken for something else, or for a header of an e-mail. */
static const char *write_name(const NameResolver *resolver, const Placeholder *placeholder,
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
    return as_written(resolver->arena, known ? name : key, writing);
}

/* A new force's members have orders of their own. */
static const char *write_member(const NameResolver *resolver, const Placeholder *placeholder,
                                const OrderWriting *writing)
{
    return writing->order->verb == VERB_FORM ? NULL : write_name(resolver, placeholder, writing);
}

static const char *write_nothing(const NameResolver *resolver, const Placeholder *placeholder,
                                 const OrderWriting *writing)
{
    (void)resolver, (void)placeholder, (void)writing;
    return NULL;
}

static const char *write_detail(const NameResolver *resolver, const Placeholder *placeholder,
                                const OrderWriting *writing)
{
    (void)resolver, (void)placeholder;
    return *writing->order->detail != '\0' ? writing->order->detail : NULL;
}

static const char *read_force_name(const NameResolver *resolver, const Placeholder *placeholder,
                                   const char *text, OrderReading *reading)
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
static const char *write_force_name(const NameResolver *resolver, const Placeholder *placeholder,
                                    const OrderWriting *writing)
{
    (void)placeholder;
    const char *name = writing->order->detail;
    return isupper((unsigned char)*name) || isdigit((unsigned char)*name)
               ? as_written(resolver->arena, name, writing)
               : quotation_of(resolver->arena, name);
}

static const char *read_number(const NameResolver *resolver, const Placeholder *placeholder,
                               const char *text, OrderReading *reading)
{
    (void)placeholder;
    const Vocabulary small = {WORDS("no", "one", "two", "three", "four", "five")};
    int number = word_find(resolver->arena, &small, text);
    const char *fault = number >= 0 ? NULL : number_parse(text, &number);
    if (fault == NULL && (number < 0 || number > POINTS_MAX))
        fault = text_format(resolver->arena, "is not from 0 to %s",
                            text_grouped(resolver->arena, POINTS_MAX));
    reading->order.amount = number;
    return fault != NULL ? text_format(resolver->arena, "'%s' %s.", text, fault) : NULL;
}

static const char *write_number(const NameResolver *resolver, const Placeholder *placeholder,
                                const OrderWriting *writing)
{
    (void)placeholder;
    return text_number(resolver->arena, writing->order->amount);
}

static const char *read_odds(const NameResolver *resolver, const Placeholder *placeholder,
                             const char *text, OrderReading *reading)
{
    (void)placeholder;
    const TextList parts = text_split(resolver->arena, text, " :-");
    int theirs = 0;
    int ours = 0;
    const bool worded =
        parts.count == 2 ||
        (parts.count == 3 && text_equal(text_fold(resolver->arena, parts.at[1]), "to"));
    if (!worded || number_parse(parts.at[0], &theirs) != NULL ||
        number_parse(parts.at[parts.count - 1], &ours) != NULL || min_int(theirs, ours) < 1 ||
        max_int(theirs, ours) > ODDS_MAX)
        return text_format(resolver->arena, "'%s' is not odds, such as 2 to 1 or 3:2.", text);
    reading->order.amount = scale_down(theirs, PERCENT, ours);
    return NULL;
}

static const char *write_odds(const NameResolver *resolver, const Placeholder *placeholder,
                              const OrderWriting *writing)
{
    (void)placeholder;
    const Order *order = writing->order;
    int ours = 1;
    while (scale_down(divide_up(order->amount * ours, PERCENT), PERCENT, ours) != order->amount)
        ours++;
    return order->amount == PERCENT ? NULL
                                    : text_format(resolver->arena, "%d to %d",
                                                  divide_up(order->amount * ours, PERCENT), ours);
}

static const char *read_season(const NameResolver *resolver, const Placeholder *placeholder,
                               const char *text, OrderReading *reading)
{
    (void)placeholder;
    const char *folded = text_fold(resolver->arena, text);
    const int season = word_find(resolver->arena, &season_words, without_the(folded));
    if (season < 0 && !text_equal(folded, "any-season"))
        return text_format(resolver->arena, "'%s' is not %s.", text,
                           word_choices(resolver->arena, &season_words));
    reading->order.detail = season < 0 ? "" : word_of(&season_words, season);
    return NULL;
}

static const char *write_season(const NameResolver *resolver, const Placeholder *placeholder,
                                const OrderWriting *writing)
{
    (void)placeholder;
    return word_find(resolver->arena, &season_words, writing->order->detail) >= 0
               ? text_capitalised(resolver->arena, writing->order->detail)
               : NULL;
}

/* "volunteers in New York", "New York militia", "recruits", or a region alone. */
static const char *read_draw(const NameResolver *resolver, const Placeholder *placeholder,
                             const char *text, OrderReading *reading)
{
    const Vocabulary filler = {WORDS("the", "all", "in", "of", "from", "recruits", "draw", "draws",
                                     "troops", "everywhere")};
    Arena *arena = resolver->arena;
    TextList words = text_split(arena, text, " ");
    const Record *region = resolver_find(resolver, placeholder->kinds, text);
    for (bool stripped = true; region == NULL && stripped && words.count > 0;) {
        const bool at_front = word_find(arena, &filler, words.at[0]) >= 0 ||
                              word_find(arena, &troops_words, words.at[0]) >= 0;
        const char *word = words.at[at_front ? 0 : words.count - 1];
        const int troops = word_find(arena, &troops_words, word);
        if (troops >= 0)
            reading->order.object = word_of(&troops_words, troops);
        stripped = troops >= 0 || word_find(arena, &filler, word) >= 0;
        words.at += at_front;
        words.count -= stripped;
        region = resolver_find(resolver, placeholder->kinds,
                               text_join(arena, " ", words.at, words.count));
    }
    if (region == NULL && words.count > 0)
        return miss(resolver, placeholder, text_join(arena, " ", words.at, words.count), reading);
    reading->order.subject = region != NULL ? region->key : "";
    return NULL;
}

static const char *write_draw(const NameResolver *resolver, const Placeholder *placeholder,
                              const OrderWriting *writing)
{
    const Order *order = writing->order;
    const char *troops = *order->object != '\0' ? order->object : "recruits";
    return TEXT_JOIN(resolver->arena, " in ", troops,
                     resolver_name(resolver, placeholder->kinds, order->subject));
}

static const char *read_size(const NameResolver *resolver, const Placeholder *placeholder,
                             const char *text, OrderReading *reading)
{
    OrderReading size = {0};
    const char *fault = read_number(resolver, placeholder, text, &size);
    reading->order.detail = text_number(resolver->arena, size.order.amount);
    return fault;
}

static const char *read_split(const NameResolver *resolver, const Placeholder *placeholder,
                              const char *text, OrderReading *reading)
{
    (void)placeholder;
    Split split = {0};
    const char *fault = split_parse(resolver->arena, text, &split);
    if (fault == NULL)
        reading->order.detail = split_text(resolver->arena, split);
    return fault;
}

static const char *read_ships(const NameResolver *resolver, const Placeholder *placeholder,
                              const char *text, OrderReading *reading)
{
    (void)placeholder;
    HullList hulls = {0};
    const char *fault = hulls_parse(resolver->arena, text, &hulls);
    if (fault == NULL)
        reading->order.detail = hulls_text(resolver->arena, hulls);
    return fault;
}

static const char *write_ships(const NameResolver *resolver, const Placeholder *placeholder,
                               const OrderWriting *writing)
{
    Arena *arena = resolver->arena;
    HullList hulls = {0};
    if (hulls_parse(arena, writing->order->detail, &hulls) != NULL)
        return write_detail(resolver, placeholder, writing);
    Buffer text = {.arena = arena};
    FOR_ITEMS (const Hull, hull, hulls)
        buffer_add_item(&text, ", ",
                        TEXT_JOIN(arena, " ", as_written(arena, hull->name, writing),
                                  text_number(arena, hull->guns)));
    return buffer_text(&text);
}

static const char *read_tribes(const NameResolver *resolver, const Placeholder *placeholder,
                               const char *text, OrderReading *reading)
{
    const Vocabulary nobody = {WORDS("no-tribes", "no-tribe", "none", "nobody")};
    reading->restores_default = names_them_all(resolver->arena, placeholder, text);
    if (reading->restores_default || word_find(resolver->arena, &nobody, text) >= 0)
        return NULL;
    SubjectList tribes = {0};
    const char *fault = read_list(resolver, placeholder, text, reading, &tribes);
    FOR_EACH (const Record, tribe, tribes)
        reading->order.detail = TEXT_JOIN(resolver->arena, ",", reading->order.detail, tribe->key);
    return fault;
}

static const char *write_tribes(const NameResolver *resolver, const Placeholder *placeholder,
                                const OrderWriting *writing)
{
    const TextList tribes = text_split(resolver->arena, writing->order->detail, ",");
    FOR_ITEMS (const char *, tribe, tribes)
        *tribe = resolver_name(resolver, placeholder->kinds, *tribe);
    return tribes.count > 0 ? text_series(resolver->arena, tribes, "and") : "no tribes";
}

#define NAMES(KIND) KIND_BIT(RECORD_##KIND)

static const Placeholder placeholders[] = {
    {"FORCE", PLACEHOLDER_SUBJECT, read_subjects, write_name, ANY_MEMBER, "force or regiment"},
    {"GUARD", PLACEHOLDER_SUBJECT, read_subjects, write_name, ANY_MEMBER | NAMES(PLACE),
     "force, regiment or garrison"},
    {"MEMBERS", PLACEHOLDER_SUBJECT, read_subjects, write_member, ANY_MEMBER,
     "regiment, leader or force"},
    {"LEADER", PLACEHOLDER_SUBJECT, read_leader, write_member, NAMES(LEADER), "leader"},
    {"REGIMENT", PLACEHOLDER_SUBJECT, read_subjects, write_name, NAMES(UNIT), "regiment"},
    {"PORT", PLACEHOLDER_SUBJECT, read_subjects, write_name, NAMES(PORT), "port", "every port"},
    {"LAKE", PLACEHOLDER_SUBJECT, read_subjects, write_name, NAMES(LAKE), "lake"},
    {"REINFORCEMENT", PLACEHOLDER_SUBJECT, read_subjects, write_name, NAMES(REINFORCEMENT),
     "reinforcement", "every reinforcement"},
    {"PARENT", PLACEHOLDER_SUBJECT, read_one, write_nothing, NAMES(FORCE), "force"},
    {"ORIGIN", PLACEHOLDER_SUBJECT, read_one, write_nothing, NAMES(PLACE), "place"},
    {"DRAW", PLACEHOLDER_SUBJECT, read_draw, write_draw, NAMES(REGION), "region"},
    {"PLACE", PLACEHOLDER_OBJECT, read_one, write_name, NAMES(PLACE), "place"},
    {"ARMY", PLACEHOLDER_OBJECT, read_one, write_name, NAMES(FORCE), "force"},
    {"HOST", PLACEHOLDER_OBJECT, read_one, write_name, NAMES(UNIT), "regiment"},
    {"YARD", PLACEHOLDER_OBJECT, read_one, write_name, NAMES(PORT), "port"},
    {"NUMBER", PLACEHOLDER_AMOUNT, read_number, write_number},
    {"MEN", PLACEHOLDER_AMOUNT, read_number, write_number},
    {"ODDS", PLACEHOLDER_AMOUNT, read_odds, write_odds},
    {"CITY", PLACEHOLDER_DETAIL, read_one, write_name, NAMES(PLACE), "place"},
    {"NAME", PLACEHOLDER_DETAIL, read_force_name, write_force_name},
    {"SEASON", PLACEHOLDER_DETAIL, read_season, write_season},
    {"SIZE", PLACEHOLDER_DETAIL, read_size, write_detail},
    {"REGIMENTS", PLACEHOLDER_DETAIL, read_split, write_detail},
    {"SHIPS", PLACEHOLDER_DETAIL, read_ships, write_ships},
    {"TRIBES", PLACEHOLDER_DETAIL, read_tribes, write_tribes, NAMES(TRIBE), "tribe", "every tribe"},
};

const Placeholder *placeholder_named(const char *name)
{
    const Placeholder *placeholder = placeholders;
    while (*placeholder->name != *name || !text_equal(placeholder->name, name)) {
        placeholder++;
        assert(placeholder < placeholders + COUNT_OF(placeholders));
    }
    return placeholder;
}
