/* The result form on paper, to be filled in at the table and typed up afterwards. */
#include "report/pack/pack.h"

static void add_choice(Node *line, const char *text)
{
    Node *choice = node_add(line, "span.choice");
    pack_boxes(choice, "span.boxes", 1);
    node_text(choice, text);
}

static Node *add_row(Node *rows, const char *key, const char *name)
{
    Node *row = node_add(rows, "tr");
    Node *cell = node_add(row, "td.unit");
    node_text(cell, name);
    node_text(node_add(cell, "code"), key);
    return row;
}

static void add_tick(Node *row)
{
    pack_boxes(node_add(row, "td.blank"), "span.boxes", 1);
}

static void add_strength(Node *rows, const char *key, const char *name, int men, int figures)
{
    Node *row = add_row(rows, key, name);
    node_text(node_add(row, "td.number"), text_grouped(rows->arena, men));
    node_add_text(row, "td.number.strong", "%d", figures);
    for (int i = 0; i < 3; i++)
        node_add(row, "td.blank");
    add_tick(row);
    node_add(row, "td.blank");
}

/* A row for each piece, since the halves of a regiment may end differently. */
static void add_states(Node *parent, const Layout *layout, const LayoutSide *side)
{
    Arena *arena = parent->arena;
    Node *rows = node_add(
        pack_table(parent, "table.form", "Unit|>Men|State at the end|Colours taken"), "tbody");
    FOR_ITEMS (const Piece, piece, side->pieces) {
        const LayoutUnit *lead = &side->units.at[*piece->units.at];
        Node *row =
            add_row(rows, piece->tag,
                    TEXT_JOIN(arena, ", ", layout_unit_name(arena, side, lead), piece->part));
        node_text(node_add(row, "td.number"), text_grouped(arena, piece->men));
        pack_states(node_add(row, "td.states"), layout->mapping);
        node_add(row, "td.blank");
    }
}

/* Where regiments share a stand, it is the stand that takes the losses. */
static void add_units(Node *parent, const Layout *layout, const LayoutSide *side)
{
    Arena *arena = parent->arena;
    const bool by_stand = layout->set->shared_stands;
    const char *figures = pack_loss_heading(arena, layout);
    const char *headings =
        text_format(arena, "%s|>Men|>%s|%s lost|or men lost|Prisoners|Routed|Colours taken",
                    by_stand ? "Stand" : "Unit", figures, figures);
    Node *rows = node_add(pack_table(parent, "table.form", headings), "tbody");
    for (int i = 0; by_stand && i < side->pieces.count; i++) {
        const Piece *stand = &side->pieces.at[i];
        TextList names = {0};
        FOR_ITEMS (const int, unit, stand->units)
            LIST_PUSH(arena, &names, side->units.at[*unit].unit->name);
        add_strength(rows, stand->tag, text_series(arena, names, "and"), stand->men,
                     stand->figures);
    }
    for (int i = 0; !by_stand && i < side->units.count; i++) {
        const LayoutUnit *unit = &side->units.at[i];
        if (layout_lead(side, unit) == unit && (unit->present > 0 || unit->unit->present == 0))
            add_strength(rows,
                         TEXT_JOIN(arena, " · ", layout_tags(arena, side, unit), unit->unit->key),
                         layout_unit_name(arena, side, unit), layout_men_with(side, unit),
                         layout->mapping->count == COUNT_STANDS ? unit->stands : unit->figures);
    }
}

static void add_ships(Node *parent, const RosterSide *own)
{
    Node *rows =
        node_add(pack_table(parent, "table.form", "Ship|>Guns|Sunk|Taken|Damage, %"), "tbody");
    FOR_ITEMS (const RosterShip, ship, own->ships) {
        Node *row = add_row(rows, ship->key, ship->name);
        node_add_text(row, "td.number.strong", "%d", ship->guns);
        add_tick(row);
        add_tick(row);
        node_add(row, "td.blank");
    }
}

static void add_side(Node *sheet, const Layout *layout, Side side)
{
    const RosterSide *own = &layout->roster->sides[side];
    Node *section = node_add(sheet, TEXT_JOIN(sheet->arena, ".", "div", side_key(side)));
    node_text(node_add(section, "h2"), roster_side_name(sheet->arena, layout->roster, side));
    if (roster_is_afloat(layout->roster))
        add_ships(section, own);
    else if (layout->mapping->count == COUNT_STATES)
        add_states(section, layout, &layout->sides[side]);
    else
        add_units(section, layout, &layout->sides[side]);
    if (own->leaders.count == 0)
        return;
    Node *line = node_add(section, "p.choices");
    node_text(node_add(line, "b"), "Leaders killed");
    FOR_ITEMS (const RosterLeader, leader, own->leaders)
        add_choice(line, leader->name);
}

static void add_way_back(Node *sheet, const Pack *pack)
{
    const Roster *roster = pack->layout->roster;
    if (roster->date == NO_DATE)
        return;
    node_add_text(node_add(sheet, "div.way-back"), "p.small",
                  "Hand this sheet to whoever enters the result. It is for %s, revision %d%s.",
                  roster->key, roster->revision,
                  roster_is_afloat(roster) ? ""
                                           : TEXT_JOIN(sheet->arena, "", ", under ",
                                                       staging_text(sheet->arena, pack->layout)));
}

void pack_add_form(Node *body, const Pack *pack)
{
    const Layout *layout = pack->layout;
    Node *sheet = pack_sheet(body, pack, "result", SIDE_NONE, "The result");
    Node *winner = node_add(sheet, "p.choices.winner");
    node_text(node_add(winner, "b"), "Who holds the field");
    FOR_SIDES (side)
        add_choice(winner, roster_side_name(sheet->arena, layout->roster, side));
    add_choice(winner, "A draw");
    Node *gained = node_add(sheet, "p.choices.winner");
    node_text(node_add(gained, "b"), "Objective gained by");
    FOR_SIDES (side)
        add_choice(gained, roster_side_name(sheet->arena, layout->roster, side));
    if (!roster_is_afloat(layout->roster) && layout->mapping->count != COUNT_STATES)
        node_text(node_add(sheet, "p.small"),
                  "Lost means killed and wounded; prisoners are further men. Blank means none.");
    FOR_SIDES (side) {
        if (!layout->roster->sides[side].hidden)
            add_side(sheet, layout, side);
    }
    add_way_back(sheet, pack);
}
