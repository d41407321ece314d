#include "report/battle/scenario.h"

const char *scenario_title(Arena *arena, const TableScenario *scenario)
{
    static const char *const titles[SCENARIO_COUNT] = {[SCENARIO_MEETING] = "A meeting engagement",
                                                       [SCENARIO_ASSAULT] = "An assault",
                                                       [SCENARIO_LANDING] = "A landing",
                                                       [SCENARIO_CROSSING] = "A river crossing",
                                                       [SCENARIO_REARGUARD] = "A rearguard action",
                                                       [SCENARIO_RAID] = "A raid",
                                                       [SCENARIO_RELIEF] = "A relief",
                                                       [SCENARIO_LAKE] = "A fight on the lake",
                                                       [SCENARIO_SURPRISE] = "A surprise",
                                                       [SCENARIO_AMBUSH] = "An ambush"};
    const char *title = titles[scenario->kind];
    return text_format(arena, "%s, of %d turns", title != NULL ? title : "An attack",
                       scenario->turns);
}

const char *scenario_opening(Arena *arena, const TableScenario *scenario)
{
    const Roster *roster = scenario->layout->roster;
    const Side first = scenario->sets_up;
    const Side second = side_enemy(first);
    const Side caught = roster_is_surprised(roster, first) ? first : second;
    const char *shock =
        roster->surprise != SURPRISE_NONE && !roster_is_afloat(roster) &&
                !scenario->layout->surprise
            ? text_format(arena,
                          " The %s side is caught unready, and does nothing in the first turn.",
                          roster_adjective(roster, caught))
            : "";
    const char *start = scenario->of_article
                            ? ""
                            : text_format(arena, " The %s side moves first.",
                                          roster_adjective(roster, scenario->moves_first));
    return text_format(arena, "The %s side sets up first, %s. Then the %s side sets up %s.%s%s",
                       roster_adjective(roster, first), scenario->sides[first].deployment,
                       roster_adjective(roster, second), scenario->sides[second].deployment, start,
                       shock);
}

const char *scenario_weather(Arena *arena, const TableScenario *scenario)
{
    return TEXT_JOIN(arena, " ", TEXT_JOIN(arena, "", scenario->weather, "."),
                     scenario->weather_effect, scenario->light);
}

const char *scenario_caption(Arena *arena, const TableScenario *scenario)
{
    const Plan *plan = scenario->plan;
    return text_format(arena, "The table is %d by %d inches, with %s at the top.%s", plan->width,
                       plan->depth, plan_edge_name(plan, EDGE_TOP),
                       scenario->of_article
                           ? " The plan is Muster's own, made from the article's words."
                       : plan->famous ? " The field is Muster's own sketch of the real one."
                                      : "");
}

const char *scenario_reward(Arena *arena, const TableScenario *scenario, Side side)
{
    if (scenario->of_article)
        return "";
    return text_format(arena, "If the %s side does that but loses the field, %s.",
                       roster_adjective(scenario->layout->roster, side),
                       scenario->sides[side].reward);
}

const char *scenario_victory(Arena *arena, const TableScenario *scenario)
{
    return TEXT_JOIN(arena, " ", scenario->of_article ? "" : SCENARIO_BREAKING, scenario->field,
                     scenario->consequence);
}

const char *staging_text(Arena *arena, const Layout *layout)
{
    const char *day = layout->roster->table.on;
    return TEXT_JOIN(arena, ", on ",
                     roster_is_afloat(layout->roster)
                         ? "any rules of sail"
                         : text_format(arena, "%s at 1:%d", layout->mapping->name, layout->scale),
                     day != NULL ? day : "");
}

static void add_row(Doc *doc, const TableScenario *scenario)
{
    static const Column columns[] = {{"battle", "Battle"},
                                     {"scenario", "Kind"},
                                     {"turns", "Turns"},
                                     {"rules", "Rules"},
                                     {"scale", "Scale"},
                                     {"width_inches", "Width"},
                                     {"depth_inches", "Depth"},
                                     {"weather", "Weather"},
                                     {"us_objective", "US objective"},
                                     {"british_objective", "British objective"}};
    const Layout *layout = scenario->layout;
    TABLE_ROW(DOC_DATA(doc, columns), cell_text(layout->roster->key),
              cell_text(word_of(&battle_scenario_words, (int)scenario->kind)),
              cell_number(scenario->turns), cell_text(layout->set->key), cell_number(layout->scale),
              cell_number(scenario->plan->width), cell_number(scenario->plan->depth),
              cell_text(scenario->weather), cell_text(scenario->sides[SIDE_US].objective),
              cell_text(scenario->sides[SIDE_BRITISH].objective));
}

void report_scenario(Doc *doc, const TableScenario *scenario)
{
    Arena *arena = doc->arena;
    const Roster *roster = scenario->layout->roster;
    add_row(doc, scenario);
    doc_paragraph(doc, "%s. %s", scenario_title(arena, scenario),
                  scenario_weather(arena, scenario));
    doc_figure(doc, plan_draw(arena, scenario), scenario_caption(arena, scenario));
    doc_paragraph(doc, "%s", scenario_opening(arena, scenario));
    FOR_SIDES (side) {
        const ScenarioSide *own = &scenario->sides[side];
        doc_heading(doc, "%s, %s", roster_side_name(arena, roster, side),
                    side == roster->attacker ? "attacking" : "defending");
        if (own->situation != NULL)
            doc_paragraph(doc, "%s", own->situation);
        FOR_ITEMS (const Entrance, entrance, own->entrances)
            doc_item(doc, "%s", scenario_entrance_text(arena, scenario, entrance));
        doc_paragraph(doc, "Objective: %s %s", own->objective,
                      scenario_reward(arena, scenario, side));
    }
    doc_heading(doc, "Who has won");
    doc_paragraph(doc, "%s", scenario_victory(arena, scenario));
    if (scenario->special_rules.count > 0)
        doc_heading(doc, "Special rules");
    FOR_ITEMS (const char *const, rule, scenario->special_rules)
        doc_item(doc, "%s", *rule);
    doc_heading(doc, "Terrain to fetch");
    const TextList pieces = plan_pieces(arena, scenario->plan);
    FOR_ITEMS (const char *const, piece, pieces)
        doc_item(doc, "%s", *piece);
}
