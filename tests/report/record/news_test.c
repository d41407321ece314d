#include "report/record/record.h"

#include "base/buffer.h"
#include "engine/news.h"
#include "render/render.h"
#include "support/scenario.h"

static Turn *eventful_summer(void)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    scenario_date(turn, 1812, 7);
    NEWS(turn, EVENT_LAUNCHED, SIDE_US, ABOUT_NOTHING, NO_NUMBERS, "A launch.");
    NEWS(turn, EVENT_LAUNCHED, SIDE_BRITISH, ABOUT_NOTHING, NO_NUMBERS, "A secret.");
    NEWS(turn, EVENT_FORCE_FORMED, SIDE_US, ABOUT_NOTHING, NO_NUMBERS, "A detail.");
    NEWS(turn, EVENT_PLACE_TAKEN, SIDE_US, ABOUT_NOTHING, NO_NUMBERS, "A march.");
    scenario_date(turn, 1812, 8);
    NEWS(turn, EVENT_BLOCKADE, SIDE_US, ABOUT_NOTHING, NO_NUMBERS, "A lake.");
    NEWS(turn, EVENT_BLOCKADE, SIDE_US, ABOUT_NOTHING, NO_NUMBERS, "A lake.");
    NEWS(turn, EVENT_PLACE_TAKEN, SIDE_US, ABOUT_NOTHING, NO_NUMBERS, "An advance.");
    NEWS(turn, EVENT_BATTLE_FOUGHT, SIDE_US, ABOUT_NOTHING, NO_NUMBERS, "A battle.");
    NEWS(turn, EVENT_PLACE_TAKEN, SIDE_US, ABOUT_NOTHING, NO_NUMBERS, "A retreat.");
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
                     "The front: An advance. | A battle. | A retreat. | Lakes: A lake. A lake.");
}

TEST(a_season_tells_its_fighting_by_month_and_runs_the_rest_together)
{
    ck_assert_str_eq(
        gazette((Edition){.by_season = true}),
        "Summer 1812 | July: A march. | August: An advance. | A battle. | A retreat. | "
        "Lakes: A launch. A lake. A lake.");
}

TEST(an_edition_chooses_its_items)
{
    ck_assert_str_eq(gazette((Edition){.topics = 1U << TOPIC_LAKES, .newest_first = true}),
                     "August 1812 | Lakes: A lake. A lake. | July 1812 | Lakes: A launch.");
    ASSERT_CONTAINS(gazette((Edition){.minor_too = true}), "Armies: A detail.");
    ck_assert_str_eq(gazette((Edition){.since = DATE(1812, 9)}), "There is no news.");
}

static const char *page_of(const void *context, const char *key, const char *noun)
{
    (void)context, (void)noun;
    return key;
}

TEST(each_name_in_the_gazette_leads_to_its_page)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    Place *york = fixture_place(turn, "york", "upper-canada", PLACE_TOWN);
    Unit *militia = fixture_unit(turn, "militia", SIDE_BRITISH, york, 300);
    Unit *remnant = fixture_unit(turn, "remnant", SIDE_BRITISH, york, 30);
    york->name = "York";
    militia->name = "York & District";
    remnant->name = "Few";
    NEWS(turn, EVENT_UNIT_RE_FORMED, SIDE_BRITISH, ABOUT(&militia->record, york), NO_NUMBERS,
         "York & District forms at York, not Yorktown.");
    NEWS(turn, EVENT_DRAFTED, SIDE_BRITISH, ABOUT(&militia->record, NULL, ALSO(&remnant->record)),
         NO_NUMBERS, "Few join York & District.");
    world_remove(turn->world, &remnant->record);
    york->name = "Toronto";

    Doc *doc = doc_new(arena);
    report_news(doc, fixture_picture(turn, viewer_of_side(SIDE_BRITISH)), (Edition){0});
    Node *page = node_new(arena, "main");
    html_add_doc(page, doc, &(Links){.to_record = page_of});
    Buffer html = {.arena = arena};
    render_markup(&html, page);
    ASSERT_CONTAINS(buffer_text(&html), "<dd><a href=\"militia\">York &amp; District</a> forms at "
                                        "<a href=\"york\">York</a>, not Yorktown. Few join "
                                        "<a href=\"militia\">York &amp; District</a>.</dd>");
}

TEST(scripts_get_each_events_data_after_its_sentence)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    const Place *york = fixture_place(turn, "york", "upper-canada", PLACE_TOWN);
    const Unit *unit = fixture_unit(turn, "few", SIDE_BRITISH, york, 30);
    NEWS(turn, EVENT_REINFORCED, SIDE_BRITISH, ABOUT(&unit->record, york),
         NUMBERS({"men", 1200}, {"units", 2}), "Help.");
    Event *old = world_add(turn->world, RECORD_EVENT, "");
    old->date = turn_date(turn);
    old->audience = AUDIENCE_ALL;
    old->text = "Words alone.";

    Doc *doc = doc_new(arena);
    report_news(doc, fixture_picture(turn, UMPIRE), (Edition){0});
    Buffer csv = {.arena = arena};
    render_csv(&csv, doc, &(Style){0});
    ck_assert_str_eq(
        buffer_text(&csv),
        "year,month,topic,subject,place,known_to,text,kind,side,subjects,numbers,men,guns,supply\n"
        "1812,4,war,,,all,Words alone.,,,,,,,\n"
        "1812,4,muster,few,york,british,Help.,reinforced,british,regiment:few place:york,"
        "men=1200 units=2,1200,,\n");
}
