/* Who sets out, and how far a month takes them. */
#include "support/front.h"

static bool arrives_in_a_month(Turn *turn, LinkKind kind, int miles)
{
    fixture_place(turn, "goal", "new-york", PLACE_POST);
    front_link(turn, "albany", "goal", kind, miles);
    const Unit *army = front_force(turn, "army", SIDE_US, "albany", 500);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "goal");
    front_play(turn, 1);
    return army->place == front_place(turn, "goal");
}

static Turn *front_in(int month)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1813, month);
    return turn;
}

static const struct {
    LinkKind kind;
    int summer, winter; /* miles a day */
} paces[] = {{LINK_ROAD, 12, 6}, {LINK_TRAIL, 8, 4}, {LINK_RIVER, 60, 60}};

TEST_EACH(a_month_is_twenty_days_at_the_pace_of_the_link_and_the_season, 0, COUNT_OF(paces))
{
    static const int months[] = {3, 4, 11, 12};
    for (int i = 0; i < COUNT_OF(months); i++) {
        const bool winter = months[i] == 3 || months[i] == 12;
        const int miles = 20 * (winter ? paces[_i].winter : paces[_i].summer);
        ck_assert(arrives_in_a_month(front_in(months[i]), paces[_i].kind, miles));
        ck_assert(!arrives_in_a_month(front_in(months[i]), paces[_i].kind, miles + 1));
    }
}

TEST_EACH(winter_halves_whatever_pace_a_club_sets, 1000, 1002)
{
    Turn *turn = front_in(1);
    front_rules(turn)->road_miles = 100;
    ck_assert_int_eq(arrives_in_a_month(turn, LINK_ROAD, _i), _i == 1000);
}

TEST(a_force_with_all_its_men_in_hospital_stops_short_of_the_enemy)
{
    Turn *turn = front_in(8);
    Unit *cadre = front_force(turn, "army", SIDE_US, "utica", 100);
    cadre->wounded = cadre->men;
    cadre->men = 0;
    front_order(turn, SIDE_US, VERB_MOVE, "army", "erie");
    front_play(turn, 1);
    ASSERT_AT(cadre->force, "buffalo");
}

/* Halifax is 15 days from Hampton, and Castine one. Britain has one squadron. */
static Turn *coast(void)
{
    Turn *turn = front_new(PRESET_PRINTED);
    fixture_place(turn, "halifax", "maritimes", PLACE_CITY)->coastal = true;
    fixture_place(turn, "castine", "maritimes", PLACE_TOWN)->coastal = true;
    fixture_place(turn, "hampton", "virginia", PLACE_TOWN)->coastal = true;
    front_link(turn, "halifax", "hampton", LINK_SEA, 900);
    front_link(turn, "castine", "hampton", LINK_SEA, 60);
    world_nation(turn->world, SIDE_BRITISH)->squadrons = 1;
    return turn;
}

TEST(the_oldest_order_has_the_ships)
{
    Turn *turn = coast();
    const Unit *a = front_force(turn, "a", SIDE_BRITISH, "halifax", 1500);
    const Unit *b = front_force(turn, "b", SIDE_BRITISH, "halifax", 1500);
    front_order(turn, SIDE_BRITISH, VERB_LAND, "a", "hampton");
    front_order(turn, SIDE_BRITISH, VERB_LAND, "b", "hampton")->given = DATE(1812, 6);
    front_play(turn, 1);
    ASSERT_AT(a, "halifax");
    ASSERT_AT(b, "hampton");
}

TEST(raiders_sail_home_past_a_nearer_port)
{
    Turn *turn = coast();
    const Unit *marines = front_force(turn, "marines", SIDE_BRITISH, "halifax", 800);
    front_order(turn, SIDE_BRITISH, VERB_RAID, "marines", "hampton");
    front_play(turn, 2);
    ASSERT_AT(marines, "halifax");
    ck_assert(!force_is_at_sea(marines->force));
}

TEST(a_force_at_sea_finishes_its_voyage_before_it_turns_back)
{
    Turn *turn = coast();
    fixture_place(turn, "orleans", "mississippi-valley", PLACE_CITY)->coastal = true;
    front_link(turn, "halifax", "orleans", LINK_SEA, 1500);
    const Unit *army = front_force(turn, "army", SIDE_BRITISH, "halifax", 800);
    front_order(turn, SIDE_BRITISH, VERB_LAND, "army", "orleans");
    front_play(turn, 1);
    front_order(turn, SIDE_BRITISH, VERB_LAND, "army", "halifax");
    front_play(turn, 1);
    ck_assert_int_eq(army->force->miles, 2 * 1500 - 2 * 1200);
}

TEST(with_no_squadron_a_raid_along_the_coast_goes_by_land)
{
    Turn *turn = coast();
    world_nation(turn->world, SIDE_BRITISH)->squadrons = 0;
    front_link(turn, "castine", "hampton", LINK_ROAD, 60);
    front_force(turn, "marines", SIDE_BRITISH, "castine", 800);
    front_order(turn, SIDE_BRITISH, VERB_RAID, "marines", "hampton");
    front_play(turn, 1);
    ck_assert(fixture_region(turn, "virginia")->raided);
}

TEST_EACH(a_village_in_the_enemys_country_is_over_the_border, 5, 7)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1812, _i);
    front_place(turn, "erie")->side = SIDE_NONE;
    const Unit *army = front_force(turn, "army", SIDE_US, "buffalo", 500);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "erie");
    front_play(turn, 1);
    ASSERT_AT(army, _i == 5 ? "buffalo" : "erie");
}
