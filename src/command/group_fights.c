#include "command/groups.h"

extern const Command command_battle_resolve, command_battle_odds, command_scenarios,
    command_game_start, command_game, command_game_actions, command_game_play, command_game_undo,
    command_game_log, command_game_form, command_game_end, command_games, command_game_drop;

const Command *const fight_commands[] = {
    &command_battle_resolve, &command_battle_odds,
    &command_scenarios,      &command_game_start,
    &command_game,           &command_game_actions,
    &command_game_play,      &command_game_undo,
    &command_game_log,       &command_game_form,
    &command_game_end,       &command_games,
    &command_game_drop,      NULL,
};
