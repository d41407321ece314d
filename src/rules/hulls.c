/* The half of rules/split.h that is about ships. */
#include "rules/split.h"

#include "base/buffer.h"
#include "base/number.h"

HullList hulls_default(Arena *arena, const Rules *rules, int guns)
{
    HullList hulls = {0};
    for (int left = divide_up(guns, rules->settings.usual_ship_guns); left > 0; left--) {
        LIST_PUSH(arena, &hulls, (Hull){"", divide_up(guns, left)});
        guns -= hulls.at[hulls.count - 1].guns;
    }
    return hulls;
}

/* A name and then its guns: "General Pike 26", "General Pike (26 guns)", or just "26". */
static const char *parse_hull(Arena *arena, const char *text, Hull *hull)
{
    TextList words = text_split(arena, text, " ():=");
    if (words.count > 1 && text_equal(text_fold(arena, words.at[words.count - 1]), "guns"))
        words.count--;
    if (words.count == 0 || number_parse(words.at[words.count - 1], &hull->guns) != NULL ||
        hull->guns < 1 || hull->guns > GUNS_MAX)
        return text_format(arena, "'%s' is not a ship's name and then its guns, such as Madison 24",
                           text);
    hull->name = text_join(arena, " ", words.at, words.count - 1);
    return strlen(hull->name) > NAME_BYTES_MAX
               ? text_format(arena, "a name may have at most %d bytes", NAME_BYTES_MAX)
               : NULL;
}

const char *hulls_parse(Arena *arena, const char *text, HullList *hulls)
{
    *hulls = (HullList){0};
    const TextList parts = text_split(arena, text, ",;+");
    FOR_ITEMS (const char *, part, parts) {
        Hull hull = {0};
        const char *cause = parse_hull(arena, *part, &hull);
        if (cause != NULL)
            return cause;
        LIST_PUSH(arena, hulls, hull);
    }
    return hulls->count > 0 && hulls->count <= GUNS_MAX
               ? NULL
               : "it must name some ships, such as Madison 24, Oneida 16";
}

const char *hulls_text(Arena *arena, HullList hulls)
{
    Buffer text = {.arena = arena};
    FOR_ITEMS (const Hull, hull, hulls)
        buffer_add_item(&text, ", ",
                        TEXT_JOIN(arena, " ", hull->name, text_number(arena, hull->guns)));
    return buffer_text(&text);
}

int hulls_guns(HullList hulls)
{
    int guns = 0;
    FOR_ITEMS (const Hull, hull, hulls)
        guns += hull->guns;
    return guns;
}
