/* The scenario within the order of battle, of tabletop/papers/papers.h. */
#include "tabletop/papers/papers.h"

#include "base/buffer.h"
#include "tabletop/scenario/figure.h"

static void set_figure(Node *node, Figure figure)
{
    const Extent extent = figure_extent(figure);
    Buffer points = {.arena = node->arena};
    FOR_ITEMS (const PlanPoint, point, figure)
        buffer_add_item(&points, " ", text_format(node->arena, "%.1f,%.1f", point->x, point->y));
    node_set(node_set(node, "x-in", "%.1f", extent.left), "y-in", "%.1f", extent.top);
    node_set(node, "width-in", "%.1f", extent.right - extent.left);
    node_set(node, "depth-in", "%.1f", extent.bottom - extent.top);
    node_set(node, "points", "%s", buffer_text(&points));
}

static void write_table(Node *parent, const TableScenario *scenario)
{
    const Plan *plan = scenario->plan;
    Node *table = node_add(parent, "table");
    node_set(node_set(table, "width-in", "%d", plan->width), "depth-in", "%d", plan->depth);
    node_set(node_set(table, "top-bearing", "%d", plan->top), "sketch", "%s",
             plan->famous ? "true" : "false");
    FOR_ITEMS (const Feature, feature, plan->features) {
        Node *node = node_set(node_add(table, "feature"), "kind", "%s",
                              word_of(&feature_words, (int)feature->kind));
        if (*feature->name != '\0')
            node_set(node, "name", "%s", feature->name);
        set_figure(node, feature->points);
    }
    Node *ground = node_set(node_add(table, "ground"), "name", "%s", plan->ground_name);
    node_set(node_set(ground, "x-in", "%.1f", plan->ground.x), "y-in", "%.1f", plan->ground.y);
}

static Node *add_for(Node *parent, const char *tag, Side side)
{
    return node_set(node_add(parent, tag), "side", "%s", side_key(side));
}

static void write_arrivals(Node *parent, const TableScenario *scenario, Side side)
{
    FOR_ITEMS (const Entrance, entrance, scenario->sides[side].entrances) {
        FOR_ITEMS (const RosterUnit *const, unit, entrance->units) {
            Node *node = node_set(add_for(parent, "arrival", side), "unit", "%s", (*unit)->key);
            node_set(node_set(node, "turn", "%d", entrance->turn), "edge", "%s",
                     plan_edge_name(scenario->plan, entrance->edge));
        }
    }
}

void export_scenario(Node *root, const TableScenario *scenario)
{
    Node *node = node_set(node_add(root, "scenario"), "kind", "%s",
                          word_of(&battle_scenario_words, (int)scenario->kind));
    node_set(node, "turns", "%d", scenario->turns);
    node_set(node_set(node, "sets-up", "%s", side_key(scenario->sets_up)), "moves-first", "%s",
             side_key(scenario->moves_first));
    node_set(node_set(node, "weather", "%s", scenario->weather), "light", "%s", scenario->light);
    node_set(node, "field", "%s", scenario->field);
    write_table(node, scenario);
    FOR_SIDES (side) {
        const ScenarioSide *own = &scenario->sides[side];
        Node *objective = node_set(add_for(node, "objective", side), "text", "%s", own->objective);
        node_set(node_set(objective, "prize", "%s", word_of(&prize_words, (int)own->prize)),
                 "reward", "%s", own->reward);
    }
    FOR_SIDES (side) {
        const ScenarioSide *own = &scenario->sides[side];
        FOR_ITEMS (const Figure, area, own->areas)
            set_figure(node_set(add_for(node, "deployment", side), "edge", "%s",
                                plan_edge_name(scenario->plan, own->edge)),
                       *area);
        if (own->situation != NULL)
            node_set(add_for(node, "situation", side), "text", "%s", own->situation);
        write_arrivals(node, scenario, side);
    }
}
