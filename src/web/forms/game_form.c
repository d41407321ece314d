/* The forms of a game at the table, made from its Rulebook, of web/forms/forms.h. */
#include "web/forms/forms.h"

#include <stdlib.h>

#include "tabletop/play/offer.h"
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

/* Any action is of its turn or its card. The one that ends a turn also rests on nothing having come
 * to be owed. */
static const char *basis_of(Arena *arena, const Referee *referee, const char *verb)
{
    const bool ends = text_equal(verb, referee->game->book->procedures[0]->name);
    return text_format(arena, "%d%s", referee->beats,
                       ends && referee_owed(arena, referee->game).count > 0 ? " owing" : "");
}

/* Once it is sent, the page lets go of the unit that was chosen. */
static Form begin_play(const GameView *view, Node *parent, const Procedure *procedure,
                       const char *subject)
{
    Page *page = view->page;
    Form form = form_post(page, parent, play_composer.name,
                          TEXT_JOIN(page->arena, " ", procedure->name, subject));
    node_set(node_set(form.node, "class", "play"), "action", "%s",
             page_url(page, "/game", PAIRS({"game", view->id})));
    form_hidden(&form, "game", view->id);
    form_hidden(&form, "action", procedure->name);
    form_hidden(&form, FORM_BASIS, basis_of(page->arena, view->referee, procedure->name));
    return form;
}

static void add_situations(Form *form, const Game *game, unsigned wanted)
{
    for (int i = 0; i < game->book->situations.count; i++) {
        if ((wanted & BIT(i)) != 0)
            add_term(form, "with", &game->book->situations.at[i]);
    }
}

/* Others of the body's side that may join it. */
static void add_companions(Form *form, const Game *game, const char *name, const Body *first,
                           const char *label)
{
    Arena *arena = form->page->arena;
    ChoiceList others = {0};
    FOR_ITEMS (const Body, body, game->sides[first->side]) {
        if (body != first && (body_is_on_table(body) ||
                              (body->state == first->state && !body_is_hidden(game, body))))
            LIST_PUSH(arena, &others, (Choice){body->piece->tag, body->name});
    }
    if (others.count > 0)
        form_ticks(form, TEXT_JOIN(arena, "", more_prefix, name), label, others);
}

static void add_rest(Form *form, const Game *game, const Procedure *procedure, const Action *action,
                     unsigned situations)
{
    Node *fields = form->fields;
    const bool more = situations != 0 || (procedure->takes & (TAKES_UNITS | TAKES_TARGETS)) != 0;
    form->fields = page_fold(fields, more ? "More, and real dice" : "Real dice", form->retyped);
    add_situations(form, game, situations);
    if ((procedure->takes & TAKES_UNITS) != 0 && action->units.count > 0)
        add_companions(form, game, "unit", action->units.at[0], "Together with");
    if ((procedure->takes & TAKES_TARGETS) != 0 && action->targets.count > 0)
        add_companions(form, game, "target", action->targets.at[0], "And against");
    node_set(form_text(form, "dice", "Real dice, if any"), "placeholder", "3 5 6");
    if ((procedure->takes & TAKES_UNIT) != 0)
        node_set(form_tick(form, "odds", "yes", "Only show the odds"), "data-slight", "yes");
    form->fields = fields;
}

/* Enter would press the first of them, so a button that does nothing stands before it. Those that
 * are in reach only in some situation carry it in their value, as "10:flank". */
static void add_ranges(Node *parent, const Game *game, IndexList ranges, int last,
                       const Term *given)
{
    Arena *arena = parent->arena;
    Node *row = node_add(parent, "p.buttons.ranges");
    node_set(node_set(node_add(row, "button"), "disabled", "disabled"), "hidden", "hidden");
    node_add_text(row, "span", "%s%s range in %s is up to", given != NULL ? given->help : "The",
                  given != NULL ? ", and the" : "", game->book->measure);
    int nearer = 0;
    FOR_ITEMS (const int, range, ranges) {
        const char *text = text_number(arena, *range / TENTHS);
        Node *button = node_add(row, last > nearer && last <= *range ? "button.primary" : "button");
        node_set(node_set(button, "name", "range"), "value", "%s",
                 TEXT_JOIN(arena, ":", text, given != NULL ? given->name : ""));
        node_text(button, text);
        nearer = *range;
    }
}

static void add_further_ranges(Node *parent, const Game *game, const Procedure *procedure,
                               Action bare, int usual)
{
    for (int i = 0; i < game->book->situations.count; i++) {
        Action action = bare;
        action.with[i] = (procedure->situations & BIT(i)) != 0;
        const IndexList all = offer_ranges(parent->arena, game, procedure, action);
        if (all.count > usual)
            add_ranges(parent, game, (IndexList){all.at + usual, all.count - usual}, 0,
                       &game->book->situations.at[i]);
    }
}

static void add_distance(Form *form, const Game *game)
{
    Node *field = form_text(form, "range",
                            text_format(form->page->arena, "Distance, in %s", game->book->measure));
    node_set(node_set(field, "inputmode", "decimal"), "required", "required");
}

/* Ticks the shelter that is remembered. Gives the situations that are to stand in plain sight. */
static unsigned recall_shelter(Form *form, const Game *game, const Procedure *procedure,
                               Action *action)
{
    unsigned shown = 0;
    referee_recall(game, procedure, action);
    for (int i = 0; i < game->book->situations.count; i++) {
        const Term *term = &game->book->situations.at[i];
        if (action->with[i] > 0 && !form->retyped)
            LIST_PUSH(form->page->arena, &form->values, (Argument){"with", term->name});
        if (action->with[i] > 0 || (term->of_target && (procedure->takes & TAKES_TARGET) != 0))
            shown |= BIT(i);
    }
    return shown & procedure->situations;
}

void game_form_add_play(const GameView *view, Node *parent, const Procedure *procedure,
                        Action action, int fixed, const char *label)
{
    Arena *arena = view->page->arena;
    const Game *game = view->game;
    const Body *unit = (procedure->takes & TAKES_UNIT) != 0 ? action.units.at[0] : NULL;
    const Body *target = (procedure->takes & TAKES_TARGET) != 0 ? action.targets.at[0] : NULL;
    Form form = begin_play(view, parent, procedure,
                           TEXT_JOIN(arena, " ", unit != NULL ? unit->piece->tag : "",
                                     target != NULL ? target->piece->tag : "", label));
    form_hidden(&form, "unit", unit != NULL ? unit->piece->tag : "");
    form_hidden(&form, "target", target != NULL ? target->piece->tag : "");
    const unsigned shown = recall_shelter(&form, game, procedure, &action);
    const unsigned given = fixed != NOBODY ? BIT(fixed) : 0;
    if (fixed != NOBODY)
        form_hidden(&form, "with", game->book->situations.at[fixed].name);
    add_situations(&form, game, shown & ~given);
    const Action bare = action_of(action.units.at[0], action.targets.at[0]);
    const IndexList ranges = offer_ranges(arena, game, procedure, bare);
    const unsigned folded = procedure->situations & ~shown & ~given;
    if (ranges.count > 0 && unit != NULL) {
        add_rest(&form, game, procedure, &action, folded);
        add_further_ranges(form.fields->last_child, game, procedure, bare, ranges.count);
        add_ranges(form.fields, game, ranges, unit->last_range, NULL);
        return;
    }
    if ((procedure->takes & TAKES_RANGE) != 0)
        add_distance(&form, game);
    form_button(&form, label);
    if ((procedure->takes & TAKES_CHOICE) == 0)
        add_rest(&form, game, procedure, &action, folded);
}

void game_form_add_turn(const GameView *view, Node *parent, const char *label)
{
    const Procedure *procedure = view->game->book->procedures[0];
    Form form = begin_play(view, parent, procedure, "");
    node_set(form.node, "data-beats", "%d", view->referee->beats);
    add_situations(&form, view->game, procedure->situations);
    form_button(&form, label);
    add_rest(&form, view->game, procedure, &(Action){0}, 0);
}

const Referee *referee_of_page(Page *page, const char *id, Error *error)
{
    Request request = page_request(page, command_find("game"));
    Reply reply;
    request.arguments = http_with(page->arena, NO_PAIRS, "game", id);
    return page_run(page, &request, &reply, error) ? reply.referee : NULL;
}

static const char *change_since(const Page *page, const Referee *referee)
{
    const long drawn = strtol(http_value(page->request->form, FORM_BASIS), NULL, 10);
    if (drawn == referee->beats)
        return "What is owed this turn has changed";
    return referee->game->book->list_cards != NULL
               ? "Another card has been turned up"
               : text_format(page->arena, "Turn %d has begun", referee->game->turn);
}

static bool compose_play(Page *page, Request *request, Error *error)
{
    const ArgumentList fields = page->request->form;
    const Referee *referee = referee_of_page(page, http_value(fields, "game"), error);
    if (referee == NULL ||
        !submit_check_basis(page, basis_of(page->arena, referee, http_value(fields, "action")),
                            change_since(page, referee), error))
        return false;
    ArgumentList values = {0};
    FOR_ITEMS (const Argument, field, page->request->form) {
        const bool more = text_starts_with(field->name, more_prefix);
        const char *name = field->name + (more ? strlen(more_prefix) : 0);
        const char *colon = text_equal(name, "range") ? strchr(field->value, ':') : NULL;
        if (colon != NULL) {
            LIST_PUSH(page->arena, &values,
                      (Argument){name, text_slice(page->arena, field->value,
                                                  (size_t)(colon - field->value))});
            LIST_PUSH(page->arena, &values, (Argument){"with", colon + 1});
        } else if (!more || !text_equal(field->value, http_value(values, name)))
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
    const Referee *referee = referee_of_page(page, http_value(page->request->form, "game"), error);
    return referee != NULL &&
           submit_check_basis(page, game_form_basis(page->arena, referee->game),
                              "Something has been played or taken back", error) &&
           web_command_read_values(page, page->request->form, request, error);
}

const Composer take_back_composer = {"take back by form", "game undo", compose_as_shown};
const Composer game_end_composer = {"end by form", "game end", compose_as_shown};
