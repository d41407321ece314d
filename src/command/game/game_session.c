#include "command/game/game_session.h"

bool session_find(Call *call, SavedGame *saved)
{
    SavedGameList games = {0};
    if (!games_load(call->campaign->store, &games))
        return false;
    const char *wanted = call_text(call, "game");
    FOR_ITEMS (const SavedGame, game, games) {
        if (wanted == NULL || text_equal(game->id, text_fold(call->arena, wanted))) {
            *saved = *game;
            return true;
        }
    }
    if (wanted != NULL)
        return FAIL(call->error, "There is no game '%s'. 'muster games' lists them.", wanted);
    return FAIL(call->error,
                "No game is being played. The umpire's 'muster game start' begins one.");
}

static const char *list_troops(Arena *arena, const Game *game)
{
    Buffer troops = {.arena = arena};
    buffer_format(&troops, "revision %d", game->layout->roster->revision);
    FOR_ITEMS (const Body, body, game->bodies)
        buffer_format(&troops, ", %s %d", body->piece->key, body->piece->men);
    return buffer_text(&troops);
}

/* As `game start` was called. Figures on the table are no secret, so anybody sees it as the umpire
 * did. */
static Call starting_call(const Call *call, const SavedGame *saved)
{
    Call start = call_recast(call, saved->arguments, (FileList){0});
    FileList uploads = {0};
    if (call_flag(&start, "forces"))
        LIST_PUSH(call->arena, &uploads,
                  (File){call_path(&start, "forces"), saved->forces.bytes, saved->forces.size});
    start = call_recast(call, saved->arguments, uploads);
    start.campaign = arena_copy(call->arena, call->campaign, sizeof *call->campaign);
    start.campaign->moment = min_int(saved->step, call->campaign->moment);
    start.viewer = UMPIRE;
    call_forget_picture(&start);
    return start;
}

static bool replay(GameSession *session, Error *error)
{
    FOR_ITEMS (const GameInput, input, session->saved.plays) {
        Action action;
        const Procedure *procedure = action_read(session->game, input, &action, error);
        if (procedure == NULL || !session_play(session, procedure, &action, input->dice, error))
            return FAIL(
                error,
                "So action %d of game %s cannot be played again. 'muster game drop' forgets it.",
                (int)(input - session->saved.plays.at) + 1, session->saved.id);
    }
    return true;
}

bool session_open(Call *call, const SavedGame *saved, GameSession *session)
{
    Call start = starting_call(call, saved);
    Staging staging;
    *session = (GameSession){*saved, .solo = SIDE_NONE, .thrown.arena = call->arena,
                             .last_side = SIDE_NONE};
    if (!call_stage(&start, rule_set_default()->key, &staging) ||
        !call_word(&start, "solo", &side_words, &session->solo))
        return false;
    session->battle = staging.battle;
    session->game = staging.game;
    session->dice = call_flag(&start, "seed")
                        ? dice_from_seed(call_text(&start, "seed"))
                        : dice_derive(&call->campaign->dice, staging.roster->key);
    session->saved.troops = list_troops(call->arena, staging.game);
    if (saved->troops != NULL && !text_equal(saved->troops, session->saved.troops))
        return FAIL(call->error,
                    "The forces of %s have changed since its game began. The umpire can undo that "
                    "change, or 'muster game drop' and start again.",
                    staging.roster->name);
    game_open_account(session->game, call->arena);
    if (!replay(session, call->error))
        return false;
    session->game->viewer = viewer_side(call->viewer);
    return true;
}

bool session_resume(Call *call, GameSession *session)
{
    SavedGame saved;
    return session_find(call, &saved) && session_open(call, &saved, session);
}

void session_prompt(Call *call, const GameSession *session)
{
    const Game *game = session->game;
    if (game->turn == 0)
        call_note(call,
                  "Next: 'muster game play %s' opens the game, and 'muster game actions' lists "
                  "what can be done.",
                  game->book->procedures[0]->name);
    else if (game->winner != WINNER_NONE)
        call_note(call, "Next: 'muster game end' gives the result.");
}

const Game *session_peek(Campaign *campaign, const char *id, Error *error)
{
    Request request = {.command = command_find("game"), .remote = true};
    if (id != NULL)
        LIST_PUSH(error->arena, &request.arguments, (Argument){"game", id});
    Call call = {.arena = error->arena,
                 .error = error,
                 .request = &request,
                 .campaign = campaign,
                 .viewer = UMPIRE};
    GameSession session;
    return session_resume(&call, &session) ? session.game : NULL;
}

/* The target is no part of the key, so taking back a shot and aiming elsewhere rolls the same. */
static Random action_dice(GameSession *session, const Procedure *procedure, const Action *action)
{
    Arena *arena = session->thrown.arena;
    const char *key =
        TEXT_JOIN(arena, "-", text_number(arena, session->game->turn), procedure->name,
                  action->units.count > 0 ? action->units.at[0]->piece->key : "");
    const int *before = index_get(&session->thrown, key);
    const int count = before != NULL ? *before + 1 : 0;
    index_put(&session->thrown, key, arena_copy(arena, &count, sizeof count));
    return random_from(&session->dice, key, count);
}

bool session_play(GameSession *session, const Procedure *procedure, const Action *action,
                  const char *dice, Error *error)
{
    Game *game = session->game;
    RealDice real = {.only = session->solo};
    if (!action_read_dice(dice, &real, error))
        return false;
    session->last_line = game->account->lines.count;
    session->last_side = action->units.count > 0 ? action->units.at[0]->side : SIDE_NONE;
    game->luck.random = action_dice(session, procedure, action);
    game->luck.real = real.faces.count > 0 ? &real : NULL;
    procedure->run(game, action);
    game->luck.real = NULL;
    if (real.fault != NULL)
        return FAIL(error, "%s%s", real.fault,
                    real.short_of_dice ? " Then give the action again, with all its dice in order."
                                       : "");
    if (real.used < real.faces.count)
        return FAIL(error, "That took %s, and %d were given.",
                    text_counted(error->arena, real.used, "die", "dice"), real.faces.count);
    return true;
}
