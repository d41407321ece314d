/* The data under campaigns/, against geometry and the historical totals. */
#include <math.h>

#include "rules/route.h"
#include "support/fixture.h"

static const char *const shipped[] = {"war-of-1812", "niagara-1814", "detroit-1812"};

static double radians(int degrees)
{
    return degrees * M_PI / 180 / DEGREE;
}

static double crow_miles(const Place *a, const Place *b)
{
    const double from = radians(a->latitude);
    const double to = radians(b->latitude);
    return 3958 * acos(sin(from) * sin(to) +
                       cos(from) * cos(to) * cos(radians(a->longitude - b->longitude)));
}

TEST_EACH(no_link_is_shorter_than_the_crow_flies, 0, COUNT_OF(shipped))
{
    const World *world = fixture_campaign(shipped[_i], PRESET_CLUB, "data")->world;
    ck_assert_int_gt(world->links.count, world->places.count);
    FOR_EACH (const Link, link, world->links) {
        ck_assert_msg(link->miles >= crow_miles(link->from, link->to), "%s", link->key);
        ck_assert(link->kind != LINK_SEA || (link->from->coastal && link->to->coastal));
        ck_assert(link->kind != LINK_LAKE ||
                  (link->from->lake == link->lake && link->to->lake == link->lake));
    }
}

/* In high summer, with the border open and every lake either open or shut. */
static Journey summer_journey(const Turn *turn, bool lakes_open)
{
    bool *blockaded = NEW_ARRAY(arena, bool, turn->world->lakes.count);
    FOR_EACH (Lake, lake, turn->world->lakes) {
        lake->control = SIDE_NONE;
        blockaded[lake->index] = !lakes_open;
    }
    return (Journey){roads_new(arena, &turn->rules->war, turn->world->lists), SIDE_BRITISH,
                     DATE(1814, 7), PASSAGE_INLAND, blockaded};
}

TEST_EACH(every_place_can_be_reached_without_the_sea, 0, COUNT_OF(shipped))
{
    const Turn *turn = fixture_campaign(shipped[_i], PRESET_PRINTED, "data");
    const Journey journey = summer_journey(turn, true);
    FOR_EACH (const Place, place, turn->world->places)
        ck_assert_msg(
            route_for(arena, &journey, &(Force){.place = turn->world->places.at[0]}, place).found,
            "%s", place->key);
}

TEST(kingston_to_niagara_takes_as_long_as_it_did)
{
    const Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "data");
    const Place *kingston = world_find(turn->world, RECORD_PLACE, "kingston");
    const Place *niagara = world_find(turn->world, RECORD_PLACE, "fort-george");
    const Journey on_foot = summer_journey(turn, false);
    const int miles = route_for(arena, &on_foot, &(Force){.place = kingston}, niagara).miles;
    ck_assert(miles >= 16 * 12 && miles <= 20 * 12);
    const Journey by_lake = summer_journey(turn, true);
    ck_assert_int_le(route_for(arena, &by_lake, &(Force){.place = kingston}, niagara).days, 3);
}

TEST(the_armies_come_to_their_historical_totals)
{
    const World *world = fixture_campaign("war-of-1812", PRESET_CLUB, "data")->world;
    int men[SIDE_COUNT] = {0};
    FOR_EACH (const Unit, unit, world->units)
        men[unit->side] += text_equal(unit->region->key, "maritimes") ? 0 : unit->men;
    ck_assert_int_eq(men[SIDE_US], 7000);
    ck_assert_int_eq(men[SIDE_BRITISH], 5600);

    int sent[3] = {0};
    FOR_EACH (const Reinforcement, reinforcement, world->reinforcements)
        sent[date_year(reinforcement->due) - 1812] += reinforcement->men;
    ck_assert_int_eq(sent[0], 2000);
    ck_assert_int_eq(sent[1], 6000);
    ck_assert_int_eq(sent[2], 16000 + 10000);
    ck_assert_int_eq(world->tribes.count, 26);
}
