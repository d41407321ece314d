/* What an objective does for the side that loses the field. The US attacks Erie. */
#include "engine/battle/battle.h"
#include "support/front.h"

static Turn *turn;
static Unit *army;
static Unit *garrison;

/* The beaten side has 100 of its 1,000 men taken. Gives the change in the victory total. */
static int fight(BattleScenario kind, Winner winner, bool gained)
{
    Engagement engagement = {
        .place = front_place(turn, "erie"), .attacker = SIDE_US, .scenario = kind};
    LIST_PUSH(arena, &engagement.units, army);
    LIST_PUSH(arena, &engagement.units, garrison);
    const Battle *battle = battle_declare(turn, &engagement);
    const Roster *roster = battle_roster(arena, turn->world, battle);
    const Side beaten = winner == WINNER_US ? SIDE_BRITISH : SIDE_US;
    Outcome *outcome = outcome_new(arena, roster);
    outcome->winner = winner;
    outcome->objectives[beaten] = gained;
    outcome->sides[beaten].units->prisoners = 100;
    const int before = world_score(turn->world)->points;
    battle_apply(turn, battle, outcome);
    return world_score(turn->world)->points - before;
}

static void begin(bool objectives)
{
    turn = front_with_roads();
    WarRules *rules = front_rules(turn);
    rules->objectives = objectives;
    rules->objective_supply = 2;
    rules->winner_rest_days = 5;
    rules->loser_rest_days = 25;
    rules->underdog_percent = 100;
    army = front_garrison(turn, SIDE_US, "buffalo", 1000);
    garrison = front_garrison(turn, SIDE_BRITISH, "erie", 1000);
}

TEST_EACH(a_rearguard_that_holds_saves_its_army_and_takes_the_point, 0, 4)
{
    const bool counts = _i == 3;
    begin(_i >= 2);
    ck_assert_int_eq(fight(SCENARIO_REARGUARD, WINNER_US, _i % 2 == 1), counts ? 1 : -1);
    ck_assert_int_eq(garrison->men, counts ? 1000 : 900);
    ck_assert_int_eq(garrison->rest_days, counts ? 5 : 25);
}

TEST_EACH(raiders_who_reach_the_yard_burn_it_though_they_are_beaten, 0, 2)
{
    begin(true);
    Port *port = world_add(turn->world, RECORD_PORT, "erie");
    port->place = front_place(turn, "erie");
    port->lake = front_crossing(turn, "buffalo", "erie", 20);
    fight(SCENARIO_RAID, WINNER_BRITISH, _i == 1);
    ck_assert_int_eq(port->burned != NO_DATE, _i);
    ck_assert_int_eq(front_place(turn, "erie")->side, SIDE_BRITISH);
}

TEST(a_defence_that_lasts_delays_the_victor)
{
    begin(true);
    fight(SCENARIO_ATTACK, WINNER_US, true);
    ck_assert_int_eq(army->rest_days, 25);
}

TEST(an_attacker_who_draws_may_still_take_the_stores)
{
    begin(true);
    const int before = world_nation(turn->world, SIDE_US)->supply;
    ck_assert_int_eq(fight(SCENARIO_ATTACK, WINNER_DRAW, true), -1);
    ck_assert_int_eq(world_nation(turn->world, SIDE_US)->supply, before + 2);
}

TEST(a_convoy_that_gets_in_begins_the_siege_afresh)
{
    begin(true);
    Siege *siege = world_add(turn->world, RECORD_SIEGE, "erie");
    *siege = (Siege){.record = siege->record,
                     .place = front_place(turn, "erie"),
                     .besieger = SIDE_BRITISH,
                     .since = turn_date(turn) - 2};
    fight(SCENARIO_RELIEF, WINNER_BRITISH, true);
    ck_assert_int_eq(siege->since, turn_date(turn));
}

/* A rearguard must last 6 rounds. */
TEST(the_quick_model_gives_it_to_a_side_that_lasts_and_does_not_surrender)
{
    begin(true);
    const Roster roster = {.lake = "", .attacker = SIDE_US, .scenario = SCENARIO_REARGUARD};
    for (int i = 0; i < 4; i++) {
        Outcome outcome = {WINNER_US};
        objective_judge(turn->rules, &roster, 5 + i % 2, i >= 2, &outcome);
        ck_assert_int_eq(outcome.objectives[SIDE_BRITISH], i == 1);
        ck_assert(!outcome.objectives[SIDE_US]);
    }
}
