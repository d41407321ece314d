/* The key to the map's symbols, of report/map/scene.h. */
#include "report/map/scene.h"

#include <math.h>

#include "report/map/glyphs.h"

enum { COLUMN_WIDTH = 175, SAMPLE_WIDTH = 70, ROW_HEIGHT = 27, MARGIN = 8, CAPTION_HEIGHT = 30 };

typedef struct {
    Node *sample;
    const char *meaning;
} KeyEntry;

typedef struct {
    Arena *arena;
    LIST(KeyEntry) entries;
} Key;

static const Canvas plain = {.zoom = 1};

static void explain(Key *key, Node *sample, const char *meaning)
{
    LIST_PUSH(key->arena, &key->entries, (KeyEntry){sample, meaning});
}

static void explain_holder(Key *key, Side side, const char *meaning)
{
    Glyph row = glyph_place(key->arena, (Emblem){PLACE_CITY, side});
    row = glyph_beside(row, glyph_place(key->arena, (Emblem){PLACE_TOWN, side}));
    row = glyph_beside(row, glyph_place(key->arena, (Emblem){PLACE_POST, side}));
    explain(key, row.node, meaning);
}

static void explain_places(Key *key)
{
    static const struct {
        Emblem emblem;
        const char *meaning;
    } emblems[] = {
        {{PLACE_POST, SIDE_NONE}, "Held by neither"},
        {{PLACE_TOWN, SIDE_US, .fort = true}, "Fort"},
        {{PLACE_TOWN, SIDE_BRITISH, .fort = true, .besieged = true}, "Under siege"},
        {{PLACE_TOWN, SIDE_US, .clash = CLASH_PAST}, "Recent battle"},
        {{PLACE_TOWN, SIDE_BRITISH, .clash = CLASH_PENDING}, "Battle to fight"},
    };
    explain_holder(key, SIDE_US, "US city, town, post");
    explain_holder(key, SIDE_BRITISH, "The same, British");
    for (int i = 0; i < COUNT_OF(emblems); i++)
        explain(key, glyph_place(key->arena, emblems[i].emblem).node, emblems[i].meaning);
    explain(key, glyph_yard(key->arena, SIDE_US, 60).node, "Yard, guns building");

    Node *land = node_new(key->arena, "g");
    tribal_land_paint(&plain, svg_circle(land, (Point){0, 0}, 11), SIDE_NONE);
    node_append(land,
                glyph_place(key->arena, (Emblem){PLACE_POST, SIDE_NONE, .tribal = true}).node);
    explain(key, land, "Tribal land");
}

static void explain_troops(Key *key)
{
    Arena *arena = key->arena;
    explain(key, glyph_counter(arena, COUNTER_FORCE, SIDE_US, "2,400").node, "US force, men");
    explain(key, glyph_counter(arena, COUNTER_FORCE, SIDE_BRITISH, "1,800").node, "British force");
    explain(key, glyph_counter(arena, COUNTER_GARRISON, SIDE_US, "600").node, "Garrison");
    explain(key, glyph_counter(arena, COUNTER_SIGHTING, SIDE_BRITISH, "900? 2 mo").node,
            "Sighting, its age");
}

static Node *explain_line(Key *key, Plotter plotter, const char *meaning)
{
    Node *sample = node_new(key->arena, "g");
    canvas_stroke(&plain, svg_path(sample, "M-22 0H22"), plotter);
    explain(key, sample, meaning);
    return sample;
}

static void explain_lines(Key *key)
{
    Node *march = explain_line(key, march_pen(SIDE_US), "Planned march");
    svg_move(glyph_arrowhead(march, SIDE_US), (Point){28, 0});
    Node *column = node_new(key->arena, "g");
    canvas_stroke(&plain, svg_path(column, "M-32 0H32"), link_pen(LINK_ROAD));
    node_append(column, glyph_counter(key->arena, COUNTER_FORCE, SIDE_US, "900").node);
    explain(key, column, "Force on the road");
    explain_line(key, link_pen(LINK_ROAD), "Road");
    explain_line(key, link_pen(LINK_TRAIL), "Trail");
    explain_line(key, link_pen(LINK_RIVER), "River route");
    explain_line(key, link_pen(LINK_LAKE), "Lake or sea lane");
    explain_line(key, border_pen, "Border");
}

Glyph map_key_glyph(Arena *arena, int width, const char *caption)
{
    Key key = {.arena = arena};
    explain_places(&key);
    explain_troops(&key);
    explain_lines(&key);

    const int columns = max_int(1, (width - MARGIN) / COLUMN_WIDTH);
    const int rows = divide_up(key.entries.count, columns);
    const double column_width = (double)(width - MARGIN) / columns;
    const double top = MARGIN + (*caption != '\0' ? CAPTION_HEIGHT : 0);
    const double height = top + rows * ROW_HEIGHT + MARGIN;

    Node *node = node_new(arena, "g.key");
    svg_fill(svg_rect(node, (Box){0, 0, width, height}), INK_PAPER);
    if (*caption != '\0')
        svg_text(node, (Point){width / 2.0, CAPTION_HEIGHT - 4}, "middle",
                 fmin(17, (width - 2 * MARGIN) / svg_text_width(caption, 1)), caption);
    for (int i = 0; i < key.entries.count; i++) {
        const int column = i / rows;
        Node *entry = svg_group_at(node, (Point){column * column_width + SAMPLE_WIDTH / 2.0 + 2,
                                                 top + (i % rows + 0.5) * ROW_HEIGHT});
        node_append(entry, key.entries.at[i].sample);
        svg_text(entry, (Point){SAMPLE_WIDTH / 2.0, 4}, "start", 11.5, key.entries.at[i].meaning);
    }
    return (Glyph){node, width, height};
}
