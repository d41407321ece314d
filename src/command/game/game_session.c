#include "command/game/game_session.h"

#include "report/battle/battle.h"

bool session_find(Call *call, SavedGame *saved)
{
    SavedGameList games = {0};
    if (!call_games(call, &games))
        return false;
    const char *wanted = call_text(call, "game");
    FOR_ITEMS (const SavedGame, game, games) {
        if (wanted == NULL || text_equal(game->id, text_fold(call->arena, wanted))) {
            *saved = *game;
            return true;
        }
    }
    if (wanted != NULL)
        return FAIL(call->error, "There is no game '%s'. {muster games} lists them.", wanted);
    return FAIL(call->error, "No game is being played. {muster game start} begins one.");
}

/* NULL if `game start` was not given it. */
static const char *started_with(const SavedGame *saved, const char *name)
{
    const char *value = NULL;
    FOR_ITEMS (const Argument, argument, saved->arguments)
        value = text_equal(argument->name, name) ? argument->value : value;
    return value;
}

static bool read_state(Call *call, GameSession *session)
{
    GameValueList values = {0};
    if (!call_game_values(call, &session->saved, &values))
        return false;
    if (values.count == 0)
        return session_replay(call, session);
    const Workbook *tabletop = call_game_tables(call, &session->saved);
    session->archive = archive_of(values, call->error);
    return tabletop != NULL && stored_game_read(&session->archive, tabletop, &session->referee);
}

/* Only a game of format 1 has a list of its troops. */
static bool read_game(Call *call, GameSession *session)
{
    if (!read_state(call, session))
        return false;
    session->referee.game->viewer = session_viewer(call);
    session->referee.game->lenient =
        session->saved.troops != NULL && *session->saved.troops != '\0';
    return true;
}

static bool same_unit(const RosterUnit *a, const RosterUnit *b)
{
    return text_equal(a->key, b->key) && a->kind == b->kind && a->arm == b->arm &&
           a->training == b->training && a->morale == b->morale && a->present == b->present &&
           a->guns == b->guns;
}

static bool same_forces(const RosterSide *a, const RosterSide *b)
{
    bool same = a->units.count == b->units.count && a->leaders.count == b->leaders.count;
    for (int i = 0; same && i < a->units.count; i++)
        same = same_unit(&a->units.at[i], &b->units.at[i]);
    for (int i = 0; same && i < a->leaders.count; i++)
        same = text_equal(a->leaders.at[i].key, b->leaders.at[i].key);
    return same;
}

/* A side compares only its own forces. The revision would tell it of a change to its enemy's. */
static bool looks_the_same(const Roster *seen, const Roster *stored)
{
    bool whole = true;
    FOR_SIDES (side) {
        if (seen->sides[side].hidden)
            whole = false;
        else if (!same_forces(&seen->sides[side], &stored->sides[side]))
            return false;
    }
    return seen->attacker == stored->attacker && seen->terrain == stored->terrain &&
           seen->works == stored->works && (!whole || seen->revision == stored->revision);
}

/* The game's battle as the viewer knows it now, which must still be unfought. */
static const Roster *present_roster(const Call *call, GameSession *session)
{
    Argument battle = {"battle", session->saved.id};
    Call look = call_recast(call, (ArgumentList){&battle, 1, 1}, (FileList){0});
    return call_roster(&look, &session->battle);
}

Side session_viewer(const Call *call)
{
    return call_runs_the_table(call) ? SIDE_NONE : viewer_side(call->viewer);
}

bool session_recall(Call *call, GameSession *session)
{
    *session = (GameSession){0};
    return session_find(call, &session->saved) && read_game(call, session);
}

bool session_resume(Call *call, GameSession *session)
{
    *session = (GameSession){0};
    if (!session_find(call, &session->saved))
        return false;
    const bool one_off = started_with(&session->saved, "battle") == NULL;
    const Roster *seen = one_off ? NULL : present_roster(call, session);
    if ((!one_off && seen == NULL) || !read_game(call, session))
        return false;
    return one_off || looks_the_same(seen, session->referee.game->layout->roster) ||
           FAIL(call->error,
                "The forces of %s have changed since its game began. The umpire can undo that "
                "change, or {muster game drop} and start again.",
                seen->name);
}

bool session_set_out(Call *call, GameSession *session)
{
    Staging staging;
    Side solo = SIDE_NONE;
    if (!call_stage(call, rule_set_default()->key, &staging) ||
        !call_word(call, "solo", &side_words, &solo))
        return false;
    session->referee = referee_new(call->arena, staging.game, solo);
    session->archive = archive_of((GameValueList){0}, call->error);
    return true;
}

Dice session_dice(Arena *arena, const Campaign *campaign, const GameSession *session)
{
    const char *seed = started_with(&session->saved, "seed");
    return seed != NULL ? dice_from_seed(text_clean(arena, seed, strlen(seed)))
                        : dice_derive(&campaign->dice, session->saved.id);
}

bool session_store(Campaign *campaign, GameSession *session, int action)
{
    const GameValueList changes = action == 0
                                      ? stored_game_begin(&session->archive, &session->referee)
                                      : stored_game_update(&session->archive, &session->referee);
    return games_add_values(campaign->store, session->saved.id, action, changes);
}

void session_prompt(Call *call, const GameSession *session)
{
    const Game *game = session->referee.game;
    call->reply->referee = arena_copy(call->arena, &session->referee, sizeof session->referee);
    if (!game->lenient)
        report_advice(call->doc, &session->referee,
                      call->request->command->access == ACCESS_READ ||
                          text_alike(call->arena, call_joined(call, "action", " "),
                                     game->book->procedures[0]->name));
    const TaskList owed = referee_owed(call->arena, game);
    FOR_ITEMS (const Task, task, owed)
        call_hint(call, "Still owed: %s", task_text(call->arena, task));
    if (game->turn == 0)
        call_hint(call,
                  "Next: 'muster game play %s' opens the game, and 'muster game actions' lists "
                  "what can be done.",
                  game->book->procedures[0]->name);
    else if (game->winner != WINNER_NONE)
        call_hint(call, "Next: 'muster game end' gives the result.");
}
