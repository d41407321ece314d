/* The sheets of the battle pack, and the few things that they have in common, of
 * report/pack/pack.h. */
#include "report/pack/pack.h"

static Node *add_icon(Node *parent, const char *selector, const char *view, const char *title)
{
    Node *icon = node_set(node_add(parent, selector), "viewBox", "%s", view);
    node_set(icon, "role", "img");
    return node_set(icon, "aria-label", "%s", title);
}

static void add_path(Node *icon, const char *selector, const char *data)
{
    node_set(node_add(icon, selector), "d", "%s", data);
}

void pack_emblem(Node *parent, Side side)
{
    static const char *const shapes[SIDE_COUNT] = {
        "M12 1l2.6 8.2h8.6l-7 5.1 2.7 8.2-6.9-5.1-6.9 5.1 2.7-8.2-7-5.1h8.6z",
        "M4 18L1 7l6.5 5L12 4l4.5 8L23 7l-3 11zM4 19.5h16V22H4z"
        "M12 .8a1.6 1.6 0 1 0 .01 0z"};
    add_path(add_icon(parent, "svg.emblem", "0 0 24 24", side == SIDE_US ? "A star" : "A crown"),
             "path", shapes[side]);
}

/* As on the plans of the day: a plain bar for foot, and one halved on the slant for horse. */
void pack_symbol(Node *parent, const RosterUnit *unit)
{
    Node *icon = add_icon(parent, "svg.symbol", "0 0 20 12", word_of(&arm_words, (int)unit->arm));
    if (unit->arm == ARM_ARTILLERY) {
        add_path(icon, "path.line", "M10 0v12M5 4v7M15 4v7M5 7.5h10");
    } else if (unit->arm == ARM_CAVALRY) {
        add_path(icon, "path.line", "M1 2h18v8H1z");
        add_path(icon, "path", "M1 10L19 2v8z");
    } else if (unit->kind == KIND_WARRIORS) {
        add_path(icon, "path", "M0 10l3-7 3 7zM7 10l3-7 3 7zM14 10l3-7 3 7z");
    } else {
        add_path(icon, "path.line", "M1 2h18v8H1z");
        add_path(icon, "path", unit->kind == KIND_REGULAR ? "M1 2h18v8H1z" : "M1 2h18v3H1z");
    }
}

Node *pack_sheet(Node *body, const Pack *pack, const char *kind, Side side, const char *title)
{
    Arena *arena = body->arena;
    const Roster *roster = pack->layout->roster;
    Node *sheet = node_add(body, TEXT_JOIN(arena, ".", "section.sheet", kind, side_key(side)));
    Node *header = node_add(sheet, "header");
    if (side != SIDE_NONE)
        pack_emblem(header, side);
    node_text(node_add(header, "h1"),
              TEXT_JOIN(arena, " ", roster_adjective(pack->layout->roster, side), title));

    Node *where = node_add(header, "p");
    node_text(node_add(where, "b"), roster->name);
    node_text(where, roster_is_afloat(roster)
                         ? date_name(arena, roster->date)
                         : text_format(arena, "%s at 1:%d", pack->layout->mapping->name,
                                       pack->layout->scale));
    if (pack->layout->set->caveat != NULL && !roster_is_afloat(roster))
        node_text(node_add(sheet, "p.caveat"), pack->layout->set->caveat);
    return sheet;
}

Node *pack_table(Node *parent, const char *selector, const char *headings)
{
    Node *table = node_add(parent, selector);
    Node *row = node_add(node_add(table, "thead"), "tr");
    const TextList titles = text_split(parent->arena, headings, "|");
    FOR_ITEMS (const char *, title, titles) {
        const bool number = **title == '>';
        node_text(node_add(row, number ? "th.number" : "th"), *title + number);
    }
    return table;
}

void pack_value(Node *parent, const char *value, const char *label)
{
    Node *item = node_add(parent, "div");
    node_text(node_add(item, "b"), value);
    node_text(node_add(item, "span"), label);
}

void pack_statistic(Node *parent, int number, const char *one, const char *many)
{
    pack_value(parent, text_grouped(parent->arena, number), number == 1 ? one : many);
}

Node *pack_boxes(Node *parent, const char *selector, int count)
{
    Node *boxes = node_add(parent, selector);
    for (int i = 0; i < count; i++)
        node_add(boxes, "i");
    return boxes;
}

void pack_boxes_in_groups(Node *parent, int count, int group)
{
    for (int left = count; left > 0; left -= group)
        pack_boxes(parent, "span.boxes", min_int(left, group));
}

const char *pack_quality(Arena *arena, const RosterUnit *unit)
{
    static const char *const kinds[] = {"regulars", "volunteers", "militia", "warriors"};
    return text_format(arena, "%s %s, %s morale",
                       text_capitalised(arena, word_of(&training_words, (int)unit->training)),
                       kinds[unit->kind], word_of(&morale_words, (int)unit->morale));
}

const char *pack_officer_note(Arena *arena, const Layout *layout, const Officer *officer)
{
    const RuleSet *set = layout->set;
    const char *rated =
        officer->leader != NOBODY ? text_format(arena, "rated %d", officer->rating) : "";
    return TEXT_JOIN(arena, "; ", rated,
                     set->describe_officer != NULL ? set->describe_officer(arena, layout, officer)
                                                   : "");
}

TraitList pack_traits(Arena *arena, const Layout *layout, const Piece *piece)
{
    TraitList traits = {0};
    layout->set->describe(arena, piece, &traits);
    return traits;
}

const char *pack_loss_heading(Arena *arena, const Layout *layout)
{
    const LossCount count = layout->mapping->count;
    return count == COUNT_FIGURES  ? text_capitalised(arena, layout->set->figures)
           : count == COUNT_STANDS ? "Stands"
                                   : "State";
}

void pack_states(Node *parent, const Mapping *mapping)
{
    for (int i = 1; i < mapping->states.count; i++) {
        Node *choice = node_add(parent, "span.state");
        pack_boxes(choice, "span.boxes", 1);
        node_text(choice, mapping->states.at[i].name);
    }
}
