/* The sections of the table of commands. Each ends with NULL. */
#ifndef COMMAND_GROUPS_H
#define COMMAND_GROUPS_H

#include "command/command.h"

extern const Command *const campaign_commands[];
extern const Command *const query_commands[];
extern const Command *const war_commands[];
extern const Command *const map_commands[];
extern const Command *const order_commands[];
extern const Command *const battle_commands[];
extern const Command *const tabletop_commands[];
extern const Command *const fight_commands[];
extern const Command *const record_commands[];
extern const Command *const web_commands[];
extern const Command *const other_commands[];

#endif
