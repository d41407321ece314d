#include "command/groups.h"

extern const Command command_map, command_charts;

const Command *const map_commands[] = {
    &command_map,
    &command_charts,
    NULL,
};
