/* The cover, which both sides may see: where the battle is, and how it is played. */
#include "report/pack/pack.h"

static void add_fact(Node *list, const char *label, const char *text)
{
    Node *item = node_add(list, "div");
    node_text(node_add(item, "dt"), label);
    node_text(node_add(item, "dd"), text);
}

static void add_facts(Node *sheet, const Layout *layout)
{
    static const char *const grounds[] = {"Open country", "Woods", "A town"};
    static const char *const works[] = {"None", "Breastworks", "A fort"};
    Arena *arena = sheet->arena;
    const Roster *roster = layout->roster;
    Node *list = node_add(sheet, "dl.facts");
    if (roster_is_afloat(roster)) {
        add_fact(list, "Water", text_capitalised(arena, roster->lake));
        add_fact(list, "Rules", "The club's own for sail");
        return;
    }
    add_fact(list, "Rules", layout->mapping->name);
    add_fact(list, "Scale",
             text_format(arena, "%s a %s", text_counted(arena, layout->scale, "man", "men"),
                         layout->set->figure));
    add_fact(list, "Ground", grounds[roster->terrain]);
    add_fact(list, "Works", works[roster->works]);
    if (roster->table.on != NULL && *roster->table.on != '\0')
        add_fact(list, "To be played", roster->table.on);
}

static void add_opponent(Node *parent, const Roster *roster, Side side)
{
    Node *opponent = node_add(parent, TEXT_JOIN(parent->arena, ".", "div", side_key(side)));
    pack_emblem(opponent, side);
    node_text(node_add(opponent, "b"), roster_side_name(parent->arena, roster, side));
    node_text(node_add(opponent, "span"), side == roster->attacker ? "attacking" : "defending");
}

static void add_contents(Node *sheet, const Pack *pack)
{
    static const char *const titles[PART_COUNT] = {[PART_SCENARIO] = "the scenario and its table",
                                                   [PART_BRIEFING] = "briefings",
                                                   [PART_ROSTERS] = "rosters",
                                                   [PART_REFERENCE] = "the rules on a page",
                                                   [PART_CARDS] = "both decks of cards",
                                                   [PART_LABELS] = "stand labels",
                                                   [PART_FORM] = "the result form"};
    TextList parts = {0};
    for (PackPart part = PART_SCENARIO; part < PART_COUNT; part++) {
        if (pack->wanted[part] && pack_has(pack, part))
            LIST_PUSH(sheet->arena, &parts, titles[part]);
    }
    if (parts.count > 0)
        node_add_text(sheet, "p.contents",
                      "In this pack: %s. Sheets under a star are for the %s side alone, and those "
                      "under a crown for the %s.",
                      text_series(sheet->arena, parts, "and"),
                      roster_adjective(pack->layout->roster, SIDE_US),
                      roster_adjective(pack->layout->roster, SIDE_BRITISH));
}

void pack_add_cover(Node *body, const Pack *pack)
{
    Arena *arena = body->arena;
    const Roster *roster = pack->layout->roster;
    Node *sheet =
        node_add(body, pack->map != NULL ? "section.sheet.cover.mapped" : "section.sheet.cover");
    Node *frame = node_add(sheet, "div.frame");
    node_text(node_add(frame, "p.eyebrow"), "Muster · Battle pack");
    node_text(node_add(frame, strlen(roster->name) > 40 ? "h1.long" : "h1"), roster->name);
    const char *place = strstr(roster->name, roster->place) == NULL ? roster->place : "";
    node_text(node_add(frame, "p.when"),
              TEXT_JOIN(arena, " · ", place, date_name(arena, roster->date)));

    Node *opponents = node_add(frame, "div.opponents");
    add_opponent(opponents, roster, roster->attacker);
    node_text(node_add(opponents, "i"), "against");
    add_opponent(opponents, roster, side_enemy(roster->attacker));

    if (pack->map != NULL)
        node_append(node_add(frame, "figure.country"), pack->map);
    node_text(node_add(frame, "p.when"), scenario_title(arena, pack->scenario));
    add_facts(frame, pack->layout);
    add_contents(frame, pack);
}
