#include "command/groups.h"

extern const Command command_new, command_help, command_version;

const Command *const campaign_commands[] = {
    &command_new,
    NULL,
};

const Command *const query_commands[] = {
    NULL,
};

const Command *const battle_commands[] = {
    NULL,
};

const Command *const other_commands[] = {
    &command_help,
    &command_version,
    NULL,
};
