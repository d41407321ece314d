#include "command/groups.h"

const Command *const map_commands[] = {
    NULL,
};
