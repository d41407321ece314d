/* Solo play, and a campaign with no umpire. */
#include "command/role.h"

#include <stdio.h>

#include "support/visitor.h"

#define BATTLE "chippawa-1814-07"
#define ENEMY_FORCE "Light Brigade"

static void start(const char *seating)
{
    run_ok("new " VISITED_FILE " --campaign niagara-1814 --seed s1 %s", seating);
}

static const char *month(void)
{
    return csv_cell(run_csv("--side us status"), 0, "month");
}

TEST(a_solo_player_plays_the_turn_and_is_shown_one_side)
{
    start("--solo us");
    ck_assert_str_eq(run_ok("regiments"), run_ok("--side us regiments"));
    ASSERT_CONTAINS(run_refused("--side british regiments"), "keeps its secrets");
    ASSERT_CONTAINS(run_refused("--side british regiments --at 1"), "keeps its secrets");
    ASSERT_CONTAINS(run_refused("--side both regiments"), "until the war is over");
    ASSERT_CONTAINS(run_refused("set war seating=umpire --why peek"), "has none");
    run_refused("computer release british");
    run_refused("players add Bob british");
    run_refused("notify add british a@example.org");
    ASSERT_LACKS(run_ok("links"), "Britain");

    run_ok("--side us advance --month --auto");
    ck_assert_str_eq(month(), "8");
    run_ok("undo");
    run_ok("redo");
    ck_assert_str_eq(month(), "8");
    run_ok("verify");
}

/* Each line of the British side's own news would give something away. */
TEST(no_account_of_a_solo_turn_tells_the_computers_secrets)
{
    run_ok("new " VISITED_FILE " --seed solo --solo us");
    const char *told = "";
    for (int season = 0; season < 6; season++)
        told = TEXT_JOIN(arena, "", told, run_ok("advance --auto --format csv"),
                         run_ok("advance --month --auto"));
    while (!text_equal(csv_cell(run_csv("status"), 0, "state"), "over"))
        run_ok("advance --seasons 20 --auto");
    const TextList words = text_split(arena, told, " \n");
    told = text_join(arena, " ", words.at, words.count);

    const Sheet *secret = run_csv("--side british news");
    const Sheet *known = run_csv("--side us news --all");
    int tried = 0;
    for (int row = 0; row < csv_rows(secret); row++) {
        if (csv_find(known, "text", csv_cell(secret, row, "text")) < 0) {
            ASSERT_LACKS(told, csv_cell(secret, row, "text"));
            tried++;
        }
    }
    ck_assert_int_gt(tried, 50);
}

static void march_on_chippawa(void)
{
    run_ok("--side us order join Second Brigade to First Brigade");
    run_ok("--side us order move First Brigade to Chippawa");
}

TEST(a_solo_player_has_both_armies_of_a_battle_and_no_more)
{
    start("--solo us");
    run_ok("order join Second Brigade to First Brigade");
    run_ok("order move First Brigade to Chippawa");
    run_ok("advance --month");
    const char *battle = csv_cell(run_csv("battles"), 0, "id");
    const Sheet *form = run_csv("battle form %s", battle);
    const char *enemy = csv_cell(form, csv_find(form, "side", "british"), "unit");
    ASSERT_CONTAINS(run_ok("battle export %s --rules chapultepec", battle), enemy);
    run_refused("show %s", enemy);

    visitor_open_site(VISITED_FILE);
    const View applied =
        press(visit("umpire", "/battle?id=%s", battle), "Apply the result",
              PAIRS({TEXT_JOIN(arena, ":", "lost", enemy), "40"}, {"winner", "us"}));
    ASSERT_CONTAINS(applied.body, "What follows");
    ASSERT_LACKS(applied.body, "British wounded");
    press(visit("umpire", "/"), "Play on", PAIRS({"stage", "0"}));
    ck_assert_str_eq(month(), "8");
    ck_assert_int_eq(visit("umpire", "/regiments?side=british").status, HTTP_FORBIDDEN);
    run_ok("verify");
}

TEST(with_no_umpire_the_turn_plays_when_both_are_ready)
{
    start("--no-umpire");
    ASSERT_CONTAINS(run_refused("advance"), "when both sides are ready");
    ASSERT_CONTAINS(run_refused("--side us advance"), "when both sides are ready");
    run_ok("--side us ready");
    ck_assert_str_eq(month(), "7");
    ASSERT_CONTAINS(run_ok("--side british ready"), "the turn has been played");
    ck_assert_str_eq(month(), "10");
    ASSERT_CONTAINS(run_ok("tick"), "Nothing is due");
    run_ok("verify");
}

static void declare_battle_with_no_umpire(void)
{
    start("--no-umpire");
    run_ok("deadline --turn month");
    march_on_chippawa();
    run_ok("--side us ready");
    ASSERT_CONTAINS(run_ok("--side british ready"), "waits in July 1814 for the Battle");
}

/* Every query and every page, as the holder of the file or the first link. */
TEST(with_no_umpire_the_host_sees_neither_side)
{
    declare_battle_with_no_umpire();
    visitor_open_site(VISITED_FILE);
    const TextList paths = visitor_paths();
    FOR_ITEMS (const char *const, path, paths) {
        const char *body = visit("umpire", "%s", *path).body;
        ASSERT_LACKS(body, ENEMY_FORCE);
        ASSERT_LACKS(body, "Third Brigade");
    }
    for (const CommandGroup *group = command_groups; group->title != NULL; group++) {
        for (const Command *const *each = group->commands; *each != NULL; each++) {
            const bool of_battle = text_starts_with((*each)->name, "battle ");
            if ((*each)->access != ACCESS_READ)
                continue;
            const char *said = run("%s %s", (*each)->name, of_battle ? BATTLE : "").out;
            for (const char *at = said; (at = strstr(at, "Brigade")) != NULL; at++)
                ck_assert_msg(
                    text_ends_with(text_slice(arena, said, (size_t)(at - said)), "General de "),
                    "%s", said);
        }
    }
    ck_assert_int_eq(visit("umpire", "/?side=us").status, HTTP_FORBIDDEN);
    ck_assert_int_eq(visit("umpire", "/battle?id=" BATTLE).status, HTTP_OK);
    ck_assert_int_eq(run("battle resolve " BATTLE).status, 2);
}

static const char *battle_state(void)
{
    return csv_cell(run_csv("--side us battles"), 0, "state");
}

TEST(a_result_takes_effect_when_the_other_side_confirms_it)
{
    declare_battle_with_no_umpire();
    const Sheet *form = run_csv("--side us battle form " BATTLE);
    const char *enemy = csv_cell(form, csv_find(form, "side", "british"), "unit");
    write_file("result.csv", run_ok("--side us battle form " BATTLE));
    run_ok("--side us battle result " BATTLE " result.csv --winner us");
    ck_assert_int_eq(remove("result.csv"), 0);
    ASSERT_CONTAINS(run_refused("--side us confirm"), "the other must confirm");
    run_ok("--side british confirm --dry-run");
    ck_assert_str_eq(battle_state(), "declared");

    const Run counter =
        run("--side british battle result " BATTLE " --winner us --lost %s=40", enemy);
    ASSERT_CONTAINS(counter.err, "takes the place of the other side's");
    ASSERT_CONTAINS(run_refused("--side british confirm 1"), "does not wait");
    ASSERT_CONTAINS(csv_cell(run_csv("--side us proposals"), 0, "terms"), "40 lost");
    const char *told = run_ok("--side us confirm 2");
    ASSERT_LACKS(told, "British wounded");
    ASSERT_CONTAINS(told, "The turn has gone on");
    ck_assert_str_eq(battle_state(), "fought");
    ck_assert_str_eq(month(), "8");
    run_ok("verify");
}

TEST(proposing_the_very_same_is_agreeing)
{
    declare_battle_with_no_umpire();
    run_ok("--side us battle stage " BATTLE " --rules san-jacinto");
    ASSERT_CONTAINS(run_ok("--side us battle stage " BATTLE " --rules san-jacinto"), "already");
    ASSERT_LACKS(run_ok("--side us show " BATTLE), "San Jacinto");
    run_ok("--side british battle stage " BATTLE " --rules San-Jacinto");
    ASSERT_CONTAINS(run_ok("--side us show " BATTLE), "San Jacinto");
    ck_assert_int_eq(csv_rows(run_csv("--side us proposals")), 0);
}

TEST(a_proposal_to_let_the_program_fight_shows_no_outcome)
{
    declare_battle_with_no_umpire();
    ASSERT_LACKS(run_ok("--side us battle resolve " BATTLE), "What follows");
    ASSERT_LACKS(run_ok("--side british confirm --dry-run"), "What follows");
    run_ok("--side british refuse");
    ck_assert_str_eq(battle_state(), "declared");
    ASSERT_CONTAINS(run_refused("--side british confirm"), "No proposal");
}

TEST(an_undo_needs_both_and_is_not_played_over_at_once)
{
    declare_battle_with_no_umpire();
    run_ok("--side us battle resolve " BATTLE);
    run_ok("--side british confirm");
    run_ok("--side us order hold Third Brigade");
    run_ok("--side us undo");
    ck_assert_str_eq(month(), "8");
    ASSERT_LACKS(run_ok("--side british confirm"), "Third Brigade");
    ck_assert_str_eq(battle_state(), "declared");

    run_ok("--side british undo");
    ASSERT_CONTAINS(run_ok("--side us confirm"), "say again that they are ready");
    run_ok("tick");
    run_ok("--side us ready");
    ck_assert_str_eq(csv_cell(run_csv("--side us status"), 0, "state"), "ready");
    ASSERT_CONTAINS(run_ok("--side us orders"), "Chippawa");
    run_ok("verify");
}

TEST(both_sides_settle_a_battle_from_their_pages)
{
    declare_battle_with_no_umpire();
    visitor_open_site(VISITED_FILE);
    const View unstaged = visit("us", "/battle?id=" BATTLE);
    ASSERT_LACKS(unstaged.body, "lost:british");
    ASSERT_CONTAINS(press(unstaged, "Propose this", NO_PAIRS).body, "Proposed");
    press(visit("british", "/"), "Confirm it", NO_PAIRS);

    const View staged = visit("us", "/battle?id=" BATTLE);
    press(staged, "Propose this result",
          PAIRS({"winner", "us"},
                {"killed", view_text(staged, "(//input[@name='killed'])[last()]/@value")}));
    const View asked = visit("british", "/");
    ASSERT_CONTAINS(view_text(asked, "//section[contains(@class,'proposal')]"), "Riall, killed");
    press(asked, "Confirm it", NO_PAIRS);
    ck_assert_int_ge(press(asked, "Confirm it", NO_PAIRS).status, HTTP_CONFLICT);
    ck_assert_str_eq(month(), "8");
}

TEST(the_end_of_a_war_opens_its_record_to_everybody)
{
    start("");
    run_ok("notify add british secret@example.org");
    visitor_open_site(VISITED_FILE);
    ck_assert_int_eq(visit("us", "/forces?side=both").status, HTTP_FORBIDDEN);
    run_ok("advance --seasons 4 --auto");

    ASSERT_LACKS(visit("us", "/forces").body, ENEMY_FORCE);
    ASSERT_CONTAINS(visit("us", "/forces?side=british").body, ENEMY_FORCE);
    ASSERT_CONTAINS(visit("us", "/forces?side=both&at=1").body, ENEMY_FORCE);
    ASSERT_CONTAINS(visit("us", "/part/map?side=both&month=1814-08").body, "british-light-brigade");
    const TextList paths = visitor_paths();
    FOR_ITEMS (const char *const, path, paths) {
        for (int i = 0; i < 2; i++) {
            const View view = visit("us", "%s?side=%s", *path, i == 0 ? "both" : "british");
            ASSERT_LACKS(view.body, "secret@example.org");
            ASSERT_LACKS(view.body, visitor_token("british"));
            ASSERT_LACKS(view.body, "Undo step");
        }
    }
    HttpRequest undo = visitor_request(NULL, "/undo?side=both");
    undo.method = METHOD_POST;
    undo.headers = http_with(arena, undo.headers, "Authorization",
                             TEXT_JOIN(arena, " ", "Bearer", visitor_token("us")));
    ck_assert_int_eq(visitor_send(&undo).status, HTTP_FORBIDDEN);
}
