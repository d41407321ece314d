#include "command/groups.h"

extern const Command command_set, command_add, command_add_regiments, command_remove, command_award,
    command_history, command_changes, command_undo, command_redo, command_backup, command_tables,
    command_tables_export, command_tables_adopt, command_check, command_seed, command_reveal,
    command_verify, command_verify_rolls, command_luck, command_manual, command_completion;

const Command *const record_commands[] = {
    &command_set,           &command_add,
    &command_add_regiments, &command_remove,
    &command_award,         &command_history,
    &command_changes,       &command_undo,
    &command_redo,          &command_backup,
    &command_tables,        &command_tables_export,
    &command_tables_adopt,  &command_check,
    &command_seed,          &command_reveal,
    &command_verify,        &command_verify_rolls,
    &command_luck,          &command_manual,
    &command_completion,    NULL,
};
