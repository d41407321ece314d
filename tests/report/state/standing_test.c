#include "report/state/standing.h"

#include "render/render.h"
#include "report/state/lists.h"
#include "report/state/situation.h"
#include "support/front.h"

/* The US holds Erie, of value 2, with 120 men. The published total is 65, and the true one 10. */
static Turn *war_in_progress(void)
{
    Turn *turn = front_new(PRESET_PRINTED);
    WarRules *rules = front_rules(turn);
    rules->holding_percent = 35;
    rules->underdog_percent = 200;
    rules->triumph_from = 1814;
    rules->dated_events = true;
    front_place(turn, "erie")->side = SIDE_US;
    front_garrison(turn, SIDE_US, "erie", 120);
    world_score(turn->world)->points = 10;
    return turn;
}

static const char *words_of(const Doc *doc)
{
    Buffer out = {.arena = arena};
    render_text(&out, doc, &(Style){.width = 200});
    const TextList words = text_split(arena, buffer_text(&out), " \n");
    return text_join(arena, " ", words.at, words.count);
}

static const char *victory_for(const Turn *turn, Viewer viewer)
{
    Doc *doc = doc_new(arena);
    const Table *ledger = report_victory(doc, fixture_picture(turn, viewer));
    ck_assert_ptr_eq(doc->main, ledger);
    return words_of(doc);
}

TEST(a_side_sees_what_scores_and_how_it_stands_by_the_published_total)
{
    const char *text = victory_for(war_in_progress(), viewer_of_side(SIDE_US));
    ASSERT_CONTAINS(text, "Britain is ahead. That total would bring a favourable peace");
    ASSERT_CONTAINS(text,
                    "between December 1814 and December 1815, or sooner if a season from 1814");
    ASSERT_CONTAINS(text, "Hard 20 or less 80 or more");
    ASSERT_CONTAINS(text, "Erie US 0.70 300 120 no: 180 short");
    ASSERT_CONTAINS(text, "York 1.75 500 2 Ancaster 0.35 300 0");
    ASSERT_CONTAINS(text, "US battles score 200% of that");
    ASSERT_CONTAINS(text, "February 1813: The blockade of the Chesapeake. US income is 95%");
    ASSERT_LACKS(text, "Albany");
}

TEST(only_the_umpire_is_told_by_the_true_total)
{
    ASSERT_CONTAINS(victory_for(war_in_progress(), UMPIRE), "The United States is far ahead.");
}

TEST(the_enemy_learns_nothing_of_a_garrison_or_of_the_true_total)
{
    Turn *turn = war_in_progress();
    const char *before = victory_for(turn, viewer_of_side(SIDE_BRITISH));
    ASSERT_CONTAINS(before, "not known");
    front_garrison(turn, SIDE_US, "erie", 900);
    world_score(turn->world)->points = 90;
    ck_assert_str_eq(victory_for(turn, viewer_of_side(SIDE_BRITISH)), before);
}

TEST(a_conquest_that_was_cut_off_says_so_to_its_holder)
{
    Turn *turn = war_in_progress();
    front_garrison(turn, SIDE_US, "erie", 180);
    ASSERT_CONTAINS(victory_for(turn, viewer_of_side(SIDE_US)), "300 300 yes, if in supply");
    front_place(turn, "buffalo")->side = SIDE_BRITISH;
    front_play(turn, 3);
    ASSERT_CONTAINS(victory_for(turn, viewer_of_side(SIDE_US)), "cut off last season");
    ASSERT_LACKS(victory_for(turn, viewer_of_side(SIDE_BRITISH)), "cut off");
}

TEST(the_status_gives_the_standing_and_the_chance_of_peace)
{
    Turn *turn = war_in_progress();
    world_war(turn->world)->date = DATE(1815, 2);
    Doc *doc = doc_new(arena);
    report_status(doc, fixture_picture(turn, viewer_of_side(SIDE_BRITISH)), 1, NULL);
    ASSERT_CONTAINS(words_of(doc), "Britain is ahead");
    ASSERT_CONTAINS(words_of(doc), "US 1, worth up to 0.70 a season");
    ASSERT_CONTAINS(words_of(doc), "by December 1815, with a chance of 10% this month");
}

TEST(with_the_rules_off_there_is_only_the_aim_and_the_ledger)
{
    Doc *doc = doc_new(arena);
    report_victory(doc, fixture_picture(front_new(PRESET_PRINTED), UMPIRE));
    ASSERT_CONTAINS(words_of(doc), "Britain then wins with a total of");
    ck_assert_int_eq(doc->blocks.count, 4); /* the total, the aim, a heading and the ledger */
}
