/* A battle as a game: its scenario, and the plan of its table. */
#include "command/battle/battle_args.h"
#include "report/battle/scenario.h"

enum { SMALLEST_TABLE = 24, LARGEST_TABLE = 240 };

/* An article's own terms hold only for its own rules and ground, and its table has the usual size.
 */
static bool follow_the_article(Call *call, ScenarioFacts *facts)
{
    const Scenario *own = call_scenario(call);
    const Roster *roster = facts->layout->roster;
    if (own == NULL || own->set != facts->layout->set || own->set->book == NULL ||
        own->attacker != roster->attacker || own->terrain != roster->terrain ||
        own->works != roster->works)
        return own != NULL;
    const Game *game = call_set_out(call, facts->layout, own);
    if (game == NULL)
        return false;
    if (call_flag(call, "table"))
        call_note(call, "This fight keeps its own table, of %d by %d inches.", USUAL_WIDTH,
                  USUAL_DEPTH);
    Locale *locale = arena_copy(call->arena, facts->locale, sizeof *locale);
    locale->key = own->scenario;
    *facts = (ScenarioFacts){game_marked_layout(call->arena, game),
                             facts->rules,
                             facts->tabletop,
                             locale,
                             USUAL_WIDTH,
                             USUAL_DEPTH,
                             {facts->estimates[SIDE_US], facts->estimates[SIDE_BRITISH]},
                             .article = own->scenario,
                             .turns = game->limits->turns};
    return true;
}

const TableScenario *call_table_scenario(Call *call, const Layout *layout, const Battle *battle)
{
    Club club;
    ScenarioFacts facts = {layout, call_rules(call),
                           .on_the_map = battle != NULL && battle->cause != CAUSE_UMPIRE};
    facts.tabletop = facts.rules != NULL ? call_tabletop(call) : NULL;
    if (facts.tabletop == NULL || !call_club(call, &club))
        return NULL;
    const bool known = club.table_width != PLENTY;
    facts.width =
        clamp_int(known ? club.table_width : max_int(USUAL_WIDTH, layout->mapping->table_width),
                  SMALLEST_TABLE, LARGEST_TABLE);
    facts.depth =
        clamp_int(known ? club.table_depth : max_int(USUAL_DEPTH, layout->mapping->table_depth),
                  SMALLEST_TABLE, LARGEST_TABLE);
    if (known && (facts.width != club.table_width || facts.depth != club.table_depth))
        call_note(call, "A plan is from %d to %d inches each way, so this one is %d by %d.",
                  SMALLEST_TABLE, LARGEST_TABLE, facts.width, facts.depth);
    facts.locale =
        locale_of(call->arena, battle != NULL ? call_picture(call) : NULL, battle, layout->roster);
    FOR_SIDES (side)
        facts.estimates[side] = layout->roster->sides[side].hidden
                                    ? layout->roster->sides[side].estimate
                                    : strength_as_guessed(layout->roster, battle, side);
    return !call_flag(call, "scenario") || follow_the_article(call, &facts)
               ? scenario_make(&facts, call->error)
               : NULL;
}

static bool run_scenario(Call *call)
{
    const Battle *battle = NULL;
    const Roster *roster = call_roster(call, &battle);
    const Layout *layout = roster != NULL ? call_layout(call, roster) : NULL;
    const TableScenario *scenario =
        layout != NULL ? call_table_scenario(call, layout, battle) : NULL;
    if (scenario == NULL)
        return false;
    if (call_flag(call, "plan")) {
        call_markup(call, call_paper_name(call, layout, "plan.svg"),
                    plan_draw(call->arena, scenario));
        return true;
    }
    doc_title(call->doc, "%s", roster->name);
    if (!roster_is_afloat(roster))
        doc_paragraph(call->doc, "Its distances are for %s.", layout->mapping->name);
    report_scenario(call->doc, scenario);
    return true;
}

static const Parameter parameters[] = {
    ROSTER_PARAMETERS,
    {RULES_OPTION},
    LAYOUT_PARAMETERS,
    {TABLE_OPTION},
    {FLAG("plan", "Just the plan of the table, as SVG; a file that ends in .svg does the same")},
};

const Command command_battle_scenario = {
    .name = "battle scenario",
    .summary = "Tell a battle's scenario, or draw the plan of its table",
    .help =
        "Gives each side's situation, set-up, arrivals and objective, the turns, the weather, how "
        "to tell who has won and what that will do in the campaign. With {--side}, it leaves out "
        "what only the enemy knows.",
    .example = "battle scenario queenston-1812-10 -o plan.svg",
    PARAMETERS(parameters),
    .access = ACCESS_READ,
    .run = run_scenario,
};
