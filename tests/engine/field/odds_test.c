/* Falling back, and overruns. Ancaster is four days from Erie, and York six beyond it. */
#include "engine/battle/battle.h"
#include "support/front.h"

static Turn *advance(int attackers, int defenders, Works works)
{
    Turn *turn = front_with_roads();
    front_place(turn, "erie")->side = SIDE_US;
    front_place(turn, "ancaster")->fort = works;
    front_force(turn, "army", SIDE_US, "erie", attackers);
    front_garrison(turn, SIDE_BRITISH, "ancaster", defenders);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "ancaster");
    return turn;
}

static const struct {
    Works works;
    int most_faced; /* by 400 men with no orders */
    int hopeless;
} limits[] = {{WORKS_NONE, 800, 1600}, {WORKS_FIELD, 1000, 2000}, {WORKS_FORT, 1200, 2400}};

TEST_EACH(troops_with_no_orders_face_twice_their_weight_and_no_more, 0, 2 * COUNT_OF(limits))
{
    const int over = _i % 2;
    Turn *turn = advance(limits[_i / 2].most_faced + over, 400, limits[_i / 2].works);
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->battles.count, !over);
    ck_assert_int_eq(front_place(turn, "ancaster")->side, over ? SIDE_US : SIDE_BRITISH);
}

TEST_EACH(four_times_their_weight_overruns_them_and_does_not_stop_the_turn, 0, 2 * COUNT_OF(limits))
{
    const int under = _i % 2;
    Turn *turn = advance(limits[_i / 2].hopeless - under, 400, limits[_i / 2].works);
    front_order(turn, SIDE_BRITISH, VERB_STAND, "ancaster", "");
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->battles.at[0]->scenario == SCENARIO_OVERRUN, !under);
    ck_assert_int_eq(world_war(turn->world)->state, under ? WAR_WAITING : WAR_READY);
}

TEST(an_overrun_costs_a_twentieth_and_a_quarter_and_is_no_battle_won)
{
    Turn *turn = advance(8000, 400, WORKS_NONE);
    front_order(turn, SIDE_BRITISH, VERB_STAND, "ancaster", "");
    front_play(turn, 1);
    const Unit *victors = turn->world->units.at[0];
    const Unit *garrison = turn->world->units.at[1];
    ck_assert_int_eq(victors->men, 8000 - 20);
    ck_assert_int_eq(garrison->men, 400 - 20 - 100);
    ck_assert_int_eq(garrison->prisoners, 100);
    ck_assert_int_eq(victors->battles + victors->rest_days, 0);
    ck_assert_int_eq(world_score(turn->world)->points, 65 - front_place(turn, "ancaster")->value);
}

/* It reaches Ancaster on the 4th, stands for two days, and has 14 more. */
TEST(the_stronger_side_loses_two_days_and_marches_on)
{
    Turn *turn = advance(8205, 120, WORKS_FORT);
    fixture_place(turn, "far", "upper-canada", PLACE_POST)->side = SIDE_US;
    front_link(turn, "ancaster", "far", LINK_ROAD, 300);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "far");
    front_order(turn, SIDE_BRITISH, VERB_STAY_IN_FORT, "ancaster", "");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", "168 from ancaster to far");
    ck_assert_int_eq(turn->world->sieges.count, 0);
}

TEST(the_overrun_who_have_no_refuge_surrender)
{
    Turn *turn = advance(2000, 400, WORKS_NONE);
    front_place(turn, "york")->side = SIDE_US;
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->units.at[1]->men, 0);
    ck_assert_int_eq(front_place(turn, "ancaster")->side, SIDE_US);
}

/* Erie is 48 miles back, so 7 remain after a retreat of 40 from a mile short. */
TEST_EACH(an_attacker_who_is_far_weaker_does_not_go_in, 0, 2)
{
    Turn *turn = advance(400, 800 + _i, WORKS_NONE);
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->battles.count, !_i);
    ASSERT_POSITION(turn, "army", _i == 0 ? "ancaster" : "7 from erie to ancaster");
}

TEST(it_goes_in_when_its_friends_come_up)
{
    Turn *turn = advance(400, 1000, WORKS_NONE);
    front_force(turn, "main", SIDE_US, "buffalo", 700);
    front_order(turn, SIDE_US, VERB_MOVE, "main", "ancaster");
    front_play(turn, 1);
    ck_assert_int_eq(front_battle(turn)->day, 6);
    ck_assert_int_eq(turn->world->combatants.count, 3);
}

TEST(one_with_orders_to_stand_goes_in_and_is_swept_away)
{
    Turn *turn = advance(200, 800, WORKS_NONE);
    front_order(turn, SIDE_US, VERB_STAND, "army", "");
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->battles.at[0]->scenario, SCENARIO_OVERRUN);
    ck_assert_int_eq(turn->world->battles.at[0]->winner, WINNER_BRITISH);
    ck_assert_int_eq(front_place(turn, "ancaster")->side, SIDE_BRITISH);
}

/* A 6 on Table III, at +1 in the open and +1 outnumbered, brings nobody. */
TEST(a_fight_against_nobody_present_neither_waits_nor_scores)
{
    Turn *turn = advance(500, 400, WORKS_NONE);
    Unit *band = turn->world->units.at[1];
    band->kind = KIND_WARRIORS;
    front_place(turn, "ancaster")->value = 0;
    fixture_dice(
        turn, TEXT_JOIN(arena, "-", "participation", band->key, "ancaster-1812-07-1812-07"), "6");
    front_play(turn, 1);
    const Battle *battle = turn->world->battles.at[0];
    ck_assert_int_eq(battle->strength[SIDE_BRITISH], 0);
    ck_assert_int_eq(battle->scenario, SCENARIO_OVERRUN);
    ck_assert_int_eq(world_war(turn->world)->state, WAR_READY);
    ck_assert_int_eq(world_score(turn->world)->points, 65);
}

static Turn *squadrons(int us_guns)
{
    Turn *turn = front_with_roads();
    const Lake *lake = front_crossing(turn, "buffalo", "erie", 20);
    fixture_ship(turn, "niagara", SIDE_US, lake, us_guns);
    fixture_ship(turn, "hunter", SIDE_BRITISH, lake, 10);
    front_order(turn, SIDE_US, VERB_SAIL, lake->key, "")->amount = 1;
    return turn;
}

TEST_EACH(a_squadron_that_sails_against_four_times_its_guns_is_taken_at_once, 0, 2)
{
    Turn *turn = squadrons(39 + _i);
    front_order(turn, SIDE_BRITISH, VERB_SAIL, "lake-erie", "")->amount = 1;
    front_play(turn, 1);
    ck_assert_int_eq(world_war(turn->world)->state, _i == 0 ? WAR_WAITING : WAR_READY);
    ck_assert_int_eq(turn->world->ships.at[1]->side, _i == 0 ? SIDE_BRITISH : SIDE_US);
}

TEST_EACH(one_with_no_orders_runs_for_port_before_more_than_twice_its_guns, 0, 2)
{
    Turn *turn = squadrons(20 + _i);
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->battles.count, !_i);
}

TEST(militia_who_turned_out_fall_back_within_their_region_if_they_can)
{
    Turn *turn = advance(2000, 400, WORKS_NONE);
    fixture_place(turn, "near", "lower-canada", PLACE_POST);
    front_link(turn, "ancaster", "near", LINK_ROAD, 12);
    front_rules(turn)->retreat_miles = 72;
    Unit *militia = turn->world->units.at[1];
    militia->turned_out = turn_date(turn);
    front_play(turn, 1);
    ASSERT_AT(militia, "york");
}

TEST_EACH(nobody_fights_a_tribe_before_the_war, 0, 2)
{
    Turn *turn = _i == 0 ? front_new(PRESET_PRINTED) : front_with_roads();
    world_war(turn->world)->date = DATE(1812, 5);
    Tribe *tribe = fixture_tribe(turn, "erie");
    tribe->allegiance = ALLEGIANCE_BRITISH;
    front_link(turn, "buffalo", tribe->home->key, LINK_ROAD, 12);
    front_garrison(turn, SIDE_BRITISH, tribe->home->key, 400)->kind = KIND_WARRIORS;
    front_force(turn, "army", SIDE_US, "buffalo", 500);
    front_order(turn, SIDE_US, VERB_MOVE, "army", tribe->home->key);
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->battles.count, 0);
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->battles.at[0]->date, DATE(1812, 6));
}

TEST(warriors_who_come_out_against_a_trespass_before_the_war_only_turn_it_back)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1812, 5);
    const Tribe *tribe = fixture_tribe(turn, "erie");
    front_link(turn, "buffalo", tribe->home->key, LINK_ROAD, 12);
    front_force(turn, "army", SIDE_US, "buffalo", 300);
    front_order(turn, SIDE_US, VERB_MOVE, "army", tribe->home->key);
    fixture_dice(turn, "activation-erie-trespass-1812-05", "4");
    front_play(turn, 1);
    ck_assert_int_eq(tribe->allegiance, ALLEGIANCE_BRITISH);
    ck_assert_int_eq(turn->world->battles.count, 0);
    ASSERT_POSITION(turn, "army", "buffalo");
}

/* Whichever battle was declared first. */
TEST_EACH(of_two_beaten_enemies_the_stronger_gets_their_only_refuge, 0, 2)
{
    Turn *turn = front_new(PRESET_PRINTED);
    FOR_EACH (const Link, link, turn->world->links)
        world_remove(turn->world, &link->record);
    front_place(turn, "ancaster")->side = SIDE_NONE;
    front_link(turn, "albany", "erie", LINK_ROAD, 24);
    front_link(turn, "york", "buffalo", LINK_ROAD, 24);
    front_link(turn, "erie", "ancaster", LINK_ROAD, 24);
    front_link(turn, "buffalo", "ancaster", LINK_ROAD, 24);
    const Unit *beaten[] = {front_garrison(turn, SIDE_US, "buffalo", _i == SIDE_US ? 801 : 800),
                            front_garrison(turn, SIDE_BRITISH, "erie", _i == SIDE_US ? 800 : 801)};
    front_force(turn, "army", SIDE_US, "albany", 800);
    front_force(turn, "division", SIDE_BRITISH, "york", 800);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "erie");
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "buffalo");
    front_play(turn, 1);
    FOR_EACH (const Battle, battle, turn->world->battles) {
        Outcome *outcome = outcome_new(arena, battle_roster(arena, turn->world, battle));
        outcome->winner = (Winner)battle->attacker;
        battle_apply(turn, battle, outcome);
    }
    front_play(turn, 1);
    ck_assert_int_eq(beaten[_i]->men, 801);
    ck_assert_int_eq(beaten[!_i]->men, 0);
}
