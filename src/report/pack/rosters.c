/* The sheets that losses are crossed off on: a side's roster, or its data sheets where units share
 * stands. */
#include "report/pack/pack.h"

#include "base/buffer.h"

enum { PIECES_BESIDE_MAX = 4, TRAIT_BYTES_A_LINE = 12, ROOMY_COLUMNS_MAX = 8 };

/* A box for each stand, or for each state but the first. */
static void add_record(Node *boxes, const Mapping *mapping, const Piece *piece)
{
    if (mapping->count == COUNT_STANDS)
        pack_boxes_in_groups(boxes, piece->stands, BOXES_A_GROUP);
    else
        pack_states(boxes, mapping);
}

/* A box for each figure, grouped as they stand. A character has a ring for each wound. */
static void add_piece(Node *cell, const Layout *layout, const Piece *piece)
{
    Node *run = node_add(cell, "div.piece");
    node_text(node_add(run, "b.tag"), piece->tag);
    Node *boxes = node_add(run, "div");
    if (layout->mapping->count != COUNT_FIGURES) {
        add_record(boxes, layout->mapping, piece);
        return;
    }
    const bool has_character = layout->set->wounds != NULL;
    const int stand = divide_up(piece->figures, piece->stands);
    const int group = stand >= 2 * BOXES_A_GROUP ? divide_up(stand, 2) : stand;
    pack_boxes_in_groups(boxes, piece->figures - has_character, group > 1 ? group : BOXES_A_GROUP);
    if (has_character)
        pack_boxes(boxes, "span.boxes.wounds", layout->set->wounds(layout->mapping).character);
}

/* Beside the unit's name, or if its pieces are many, across the page below it. */
static void add_losses(Node *rows, Node *row, const Layout *layout, const Piece *pieces, int count)
{
    Node *cell = node_add(row, "td.losses");
    if (count > PIECES_BESIDE_MAX) {
        int columns = 0;
        for (const Node *column = row->first_child; column != NULL; column = column->next)
            columns++;
        node_set(row, "class", "continued");
        cell = node_set(node_add(node_add(rows, "tr"), "td.losses"), "colspan", "%d", columns);
    }
    Node *boxes = node_add(cell, "div");
    for (int i = 0; i < count; i++)
        add_piece(boxes, layout, &pieces[i]);
}

/* `first` and the pieces after it share their ratings. */
static void add_pieces(Node *rows, const Layout *layout, const LayoutSide *side,
                       const LayoutUnit *unit, const Piece *first, int count)
{
    Arena *arena = rows->arena;
    int men = 0;
    for (int i = 0; i < count; i++)
        men += first[i].men;
    Node *row = node_add(rows, "tr");
    Node *name = node_add(row, "td.unit");
    node_text(node_add(name, "b"), layout_unit_name(arena, side, unit));
    Node *notes = node_add_text(name, "small", "%s", pack_quality(arena, unit->unit));
    if (unit->unit->late)
        node_text(node_add(notes, "i"), "; late arrival");
    node_text(node_add(row, "td.number"), text_grouped(arena, men));
    if (layout->mapping->count == COUNT_STATES)
        node_add_text(notes, "i", "; %s%s",
                      text_counted(arena, first->figures, "figure", "figures"),
                      count > 1 ? " each" : "");

    const TraitList traits = pack_traits(arena, layout, first);
    FOR_ITEMS (const Trait, trait, traits) {
        const char *cell = strlen(trait->text) > TRAIT_BYTES_A_LINE ? "td.trait.long" : "td.trait";
        if (!text_equal(trait->label, TRAIT_NOTES))
            node_text(node_add(row, cell), *trait->text != '\0' ? trait->text : "–");
        else if (*trait->text != '\0' && layout->set->book == NULL)
            node_text(node_add(name, "small.special"), trait->text);
        else if (*trait->text != '\0')
            node_add_text(notes, "i", "; %s", trait->text);
    }
    add_losses(rows, row, layout, first, count);
}

static bool rated_alike(Arena *arena, const Layout *layout, const Piece *a, const Piece *b)
{
    const TraitList own = pack_traits(arena, layout, a);
    const TraitList other = pack_traits(arena, layout, b);
    bool alike = own.count == other.count &&
                 (layout->mapping->count != COUNT_STATES || a->figures == b->figures);
    for (int i = 0; alike && i < own.count; i++)
        alike = text_equal(own.at[i].text, other.at[i].text);
    return alike;
}

static void add_unit(Node *rows, const Layout *layout, const LayoutSide *side,
                     const LayoutUnit *unit)
{
    const Piece *pieces = &side->pieces.at[unit->first_piece];
    for (int first = 0, end = 1; first < unit->pieces; first = end++) {
        while (end < unit->pieces && rated_alike(rows->arena, layout, &pieces[first], &pieces[end]))
            end++;
        add_pieces(rows, layout, side, unit, &pieces[first], end - first);
    }
}

static void add_formation_title(Node *parent, const Layout *layout, const LayoutSide *side,
                                const Formation *formation)
{
    Arena *arena = parent->arena;
    const Officer *officer =
        formation->officer != NOBODY ? &side->officers.at[formation->officer] : NULL;
    const RuleSet *set = layout->set;
    const char *note =
        set->describe_formation != NULL ? set->describe_formation(side, formation) : "";
    node_text(node_add(parent, "b"), formation->name);
    node_text(
        node_add(parent, "span"),
        TEXT_JOIN(arena, " · ", officer != NULL && officer->leader != NOBODY ? officer->name : "",
                  officer != NULL && set->book == NULL ? pack_officer_note(arena, layout, officer)
                                                       : "",
                  note));
}

static void add_roster(Node *sheet, const Layout *layout, const LayoutSide *side)
{
    Arena *arena = sheet->arena;
    Buffer headings = {.arena = arena};
    int width = 3;
    buffer_add(&headings, "Unit|>Men");
    const TraitList traits = pack_traits(arena, layout, side->pieces.at);
    FOR_ITEMS (const Trait, trait, traits) {
        if (!text_equal(trait->label, TRAIT_NOTES)) {
            buffer_add_item(&headings, "|", trait->label);
            width++;
        }
    }
    buffer_add_item(&headings, "|", pack_loss_heading(arena, layout));

    Node *table =
        pack_table(sheet, width > ROOMY_COLUMNS_MAX ? "table.roster.dense" : "table.roster",
                   buffer_text(&headings));
    FOR_ITEMS (const Formation, formation, side->formations) {
        if (formation->pieces == 0)
            continue;
        Node *rows = node_add(table, "tbody");
        Node *title = node_set(node_add(node_add(rows, "tr.title"), "th"), "colspan", "%d", width);
        add_formation_title(title, layout, side, formation);
        FOR_ITEMS (const int, unit, formation->units) {
            if (layout_lead(side, &side->units.at[*unit]) == &side->units.at[*unit])
                add_unit(rows, layout, side, &side->units.at[*unit]);
        }
    }
}

static void add_brigade_stand(Node *card, const Layout *layout, const LayoutSide *side,
                              const Piece *stand)
{
    Arena *arena = card->arena;
    Node *row = node_add(card, "div.stand");
    Node *ratings = node_add(row, "div.statistics");
    const TraitList traits = pack_traits(arena, layout, stand);
    FOR_ITEMS (const Trait, trait, traits)
        pack_value(ratings, trait->text, trait->label);

    Node *regiments = node_add(row, "div.regiments");
    FOR_ITEMS (const int, index, stand->units) {
        const LayoutUnit *unit = &side->units.at[*index];
        Node *line = node_add(regiments, "p");
        pack_symbol(line, unit->unit);
        node_text(line, unit->unit->name);
        node_add_text(line, "small", " %s%s", text_grouped(arena, unit->present),
                      unit->unit->late ? ", late" : "");
    }
    Node *run = node_add(row, "div.piece");
    node_text(node_add(run, "b.tag"), stand->tag);
    pack_boxes_in_groups(node_add(run, "div"), stand->figures, BOXES_A_GROUP);
}

static void add_data_sheets(Node *sheet, const Layout *layout, const LayoutSide *side)
{
    FOR_ITEMS (const Formation, division, side->formations) {
        if (division->pieces == 0)
            continue;
        Node *card = node_add(sheet, "div.data-sheet");
        add_formation_title(node_add(card, "h3"), layout, side, division);
        for (int i = 0; i < division->pieces; i++)
            add_brigade_stand(card, layout, side, &side->pieces.at[division->first_piece + i]);
    }
}

static void add_commander(Node *sheet, const Layout *layout, const Officer *commander)
{
    Node *line = node_add(sheet, "p.commander");
    node_text(node_add(line, "b"), commander->name);
    node_add_text(line, "span", " %s ", pack_officer_note(sheet->arena, layout, commander));
    if (layout->set->wounds != NULL)
        pack_boxes(line, "span.boxes.wounds", layout->set->wounds(layout->mapping).commander);
}

void pack_add_rosters(Node *body, const Pack *pack, Side side)
{
    const Layout *layout = pack->layout;
    const LayoutSide *own = &layout->sides[side];
    const bool brigades = layout->set->shared_stands && !roster_is_afloat(layout->roster);
    Node *sheet = pack_sheet(body, pack, "rosters", side, brigades ? "data sheets" : "roster");
    if (roster_is_afloat(layout->roster)) {
        pack_add_ships(sheet, pack, side);
        return;
    }
    if (own->pieces.count == 0) {
        node_text(node_add(sheet, "p.lead"), "Nobody has come to the battle.");
        return;
    }
    FOR_ITEMS (const Officer, officer, own->officers) {
        const bool fights = layout->set->wounds != NULL &&
                            *layout->set->describe_officer(sheet->arena, layout, officer) != '\0';
        if (officer == own->officers.at || fights)
            add_commander(sheet, layout, officer);
    }
    (brigades ? add_data_sheets : add_roster)(sheet, layout, own);

    if (layout->mapping->count == COUNT_STATES) {
        node_text(node_add(sheet, "p.small"),
                  "Tick the state of each unit at the end of the game.");
        return;
    }
    Node *note =
        node_add_text(sheet, "p.small",
                      "Cross off each %s that is lost, and ring the tag of any that "
                      "routs. The ratings are house rules.",
                      layout->mapping->count == COUNT_STANDS ? "stand" : layout->set->figure);
    if (layout->set->wounds != NULL)
        node_text(note, " The round boxes are a character's wounds.");
}
