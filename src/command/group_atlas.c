#include "command/groups.h"

extern const Command command_map, command_charts, command_dispatch;

const Command *const map_commands[] = {
    &command_map,
    &command_charts,
    &command_dispatch,
    NULL,
};
