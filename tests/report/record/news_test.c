#include "report/record/record.h"
#include "support/scenario.h"

static Turn *eventful_summer(void)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    scenario_date(turn, 1812, 7);
    NEWS(turn, TOPIC_LAKES, AUDIENCE_US, NULL, NULL, "A launch.");
    NEWS(turn, TOPIC_LAKES, AUDIENCE_BRITISH, NULL, NULL, "A secret.");
    ASIDE(turn, TOPIC_ARMY, AUDIENCE_US, NULL, NULL, "A detail.");
    NEWS(turn, TOPIC_CAMPAIGN, AUDIENCE_ALL, NULL, NULL, "A march.");
    scenario_date(turn, 1812, 8);
    NEWS(turn, TOPIC_LAKES, AUDIENCE_ALL, NULL, NULL, "A lake.");
    NEWS(turn, TOPIC_LAKES, AUDIENCE_ALL, NULL, NULL, "A lake.");
    NEWS(turn, TOPIC_CAMPAIGN, AUDIENCE_ALL, NULL, NULL, "An advance.");
    NEWS(turn, TOPIC_BATTLE, AUDIENCE_ALL, NULL, NULL, "A battle.");
    NEWS(turn, TOPIC_CAMPAIGN, AUDIENCE_ALL, NULL, NULL, "A retreat.");
    return turn;
}

/* Headings and paragraphs, between bars. */
static const char *gazette(Edition edition)
{
    Doc *doc = doc_new(arena);
    report_news(doc, fixture_picture(eventful_summer(), viewer_of_side(SIDE_US)), edition);
    const char *all = "";
    FOR_ITEMS (const Block, block, doc->blocks)
        all = TEXT_JOIN(
            arena, " | ", all,
            TEXT_JOIN(arena, ": ", block->text, block->type == BLOCK_FACT ? block->cell.text : ""));
    return all;
}

TEST(each_month_leads_with_the_front_and_a_battle_has_its_own_paragraph)
{
    ck_assert_str_eq(gazette((Edition){0}),
                     "July 1812 | The front: A march. | Lakes: A launch. | August 1812 | "
                     "The front: An advance. | A battle. | A retreat. | Lakes: A lake.");
}

TEST(a_season_tells_its_fighting_by_month_and_runs_the_rest_together)
{
    ck_assert_str_eq(
        gazette((Edition){.by_season = true}),
        "Summer 1812 | July: A march. | August: An advance. | A battle. | A retreat. | "
        "Lakes: A launch. A lake.");
}

TEST(an_edition_chooses_its_items)
{
    ck_assert_str_eq(gazette((Edition){.topics = 1U << TOPIC_LAKES, .newest_first = true}),
                     "August 1812 | Lakes: A lake. | July 1812 | Lakes: A launch.");
    ASSERT_CONTAINS(gazette((Edition){.minor_too = true}), "Armies: A detail.");
    ck_assert_str_eq(gazette((Edition){.since = DATE(1812, 9)}), "There is no news.");
}
