/* A game at the table from its start to its result. */
#include "command/game/game_session.h"
#include "report/battle/battle.h"
#include "tabletop/papers/form.h"

static const Parameter which_game[] = {{WHICH_GAME}};

static void show(Call *call, const GameSession *session)
{
    doc_title(call->doc, "%s", session->referee.game->layout->roster->name);
    doc_fact(call->doc, "Game", cell_text(session->saved.id));
    report_game(call->doc, session->referee.game);
    session_prompt(call, session);
}

/* A one-off game has a seed of its own, or playing it again would bring the same cards. */
static SavedGame describe_start(const Call *call, Campaign *campaign, const Layout *layout)
{
    SavedGame saved = {.id = layout->roster->key, .moment = campaign->moment};
    FOR_ITEMS (const Argument, argument, call->request->arguments)
        LIST_PUSH(call->arena, &saved.arguments, *argument);
    if (!call_flag(call, "rules"))
        LIST_PUSH(call->arena, &saved.arguments, (Argument){"rules", layout->set->key});
    if (!call_flag(call, "scale"))
        LIST_PUSH(call->arena, &saved.arguments,
                  (Argument){"scale", text_number(call->arena, layout->scale)});
    if (!call_flag(call, "battle") && !call_flag(call, "seed"))
        LIST_PUSH(call->arena, &saved.arguments, (Argument){"seed", dice_new_secret(call->arena)});
    return saved;
}

static bool run_start(Call *call, Campaign *campaign)
{
    Store *store = campaign->store;
    SavedGameList games = {0};
    GameSession session = {0};
    if (!games_load(store, &games) || !session_set_out(call, &session) ||
        !action_check_options(session.referee.game, call->error))
        return false;
    const Layout *layout = session.referee.game->layout;
    session.saved = describe_start(call, campaign, layout);
    FOR_ITEMS (const SavedGame, other, games) {
        if (text_equal(other->id, session.saved.id))
            return FAIL(
                call->error,
                "There is already a game of %s. {muster game drop --game %s} clears it away.",
                other->id, other->id);
    }
    call_terms(call, session.saved.id, "Begin a game of the %s%s.", layout->roster->name,
               call_game_terms(call, session.referee.game));
    session.referee.game->viewer = session_viewer(call);
    show(call, &session);
    return call_warn_of_size(call, layout) && games_add(store, &session.saved) &&
           session_store(campaign, &session, 0);
}

static const Parameter start_parameters[] = {
    {BATTLE_ARGUMENT},
    {SCENARIO_OPTION},
    {OPTION("forces", "FILE", "In place of ID, a one-off battle between the units of this file")},
    {OPTION("attacker", "SIDE", "Who attacks in a one-off battle"), .words = &side_words},
    {OPTION("terrain", "TERRAIN", "Its ground; open by default"), .words = &terrain_words},
    {OPTION("works", "WORKS", "Its defender's works; none by default"), .words = &works_words},
    SURPRISE_PARAMETER,
    {OPTION("seed", "TEXT", "The secret that its dice come from")},
    {OPTION("rules", "SET", GAME_KEYS "by default as staged, or else the first")},
    {GAME_OPTION},
    {OPTION("solo", "SIDE",
            "The side of a solo player; Muster rolls for the other, and says what it does"),
     .words = &side_words},
    LAYOUT_PARAMETERS,
};

const Command command_game_start = {
    .name = "game start",
    .summary = "Begin a game at the table, with Muster as its referee",
    .help =
        "The game is kept in the campaign file, outside its steps, or if there is no campaign, "
        "in " GAMES_FILE ". From now on both sides can see all the figures in it, but for a flank "
        "march.",
    .example = "game start queenston-1812-10 --rules chapultepec",
    PARAMETERS(start_parameters),
    .role = ROLE_AGREED,
    .access = ACCESS_FILE,
    .run_on = run_start,
};

static bool run_game(Call *call)
{
    GameSession session;
    if (!session_resume(call, &session))
        return false;
    const Game *game = session.referee.game;
    if (call_flag(call, "roster")) {
        report_game(call->doc, game);
        return true;
    }
    show(call, &session);
    if (game->turn > 0)
        report_turn(call->doc, game, game->turn, false);
    return true;
}

static const Parameter game_parameters[] = {{WHICH_GAME},
                                            {FLAG("roster", "Only the score and the roster")}};

const Command command_game = {
    .name = "game",
    .summary = "Show the game at the table: the turn, the score and the roster",
    .example = "game",
    PARAMETERS(game_parameters),
    .access = ACCESS_READ,
    .run = run_game,
};

static bool run_log(Call *call)
{
    static const Column columns[] = {{"turn", "Turn"}, {"text", "What happened"}};
    GameSession session;
    if (!session_recall(call, &session))
        return false;
    const Game *game = session.referee.game;
    doc_title(call->doc, "%s", game->layout->roster->name);
    Table *table = DOC_DATA(call->doc, columns);
    FOR_ITEMS (const AccountLine, line, game->account->lines) {
        if (game_tells(game, line))
            TABLE_ROW(table, cell_number(line->turn), cell_text(line->text));
    }
    for (int turn = 1; turn <= game->turn; turn++)
        report_turn(call->doc, game, turn, true);
    return true;
}

const Command command_game_log = {
    .name = "game log",
    .summary = "Show every action and die of the game",
    .example = "game log",
    PARAMETERS(which_game),
    .access = ACCESS_READ,
    .run = run_log,
};

static bool run_actions(Call *call)
{
    const RuleSet *set = NULL;
    GameSession session;
    if (call_flag(call, "rules"))
        set = call_game_named(call, call_text(call, "rules"), "");
    else if (session_resume(call, &session))
        set = session.referee.game->layout->set;
    if (set != NULL)
        report_actions(call->doc, set->book);
    return set != NULL;
}

static const Parameter actions_parameters[] = {
    {WHICH_GAME},
    {OPTION("rules", "SET", "In place of the game's own, those of this rule set"),
     .standalone = true},
};

const Command command_game_actions = {
    .name = "game actions",
    .summary = "List a rule set's actions, situations and optional rules",
    .example = "game actions --rules chapultepec",
    PARAMETERS(actions_parameters),
    .access = ACCESS_READ,
    .run = run_actions,
};

static bool run_games(Call *call)
{
    static const Column columns[] = {{"id", "Game"}, {"actions", "Actions"}};
    SavedGameList games = {0};
    if (!call_games(call, &games))
        return false;
    Table *table = DOC_TABLE(call->doc, columns);
    table->when_empty = "No game has been started.";
    FOR_ITEMS (const SavedGame, game, games)
        TABLE_ROW(table, cell_text(game->id), cell_number(game->plays.count));
    return true;
}

const Command command_games = {
    .name = "games",
    .summary = "List the games in the campaign file, the latest first",
    .example = "games",
    .access = ACCESS_READ,
    .run = run_games,
};

static bool run_form(Call *call)
{
    GameSession session;
    if (!session_resume(call, &session))
        return false;
    const Game *game = session.referee.game;
    form_add(call->doc, game->layout, game_outcome(call->arena, game));
    call->reply->name = call_paper_name(call, game->layout, "result");
    if (call->reply->format == FORMAT_DEFAULT)
        call->reply->format = FORMAT_CSV;
    return true;
}

const Command command_game_form = {
    .name = "game form",
    .summary = "Write the result form, filled in with the game's losses",
    .help = "Add any prisoners or colours, and give it to {muster battle result}. {muster game "
            "end} applies it "
            "as it stands.",
    .example = "game form -o result.csv",
    PARAMETERS(which_game),
    .role = ROLE_TABLE,
    .access = ACCESS_READ,
    .run = run_form,
};

static ArgumentList result_arguments(Arena *arena, const Roster *roster, const Outcome *outcome,
                                     const char *form)
{
    ArgumentList arguments = {0};
    LIST_PUSH(arena, &arguments, (Argument){"battle", roster->key});
    LIST_PUSH(arena, &arguments, (Argument){"file", form});
    LIST_PUSH(arena, &arguments,
              (Argument){"winner", word_of(&winner_words, (int)outcome->winner)});
    FOR_SIDES (side) {
        if (outcome->objectives[side])
            LIST_PUSH(arena, &arguments, (Argument){"objective", side_key(side)});
        for (int i = 0; i < roster->sides[side].leaders.count; i++) {
            if (outcome->sides[side].leaders_killed[i])
                LIST_PUSH(arena, &arguments,
                          (Argument){"killed", roster->sides[side].leaders.at[i].key});
        }
    }
    return arguments;
}

/* The step is a `battle result` with the filled form, so it can be replayed without the game. */
static bool hand_in_form(Call *call, Campaign *campaign, const Layout *layout,
                         const Outcome *outcome)
{
    Doc *form = doc_new(call->arena);
    Buffer csv = {.arena = call->arena};
    form_add(form, layout, outcome);
    render_csv(&csv, form, &(Style){0});
    File file = {"game.csv", buffer_text(&csv), csv.length};

    Call result =
        call_recast(call, result_arguments(call->arena, layout->roster, outcome, file.name),
                    (FileList){&file, 1, 1});
    if (!command_battle_result.run_on(&result, campaign))
        return false;
    call->step = result.step;
    call->summary = result.summary;
    call->step.command = command_battle_result.name;
    call->step.arguments = result.request->arguments;
    return true;
}

/* It counts as an action, so that it can be taken back. */
static bool stop_one_off(Call *call, Campaign *campaign, GameSession *session, Winner winner)
{
    Referee *referee = &session->referee;
    const int number = session->saved.plays.count + 1;
    call->reply->referee = arena_copy(call->arena, referee, sizeof *referee);
    if (referee->game->winner != WINNER_NONE || referee->game->lenient)
        return true;
    referee->last_line = referee->game->account->lines.count;
    referee->last_side = SIDE_NONE;
    referee->game->winner = winner;
    game_next_turn(referee->game);
    return games_add_play(campaign->store, session->saved.id, number,
                          &(GameInput){"end", "", "", "", "", ""}) &&
           session_store(campaign, session, number);
}

static bool run_end(Call *call, Campaign *campaign)
{
    GameSession session;
    if (!session_resume(call, &session))
        return false;
    const Layout *layout = session.referee.game->layout;
    Outcome *outcome = game_outcome(call->arena, session.referee.game);
    if (!call_word(call, "winner", &winner_words, &outcome->winner) ||
        !call_objectives(call, outcome))
        return false;
    if (outcome->winner == WINNER_NONE)
        return FAIL(
            call->error,
            "Neither side is beaten yet. To stop here, add {--winner} us, british or draw.");
    if (session.battle != NULL)
        return hand_in_form(call, campaign, layout, outcome);
    call->unchanged = true;
    doc_title(call->doc, "%s", layout->roster->name);
    report_result(call->doc, layout->roster, outcome);
    return stop_one_off(call, campaign, &session, outcome->winner);
}

static const Parameter end_parameters[] = {
    {OPTION("winner", "SIDE", "us, british or draw, in place of the game's own verdict"),
     .words = &winner_words},
    OBJECTIVE_PARAMETER,
    {WHICH_GAME},
};

const Command command_game_end = {
    .name = "game end",
    .summary = "Apply a game's result to the campaign",
    .help = "Fills in the result form and applies it. {muster undo} takes the "
            "result back and "
            "reopens the game. A one-off game ends and shows its result.",
    .example = "game end",
    PARAMETERS(end_parameters),
    .role = ROLE_AGREED,
    .access = ACCESS_CHANGE,
    .run_on = run_end,
};

static bool run_drop(Call *call, Campaign *campaign)
{
    SavedGame saved;
    if (!session_find(call, &saved))
        return false;
    call_terms(call, saved.id, "Drop the game %s, with its %s.", saved.id,
               text_counted(call->arena, saved.plays.count, "action", "actions"));
    doc_paragraph(call->doc, "Dropped game %s, with its %s.", saved.id,
                  text_counted(call->arena, saved.plays.count, "action", "actions"));
    return games_remove(campaign->store, saved.id);
}

static const Parameter drop_parameters[] = {{WHICH_GAME, .required = true}};

const Command command_game_drop = {
    .name = "game drop",
    .summary = "Forget a game for good, leaving the campaign as it is",
    .example = "game drop --game queenston-1812-10",
    PARAMETERS(drop_parameters),
    .role = ROLE_AGREED,
    .access = ACCESS_FILE,
    .run_on = run_drop,
};
