/* Real positions. A road is marched at 12 miles a day, for 20 days. */
#include "support/front.h"

/* Richmond is 310 miles from Albany, of which 240 are made in July. */
static Turn *on_the_long_road(void)
{
    Turn *turn = front_with_roads();
    fixture_place(turn, "richmond", "virginia", PLACE_CITY);
    front_link(turn, "albany", "richmond", LINK_ROAD, 310);
    front_force(turn, "army", SIDE_US, "albany", 800);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "richmond");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", "240 from albany to richmond");
    return turn;
}

static Unit *add_regiment(Turn *turn, const char *force)
{
    const Force *own = world_find(turn->world, RECORD_FORCE, force);
    Unit *unit = front_garrison(turn, own->side, own->place->key, 300);
    unit->force = own;
    return unit;
}

TEST(a_force_that_halts_stays_on_the_road)
{
    Turn *turn = on_the_long_road();
    front_order(turn, SIDE_US, VERB_HOLD, "army", "");
    front_play(turn, 2);
    ASSERT_POSITION(turn, "army", "240 from albany to richmond");
}

TEST(one_that_turns_about_has_all_the_way_back_to_march)
{
    Turn *turn = on_the_long_road();
    front_order(turn, SIDE_US, VERB_MOVE, "army", "utica");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", "albany");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", "utica");
}

TEST(a_regiment_that_is_to_join_it_neither_calls_it_back_nor_skips_the_road)
{
    Turn *turn = on_the_long_road();
    const Unit *late = front_garrison(turn, SIDE_US, "albany", 150);
    front_order(turn, SIDE_US, VERB_JOIN, late->key, "army");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", "richmond");
    ASSERT_POSITION(turn, late->force->key, "240 from albany to richmond");
    front_play(turn, 2);
    ck_assert_str_eq(late->force->key, "army");
}

TEST_EACH(one_that_waits_on_the_road_is_joined_there_from_either_end, 0, 2)
{
    Turn *turn = on_the_long_road();
    front_order(turn, SIDE_US, VERB_HOLD, "army", "");
    const Unit *late = front_garrison(turn, SIDE_US, _i == 0 ? "albany" : "richmond", 150);
    front_order(turn, SIDE_US, VERB_JOIN, late->key, "army");
    front_play(turn, 1);
    ASSERT_POSITION(turn, late->force->key,
                    _i == 0 ? "240 from albany to richmond" : "70 from richmond to albany");
    front_play(turn, 1);
    ck_assert_str_eq(late->force->key, "army");
    ASSERT_POSITION(turn, "army", "240 from albany to richmond");
}

TEST(a_regiment_that_parts_from_it_is_left_where_it_has_got_to)
{
    Turn *turn = on_the_long_road();
    const Unit *rear = add_regiment(turn, "army");
    front_order(turn, SIDE_US, VERB_DETACH, rear->key, "");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", "richmond");
    ASSERT_POSITION(turn, rear->force->key, "240 from albany to richmond");
}

TEST(a_new_force_forms_where_its_regiments_are)
{
    Turn *turn = on_the_long_road();
    const Unit *rear = add_regiment(turn, "army");
    front_order(turn, SIDE_US, VERB_FORM, "wing", "albany")->detail = "Wing";
    front_order(turn, SIDE_US, VERB_JOIN, rear->key, "wing");
    front_play(turn, 1);
    ck_assert_str_eq(rear->force->key, "wing");
    ASSERT_POSITION(turn, "wing", "240 from albany to richmond");
}

TEST(a_whole_force_breaks_up_only_at_a_place)
{
    Turn *turn = on_the_long_road();
    const Unit *unit = turn->world->units.at[0];
    front_order(turn, SIDE_US, VERB_DETACH, "army", "");
    front_play(turn, 2);
    ck_assert_ptr_null(unit->force);
    ASSERT_AT(unit, "richmond");
}

TEST(an_enemy_who_takes_the_place_behind_it_does_not_catch_it)
{
    Turn *turn = on_the_long_road();
    front_order(turn, SIDE_US, VERB_HOLD, "army", "");
    front_force(turn, "division", SIDE_BRITISH, "utica", 800);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "albany");
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->battles.count, 0);
    ck_assert_int_eq(front_place(turn, "albany")->side, SIDE_BRITISH);
}

/* Albany and Utica are 120 miles apart, so each has made 60 on the fifth day. */
static Turn *head_on(void)
{
    Turn *turn = front_with_roads();
    front_place(turn, "albany")->fort = front_place(turn, "utica")->fort = WORKS_FORT;
    front_place(turn, "utica")->side = SIDE_BRITISH;
    front_force(turn, "army", SIDE_US, "albany", 900);
    front_force(turn, "division", SIDE_BRITISH, "utica", 800);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "utica");
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "albany");
    front_play(turn, 1);
    return turn;
}

TEST(columns_that_meet_fight_where_they_meet)
{
    Turn *turn = head_on();
    const Battle *battle = front_battle(turn);
    ck_assert_ptr_nonnull(battle->link);
    ck_assert_int_eq(battle->scenario, SCENARIO_MEETING);
    ck_assert_int_eq(battle->day, 5);
    ck_assert_int_eq(battle->works, WORKS_NONE);
    ck_assert_int_eq(battle->attacker, SIDE_US);
    ASSERT_POSITION(turn, "army", "60 from albany to utica");
    ASSERT_POSITION(turn, "division", "60 from utica to albany");
}

TEST(the_loser_falls_back_forty_miles_and_marches_the_rest_next_month)
{
    Turn *turn = head_on();
    front_decide(turn, WINNER_BRITISH);
    ASSERT_POSITION(turn, "army", "20 from albany to utica");
    ASSERT_POSITION(turn, "division", "60 from utica to albany");
    front_order(turn, SIDE_BRITISH, VERB_HOLD, "division", "");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", "albany");
}

TEST(a_force_that_waits_on_the_road_is_attacked_there)
{
    Turn *turn = on_the_long_road();
    front_order(turn, SIDE_US, VERB_HOLD, "army", "");
    front_force(turn, "division", SIDE_BRITISH, "richmond", 800);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "albany");
    front_play(turn, 1);
    ASSERT_AT(front_battle(turn), "richmond");
    ck_assert_int_eq(front_battle(turn)->attacker, SIDE_BRITISH);
    ASSERT_POSITION(turn, "division", "70 from richmond to albany");
}

TEST(those_who_meet_within_a_day_of_a_place_fight_there)
{
    Turn *turn = front_with_roads();
    front_link(turn, "buffalo", "erie", LINK_RIVER, 2);
    front_force(turn, "army", SIDE_US, "buffalo", 900);
    front_force(turn, "division", SIDE_BRITISH, "erie", 800);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "erie");
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "buffalo");
    front_play(turn, 1);
    ck_assert_ptr_null(front_battle(turn)->link);
    ASSERT_AT(front_battle(turn), "erie");
}

TEST(a_beaten_army_does_not_go_back_down_a_long_river_in_the_month_that_it_came)
{
    Turn *turn = front_with_roads();
    front_link(turn, "albany", "york", LINK_RIVER, 480);
    front_force(turn, "army", SIDE_US, "albany", 900);
    front_garrison(turn, SIDE_BRITISH, "york", 800);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "york");
    front_play(turn, 1);
    front_decide(turn, WINNER_BRITISH);
    ASSERT_POSITION(turn, "army", "40 from york to albany");
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", "albany");
}

TEST(a_beaten_garrison_becomes_a_column_on_the_road)
{
    Turn *turn = front_with_roads();
    front_place(turn, "erie")->side = SIDE_US;
    front_force(turn, "army", SIDE_US, "erie", 900);
    const Unit *garrison = front_garrison(turn, SIDE_BRITISH, "ancaster", 800);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "ancaster");
    front_play(turn, 1);
    front_decide(turn, WINNER_US);
    ASSERT_POSITION(turn, garrison->force->key, "40 from ancaster to york");
    front_play(turn, 1);
    ASSERT_AT(garrison, "york");
}

TEST_EACH(a_column_is_seen_on_the_road_within_sixty_miles, 0, 2)
{
    Turn *turn = on_the_long_road();
    front_rules(turn)->sighting_miles = _i == 0 ? 69 : 70;
    front_order(turn, SIDE_US, VERB_HOLD, "army", "");
    front_place(turn, "richmond")->side = SIDE_BRITISH;
    front_play(turn, 1);
    int seen = 0;
    FOR_EACH (const Sighting, sighting, turn->world->sightings) {
        seen++;
        ASSERT_AT(sighting, "richmond");
        ck_assert_int_eq(sighting->miles, 70);
    }
    ck_assert_int_eq(seen, _i);
}

static Leader *add_leader(Turn *turn, const char *place)
{
    Leader *leader = world_add(turn->world, RECORD_LEADER, "scott");
    leader->name = "Scott";
    leader->side = SIDE_US;
    leader->rating = 2;
    leader->place = front_place(turn, place);
    return leader;
}

/* He makes 60 days of the troops' march in a month, and Orleans is 26 + 30 + 30 away. */
TEST(a_leader_takes_time_to_reach_his_command)
{
    Turn *turn = on_the_long_road();
    fixture_place(turn, "augusta", "georgia", PLACE_CITY);
    fixture_place(turn, "orleans", "georgia", PLACE_CITY);
    front_link(turn, "richmond", "augusta", LINK_ROAD, 360);
    front_link(turn, "augusta", "orleans", LINK_ROAD, 360);
    front_force(turn, "south", SIDE_US, "orleans", 500);
    const Leader *leader = add_leader(turn, "albany");
    front_order(turn, SIDE_US, VERB_JOIN, "scott", "south");
    front_play(turn, 1);
    ASSERT_AT(leader, "augusta");
    ck_assert_ptr_null(leader->force);
    front_play(turn, 1);
    ck_assert_str_eq(leader->force->key, "south");
}

/* Buffalo is 5 days' march from Utica and 15 from Albany: under two days' ride, and five. */
TEST_EACH(only_a_short_ride_brings_him_to_this_months_battle, 0, 2)
{
    Turn *turn = front_with_roads();
    front_force(turn, "army", SIDE_US, "buffalo", 900);
    front_garrison(turn, SIDE_BRITISH, "erie", 800);
    const Leader *leader = add_leader(turn, _i == 0 ? "albany" : "utica");
    front_order(turn, SIDE_US, VERB_JOIN, "scott", "army");
    front_order(turn, SIDE_US, VERB_MOVE, "army", "erie");
    front_play(turn, 1);
    ck_assert_int_eq(world_combatant(turn->world, &leader->record) != NULL, _i);
}

TEST(a_leader_can_ride_to_a_place_alone)
{
    Turn *turn = front_with_roads();
    Leader *leader = add_leader(turn, "albany");
    leader->force = front_force(turn, "army", SIDE_US, "albany", 900)->force;
    front_order(turn, SIDE_US, VERB_RIDE, "scott", "buffalo");
    front_play(turn, 1);
    ASSERT_AT(leader, "buffalo");
    ASSERT_POSITION(turn, "army", "albany");
    ck_assert_int_eq(world_count(turn->world, RECORD_ORDER), 0);
}
