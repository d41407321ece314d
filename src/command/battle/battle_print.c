/* Gathering what goes into a battle pack. */
#include "command/battle/battle_args.h"
#include "report/map/map.h"
#include "report/pack/pack.h"
#include "tabletop/papers/papers.h"

enum { MAP_MILES = 70, MAP_PIXELS = 520 };

static bool add_game(Call *call, Pack *pack)
{
    const Layout *layout = pack->layout;
    const Rulebook *book = layout->set->book;
    if (book == NULL || roster_is_afloat(layout->roster))
        return true;
    const Workbook *tabletop = call_tabletop(call);
    Doc *reference = doc_new(call->arena);
    if (tabletop == NULL || !reference_describe(reference, tabletop, layout->set, call->error))
        return false;
    pack->reference = reference;
    if (book->list_cards != NULL)
        pack->cards =
            book->list_cards(call->arena, book->read_charts(tabletop, call->error), layout->roster);
    return true;
}

static bool choose_parts(Call *call, Pack *pack)
{
    const TextList names = call_items(call, "only");
    for (PackPart part = 0; part < PART_COUNT; part++)
        pack->wanted[part] = names.count == 0;
    FOR_ITEMS (const char *, name, names) {
        const int part = word_find(call->arena, &pack_part_words, *name);
        if (part < 0)
            return FAIL_AS(ERROR_USAGE, call->error, "{--only}: '%s' is not %s.", *name,
                           word_choices(call->arena, &pack_part_words));
        if (!pack_has(pack, (PackPart)part))
            return FAIL(call->error, "{--only}: this battle has no %s under these rules.", *name);
        pack->wanted[part] = true;
    }
    return true;
}

static bool run_print(Call *call)
{
    const Battle *battle = NULL;
    const Roster *roster = call_roster(call, &battle);
    Pack pack = {.layout = roster != NULL ? call_chosen_layout(call, roster) : NULL};
    if (pack.layout == NULL || !add_game(call, &pack) || !choose_parts(call, &pack))
        return false;

    pack.scenario = call_table_scenario(call, pack.layout, battle);
    if (pack.scenario == NULL)
        return false;
    pack.layout = pack.scenario->layout;
    if (battle != NULL)
        pack.map =
            map_draw(picture_narrowed(call_picture(call), AUDIENCE_ALL),
                     (MapView){.around = battle->place, .miles = MAP_MILES, .width = MAP_PIXELS});
    call_markup(call, call_paper_name(call, pack.layout, "pack.html"),
                pack_page(call->arena, &pack));
    return call_warn_of_size(call, pack.layout);
}

static const Parameter parameters[] = {
    ROSTER_PARAMETERS,
    {RULES_OPTION},
    LAYOUT_PARAMETERS,
    {TABLE_OPTION},
    {OPTION("only", "PART,...",
            "Just these: cover, scenario, briefing, rosters, reference, cards, labels, form")},
};

const Command command_battle_print = {
    .name = "battle print",
    .summary = "Write the battle pack, to print and carry to the table",
    .help = "One HTML file for A4 or Letter: the scenario with a plan of the table; each side's "
            "briefing, order-of-battle chart, list of "
            "figures and roster; the rules on a page; any cards; true-size stand labels; and the "
            "result form. With {--side}, it holds only that side's sheets.",
    .example = "battle print queenston-1812-10 --rules chapultepec -o queenston.html",
    PARAMETERS(parameters),
    .access = ACCESS_READ,
    .run = run_print,
};
