/* battle_apply, of engine/battle/battle.h: everything that the rules attach to a battle's result.
 */
#include "engine/army.h"
#include "engine/battle/battle.h"
#include "engine/holding.h"
#include "engine/news.h"
#include "engine/season/tribes.h"
#include "rules/victory.h"

static bool has_won(const Battle *battle, Side side)
{
    return battle->winner == (Winner)side;
}

static bool has_lost(const Battle *battle, Side side)
{
    return has_won(battle, side_enemy(side));
}

/* It is no battle: it teaches, wearies and sways nobody, and only its losses score. */
static bool is_overrun(const Battle *battle)
{
    return battle->scenario == SCENARIO_OVERRUN;
}

static Service *add_service(Turn *turn, const Battle *battle, const Record *member, Side side,
                            int present)
{
    Service *service = world_add(turn->world, RECORD_SERVICE, "");
    service->name = member->name;
    service->date = battle->date;
    service->side = side;
    service->battle = battle->key;
    service->unit = member->key;
    service->present = present;
    return service;
}

static void log_service(Turn *turn, const Battle *battle, const Unit *unit, const RosterUnit *entry,
                        const UnitOutcome *fate)
{
    if (turn->world->quiet)
        return;
    Service *service = add_service(turn, battle, &unit->record, unit->side, entry->present);
    service->day = entry->day;
    service->came_from = entry->came_from_key != NULL ? entry->came_from_key : "";
    service->late = entry->late;
    service->lost = fate->lost - fate->strayed;
    service->prisoners = fate->prisoners;
    service->routed = fate->routed;
    service->colours_taken = fate->colours_taken;
    service->honour =
        entry->present > 0 && !fate->routed && has_won(battle, unit->side) && !is_overrun(battle);
}

/* Green becomes Veteran after two battles in a row without a rout; nothing leads to Elite.
 * Colours raise morale by one step a battle. */
static void gain_experience(Turn *turn, Unit *unit, const UnitOutcome *fate)
{
    unit->battles++;
    unit->campaigned = turn_date(turn);
    unit->steady_battles = fate->routed ? 0 : unit->steady_battles + 1;
    if (unit->training == TRAINING_GREEN &&
        unit->steady_battles >= turn->rules->settings.battles_to_veteran) {
        unit->training = TRAINING_VETERAN;
        NEWS(turn, EVENT_MADE_VETERAN, unit->side, ABOUT(&unit->record),
             NUMBERS({"battles", unit->steady_battles}),
             "%s, having stood in %d battles, is now veteran.", unit->name, unit->steady_battles);
    }
    if (fate->colours_taken > 0 && unit->morale < MORALE_HIGH) {
        unit->morale++;
        NEWS(turn, EVENT_COLOURS_TAKEN, unit->side, ABOUT(&unit->record), NO_NUMBERS,
             "%s takes enemy colours, and its morale rises to %s.", unit->name,
             word_of(&morale_words, (int)unit->morale));
    }
}

static int wounded_percent(const Settings *settings, const Battle *battle, Side side)
{
    const int winner = settings->winner_wounded_percent;
    const int loser = settings->loser_wounded_percent;
    return has_won(battle, side) ? winner : has_lost(battle, side) ? loser : (winner + loser) / 2;
}

/* Warriors who stayed away are lost after a defeat. Militia always come back. */
static void apply_to_unit(Turn *turn, const Battle *battle, const RosterUnit *entry,
                          const UnitOutcome *fate)
{
    Unit *unit = world_find(turn->world, RECORD_UNIT, entry->key);
    const int deserters = unit->kind == KIND_WARRIORS && has_lost(battle, unit->side)
                              ? entry->men - entry->present
                              : 0;
    const int wounded =
        fate->strayed + scale_down(fate->lost - fate->strayed,
                                   wounded_percent(&turn->rules->settings, battle, unit->side),
                                   100);
    const WarRules *rules = &turn->rules->war;
    log_service(turn, battle, unit, entry, fate);
    if (entry->present > 0 && !is_overrun(battle)) {
        gain_experience(turn, unit, fate);
        unit->rest_days =
            has_lost(battle, unit->side) ? rules->loser_rest_days : rules->winner_rest_days;
    }
    if (entry->present > 0 && unit->kind == KIND_WARRIORS && unit->side == SIDE_BRITISH)
        world_war(turn->world)->warriors_used = true;
    if (deserters > 0)
        NEWS(turn, EVENT_WARRIORS_DESERTED, unit->side, ABOUT(&unit->record),
             NUMBERS({"men", deserters}), "The %d %s who stayed away do not come back.", deserters,
             unit->name);
    army_take_losses(turn, unit, fate->lost + fate->prisoners + deserters, wounded,
                     fate->prisoners);
}

typedef struct {
    bool fought;
    int men; /* all that it had in the field, at this battle or not */
    int casualties;
} TribeLoss;

/* By each tribe's index. */
static TribeLoss *tribes_losses(const Turn *turn, const RosterSide *own, const SideOutcome *fates)
{
    TribeLoss *losses = NEW_ARRAY(turn->scratch, TribeLoss, turn->world->tribes.count);
    bool any = false;
    for (int i = 0; i < own->units.count; i++) {
        const RosterUnit *entry = &own->units.at[i];
        const Unit *unit =
            entry->kind == KIND_WARRIORS ? world_find(turn->world, RECORD_UNIT, entry->key) : NULL;
        if (unit != NULL && unit->tribe != NULL) {
            any = losses[unit->tribe->index].fought = true;
            losses[unit->tribe->index].casualties +=
                fates->units[i].lost + fates->units[i].prisoners;
        }
    }
    if (!any)
        return losses;
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (unit->tribe != NULL)
            losses[unit->tribe->index].men += unit->men;
    }
    return losses;
}

static void apply_to_tribe(Turn *turn, const Battle *battle, Tribe *tribe, TribeLoss loss,
                           Side side)
{
    if (side == SIDE_BRITISH && has_lost(battle, side)) {
        if (date_year(tribe->defeated) != date_year(turn_date(turn)))
            tribe->defeated_before = tribe->defeated;
        tribe->defeated = turn_date(turn);
    }
    if (loss.casualties * 100LL >=
        (long long)loss.men * turn->rules->settings.tribe_leaves_percent) {
        tribe->withdrawn = true;
        tribes_set_allegiance(turn, tribe, ALLEGIANCE_NEUTRAL, 0);
        NEWS(turn, EVENT_TRIBE_WITHDREW, side, ABOUT(&tribe->record, battle->place),
             NUMBERS({"lost", loss.casualties}, {"men", loss.men}),
             "The %s, having lost %d of %d warriors, leave the war for good.", tribe->name,
             loss.casualties, loss.men);
    }
}

static void apply_to_ship(Turn *turn, const Battle *battle, const RosterShip *entry, ShipFate fate,
                          int damage)
{
    Ship *ship = world_find(turn->world, RECORD_SHIP, entry->key);
    if (!turn->world->quiet) {
        Service *service = add_service(turn, battle, &ship->record, ship->side, ship->guns);
        service->lost = fate == FATE_SUNK ? ship->guns : 0;
        service->prisoners = fate == FATE_TAKEN ? ship->guns : 0;
        service->honour = fate == FATE_AFLOAT && has_won(battle, ship->side);
    }
    if (turn->rules->war.repair_percent > 0) {
        ship->damage = max_int(ship->damage, damage);
        ship->battles++;
    }
    if (fate == FATE_AFLOAT)
        return;
    NEWS(turn, fate == FATE_SUNK ? EVENT_SHIP_SUNK : EVENT_SHIP_TAKEN, ship->side,
         ABOUT(&ship->record, battle->place), NUMBERS({"guns", ship->guns}),
         "The %s ship %s (%d) is %s.", side_adjective(ship->side), ship->name, ship->guns,
         fate == FATE_SUNK ? "sunk" : "taken");
    if (fate == FATE_SUNK)
        world_remove(turn->world, &ship->record);
    else
        ship->side = side_enemy(ship->side);
}

static void kill_leader(Turn *turn, const Battle *battle, const RosterLeader *entry)
{
    Leader *leader = world_find(turn->world, RECORD_LEADER, entry->key);
    leader->killed = turn_date(turn);
    NEWS(turn, EVENT_LEADER_KILLED, leader->side,
         ABOUT(&leader->record, battle->place, ALSO(&battle->record)), NO_NUMBERS,
         "%s is killed at the %s.", TEXT_JOIN(turn->scratch, " ", leader->rank, leader->name),
         battle->name);
}

static void apply_to_side(Turn *turn, const Battle *battle, const Roster *roster,
                          const Outcome *outcome, Side side)
{
    const RosterSide *own = &roster->sides[side];
    const SideOutcome *fates = &outcome->sides[side];
    const TribeLoss *losses = tribes_losses(turn, own, fates);
    for (int i = 0; i < own->units.count; i++)
        apply_to_unit(turn, battle, &own->units.at[i], &fates->units[i]);
    FOR_EACH (Tribe, tribe, turn->world->tribes) {
        if (losses[tribe->index].fought && !is_overrun(battle))
            apply_to_tribe(turn, battle, tribe, losses[tribe->index], side);
    }
    for (int i = 0; i < own->ships.count; i++)
        apply_to_ship(turn, battle, &own->ships.at[i], fates->ships[i], fates->damage[i]);
    for (int i = 0; i < own->leaders.count; i++) {
        if (fates->leaders_killed[i])
            kill_leader(turn, battle, &own->leaders.at[i]);
    }
}

/* Warriors' losses never score. */
static int soldiers_lost(const Roster *roster, const Outcome *outcome, Side side)
{
    int lost = 0;
    for (int i = 0; i < roster->sides[side].units.count; i++) {
        if (roster->sides[side].units.at[i].kind != KIND_WARRIORS)
            lost += outcome->sides[side].units[i].lost + outcome->sides[side].units[i].prisoners;
    }
    return lost;
}

static void reward_winner(Turn *turn, const Battle *battle, const Roster *roster,
                          const Outcome *outcome)
{
    const Settings *settings = &turn->rules->settings;
    const Side winner = (Side)battle->winner;
    const Side loser = side_enemy(winner);
    const int for_losses =
        battle->lake != NULL
            ? (battle->lost[loser] + battle->taken[loser]) / settings->guns_per_battle_point
            : soldiers_lost(roster, outcome, loser) / settings->men_per_battle_point;
    const int points =
        for_losses + (is_overrun(battle) || battle->objective ? 0 : settings->battle_points);
    ledger_victory(turn, winner,
                   victory_battle_points(&turn->rules->war, world_war(turn->world), winner, points),
                   AUDIENCE_ALL, "%s victory at the %s", side_adjective(winner), battle->name);
    if (battle->lake == NULL && !is_overrun(battle))
        tribes_hear_of_victory(turn, battle->place, winner);
}

void battle_apply(Turn *turn, const Battle *battle, const Outcome *outcome)
{
    const Roster *roster = battle_roster(turn->scratch, turn->world, battle);
    battle_dismiss(turn->world, battle);
    outcome = objective_spare_prisoners(turn, roster, outcome);

    Battle *fought = EDIT(turn->world, battle);
    fought->state = BATTLE_FOUGHT;
    fought->winner = outcome->winner;
    fought->objective = objective_is_gained(turn, roster, outcome);
    FOR_SIDES (side) {
        fought->strength[side] = roster_strength(roster, side);
        fought->lost[side] = outcome_lost(outcome, roster, side);
        fought->taken[side] = outcome_taken(outcome, roster, side);
    }
    battle_announce(turn, battle);
    FOR_SIDES (side)
        apply_to_side(turn, battle, roster, outcome, side);
    army_part_from_absent_hosts(turn);
    if (battle->lake != NULL)
        holding_reckon_lake(turn, battle->lake);
    if (battle->winner != WINNER_DRAW)
        reward_winner(turn, battle, roster, outcome);
    if (battle->objective)
        objective_reward(turn, battle, roster);
}
