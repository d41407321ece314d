/* The referee at the table: one action, its odds, and taking it back. */
#include "command/game/game_session.h"
#include "report/battle/battle.h"

static bool check_side(Call *call, Side side)
{
    return call_runs_the_table(call) || side == SIDE_NONE || viewer_side(call->viewer) == side ||
           FAIL_AS(ERROR_FORBIDDEN, call->error, "That is the %s side's to do, or the umpire's.",
                   side_adjective(side));
}

/* Tells of the modifiers and the first throw, by playing the action with real dice but none to
 * hand. That spoils the game in memory, which is not saved. */
static void rehearse(Call *call, Game *game, const Procedure *procedure, const Action *action)
{
    RealDice none = {.only = SIDE_NONE, .rehearsal = true};
    const int first = game->account->lines.count;
    game->luck.real = &none;
    procedure->run(game, action);
    game->luck.real = NULL;
    report_lines(call->doc, game, first,
                 none.fault != NULL ? none.fault_line : game->account->lines.count);
    if (none.fault != NULL)
        doc_item(call->doc, "%s", none.fault);
}

static bool play(Call *call, Campaign *campaign, GameSession *session, const GameInput *input,
                 const Procedure *procedure, const Action *action)
{
    const Game *game = session->referee.game;
    const int number = session->saved.plays.count + 1;
    Dice dice = session_dice(call->arena, campaign, session);
    if (call->dry_run)
        dice = dice_derive(&dice, "preview");
    if (!referee_play(&session->referee, &dice, procedure, action, input->dice, call->error))
        return false;
    /* A new turn or card is nobody's by the rules, but only whoever asked for it may take it back.
     */
    if (session->referee.last_side == SIDE_NONE)
        session->referee.last_side = session_viewer(call);
    if (!games_add_play(campaign->store, session->saved.id, number, input) ||
        !session_store(campaign, session, number))
        return false;
    doc_title(call->doc, "Turn %d", game->turn);
    report_lines(call->doc, game, session->referee.last_line, game->account->lines.count);
    report_ending(call->doc, game);
    session_prompt(call, session);
    return true;
}

static bool run_play(Call *call, Campaign *campaign)
{
    const GameInput input = {call_joined(call, "action", " "), call_joined(call, "unit", "+"),
                             call_joined(call, "target", "+"), call_joined(call, "range", " "),
                             call_joined(call, "with", ","),   call_joined(call, "dice", " ")};
    GameSession session;
    Action action;
    Chances chances;
    const Procedure *procedure =
        session_resume(call, &session)
            ? action_read(session.referee.game, &input, &action, call->error)
            : NULL;
    if (procedure == NULL ||
        !check_side(call, action_side(session.referee.game, procedure, &action)))
        return false;
    Game *game = session.referee.game;
    const bool counted = chances_of(call->arena, game, procedure, &action, &chances);
    if (call_flag(call, "odds")) {
        rehearse(call, game, procedure, &action);
        if (!counted)
            doc_paragraph(call->doc,
                          "There are too many ways for these dice to fall to count them all.");
    } else if (!play(call, campaign, &session, &input, procedure, &action)) {
        return false;
    }
    if (counted)
        report_chances(call->doc, game, &chances);
    return true;
}

static const Parameter play_parameters[] = {
    {ARGUMENT("action", "ACTION", "One that {muster game actions} lists"), .required = true},
    {ARGUMENT("unit", "UNIT", "Who does it, by tag or name; several as A1+A2")},
    {ARGUMENT("target", "TARGET", "To whom")},
    {OPTION("range", "N", "The distance on the table, in the rule set's inches or centimetres")},
    {OPTION("with", "SITUATION,...", "What holds on the table, such as enemy-cover,flank")},
    {OPTION("dice", "N,...", "Real dice, in the order that they are asked for")},
    {FLAG("odds", "Only show the modifiers, the first throw and the exact odds")},
    {WHICH_GAME},
};

const Command command_game_play = {
    .name = "game play",
    .summary = "Tell the referee what a unit does, and learn what comes of it",
    .help = "You move the figures and measure. Muster applies the ratings, losses and modifiers, "
            "rolls or takes "
            "real dice, and shows the exact odds. If real dice run short it says what to roll "
            "next, and changes nothing.",
    .example = "game play fire A1 B2 --range 4 --with enemy-cover",
    PARAMETERS(play_parameters),
    .access = ACCESS_FILE,
    .run_on = run_play,
};

static bool run_undo(Call *call, Campaign *campaign)
{
    GameSession session;
    if (!session_resume(call, &session) || !check_side(call, session.referee.last_side))
        return false;
    if (session.saved.plays.count == 0)
        return FAIL(call->error, "Nothing has been played in this game.");
    const GameInput *last = LIST_END(session.saved.plays) - 1;
    doc_paragraph(call->doc, "Taken back: %s.",
                  TEXT_JOIN(call->arena, " ", last->verb, last->units, last->targets));
    const Game *game = session.referee.game;
    report_lines(call->doc, game, session.referee.last_line, game->account->lines.count);
    return games_return_to(campaign->store, session.saved.id, session.saved.plays.count - 1);
}

static const Parameter undo_parameters[] = {{WHICH_GAME}};

const Command command_game_undo = {
    .name = "game undo",
    .summary = "Take back the last action of a game",
    .help = "The same action by the same unit will roll the same dice again.",
    .example = "game undo",
    PARAMETERS(undo_parameters),
    .access = ACCESS_FILE,
    .run_on = run_undo,
};
