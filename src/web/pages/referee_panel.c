#include "web/pages/referee_panel.h"

#include "report/battle/battle.h"
#include "tabletop/play/offer.h"

enum { ADVICE_SHOWN = 3 };

Node *referee_panel_part(Node *parent, const char *id)
{
    return node_set(node_add(parent, "section.live"), "id", "%s", id);
}

static bool is_viewers(const Game *game, Side side)
{
    return game->viewer == SIDE_NONE || side == SIDE_NONE || game->viewer == side;
}

/* From the address, or from the form that is drawn again. */
static const char *chosen(const GameView *view, const char *name)
{
    const Page *page = view->page;
    return http_value(page->sequel.form != NULL ? page->request->form : page->query, name);
}

static Body *chosen_body(const GameView *view, const char *name)
{
    FOR_ITEMS (Body, body, view->game->bodies) {
        if (text_equal(body->piece->tag, chosen(view, name)) && !body_is_hidden(view->game, body))
            return body;
    }
    return NULL;
}

/* The page at which this much is chosen. Any of them may be NULL. */
static const char *url_of(const GameView *view, const Body *unit, const Procedure *procedure,
                          const Body *target)
{
    const bool aimed = procedure != NULL && target != NULL;
    ArgumentList query = PAIRS({"game", view->id}, {"unit", unit != NULL ? unit->piece->tag : ""},
                               {"action", aimed ? procedure->name : ""},
                               {"target", aimed ? target->piece->tag : ""});
    query.count = unit == NULL ? 1 : aimed ? query.count : 2;
    return page_url(view->page, "/game", query);
}

/* A row of pieces to tap. One that is its whole unit shows its name, and the others stand together
 * under theirs. */
typedef struct {
    Node *node;
    Node *group;
    const RosterUnit *unit;
} Chips;

static void add_chip(const GameView *view, Chips *chips, const Body *body, const char *url)
{
    const RosterUnit *unit = body_unit(view->game, body);
    const bool whole = *body->piece->part == '\0';
    if (!whole && unit != chips->unit) {
        chips->group = node_add(chips->node, "span");
        node_text(node_add(chips->group, "small"), unit->name);
    }
    chips->unit = unit;
    Node *chip = page_link(whole ? chips->node : chips->group, "a.button", url, "");
    node_text(node_add(chip, TEXT_JOIN(chip->arena, ".", "b", side_key(body->side))),
              body->piece->tag);
    node_text(chip, whole ? body->piece->name : "");
}

static const char *label_of(const GameView *view, const Offer *offer)
{
    const char *verb = wording_label(view->page->arena, offer->procedure->name);
    if (offer->situation == NOBODY)
        return offer->targets.count > 0 ? verb : offer->procedure->help;
    const char *help = view->game->book->situations.at[offer->situation].help;
    return (offer->procedure->takes & TAKES_CHOICE) != 0
               ? help
               : TEXT_JOIN(view->page->arena, ": ", verb, help);
}

static void add_units(const GameView *view, Node *parent)
{
    Arena *arena = view->page->arena;
    const Game *game = view->game;
    const OfferList general = offers_for(arena, game, NULL);
    Chips chips = {0};
    FOR_ITEMS (const Body, body, game->bodies) {
        if (!is_viewers(game, body->side) ||
            offers_for(arena, game, &game->bodies.at[body->index]).count == 0)
            continue;
        if (chips.node == NULL) {
            node_text(node_add(parent, "h2"), "Which unit acts?");
            chips.node = node_add(parent, "p.chips");
        }
        add_chip(view, &chips, body, url_of(view, body, NULL, NULL));
    }
    if (chips.node == NULL)
        node_text(node_add(parent, "p.empty"), "None of your units can do anything now.");
    FOR_ITEMS (const Offer, offer, general) {
        if (is_viewers(game, action_side(game, offer->procedure, &(Action){0})))
            game_form_add_play(view, parent, offer->procedure, (Action){0}, NOBODY,
                               offer->procedure->help);
    }
}

/* Fire is what is most often wanted, and the other lists of targets least. */
static int rank_of(const Offer *offer)
{
    return offer->targets.count == 0 ? 1 : text_equal(offer->procedure->name, "fire") ? 0 : 2;
}

static void add_offer(const GameView *view, Node *parent, Body *unit, const Offer *offer)
{
    if (offer->targets.count == 0) {
        game_form_add_play(view, parent, offer->procedure, action_of(unit, NULL), offer->situation,
                           label_of(view, offer));
        return;
    }
    node_text(node_add(parent, "h3"),
              TEXT_JOIN(view->page->arena, "", label_of(view, offer), ": choose the target"));
    Chips chips = {node_add(parent, "p.chips")};
    FOR_ITEMS (Body *const, target, offer->targets)
        add_chip(view, &chips, *target, url_of(view, unit, offer->procedure, *target));
}

/* The offer that the address has gone on to choose a target for, or NULL. */
static const Offer *chosen_offer(const GameView *view, OfferList offers, const Body *target)
{
    FOR_ITEMS (const Offer, offer, offers) {
        FOR_ITEMS (Body *const, each, offer->targets) {
            if (*each == target && text_equal(offer->procedure->name, chosen(view, "action")))
                return offer;
        }
    }
    return NULL;
}

static void add_choice(const GameView *view, Node *parent, Body *unit, OfferList offers)
{
    enum { RANKS = 3 };
    Arena *arena = view->page->arena;
    Body *target = chosen_body(view, "target");
    const Offer *aimed = chosen_offer(view, offers, target);
    Node *title = node_add(parent, "h2");
    node_text(title, aimed != NULL ? text_format(arena, "%s: %s against %s", label_of(view, aimed),
                                                 unit->name, target->name)
                                   : unit->name);
    node_add_text(
        parent, "p.note", "%s. ",
        text_capitalised(
            arena, TEXT_JOIN(arena, ", ",
                             text_format(arena, "%s left", game_losses(view->game, unit->figures)),
                             view->game->book->describe(arena, view->game, unit))));
    page_link(parent->last_child, "a", url_of(view, aimed != NULL ? unit : NULL, NULL, NULL),
              aimed != NULL ? "Choose again" : "Choose another unit");
    if (aimed != NULL)
        game_form_add_play(view, parent, aimed->procedure, action_of(unit, target),
                           aimed->situation, label_of(view, aimed));
    for (int rank = 0; aimed == NULL && rank < RANKS; rank++) {
        FOR_ITEMS (const Offer, offer, offers) {
            if (rank_of(offer) == rank)
                add_offer(view, parent, unit, offer);
        }
    }
}

static void add_now(const GameView *view, Node *parent, bool with_last)
{
    Arena *arena = view->page->arena;
    const Game *game = view->game;
    const char *now =
        game->book->describe_turn != NULL ? game->book->describe_turn(arena, game) : "";
    node_add_text(parent, "p.turn", "%s.",
                  TEXT_JOIN(arena, ": ",
                            text_format(arena, "Turn %d of %d", game->turn, game->limits->turns),
                            now));
    Doc *last = doc_new(arena);
    if (with_last)
        report_lines(last, game, view->referee->last_line, game->account->lines.count);
    report_ending(last, game);
    page_add_doc(view->page, node_set(node_add(parent, "div.last"), "role", "status"), last, false);
}

static void add_owed(const GameView *view, Node *parent, TaskList tasks)
{
    Arena *arena = view->page->arena;
    if (tasks.count > 0)
        node_text(node_add(parent, "h2"), "Still owed");
    FOR_ITEMS (const Task, task, tasks) {
        const char *text = task_text(arena, task);
        const Action action = action_of(task->body, task->target);
        if (!is_viewers(view->game, task->body->side))
            node_text(node_add(parent, "p.note"), text);
        else if (task->procedure == NULL || task->procedure->forbid(view->game, &action) != NULL)
            page_link(node_add(parent, "p"), "a.button", url_of(view, task->body, NULL, NULL),
                      text);
        else
            game_form_add_play(view, parent, task->procedure, action, NOBODY, text);
    }
}

static void add_advice(const GameView *view, Node *parent)
{
    Arena *arena = view->page->arena;
    const TaskGroupList groups = tasks_grouped(arena, referee_advice(arena, view->referee));
    if (groups.count > 0)
        node_add_text(parent, "h2", "What the %s side does",
                      view->game->names[side_enemy(view->referee->solo)]);
    FOR_ITEMS (const TaskList, group, groups) {
        parent = group == groups.at + ADVICE_SHOWN ? page_fold(parent, "And then", false) : parent;
        Chips chips = {node_add(parent, "p.chips")};
        FOR_ITEMS (const Task, task, *group)
            add_chip(view, &chips, task->body,
                     url_of(view, task->body, task->procedure, task->target));
        node_add_text(chips.node, "i", "%s%s.", group->count > 1 ? "each " : "", group->at->text);
    }
}

/* While something is owed it is folded away, and says what pressing it means. */
static void add_turn(const GameView *view, Node *parent, bool owing)
{
    const Game *game = view->game;
    const char *label = game->turn == 0 ? "Begin the game"
                        : game->book->list_cards != NULL
                            ? "Turn up the next card"
                            : text_format(view->page->arena, "End turn %d", game->turn);
    game_form_add_turn(
        view, owing ? page_fold(parent, "Go on without what is owed", false) : parent, label);
}

void referee_panel_add(const GameView *view, Node *parent)
{
    Arena *arena = view->page->arena;
    const Game *game = view->game;
    const bool playing = game->turn > 0 && game->winner == WINNER_NONE;
    const TaskList owed = referee_owed(arena, game);
    Body *unit = playing ? chosen_body(view, "unit") : NULL;
    const OfferList offers = unit != NULL && is_viewers(game, unit->side)
                                 ? offers_for(arena, game, unit)
                                 : (OfferList){0};
    Node *now = referee_panel_part(parent, "now");
    Node *first = referee_panel_part(parent, offers.count > 0 ? "stage" : "owed");
    Node *second = referee_panel_part(parent, offers.count > 0 ? "owed" : "stage");
    if (game->turn > 0)
        add_now(view, now, offers.count == 0);
    if (offers.count > 0) {
        add_choice(view, first, unit, offers);
        add_owed(view, second, owed);
    } else if (playing) {
        add_owed(view, first, owed);
        add_advice(view, second);
        add_units(view, second);
    }
    Node *turn = referee_panel_part(parent, "turn");
    if (game->winner == WINNER_NONE && offers.count == 0)
        add_turn(view, turn, owed.count > 0);
}
