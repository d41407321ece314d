#include "command/groups.h"

const Command *const web_commands[] = {
    NULL,
};
