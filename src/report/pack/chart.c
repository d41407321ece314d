/* The order-of-battle chart: the commander, and under him each formation with its stands. */
#include "report/pack/pack.h"

enum { FORMATIONS_A_RANK = 4, STANDS_DRAWN_MAX = 40, UNITS_A_COLUMN = 3 };

static void add_officer(Node *parent, const Layout *layout, const Officer *officer)
{
    Node *line = node_add(parent, "p.officer");
    node_text(node_add(line, "span"), officer->name);
    const char *note = pack_officer_note(parent->arena, layout, officer);
    if (*note != '\0')
        node_add_text(line, "small", " %s", note);
}

static void add_headquarters(Node *parent, const Layout *layout, const LayoutSide *side)
{
    const RosterSide *roster = &layout->roster->sides[side->side];
    Node *box = node_add(parent, "div.headquarters");
    pack_emblem(box, side->side);
    Node *names = node_add(box, "div");
    FOR_ITEMS (const Officer, officer, side->officers) {
        if (officer->post == POST_ARMY || officer->post == POST_STAFF)
            add_officer(names, layout, officer);
    }
    if (side->officers.count == 0)
        node_text(
            node_add(names, "p.officer"),
            roster->leaders.count > 0
                ? TEXT_JOIN(parent->arena, " ", roster->leaders.at->rank, roster->leaders.at->name)
                : roster_side_name(parent->arena, layout->roster, side->side));
}

static void add_unit(Node *list, const Layout *layout, const LayoutSide *side,
                     const LayoutUnit *unit)
{
    Arena *arena = list->arena;
    Node *item = node_add(list, "li");
    pack_symbol(item, unit->unit);
    Node *text = node_add(item, "div");
    node_text(node_add(text, "span.name"), unit->unit->name);
    Node *detail = node_add(text, "small");
    node_add_text(detail, "span", "%s · %s ",
                  unit->pieces > 0 ? layout_tags(arena, side, unit) : "absent",
                  text_counted(arena, unit->present, "man", "men"));
    if (layout->set->shared_stands || unit->stands > STANDS_DRAWN_MAX)
        return;
    for (int i = 0; i < unit->pieces; i++)
        pack_boxes(detail, "span.stands", side->pieces.at[unit->first_piece + i].stands);
}

/* A long formation spreads over several of a rank's columns. */
static int columns_of(const Formation *formation)
{
    return min_int(FORMATIONS_A_RANK, max_int(1, formation->units.count / UNITS_A_COLUMN));
}

static void add_formation(Node *rank, const Layout *layout, const LayoutSide *side,
                          const Formation *formation)
{
    Node *branch =
        node_add(rank, text_format(rank->arena, "div.branch.wide-%d", columns_of(formation)));
    Node *card = node_add(branch, "div.formation");
    if (formation->division != NOBODY)
        node_text(node_add(card, "p.division"), side->divisions.at[formation->division].name);
    node_text(node_add(card, "h3"), formation->name);
    if (formation->officer != NOBODY && side->officers.at[formation->officer].leader != NOBODY)
        add_officer(card, layout, &side->officers.at[formation->officer]);
    Node *list = node_add(card, "ul");
    FOR_ITEMS (const int, unit, formation->units)
        add_unit(list, layout, side, &side->units.at[*unit]);
}

static void add_division_officers(Node *parent, const Layout *layout, const LayoutSide *side)
{
    FOR_ITEMS (const Division, division, side->divisions) {
        Officer officer = side->officers.at[division->officer];
        officer.name = TEXT_JOIN(parent->arena, ": ", division->name, officer.name);
        if (officer.leader != NOBODY)
            add_officer(parent, layout, &officer);
    }
}

void pack_draw_chart(Node *parent, const Layout *layout, const LayoutSide *side)
{
    Node *chart = node_add(parent, "div.chart");
    Node *top = node_add(chart, "div.top");
    node_text(node_add(top, "h2"), "Order of battle");
    Node *command = node_add(top, "div.command");
    add_headquarters(command, layout, side);
    add_division_officers(node_add(command, "div.generals"), layout, side);

    Node *rank = NULL;
    int room = 0;
    FOR_ITEMS (const Formation, formation, side->formations) {
        if (columns_of(formation) > room) {
            rank = node_add(chart, "div.rank");
            room = FORMATIONS_A_RANK;
        }
        room -= columns_of(formation);
        add_formation(rank, layout, side, formation);
    }
}
