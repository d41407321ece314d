#include "support/front.h"

static int total(const Turn *turn)
{
    return world_score(turn->world)->points;
}

TEST(places_move_the_total_as_they_change_hands_and_cities_occupy_a_region)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_force(turn, "division", SIDE_BRITISH, "erie", 900);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "albany");
    front_play(turn, 1);
    ck_assert_int_eq(total(turn), 65 + 3 + 2 + 8);
    ck_assert_int_eq(fixture_region(turn, "new-york")->occupied, OCCUPIED_WHOLLY);
    ck_assert(!fixture_region(turn, "new-york")->raided);

    front_force(turn, "army", SIDE_US, "buffalo", 900);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "buffalo");
    front_play(turn, 1);
    ck_assert_int_eq(total(turn), 65 + 2 + 8);
}

static int called_out(const Turn *turn)
{
    int men = 0;
    FOR_EACH (const Unit, unit, turn->world->units)
        men += unit->origin == ORIGIN_CALL_OUT ? unit->men : 0;
    return men;
}

TEST_EACH(an_invasion_calls_out_the_militia_at_once_and_a_raid_does_not, 0, 2)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1812, 8);
    fixture_region(turn, "new-york")->musters = true;
    front_force(turn, "division", SIDE_BRITISH, "erie", 900);
    front_order(turn, SIDE_BRITISH, _i == 0 ? VERB_MOVE : VERB_RAID, "division", "buffalo");
    front_play(turn, 1);
    ck_assert_int_eq(called_out(turn) > 0, _i == 0);
}

TEST(a_raid_earns_a_third_once_and_leaves)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_place(turn, "buffalo")->value = 10;
    const Unit *raiders = front_force(turn, "raiders", SIDE_BRITISH, "erie", 300);
    for (int raid = 0; raid < 2; raid++) {
        front_order(turn, SIDE_BRITISH, VERB_RAID, "raiders", "buffalo");
        front_play(turn, 1);
        ck_assert_int_eq(total(turn), 65 + 3);
        ASSERT_AT(raiders, "erie");
    }
    ck_assert(fixture_region(turn, "new-york")->raided);
    ck_assert_int_eq(front_place(turn, "buffalo")->side, SIDE_US);
    const char *news = front_news(turn);
    ck_assert(strstr(news, "troops raid Buffalo") < strstr(news, "returns from Buffalo"));
}

TEST_EACH(raiders_burn_a_yard_only_if_they_beat_its_garrison, 0, 2)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1812, 8);
    Port *port = fixture_port(turn, front_place(turn, "buffalo"), fixture_lake(turn, "lake"));
    port->guns_building = 40;
    port->ready = DATE(1813, 6);
    front_garrison(turn, SIDE_US, "buffalo", 200);
    const Unit *raiders = front_force(turn, "raiders", SIDE_BRITISH, "erie", 300);
    front_order(turn, SIDE_BRITISH, VERB_RAID, "raiders", "buffalo")->amount = 1;
    front_play(turn, 1);
    ck_assert_int_eq(front_battle(turn)->cause, CAUSE_RAID);
    front_decide(turn, (Winner)_i);

    const bool won = _i == WINNER_BRITISH;
    ck_assert_int_eq(port->burned, won ? DATE(1812, 8) : NO_DATE);
    ck_assert_int_eq(port->guns_building, won ? 0 : 40);
    ck_assert_int_eq(fixture_region(turn, "new-york")->raided, won);
    ck_assert_int_eq(port->place->side, SIDE_US);
    ASSERT_AT(raiders, "erie");
}

TEST(a_force_that_burns_a_place_stays_in_it)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1812, 8);
    const Port *port = fixture_port(turn, front_place(turn, "buffalo"), fixture_lake(turn, "lake"));
    const Unit *division = front_force(turn, "division", SIDE_BRITISH, "erie", 900);
    front_order(turn, SIDE_BRITISH, VERB_BURN, "division", "buffalo");
    front_play(turn, 1);
    ASSERT_AT(division, "buffalo");
    ck_assert_int_eq(port->burned, DATE(1812, 8));
    ck_assert_int_eq(total(turn), 65 + 3 + 1);
}

TEST(a_tribes_village_is_never_taken)
{
    Turn *turn = front_new(PRESET_PRINTED);
    fixture_tribe(turn, "seneca")->withdrawn = true;
    front_link(turn, "buffalo", "seneca-town", LINK_TRAIL, 16);
    const Unit *army = front_force(turn, "army", SIDE_US, "buffalo", 500);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "seneca-town");
    front_play(turn, 1);
    ASSERT_AT(army, "seneca-town");
    ck_assert_int_eq(army->place->side, SIDE_NONE);
}
