/* `serve`, whose work is done in the layer above. */
#include "command/call.h"

static bool run_serve(Call *call)
{
    if (call->request->serve == NULL)
        return FAIL(call->error, "Only the command line can start the server.");
    return call->request->serve(call);
}

static const Parameter parameters[] = {
    {OPTION("port", "N", "1812 by default; 0 takes any that is free")},
    {OPTION("listen", "ADDRESS", "127.0.0.1 by default; 0.0.0.0 lets in the local network")},
    {OPTION("url", "URL", "The address that players use, if a proxy or a name stands in front")},
};

const Command command_serve = {
    .name = "serve",
    .summary = "Run the campaign in a browser",
    .help = "Serves the campaign's pages until it is stopped, and prints the umpire's private "
            "link. Where there is no campaign, that link offers to begin one. Every other command "
            "keeps working on the same file meanwhile. It keeps the deadline, sends the messages, "
            "and copies the file before each turn.",
    .example = "serve --listen 0.0.0.0",
    PARAMETERS(parameters),
    .role = ROLE_HOST,
    .access = ACCESS_NONE,
    .local = true,
    .run = run_serve,
};
