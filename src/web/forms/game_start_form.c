/* The form that begins a game at the table, of web/forms/forms.h. */
#include "web/forms/forms.h"

ChoiceList choices_of_rule_sets(Arena *arena, RuleSets sets, const char *blank)
{
    ChoiceList choices = {0};
    if (blank != NULL)
        LIST_PUSH(arena, &choices, (Choice){"", blank});
    for (int i = 0; i < sets.count; i++)
        LIST_PUSH(arena, &choices, (Choice){sets.at[i]->key, sets.at[i]->title});
    return choices;
}

/* The battle's units are those of its result form. */
static void add_troops_option(Form *form, const Doc *units, const Term *option)
{
    Arena *arena = form->page->arena;
    ChoiceList choices = {0};
    LIST_PUSH(arena, &choices, (Choice){"", "Nobody"});
    FOR_SIDES (side)
        LIST_PUSH(arena, &choices,
                  (Choice){TEXT_JOIN(arena, ":", option->name, side_key(side)),
                           text_format(arena, "The whole %s side", side_adjective(side))});
    LIST_PUSH(arena, &choices, (Choice){option->name, "Both sides"});
    for (int row = 0; units != NULL && row < units->main->rows.count; row++)
        LIST_PUSH(arena, &choices,
                  (Choice){TEXT_JOIN(arena, ":", option->name, page_cell(units->main, row, "unit")),
                           page_cell(units->main, row, "name"), "One unit"});
    form_select(form, "option", TEXT_JOIN(arena, "", option->help, ". For whom?"), choices);
    form_widen(form);
}

static void add_options(Form *form, const Battle *battle, Terms options)
{
    const Doc *units = page_ask(form->page, "battle form", PAIRS({"battle", battle->key}));
    Node *fields = form_fold(form, "Optional rules", "option");
    FOR_ITEMS (const Term, option, options) {
        if (option->for_troops)
            add_troops_option(form, units, option);
        else
            form_tick(form, "option", option->name, option->help);
    }
    form->fields = fields;
}

void game_form_add_start(Page *page, Node *parent, const Battle *battle)
{
    const bool staged = *battle->table.rules != '\0';
    const RuleSet *asked = rule_set_find(page->arena, playable_rule_sets,
                                         staged ? battle->table.rules : page_value(page, "rules"));
    const RuleSet *set = asked != NULL ? asked : rule_set_default();
    node_add_text(
        parent, "p.lede",
        "You move the figures, and Muster referees by the rules of %s. Once the game has "
        "started, both sides can see all that is on the table, and play from their own links.",
        set->title);
    Form form = form_post(page, parent, "game start", "");
    form_hidden(&form, "battle", battle->key);
    form_hidden(&form, "rules", set->key);
    form_hidden(&form, "scale", asked != NULL && !staged ? page_value(page, "scale") : "");
    form_select(&form, "solo", "Played solo by",
                choices_of_words(page->arena, &side_words, "Nobody"));
    add_options(&form, battle, set->book->options);
    form_agreed_button(&form, "Start the game", "Propose to start");
}
