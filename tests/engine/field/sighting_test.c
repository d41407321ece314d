#include "support/front.h"

static const Sighting *seen(const Turn *turn, const char *key)
{
    return world_find(turn->world, RECORD_SIGHTING, key);
}

TEST_EACH(a_sighting_is_out_by_eight_percent_a_pip_and_its_dice_are_the_umpires, 0, 6)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_garrison(turn, SIDE_BRITISH, "erie", 2500);
    world_war(turn->world)->date += _i;
    front_play(turn, 1);
    const LoggedRoll *roll =
        fixture_roll(turn, text_format(arena, "sighting-erie-us-1812-%02d", 7 + _i));
    ck_assert_int_eq(roll->audience, AUDIENCE_UMPIRE);
    ck_assert_int_eq(seen(turn, "us-at-erie")->men, 2500 + 200 * (roll->total - 7));
    ck_assert_int_eq(seen(turn, "us-at-erie")->date, DATE(1812, 7) + _i);
}

TEST(a_side_sees_next_to_its_places_troops_and_tribes_and_no_further)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1812, 8);
    Tribe *tribe = fixture_tribe(turn, "seneca");
    front_link(turn, "seneca-town", "york", LINK_TRAIL, 40);
    front_garrison(turn, SIDE_BRITISH, "ancaster", 500);
    front_garrison(turn, SIDE_BRITISH, "york", 500);
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->sightings.count, 0);

    front_garrison(turn, SIDE_US, "erie", 100);
    tribe->allegiance = ALLEGIANCE_US;
    front_play(turn, 1);
    ck_assert(seen(turn, "us-at-ancaster") != NULL && seen(turn, "us-at-york") != NULL);
}

TEST(a_sighting_goes_when_the_place_is_seen_empty_or_it_is_stale)
{
    Turn *turn = front_new(PRESET_PRINTED);
    Unit *enemy = front_garrison(turn, SIDE_BRITISH, "erie", 500);
    front_play(turn, 1);
    enemy->place = front_place(turn, "york");
    front_play(turn, 1);
    ck_assert_ptr_null(seen(turn, "us-at-erie"));

    enemy->place = front_place(turn, "erie");
    front_play(turn, 1);
    front_place(turn, "buffalo")->side = SIDE_BRITISH;
    enemy->place = front_place(turn, "york");
    front_play(turn, 5);
    ck_assert_int_eq(seen(turn, "us-at-erie")->date, DATE(1812, 9));
    front_play(turn, 1);
    ck_assert_ptr_null(seen(turn, "us-at-erie"));
}

TEST(guns_afloat_are_seen_from_the_shore)
{
    Turn *turn = front_new(PRESET_PRINTED);
    fixture_ship(turn, "wolfe", SIDE_BRITISH, front_crossing(turn, "buffalo", "york", 100), 125);
    front_play(turn, 1);
    const LoggedRoll *roll = fixture_roll(turn, "lake-sighting-lake-erie-us-1812-07");
    ck_assert_int_eq(seen(turn, "us-on-lake-erie")->guns, 125 + 10 * (roll->total - 7));
}
