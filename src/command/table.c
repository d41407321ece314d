/* The table of commands, of command/command.h. Each is defined beside its handler. */
#include "command/command.h"

extern const Command command_new, command_advance, command_decisions, command_decide;
static const Command *const campaign_commands[] = {&command_new, &command_advance,
                                                   &command_decisions, &command_decide, NULL};

extern const Command command_brief, command_status, command_regiments, command_ports, command_ships,
    command_lakes, command_tribes, command_regions, command_places, command_battles,
    command_reinforcements, command_reserves, command_supply, command_victory, command_rolls,
    command_news, command_show;
static const Command *const query_commands[] = {
    &command_brief,   &command_status,         &command_regiments,
    &command_ports,   &command_ships,          &command_lakes,
    &command_tribes,  &command_regions,        &command_places,
    &command_battles, &command_reinforcements, &command_reserves,
    &command_supply,  &command_victory,        &command_rolls,
    &command_news,    &command_show,           NULL};

extern const Command command_forces, command_leaders, command_sightings, command_upcoming;
static const Command *const war_commands[] = {&command_forces, &command_leaders, &command_sightings,
                                              &command_upcoming, NULL};

extern const Command command_map, command_charts, command_dispatch;
static const Command *const map_commands[] = {&command_map, &command_charts, &command_dispatch,
                                              NULL};

extern const Command command_order, command_orders, command_orders_help, command_orders_template,
    command_orders_check, command_orders_submit, command_ready, command_players,
    command_players_add, command_players_remove, command_assign, command_computer,
    command_computer_take, command_computer_release, command_computer_advise;
static const Command *const order_commands[] = {&command_order,           &command_orders,
                                                &command_orders_help,     &command_orders_template,
                                                &command_orders_check,    &command_orders_submit,
                                                &command_ready,           &command_players,
                                                &command_players_add,     &command_players_remove,
                                                &command_assign,          &command_computer,
                                                &command_computer_take,   &command_computer_release,
                                                &command_computer_advise, NULL};

extern const Command command_battle_new, command_battle_cancel;
static const Command *const battle_commands[] = {&command_battle_new, &command_battle_cancel, NULL};

extern const Command command_battle_fit, command_battle_export, command_battle_print,
    command_battle_form, command_battle_result, command_club, command_battle_stage,
    command_battle_scenario, command_profiles, command_profiles_export, command_profiles_add;
static const Command *const tabletop_commands[] = {&command_club,          &command_battle_fit,
                                                   &command_battle_stage,  &command_battle_scenario,
                                                   &command_battle_export, &command_battle_print,
                                                   &command_battle_form,   &command_battle_result,
                                                   &command_profiles,      &command_profiles_export,
                                                   &command_profiles_add,  NULL};

extern const Command command_battle_resolve, command_battle_odds, command_scenarios,
    command_game_start, command_game, command_game_actions, command_game_play, command_game_undo,
    command_game_log, command_game_form, command_game_end, command_games, command_game_drop;
static const Command *const fight_commands[] = {&command_battle_resolve, &command_battle_odds,
                                                &command_scenarios,      &command_game_start,
                                                &command_game,           &command_game_actions,
                                                &command_game_play,      &command_game_undo,
                                                &command_game_log,       &command_game_form,
                                                &command_game_end,       &command_games,
                                                &command_game_drop,      NULL};

extern const Command command_set, command_add, command_add_regiments, command_remove, command_award,
    command_history, command_changes, command_undo, command_redo, command_backup, command_tables,
    command_tables_export, command_tables_adopt, command_check, command_seed, command_reveal,
    command_verify, command_verify_rolls, command_luck;
static const Command *const record_commands[] = {
    &command_set,          &command_add,          &command_add_regiments, &command_remove,
    &command_award,        &command_history,      &command_changes,       &command_undo,
    &command_redo,         &command_backup,       &command_tables,        &command_tables_export,
    &command_tables_adopt, &command_check,        &command_seed,          &command_reveal,
    &command_verify,       &command_verify_rolls, &command_luck,          NULL};

extern const Command command_deadline, command_tick, command_notify, command_notify_add,
    command_notify_remove, command_notify_try, command_notify_server, command_outbox,
    command_outbox_retry, command_proposals, command_confirm, command_refuse;
static const Command *const clerk_commands[] = {&command_deadline,
                                                &command_tick,
                                                &command_notify,
                                                &command_notify_add,
                                                &command_notify_remove,
                                                &command_notify_try,
                                                &command_notify_server,
                                                &command_outbox,
                                                &command_outbox_retry,
                                                &command_proposals,
                                                &command_confirm,
                                                &command_refuse,
                                                NULL};

extern const Command command_serve, command_links, command_links_revoke;
static const Command *const web_commands[] = {&command_serve, &command_links, &command_links_revoke,
                                              NULL};

extern const Command command_roll, command_simulate, command_help, command_version, command_manual,
    command_completion;
static const Command *const other_commands[] = {
    &command_roll,   &command_simulate,   &command_help, &command_version,
    &command_manual, &command_completion, NULL};

const CommandGroup command_groups[] = {
    {"Running a campaign", campaign_commands},
    {"Looking things up", query_commands},
    {"The war in the field", war_commands},
    {"Maps and dispatches", map_commands},
    {"Orders and players", order_commands},
    {"Declaring battles", battle_commands},
    {"To the table and back", tabletop_commands},
    {"Fighting battles", fight_commands},
    {"Corrections and the record", record_commands},
    {"A campaign that runs itself", clerk_commands},
    {"In a browser", web_commands},
    {"Without a campaign", other_commands},
    {NULL, NULL},
};

const Command *command_find(const char *name)
{
    for (const CommandGroup *group = command_groups; group->title != NULL; group++) {
        for (const Command *const *command = group->commands; *command != NULL; command++) {
            if (text_equal((*command)->name, name))
                return *command;
        }
    }
    return NULL;
}
