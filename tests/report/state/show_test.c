#include "engine/battle/battle.h"
#include "engine/phases.h"
#include "render/render.h"
#include "report/state/situation.h"
#include "support/scenario.h"

static const char *shown(const Turn *turn, const char *name)
{
    Doc *doc = doc_new(arena);
    ASSERT_OK(report_show(doc, fixture_picture(turn, viewer_of_side(SIDE_US)), name, NULL, &error));
    Buffer text = {.arena = arena};
    render_text(&text, doc, &(Style){.width = 200});
    return buffer_text(&text);
}

/* 900 militia, of whom the 1st Georgia Militia are 500. With no reserves, all are raised at once.
 */
static Turn *georgia(void)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    turn->rules = fixture_first_rules();
    fixture_region(turn, "georgia")->musters = true;
    fixture_place(turn, "savannah", "georgia", PLACE_CITY);
    scenario_date(turn, 1813, 4);
    scenario_dice(turn, "recruitment-georgia-militia-1", "1");
    scenario_dice(turn, "quality-georgia-militia-1813-04-1-1", "5 6");
    season_muster(turn);
    return turn;
}

TEST(a_regiment_is_explained_by_its_draw_and_its_quality_roll)
{
    const char *page = shown(georgia(), "1st georgia militia");
    ASSERT_CONTAINS(page, "year-1813 +1");
    ASSERT_CONTAINS(page, "900 men");
    ASSERT_CONTAINS(page, "5 6 (real)");
    ASSERT_CONTAINS(page, "green high");
    ASSERT_LACKS(page, "volunteers");
}

TEST(a_regiment_that_has_gone_home_keeps_its_battles_and_honours)
{
    Turn *turn = georgia();
    const Unit *unit = scenario_unit(turn, "georgia-militia-1813-04-1-1");
    const Unit *enemy = fixture_unit(turn, "marines", SIDE_BRITISH, unit->place, 500);
    Engagement engagement = {.place = unit->place, .attacker = SIDE_BRITISH};
    LIST_PUSH(arena, &engagement.units, unit);
    LIST_PUSH(arena, &engagement.units, enemy);
    const Battle *battle = battle_declare(turn, &engagement);
    Outcome *outcome = outcome_new(arena, battle_roster(arena, turn->world, battle));
    outcome->winner = WINNER_US;
    battle_apply(turn, battle, outcome);
    scenario_date(turn, 1813, 10);
    season_discharge(turn);

    const char *page = shown(turn, "1st Georgia Militia");
    ASSERT_CONTAINS(page, "no longer serving");
    ASSERT_CONTAINS(page, "Battle honours  Savannah 1813");
    ASSERT_CONTAINS(page, "goes home with 500 men");
    ASSERT_LACKS(shown(turn, "Battle of Savannah"), "Marines");
}
