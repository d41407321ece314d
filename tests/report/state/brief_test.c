#include "report/state/brief.h"

#include "support/run.h"

static int count_words(const char *text)
{
    return text_split(arena, text, " \n").count;
}

/* The text of the items that lead to this errand. */
static const char *items_for(const char *viewer, const char *errand)
{
    const Sheet *brief = run_csv("%s brief", viewer);
    Buffer found = {.arena = arena};
    for (int row = 0; row < csv_rows(brief); row++) {
        if (text_equal(csv_cell(brief, row, "errand"), errand))
            buffer_add_item(&found, "\n", csv_cell(brief, row, "text"));
    }
    return buffer_text(&found);
}

TEST(the_brief_is_short_in_every_season_of_a_war)
{
    run_ok("new war.muster --seed brief");
    run_ok("computer take us");
    run_ok("computer take british");
    int longest = 0;
    for (int season = 0; season < 10; season++) {
        run_ok("advance --auto");
        FOR_SIDES (side)
            longest = max_int(longest, count_words(run_ok("--side %s brief", side_key(side))));
    }
    ck_assert_int_le(longest, 400);
    ck_assert_int_gt(longest, 200);
}

TEST(a_new_player_is_told_first_what_the_war_is_for)
{
    run_ok("new war.muster --seed brief");
    const Sheet *brief = run_csv("--side british brief");
    ck_assert_str_eq(csv_cell(brief, 0, "section"), "How the war stands");
    ASSERT_CONTAINS(csv_cell(brief, 0, "text"), "You win if it is");
    ASSERT_CONTAINS(csv_cell(brief, 0, "text"), "The war ends");
    ASSERT_CONTAINS(items_for("--side british", "yard"), "next rolls for ships in");
}

TEST(a_force_needs_its_player_until_it_has_an_order)
{
    run_ok("new war.muster --seed brief");
    ASSERT_CONTAINS(items_for("--side us", "order"), "Northern Army");
    run_ok("--side us order hold Northern Army");
    ASSERT_LACKS(items_for("--side us", "order"), "Northern Army");
}

TEST(a_player_with_no_troops_is_told_whom_to_ask)
{
    run_ok("new war.muster --seed brief");
    run_ok("players add Cy us");
    ASSERT_CONTAINS(items_for("--player Cy", "players"), "Ask the umpire");
    ck_assert_str_eq(items_for("--player Cy", "order"), "");
    run_ok("players add Alice us --commander");
    ASSERT_CONTAINS(items_for("--player Cy", "players"), "Ask Alice");
}

TEST(a_draw_to_split_is_among_what_needs_the_player)
{
    run_ok("new war.muster --seed brief");
    run_ok("advance --ask");
    ASSERT_CONTAINS(items_for("--side us", "decide"), "The turn waits for");
}

TEST(the_brief_heads_the_dispatch)
{
    run_ok("new war.muster --seed brief");
    const char *dispatch = run_ok("--side us dispatch");
    const char *needs = strstr(dispatch, "What needs you");
    ck_assert_ptr_nonnull(needs);
    ck_assert(needs < strstr(dispatch, "<svg"));
}
