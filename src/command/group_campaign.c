#include "command/groups.h"

extern const Command command_new, command_advance, command_decisions, command_decide;

const Command *const campaign_commands[] = {
    &command_new, &command_advance, &command_decisions, &command_decide, NULL,
};

extern const Command command_status, command_regiments, command_ports, command_ships, command_lakes,
    command_tribes, command_regions, command_places, command_battles, command_reinforcements,
    command_supply, command_victory, command_rolls, command_news, command_show;

const Command *const query_commands[] = {
    &command_status,  &command_regiments,      &command_ports,   &command_ships,
    &command_lakes,   &command_tribes,         &command_regions, &command_places,
    &command_battles, &command_reinforcements, &command_supply,  &command_victory,
    &command_rolls,   &command_news,           &command_show,    NULL,
};

extern const Command command_battle_new, command_battle_cancel;

const Command *const battle_commands[] = {
    &command_battle_new,
    &command_battle_cancel,
    NULL,
};

extern const Command command_roll, command_help, command_version;

const Command *const other_commands[] = {
    &command_roll,
    &command_help,
    &command_version,
    NULL,
};
