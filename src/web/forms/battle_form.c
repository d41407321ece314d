/* Staging a battle, and settling it without a game, of web/forms/forms.h. */
#include "web/forms/forms.h"

#include "tabletop/army/mapping.h"
#include "tabletop/registry.h"
#include "web/forms/submit.h"
#include "web/server/web_command.h"

#define ENDS_GAME "_ends-game"

bool battle_has_game(Page *page, const char *key)
{
    const Doc *games = page_ask(page, "games", NO_PAIRS);
    for (int row = 0; games != NULL && row < games->main->rows.count; row++) {
        if (text_equal(page_cell(games->main, row, "id"), key))
            return true;
    }
    return false;
}

void battle_form_ask_about_game(Page *page, Form *form, const Battle *battle)
{
    if (!battle_has_game(page, battle->key))
        return;
    node_set(
        form_tick(form, ENDS_GAME, "yes", "End the game that is under way, and ignore its losses"),
        "required", "required");
    form_widen(form);
}

bool battle_form_check_game(Page *page, Error *error)
{
    const ArgumentList fields = page->request->form;
    return http_find(fields, ENDS_GAME) != NULL ||
           !battle_has_game(page, http_value(fields, "battle")) ||
           FAIL(error, "A game of this battle is under way, so nothing was changed. To end it, "
                       "tick the box and send the form again.");
}

ChoiceList choices_of_all_rules(Page *page, const char *blank)
{
    const Doc *doc = page_ask(page, "profiles", NO_PAIRS);
    ChoiceList choices = choices_of_rule_sets(page->arena, (RuleSets){0}, blank);
    for (int row = 0; doc != NULL && row < doc->main->rows.count; row++)
        LIST_PUSH(page->arena, &choices,
                  (Choice){page_cell(doc->main, row, "id"), page_cell(doc->main, row, "name"),
                           text_equal(page_cell(doc->main, row, "refereed"), "yes")
                               ? "Muster has the rules"
                               : "You need the book"});
    return choices;
}

void battle_form_add_staging(Page *page, Node *parent, const Battle *battle, ArgumentList layout)
{
    Form form = form_post(page, parent, stage_composer.name, "");
    node_set(form.node, "class", "inline layout");
    form_hidden(&form, "battle", battle->key);
    form_suggest(&form, "rules", http_value(layout, "rules"));
    if (*battle->table.rules == '\0')
        form_suggest(&form, "scale", page_value(page, "scale"));
    form_suggest(&form, "on", battle->table.on);
    if (battle->lake != NULL || battle_has_game(page, battle->key)) {
        form_hidden(&form, "rules", http_value(layout, "rules"));
        form_hidden(&form, "scale", http_value(layout, "scale"));
    } else {
        form_select(&form, "rules", "Rule set", choices_of_all_rules(page, NULL));
        node_set(form_number(&form, "scale", "Men to a figure", SCALE_MAX), "placeholder", "%s",
                 http_value(layout, "scale"));
    }
    node_set(form_text(&form, "on", "Day of the game"), "type", "date");
    const bool staged = *battle->table.rules != '\0';
    node_set(form_agreed_button(&form, staged ? "Change" : "Stage it so", "Propose this"), "class",
             staged ? "plain" : "primary");
}

/* A scale that is left blank stays as it is, or for other rules is the one that fits best. */
static bool compose_staging(Page *page, Request *request, Error *error)
{
    ArgumentList fields = page->request->form;
    const Battle *battle = picture_find(page->picture, RECORD_BATTLE, http_value(fields, "battle"));
    const bool same_rules =
        battle != NULL && text_equal(battle->table.rules, http_value(fields, "rules"));
    const Doc *fit = same_rules || *http_value(fields, "scale") != '\0'
                         ? NULL
                         : page_ask(page, "battle fit",
                                    PAIRS({"battle", http_value(fields, "battle")},
                                          {"rules", http_value(fields, "rules")}));
    if (*http_value(fields, "on") == '\0')
        fields = http_with(page->arena, fields, "on", "any");
    if (fit != NULL)
        fields = http_with(page->arena, fields, "scale", page_cell(fit->main, 0, "scale"));
    return web_command_read_values(page, fields, request, error);
}

const Composer stage_composer = {"stage by form", "battle stage", compose_staging};

/* "any" is how the command clears a value, where a blank would leave it. */
void battle_form_add_club(Page *page, Node *parent)
{
    const ClubKit *kit = &page->picture->war->club;
    const Argument fields[] = {{"foot", kit->foot},
                               {"horse", kit->horse},
                               {"guns", kit->guns},
                               {"table", kit->table},
                               {"rules", kit->rules}};
    static const char *const labels[] = {"Foot figures a side", "Mounted figures", "Guns",
                                         "Table, such as 6x4"};
    Form form =
        form_post(page, page_fold(parent, "The club's figures, table and favourite rules", false),
                  "club", "");
    for (int i = 0; i < COUNT_OF(fields); i++)
        form_suggest(&form, fields[i].name, *fields[i].value != '\0' ? fields[i].value : "any");
    for (int i = 0; i < COUNT_OF(labels); i++)
        form_text(&form, fields[i].name, labels[i]);
    ChoiceList sets = choices_of_all_rules(page, "None");
    sets.at->value = "any";
    if (*kit->profile == '\0')
        form_select(&form, "rules", "Favourite rules", sets);
    node_set(form_button(&form, "Save, and recommend"), "class", "plain");
}

static bool compose_settlement(Page *page, Request *request, Error *error)
{
    return battle_form_check_game(page, error) &&
           web_command_read_values(page, page->request->form, request, error);
}

const Composer resolve_composer = {"resolve by form", "battle resolve", compose_settlement};
const Composer cancel_composer = {"cancel by form", "battle cancel", compose_settlement, "/"};

void battle_form_add_other_ways(Page *page, Node *parent, const Battle *battle, ArgumentList layout)
{
    const RuleSets games = battle->lake == NULL ? playable_rule_sets : (RuleSets){0};
    ChoiceList sets = choices_of_rule_sets(page->arena, games, "The quick model");
    sets.at->value = "quick";
    Form form = form_post(page, parent, resolve_composer.name, "");
    form_make_final(&form);
    form_hidden(&form, "battle", battle->key);
    form_suggest(&form, "rules",
                 *battle->table.rules != '\0' ? http_value(layout, "rules") : "quick");
    form_select(&form, "rules", "Fought by", sets);
    battle_form_ask_about_game(page, &form, battle);
    node_set(
        form_agreed_button(&form, "Let the program fight it", "Propose that the program fights it"),
        "class", "plain");

    Node *fold = page_fold(parent, "Call the battle off", false);
    node_add_text(fold, "p", "Nobody fights and nobody scores.%s Are you sure?",
                  battle->cause != CAUSE_UMPIRE ? " The attacker falls back." : "");
    form = form_post(page, fold, cancel_composer.name, "");
    form_make_final(&form);
    form_hidden(&form, "battle", battle->key);
    battle_form_ask_about_game(page, &form, battle);
    node_set(form_agreed_button(&form, "Yes, call it off", "Propose to call it off"), "class",
             "plain");
}
