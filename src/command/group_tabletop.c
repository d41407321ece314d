#include "command/groups.h"

extern const Command command_battle_fit, command_battle_export, command_battle_print,
    command_battle_form, command_battle_result;

const Command *const tabletop_commands[] = {
    &command_battle_fit,  &command_battle_export, &command_battle_print,
    &command_battle_form, &command_battle_result, NULL,
};
