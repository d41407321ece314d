/* One side's briefing: the situation, what it has, and the figures to take out of the box. */
#include "report/pack/pack.h"

#include "report/state/posture.h"

static void add_situation(Node *parent, const Pack *pack, Side side)
{
    const ScenarioSide *own = &pack->scenario->sides[side];
    node_text(node_add(parent, "p.lead"), own->situation);
    Node *objective = node_add(parent, "p.objective");
    node_text(node_add(objective, "b"), pack->scenario->of_article
                                            ? "Your objective: "
                                            : "Win the field if you can. Your objective: ");
    node_text(objective, own->objective);
}

static void add_strength(Node *parent, const Layout *layout, const LayoutSide *side)
{
    const RuleSet *set = layout->set;
    const RosterSide *own = &layout->roster->sides[side->side];
    Node *row = node_add(parent, "div.statistics");
    if (roster_is_afloat(layout->roster)) {
        pack_statistic(row, own->ships.count, "ship", "ships");
        pack_statistic(row, roster_strength(layout->roster, side->side), "gun", "guns");
        return;
    }
    int guns = 0;
    FOR_ITEMS (const RosterUnit, unit, own->units)
        guns += unit->guns;
    pack_statistic(row, side->present, "man present", "men present");
    pack_statistic(row, side->units.count, "unit", "units");
    if (guns > 0)
        pack_statistic(row, guns, "gun", "guns");
    pack_statistic(row, side->figures, set->figure, set->figures);
    if (!set->single_figures)
        pack_statistic(row, side->stands, "stand", "stands");
}

static void add_reminders(Node *parent, const TableScenario *scenario, const LayoutSide *side)
{
    const Layout *layout = scenario->layout;
    const ScenarioSide *own = &scenario->sides[side->side];
    Arena *arena = parent->arena;
    TextList notes = posture_approaches(arena, &layout->roster->sides[side->side]);
    LIST_PUSH(arena, &notes,
              text_format(arena, "You set up %s, %s.",
                          scenario->sets_up == side->side ? "first" : "second", own->deployment));
    FOR_ITEMS (const Entrance, entrance, own->entrances)
        LIST_PUSH(arena, &notes, scenario_entrance_text(arena, scenario, entrance));
    FOR_ITEMS (const LayoutUnit, laid, side->units) {
        const RosterUnit *unit = laid->unit;
        if (*unit->roll != '\0')
            LIST_PUSH(arena, &notes,
                      text_format(arena, "%s: %s of %s have come (%s).", unit->name,
                                  text_grouped(arena, unit->present),
                                  text_grouped(arena, unit->men), unit->roll));
    }
    layout->set->brief(arena, layout, side, &notes);

    node_text(node_add(parent, "h2"), "Before you begin");
    Node *list = node_add(parent, "ul");
    FOR_ITEMS (const char *, note, notes)
        node_text(node_add(list, "li"), *note);
    node_text(node_add(parent, "p.small"),
              "† A house rule, as is the way that the campaign's troops are rated here.");
}

static void add_pick(Node *rows, const char *troops, const char *basing, int figures, int stands)
{
    Node *row = node_add(rows, "tr");
    pack_boxes(node_add(row, "td.tick"), "span.boxes", 1);
    Node *name = node_add(row, "td");
    node_text(name, troops);
    node_text(node_add(name, "small"), basing);
    node_add_text(row, "td.number.strong", "%d", figures);
    node_add_text(row, "td.number", "%d", stands);
}

static void add_picks(Node *parent, const Layout *layout, const LayoutSide *side)
{
    Arena *arena = parent->arena;
    node_text(node_add(parent, "h2"), "Take out of the box");
    Node *rows = node_add(pack_table(parent, "table.picks", ">|Troops|>Figures|>Stands"), "tbody");
    const PickList picks = picks_of(arena, layout, side->side);
    FOR_ITEMS (const Pick, pick, picks) {
        const char *guns = text_counted(arena, pick->guns, "model gun", "model guns");
        add_pick(rows, troops_name(arena, pick->kind, pick->arm),
                 text_format(arena, "%s, on %d × %d mm", pick->guns > 0 ? guns : pick->basing->name,
                             pick->basing->width, pick->basing->depth),
                 pick->figures, pick->stands);
    }
    if (side->officers.count > 0)
        add_pick(rows, "Officers", "based singly", side->officers.count, side->officers.count);
}

static void add_squadron(Node *sheet, const RosterSide *own)
{
    node_text(node_add(sheet, "h2"), "Your squadron");
    Node *rows = node_add(pack_table(sheet, "table.picks", ">|Ship|>Guns"), "tbody");
    FOR_ITEMS (const RosterShip, ship, own->ships) {
        Node *row = node_add(rows, "tr");
        pack_boxes(node_add(row, "td.tick"), "span.boxes", 1);
        node_text(node_add(row, "td"), ship->name);
        node_add_text(row, "td.number.strong", "%d", ship->guns);
    }
    node_text(node_add(sheet, "p.small"),
              "Fight with any rules for sail. The campaign needs to know who won, which ships were "
              "sunk or taken, and how badly the rest are damaged.");
}

void pack_add_briefing(Node *body, const Pack *pack, Side side)
{
    const Layout *layout = pack->layout;
    const LayoutSide *own = &layout->sides[side];
    Node *sheet = pack_sheet(body, pack, "briefing", side, "briefing");
    add_situation(sheet, pack, side);
    add_strength(sheet, layout, own);
    if (roster_is_afloat(layout->roster)) {
        add_squadron(sheet, &layout->roster->sides[side]);
        return;
    }
    Node *columns = node_add(sheet, "div.halves");
    Node *left = node_add(columns, "div");
    add_reminders(left, pack->scenario, own);
    node_text(node_add(left, "div.plan"), "Your plan");
    add_picks(node_add(columns, "div"), layout, own);
    pack_draw_chart(sheet, layout, own);
}
