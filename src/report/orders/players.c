/* The part of report/orders/orders.h about the people who give them. */
#include "report/orders/orders.h"

#include "intel/prospect.h"
#include "report/cells.h"

static bool has_players(const Picture *picture, Side side, bool commanders)
{
    FOR_EACH (const Player, player, picture->players) {
        if (player->side == side && (player->commander || !commanders))
            return true;
    }
    return false;
}

TextList report_silent_players(const Picture *picture)
{
    const Date now = prospect_orders_month(picture);
    TextList names = {0};
    FOR_EACH (const Nation, nation, picture->nations) {
        if (nation->computer || nation->ready == now)
            continue;
        if (!has_players(picture, nation->side, false) && nation->orders_in != now)
            LIST_PUSH(picture->arena, &names,
                      text_format(picture->arena, "the %s side", side_adjective(nation->side)));
        FOR_EACH (const Player, player, picture->players) {
            if (player->side == nation->side && player->orders_in != now && player->ready != now)
                LIST_PUSH(picture->arena, &names, player->name);
        }
    }
    return names;
}

typedef struct {
    int forces;
    int regiments;
    int ports;
} Charge;

/* What has been handed to nobody is a commander's, or else the side's, which is a NULL player. */
static bool is_under(const Player *owner, const Player *player)
{
    return owner == player || (owner == NULL && player->commander);
}

static Charge charge_of(const Picture *picture, Side side, const Player *player)
{
    Charge charge = {0};
    FOR_EACH (const Force, force, picture->forces)
        charge.forces += force->side == side && is_under(force->player, player);
    FOR_EACH (const Unit, unit, picture->units)
        charge.regiments +=
            unit->side == side && unit_is_serving(unit) && is_under(unit_player(unit), player);
    FOR_EACH (const Port, port, picture->ports)
        charge.ports += port->place->side == side && is_under(port->player, player);
    return charge;
}

static void add_row(Table *table, const Picture *picture, const Nation *nation,
                    const Player *player)
{
    const Date now = prospect_orders_month(picture);
    const Date orders_in = player != NULL ? player->orders_in : nation->orders_in;
    const Charge charge = charge_of(picture, nation->side, player);
    const char *role = nation->computer ? "computer" : "side";
    if (player != NULL)
        role = player->commander ? "commander" : "player";
    TABLE_ROW(table, cell_text(player != NULL ? player->key : nation->key),
              cell_text(player != NULL ? player->name : side_name(nation->side)),
              cell_side(nation->side), cell_text(role), cell_number(charge.forces),
              cell_number(charge.regiments), cell_number(charge.ports), cell_flag(orders_in == now),
              cell_flag((player != NULL ? player->ready : nation->ready) == now),
              cell_date(picture->arena, orders_in));
}

void report_players(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        {"id", "Key", COLUMN_FOR_SCRIPTS},
        {"name", "Name"},
        {"side", "Side"},
        {"role", "Role"},
        {"forces", "Forces"},
        {"regiments", "Regiments"},
        {"ports", "Ports"},
        {"orders_in", "Orders in"},
        {"ready", "Ready"},
        {"last_orders", "Last orders", COLUMN_OPTIONAL},
    };
    Table *table = DOC_TABLE(doc, columns);
    FOR_EACH (const Nation, nation, picture->nations) {
        if (nation->computer || !has_players(picture, nation->side, true))
            add_row(table, picture, nation, NULL);
        FOR_EACH (const Player, player, picture->players) {
            if (player->side == nation->side)
                add_row(table, picture, nation, player);
        }
    }
    const TextList silent = report_silent_players(picture);
    if (silent.count > 0 && picture->war->state != WAR_OVER)
        doc_paragraph(doc, "No orders for %s from %s. Those that they gave before still stand.",
                      date_name(doc->arena, prospect_orders_month(picture)),
                      text_series(doc->arena, silent, "or"));
}
