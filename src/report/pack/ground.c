/* A sketch of the table, drawn from the battle's terrain and works. It shows where each side
 * sets up, and nothing of their strengths. */
#include "report/pack/pack.h"

#include "base/dice.h"
#include "report/charts/svg.h"

enum { WIDTH = 600, DEPTH = 400, ZONE = 62, FRONT = 165 };

static void draw(Node *svg, const char *selector, Point at, const char *data)
{
    node_set(svg_move(node_add(svg, selector), at), "d", "%s", data);
}

static void draw_tree(Node *svg, Point at)
{
    draw(svg, "path.object", at,
         "M0 9V3M-3 3a5 5 0 0 1-4-8 5 5 0 0 1 7-5 5 5 0 0 1 7 5 5 5 0 0 1-4 8zM0 9h7");
}

static void draw_house(Node *svg, Point at)
{
    draw(svg, "path.object", at, "M-11 8V-2l5-8H8l5 8V8zM-11-2h24M-1-2l-5-8M-1-2V8M4 8V2h4v6");
}

static void draw_grass(Node *svg, Point at)
{
    draw(svg, "path.faint", at, "M-6 0l-2-4M-2 0l-1-6M2 0l1-6M6 0l2-4");
}

static void draw_wave(Node *svg, Point at)
{
    draw(svg, "path.water", at, "M-15 0q5 5 10 0q5 5 10 0q5 5 10 0");
}

typedef void Glyph(Node *svg, Point at);

static bool is_near(int at, int line, int reach)
{
    return at > line - reach && at < line + reach;
}

static Glyph *glyph_at(const Roster *roster, int x, int y, int chance)
{
    if (roster_is_afloat(roster))
        return chance <= 25 ? draw_wave : NULL;
    const bool on_arrow = y > FRONT + 50 && (is_near(x, 190, 24) || is_near(x, 410, 24));
    const bool on_works = roster->works == WORKS_FORT
                              ? is_near(x, WIDTH / 2, 112) && y < FRONT + 50
                              : roster->works == WORKS_FIELD && is_near(y, FRONT + 5, 30);
    if (on_arrow || on_works || is_near(x, WIDTH / 2, 28))
        return NULL;
    if (roster->terrain == TERRAIN_TOWN && is_near(x, WIDTH / 2, 170) && y < FRONT + 10)
        return chance <= 75 ? draw_house : NULL;

    const bool on_flank = !is_near(x, WIDTH / 2, 220);
    const int wooded = roster->terrain == TERRAIN_WOODS ? 55 + 35 * on_flank : 35 * on_flank;
    if (chance <= wooded)
        return draw_tree;
    return chance > 80 ? draw_grass : NULL;
}

/* The same battle always has the same trees. */
static void scatter(Node *svg, const Roster *roster)
{
    const Dice dice = dice_from_seed(roster->key);
    Random random = random_from(&dice, "ground", 0);
    for (int y = ZONE + 20; y < DEPTH - ZONE - 10; y += 26) {
        for (int x = 27; x < WIDTH - 20; x += 32) {
            Glyph *glyph = glyph_at(roster, x, y, random_die(&random, 100));
            const int across = random_die(&random, 11) - 6;
            const int down = random_die(&random, 9) - 5;
            if (glyph != NULL)
                glyph(svg, (Point){x + across, y + down});
        }
    }
}

static void draw_works(Node *svg, Works works)
{
    if (works == WORKS_FIELD)
        draw(svg, "path.works", (Point){90, FRONT},
             "M0 0h60l20 18 20-18h90m40 0h90l20 18 20-18h60");
    if (works == WORKS_FORT)
        draw(svg, "path.works.fort", (Point){WIDTH / 2.0, FRONT - 28},
             "M-45-38h90l3-14 40-10-10 38-14 3v42l14 3 10 38-40-10-3-14h-90l-3 14-40 10 10-38 "
             "14-3v-42l-14-3-10-38 40 10z");
}

static void draw_ships(Node *zone, double y)
{
    for (int x = 190; x <= 410; x += 110)
        draw(zone, "path.ship", (Point){x, y},
             "M-28 0h58l-9 11h-43zM-10 0v-40M10 0v-46M-20-6q4-14 0-28h17q4 14 0 28z"
             "M2-6q4-16 0-34h18q4 18 0 34zM30 0l12-7");
}

static void draw_zone(Node *svg, const Roster *roster, Side side)
{
    const bool attacks = side == roster->attacker;
    const double top = attacks ? DEPTH - ZONE : 12;
    Node *zone = node_add(svg, TEXT_JOIN(svg->arena, ".", "g.zone", side_key(side)));
    svg_rect(zone, (Box){12, top, WIDTH - 12, top + ZONE - 12});
    svg_text(zone, (Point){WIDTH / 2.0, top + 31}, "middle", 19,
             text_format(svg->arena, "%s %s", side_name(side),
                         attacks ? "comes on here" : "sets up first, in this half"));
    if (roster_is_afloat(roster))
        draw_ships(zone, attacks ? DEPTH - ZONE - 30 : ZONE + 65);
    for (int x = 190; attacks && !roster_is_afloat(roster) && x <= 410; x += 220)
        draw(zone, "path.arrow", (Point){x, top}, "M-8 0l4-70h-11l15-30 15 30h-11l4 70z");
}

void pack_draw_ground(Node *parent, const Roster *roster)
{
    Node *svg = svg_new(parent->arena, "svg.sketch", (Box){0, 0, WIDTH, DEPTH}, WIDTH, "The table");
    node_append(parent, svg);
    if (!roster_is_afloat(roster))
        draw(svg, "path.road", (Point){WIDTH / 2.0, 0},
             "M-5 0c-22 130 22 250 0 400M5 0c-22 130 22 250 0 400");
    scatter(svg, roster);
    if (!roster_is_afloat(roster))
        draw_works(svg, roster->works);
    FOR_SIDES (side)
        draw_zone(svg, roster, side);
}
