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

TEST_EACH(every_procedure_of_each_game_has_a_form, 0, playable_rule_sets.count)
{
    start_game(playable_rule_sets.at[_i]->key);
    ck_assert_int_eq(actions_played(), 1);
    for (const Procedure *const *each = playable_rule_sets.at[_i]->book->procedures; *each != NULL;
         each++) {
        const View view = visit("alice", "/game?action=%s", (*each)->name);
        ck_assert_str_eq(view_text(view, "//form[@class='play']/input[@name='action']/@value"),
                         (*each)->name);
        ck_assert_int_eq(view_all(view, "//*[@name='with']").count,
                         __builtin_popcount((*each)->situations));
        ck_assert_int_eq(view_all(view, "//*[@name='range']").count,
                         ((*each)->takes & TAKES_RANGE) != 0);
    }
}

TEST(a_player_sees_the_odds_fires_and_takes_it_back)
{
    start_game("chapultepec");
    const View form = visit("alice", "/game?action=fire");
    ck_assert_int_eq(
        view_all(form, "//select[@name='unit']//option[starts-with(@value, 'B')]").count, 0);
    const View odds =
        press(form, "Show the odds", PAIRS({"unit", "A1"}, {"target", "B1"}, {"range", "2"}));
    ASSERT_CONTAINS(view_text(odds, "//section[@role='status']"), "Preview");
    ck_assert_int_eq(actions_played(), 1);

    const View fired = press(odds, "Fire", NO_PAIRS);
    ck_assert_int_eq(actions_played(), 2);
    ck_assert_int_eq(press(visit("bob", "/game"), "Undo the last action", NO_PAIRS).status,
                     HTTP_FORBIDDEN);
    press(fired, "Undo the last action", NO_PAIRS);
    ck_assert_int_eq(actions_played(), 1);
}

TEST(the_games_end_is_the_battles_result)
{
    const char *battle = start_game("chapultepec");
    const View ended = press(visit("umpire", "/game"), "Apply the result", PAIRS({"winner", "us"}));
    ASSERT_CONTAINS(ended.body, "The game is over");
    const Sheet *battles = run_csv("battles");
    ck_assert_str_eq(csv_cell(battles, csv_find(battles, "id", battle), "winner"), "us");
}
