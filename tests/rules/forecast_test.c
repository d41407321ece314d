#include "rules/route.h"
#include "support/front.h"

static Forecast forecast(const Turn *turn, const Force *force, Passage passage, const char *to)
{
    const Journey journey = {roads_new(arena, &turn->rules->war, turn->world->lists), force->side,
                             turn_date(turn), passage};
    return forecast_arrival(arena, &journey, force, front_place(turn, to));
}

TEST(a_march_slows_when_winter_comes)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1812, 11);
    const Force *army = front_force(turn, "army", SIDE_US, "albany", 500)->force;

    /* November's 240 miles leave 12 to Ancaster and 72 beyond: 14 days at 6 miles. */
    const Forecast march = forecast(turn, army, PASSAGE_INLAND, "york");
    ck_assert_int_eq(march.arrives, DATE(1812, 12));
    ck_assert_int_eq(march.day, 14);
    ck_assert_int_eq(march.route.miles, 324);
}

TEST(it_waits_for_the_border_and_for_the_thaw)
{
    Turn *turn = front_new(PRESET_PRINTED);
    fixture_place(turn, "island", "new-york", PLACE_POST);
    fixture_place(turn, "moon", "new-york", PLACE_POST);
    front_crossing(turn, "buffalo", "island", 30);
    const Force *army = front_force(turn, "army", SIDE_US, "buffalo", 500)->force;
    world_war(turn->world)->date = DATE(1812, 4);
    ck_assert_int_eq(forecast(turn, army, PASSAGE_INLAND, "erie").arrives, DATE(1812, 6));
    world_war(turn->world)->date = DATE(1812, 12);
    ck_assert_int_eq(forecast(turn, army, PASSAGE_INLAND, "island").arrives, DATE(1813, 4));
    ck_assert_int_eq(forecast(turn, army, PASSAGE_INLAND, "moon").arrives, NO_DATE);
}

/* Across the real map, with nobody else on it and nothing to take or offend on the way. */
TEST_EACH(a_force_arrives_in_the_month_foretold, 0, 8)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_PRINTED, "forecast");
    World *world = turn->world;
    FOR_EACH (const Unit, unit, world->units)
        world_remove(world, &unit->record);
    FOR_EACH (const Reinforcement, due, world->reinforcements)
        world_remove(world, &due->record);
    FOR_EACH (Region, region, world->regions)
        region->musters = false;
    FOR_EACH (Tribe, tribe, world->tribes)
        tribe->withdrawn = true;
    FOR_EACH (Place, place, world->places)
        place->side = SIDE_BRITISH;
    FOR_EACH (const Port, port, world->ports)
        world_remove(world, &port->record);
    world_war(world)->date = DATE(1812, 7) + _i;

    Random random = random_from(turn->dice, "places", _i);
    const char *from = world->places.at[random_die(&random, world->places.count) - 1]->key;
    const char *to = world->places.at[random_die(&random, world->places.count) - 1]->key;
    const Force *army = front_force(turn, "army", SIDE_BRITISH, from, 500)->force;
    const Date foretold = forecast(turn, army, PASSAGE_INLAND, to).arrives;
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "army", to);
    sequence_play_until(turn, foretold);
    ck_assert_str_ne(army->place->key, to);
    sequence_play_until(turn, turn_date(turn) + 1);
    ASSERT_AT(army, to);
}
