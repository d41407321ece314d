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

static void add_units(Node *parent, const Layout *layout, const LayoutSide *side)
{
    const char *figures = text_capitalised(parent->arena, layout->set->figures);
    const char *headings = text_format(
        parent->arena, "Unit|>Men|>%s|%s lost|or men lost|Prisoners|Routed|Colours taken", figures,
        figures);
    Node *rows = node_add(pack_table(parent, "table.form", headings), "tbody");
    FOR_ITEMS (const LayoutUnit, unit, side->units) {
        Node *row = add_row(rows,
                            TEXT_JOIN(parent->arena, " · ", layout_tags(parent->arena, side, unit),
                                      unit->unit->key),
                            unit->unit->name);
        node_text(node_add(row, "td.number"), text_grouped(parent->arena, unit->present));
        node_add_text(row, "td.number.strong", "%d", unit->figures);
        for (int i = 0; i < 3; i++)
            node_add(row, "td.blank");
        add_tick(row);
        node_add(row, "td.blank");
    }
}

static void add_ships(Node *parent, const RosterSide *own)
{
    Node *rows = node_add(pack_table(parent, "table.form", "Ship|>Guns|Sunk|Taken"), "tbody");
    FOR_ITEMS (const RosterShip, ship, own->ships) {
        Node *row = add_row(rows, ship->key, ship->name);
        node_add_text(row, "td.number.strong", "%d", ship->guns);
        add_tick(row);
        add_tick(row);
    }
}

static void add_side(Node *sheet, const Layout *layout, Side side)
{
    const RosterSide *own = &layout->roster->sides[side];
    Node *section = node_add(sheet, TEXT_JOIN(sheet->arena, ".", "div", side_key(side)));
    node_text(node_add(section, "h2"), side_name(side));
    if (roster_is_afloat(layout->roster))
        add_ships(section, own);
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
    Node *box = node_add(sheet, "div.way-back");
    node_add_text(box, "p.small", "Revision %d. The umpire types it up between these two commands:",
                  roster->revision);
    node_add_text(box, "code", "muster battle form %s %s -o result.csv", roster->key,
                  pack->options);
    node_add_text(box, "code", "muster battle result %s result.csv --winner us|british|draw",
                  roster->key);
}

void pack_add_form(Node *body, const Pack *pack)
{
    const Layout *layout = pack->layout;
    Node *sheet = pack_sheet(body, pack, "result", SIDE_NONE, "The result");
    Node *winner = node_add(sheet, "p.choices.winner");
    node_text(node_add(winner, "b"), "Who won");
    FOR_SIDES (side)
        add_choice(winner, side_name(side));
    add_choice(winner, "A draw");
    if (!roster_is_afloat(layout->roster))
        node_add_text(sheet, "p.small",
                      "Lost means killed and wounded; prisoners are further men. "
                      "Blank means none.%s",
                      layout->set->shared_stands
                          ? " Write the boxes that a stand lost against any one of its regiments."
                          : "");
    FOR_SIDES (side) {
        if (!layout->roster->sides[side].hidden)
            add_side(sheet, layout, side);
    }
    add_way_back(sheet, pack);
}
