/* The file that a command opens, which for somebody with no campaign may be the GAMES_FILE, of
 * command/call.h. */
#include "command/call.h"

#include <unistd.h>

static bool make_games_file(Call *call)
{
    Argument arguments[] = {{"file", GAMES_FILE}, {"campaign", "detroit-1812"}};
    const Request request = {command_find("new"), {arguments, COUNT_OF(arguments)}, .holder = true};
    call->made_file = command_execute(&request, &(Reply){0}, call->error);
    call_note(call, "There is no campaign here, so the game is kept in " GAMES_FILE ".");
    return call->made_file;
}

const char *call_file_to_open(Call *call)
{
    const char *name = call->request->command->name;
    const bool of_games = text_starts_with(name, "game") || text_equal(name, "links");
    if (!of_games || !campaign_is_lacking(call->request->file))
        return campaign_path(call->request->file, call->error);
    if (access(GAMES_FILE, F_OK) == 0)
        return GAMES_FILE;
    if (!text_equal(name, "game start") || call_flag(call, "battle"))
        return campaign_path(NULL, call->error);
    return make_games_file(call) ? GAMES_FILE : NULL;
}

void call_abandon_file(const Call *call)
{
    if (call->made_file)
        unlink(GAMES_FILE);
}
