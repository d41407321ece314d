/* The only ways in which supply and victory points change, so that the ledgers always add up, of
 * engine/turn.h. */
#include "engine/turn.h"

#include <assert.h>

void ledger_supply(Turn *turn, Side side, int points, const char *reason, ...)
{
    Nation *nation = world_nation(turn->world, side);
    assert(nation->supply + points >= 0);
    nation->supply += points;
    if (points == 0 || turn->world->quiet)
        return;

    SupplyEntry *entry = world_add(turn->world, RECORD_SUPPLY_ENTRY, "");
    entry->date = turn_date(turn);
    entry->side = side;
    entry->points = points;
    va_list arguments;
    va_start(arguments, reason);
    entry->reason = text_vformat(turn->world->arena, reason, arguments);
    va_end(arguments);
}

void ledger_victory(Turn *turn, Side side, int points, Audience audience, const char *reason, ...)
{
    const int for_britain = side == SIDE_BRITISH ? points : -points;
    world_score(turn->world)->points += for_britain;
    if (points == 0 || turn->world->quiet)
        return;

    VictoryEntry *entry = world_add(turn->world, RECORD_VICTORY_ENTRY, "");
    entry->date = turn_date(turn);
    entry->audience = audience;
    entry->points = for_britain;
    va_list arguments;
    va_start(arguments, reason);
    entry->reason = text_vformat(turn->world->arena, reason, arguments);
    va_end(arguments);
}
