/* Orders that last a season, and rest. From Albany the days are 10 to Utica, 5 more to Buffalo, 2
 * to Erie, 4 to Ancaster and 6 to York. */
#include "support/front.h"

TEST(a_march_goes_by_way_of_the_places_that_it_was_told)
{
    Turn *turn = front_with_roads();
    front_force(turn, "army", SIDE_US, "utica", 500);
    const Order *order = front_order(turn, SIDE_US, VERB_MOVE, "army", "utica");
    EDIT(turn->world, order)->detail = "via buffalo,via albany";
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", "albany");
    ck_assert_str_eq(order->detail, "");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", "utica");
    ck_assert(order->gone);
}

TEST_EACH(it_goes_on_to_the_next_place_in_the_same_month, 0, 2)
{
    Turn *turn = _i == 0 ? front_new(PRESET_PRINTED) : front_with_roads();
    front_force(turn, "army", SIDE_US, "buffalo", 500);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "erie")->detail = "then utica,then albany";
    front_play(turn, 1);
    ck_assert_int_eq(front_place(turn, "erie")->side, SIDE_US);
    ASSERT_POSITION(turn, "army", "albany");
}

static Turn *attack_on_ancaster(int men)
{
    Turn *turn = front_with_roads();
    front_place(turn, "erie")->side = SIDE_US;
    front_force(turn, "army", SIDE_US, "erie", men);
    front_force(turn, "guard", SIDE_BRITISH, "ancaster", 600);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "ancaster");
    return turn;
}

TEST_EACH(what_was_to_follow_stands_after_a_victory_and_not_after_a_defeat, 0, 2)
{
    Turn *turn = attack_on_ancaster(900);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "ancaster")->detail = "then buffalo";
    front_play(turn, 1);
    front_decide(turn, (Winner)_i);
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", _i == SIDE_US ? "buffalo" : "erie");
}

static const Combatant *part_of(const Turn *turn, const Unit *unit)
{
    return world_combatant(turn->world, &unit->record);
}

TEST_EACH(a_supporter_six_days_off_comes_late_and_saves_the_place, 0, 2)
{
    Turn *turn = attack_on_ancaster(3000);
    const Unit *reserve = front_force(turn, "reserve", SIDE_BRITISH, "york", 1400);
    front_order(turn, SIDE_BRITISH, VERB_SUPPORT, "reserve", _i == 0 ? "ancaster" : "guard");
    front_play(turn, 1);
    ck_assert_int_eq(front_battle(turn)->day, 4);
    const Approach approach = part_of(turn, reserve)->approach;
    ck_assert_int_eq(approach.day, 4 + 6);
    ck_assert_str_eq(approach.from->key, "york");
    ck_assert(approach.late);

    front_decide(turn, WINNER_BRITISH);
    const Service *service = turn->world->services.at[2];
    ck_assert_str_eq(service->unit, reserve->key);
    ck_assert(service->day == 10 && service->late);
    ck_assert_str_eq(service->came_from, "york");
    ck_assert_ptr_nonnull(world_order(turn->world, SIDE_BRITISH, VERB_SUPPORT, "reserve"));
}

TEST(without_the_order_it_stays_and_the_place_is_given_up)
{
    Turn *turn = attack_on_ancaster(3000);
    front_force(turn, "reserve", SIDE_BRITISH, "york", 1400);
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->battles.count, 0);
    ASSERT_POSITION(turn, "reserve", "york");
}

TEST(a_supporter_who_is_too_far_marches_until_it_is_in_reach)
{
    Turn *turn = front_with_roads();
    front_force(turn, "army", SIDE_US, "albany", 500);
    front_order(turn, SIDE_US, VERB_SUPPORT, "army", "buffalo");
    front_play(turn, 2);
    ASSERT_POSITION(turn, "army", "utica");
}

TEST(a_supporter_joins_an_attack_but_makes_none_by_itself)
{
    Turn *turn = attack_on_ancaster(500);
    const Unit *second = front_force(turn, "second", SIDE_US, "buffalo", 500);
    front_order(turn, SIDE_US, VERB_SUPPORT, "second", "ancaster");
    front_order(turn, SIDE_US, VERB_HOLD, "army", "");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "second", "buffalo");
    front_order(turn, SIDE_US, VERB_MOVE, "army", "ancaster");
    front_play(turn, 1);
    ck_assert_str_eq(part_of(turn, second)->approach.from->key, "erie");
}

TEST(support_lapses_with_its_object)
{
    Turn *turn = front_with_roads();
    front_force(turn, "army", SIDE_US, "albany", 500);
    front_order(turn, SIDE_US, VERB_SUPPORT, "army", "lost");
    front_play(turn, 1);
    ASSERT_CONTAINS(front_news(turn), "Army has nothing left to support");
}

static const Unit *neighbour(Turn *turn, const char *key, int miles)
{
    fixture_place(turn, key, "upper-canada", PLACE_POST);
    front_link(turn, "ancaster", key, LINK_ROAD, miles);
    return front_force(turn, TEXT_JOIN(arena, "-", key, "force"), SIDE_BRITISH, key, 400);
}

TEST(idle_neighbours_come_the_nearest_first_until_the_numbers_are_even_and_go_back)
{
    Turn *turn = attack_on_ancaster(1000);
    const Unit *far = neighbour(turn, "far", 24);
    const Unit *near = neighbour(turn, "near", 12);
    front_play(turn, 1);
    ck_assert(!part_of(turn, near)->approach.late);
    ck_assert_ptr_null(part_of(turn, far));
    front_decide(turn, WINNER_BRITISH);
    front_play(turn, 1);
    ASSERT_AT(near, "near");
}

TEST_EACH(one_that_is_three_days_off_or_told_to_stay_in_does_not, 0, 2)
{
    Turn *turn = attack_on_ancaster(1000);
    const Unit *unit = neighbour(turn, "near", _i == 0 ? 25 : 24);
    if (_i == 1)
        front_order(turn, SIDE_BRITISH, VERB_STAY_IN_FORT, "near-force", "");
    front_play(turn, 1);
    ck_assert_ptr_nonnull(front_battle(turn));
    ck_assert_ptr_null(part_of(turn, unit));
}

TEST_EACH(a_force_attacks_only_at_the_odds_that_it_was_told, 0, 2)
{
    Turn *turn = attack_on_ancaster(899 + _i);
    front_order(turn, SIDE_US, VERB_ATTACK_ONLY, "army", "")->amount = 150;
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->battles.count, _i);
    ASSERT_POSITION(turn, "army", _i == 0 ? "47 from erie to ancaster" : "ancaster");
}

TEST(it_waits_with_one_line_of_news_and_goes_in_when_the_odds_come_right)
{
    Turn *turn = attack_on_ancaster(800);
    front_order(turn, SIDE_US, VERB_ATTACK_ONLY, "army", "")->amount = 150;
    front_play(turn, 2);
    const char *told = strstr(front_news(turn), "waits before Ancaster");
    ck_assert(told != NULL && strstr(told + 1, "waits before Ancaster") == NULL);
    front_force(turn, "second", SIDE_US, "erie", 100);
    front_order(turn, SIDE_US, VERB_MOVE, "second", "ancaster");
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->combatants.count, 3);
}

/* The attack comes on the 4th of July, before the works are dug, or in August. */
TEST_EACH(a_force_that_has_stood_ten_days_fights_behind_field_works, 0, 2)
{
    Turn *turn = attack_on_ancaster(700);
    world_nation(turn->world, SIDE_BRITISH)->supply = 1;
    front_order(turn, SIDE_BRITISH, VERB_ENTRENCH, "guard", "");
    front_order(turn, SIDE_US, VERB_HOLD, "army", "");
    front_play(turn, _i);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "ancaster");
    front_play(turn, 1);
    ck_assert_int_eq(front_battle(turn)->works, _i == 0 ? WORKS_NONE : WORKS_FIELD);
    ck_assert_int_eq(world_nation(turn->world, SIDE_BRITISH)->supply, 1 - _i);
}

TEST(it_digs_in_where_its_march_ends_and_leaves_the_works_when_it_marches_again)
{
    Turn *turn = front_with_roads();
    world_nation(turn->world, SIDE_US)->supply = 1;
    const Force *force = front_force(turn, "army", SIDE_US, "albany", 500)->force;
    front_order(turn, SIDE_US, VERB_MOVE, "army", "utica");
    front_order(turn, SIDE_US, VERB_ENTRENCH, "army", "");
    front_play(turn, 1);
    ck_assert(force->entrenched);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "buffalo");
    front_play(turn, 1);
    ck_assert(!force->entrenched);
}

TEST(with_no_supply_it_says_so)
{
    Turn *turn = front_with_roads();
    const Force *force = front_force(turn, "army", SIDE_US, "albany", 500)->force;
    front_order(turn, SIDE_US, VERB_ENTRENCH, "army", "");
    front_play(turn, 1);
    ck_assert(!force->entrenched);
    ASSERT_CONTAINS(front_news(turn), "cannot entrench");
}

/* A 12 is five pips over, which is a tenth. */
TEST(a_scout_reports_closely_and_comes_back_without_a_fight)
{
    Turn *turn = attack_on_ancaster(100);
    front_garrison(turn, SIDE_BRITISH, "ancaster", 1400);
    front_order(turn, SIDE_US, VERB_SCOUT, "army", "ancaster");
    fixture_dice(turn, "scouting-ancaster-us-1812-07", "6 6");
    sequence_play_phase(turn, PHASE_MARCHES);
    sequence_play_phase(turn, PHASE_SIGHTINGS);
    ASSERT_POSITION(turn, "army", "erie");
    ck_assert_int_eq(turn->world->battles.count, 0);
    ck_assert_int_eq(((Sighting *)world_find(turn->world, RECORD_SIGHTING, "us-at-ancaster"))->men,
                     2200);
    ASSERT_CONTAINS(front_news(turn), "Army scouts Ancaster, and finds about 2,200 men there.");
}

/* After 8 days of rest the winner has 12 for the road. */
TEST(a_winner_rests_before_it_goes_against_the_enemy_again)
{
    Turn *turn = attack_on_ancaster(900);
    fixture_place(turn, "far", "upper-canada", PLACE_POST);
    front_link(turn, "ancaster", "far", LINK_ROAD, 300);
    front_play(turn, 1);
    front_decide(turn, WINNER_US);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "far");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", "144 from ancaster to far");
}

TEST(a_loser_rests_a_month)
{
    Turn *turn = attack_on_ancaster(900);
    front_rules(turn)->retreat_miles = 48;
    front_play(turn, 1);
    front_decide(turn, WINNER_BRITISH);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "ancaster");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", "erie");
    front_play(turn, 1);
    ck_assert_int_eq(front_battle(turn)->date, DATE(1812, 9));
}

TEST(veterans_lose_three_fifths_as_many_to_sickness)
{
    Turn *turn = front_with_roads();
    front_rules(turn)->attrition_percent = 5;
    front_rules(turn)->veteran_attrition_percent = 60;
    const Unit *green = front_garrison(turn, SIDE_US, "albany", 1000);
    Unit *veteran = front_garrison(turn, SIDE_US, "albany", 1000);
    veteran->training = TRAINING_VETERAN;
    front_play(turn, 3);
    ck_assert_int_eq(green->men, 950);
    ck_assert_int_eq(veteran->men, 970);
}
