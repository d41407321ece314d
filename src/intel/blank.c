#include "intel/blank.h"

#include <assert.h>

#include "base/number.h"
#include "rules/split.h"

enum { PERCENT = 100, ODDS_MAX = 1000 };

static const char *trimmed(Arena *arena, const char *text)
{
    static const char marks[] = " ,:;-\"";
    text += strspn(text, marks);
    size_t length = strlen(text);
    while (length > 0 && strchr(marks, text[length - 1]) != NULL)
        length--;
    return text_slice(arena, text, length);
}

static const char *without_the(const char *folded)
{
    return text_starts_with(folded, "the-") ? folded + strlen("the-") : folded;
}

static const char *key_in(const Order *order, BlankPart part)
{
    if (part == BLANK_SUBJECT)
        return order->subject;
    return part == BLANK_OBJECT ? order->object : order->detail;
}

/* "the garrison of York", "garrison at York" or "the York garrison". */
static const Record *find_garrison(const Staff *staff, const char *text)
{
    const KindSet places = KIND_BIT(RECORD_PLACE);
    const char *folded = without_the(text_fold(staff->arena, text));
    if (text_starts_with(folded, "garrison-of-") || text_starts_with(folded, "garrison-at-"))
        return staff_find(staff, places, folded + strlen("garrison-of-"));
    if (!text_ends_with(folded, "-garrison"))
        return NULL;
    return staff_find(staff, places,
                      text_slice(staff->arena, folded, strlen(folded) - strlen("-garrison")));
}

static const Record *find(const Staff *staff, const Blank *blank, const char *text)
{
    const Record *record = staff_find(staff, blank->kinds, text);
    if (record == NULL && (blank->kinds & FORCE_OR_UNIT) == FORCE_OR_UNIT)
        return find_garrison(staff, text);
    return record;
}

static bool names_them_all(Arena *arena, const Blank *blank, const char *text)
{
    const char *folded = text_fold(arena, text);
    return blank->every != NULL &&
           (text_equal(folded, text_fold(arena, blank->every)) ||
            text_equal(folded, text_format(arena, "all-%ss", blank->noun)) ||
            text_equal(folded, text_format(arena, "%ss", blank->noun)));
}

static const char *read_one(const Staff *staff, const Blank *blank, const char *text,
                            Reading *reading)
{
    const Record *record = find(staff, blank, text);
    if (record == NULL)
        return staff_miss(staff, blank->kinds, blank->noun, trimmed(staff->arena, text));
    if (blank->part == BLANK_SUBJECT)
        reading->source = record;
    else
        *(blank->part == BLANK_OBJECT ? &reading->order.object : &reading->order.detail) =
            record->key;
    return NULL;
}

static size_t separator_length(const char *text)
{
    if (*text == ',')
        return text_starts_with(text, ", and ") ? strlen(", and ") : 1;
    return text_starts_with(text, " and ") || text_starts_with(text, " AND ") ? strlen(" and ") : 0;
}

/* "A, B and C". A name may itself hold a comma or "and", so the longest that is known wins. */
static const char *read_list(const Staff *staff, const Blank *blank, const char *text,
                             SubjectList *list)
{
    for (text = trimmed(staff->arena, text); *text != '\0';) {
        const Record *found = NULL;
        const char *shortest = NULL;
        const char *rest = text;
        for (const char *end = text + 1; end[-1] != '\0' && end - text <= NAME_BYTES_MAX; end++) {
            if (*end != '\0' && separator_length(end) == 0)
                continue;
            const char *name =
                trimmed(staff->arena, text_slice(staff->arena, text, (size_t)(end - text)));
            const Record *record = find(staff, blank, name);
            shortest = shortest != NULL ? shortest : name;
            found = record != NULL ? record : found;
            rest = record != NULL ? end + separator_length(end) : rest;
        }
        if (found == NULL)
            return staff_miss(staff, blank->kinds, blank->noun, shortest != NULL ? shortest : text);
        LIST_PUSH(staff->arena, list, found);
        text = rest;
    }
    return list->count > 0 ? NULL : text_format(staff->arena, "it names no %s.", blank->noun);
}

static const char *read_subjects(const Staff *staff, const Blank *blank, const char *text,
                                 Reading *reading)
{
    return names_them_all(staff->arena, blank, text)
               ? NULL
               : read_list(staff, blank, text, &reading->subjects);
}

static const char *write_name(const Staff *staff, const Blank *blank, const Order *order)
{
    const char *key = key_in(order, blank->part);
    if (*key == '\0')
        return blank->every;
    const Record *record = staff_by_key(staff, blank->kinds, key);
    if (record != NULL && record->record_kind == RECORD_PLACE && blank->part == BLANK_SUBJECT)
        return text_format(staff->arena, "the garrison of %s",
                           staff_name(staff, KIND_BIT(RECORD_PLACE), key));
    return staff_name(staff, blank->kinds, key);
}

/* A new force's members have orders of their own. */
static const char *write_member(const Staff *staff, const Blank *blank, const Order *order)
{
    return order->verb == VERB_FORM ? NULL : write_name(staff, blank, order);
}

static const char *write_nothing(const Staff *staff, const Blank *blank, const Order *order)
{
    (void)staff, (void)blank, (void)order;
    return NULL;
}

static const char *write_detail(const Staff *staff, const Blank *blank, const Order *order)
{
    (void)staff, (void)blank;
    return *order->detail != '\0' ? order->detail : NULL;
}

static const char *read_force_name(const Staff *staff, const Blank *blank, const char *text,
                                   Reading *reading)
{
    (void)blank;
    Arena *arena = staff->arena;
    const char *name = trimmed(arena, text);
    if (text_starts_with(name, "the "))
        name += strlen("the ");
    if (*text_fold(arena, name) == '\0' || strlen(name) > NAME_BYTES_MAX / 2)
        return text_format(arena, "a force needs a name, of at most %d letters.",
                           NAME_BYTES_MAX / 2);
    reading->order.detail = name;
    reading->order.subject = order_force_key(arena, reading->order.side, name);
    return NULL;
}

static const char *read_number(const Staff *staff, const Blank *blank, const char *text,
                               Reading *reading)
{
    (void)blank;
    const Vocabulary small = {WORDS("no", "one", "two", "three", "four", "five")};
    int number = word_find(staff->arena, &small, text);
    const char *fault = number >= 0 ? NULL : number_parse(text, &number);
    if (fault == NULL && (number < 0 || number > POINTS_MAX))
        fault = text_format(staff->arena, "is not from 0 to %s",
                            text_grouped(staff->arena, POINTS_MAX));
    reading->order.amount = number;
    return fault != NULL ? text_format(staff->arena, "'%s' %s.", text, fault) : NULL;
}

static const char *write_number(const Staff *staff, const Blank *blank, const Order *order)
{
    (void)blank;
    return text_number(staff->arena, order->amount);
}

static const char *read_odds(const Staff *staff, const Blank *blank, const char *text,
                             Reading *reading)
{
    (void)blank;
    const TextList parts = text_split(staff->arena, text, " :-");
    int theirs = 0;
    int ours = 0;
    const bool worded =
        parts.count == 2 ||
        (parts.count == 3 && text_equal(text_fold(staff->arena, parts.at[1]), "to"));
    if (!worded || number_parse(parts.at[0], &theirs) != NULL ||
        number_parse(parts.at[parts.count - 1], &ours) != NULL || min_int(theirs, ours) < 1 ||
        max_int(theirs, ours) > ODDS_MAX)
        return text_format(staff->arena, "'%s' is not odds, such as 2 to 1 or 3:2.", text);
    reading->order.amount = scale_down(theirs, PERCENT, ours);
    return NULL;
}

static const char *write_odds(const Staff *staff, const Blank *blank, const Order *order)
{
    (void)blank;
    int ours = 1;
    while (scale_down(divide_up(order->amount * ours, PERCENT), PERCENT, ours) != order->amount)
        ours++;
    return order->amount == PERCENT ? NULL
                                    : text_format(staff->arena, "%d to %d",
                                                  divide_up(order->amount * ours, PERCENT), ours);
}

static const char *read_season(const Staff *staff, const Blank *blank, const char *text,
                               Reading *reading)
{
    (void)blank;
    const char *folded = text_fold(staff->arena, text);
    const int season = word_find(staff->arena, &season_words, without_the(folded));
    if (season < 0 && !text_equal(folded, "any-season"))
        return text_format(staff->arena, "'%s' is not %s.", text,
                           word_choices(staff->arena, &season_words));
    reading->order.detail = season < 0 ? "" : word_of(&season_words, season);
    return NULL;
}

static const char *write_season(const Staff *staff, const Blank *blank, const Order *order)
{
    (void)blank;
    return word_find(staff->arena, &season_words, order->detail) >= 0
               ? text_capitalised(staff->arena, order->detail)
               : NULL;
}

/* "volunteers in New York", "New York militia", "recruits", or a region alone. */
static const char *read_draw(const Staff *staff, const Blank *blank, const char *text,
                             Reading *reading)
{
    const Vocabulary filler = {WORDS("the", "all", "in", "of", "from", "recruits", "draw", "draws",
                                     "troops", "everywhere")};
    Arena *arena = staff->arena;
    TextList words = text_split(arena, text, " ");
    const Record *region = staff_find(staff, blank->kinds, text);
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
        region = staff_find(staff, blank->kinds, text_join(arena, " ", words.at, words.count));
    }
    if (region == NULL && words.count > 0)
        return staff_miss(staff, blank->kinds, blank->noun,
                          text_join(arena, " ", words.at, words.count));
    reading->order.subject = region != NULL ? region->key : "";
    return NULL;
}

static const char *write_draw(const Staff *staff, const Blank *blank, const Order *order)
{
    const char *troops = *order->object != '\0' ? order->object : "recruits";
    return TEXT_JOIN(staff->arena, " in ", troops, staff_name(staff, blank->kinds, order->subject));
}

static const char *read_size(const Staff *staff, const Blank *blank, const char *text,
                             Reading *reading)
{
    Reading size = {0};
    const char *fault = read_number(staff, blank, text, &size);
    reading->order.detail = text_number(staff->arena, size.order.amount);
    return fault;
}

static const char *read_split(const Staff *staff, const Blank *blank, const char *text,
                              Reading *reading)
{
    (void)blank;
    Split split = {0};
    const char *fault = split_parse(staff->arena, text, &split);
    if (fault == NULL)
        reading->order.detail = split_text(staff->arena, split);
    return fault;
}

static const char *read_ships(const Staff *staff, const Blank *blank, const char *text,
                              Reading *reading)
{
    (void)blank;
    HullList hulls = {0};
    const char *fault = hulls_parse(staff->arena, text, &hulls);
    if (fault == NULL)
        reading->order.detail = hulls_text(staff->arena, hulls);
    return fault;
}

static const char *read_tribes(const Staff *staff, const Blank *blank, const char *text,
                               Reading *reading)
{
    const Vocabulary nobody = {WORDS("no-tribes", "no-tribe", "none", "nobody")};
    reading->restores_default = names_them_all(staff->arena, blank, text);
    if (reading->restores_default || word_find(staff->arena, &nobody, text) >= 0)
        return NULL;
    SubjectList tribes = {0};
    const char *fault = read_list(staff, blank, text, &tribes);
    FOR_EACH (const Record, tribe, tribes)
        reading->order.detail = TEXT_JOIN(staff->arena, ",", reading->order.detail, tribe->key);
    return fault;
}

static const char *write_tribes(const Staff *staff, const Blank *blank, const Order *order)
{
    const TextList tribes = text_split(staff->arena, order->detail, ",");
    FOR_ITEMS (const char *, tribe, tribes)
        *tribe = staff_name(staff, blank->kinds, *tribe);
    return tribes.count > 0 ? text_series(staff->arena, tribes, "and") : "no tribes";
}

#define NAMES(KIND) KIND_BIT(RECORD_##KIND)

static const Blank blanks[] = {
    {"FORCE", BLANK_SUBJECT, read_subjects, write_name, ANY_MEMBER, "force or regiment"},
    {"GUARD", BLANK_SUBJECT, read_subjects, write_name, ANY_MEMBER | NAMES(PLACE),
     "force, regiment or garrison"},
    {"MEMBERS", BLANK_SUBJECT, read_subjects, write_member, ANY_MEMBER,
     "regiment, leader or force"},
    {"LEADER", BLANK_SUBJECT, read_subjects, write_nothing, NAMES(LEADER), "leader"},
    {"REGIMENT", BLANK_SUBJECT, read_subjects, write_name, NAMES(UNIT), "regiment"},
    {"PORT", BLANK_SUBJECT, read_subjects, write_name, NAMES(PORT), "port", "every port"},
    {"LAKE", BLANK_SUBJECT, read_subjects, write_name, NAMES(LAKE), "lake"},
    {"REINFORCEMENT", BLANK_SUBJECT, read_subjects, write_name, NAMES(REINFORCEMENT),
     "reinforcement", "every reinforcement"},
    {"PARENT", BLANK_SUBJECT, read_one, write_nothing, NAMES(FORCE), "force"},
    {"ORIGIN", BLANK_SUBJECT, read_one, write_nothing, NAMES(PLACE), "place"},
    {"DRAW", BLANK_SUBJECT, read_draw, write_draw, NAMES(REGION), "region"},
    {"PLACE", BLANK_OBJECT, read_one, write_name, NAMES(PLACE), "place"},
    {"ARMY", BLANK_OBJECT, read_one, write_name, NAMES(FORCE), "force"},
    {"HOST", BLANK_OBJECT, read_one, write_name, NAMES(UNIT), "regiment"},
    {"YARD", BLANK_OBJECT, read_one, write_name, NAMES(PORT), "port"},
    {"NUMBER", BLANK_AMOUNT, read_number, write_number},
    {"MEN", BLANK_AMOUNT, read_number, write_number},
    {"ODDS", BLANK_AMOUNT, read_odds, write_odds},
    {"CITY", BLANK_DETAIL, read_one, write_name, NAMES(PLACE), "place"},
    {"NAME", BLANK_DETAIL, read_force_name, write_detail},
    {"SEASON", BLANK_DETAIL, read_season, write_season},
    {"SIZE", BLANK_DETAIL, read_size, write_detail},
    {"REGIMENTS", BLANK_DETAIL, read_split, write_detail},
    {"SHIPS", BLANK_DETAIL, read_ships, write_detail},
    {"TRIBES", BLANK_DETAIL, read_tribes, write_tribes, NAMES(TRIBE), "tribe", "every tribe"},
};

const Blank *blank_named(const char *name)
{
    const Blank *blank = blanks;
    while (!text_equal(blank->name, name)) {
        blank++;
        assert(blank < blanks + COUNT_OF(blanks));
    }
    return blank;
}
