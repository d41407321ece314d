/* A game of format 1, which kept only what the players said, of command/game/game_session.h. Its
 * troops are not stored, so this alone reads the world as the umpire saw it when the game began. */
#include "command/game/game_session.h"
#include "command/source.h"

/* As format 1 listed them, to tell whether they are still the ones that the players had. */
static const char *list_troops(Arena *arena, const Game *game)
{
    Buffer troops = {.arena = arena};
    buffer_format(&troops, "revision %d", game->layout->roster->revision);
    FOR_ITEMS (const Body, body, game->bodies)
        buffer_format(&troops, ", %s %d", body->piece->key, body->piece->men);
    return buffer_text(&troops);
}

/* The call that `game start` was given. */
static bool recall_start(const Call *call, const SavedGame *saved, Call *start)
{
    *start = call_recast(call, saved->arguments, (FileList){0});
    FileList uploads = {0};
    if (call_flag(start, "forces"))
        LIST_PUSH(call->arena, &uploads,
                  (File){call_path(start, "forces"), saved->forces.bytes, saved->forces.size});
    *start = call_recast(call, saved->arguments, uploads);
    Campaign *then = NEW(call->arena, Campaign);
    start->viewer = UMPIRE;
    call_set_campaign(start, then);
    return campaign_load(then, call_campaign(call)->store,
                         min_int(saved->moment, call_campaign(call)->moment), 0, call->error);
}

static bool set_out_as_before(Call *start, GameSession *session)
{
    return session_set_out(start, session) &&
           (text_equal(session->saved.troops, list_troops(start->arena, session->referee.game)) ||
            FAIL(start->error,
                 "Game %s is from an older Muster, and its troops can no longer be set out as they "
                 "were. {muster game drop} forgets it.",
                 session->saved.id));
}

static bool play_again(const Call *start, GameSession *session, const GameInput *input,
                       Error *error)
{
    const Dice dice = session_dice(start->arena, call_campaign(start), session);
    Action action;
    session->referee.game->lenient = true;
    const Procedure *procedure = action_read(session->referee.game, input, &action, error);
    return procedure != NULL &&
           referee_play(&session->referee, &dice, procedure, &action, input->dice, error);
}

/* The cause may name a flank march, so only the umpire is told it. */
static void drop_from(Call *call, SavedGame *saved, int kept, const Error *refusal)
{
    const bool umpire = call->viewer.audience == AUDIENCE_UMPIRE;
    call_note(call,
              "Warning: game %s is from an older Muster, and action %d of its %d cannot be played "
              "again, so it goes on from just before that.%s%s",
              saved->id, kept + 1, saved->plays.count, umpire ? " " : "",
              umpire ? refusal->messages.at[0].text : "");
    saved->plays.count = kept;
}

/* A failed action may have spoiled the game, so the actions before it are counted in a trial. */
static bool keep_playable(Call *call, Call *start, SavedGame *saved)
{
    GameSession trial = {*saved};
    Error refusal = {.arena = call->arena};
    if (!set_out_as_before(start, &trial))
        return false;
    int kept = 0;
    while (kept < saved->plays.count && play_again(start, &trial, &saved->plays.at[kept], &refusal))
        kept++;
    if (kept < saved->plays.count)
        drop_from(call, saved, kept, &refusal);
    return true;
}

bool session_replay(Call *call, GameSession *session)
{
    const bool writes = call->request->command->access != ACCESS_READ;
    SavedGame *saved = &session->saved;
    Call start;
    bool sound = recall_start(call, saved, &start) && keep_playable(call, &start, saved) &&
                 session_set_out(&start, session) &&
                 (!writes || session_store(call_campaign(call), session, 0));
    for (int i = 0; sound && i < saved->plays.count; i++)
        sound = play_again(&start, session, &saved->plays.at[i], call->error) &&
                (!writes || session_store(call_campaign(call), session, i + 1));
    return sound &&
           (!writes || games_return_to(call_campaign(call)->store, saved->id, saved->plays.count));
}
