#include "command/groups.h"

const Command *const fight_commands[] = {
    NULL,
};
