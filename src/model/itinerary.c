#include "model/itinerary.h"

#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

static const char VIA[] = "via ";
static const char THEN[] = "then ";

Itinerary itinerary_read(Arena *arena, const char *detail)
{
    Itinerary itinerary = {0};
    const TextList stages = *detail != '\0' ? text_split(arena, detail, ",") : (TextList){0};
    FOR_ITEMS (const char *, stage, stages) {
        if (text_starts_with(*stage, VIA))
            LIST_PUSH(arena, &itinerary.via, *stage + strlen(VIA));
        else if (text_starts_with(*stage, THEN))
            LIST_PUSH(arena, &itinerary.then, *stage + strlen(THEN));
    }
    return itinerary;
}

const char *itinerary_text(Arena *arena, Itinerary itinerary)
{
    Buffer text = {.arena = arena};
    FOR_ITEMS (const char *, key, itinerary.via)
        buffer_add_item(&text, ",", TEXT_JOIN(arena, "", VIA, *key));
    FOR_ITEMS (const char *, key, itinerary.then)
        buffer_add_item(&text, ",", TEXT_JOIN(arena, "", THEN, *key));
    return buffer_text(&text);
}
