/* The placeholders that hold numbers, seasons and draws, of intel/placeholder_parts.h. */
#include "intel/placeholder_parts.h"

#include "base/buffer.h"
#include "base/number.h"
#include "intel/sentence.h"
#include "rules/split.h"

enum { PERCENT = 100, ODDS_MAX = 1000 };

static const Vocabulary small_numbers = {WORDS("no", "one", "two", "three", "four", "five")};

const char *placeholder_write_detail(const NameResolver *resolver, const Placeholder *placeholder,
                                     const OrderWriting *writing)
{
    (void)resolver, (void)placeholder;
    return *writing->order->detail != '\0' ? writing->order->detail : NULL;
}

const char *placeholder_read_number(const NameResolver *resolver, const Placeholder *placeholder,
                                    const char *text, OrderReading *reading)
{
    (void)placeholder;
    int number = word_find(resolver->arena, &small_numbers, text);
    const char *fault = number >= 0 ? NULL : number_parse(text, &number);
    if (fault == NULL && (number < 0 || number > POINTS_MAX))
        fault = text_format(resolver->arena, "is not from 0 to %s",
                            text_grouped(resolver->arena, POINTS_MAX));
    reading->order.amount = number;
    return fault != NULL ? text_format(resolver->arena, "'%s' %s.", text, fault) : NULL;
}

const char *placeholder_write_number(const NameResolver *resolver, const Placeholder *placeholder,
                                     const OrderWriting *writing)
{
    (void)placeholder;
    return text_number(resolver->arena, writing->order->amount);
}

/* One side of the odds, or 0 if it is none. */
static int odds_term(Arena *arena, const char *text)
{
    int term = word_find(arena, &small_numbers, text);
    return (term >= 0 || number_parse(text, &term) == NULL) && term <= ODDS_MAX ? max_int(term, 0)
                                                                                : 0;
}

/* As a percentage, or -1 if the text is not odds. */
static int odds_in(Arena *arena, const char *text)
{
    const Vocabulary evens = {WORDS("evens", "even", "even-odds")};
    if (word_find(arena, &evens, text) >= 0)
        return PERCENT;
    const TextList parts = text_split(arena, text, " :-");
    if (parts.count != 2 && (parts.count != 3 || !text_alike(arena, parts.at[1], "to")))
        return -1;
    const int first = odds_term(arena, parts.at[0]);
    const int second = odds_term(arena, parts.at[parts.count - 1]);
    return first > 0 && second > 0 ? scale_down(first, PERCENT, second) : -1;
}

const char *placeholder_read_odds(const NameResolver *resolver, const Placeholder *placeholder,
                                  const char *text, OrderReading *reading)
{
    (void)placeholder;
    reading->order.amount = odds_in(resolver->arena, text);
    if (reading->order.amount == 0 && reading->order.verb == VERB_ATTACK_ONLY)
        return "those odds are no limit at all. Say 'FORCE attack at any odds'.";
    return reading->order.amount >= 0
               ? NULL
               : text_format(resolver->arena, "'%s' is not odds, such as 2 to 1 or 3:2.", text);
}

const char *sentence_odds(Arena *arena, int percent)
{
    int ours = 1;
    while (scale_down(divide_up(percent * ours, PERCENT), PERCENT, ours) != percent)
        ours++;
    return text_format(arena, "%d to %d", divide_up(percent * ours, PERCENT), ours);
}

/* "If outnumbered" needs no odds to mean evens, and "at any odds" has none. */
const char *placeholder_write_odds(const NameResolver *resolver, const Placeholder *placeholder,
                                   const OrderWriting *writing)
{
    (void)placeholder;
    const Order *order = writing->order;
    return order->amount == (order->verb == VERB_WITHDRAW ? PERCENT : 0)
               ? NULL
               : sentence_odds(resolver->arena, order->amount);
}

const char *placeholder_read_season(const NameResolver *resolver, const Placeholder *placeholder,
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

const char *placeholder_write_season(const NameResolver *resolver, const Placeholder *placeholder,
                                     const OrderWriting *writing)
{
    (void)placeholder;
    return word_find(resolver->arena, &season_words, writing->order->detail) >= 0
               ? text_capitalised(resolver->arena, writing->order->detail)
               : NULL;
}

/* "volunteers in New York", "New York militia", "recruits", or a region alone. */
const char *placeholder_read_draw(const NameResolver *resolver, const Placeholder *placeholder,
                                  const char *text, OrderReading *reading)
{
    const Vocabulary filler = {WORDS("the", "all", "in", "of", "from", "recruits", "draw", "draws",
                                     "troops", "everywhere", "men", "more", "reserve", "reserves")};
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
        return placeholder_miss(resolver, placeholder, text_join(arena, " ", words.at, words.count),
                                reading);
    reading->order.subject = region != NULL ? region->key : "";
    return NULL;
}

const char *placeholder_write_draw(const NameResolver *resolver, const Placeholder *placeholder,
                                   const OrderWriting *writing)
{
    const Order *order = writing->order;
    const char *troops = *order->object != '\0' ? order->object : "recruits";
    return TEXT_JOIN(resolver->arena, " in ", troops,
                     resolver_name(resolver, placeholder->kinds, order->subject));
}

const char *placeholder_read_size(const NameResolver *resolver, const Placeholder *placeholder,
                                  const char *text, OrderReading *reading)
{
    OrderReading size = {0};
    const char *fault = placeholder_read_number(resolver, placeholder, text, &size);
    reading->order.detail = text_number(resolver->arena, size.order.amount);
    return fault;
}

const char *placeholder_read_split(const NameResolver *resolver, const Placeholder *placeholder,
                                   const char *text, OrderReading *reading)
{
    (void)placeholder;
    Split split = {0};
    const char *fault = split_parse(resolver->arena, text, &split);
    if (fault == NULL)
        reading->order.detail = split_text(resolver->arena, split);
    return fault;
}

const char *placeholder_read_ships(const NameResolver *resolver, const Placeholder *placeholder,
                                   const char *text, OrderReading *reading)
{
    (void)placeholder;
    HullList hulls = {0};
    const char *fault = hulls_parse(resolver->arena, text, &hulls);
    if (fault == NULL)
        reading->order.detail = hulls_text(resolver->arena, hulls);
    return fault;
}

const char *placeholder_write_ships(const NameResolver *resolver, const Placeholder *placeholder,
                                    const OrderWriting *writing)
{
    Arena *arena = resolver->arena;
    HullList hulls = {0};
    if (hulls_parse(arena, writing->order->detail, &hulls) != NULL)
        return placeholder_write_detail(resolver, placeholder, writing);
    Buffer text = {.arena = arena};
    FOR_ITEMS (const Hull, hull, hulls)
        buffer_add_item(&text, ", ",
                        TEXT_JOIN(arena, " ", placeholder_quoted(arena, hull->name, writing),
                                  text_number(arena, hull->guns)));
    return buffer_text(&text);
}
