#include "command/groups.h"

extern const Command command_forces, command_leaders, command_sightings, command_upcoming;

const Command *const war_commands[] = {
    &command_forces, &command_leaders, &command_sightings, &command_upcoming, NULL,
};
