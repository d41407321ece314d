/* What a beaten side's objective does in the campaign, of engine/battle/battle.h. */
#include "engine/battle/battle.h"

#include "engine/field/ground.h"
#include "engine/holding.h"
#include "engine/news.h"

bool objective_is_gained(const Turn *turn, const Roster *roster, const Outcome *outcome)
{
    return turn->rules->war.objectives &&
           outcome->objectives[roster_beaten(roster, outcome->winner)];
}

const Outcome *objective_spare_prisoners(Turn *turn, const Roster *roster, const Outcome *outcome)
{
    const Side side = roster_beaten(roster, outcome->winner);
    if (!objective_is_gained(turn, roster, outcome) ||
        objective_mission(turn->rules, roster, side)->prize != PRIZE_ESCAPE)
        return outcome;
    const int count = roster->sides[side].units.count;
    Outcome *spared = arena_copy(turn->scratch, outcome, sizeof *outcome);
    spared->sides[side].units = NEW_ARRAY(turn->scratch, UnitOutcome, count);
    for (int i = 0; i < count; i++) {
        spared->sides[side].units[i] = outcome->sides[side].units[i];
        spared->sides[side].units[i].prisoners = 0;
    }
    return spared;
}

static void set_rest(World *world, const RosterSide *side, int days)
{
    FOR_ITEMS (const RosterUnit, entry, side->units) {
        Unit *unit = world_find(world, RECORD_UNIT, entry->key);
        if (unit != NULL && entry->present > 0)
            unit->rest_days = days;
    }
}

/* False if there is nothing here to take, as when the umpire declares a relief with no siege. */
static bool give_prize(Turn *turn, const Battle *battle, const Roster *roster, Side side,
                       Prize prize)
{
    const WarRules *rules = &turn->rules->war;
    const Siege *siege = holding_siege_at(turn->world, battle->place);
    if (prize == PRIZE_ESCAPE)
        set_rest(turn->world, &roster->sides[side], rules->winner_rest_days);
    else if (prize == PRIZE_DELAY)
        set_rest(turn->world, &roster->sides[side_enemy(side)], rules->loser_rest_days);
    else if (prize == PRIZE_STORES)
        ledger_supply(turn, side, rules->objective_supply, "Stores at the %s", battle->name);
    else if (prize == PRIZE_BURN && battle->place->side == side_enemy(side) && battle->lake == NULL)
        conquest_ravage(turn, battle->place, side, true);
    else if (prize == PRIZE_RELIEF && siege != NULL && siege->besieger != side)
        EDIT(turn->world, siege)->since = turn_date(turn);
    else
        return false;
    return true;
}

void objective_reward(Turn *turn, const Battle *battle, const Roster *roster)
{
    const Side side = roster_beaten(roster, battle->winner);
    const Prize prize = objective_mission(turn->rules, roster, side)->prize;
    const bool given = give_prize(turn, battle, roster, side, prize);
    NEWS(turn, EVENT_OBJECTIVE_GAINED, side, ABOUT(&battle->record, battle->place), NO_NUMBERS,
         "The %s side gains its objective at the %s%s%s.", side_adjective(side), battle->name,
         given ? ": " : "",
         given ? objective_prize_text(turn->scratch, &turn->rules->war, prize) : "");
    ledger_victory(turn, side, turn->rules->settings.battle_points, AUDIENCE_ALL,
                   "%s objective gained at the %s", side_adjective(side), battle->name);
}
