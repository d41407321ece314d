/* A battle on its way to the table: its order of battle, and its blank result form. */
#include "command/battle/battle_args.h"
#include "tabletop/papers/form.h"
#include "tabletop/papers/papers.h"

static void reply_xml(Call *call, const Layout *layout, const char *paper, const char *xml)
{
    call_document(call, call_paper_name(call, layout, paper), "application/xml", xml, strlen(xml));
}

static bool run_export(Call *call)
{
    const Battle *battle = NULL;
    const Roster *roster = call_roster(call, &battle);
    const Layout *layout = roster != NULL ? call_chosen_layout(call, roster) : NULL;
    const TableScenario *scenario =
        layout != NULL ? call_table_scenario(call, layout, battle) : NULL;
    if (scenario == NULL)
        return false;
    reply_xml(call, layout, "order-of-battle.xml", export_order_of_battle(call->arena, scenario));
    return call_warn_of_size(call, layout);
}

static const Parameter export_parameters[] = {
    ROSTER_PARAMETERS,
    {RULES_OPTION},
    LAYOUT_PARAMETERS,
    {TABLE_OPTION},
};

const Command command_battle_export = {
    .name = "battle export",
    .summary = "Write a battle's order of battle as XML",
    .help = "Turns each unit into figures and stands under a rule set, with its ratings, its "
            "formation and the officers over it, and gives the scenario. The file is valid against "
            "schema/order-of-battle.xsd. With {--side}, the enemy is only an estimate.",
    .example = "battle export queenston-1812-10 --rules chapultepec -o queenston.xml",
    PARAMETERS(export_parameters),
    .access = ACCESS_READ,
    .writes_xml = true,
    .run = run_export,
};

static bool run_form(Call *call)
{
    const Roster *roster = call_roster(call, NULL);
    const Layout *layout = roster != NULL ? call_layout(call, roster) : NULL;
    if (layout == NULL)
        return false;

    doc_title(call->doc, "Result of %s", roster->name);
    const Table *form = form_add(call->doc, layout, NULL);
    call->reply->layout = layout;
    call->reply->name = call_paper_name(call, layout, "result");
    if (call->reply->format == FORMAT_DEFAULT)
        call->reply->format = FORMAT_CSV;
    if (call->reply->format == FORMAT_XML)
        reply_xml(call, layout, "result.xml", form_write_xml(layout, form));
    if (layout->set->shared_stands && !roster_is_afloat(roster))
        call_note(call, "A regiment's figures are the boxes of its whole stand: write the boxes "
                        "that a stand lost against any one of its regiments.");
    return true;
}

static const Parameter form_parameters[] = {
    {BATTLE_ARGUMENT},
    {SCENARIO_OPTION, .standalone = true},
    {RULES_OPTION},
    LAYOUT_PARAMETERS,
};

const Command command_battle_form = {
    .name = "battle form",
    .summary = "Write a battle's result form, to be filled in",
    .help = "A row for each unit, as CSV or with {--format} xml. Fill in men_lost or figures_lost, "
            "and any prisoners, routs, colours taken and leaders killed; for a ship, its fate. "
            "Blank means none. Figures are as the battle is staged, or else Chapultepec's, unless "
            "{--rules} and {--scale} say otherwise.",
    .example = "battle form queenston-1812-10 --rules chapultepec -o result.csv",
    PARAMETERS(form_parameters),
    .role = ROLE_TABLE,
    .access = ACCESS_READ,
    .writes_xml = true,
    .run = run_form,
};
