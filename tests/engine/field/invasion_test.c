/* What counts as an invasion, a raid or an occupation of a region. */
#include "support/front.h"

static Turn *turn;
static Region *new_york;

/* In August, when no region musters of itself. */
static void begin(void)
{
    turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1812, 8);
    new_york = fixture_region(turn, "new-york");
    new_york->musters = true;
}

static void send(Side side, const char *from, Verb task, const char *to)
{
    front_force(turn, "column", side, from, 900);
    front_order(turn, side, task, "column", to);
    front_play(turn, 1);
}

static const struct {
    Verb task;
    bool invades;
} attacks[] = {{VERB_BESIEGE, true}, {VERB_ASSAULT, true}, {VERB_RAID, false}};

TEST_EACH(a_siege_or_a_lost_battle_is_an_invasion_unless_it_was_a_raid, 0, COUNT_OF(attacks))
{
    begin();
    front_place(turn, "buffalo")->fort = WORKS_FORT;
    front_garrison(turn, SIDE_US, "buffalo", 400);
    send(SIDE_BRITISH, "erie", attacks[_i].task, "buffalo");
    if (attacks[_i].task != VERB_BESIEGE)
        front_decide(turn, WINNER_US);
    ck_assert_int_eq(new_york->called_out, attacks[_i].invades ? DATE(1812, 8) : NO_DATE);
}

TEST(retaking_a_place_at_home_is_none)
{
    begin();
    front_place(turn, "buffalo")->side = SIDE_BRITISH;
    send(SIDE_US, "utica", VERB_MOVE, "buffalo");
    ck_assert_int_eq(front_place(turn, "buffalo")->side, SIDE_US);
    ck_assert_int_eq(new_york->called_out, NO_DATE);
}

TEST_EACH(a_raid_earns_a_third_of_the_value_to_the_nearest_point, 0, 9)
{
    static const int points[] = {0, 0, 1, 1, 1, 2, 2, 2, 3};
    begin();
    front_place(turn, "buffalo")->value = _i;
    send(SIDE_BRITISH, "erie", VERB_RAID, "buffalo");
    ck_assert_int_eq(world_score(turn->world)->points, 65 + points[_i]);
}

TEST(raiders_with_no_order_to_burn_spare_the_yard)
{
    begin();
    const Port *port = fixture_port(turn, front_place(turn, "buffalo"), fixture_lake(turn, "lake"));
    send(SIDE_BRITISH, "erie", VERB_RAID, "buffalo");
    ck_assert(new_york->raided);
    ck_assert_int_eq(port->burned, NO_DATE);
}

TEST(a_side_that_burns_its_own_yard_scores_nothing)
{
    begin();
    const Port *port = fixture_port(turn, front_place(turn, "buffalo"), fixture_lake(turn, "lake"));
    send(SIDE_US, "utica", VERB_BURN, "buffalo");
    ck_assert_int_eq(port->burned, DATE(1812, 8));
    ck_assert_int_eq(world_score(turn->world)->points, 65);
    ck_assert(!new_york->raided);
}

TEST_EACH(only_cities_count_towards_an_occupation, 0, 2)
{
    begin();
    front_place(turn, "buffalo")->kind = PLACE_CITY;
    front_place(turn, "albany")->kind = _i == 0 ? PLACE_CITY : PLACE_TOWN;
    send(SIDE_BRITISH, "erie", VERB_MOVE, "buffalo");
    ck_assert_int_eq(new_york->occupied, _i == 0 ? OCCUPIED_PART : OCCUPIED_WHOLLY);
}
