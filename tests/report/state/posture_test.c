/* Roads, standing orders and arrivals, as the lists, the pages and the map tell of them. */
#include "intel/order_check.h"
#include "render/render.h"
#include "report/map/geography.h"
#include "report/map/map.h"
#include "report/state/lists.h"
#include "report/state/situation.h"
#include "support/front.h"
#include "support/run.h"

static const Picture *seen_by(const Turn *turn, Side side)
{
    return fixture_picture(turn, viewer_of_side(side));
}

static const char *first_of(const Doc *doc, const char *column)
{
    Buffer out = {.arena = arena};
    render_csv(&out, doc, &(Style){0});
    return csv_cell(fixture_sheet(buffer_text(&out)), 0, column);
}

static const char *listed(void (*report)(Doc *, const Picture *), const Turn *turn,
                          const char *column)
{
    Doc *doc = doc_new(arena);
    report(doc, seen_by(turn, SIDE_US));
    return first_of(doc, column);
}

static void list_regiments(Doc *doc, const Picture *picture)
{
    report_regiments(doc, picture, true);
}

static void list_battles(Doc *doc, const Picture *picture)
{
    report_battles(doc, picture);
}

static const char *page(const Turn *turn, Side side, const char *key)
{
    Doc *doc = doc_new(arena);
    ASSERT_OK(report_show(doc, seen_by(turn, side), key, NULL, &error));
    Buffer out = {.arena = arena};
    render_text(&out, doc, &(Style){.width = 200});
    return buffer_text(&out);
}

static const char *drawn(const Turn *turn, Side side, Date month)
{
    Buffer out = {.arena = arena};
    render_markup(&out, map_draw(seen_by(turn, side), (MapView){.month = month, .zoomable = true}));
    return buffer_text(&out);
}

/* A US army, 30 of the 120 miles from Albany to Utica. */
static Force *column_on_the_road(Turn *turn)
{
    Force *army = EDIT(turn->world, front_force(turn, "army", SIDE_US, "albany", 500)->force);
    army->link = turn->world->links.at[0];
    army->miles = 90;
    front_place(turn, "utica")->longitude = front_place(turn, "albany")->longitude - 20000;
    return army;
}

TEST_EACH(a_position_reads_the_way_that_the_force_is_going, 0, 2)
{
    Turn *turn = front_with_roads();
    column_on_the_road(turn);
    front_order(turn, SIDE_US, VERB_MOVE, "army", _i == 0 ? "buffalo" : "albany");
    const char *position = _i == 0 ? "30 miles from Albany on the road to Utica"
                                   : "90 miles from Utica on the road to Albany";
    ck_assert_str_eq(listed(report_forces, turn, "position"), position);
    ck_assert_str_eq(listed(report_forces, turn, "place"), "albany");
    ck_assert_str_eq(listed(list_regiments, turn, "position"), position);
    ASSERT_CONTAINS(page(turn, SIDE_US, "army"), position);
}

TEST(the_map_draws_a_column_and_its_march_from_where_it_is)
{
    Turn *turn = front_with_roads();
    column_on_the_road(turn);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "albany")->detail = "then buffalo";
    const Point albany = geography_point(front_place(turn, "albany"));
    const Point utica = geography_point(front_place(turn, "utica"));
    Buffer path = {.arena = arena};
    svg_trace(&path, 'M', (Point){(3 * albany.x + utica.x) / 4, (3 * albany.y + utica.y) / 4});
    svg_trace(&path, 'L', albany);
    svg_trace(&path, 'L', utica);

    const char *svg = drawn(turn, SIDE_US, NO_DATE);
    ASSERT_CONTAINS(svg, "500 men between Albany and Utica.");
    ASSERT_CONTAINS(svg, buffer_text(&path));
    ASSERT_CONTAINS(svg, "and going on to Buffalo.");
}

TEST(the_replay_keeps_the_road_and_the_works_for_their_own_side)
{
    Turn *turn = front_with_roads();
    column_on_the_road(turn);
    EDIT(turn->world, front_force(turn, "guard", SIDE_US, "buffalo", 700)->force)->entrenched =
        true;
    front_garrison(turn, SIDE_BRITISH, "erie", 300);
    front_play(turn, 1);
    const char *svg = drawn(turn, SIDE_US, DATE(1812, 7));
    ASSERT_CONTAINS(svg, "500 men between Albany and Utica.");
    ASSERT_CONTAINS(svg, "700 men entrenched at Buffalo.");
    ASSERT_LACKS(drawn(turn, SIDE_BRITISH, DATE(1812, 7)), "entrenched");
}

TEST(a_column_is_sighted_on_its_road)
{
    Turn *turn = front_with_roads();
    Sighting *sighting = world_add(turn->world, RECORD_SIGHTING, "column");
    sighting->side = SIDE_US;
    sighting->place = front_place(turn, "utica");
    sighting->link = turn->world->links.at[0];
    sighting->miles = 20;
    sighting->men = 900;
    sighting->date = turn_date(turn);
    ck_assert_str_eq(listed(report_sightings, turn, "position"),
                     "20 miles from Utica on the road to Albany");
    ASSERT_CONTAINS(drawn(turn, SIDE_US, NO_DATE), "reported between Utica and Albany");
}

TEST(a_force_is_listed_with_all_that_it_has_been_told)
{
    Turn *turn = front_with_roads();
    front_rules(turn)->fall_back_percent = 200;
    front_force(turn, "army", SIDE_US, "albany", 500)->rest_days = 8;
    front_order(turn, SIDE_US, VERB_SCOUT, "army", "erie")->detail = "via utica,then buffalo";
    front_order(turn, SIDE_US, VERB_ATTACK_ONLY, "army", "")->amount = 150;
    front_order(turn, SIDE_US, VERB_ENTRENCH, "army", "");
    ck_assert_str_eq(listed(report_forces, turn, "task"), "scout Erie via Utica, then to Buffalo");
    ck_assert_str_eq(listed(report_forces, turn, "notes"),
                     "will entrench, needs 8 days of rest, attacks only at 3 to 2");
    ck_assert_str_eq(listed(report_forces, turn, "stance"), "fall back before 2 to 1");

    front_order(turn, SIDE_US, VERB_STAND, "albany", "");
    front_order(turn, SIDE_US, VERB_SUPPORT, "army", "utica");
    ck_assert_str_eq(listed(report_forces, turn, "stance"), "stand");
    ck_assert_str_eq(listed(report_forces, turn, "task"), "support Utica");
}

TEST(a_leader_on_his_way_alone_is_riding)
{
    Turn *turn = front_with_roads();
    Leader *leader = world_add(turn->world, RECORD_LEADER, "scott");
    leader->side = SIDE_US;
    leader->place = front_place(turn, "albany");
    ck_assert_str_eq(listed(report_leaders, turn, "riding"), "");
    front_order(turn, SIDE_US, VERB_RIDE, "scott", "buffalo");
    ck_assert_str_eq(listed(report_leaders, turn, "riding"), "to Buffalo");
}

/* It is 5 days to Buffalo and 5 back, 10 on to Albany, and 15 from there to Buffalo again. */
TEST(the_answer_to_a_march_counts_every_leg)
{
    Turn *turn = front_with_roads();
    front_rules(turn)->march_days = 20;
    front_force(turn, "army", SIDE_US, "utica", 500);
    const NameResolver resolver = resolver_of(seen_by(turn, SIDE_US));
    const Order order = {.side = SIDE_US,
                         .verb = VERB_MOVE,
                         .subject = "army",
                         .object = "albany",
                         .detail = "via buffalo,then buffalo"};
    ASSERT_CONTAINS(order_check_arrival(&resolver, &order).remark,
                    "It arrives in July 1812: 240 miles by Buffalo and Utica. It goes on to reach "
                    "Buffalo in August 1812.");
}

/* Ancaster is 4 days from Erie, and 6 from York. */
TEST(a_side_is_told_of_its_own_arrivals_alone)
{
    Turn *turn = front_with_roads();
    front_place(turn, "erie")->side = SIDE_US;
    front_force(turn, "army", SIDE_US, "erie", 3000);
    front_force(turn, "guard", SIDE_BRITISH, "ancaster", 600);
    front_force(turn, "reserve", SIDE_BRITISH, "york", 1400);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "ancaster");
    front_order(turn, SIDE_BRITISH, VERB_SUPPORT, "reserve", "ancaster");
    front_play(turn, 1);
    const char *key = front_battle(turn)->key;
    for (int fought = 0; fought < 2; fought++) {
        ASSERT_CONTAINS(page(turn, SIDE_BRITISH, key), "on day 10 from York, late");
        ASSERT_CONTAINS(page(turn, SIDE_US, key), "on day 4 from Erie");
        ASSERT_LACKS(page(turn, SIDE_US, key), "York");
        if (!fought)
            front_decide(turn, WINNER_BRITISH);
    }
}

TEST(an_overrun_is_not_shown_as_a_battle)
{
    Turn *turn = front_with_roads();
    front_place(turn, "erie")->side = SIDE_US;
    front_force(turn, "army", SIDE_US, "erie", 8000);
    front_garrison(turn, SIDE_BRITISH, "ancaster", 100);
    front_order(turn, SIDE_BRITISH, VERB_STAND, "ancaster", "");
    front_order(turn, SIDE_US, VERB_MOVE, "army", "ancaster");
    front_play(turn, 1);
    ck_assert_str_eq(listed(list_battles, turn, "scenario"), "overrun");
    ASSERT_CONTAINS(page(turn, SIDE_US, listed(list_battles, turn, "id")), "settled at once");
    ASSERT_CONTAINS(drawn(turn, SIDE_US, NO_DATE), "Overrun in July 1812");
}

TEST(a_place_says_what_it_is_worth_to_a_conqueror)
{
    Turn *turn = front_with_roads();
    front_rules(turn)->holding_percent = 35;
    front_rules(turn)->garrison_men = 100;
    front_rules(turn)->least_garrison = 300;
    ASSERT_CONTAINS(page(turn, SIDE_US, "york"), "scores 1.75 a season for the US");
    ASSERT_CONTAINS(page(turn, SIDE_US, "york"), "Garrison to score  500");
    ASSERT_LACKS(page(front_new(PRESET_PRINTED), SIDE_US, "york"), "conquest");
}

TEST_EACH(dated_events_are_upcoming_where_they_happen, 0, 2)
{
    Turn *turn = front_new(_i == 0 ? PRESET_CLUB : PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1813, 7);
    Doc *doc = doc_new(arena);
    report_upcoming(doc, seen_by(turn, SIDE_US), 3);
    ck_assert_int_eq(doc->main->rows.count, _i == 0);
    if (_i == 0)
        ck_assert_str_eq(first_of(doc, "name"), "Leipzig");
}
