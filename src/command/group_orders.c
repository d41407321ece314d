#include "command/groups.h"

extern const Command command_order, command_orders, command_orders_help, command_orders_template,
    command_orders_check, command_orders_submit, command_ready, command_players,
    command_players_add, command_players_remove, command_assign;

const Command *const order_commands[] = {
    &command_order,        &command_orders,         &command_orders_help, &command_orders_template,
    &command_orders_check, &command_orders_submit,  &command_ready,       &command_players,
    &command_players_add,  &command_players_remove, &command_assign,      NULL,
};
