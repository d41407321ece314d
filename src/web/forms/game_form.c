/* The forms of a game at the table, made from its Rulebook, of web/forms/forms.h. */
#include "web/forms/forms.h"

#include "web/forms/submit.h"
#include "web/server/web_command.h"

enum { TIMES_OFFERED = 12 };

/* Opens the name of a field that gives further values for a parameter: "more-unit". */
static const char more_prefix[] = "more-";

static void add_term(Form *form, const char *name, const Term *term)
{
    Arena *arena = form->page->arena;
    const char *label = text_capitalised(arena, term->help);
    if (!term->counted) {
        form_tick(form, name, term->name, label);
        return;
    }
    ChoiceList times = {0};
    LIST_PUSH(arena, &times, (Choice){"", "0"});
    for (int count = 1; count <= TIMES_OFFERED; count++)
        LIST_PUSH(
            arena, &times,
            (Choice){text_format(arena, "%s=%d", term->name, count), text_number(arena, count)});
    form_select(form, name, label, times);
    form_widen(form);
}

ChoiceList choices_of_rule_sets(Arena *arena, RuleSets sets, const char *blank)
{
    ChoiceList choices = {0};
    if (blank != NULL)
        LIST_PUSH(arena, &choices, (Choice){"", blank});
    for (int i = 0; i < sets.count; i++)
        LIST_PUSH(arena, &choices, (Choice){sets.at[i]->key, sets.at[i]->title});
    return choices;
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
    const Terms options = set->book->options;
    FOR_ITEMS (const Term, option, options)
        add_term(&form, "option", option);
    form_agreed_button(&form, "Start the game", "Propose to start");
}

/* Those of one side, or with SIDE_NONE of both. */
static ChoiceList bodies_of(Arena *arena, const Game *game, Side side, bool off_table_too)
{
    ChoiceList choices = {0};
    LIST_PUSH(arena, &choices, (Choice){"", ""});
    FOR_ITEMS (const Body, body, game->bodies) {
        if ((side == SIDE_NONE || body->side == side) && (body_is_on_table(body) || off_table_too))
            LIST_PUSH(arena, &choices,
                      (Choice){body->piece->tag,
                               TEXT_JOIN(arena, " ", body->piece->tag, body->piece->name),
                               game->names[body->side]});
    }
    return choices;
}

static void add_party(Form *form, const char *name, ChoiceList bodies, bool several)
{
    Arena *arena = form->page->arena;
    node_set(form_select(form, name, wording_label(arena, name), bodies), "required", "required");
    form_widen(form);
    if (!several)
        return;
    const char *more = TEXT_JOIN(arena, "", more_prefix, name);
    Node *fields = form_fold(form, text_format(arena, "More than one %s", name), more);
    for (int i = 1; i < bodies.count; i++)
        form_tick(form, more, bodies.at[i].value, bodies.at[i].label);
    form->fields = fields;
}

/* A target is always on the table, so no list betrays the enemy's flank march. */
static void add_parties(Form *form, const Game *game, const Procedure *procedure)
{
    const unsigned takes = procedure->takes;
    const Side own = game->viewer;
    const Side other = own == SIDE_NONE || (takes & TAKES_FRIEND) != 0 ? own : side_enemy(own);
    if ((takes & TAKES_UNIT) != 0)
        add_party(form, "unit",
                  bodies_of(form->page->arena, game, own, (takes & TAKES_FALLEN) != 0),
                  (takes & TAKES_UNITS) != 0);
    if ((takes & TAKES_TARGET) != 0)
        add_party(form, "target", bodies_of(form->page->arena, game, other, false),
                  (takes & TAKES_TARGETS) != 0);
}

void game_form_add_play(Page *page, Node *parent, const Game *game, const char *id,
                        const Procedure *procedure)
{
    Form form = form_post(page, parent, play_composer.name, procedure->name);
    node_set(form.node, "class", "play");
    form_hidden(&form, "game", id);
    form_hidden(&form, "action", procedure->name);
    if (procedure == game->book->procedures[0])
        form_hidden(&form, FORM_BASIS, text_number(page->arena, game->turn));
    add_parties(&form, game, procedure);
    if ((procedure->takes & TAKES_RANGE) != 0) {
        Node *range = form_text(&form, "range",
                                text_format(page->arena, "Range, in %s", game->book->measure));
        node_set(node_set(range, "inputmode", "decimal"), "required", "required");
    }
    node_set(form_text(&form, "dice", "Real dice, if any"), "placeholder", "3 5 6");
    for (int i = 0; i < game->book->situations.count; i++) {
        if ((procedure->situations & BIT(i)) != 0)
            add_term(&form, "with", &game->book->situations.at[i]);
    }
    form_button(&form, wording_label(page->arena, procedure->name));
    if ((procedure->takes & TAKES_UNIT) != 0)
        form_button_with(&form, "Show the odds", "odds", "yes");
}

const Game *game_of_page(Page *page, const char *id, Error *error)
{
    Request request = page_request(page, command_find("game"));
    Reply reply;
    request.arguments = http_with(page->arena, NO_PAIRS, "game", id);
    return page_run(page, &request, &reply, error) ? reply.game : NULL;
}

static bool compose_play(Page *page, Request *request, Error *error)
{
    const Game *game = game_of_page(page, http_value(page->request->form, "game"), error);
    if (game == NULL ||
        !submit_check_basis(page, text_number(page->arena, game->turn),
                            text_format(page->arena, "Turn %d has begun", game->turn), error))
        return false;
    ArgumentList values = {0};
    FOR_ITEMS (const Argument, field, page->request->form) {
        const bool more = text_starts_with(field->name, more_prefix);
        const char *name = field->name + (more ? strlen(more_prefix) : 0);
        if (!more || !text_equal(field->value, http_value(values, name)))
            LIST_PUSH(page->arena, &values, (Argument){name, field->value});
    }
    return web_command_read_values(page, values, request, error);
}

const Composer play_composer = {"play by form", "game play", compose_play};

const char *game_form_basis(Arena *arena, const Game *game)
{
    return text_number(arena, game->account->lines.count);
}

static bool compose_as_shown(Page *page, Request *request, Error *error)
{
    const Game *game = game_of_page(page, http_value(page->request->form, "game"), error);
    return game != NULL &&
           submit_check_basis(page, game_form_basis(page->arena, game),
                              "Something has been played or taken back", error) &&
           web_command_read_values(page, page->request->form, request, error);
}

const Composer take_back_composer = {"take back by form", "game undo", compose_as_shown};
const Composer game_end_composer = {"end by form", "game end", compose_as_shown};
