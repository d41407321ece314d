#include "command/groups.h"

extern const Command command_order, command_orders, command_orders_help, command_orders_template,
    command_orders_check, command_orders_submit, command_ready, command_players,
    command_players_add, command_players_remove, command_assign, command_computer,
    command_computer_take, command_computer_release, command_computer_advise, command_simulate;

const Command *const order_commands[] = {
    &command_order,
    &command_orders,
    &command_orders_help,
    &command_orders_template,
    &command_orders_check,
    &command_orders_submit,
    &command_ready,
    &command_players,
    &command_players_add,
    &command_players_remove,
    &command_assign,
    &command_computer,
    &command_computer_take,
    &command_computer_release,
    &command_computer_advise,
    &command_simulate,
    NULL,
};
