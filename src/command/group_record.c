#include "command/groups.h"

extern const Command command_undo, command_redo, command_history;

const Command *const record_commands[] = {
    &command_undo,
    &command_redo,
    &command_history,
    NULL,
};
