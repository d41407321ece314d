#include "render/render.h"
#include "report/state/lists.h"
#include "report/state/situation.h"
#include "support/front.h"
#include "support/run.h"

static const Sheet *rows_of(const Doc *doc)
{
    Buffer out = {.arena = arena};
    render_csv(&out, doc, &(Style){0});
    return fixture_sheet(buffer_text(&out));
}

static const char *text_of(const Doc *doc)
{
    Buffer out = {.arena = arena};
    render_text(&out, doc, &(Style){.width = 200});
    return buffer_text(&out);
}

static const Doc *shown(void (*report)(Doc *, const Picture *), const Turn *turn, Side side)
{
    Doc *doc = doc_new(arena);
    report(doc, fixture_picture(turn, viewer_of_side(side)));
    return doc;
}

static void report_next_half_year(Doc *doc, const Picture *picture)
{
    report_upcoming(doc, picture, UPCOMING_MONTHS);
}

TEST(a_force_is_listed_with_its_strength_its_progress_and_its_arrival)
{
    Turn *turn = front_new(PRESET_PRINTED);
    const Force *army = front_force(turn, "army", SIDE_US, "albany", 500)->force;
    front_garrison(turn, SIDE_US, "albany", 300)->force = army;
    front_force(turn, "division", SIDE_BRITISH, "york", 900);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "ancaster");
    front_play(turn, 1);

    const Sheet *forces = rows_of(shown(report_forces, turn, SIDE_US));
    ck_assert_int_eq(csv_rows(forces), 1);
    ck_assert_int_eq(csv_int(forces, 0, "men"), 800);
    ck_assert_int_eq(csv_int(forces, 0, "regiments"), 2);
    ck_assert_str_eq(csv_cell(forces, 0, "place"), "erie");
    ck_assert_str_eq(csv_cell(forces, 0, "position"), "12 miles from Ancaster");
    ck_assert_str_eq(csv_cell(forces, 0, "task"), "move to Ancaster");
    ck_assert_str_eq(csv_cell(forces, 0, "arrives"), "1812-08");
}

TEST(a_force_held_up_by_a_battle_arrives_no_sooner_than_next_month)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_force(turn, "army", SIDE_US, "buffalo", 500);
    front_garrison(turn, SIDE_BRITISH, "erie", 300);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "ancaster");
    front_play(turn, 1);
    const Sheet *forces = rows_of(shown(report_forces, turn, SIDE_US));
    ck_assert_str_eq(csv_cell(forces, 0, "arrives"), "1812-08");
}

TEST_EACH(both_sides_are_told_when_a_fort_will_fall, 0, 2)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_force(turn, "army", SIDE_US, "buffalo", 500);
    front_garrison(turn, SIDE_BRITISH, "erie", 300);
    front_crossing(turn, "erie", "york", 100);
    front_order(turn, SIDE_US, VERB_BESIEGE, "army", "erie");
    front_play(turn, 1);
    ASSERT_CONTAINS(text_of(shown(report_forces, turn, (Side)_i)),
                    "since July 1812. Unrelieved, it falls at the end of December 1812.");
}

TEST(what_is_upcoming_is_in_the_month_when_it_will_happen)
{
    Turn *turn = front_new(PRESET_CLUB);
    world_war(turn->world)->date = DATE(1812, 8);
    const Unit *militia = front_garrison(turn, SIDE_US, "albany", 400);
    EDIT(turn->world, militia)->term_ends = DATE(1812, 11);
    front_garrison(turn, SIDE_US, "albany", 400)->term_ends = DATE(1813, 4);
    front_garrison(turn, SIDE_BRITISH, "york", 400)->term_ends = DATE(1812, 10);
    Port *port = fixture_port(turn, front_place(turn, "buffalo"), fixture_lake(turn, "lake"));
    port->guns_building = 40;
    port->ready = DATE(1812, 9);

    const Sheet *due = rows_of(shown(report_next_half_year, turn, SIDE_US));
    ck_assert_int_eq(csv_rows(due), 3);
    ck_assert_str_eq(csv_cell(due, 0, "event"), "launches");
    ck_assert_str_eq(csv_cell(due, 0, "date"), "1812-09");
    ck_assert_str_eq(csv_cell(due, 1, "event"), "goes home");
    ck_assert_str_eq(csv_cell(due, 1, "date"), "1813-01");
    ck_assert_str_eq(csv_cell(due, 2, "event"), "US income is 95% of the usual");
    ck_assert_str_eq(csv_cell(due, 2, "date"), "1813-02");
    sequence_play_until(turn, DATE(1813, 1));
    ck_assert(!militia->gone);
    front_play(turn, 1);
    ck_assert(militia->gone);
}

TEST(the_verdict_comes_with_a_summary_and_not_before)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->end = DATE(1812, 7);
    front_force(turn, "division", SIDE_BRITISH, "erie", 900);
    front_garrison(turn, SIDE_US, "buffalo", 300);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "buffalo");
    front_play(turn, 1);
    ck_assert_int_eq(shown(report_verdict, turn, SIDE_US)->blocks.count, 0);
    front_decide(turn, WINNER_BRITISH);

    const char *summary = text_of(shown(report_verdict, turn, SIDE_US));
    ASSERT_CONTAINS(summary, "Britain has won");
    ASSERT_CONTAINS(summary, "after 4 months and 1 battle, with the victory total at 69.");
    ASSERT_CONTAINS(summary, "Britain holds Buffalo, on enemy ground.");
}

TEST(a_force_at_sea_is_not_shown_at_the_port_that_it_left)
{
    Turn *turn = front_new(PRESET_PRINTED);
    Force *fleet = EDIT(turn->world, front_force(turn, "fleet", SIDE_BRITISH, "york", 900)->force);
    fleet->bound = front_place(turn, "albany");
    const Doc *doc = shown(report_forces, turn, SIDE_BRITISH);
    ASSERT_CONTAINS(text_of(doc), "off Albany");
    ASSERT_LACKS(text_of(doc), "York");
    ck_assert_str_eq(csv_cell(rows_of(doc), 0, "place"), "york");
}

TEST(in_brief_a_garrison_goes_home_on_one_line_and_a_forces_regiment_on_its_own)
{
    Turn *turn = front_new(PRESET_CLUB);
    front_force(turn, "army", SIDE_US, "albany", 500)->term_ends = DATE(1812, 10);
    for (int men = 300; men <= 400; men += 50)
        front_garrison(turn, SIDE_US, "albany", men)->term_ends = DATE(1812, 10);
    const Doc *doc = shown(report_upcoming_in_brief, turn, SIDE_US);
    ck_assert_int_eq(csv_rows(rows_of(doc)), 2);
    ck_assert_int_eq(csv_int(rows_of(doc), 1, "men"), 300 + 350 + 400);
    ASSERT_CONTAINS(text_of(doc), "with 2 others");
    ck_assert_int_eq(csv_rows(rows_of(shown(report_next_half_year, turn, SIDE_US))), 4);
}
