#include "report/map/map.h"

#include "engine/phases.h"
#include "render/render.h"
#include "support/fixture.h"

#define US viewer_of_side(SIDE_US)

static Turn *opening(void)
{
    return fixture_campaign("war-of-1812", PRESET_CLUB, "map");
}

static Place *place(const Turn *turn, const char *key)
{
    return world_find(turn->world, RECORD_PLACE, key);
}

static const char *drawn(const Turn *turn, Viewer viewer, MapView view)
{
    Buffer out = {.arena = arena};
    render_markup(&out, map_draw(fixture_picture(turn, viewer), view));
    return buffer_text(&out);
}

static MapView niagara(const Turn *turn)
{
    return (MapView){.around = place(turn, "lundys-lane"), .miles = 60};
}

static void sight(const Turn *turn, const char *key, int men, int months_ago)
{
    Sighting *sighting = world_add(turn->world, RECORD_SIGHTING, key);
    sighting->side = SIDE_US;
    sighting->place = place(turn, key);
    sighting->men = men;
    sighting->date = turn_date(turn) - months_ago;
}

TEST(a_zoomable_map_holds_every_place_and_needs_no_style)
{
    const Turn *turn = opening();
    const char *svg = drawn(turn, UMPIRE, (MapView){.zoomable = true});
    FOR_EACH (const Place, each, turn->world->places)
        ASSERT_CONTAINS(svg, text_format(arena, "data-place=\"%s\"", each->key));
    ASSERT_CONTAINS(svg, "data-force=\"british-centre-division\"");
    ASSERT_LACKS(svg, " style=");
    ASSERT_LACKS(svg, "<style");
    ASSERT_LACKS(svg, "data-zoom=\"1000000");
}

TEST(a_close_view_names_the_whole_niagara_and_drops_the_rest)
{
    const Turn *turn = opening();
    const char *svg = drawn(turn, UMPIRE, niagara(turn));
    const char *const names[] = {">Fort George<", ">Fort Niagara<", ">Queenston<", ">Lewiston<",
                                 ">Chippawa<",    ">Black Rock<",   ">Fort Erie<", ">Buffalo<"};
    for (int i = 0; i < COUNT_OF(names); i++)
        ASSERT_CONTAINS(svg, names[i]);
    ASSERT_LACKS(svg, "Detroit");
    ck_assert_uint_lt(strlen(svg), strlen(drawn(turn, UMPIRE, (MapView){0})) / 4);
}

TEST(a_counter_adds_up_its_force_apart_from_the_garrison)
{
    Turn *turn = opening();
    fixture_unit(turn, "british-guard", SIDE_BRITISH, place(turn, "fort-george"), 123);
    const char *svg = drawn(turn, UMPIRE, niagara(turn));

    /* 550 of the 41st Foot and 50 gunners. */
    ASSERT_CONTAINS(svg, "Centre Division (British): 600 men at Fort George.");
    ASSERT_CONTAINS(svg, "Garrison (British): 123 men at Fort George.");
}

TEST(a_sighting_shows_its_age_to_its_own_side_alone)
{
    const Turn *turn = opening();
    sight(turn, "queenston", 1700, 2);
    ASSERT_CONTAINS(drawn(turn, US, niagara(turn)), ">1,700? 2 mo<");
    ASSERT_LACKS(drawn(turn, viewer_of_side(SIDE_BRITISH), niagara(turn)), "1,700");
    ASSERT_LACKS(drawn(turn, UMPIRE, niagara(turn)), "1,700");
}

static void order_march(const Turn *turn, Side side, const char *force, const char *to)
{
    world_put_order(turn->world,
                    &(Order){.side = side, .verb = VERB_MOVE, .subject = force, .object = to});
}

TEST(a_march_is_drawn_with_its_arrival)
{
    const Turn *turn = opening();
    order_march(turn, SIDE_US, "us-army-of-the-centre", "lewiston");
    ASSERT_CONTAINS(drawn(turn, US, niagara(turn)),
                    "Army of the Centre, due at Lewiston in April 1812.");
}

static void change_british_secrets(Turn *turn)
{
    FOR_EACH (Unit, unit, turn->world->units)
        unit->men += unit->side == SIDE_BRITISH ? 77 : 0;
    FOR_EACH (Port, port, turn->world->ports)
        port->guns_building = port->place->side == SIDE_BRITISH ? 60 : 0;
    fixture_unit(turn, "british-ambush", SIDE_BRITISH, place(turn, "queenston"), 900);
    fixture_ship(turn, "hms-secret", SIDE_BRITISH, place(turn, "york")->lake, 40);
    order_march(turn, SIDE_BRITISH, "british-centre-division", "fort-erie");
}

TEST(hidden_facts_leave_a_sides_map_the_same_now_and_in_replay)
{
    Turn *plain = opening();
    Turn *changed = opening();
    change_british_secrets(changed);
    chronicle_month(plain);
    chronicle_month(changed);
    const MapView views[] = {{.zoomable = true}, {.zoomable = true, .month = DATE(1812, 4)}};
    for (int i = 0; i < COUNT_OF(views); i++) {
        ck_assert(text_equal(drawn(plain, US, views[i]), drawn(changed, US, views[i])));
        ck_assert(!text_equal(drawn(plain, UMPIRE, views[i]), drawn(changed, UMPIRE, views[i])));
    }
}

static const char *pins_of(const char *svg)
{
    return strstr(svg, "class=\"pins\"");
}

TEST(the_replay_shows_a_month_as_it_was)
{
    Turn *turn = opening();
    place(turn, "queenston")->side = SIDE_US;
    sight(turn, "chippawa", 800, 1);
    MapView view = niagara(turn);
    const char *then = drawn(turn, US, view);
    chronicle_month(turn);

    world_war(turn->world)->date++;
    place(turn, "queenston")->side = SIDE_BRITISH;
    fixture_unit(turn, "us-latecomers", SIDE_US, place(turn, "lewiston"), 400);
    chronicle_month(turn);
    ASSERT_CONTAINS(drawn(turn, US, view), "Queenston: a town, held by Britain.");

    view.month = DATE(1812, 4);
    ASSERT_CONTAINS(then, "Queenston: a town, held by the United States.");
    ck_assert(text_equal(pins_of(drawn(turn, US, view)), pins_of(then)));
    ck_assert_int_eq(map_months(fixture_picture(turn, US)).count, 2);
}

TEST(a_battle_shows_for_a_season_and_never_before_its_time)
{
    Turn *turn = opening();
    chronicle_month(turn);
    Battle *battle = world_add(turn->world, RECORD_BATTLE, "queenston-1812-05");
    battle->place = place(turn, "queenston");
    battle->date = DATE(1812, 5);
    battle->state = BATTLE_FOUGHT;
    battle->winner = WINNER_BRITISH;

    MapView view = niagara(turn);
    world_war(turn->world)->date = DATE(1812, 8);
    ASSERT_CONTAINS(drawn(turn, US, view), "Battle in May 1812, a British victory.");
    world_war(turn->world)->date = DATE(1812, 9);
    ASSERT_LACKS(drawn(turn, US, view), "data-battle");
    view.month = DATE(1812, 4);
    ASSERT_LACKS(drawn(turn, US, view), "data-battle");
}

TEST(a_hostile_name_stays_text)
{
    const Turn *turn = opening();
    place(turn, "queenston")->name = "<script>%s&";
    const char *svg = drawn(turn, US, niagara(turn));
    ASSERT_CONTAINS(svg, "&lt;script&gt;%s&amp;");
    ASSERT_LACKS(svg, "<script");
}

TEST(a_map_of_no_places_or_one_still_draws)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    ASSERT_LACKS(drawn(turn, UMPIRE, (MapView){.with_key = true}), "nan");
    fixture_place(turn, "lonely", "new-york", PLACE_POST);
    const char *svg = drawn(turn, UMPIRE, (MapView){0});
    ASSERT_CONTAINS(svg, "data-place=\"lonely\"");
    ASSERT_LACKS(svg, "nan");
}

TEST(towns_that_face_each_other_across_a_river_both_show)
{
    const Turn *turn = opening();
    const char *svg = drawn(turn, US, (MapView){.around = place(turn, "prescott"), .miles = 200});
    ASSERT_CONTAINS(svg, ">Prescott<");
    ASSERT_CONTAINS(svg, ">Ogdensburg<");
}

TEST(a_force_at_sea_lies_off_the_coast_it_has_reached)
{
    Turn *turn = opening();
    Force *force = world_add(turn->world, RECORD_FORCE, "british-raiders");
    force->name = "Raiders";
    force->side = SIDE_BRITISH;
    force->place = place(turn, "halifax");
    force->bound = place(turn, "hampton");
    fixture_unit(turn, "british-marines", SIDE_BRITISH, force->place, 700)->force = force;
    const MapView view = {.zoomable = true};
    ASSERT_CONTAINS(drawn(turn, UMPIRE, view), "700 men off Hampton.");
    force->miles = 300;
    ASSERT_CONTAINS(drawn(turn, UMPIRE, view), "700 men off Halifax.");
}
