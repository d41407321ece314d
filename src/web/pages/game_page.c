/* The referee at the table, for a phone: one action's form at a time, over the game's roster. */
#include "web/forms/forms.h"
#include "web/forms/submit.h"
#include "web/pages/pages.h"
#include "web/pages/referee_panel.h"
#include "web/pages/turn_panel.h"
#include "web/server/web_command.h"

static void add_ending(Page *page, Node *parent, const Game *game, const char *id)
{
    Form form = form_post(page, page_fold(parent, "End the game", game->winner != WINNER_NONE),
                          game_end_composer.name, "");
    form_hidden(&form, FORM_BASIS, game_form_basis(page->arena, game));
    form_hidden(&form, "game", id);
    Choice winners[] = {{"", "As the game has it"},
                        {side_key(SIDE_US), game->names[SIDE_US]},
                        {side_key(SIDE_BRITISH), game->names[SIDE_BRITISH]},
                        {"draw", "A draw"}};
    form_select(&form, "winner", "Who won?", (ChoiceList){winners, COUNT_OF(winners)});
    if (page->picture->rules->war.objectives && game->layout->roster->date != NO_DATE)
        form_select(&form, "objective", "Lost the field, but gained its objective",
                    choices_of_words(page->arena, &side_words, "Nobody"));
    form_agreed_button(&form, "Apply the result", "Propose this result");
    form_preview_button(&form);
    Node *line = node_add_text(form.node, "p.note", "To add prisoners or colours, start from ");
    page_link(line, "a", page_url(page, "/game/form", PAIRS({"game", id}, {"format", "csv"})),
              "the filled form");
    node_text(line, ". Or ");
    page_link(line, "a", page_url(page, "/game/drop", PAIRS({"game", id})), "drop the game");
    node_text(line, ".");
}

static void add_game(Page *page, const Referee *referee, const char *id)
{
    const Game *game = referee->game;
    const char *basis = game_form_basis(page->arena, game);
    page->title = game->layout->roster->name;
    /* What a start or an action has to say, the page shows anyway. */
    if (page->sequel.reply.referee != NULL && page->sequel.form == NULL)
        page->sequel.reply = (Reply){0};
    Node *columns = node_set(node_add(page->main, "div.columns.game"), "data-game", "%s", id);
    Node *play = node_add(columns, "div");
    referee_panel_add(&(GameView){page, referee, game, id}, play);
    Node *rest = referee_panel_part(play, "rest");
    Node *line = node_add(rest, "div.line");
    if (game->turn > 0)
        form_one_button(page, line, take_back_composer.name,
                        PAIRS({"game", id}, {FORM_BASIS, basis}), "Undo the last action");
    page_link(line, "a", page_url(page, "/game/log", PAIRS({"game", id})), "The log");
    if (page_viewer_has_role(page, ROLE_AGREED))
        add_ending(page, rest, game, id);
    page_add_answer(page, node_set(referee_panel_part(columns, "roster"), "class", "live roster"),
                    "game", PAIRS({"game", id}, {"roster", ""}));
}

/* Gives the key of the one to show: that which was asked for, or else the latest. */
static const char *list_games(Page *page, bool *exists)
{
    const Doc *games = page_ask(page, "games", NO_PAIRS);
    const char *wanted = page_value(page, "game");
    Node *list = NULL;
    for (int row = 0; games != NULL && row < games->main->rows.count; row++) {
        const char *id = page_cell(games->main, row, "id");
        if (*wanted == '\0' || text_equal(wanted, id)) {
            wanted = id;
            *exists = true;
            continue;
        }
        if (list == NULL)
            list = node_add(page_fold(page->foot, "Other games", false), "ul");
        page_link(node_add(list, "li"), "a", page_url(page, page->path, PAIRS({"game", id})), id);
    }
    return wanted;
}

static void add_kept_game(Page *page, const char *id)
{
    Error error = {.arena = page->arena};
    const Referee *referee = referee_of_page(page, id, &error);
    if (referee != NULL)
        add_game(page, referee, id);
    else
        page_add_faults(page->main, error.messages);
}

static void add_aftermath(const Page *page, const Battle *battle, bool played)
{
    page_link_record(page, node_add_text(page->main, "p", "The game is over: see the "),
                     &battle->record);
    turn_panel_add_way_on(page, page->main);
    if (played)
        page_link(node_add(page->main, "p"), "a",
                  page_url(page, "/game/log", PAIRS({"game", battle->key})), "The log of the game");
}

/* Its forms are for the page that it is put into. */
void game_part(Page *page)
{
    page->path = "/game";
    add_kept_game(page, page_value(page, "game"));
}

void game_page(Page *page)
{
    bool exists = false;
    const char *id = list_games(page, &exists);
    const Battle *battle = picture_find(page->picture, RECORD_BATTLE, id);
    page->title = battle != NULL ? battle->name : "At the table";
    proposals_panel_add(page, page->main, id);
    if (battle != NULL && battle->state == BATTLE_FOUGHT)
        add_aftermath(page, battle, exists);
    else if (exists)
        add_kept_game(page, id);
    else if (battle != NULL && page_viewer_has_role(page, ROLE_AGREED))
        game_form_add_start(page, page->main, battle);
    else
        node_add_text(page->main, "p.empty",
                      "No game is being played. One is started from its battle's page.");
    if (page_viewer_has_role(page, ROLE_TURN))
        page_link(node_add(page->foot, "p.note"), "a", "/game/start",
                  "Start a scenario or a one-off game");
    if (page_is_of_games_only(page) && page_has_first_link(page))
        page_link(node_add(page->foot, "p.note"), "a", "/links", "A link for each side's phone");
}
