#include "command/groups.h"

const Command *const tabletop_commands[] = {
    NULL,
};
