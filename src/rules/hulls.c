/* The half of rules/split.h that is about ships. */
#include "rules/split.h"

#include "base/buffer.h"
#include "base/number.h"
#include "base/quotation.h"

HullList hulls_default(Arena *arena, const Rules *rules, int guns)
{
    HullList hulls = {0};
    for (int left = divide_up(guns, rules->settings.usual_ship_guns); left > 0; left--) {
        LIST_PUSH(arena, &hulls, (Hull){"", divide_up(guns, left)});
        guns -= hulls.at[hulls.count - 1].guns;
    }
    return hulls;
}

static bool is_guns(Arena *arena, const char *word)
{
    return *word != '"' && text_equal(text_fold(arena, word), "guns");
}

/* A name and then its guns: "General Pike 26", "General Pike (26 guns)", or just "26". */
static const char *add_hull(Arena *arena, const char **words, int count, HullList *hulls)
{
    Hull hull = {0};
    const int last = count - 1 - (count > 1 && is_guns(arena, words[count - 1]));
    if (count == 0 || number_parse(words[last], &hull.guns) != NULL || hull.guns < 1 ||
        hull.guns > GUNS_MAX)
        return text_format(arena, "'%s' is not a ship's name and then its guns, such as Madison 24",
                           text_join(arena, " ", words, count));
    hull.name = quotation_content(arena, text_join(arena, " ", words, last));
    LIST_PUSH(arena, hulls, hull);
    return strlen(hull.name) > NAME_BYTES_MAX
               ? text_format(arena, "a name may have at most %d bytes", NAME_BYTES_MAX)
               : NULL;
}

static bool is_and(const char *word)
{
    return text_equal(word, "and") || text_equal(word, "AND") || text_equal(word, "&");
}

/* An "and" parts two ships only after the guns of the first, so "William and Mary 20" is one. */
static const char *add_hulls(Arena *arena, const char *text, HullList *hulls)
{
    const TextList words = quotation_split(arena, text, " ():=");
    if (words.count == 0)
        return add_hull(arena, &text, 1, hulls);
    int first = hulls->count > 0 && is_and(words.at[0]);
    for (int at = first + 1; at < words.count; at++) {
        const char *before = words.at[at - 1];
        const bool counted = at - first > 1 && is_guns(arena, before);
        int guns = 0;
        if (!is_and(words.at[at]) || number_parse(words.at[at - 1 - counted], &guns) != NULL)
            continue;
        const char *cause = add_hull(arena, words.at + first, at - first, hulls);
        if (cause != NULL)
            return cause;
        first = ++at;
    }
    return add_hull(arena, words.at + first, words.count - first, hulls);
}

const char *hulls_parse(Arena *arena, const char *text, HullList *hulls)
{
    *hulls = (HullList){0};
    const TextList parts = quotation_split(arena, text, ",;+");
    FOR_ITEMS (const char *, part, parts) {
        const char *cause = add_hulls(arena, *part, hulls);
        if (cause != NULL)
            return cause;
    }
    return hulls->count > 0 && hulls->count <= GUNS_MAX
               ? NULL
               : "it must name some ships, such as Madison 24, Oneida 16";
}

/* Whether the name, with no quotes, would be read whole from the middle of a list. */
static bool is_plain(Arena *arena, const char *name)
{
    HullList hulls;
    return *name == '\0' ||
           (strchr(name, '"') == NULL &&
            hulls_parse(arena, TEXT_JOIN(arena, " ", "1,", name, "1"), &hulls) == NULL &&
            text_equal(hulls.at[1].name, name));
}

const char *hulls_text(Arena *arena, HullList hulls)
{
    Buffer text = {.arena = arena};
    FOR_ITEMS (const Hull, hull, hulls) {
        const char *name =
            is_plain(arena, hull->name) ? hull->name : quotation_of(arena, hull->name);
        buffer_add_item(&text, ", ", TEXT_JOIN(arena, " ", name, text_number(arena, hull->guns)));
    }
    return buffer_text(&text);
}

int hulls_guns(HullList hulls)
{
    int guns = 0;
    FOR_ITEMS (const Hull, hull, hulls)
        guns += hull->guns;
    return guns;
}
