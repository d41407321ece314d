#include "command/groups.h"

const Command *const war_commands[] = {
    NULL,
};
