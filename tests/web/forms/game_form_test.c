/* A game at the table, played from the pages. */
#include "web/forms/forms.h"

#include "support/visitor.h"

static const char *start_game(const char *rules)
{
    visitor_start_campaign(VISITED_FILE);
    const char *battle = visitor_declare_battle();
    const View page = visit("umpire", "/battle?id=%s&rules=%s", battle, rules);
    const View start =
        visit("umpire", "%s", view_text(page, "//a[.='Referee at the table']/@href"));
    const View started = press(start, "Start the game", NO_PAIRS);
    press(started, view_text(started, "//form[@class='play']//button"), NO_PAIRS);
    return battle;
}

static int actions_played(void)
{
    return csv_int(run_csv("games"), 0, "actions");
}

static View tap(View view, const char *within, const char *tag)
{
    return visit(view.visitor, "%s",
                 view_text(view, text_format(arena, "%s//a[b='%s']/@href", within, tag)));
}

static View aim(const char *visitor, const char *unit, const char *target)
{
    return tap(tap(visit(visitor, "/game"), "//*[@id='stage']", unit),
               "//h3[starts-with(., 'Fire')]/following-sibling::p[1]", target);
}

/* Whatever is offered is allowed, through some hundred taps by both sides. */
TEST_EACH(the_page_offers_only_what_can_be_done, 0, playable_rule_sets.count)
{
    start_game(playable_rule_sets.at[_i]->key);
    Random random = {1812};
    for (int round = 0; round < 24; round++) {
        View view = visit(round % 2 == 0 ? "alice" : "bob", "/game");
        for (int depth = 0; depth < 2; depth++) {
            const TextList links = view_all(view, "//*[@id='stage']//*[@class='chips']//a/@href");
            if (links.count > 0 && random_die(&random, 3) > depth)
                view = visit(view.visitor, "%s", links.at[random_die(&random, links.count) - 1]);
        }
        const TextList buttons = view_all(view, "//form[@class='play']//button[not(@disabled)]");
        if (buttons.count == 0)
            break;
        const int before = actions_played();
        const bool measured = text_equal(buttons.at[0], "March");
        const View done = press(view, buttons.at[0], measured ? PAIRS({"range", "10"}) : NO_PAIRS);
        ck_assert_msg(actions_played() == before + 1, "%s: %s", buttons.at[0],
                      view_text(done, "//*[@role='alert']"));
    }
    ck_assert_int_gt(actions_played(), 10);
}

TEST(a_player_sees_the_odds_fires_and_takes_it_back)
{
    start_game("chapultepec");
    ck_assert_int_eq(
        view_all(visit("alice", "/game"), "//*[@id='stage']//a[starts-with(b, 'B')]").count, 0);
    const View odds = press(aim("alice", "A1", "B1"), "2", PAIRS({"odds", "yes"}));
    ASSERT_CONTAINS(view_text(odds, "//section[@role='status']"), "Preview");
    ck_assert_int_eq(actions_played(), 1);

    const View fired = press(aim("alice", "A1", "B1"), "2", NO_PAIRS);
    ck_assert_int_eq(actions_played(), 2);
    ck_assert_int_eq(press(visit("bob", "/game"), "Undo the last action", NO_PAIRS).status,
                     HTTP_FORBIDDEN);
    press(fired, "Undo the last action", NO_PAIRS);
    ck_assert_int_eq(actions_played(), 1);
}

TEST(the_last_range_and_cover_are_remembered)
{
    start_game("chapultepec");
    run_ok("game play fire A1 B1 --range 1.5 --with enemy-cover");
    run_ok("game play turn");
    const View form = aim("alice", "A1", "B1");
    ck_assert_str_eq(view_text(form, "//p[contains(@class, 'ranges')]/button[@class='primary']"),
                     "2");
    ck_assert_str_eq(view_text(form, "//*[@id='stage']//input[@checked]/@value"), "enemy-cover");
}

TEST_EACH(when_both_press_for_the_next_turn_it_comes_once, 0, playable_rule_sets.count)
{
    start_game(playable_rule_sets.at[_i]->key);
    const View pages[] = {visit("alice", "/game"), visit("bob", "/game")};
    const char *label = view_text(pages[0], "//*[@id='turn']//button");
    press(pages[0], label, NO_PAIRS);
    ASSERT_CONTAINS(view_text(press(pages[1], label, NO_PAIRS), "//*[@role='alert']"),
                    "nothing was changed");
    ck_assert_int_eq(actions_played(), 2);
}

TEST(a_turn_is_not_ended_by_a_page_that_did_not_show_what_is_owed)
{
    start_game("chapultepec");
    const View stale = visit("bob", "/game");
    run_ok("game play fire A1 B1 --range 1 --dice 9,9,9");
    const View refused = press(stale, "End turn 1", NO_PAIRS);
    ASSERT_CONTAINS(view_text(refused, "//*[@role='alert']"), "What is owed");
    ASSERT_CONTAINS(view_text(refused, "//*[@id='owed']//button"), "(B1) must");
}

TEST(an_option_says_whom_it_is_for)
{
    visitor_start_campaign(VISITED_FILE);
    const View start = visit("umpire", "/game?game=%s", visitor_declare_battle());
    ck_assert_str_eq(view_text(start, "//option[@value='sailors:british']"),
                     "The whole British side");
    ck_assert_int_eq(view_all(start, "//input[@value='sailors']").count, 0);
}

TEST(the_games_end_is_the_battles_result)
{
    const char *battle = start_game("chapultepec");
    const View ended = press(visit("umpire", "/game"), "Apply the result", PAIRS({"winner", "us"}));
    ASSERT_CONTAINS(ended.body, "The game is over");
    ASSERT_CONTAINS(visit("bob", "%s", view_text(ended, "//a[.='The log of the game']/@href")).body,
                    "initiative");
    const Sheet *battles = run_csv("battles");
    ck_assert_str_eq(csv_cell(battles, csv_find(battles, "id", battle), "winner"), "us");
}
