/* The scenario, which both sides may see: the table, the terms of the game and what hangs on it. */
#include "report/pack/pack.h"

static void add_section(Node *parent, const char *title, const char *text)
{
    node_text(node_add(parent, "h2"), title);
    node_text(node_add(parent, "p"), text);
}

void pack_add_scenario(Node *body, const Pack *pack)
{
    Arena *arena = body->arena;
    const TableScenario *scenario = pack->scenario;
    Node *sheet = pack_sheet(body, pack, "scenario", SIDE_NONE, scenario_title(arena, scenario));
    Node *figure = node_add(sheet, "figure");
    node_append(figure, plan_draw(arena, scenario));
    Node *columns = node_add(sheet, "div.terms");
    const TextList pieces = plan_pieces(arena, scenario->plan);
    add_section(columns, "The table",
                text_format(arena, "%s You need %s.", scenario_caption(arena, scenario),
                            text_join(arena, "; ", pieces.at, pieces.count)));
    add_section(columns, "Setting up", scenario_opening(arena, scenario));
    if (!scenario->of_article)
        add_section(columns, "Weather and light", scenario_weather(arena, scenario));
    FOR_SIDES (side)
        add_section(
            columns,
            TEXT_JOIN(arena, " ", roster_adjective(pack->layout->roster, side), "objective"),
            TEXT_JOIN(arena, " ", scenario->sides[side].objective,
                      scenario_reward(arena, scenario, side)));
    add_section(columns, "Who has won", scenario_victory(arena, scenario));
    if (scenario->special_rules.count > 0)
        node_text(node_add(columns, "h2"), "Special rules");
    FOR_ITEMS (const char *const, rule, scenario->special_rules)
        node_text(node_add(columns, "p"), *rule);
}
