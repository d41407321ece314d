/* One battle: the odds, the way to the table, and the way back. */
#include "report/map/map.h"
#include "report/state/situation.h"
#include "tabletop/army/mapping.h"
#include "tabletop/registry.h"
#include "web/forms/forms.h"
#include "web/pages/pages.h"
#include "web/pages/turn_panel.h"

enum { MAP_MILES = 90, MAP_WIDTH = 420 };

static void add_setting(const Page *page, Node *parent, const Battle *battle)
{
    Arena *arena = page->arena;
    Doc *doc = doc_new(arena);
    doc_fact(doc, "When", cell_date(arena, battle->date));
    doc_fact(doc, "Where", cell_name(battle->place->key, battle->place->name));
    report_battle_setting(doc, battle);
    doc_fact(doc, "Attacker", cell_text(side_name(battle->attacker)));
    if (battle->lake == NULL) {
        doc_fact(doc, "Ground", cell_text(word_of(&terrain_words, (int)battle->terrain)));
        doc_fact(doc, "Works", cell_text(word_of(&works_words, (int)battle->works)));
    }
    report_battle_approaches(doc, page->picture, battle);
    page_add_doc(page, parent, doc, false);
}

static void add_map(const Page *page, Node *parent, const Battle *battle)
{
    const MapView view = {.around = battle->place, .miles = MAP_MILES, .width = MAP_WIDTH};
    node_append(node_add(parent, "figure"), map_draw(page->picture, view));
}

/* The rules and scale of its game or its staging; or else those in the address, or that fit best.
 */
static ArgumentList choose_layout(Page *page, const Battle *battle)
{
    Arena *arena = page->arena;
    ArgumentList layout = http_with(arena, NO_PAIRS, "battle", battle->key);
    const bool settled = *battle->table.rules != '\0' || battle_has_game(page, battle->key);
    if (!settled)
        layout = http_with(arena, layout, "rules", page_value(page, "rules"));
    const Doc *fit = settled || !page_viewer_has_role(page, ROLE_TURN)
                         ? NULL
                         : page_ask(page, "battle fit", layout);
    for (int i = 0; fit != NULL && i < fit->main->rows.count; i++) {
        if (text_equal(page_cell(fit->main, i, "recommended"), "yes"))
            layout = http_with(arena,
                               http_with(arena, layout, "rules", page_cell(fit->main, i, "rules")),
                               "scale", page_cell(fit->main, i, "scale"));
    }
    if (!settled && *page_value(page, "scale") != '\0')
        layout = http_with(arena, layout, "scale", page_value(page, "scale"));
    const Doc *scenario = page_ask(page, "battle scenario", layout);
    if (scenario == NULL)
        return layout;
    layout = http_with(arena, layout, "rules", page_cell(scenario->main, 0, "rules"));
    return http_with(arena, layout, "scale", page_cell(scenario->main, 0, "scale"));
}

/* For a player who cannot wait for the umpire to stage it. */
static void add_choice(Page *page, Node *parent, const Battle *battle, ArgumentList layout)
{
    node_text(node_add(parent, "p.note"), "The umpire has yet to choose its rules and scale.");
    Form form = form_get(page, parent, page->path);
    node_set(form.node, "class", "inline layout");
    form_hidden(&form, "id", battle->key);
    form_suggest(&form, "rules", http_value(layout, "rules"));
    form_select(&form, "rules", "Rule set", choices_of_all_rules(page, NULL));
    node_set(form_number(&form, "scale", "Men to a figure", SCALE_MAX), "placeholder", "Its own");
    node_set(form_button(&form, "Change"), "class", "plain");
}

/* The links of a staged battle name no rules, so that one on an old page is still right. */
static void add_downloads(const Page *page, Node *parent, const Battle *battle, ArgumentList layout)
{
    Arena *arena = page->arena;
    const ArgumentList asked =
        *battle->table.rules != '\0' ? http_with(arena, NO_PAIRS, "battle", battle->key) : layout;
    Node *line = node_add(parent, "p.line.pack");
    page_link(line, "a.button.primary", page_url(page, "/battle/print", asked),
              "The pack to print");
    page_link(line, "a.button.xml", page_url(page, "/battle/export", asked),
              "Order of battle, XML");
    if (battle->lake == NULL &&
        rule_set_find(arena, playable_rule_sets, http_value(layout, "rules")) != NULL)
        page_link(line, "a.button",
                  page_url(page, "/game",
                           http_with(arena, http_with(arena, asked, "battle", NULL), "game",
                                     battle->key)),
                  "Referee at the table");
    if (page_viewer_has_role(page, ROLE_TURN) ||
        (page_viewer_has_role(page, ROLE_TABLE) && *battle->table.rules != '\0'))
        page_link(line, "a.button",
                  page_url(page, "/battle/form", http_with(arena, asked, "format", "csv")),
                  "Result form, CSV");
}

static void add_scenario(Page *page, ArgumentList layout)
{
    Node *section = page_section(page->main, "The scenario");
    page_add_answer(page, node_add(section, "div.scenario"), "battle scenario", layout);
    page_link(node_add(section, "p.note"), "a",
              page_url(page, "/battle/scenario", http_with(page->arena, layout, "plan", "yes")),
              "The plan alone, at full size");
}

static void add_game_notice(Page *page, const Battle *battle)
{
    if (!battle_has_game(page, battle->key))
        return;
    Node *line = node_add_text(page->main, "p.warning", "A game of this battle is under way. ");
    page_link(line, "a", page_url(page, "/game", PAIRS({"game", battle->key})), "Go to the table");
}

static void add_umpires_view(Page *page, Node *left, Node *right, const Battle *battle,
                             ArgumentList layout)
{
    add_setting(page, left, battle);
    add_map(page, left, battle);
    Node *odds = page_section(left, "The odds, by the quick model");
    page_add_answer(page, odds, "battle odds", PAIRS({"battle", battle->key}, {"rules", "quick"}));

    Node *table = page_section(right, "To the table");
    if (battle->lake == NULL) {
        if (rule_set_find(page->arena, playable_rule_sets, http_value(layout, "rules")) != NULL)
            page_link(node_add(odds, "p.note"), "a", page_url(page, "/battle/odds", layout),
                      "Work them out under the chosen rule set");
        page_add_answer(page, table, "battle fit", PAIRS({"battle", battle->key}));
        if (page_viewer_has_role(page, ROLE_HOST))
            battle_form_add_club(page, table);
    }
    battle_form_add_staging(page, table, battle, layout);
    add_downloads(page, table, battle, layout);
    add_scenario(page, layout);
    result_form_add(page, page_section(page->main, "The result"), battle, layout);
    battle_form_add_other_ways(page, page_section(page->main, "Other ways to settle it"), battle,
                               layout);
}

/* The result form lists the enemy's regiments, so it waits until both have agreed to play. */
static void add_opponents_view(Page *page, Node *table, const Battle *battle, ArgumentList layout)
{
    node_add_text(table, "p.note",
                  "Whatever you choose on this page is a proposal, and takes effect "
                  "when the other side confirms it.");
    battle_form_add_staging(page, table, battle, layout);
    add_downloads(page, table, battle, layout);
    add_scenario(page, layout);
    Node *result = page_section(page->main, "The result");
    if (*battle->table.rules != '\0')
        result_form_add(page, result, battle, layout);
    else
        node_add_text(result, "p.empty", "Its form is here once the battle is staged.");
    battle_form_add_other_ways(page, page_section(page->main, "Other ways to settle it"), battle,
                               layout);
}

void battle_page(Page *page)
{
    const Battle *battle = picture_find(page->picture, RECORD_BATTLE, page_value(page, "id"));
    if (battle == NULL) {
        page_refuse(page, HTTP_NOT_FOUND, "No such battle",
                    "It may have been called off or undone.");
        return;
    }
    page->title = record_title(&battle->record);
    if (battle->state == BATTLE_FOUGHT || page->picture->viewer.audience == AUDIENCE_ALL) {
        turn_panel_add_way_on(page, page->main);
        page_add_answer(page, page->main, "show", PAIRS({"key", battle->key}));
        return;
    }
    proposals_panel_add(page, page->main, battle->key);
    add_game_notice(page, battle);
    const ArgumentList layout = choose_layout(page, battle);
    Node *columns = node_add(page->main, "div.columns");
    Node *left = node_add(columns, "div");
    Node *right = node_add(columns, "div");
    if (page_viewer_has_role(page, ROLE_TURN)) {
        add_umpires_view(page, left, right, battle, layout);
        return;
    }
    page_add_answer(page, left, "show", PAIRS({"key", battle->key}));
    add_map(page, right, battle);
    Node *table = page_section(right, "To the table");
    if (page_viewer_has_role(page, ROLE_AGREED)) {
        add_opponents_view(page, table, battle, layout);
        return;
    }
    if (battle->lake == NULL && *battle->table.rules == '\0' && !battle_has_game(page, battle->key))
        add_choice(page, table, battle, layout);
    add_downloads(page, table, battle, layout);
    add_scenario(page, layout);
}
