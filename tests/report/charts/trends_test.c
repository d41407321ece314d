#include "report/charts/charts.h"

#include "engine/phases.h"
#include "support/fixture.h"

/* -1 if the charts have no such point. */
static long long point(const Turn *turn, Viewer viewer, const char *chart, const char *series,
                       int month)
{
    Doc *doc = doc_new(arena);
    report_trends(doc, fixture_picture(turn, viewer));
    FOR_ITEMS (Cell *const, row, doc->main->rows) {
        if (text_equal((*row)[0].text, chart) && text_equal((*row)[1].text, series) &&
            (*row)[3].number == month)
            return (*row)[4].number;
    }
    return -1;
}

/* April is in the chronicle, and in May the US has 500 more men and Britain 5 more points. */
static Turn *two_months(void)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "charts");
    chronicle_month(turn);
    world_war(turn->world)->date++;
    world_score(turn->world)->points += 5;
    fixture_unit(turn, "us-recruits", SIDE_US, turn->world->places.at[0], 500);
    return turn;
}

TEST(the_charts_run_from_the_chronicle_to_the_present)
{
    const Turn *turn = two_months();
    ck_assert_int_eq(point(turn, UMPIRE, "men", "us", 4), 7000);
    ck_assert_int_eq(point(turn, UMPIRE, "men", "us", 5), 7500);
    ck_assert_int_eq(point(turn, UMPIRE, "guns-ontario", "british", 5), 20 + 14 + 6);
    ck_assert_int_eq(point(turn, UMPIRE, "victory", "true", 5), 70);
}

TEST(a_side_sees_its_own_figures_and_only_reports_of_the_enemys)
{
    const Turn *turn = two_months();
    Sighting *sighting = world_add(turn->world, RECORD_SIGHTING, "us-ontario");
    sighting->side = SIDE_US;
    sighting->lake = world_find(turn->world, RECORD_LAKE, "ontario");
    sighting->guns = 55;

    const Viewer us = viewer_of_side(SIDE_US);
    ck_assert_int_eq(point(turn, us, "guns-ontario", "us", 5), 16 + 2);
    ck_assert_int_eq(point(turn, us, "guns-ontario", "british-as-reported", 5), 55);
    ck_assert_int_eq(point(turn, us, "victory", "published", 5), 65);
    ck_assert_int_eq(point(turn, us, "guns-ontario", "british", 5), -1);
    ck_assert_int_eq(point(turn, us, "men", "british", 5), -1);
    ck_assert_int_eq(point(turn, us, "victory", "true", 5), -1);
}

TEST(a_month_that_ended_the_war_is_counted_once)
{
    Turn *turn = two_months();
    chronicle_month(turn);
    ck_assert_int_eq(point(turn, UMPIRE, "men", "us", 5), 7500);
}
