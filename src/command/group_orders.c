#include "command/groups.h"

const Command *const order_commands[] = {
    NULL,
};
