/* How far a route goes out of its way. */
#include "rules/route.h"
#include "support/front.h"

static Turn *turn;
static Tribe *tribe;
static Place *gate; /* a village, and a day from each of two places that are nobody's */

static void begin(void)
{
    turn = front_new(PRESET_CLUB);
    tribe = fixture_tribe(turn, "seneca");
    tribe->allegiance = ALLEGIANCE_NEUTRAL;
    gate = front_place(turn, "seneca-town");
    fixture_place(turn, "start", "ohio-river", PLACE_POST)->side = SIDE_NONE;
    fixture_place(turn, "goal", "ohio-river", PLACE_POST)->side = SIDE_NONE;
    front_link(turn, "start", gate->key, LINK_ROAD, 12);
    front_link(turn, gate->key, "goal", LINK_ROAD, 12);
}

static Route route_of(Force force)
{
    const Journey journey = {.roads = roads_new(arena, &turn->rules->war, turn->world->lists),
                             .side = force.side,
                             .date = DATE(1813, 7)};
    force.place = front_place(turn, "start");
    return route_for(arena, &journey, &force, front_place(turn, "goal"));
}

/* The most days that the side will add to its march so as to miss the gate. */
static int longest_detour(Side side)
{
    Link *round = front_link(turn, "start", "goal", LINK_ROAD, 36);
    int days = 0;
    for (; route_of((Force){.side = side}).links.count == 1; days++)
        round->miles += 12;
    return days;
}

TEST(twenty_days_to_avoid_an_enemys_place)
{
    begin();
    gate->side = SIDE_BRITISH;
    ck_assert_int_eq(longest_detour(SIDE_US), 20);
}

static const struct {
    Side side;
    Allegiance allegiance;
    bool withdrawn;
    int days;
} villages[] = {
    {SIDE_US, ALLEGIANCE_NEUTRAL, false, 10},     {SIDE_US, ALLEGIANCE_BRITISH, false, 10},
    {SIDE_US, ALLEGIANCE_PASSAGE, false, 10},     {SIDE_US, ALLEGIANCE_US, false, 0},
    {SIDE_BRITISH, ALLEGIANCE_PASSAGE, false, 0}, {SIDE_US, ALLEGIANCE_NEUTRAL, true, 0},
};

TEST_EACH(ten_to_avoid_a_tribe_that_would_take_offence, 0, COUNT_OF(villages))
{
    begin();
    tribe->allegiance = villages[_i].allegiance;
    tribe->withdrawn = villages[_i].withdrawn;
    ck_assert_int_eq(longest_detour(villages[_i].side), villages[_i].days);
}

TEST(each_link_takes_whole_days_so_the_shorter_way_may_be_the_slower)
{
    begin();
    tribe->withdrawn = true;
    turn->world->links.at[turn->world->links.count - 1]->miles = 13;
    front_link(turn, "start", "goal", LINK_TRAIL, 24);
    ck_assert_int_eq(route_of((Force){.side = SIDE_US}).links.count, 1);
}

TEST(a_force_keeps_to_a_long_road_that_it_has_nearly_finished)
{
    begin();
    const Link *road = front_link(turn, "start", "goal", LINK_ROAD, 252);
    const Route route = route_of((Force){.side = SIDE_US, .link = road, .miles = 12});
    ck_assert_ptr_eq(route.links.at[0], road);
    ck_assert_int_eq(route.days, 1);
}
