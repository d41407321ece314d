/* Tables V and VI in play, where Britain rolls each year; envoys_test.c has the councils. The
 * Shawnee and Miami have the letter B; the Wyandot and Illinois, A. */
#include "engine/phases.h"
#include "engine/season/tribes.h"
#include "support/scenario.h"

static Turn *turn;
static Tribe *shawnee;

static void begin(void)
{
    turn = fixture_first_empty(PRESET_CLUB);
    shawnee = fixture_tribe(turn, "shawnee");
}

static const LoggedRoll *approach(int year, const char *die)
{
    scenario_date(turn, year, 4);
    scenario_dice(turn, "activation-shawnee", die);
    season_approach_tribes(turn);
    return scenario_roll(turn, "activation-shawnee");
}

/* Far from the Shawnee, so that only being neighbours can count. */
static Tribe *tribe_with(const char *key, Allegiance allegiance, bool neighbour)
{
    Tribe *tribe = fixture_tribe(turn, key);
    tribe->allegiance = allegiance;
    EDIT(turn->world, tribe->home)->latitude = 20 * DEGREE;
    if (neighbour) {
        Neighbour *pair = world_add(turn->world, RECORD_NEIGHBOUR, key);
        pair->tribe = tribe;
        pair->neighbour = shawnee;
    }
    return tribe;
}

static const struct {
    Allegiance allegiance;
    const char *units;
} results[] = {
    [1] = {ALLEGIANCE_US, "600"},      {ALLEGIANCE_NEUTRAL, ""},    {ALLEGIANCE_PASSAGE, ""},
    {ALLEGIANCE_BRITISH, "600"},       {ALLEGIANCE_BRITISH, "600"}, {ALLEGIANCE_BRITISH, "1000"},
    {ALLEGIANCE_BRITISH, "1000, 100"},
};

TEST_EACH(each_of_the_seven_results_brings_out_its_warriors, 1, 8)
{
    begin();
    shawnee->british_won = _i == 7 ? DATE(1812, 3) : NO_DATE;
    ck_assert_int_eq(approach(1812, text_number(arena, min_int(_i, 6)))->total, _i);
    ck_assert_int_eq(shawnee->allegiance, results[_i].allegiance);
    ck_assert_str_eq(scenario_units(turn, ""), results[_i].units);
    FOR_EACH (const Unit, unit, turn->world->units)
        ck_assert(unit->side == tribe_side(shawnee) && unit->place == shawnee->home &&
                  unit->origin == ORIGIN_TRIBE);
}

TEST(the_hundred_militia_come_once_a_tribe)
{
    begin();
    for (int year = 1812; year <= 1813; year++) {
        shawnee->british_won = DATE(year, 3);
        ck_assert_int_eq(approach(year, "6")->total, 7);
    }
    ck_assert_str_eq(scenario_units(turn, ""), "1000, 100");
    ck_assert_str_eq(fixture_roll(turn, "quality-shawnee-militia-1812-04")->troops, "volunteers");
}

static const struct {
    const char *other[2];
    Allegiance with[2];
    bool neighbours;
    const char *modifiers;
} feuds[] = {
    {{"wyandot", "miami"}, {ALLEGIANCE_US, ALLEGIANCE_BRITISH}, true, "rival-with-us +1"},
    {{"wyandot", "miami"}, {ALLEGIANCE_BRITISH, ALLEGIANCE_US}, true, "rival-with-britain -1"},
    {{"wyandot", "illinois"}, {ALLEGIANCE_US, ALLEGIANCE_US}, true, "rival-with-us +1"},
    {{"wyandot", "illinois"},
     {ALLEGIANCE_US, ALLEGIANCE_BRITISH},
     true,
     "rival-with-us +1; rival-with-britain -1"},
    {{"wyandot", "illinois"}, {ALLEGIANCE_PASSAGE, ALLEGIANCE_NEUTRAL}, true, ""},
    {{"wyandot", "illinois"}, {ALLEGIANCE_US, ALLEGIANCE_BRITISH}, false, ""},
};

TEST_EACH(modifier_a_looks_at_neighbours_of_the_other_letter, 0, COUNT_OF(feuds))
{
    begin();
    ORDER(turn, .side = SIDE_BRITISH, .verb = VERB_APPROACH, .detail = "shawnee");
    for (int i = 0; i < 2; i++)
        tribe_with(feuds[_i].other[i], feuds[_i].with[i], feuds[_i].neighbours);
    ck_assert_str_eq(approach(1812, "3")->modifiers, feuds[_i].modifiers);
}

TEST_EACH(an_order_ranks_the_tribes_and_the_earlier_sway_the_later, 0, 2)
{
    begin();
    tribe_with("wyandot", ALLEGIANCE_NEUTRAL, true);
    if (_i == 1)
        ORDER(turn, .side = SIDE_BRITISH, .verb = VERB_APPROACH, .detail = "shawnee, wyandot");
    scenario_dice(turn, "activation-wyandot", "5");
    ck_assert_str_eq(approach(1812, "3")->modifiers, _i == 0 ? "rival-with-britain -1" : "");
}

static void win(const Place *place, Side winner, int year, int month)
{
    scenario_date(turn, year, month);
    tribes_hear_of_victory(turn, place, winner);
}

TEST(modifier_b_counts_each_sides_victories_of_the_last_six_months_once)
{
    begin();
    win(shawnee->home, SIDE_US, 1812, 9);
    win(shawnee->home, SIDE_BRITISH, 1812, 10);
    ck_assert_str_eq(approach(1813, "3")->modifiers, "british-victory +1");
    win(shawnee->home, SIDE_US, 1814, 1);
    win(shawnee->home, SIDE_US, 1814, 2);
    win(shawnee->home, SIDE_BRITISH, 1814, 3);
    ck_assert_str_eq(approach(1814, "3")->modifiers, "british-victory +1; us-victory -2");
}

TEST(a_battle_counts_in_a_neighbours_land_or_near_home_but_not_far_away)
{
    begin();
    Place *fort = fixture_place(turn, "fort", "ohio-river", PLACE_POST);
    fort->latitude = DEGREE; /* 69 miles */
    win(tribe_with("miami", ALLEGIANCE_NEUTRAL, false)->home, SIDE_US, 1812, 5);
    ck_assert_int_eq(shawnee->us_won, NO_DATE);
    win(tribe_with("wyandot", ALLEGIANCE_NEUTRAL, true)->home, SIDE_US, 1812, 6);
    ck_assert_int_eq(shawnee->us_won, DATE(1812, 6));
    win(fort, SIDE_US, 1812, 7);
    ck_assert_int_eq(shawnee->us_won, DATE(1812, 7));
}

TEST(modifier_c_looks_at_the_previous_calendar_year)
{
    begin();
    shawnee->defeated = DATE(1812, 1);
    ck_assert_str_eq(approach(1812, "4")->modifiers, "");
    ck_assert_str_eq(approach(1813, "4")->modifiers, "defeated -1");
    ck_assert_str_eq(approach(1814, "4")->modifiers, "");
    shawnee->defeated_before = DATE(1814, 12);
    shawnee->defeated = DATE(1815, 2);
    ck_assert_str_eq(approach(1815, "4")->modifiers, "defeated -1");
}

TEST(britain_rolls_once_a_year_and_an_allegiance_lasts_until_spring)
{
    begin();
    approach(1812, "2");
    scenario_date(turn, 1812, 7);
    season_approach_tribes(turn);
    ck_assert_int_eq(turn->world->rolls.count, 1);

    approach(1813, "4");
    scenario_date(turn, 1814, 1);
    season_approach_tribes(turn);
    ck_assert_int_eq(shawnee->allegiance, ALLEGIANCE_BRITISH);

    ORDER(turn, .side = SIDE_BRITISH, .verb = VERB_APPROACH);
    scenario_date(turn, 1814, 4);
    season_approach_tribes(turn);
    ck_assert_int_eq(shawnee->allegiance, ALLEGIANCE_NEUTRAL);
    ck_assert_str_eq(scenario_units(turn, ""), "");
}

TEST(a_club_may_let_an_allegiance_last_the_whole_war)
{
    begin();
    Rules *rules = fixture_first_rules();
    rules->settings.allegiance_for_war = true;
    turn->rules = rules;
    approach(1812, "1");
    scenario_date(turn, 1813, 4);
    season_approach_tribes(turn);
    ck_assert_int_eq(shawnee->allegiance, ALLEGIANCE_US);
    ck_assert_int_eq(turn->world->rolls.count, 1);
}

TEST(losses_stay_lost_from_year_to_year_and_from_side_to_side)
{
    begin();
    approach(1812, "6");
    shawnee->lost = 150;
    approach(1813, "1");
    ck_assert_str_eq(scenario_units(turn, ""), "450");
    ck_assert_int_eq(scenario_unit(turn, "shawnee-warriors")->side, SIDE_US);
}

TEST(a_tribe_that_has_left_the_war_never_rolls_again)
{
    begin();
    shawnee->withdrawn = true;
    season_approach_tribes(turn);
    tribes_trespass(turn, shawnee->home, SIDE_US);
    ck_assert_int_eq(turn->world->rolls.count, 0);
}

static void trespass(int month, Side intruder, const char *die)
{
    scenario_date(turn, 1812, month);
    scenario_dice(turn, "activation-shawnee-trespass", die);
    tribes_trespass(turn, shawnee->home, intruder);
}

TEST(entering_neutral_land_forces_one_roll_a_season_against_the_intruder)
{
    begin();
    trespass(4, SIDE_BRITISH, "3");
    ck_assert_str_eq(scenario_roll(turn, "activation-shawnee-trespass")->modifiers,
                     "british-intruder -1");
    trespass(6, SIDE_US, "6");
    ck_assert_int_eq(shawnee->allegiance, ALLEGIANCE_NEUTRAL);
    trespass(7, SIDE_US, "3");
    ck_assert_str_eq(scenario_roll(turn, "activation-shawnee-trespass")->modifiers,
                     "us-intruder +1");
    ck_assert_int_eq(shawnee->allegiance, ALLEGIANCE_BRITISH);
    trespass(10, SIDE_US, "1");
    ck_assert_int_eq(turn->world->rolls.count, 2);
}

TEST(on_result_three_only_the_british_pass_freely)
{
    begin();
    shawnee->allegiance = ALLEGIANCE_PASSAGE;
    trespass(4, SIDE_BRITISH, "1");
    ck_assert_int_eq(turn->world->rolls.count, 0);
    trespass(5, SIDE_US, "1");
    ck_assert_int_eq(shawnee->allegiance, ALLEGIANCE_NEUTRAL);
}

TEST(the_die_for_a_us_intruder_does_not_tell_britain_where_he_is)
{
    begin();
    turn->by_hand[TABLE_ACTIVATION] = true;
    tribes_trespass(turn, shawnee->home, SIDE_US);
    ck_assert_int_eq(turn->unanswered.at[0].side, SIDE_US);
    ck_assert_int_eq(fixture_picture(turn, viewer_of_side(SIDE_BRITISH))->rolls.count, 0);
}
