/* Who suffers double attrition. The usual loss is 5%, or 10% in Winter. */
#include "support/front.h"

static Turn *turn;

static void begin(int year, int month)
{
    turn = front_new(PRESET_CLUB);
    world_war(turn->world)->date = DATE(year, month);
}

/* To the end of the present season. */
static int losses(const Unit *unit)
{
    const int men = unit->men;
    front_play(turn, date_season_start(turn_date(turn)) + MONTHS_IN_SEASON - turn_date(turn));
    return men - unit->men;
}

static const struct {
    const char *place;
    int feeds;
} larders[] = {{"erie", 3000}, {"ancaster", 6000}, {"york", 10000}};

TEST_EACH(a_post_a_town_and_a_city_each_feed_so_many, 0, COUNT_OF(larders))
{
    const int feeds = larders[_i].feeds;
    for (int unfed = 0; unfed <= feeds; unfed += feeds) {
        begin(1812, 7);
        const Unit *unit = front_garrison(turn, SIDE_BRITISH, larders[_i].place, feeds + unfed);
        ck_assert_int_eq(losses(unit), feeds / 20 + unfed / 10);
    }
}

TEST(warriors_eat_nothing)
{
    begin(1812, 7);
    front_garrison(turn, SIDE_BRITISH, "erie", 3000)->kind = KIND_WARRIORS;
    ck_assert_int_eq(losses(front_garrison(turn, SIDE_BRITISH, "erie", 3000)), 150);
}

static const struct {
    const char *place;
    Origin origin;
    Date campaigned;
    int lost; /* of 20,000 */
} recruits[] = {
    {"albany", ORIGIN_MUSTER, NO_DATE, 1000},
    {"albany", ORIGIN_CALL_OUT, NO_DATE, 1000},
    {"albany", ORIGIN_MUSTER, DATE(1812, 6), 500 + 1000},
    {"utica", ORIGIN_MUSTER, NO_DATE, 300 + 1400},
};

TEST_EACH(recruits_are_fed_free_in_a_city_until_they_march, 0, COUNT_OF(recruits))
{
    begin(1812, 7);
    Unit *unit = front_garrison(turn, SIDE_US, recruits[_i].place, 20000);
    unit->origin = recruits[_i].origin;
    unit->campaigned = recruits[_i].campaigned;
    ck_assert_int_eq(losses(unit), recruits[_i].lost);
}

/* Income pays for 15,000 of them, and the post feeds 3,000. */
TEST(men_both_unpaid_and_unfed_suffer_the_worse_of_the_two)
{
    begin(1812, 7);
    ck_assert_int_eq(losses(front_garrison(turn, SIDE_US, "erie", 20000)), 150 + 1700);
}

static const Unit *march(Verb task, const char *to)
{
    world_nation(turn->world, SIDE_US)->supply = 10;
    const Unit *army = front_force(turn, "army", SIDE_US, "buffalo", 2000);
    front_order(turn, SIDE_US, task, "army", to);
    return army;
}

TEST(a_march_in_december_is_no_winter_campaign)
{
    begin(1812, 12);
    const Unit *army = march(VERB_MOVE, "utica");
    ck_assert_int_eq(losses(army), 100);
    ck_assert_int_eq(losses(army), 190);
    ASSERT_AT(army, "utica");
}

TEST_EACH(a_march_from_january_to_march_is_one, 1, 4)
{
    begin(1813, _i);
    ck_assert_int_eq(losses(march(VERB_MOVE, "utica")), 400);
}

TEST(so_is_a_winter_in_siege_lines)
{
    begin(1812, 12);
    front_garrison(turn, SIDE_BRITISH, "erie", 800);
    front_order(turn, SIDE_BRITISH, VERB_STAY_IN_FORT, "erie", "");
    const Unit *army = march(VERB_BESIEGE, "erie");
    ck_assert_int_eq(losses(army), 100);
    ck_assert_int_eq(losses(army), 380);
}

TEST(two_hardships_double_it_only_once)
{
    begin(1813, 1);
    front_place(turn, "albany")->side = SIDE_BRITISH;
    ck_assert_int_eq(losses(march(VERB_MOVE, "utica")), 400);
}

static bool erie_is_supplied(void)
{
    return losses(front_garrison(turn, SIDE_BRITISH, "erie", 1000)) == 50;
}

TEST(a_path_must_reach_a_city_and_not_only_a_town)
{
    begin(1812, 7);
    ck_assert(erie_is_supplied());
    front_place(turn, "york")->side = SIDE_US;
    ck_assert(!erie_is_supplied());
}

TEST(it_passes_a_place_that_is_nobodys_unless_the_enemy_is_there)
{
    begin(1812, 7);
    front_place(turn, "ancaster")->side = SIDE_NONE;
    ck_assert(erie_is_supplied());
    front_garrison(turn, SIDE_US, "ancaster", 100);
    ck_assert(!erie_is_supplied());
}

TEST(only_water_reaches_a_fort_with_the_enemy_before_it)
{
    begin(1812, 7);
    front_garrison(turn, SIDE_US, "erie", 1000);
    ck_assert(!erie_is_supplied());
    front_link(turn, "erie", "york", LINK_RIVER, 100);
    ck_assert(erie_is_supplied());
}

TEST_EACH(troops_live_off_an_allied_tribes_land, 0, 3)
{
    begin(1812, 8);
    world_nation(turn->world, SIDE_BRITISH)->supply = 1;
    if (_i == 2)
        turn->rules = fixture_first_rules();
    fixture_tribe(turn, "shawnee")->allegiance = _i == 1 ? ALLEGIANCE_PASSAGE : ALLEGIANCE_BRITISH;
    ck_assert_int_eq(losses(front_garrison(turn, SIDE_BRITISH, "shawnee-town", 100)),
                     _i == 0 ? 5 : 10);
    ck_assert_int_eq(front_told(turn, EVENT_CUT_OFF), _i != 0);
}

TEST(a_want_is_told_when_it_begins_and_again_only_if_it_comes_back)
{
    begin(1812, 7);
    front_garrison(turn, SIDE_US, "albany", 20000);
    front_garrison(turn, SIDE_BRITISH, "erie", 1000);
    front_place(turn, "york")->side = SIDE_US;
    front_play(turn, 6);
    ck_assert_int_eq(front_told(turn, EVENT_CUT_OFF), 1);
    front_place(turn, "york")->side = SIDE_BRITISH;
    front_play(turn, 3);
    front_place(turn, "york")->side = SIDE_US;
    front_play(turn, 3);
    ck_assert_int_eq(front_told(turn, EVENT_CUT_OFF), 2);
    ck_assert_int_eq(front_told(turn, EVENT_UNDERFED), 1);
}
