#include "rules/route.h"
#include "support/front.h"

static Journey journey_of(const Turn *turn, Side side, int month)
{
    return (Journey){.roads = roads_new(arena, &turn->rules->war, turn->world->lists),
                     .side = side,
                     .date = DATE(1813, month)};
}

static Route way(const Turn *turn, Side side, int month, const char *from, const char *to)
{
    const Journey journey = journey_of(turn, side, month);
    return route_for(arena, &journey, &(Force){.place = front_place(turn, from)},
                     front_place(turn, to));
}

TEST(roads_take_twelve_miles_a_day_and_six_from_december_to_march)
{
    const Turn *turn = front_new(PRESET_CLUB);
    const int days[] = {30, 30, 30, 15, 15, 15, 15, 15, 15, 15, 15, 30};
    for (int month = 1; month <= MONTHS_IN_YEAR; month++)
        ck_assert_int_eq(way(turn, SIDE_US, month, "albany", "buffalo").days, days[month - 1]);
    ck_assert_int_eq(way(turn, SIDE_US, 7, "albany", "buffalo").miles, 180);
}

TEST(the_quickest_way_is_not_the_shortest)
{
    Turn *turn = front_new(PRESET_CLUB);
    front_link(turn, "albany", "buffalo", LINK_TRAIL, 130); /* 17 days, against 15 by road */
    ck_assert_int_eq(way(turn, SIDE_US, 7, "albany", "buffalo").links.count, 2);
    front_link(turn, "albany", "buffalo", LINK_RIVER, 600);
    ck_assert_int_eq(way(turn, SIDE_US, 7, "albany", "buffalo").days, 10);
    ck_assert_int_eq(way(turn, SIDE_US, 1, "albany", "buffalo").days, 10);
}

TEST(a_lake_is_shut_in_winter_and_to_a_side_whose_enemy_controls_it)
{
    Turn *turn = front_new(PRESET_CLUB);
    Lake *lake = front_crossing(turn, "erie", "york", 120);
    ck_assert_int_eq(way(turn, SIDE_BRITISH, 11, "erie", "york").days, 2);
    ck_assert_int_eq(way(turn, SIDE_BRITISH, 12, "erie", "york").days, 20);
    lake->control = SIDE_US;
    ck_assert_int_eq(way(turn, SIDE_BRITISH, 7, "erie", "york").days, 10);
    ck_assert_int_eq(way(turn, SIDE_US, 7, "erie", "york").days, 2);
}

TEST(a_route_goes_round_a_neutral_tribe_but_through_an_ally)
{
    Turn *turn = front_new(PRESET_CLUB);
    Tribe *tribe = fixture_tribe(turn, "seneca");
    front_link(turn, "albany", "seneca-town", LINK_ROAD, 60);
    front_link(turn, "seneca-town", "buffalo", LINK_ROAD, 60);
    ck_assert_int_eq(way(turn, SIDE_US, 7, "albany", "buffalo").miles, 180);
    tribe->allegiance = ALLEGIANCE_US;
    ck_assert_int_eq(way(turn, SIDE_US, 7, "albany", "buffalo").miles, 120);
}

TEST(only_the_british_use_the_sea)
{
    Turn *turn = front_new(PRESET_CLUB);
    front_link(turn, "albany", "york", LINK_SEA, 90);
    FOR_SIDES (side) {
        Journey journey = journey_of(turn, side, 7);
        journey.passage = PASSAGE_SEA;
        const Route route = route_for(arena, &journey, &(Force){.place = front_place(turn, "york")},
                                      front_place(turn, "albany"));
        ck_assert_int_eq(route.found, side == SIDE_BRITISH);
    }
    ck_assert_int_eq(way(turn, SIDE_BRITISH, 7, "york", "albany").miles, 324);
}

/* Bellman and Ford's way, on the real map with no allowances. */
TEST(a_survey_agrees_with_trying_every_link)
{
    const Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "routes");
    front_rules(turn)->enemy_detour_days = front_rules(turn)->tribe_detour_days = 0;
    const Journey journey = journey_of(turn, SIDE_US, 7);
    const Place *start = front_place(turn, "albany");
    const int pace[] = {[LINK_ROAD] = 12, [LINK_TRAIL] = 8, [LINK_RIVER] = 60, [LINK_LAKE] = 60};
    int *days = NEW_ARRAY(arena, int, turn->world->places.count);
    FOR_EACH (const Place, place, turn->world->places)
        days[place->index] = place == start ? 0 : ROUTE_NEVER;
    for (int round = 0; round < turn->world->places.count; round++) {
        FOR_EACH (const Link, link, turn->world->links) {
            if (link->kind == LINK_SEA ||
                (link->kind == LINK_LAKE && link->lake->control == SIDE_BRITISH))
                continue;
            const int length = divide_up(link->miles, pace[link->kind]);
            int *a = &days[link->from->index];
            int *b = &days[link->to->index];
            *a = min_int(*a, *b + length);
            *b = min_int(*b, *a + length);
        }
    }
    const int *surveyed = route_survey(arena, &journey, &start, 1, ROUTE_NEVER);
    const int *near = route_survey(arena, &journey, &start, 1, 20);
    FOR_EACH (const Place, place, turn->world->places) {
        const int i = place->index;
        ck_assert_int_eq(surveyed[i], days[i]);
        ck_assert_int_eq(near[i], days[i] <= 20 ? days[i] : ROUTE_NEVER);
    }
}

/* Troops took 16 to 20 days on foot, at 12 to 16 miles a day, and about two by lake. At the slowest
 * of those paces the march takes up to a third longer. */
TEST(kingston_to_niagara_takes_about_as_long_as_it_did)
{
    const Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "routes");
    ck_assert_int_le(way(turn, SIDE_BRITISH, 7, "kingston", "fort-george").days, 3);
    ((Lake *)world_find(turn->world, RECORD_LAKE, "ontario"))->control = SIDE_US;
    const int on_foot = way(turn, SIDE_BRITISH, 7, "kingston", "fort-george").days;
    ck_assert_int_ge(on_foot, 16);
    ck_assert_int_le(on_foot, 20 * 16 / 12);
}
