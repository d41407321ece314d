/* How far a side sees, and how finely. */
#include "engine/field/sighting.h"
#include "engine/phases.h"
#include "support/front.h"

static const Sighting *seen(Turn *turn, const char *key)
{
    sighting_gather(turn);
    return world_find(turn->world, RECORD_SIGHTING, key);
}

TEST_EACH(a_side_sees_over_a_link_of_up_to_sixty_miles, 60, 62)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_link(turn, "buffalo", "york", LINK_ROAD, _i);
    front_garrison(turn, SIDE_BRITISH, "york", 500);
    ck_assert_int_eq(seen(turn, "us-at-york") != NULL, _i == 60);
}

TEST_EACH(on_a_seven_men_are_told_to_the_nearest_hundred, 1249, 1251)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_garrison(turn, SIDE_BRITISH, "erie", _i);
    fixture_dice(turn, "sighting-erie-us-1812-07", "3 4");
    ck_assert_int_eq(seen(turn, "us-at-erie")->men, _i == 1249 ? 1200 : 1300);
}

TEST_EACH(ships_with_no_shore_tell_guns_to_the_nearest_five, 62, 64)
{
    Turn *turn = front_new(PRESET_PRINTED);
    const Lake *lake = fixture_lake(turn, "huron");
    fixture_ship(turn, "tigress", SIDE_US, lake, 1);
    fixture_ship(turn, "nancy", SIDE_BRITISH, lake, _i);
    fixture_dice(turn, "lake-sighting-huron-us-1812-07", "3 4");
    const Sighting *sighting = seen(turn, "us-on-huron");
    ck_assert_ptr_nonnull(sighting);
    ck_assert_int_eq(sighting->guns, _i == 62 ? 60 : 65);
}

/* A month's sail is 1,200 miles. */
TEST_EACH(a_force_at_sea_is_seen_only_when_it_lies_off_the_coast, 1200, 1202)
{
    Turn *turn = front_new(PRESET_PRINTED);
    fixture_place(turn, "halifax", "maritimes", PLACE_CITY)->coastal = true;
    fixture_place(turn, "hampton", "virginia", PLACE_TOWN)->coastal = true;
    front_link(turn, "halifax", "hampton", LINK_SEA, _i);
    world_nation(turn->world, SIDE_BRITISH)->squadrons = 1;
    front_force(turn, "ross", SIDE_BRITISH, "halifax", 800);
    front_order(turn, SIDE_BRITISH, VERB_EMBARK, "ross", "hampton");
    march_month(turn);
    ck_assert_int_eq(seen(turn, "us-at-hampton") != NULL, _i == 1200);
}
