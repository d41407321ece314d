#include "command/groups.h"

extern const Command command_serve, command_links, command_links_revoke;

const Command *const web_commands[] = {&command_serve, &command_links, &command_links_revoke, NULL};
