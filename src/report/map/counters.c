/* The counters of troops and of sightings, of report/map/scene.h. */
#include "report/map/scene.h"

#include <math.h>

#include "report/map/glyphs.h"

/* On the scale of the places' weights, which is in map_pins.c. */
enum { WEIGHT_GARRISON = 130, WEIGHT_FORCE = 420, WEIGHT_OWN = 10000, MEN_TO_A_WEIGHT = 20 };

enum { COUNTERS_IN_A_STACK = 4 };

/* From this zoom there is room for the names of forces. */
#define CLOSE_ZOOM 8.0

/* A garrison of this many men shows from a zoom of 1, and one of half as many from 2. */
#define MEN_AT_FULL_ZOOM 300.0
#define ZOOM_FOR_ALL 1.5

typedef struct {
    Arena *arena;
    const Scene *scene;
    const Place *place;
    bool named;
} Stack;

static const char *where(const Stack *stack, const Mark *mark)
{
    const Place *from = picture_find(stack->scene->picture, RECORD_PLACE, mark->place);
    const Place *toward = picture_find(stack->scene->picture, RECORD_PLACE, mark->toward);
    if (toward != NULL)
        return text_format(stack->arena, "between %s and %s", from->name, toward->name);
    return TEXT_JOIN(stack->arena, " ", mark_is(mark, MARK_AT_SEA) ? "off" : "at", from->name);
}

static Glyph sighting_counter(const Stack *stack, const Mark *mark)
{
    Arena *arena = stack->arena;
    Date seen = stack->scene->date;
    date_parse(arena, mark->subject, &seen);
    const int age = stack->scene->date - seen;
    const char *men = text_grouped(arena, mark->amount);
    const char *text =
        age > 0 ? text_format(arena, "%s? %d mo", men, age) : text_format(arena, "%s?", men);
    return glyph_titled(
        glyph_counter(arena, COUNTER_SIGHTING, mark->side, text), "data-place", stack->place->key,
        text_format(arena, "About %s %s troops were reported %s in %s.", men,
                    side_adjective(mark->side), where(stack, mark), date_name(arena, seen)));
}

static Glyph troops_counter(const Stack *stack, const Mark *mark)
{
    Arena *arena = stack->arena;
    const bool force = *mark->subject != '\0';
    const char *works =
        index_get(&stack->scene->entrenched, mark->subject) != NULL ? "entrenched" : "";
    const char *men = text_grouped(arena, mark->amount);
    const Glyph glyph = glyph_counter(arena, force ? COUNTER_FORCE : COUNTER_GARRISON, mark->side,
                                      TEXT_JOIN(arena, " ", stack->named ? mark->name : "", men,
                                                works, mark_is(mark, MARK_AT_SEA) ? "at sea" : ""));
    if (force)
        node_set(glyph.node, "data-force", "%s", mark->subject);
    return glyph_titled(glyph, "data-place", stack->place->key,
                        text_format(arena, "%s (%s): %s men %s.", force ? mark->name : "Garrison",
                                    side_adjective(mark->side), men,
                                    TEXT_JOIN(arena, " ", works, where(stack, mark))));
}

/* The last counter of a stack that is too tall stands for all the rest. */
static Glyph remainder_counter(const Stack *stack, MarkList troops)
{
    int men = 0;
    for (int i = COUNTERS_IN_A_STACK - 1; i < troops.count; i++)
        men += troops.at[i]->amount;
    const char *text = TEXT_JOIN(stack->arena, "", "+", text_grouped(stack->arena, men));
    return glyph_titled(glyph_counter(stack->arena, COUNTER_GARRISON, troops.at[0]->side, text),
                        "data-place", stack->place->key, "Smaller forces at the same place.");
}

static bool is_own_force(const Scene *scene, const Mark *mark)
{
    return mark->side == scene->picture->side && *mark->subject != '\0';
}

/* On a map that takes orders, none of the viewer's forces is summed up with others, or hidden. */
Pin counters_pin(const Scene *scene, const Canvas *canvas, const Place *place, MarkList troops)
{
    const Stack stack = {scene->picture->arena, scene, place, canvas->zoom >= CLOSE_ZOOM};
    Pin pin = {.zoom_min = ZOOM_FOR_ALL};
    FOR_EACH (const Mark, mark, troops)
        pin.constant = pin.constant || (canvas->zoomable && is_own_force(scene, mark));
    const int most = pin.constant ? troops.count : COUNTERS_IN_A_STACK;
    for (int i = 0; i < min_int(troops.count, most); i++) {
        const Mark *mark = troops.at[i];
        if (i == most - 1 && troops.count > most)
            pin.glyph = glyph_over(pin.glyph, remainder_counter(&stack, troops));
        else if (mark_is(mark, MARK_SIGHTING))
            pin.glyph = glyph_over(pin.glyph, sighting_counter(&stack, mark));
        else
            pin.glyph = glyph_over(pin.glyph, troops_counter(&stack, mark));
        const bool garrison = *mark->subject == '\0';
        const int base = pin.constant ? WEIGHT_OWN : garrison ? WEIGHT_GARRISON : WEIGHT_FORCE;
        pin.weight = max_int(pin.weight, base + mark->amount / MEN_TO_A_WEIGHT);
        pin.zoom_min =
            garrison ? fmin(pin.zoom_min, MEN_AT_FULL_ZOOM / max_int(mark->amount, 1)) : 0;
    }
    return pin;
}
