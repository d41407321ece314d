/* Labels the size of the stands that they go under, with a ruler to prove the printer. */
#include "report/pack/pack.h"

#include "base/buffer.h"
#include "report/charts/svg.h"

/* A deeper stand gets a label of its width, to go along its back. */
enum { RULER_MM = 100, DEPTH_MM_MAX = 25, WIDE_MM = 50 };

/* Lettering grows with the label, up to this many tenths of a millimetre. */
enum { LETTERS_MIN = 20, LETTERS_MAX = 32 };

const char *pack_label_sizes(Arena *arena, const Mapping *mapping)
{
    Buffer css = {.arena = arena};
    for (int i = 0; i < mapping->basings.count; i++) {
        const Basing *basing = &mapping->basings.at[i];
        const int letters =
            clamp_int(min_int(basing->width, basing->depth * 3 / 2), LETTERS_MIN, LETTERS_MAX);
        buffer_format(&css, ".basing-%d { width: %dmm; height: %dmm; font-size: %d.%dmm; }\n", i,
                      basing->width, min_int(basing->depth, DEPTH_MM_MAX), letters / 10,
                      letters % 10);
    }
    return buffer_text(&css);
}

static void add_ruler(Node *sheet)
{
    Node *row = node_add(sheet, "div.proof");
    Node *ruler = svg_new(sheet->arena, "svg.ruler", (Box){-3, 0, RULER_MM + 3, 8}, RULER_MM,
                          "A ruler of 100 millimetres");
    node_set(node_set(ruler, "width", "%dmm", RULER_MM + 6), "height", "8mm");
    node_append(row, ruler);

    Buffer ticks = {.arena = sheet->arena};
    buffer_format(&ticks, "M0 .1h%d", RULER_MM);
    for (int mm = 0; mm <= RULER_MM; mm++) {
        buffer_format(&ticks, "M%d 0v%d", mm, 2 + (mm % 5 == 0) + (mm % 10 == 0));
        if (mm % 10 == 0)
            svg_text(ruler, (Point){mm, 7}, "middle", 2.6, text_number(sheet->arena, mm));
    }
    svg_stroke(svg_path(ruler, buffer_text(&ticks)), "#000", 0.15);
    node_text(node_add(row, "p.small"),
              "Print at 100%, not “fit to page”. This ruler must measure 100 mm; each label is "
              "then as wide as its stand.");
}

static const char *names_on(Arena *arena, const LayoutSide *side, const Piece *piece)
{
    Buffer names = {.arena = arena};
    FOR_ITEMS (const int, unit, piece->units)
        buffer_add_item(&names, " · ", side->units.at[*unit].unit->name);
    return buffer_text(&names);
}

typedef enum { SHOW_NAMES, SHOW_VALUES, SHOW_BOTH } Show;

/* A narrow label has room only for the values, so their names stand in the heading too. */
static const char *traits_line(Arena *arena, const Layout *layout, const Piece *piece, Show show)
{
    Buffer line = {.arena = arena};
    const TraitList traits = pack_traits(arena, layout, piece);
    FOR_ITEMS (const Trait, trait, traits) {
        if (!text_equal(trait->label, TRAIT_NOTES) && (show == SHOW_NAMES || *trait->text != '\0'))
            buffer_add_item(&line, " · ",
                            TEXT_JOIN(arena, " ", show != SHOW_VALUES ? trait->label : "",
                                      show != SHOW_NAMES ? trait->text : ""));
    }
    return buffer_text(&line);
}

/* Single figures are too many to label, so a band has one label, for its character. */
static void add_piece(Node *labels, const Layout *layout, const LayoutSide *side,
                      const Piece *piece)
{
    Arena *arena = labels->arena;
    const int count = layout->set->single_figures ? 1 : piece->stands;
    const char *selector = text_format(arena, "div.label.basing-%d",
                                       (int)(piece->basing - layout->mapping->basings.at));
    for (int stand = 1; stand <= count; stand++) {
        Node *label = node_add(labels, selector);
        Node *top = node_add(label, "div");
        pack_emblem(top, side->side);
        node_text(node_add(top, "b"), piece->tag);
        if (count > 1)
            node_add_text(top, "span", "%d/%d", stand, count);
        node_text(node_add(label, "p"), names_on(arena, side, piece));
        node_text(node_add(label, "small"),
                  traits_line(arena, layout, piece,
                              piece->basing->width >= WIDE_MM ? SHOW_BOTH : SHOW_VALUES));
    }
}

/* Labels of one size stand together, which saves paper and cutting. */
static void add_side(Node *sheet, const Layout *layout, const LayoutSide *side)
{
    Node *section = node_add(sheet, TEXT_JOIN(sheet->arena, ".", "div", side_key(side->side)));
    Node *title = node_add_text(section, "h2", "%s",
                                roster_side_name(sheet->arena, layout->roster, side->side));
    node_text(node_add(title, "span"),
              traits_line(sheet->arena, layout, side->pieces.at, SHOW_NAMES));
    Node *labels = node_add(section, "div.labels");
    FOR_ITEMS (const Basing, basing, layout->mapping->basings) {
        FOR_ITEMS (const Piece, piece, side->pieces) {
            if (piece->basing == basing)
                add_piece(labels, layout, side, piece);
        }
    }
}

void pack_add_labels(Node *body, const Pack *pack)
{
    Node *sheet = pack_sheet(body, pack, "stand-labels", SIDE_NONE, "Stand labels");
    add_ruler(sheet);
    FOR_SIDES (side) {
        if (pack->layout->sides[side].pieces.count > 0)
            add_side(sheet, pack->layout, &pack->layout->sides[side]);
    }
}
