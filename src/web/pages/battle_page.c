/* One battle: the odds, the way to the table, and the way back. */
#include "report/map/map.h"
#include "report/state/situation.h"
#include "tabletop/army/mapping.h"
#include "tabletop/registry.h"
#include "web/forms/forms.h"
#include "web/pages/pages.h"
#include "web/pages/turn_panel.h"
#include "web/server/web_command.h"

enum { MAP_MILES = 90, MAP_WIDTH = 420 };

/* Of the address's parameters, those that tell `battle fit` what the club has. */
static const Argument club_fields[] = {{"foot", "Foot figures a side"},
                                       {"horse", "Mounted figures"},
                                       {"guns", "Guns"},
                                       {"table", "Table, such as 6x4"}};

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

static ArgumentList club_arguments(const Page *page, const Battle *battle)
{
    ArgumentList arguments = http_with(page->arena, NO_PAIRS, "battle", battle->key);
    for (int i = 0; i < COUNT_OF(club_fields); i++)
        arguments = http_with(page->arena, arguments, club_fields[i].name,
                              page_value(page, club_fields[i].name));
    return arguments;
}

/* The rules and scale that were chosen, or else those that fit best. */
static ArgumentList choose_layout(const Page *page, const Battle *battle, const Doc *fit)
{
    const char *rules = page_value(page, "rules");
    const char *scale = page_value(page, "scale");
    for (int i = 0; fit != NULL && i < fit->main->rows.count; i++) {
        if (*rules == '\0' && text_equal(page_cell(fit->main, i, "recommended"), "yes"))
            rules = page_cell(fit->main, i, "rules");
        if (*scale == '\0' && text_equal(page_cell(fit->main, i, "rules"), rules))
            scale = page_cell(fit->main, i, "scale");
    }
    ArgumentList layout = http_with(page->arena, NO_PAIRS, "battle", battle->key);
    layout =
        http_with(page->arena, layout, "rules", *rules != '\0' ? rules : rule_set_default()->key);
    return http_with(page->arena, layout, "scale", scale);
}

static void add_club(Page *page, Node *parent, const Battle *battle)
{
    const ArgumentList club = club_arguments(page, battle);
    Node *fold = page_fold(parent, "Fit it to the club's figures and table", club.count > 1);
    Form form = form_get(page, fold, page->path);
    form_hidden(&form, "id", battle->key);
    for (int i = 0; i < COUNT_OF(club_fields); i++)
        form_text(&form, club_fields[i].name, club_fields[i].value);
    node_set(form_button(&form, "Recommend"), "class", "plain");
}

/* A scale that nobody typed is only shown, so that it does not follow to another rule set. */
static void add_choice(const Page *page, Node *parent, const Battle *battle, ArgumentList layout)
{
    Form form = form_get(page, parent, page->path);
    node_set(form.node, "class", "inline layout");
    form_hidden(&form, "id", battle->key);
    for (int i = 0; i < COUNT_OF(club_fields); i++) {
        if (*page_value(page, club_fields[i].name) != '\0')
            form_hidden(&form, club_fields[i].name, page_value(page, club_fields[i].name));
    }
    const char *scale = http_find(layout, "scale");
    form_suggest(&form, "rules", http_value(layout, "rules"));
    form_select(&form, "rules", "Rule set", choices_of_rule_sets(page->arena, all_rule_sets, NULL));
    node_set(form_number(&form, "scale", "Men to a figure", SCALE_MAX), "placeholder", "%s",
             scale != NULL ? scale : "Its own");
    node_set(form_button(&form, "Change"), "class", "plain");
}

static void add_downloads(const Page *page, Node *parent, const Battle *battle, ArgumentList layout)
{
    if (battle->lake == NULL)
        add_choice(page, parent, battle, layout);
    Node *line = node_add(parent, "p.line.pack");
    page_link(line, "a.button.primary", page_url(page, "/battle/print", layout),
              "The pack to print");
    page_link(line, "a.button.xml", page_url(page, "/battle/export", layout),
              "Order of battle, XML");
    if (battle->lake == NULL)
        page_link(line, "a.button",
                  page_url(page, "/game",
                           http_with(page->arena, http_with(page->arena, layout, "battle", NULL),
                                     "game", battle->key)),
                  "Referee at the table");
    if (page->side == NULL)
        page_link(line, "a.button",
                  page_url(page, "/battle/form", http_with(page->arena, layout, "format", "csv")),
                  "Result form, CSV");
}

static void add_other_ways(Page *page, Node *parent, const Battle *battle)
{
    Node *section = page_section(parent, "Other ways to settle it");
    const RuleSets games = battle->lake == NULL ? playable_rule_sets : (RuleSets){0};
    const ChoiceList sets = choices_of_rule_sets(page->arena, games, "The quick model");
    Form form = form_post(page, section, "battle resolve", "");
    form_hidden(&form, "battle", battle->key);
    form_select(&form, "rules", "Fought by", sets);
    node_set(form_button(&form, "Let the program fight it"), "class", "plain");
    form_one_button(page, node_add(section, "p"), "battle cancel", PAIRS({"battle", battle->key}),
                    "Call the battle off");
}

static void add_umpires_view(Page *page, Node *left, Node *right, const Battle *battle)
{
    add_setting(page, left, battle);
    add_map(page, left, battle);
    Node *odds = page_section(left, "The odds");
    page_add_answer(page, odds, "battle odds", PAIRS({"battle", battle->key}));

    Node *table = page_section(right, "To the table");
    const Doc *fit = page_ask(page, "battle fit", club_arguments(page, battle));
    if (battle->lake == NULL) {
        page_add_answer(page, table, "battle fit", club_arguments(page, battle));
        add_club(page, table, battle);
    }
    const ArgumentList layout = choose_layout(page, battle, fit);
    if (battle->lake == NULL)
        page_link(node_add(odds, "p.note"), "a", page_url(page, "/battle/odds", layout),
                  "Work them out under the chosen rule set");
    add_downloads(page, table, battle, layout);
    result_form_add(page, page_section(page->main, "The result"), battle, layout);
    add_other_ways(page, page->main, battle);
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
    if (battle->state == BATTLE_FOUGHT) {
        turn_panel_add_way_on(page, page->main);
        page_add_answer(page, page->main, "show", PAIRS({"key", battle->key}));
        return;
    }
    Node *columns = node_add(page->main, "div.columns");
    Node *left = node_add(columns, "div");
    Node *right = node_add(columns, "div");
    if (page->side == NULL) {
        add_umpires_view(page, left, right, battle);
        return;
    }
    page_add_answer(page, left, "show", PAIRS({"key", battle->key}));
    add_map(page, right, battle);
    add_downloads(page, page_section(right, "To the table"), battle,
                  choose_layout(page, battle, NULL));
}
