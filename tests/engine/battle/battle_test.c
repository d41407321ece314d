/* Declaring a battle, with Table III, and everything that its result sets off. */
#include "engine/army.h"
#include "engine/battle/battle.h"
#include "engine/phases.h"
#include "engine/season/tribes.h"
#include "support/scenario.h"

static Turn *turn;
static Place *field; /* a town in Upper Canada */
static Engagement engagement;

static void begin(Preset preset)
{
    turn = fixture_empty(preset);
    field = fixture_place(turn, "field", "upper-canada", PLACE_TOWN);
    engagement = (Engagement){.place = field, .attacker = SIDE_US, .terrain = TERRAIN_TOWN};
}

static Unit *regulars(const char *key, Side side, int men)
{
    Unit *unit = fixture_unit(turn, key, side, field, men);
    LIST_PUSH(arena, &engagement.units, unit);
    return unit;
}

static Unit *warriors(const char *key, Side side, int men)
{
    const Tribe *tribe = fixture_tribe(turn, key);
    tribes_set_allegiance(turn, tribe, (Allegiance)side, men);
    Unit *unit = scenario_unit(turn, TEXT_JOIN(arena, "-", key, "warriors"));
    LIST_PUSH(arena, &engagement.units, unit);
    return unit;
}

/* For the first battle of April 1812. */
static void table_iii(const char *subject, const char *die)
{
    scenario_dice(turn, TEXT_JOIN(arena, "-", "participation", subject, "field-1812-04"), die);
}

static const char *modifiers_of(const char *subject)
{
    return scenario_roll(turn, TEXT_JOIN(arena, "-", "participation", subject, "field-1812-04"))
        ->modifiers;
}

static const RosterSide *side_of(const Battle *battle, Side side)
{
    return &battle_roster(arena, turn->world, battle)->sides[side];
}

/* The fates are those of each side's first unit. */
static const Battle *fight(Winner winner, UnitOutcome us, UnitOutcome british)
{
    const Battle *battle = battle_declare(turn, &engagement);
    Outcome *outcome = outcome_new(arena, battle_roster(arena, turn->world, battle));
    outcome->winner = winner;
    outcome->sides[SIDE_US].units[0] = us;
    outcome->sides[SIDE_BRITISH].units[0] = british;
    battle_apply(turn, battle, outcome);
    return battle;
}

static const UnitOutcome UNHURT = {0};

static int total(void)
{
    return world_score(turn->world)->points;
}

static const struct {
    int enemy; /* against 600 warriors and 400 regulars */
    Terrain terrain;
    bool homeland;
    const char *modifiers;
} arrays[] = {
    {500, TERRAIN_TOWN, false, "two-to-one -2"},
    {501, TERRAIN_TOWN, false, "outnumbering -1"},
    {1000, TERRAIN_TOWN, false, ""},
    {1001, TERRAIN_TOWN, false, "outnumbered +1"},
    {1000, TERRAIN_WOODS, false, "woods -1"},
    {1000, TERRAIN_OPEN, false, "open +1"},
    {1000, TERRAIN_WOODS, true, "woods -1; homeland -2"},
};

TEST_EACH(each_modifier_of_table_iii_has_its_size_and_direction, 0, COUNT_OF(arrays))
{
    begin(PRESET_CLUB);
    const Unit *shawnee = warriors("shawnee", SIDE_BRITISH, 600);
    regulars("british", SIDE_BRITISH, 400);
    regulars("us", SIDE_US, arrays[_i].enemy);
    engagement.terrain = arrays[_i].terrain;
    field->tribe = arrays[_i].homeland ? shawnee->tribe : NULL;
    battle_declare(turn, &engagement);
    ck_assert_str_eq(modifiers_of("shawnee"), arrays[_i].modifiers);
}

TEST(a_hostile_tribe_has_the_other_letter_and_counts_once)
{
    begin(PRESET_CLUB);
    warriors("shawnee", SIDE_BRITISH, 200); /* B */
    warriors("ojibwe", SIDE_BRITISH, 200);  /* A, like both of the enemy */
    warriors("wyandot", SIDE_US, 200);
    warriors("illinois", SIDE_US, 200);
    battle_declare(turn, &engagement);
    ck_assert_str_eq(modifiers_of("shawnee"), "hostile-tribe -1");
    ck_assert_str_eq(modifiers_of("ojibwe"), "");
}

TEST(those_present_are_rounded_down_and_stored)
{
    begin(PRESET_CLUB);
    warriors("shawnee", SIDE_BRITISH, 333);
    regulars("us", SIDE_US, 333);
    table_iii("shawnee", "3");
    const Battle *battle = battle_declare(turn, &engagement);
    for (int again = 0; again < 2; again++)
        ck_assert_int_eq(side_of(battle, SIDE_BRITISH)->units.at[0].present, 249);
    ck_assert_int_eq(side_of(battle, SIDE_US)->units.at[0].present, 333);
    ck_assert_int_eq(turn->world->rolls.count, 1);
}

static Unit *militia(const char *key, Side side, const char *region)
{
    Unit *unit = regulars(key, side, 400);
    unit->kind = KIND_MILITIA;
    unit->region = fixture_region(turn, region);
    return unit;
}

TEST_EACH(only_club_militia_away_from_home_roll_and_they_always_come_back, 0, 2)
{
    begin((Preset)_i);
    const Unit *invaders = militia("invaders", SIDE_US, "new-york");
    militia("visitors", SIDE_BRITISH, "lower-canada");
    militia("locals", SIDE_BRITISH, "upper-canada");
    engagement.terrain = TERRAIN_OPEN;
    table_iii("invaders", "3");
    const Battle *battle = fight(WINNER_BRITISH, UNHURT, UNHURT);
    ck_assert_int_eq(invaders->men, 400);
    ck_assert_int_eq(battle->strength[SIDE_US], _i == PRESET_CLUB ? 100 : 400);
    ck_assert_int_eq(turn->world->rolls.count, _i == PRESET_CLUB ? 2 : 0);
    if (_i == PRESET_CLUB) {
        ck_assert_str_eq(modifiers_of("invaders"), "outnumbered +1; abroad +2");
        ck_assert_str_eq(modifiers_of("visitors"), "two-to-one -2");
    }
}

static Leader *leader(const char *key, const char *rank, int rating)
{
    Leader *added = world_add(turn->world, RECORD_LEADER, key);
    added->name = key;
    added->side = SIDE_US;
    added->rank = rank;
    added->rating = rating;
    added->place = field;
    LIST_PUSH(arena, &engagement.leaders, added);
    return added;
}

TEST(the_senior_leader_commands_and_the_abler_among_equals)
{
    begin(PRESET_CLUB);
    leader("scott", "Brigadier General", 3);
    leader("dearborn", "Major General", 1);
    leader("brown", "Major General", 2);
    const RosterSide *us = side_of(battle_declare(turn, &engagement), SIDE_US);
    ck_assert_str_eq(us->leaders.at[0].key, "brown");
    ck_assert_str_eq(us->leaders.at[2].key, "scott");
}

static const Force *force(const char *name)
{
    Force *added = world_add(turn->world, RECORD_FORCE, name);
    added->name = name;
    return added;
}

TEST(several_forces_stay_formations_and_a_remnant_without_its_host_fights_alone)
{
    begin(PRESET_CLUB);
    regulars("a", SIDE_US, 500)->force = force("left");
    regulars("b", SIDE_US, 500)->force = force("right");
    regulars("c", SIDE_BRITISH, 500)->force = force("only");
    regulars("d", SIDE_BRITISH, 100)->host = fixture_unit(turn, "away", SIDE_BRITISH, field, 500);
    const Battle *battle = battle_declare(turn, &engagement);
    ck_assert_str_eq(side_of(battle, SIDE_US)->units.at[1].formation, "right");
    ck_assert_str_eq(side_of(battle, SIDE_BRITISH)->units.at[0].formation, "");
    ck_assert_str_eq(side_of(battle, SIDE_BRITISH)->units.at[1].host, "");
}

TEST(half_the_winners_lost_and_a_quarter_of_the_losers_return_but_no_prisoners)
{
    begin(PRESET_CLUB);
    const Unit *us = regulars("us", SIDE_US, 800);
    const Unit *british = regulars("british", SIDE_BRITISH, 800);
    fight(WINNER_US, (UnitOutcome){.lost = 101}, (UnitOutcome){.lost = 203, .prisoners = 50});
    ck_assert(us->men == 699 && british->men == 547);
    world_war(turn->world)->date += MONTHS_IN_SEASON;
    season_return_wounded(turn);
    season_return_wounded(turn);
    ck_assert(us->men == 749 && british->men == 597 && british->prisoners == 50);
}

TEST(a_result_with_no_losses_changes_no_strength_and_frees_everyone)
{
    begin(PRESET_CLUB);
    const Unit *us = regulars("us", SIDE_US, 800);
    regulars("british", SIDE_BRITISH, 700);
    const Battle *battle = fight(WINNER_DRAW, UNHURT, UNHURT);
    ck_assert_str_eq(scenario_units(turn, ""), "800 regular, 700 regular");
    ck_assert(battle->state == BATTLE_FOUGHT && battle_of(turn->world, &us->record) == NULL);
    ck_assert_int_eq(total(), 65);
}

TEST(green_becomes_veteran_after_two_battles_in_a_row_without_a_rout_and_never_elite)
{
    static const bool routs[] = {false, true, false, false, false, false};
    begin(PRESET_CLUB);
    const Unit *us = regulars("us", SIDE_US, 800);
    regulars("british", SIDE_BRITISH, 800);
    for (int i = 0; i < COUNT_OF(routs); i++) {
        fight(WINNER_BRITISH, (UnitOutcome){.routed = routs[i]}, UNHURT);
        ck_assert_int_eq(us->training, i < 3 ? TRAINING_GREEN : TRAINING_VETERAN);
    }
}

TEST(colours_raise_morale_one_step_a_battle_to_high_at_most)
{
    static const Morale after[] = {MORALE_AVERAGE, MORALE_HIGH, MORALE_HIGH};
    begin(PRESET_CLUB);
    Unit *us = regulars("us", SIDE_US, 800);
    regulars("british", SIDE_BRITISH, 800);
    us->morale = MORALE_POOR;
    for (int i = 0; i < COUNT_OF(after); i++) {
        fight(WINNER_US, (UnitOutcome){.colours_taken = 2}, UNHURT);
        ck_assert_int_eq(us->morale, after[i]);
    }
}

TEST(a_victory_earns_one_point_and_one_for_each_five_hundred_enemy_soldiers)
{
    begin(PRESET_PRINTED);
    regulars("us", SIDE_US, 5000);
    regulars("british", SIDE_BRITISH, 5000);
    fight(WINNER_BRITISH, (UnitOutcome){.lost = 499}, (UnitOutcome){.lost = 900});
    ck_assert_int_eq(total(), 66);
    fight(WINNER_US, UNHURT, (UnitOutcome){.lost = 600, .prisoners = 400});
    ck_assert_int_eq(total(), 63);
    fight(WINNER_DRAW, (UnitOutcome){.lost = 2000}, UNHURT);
    ck_assert_int_eq(total(), 63);
}

/* Against equal numbers in a town, so that the die is the total. */
static const Unit *shawnee_fight(int men, const char *die, Winner winner, UnitOutcome fate)
{
    begin(PRESET_PRINTED);
    const Unit *shawnee = warriors("shawnee", SIDE_BRITISH, men);
    regulars("us", SIDE_US, men);
    table_iii("shawnee", die);
    fight(winner, UNHURT, fate);
    return shawnee;
}

TEST(warriors_losses_never_score)
{
    shawnee_fight(1000, "1", WINNER_US, (UnitOutcome){.lost = 1000});
    ck_assert_int_eq(total(), 64);
}

TEST(absent_warriors_return_after_a_win_or_a_draw_and_are_lost_after_a_defeat)
{
    const UnitOutcome fate = {.lost = 20};
    ck_assert_int_eq(shawnee_fight(600, "6", WINNER_BRITISH, fate)->men, 580);
    ck_assert_int_eq(shawnee_fight(600, "6", WINNER_DRAW, fate)->men, 580);
    const Unit *beaten = shawnee_fight(600, "6", WINNER_US, fate);
    ck_assert_int_eq(beaten->men, 130);
    ck_assert_int_eq(beaten->tribe->lost, 470);
    ck_assert(!beaten->tribe->withdrawn);
}

TEST(a_tribe_leaves_the_war_when_its_casualties_reach_half_its_strength)
{
    ck_assert(
        !shawnee_fight(600, "4", WINNER_BRITISH, (UnitOutcome){.lost = 299})->tribe->withdrawn);
    const Tribe *tribe =
        shawnee_fight(600, "4", WINNER_BRITISH, (UnitOutcome){.lost = 250, .prisoners = 50})->tribe;
    ck_assert(tribe->withdrawn && tribe->allegiance == ALLEGIANCE_NEUTRAL);
    ck_assert_ptr_null(scenario_unit(turn, "shawnee-warriors"));
}

TEST(a_tribes_strength_includes_a_band_that_is_elsewhere)
{
    begin(PRESET_PRINTED);
    const Tribe *tribe = warriors("shawnee", SIDE_BRITISH, 100)->tribe;
    Unit *band = fixture_unit(turn, "band", SIDE_BRITISH, tribe->home, 500);
    band->kind = KIND_WARRIORS;
    band->tribe = tribe;
    regulars("us", SIDE_US, 100);
    table_iii("shawnee", "1");
    fight(WINNER_DRAW, UNHURT, (UnitOutcome){.lost = 100});
    ck_assert(!tribe->withdrawn);
}

TEST(a_result_sets_the_modifiers_of_tables_i_and_v)
{
    const Tribe *tribe = shawnee_fight(600, "1", WINNER_US, UNHURT)->tribe;
    ck_assert(world_war(turn->world)->warriors_used);
    ck_assert(tribe->us_won == DATE(1812, 4) && tribe->defeated == DATE(1812, 4));
    ck_assert_int_eq(tribe->british_won, NO_DATE);

    tribe = shawnee_fight(600, "1", WINNER_BRITISH, UNHURT)->tribe;
    ck_assert(tribe->british_won == DATE(1812, 4) && tribe->defeated == NO_DATE);
    tribe = shawnee_fight(600, "1", WINNER_DRAW, UNHURT)->tribe;
    ck_assert(tribe->british_won == NO_DATE && tribe->us_won == NO_DATE);
}

TEST(warriors_who_stay_away_or_fight_for_the_us_give_no_indian_modifier)
{
    begin(PRESET_PRINTED);
    warriors("shawnee", SIDE_BRITISH, 100);
    const Tribe *miami = warriors("miami", SIDE_US, 400)->tribe;
    table_iii("shawnee", "6");
    table_iii("miami", "1");
    fight(WINNER_BRITISH, UNHURT, UNHURT);
    ck_assert(!world_war(turn->world)->warriors_used);
    ck_assert_int_eq(miami->defeated, NO_DATE);
}

TEST(losses_elsewhere_revise_a_declared_battle_and_a_result_parts_a_lost_host)
{
    begin(PRESET_CLUB);
    const Unit *host = regulars("host", SIDE_US, 500);
    const Unit *british = regulars("british", SIDE_BRITISH, 500);
    Unit *remnant = regulars("remnant", SIDE_US, 100);
    remnant->host = host;
    const Battle *battle = battle_declare(turn, &engagement);
    army_lose_men(turn, british, 10, 0, 0);
    ck_assert_int_eq(battle_roster(arena, turn->world, battle)->revision, 2);
    battle_cancel(turn, battle);
    fight(WINNER_BRITISH, (UnitOutcome){.prisoners = 500}, UNHURT);
    ck_assert_ptr_null(remnant->host);
}

TEST(a_leader_may_be_killed)
{
    begin(PRESET_CLUB);
    const Leader *pike = leader("Pike", "Brigadier General", 2);
    const Battle *battle = battle_declare(turn, &engagement);
    Outcome *outcome = outcome_new(arena, battle_roster(arena, turn->world, battle));
    outcome->winner = WINNER_US;
    outcome->sides[SIDE_US].leaders_killed[0] = true;
    battle_apply(turn, battle, outcome);
    ck_assert(!leader_is_serving(pike));
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_ALL),
                    "Brigadier General Pike is killed at the Battle of Field");
}

TEST(ships_are_sunk_or_change_sides_and_the_lake_with_them)
{
    begin(PRESET_PRINTED);
    const Tribe *tribe = fixture_tribe(turn, "shawnee");
    const Lake *lake = engagement.lake = fixture_lake(turn, "erie");
    const Ship *prize = fixture_ship(turn, "prize", SIDE_BRITISH, lake, 30);
    const Ship *wreck = fixture_ship(turn, "wreck", SIDE_BRITISH, lake, 20);
    const Ship *victor = fixture_ship(turn, "victor", SIDE_US, lake, 20);
    LIST_PUSH(arena, &engagement.ships, victor);
    LIST_PUSH(arena, &engagement.ships, wreck);
    LIST_PUSH(arena, &engagement.ships, prize);
    const Battle *battle = battle_declare(turn, &engagement);
    Outcome *outcome = outcome_new(arena, battle_roster(arena, turn->world, battle));
    outcome->winner = WINNER_US;
    outcome->sides[SIDE_BRITISH].ships[0] = FATE_TAKEN;
    outcome->sides[SIDE_BRITISH].ships[1] = FATE_SUNK;
    battle_apply(turn, battle, outcome);
    ck_assert(prize->side == SIDE_US && wreck->gone && lake->control == SIDE_US);
    ck_assert_int_eq(total(), 63);
    ck_assert_int_eq(tribe->us_won, NO_DATE);
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_ALL),
                    "The Americans lose none of 20 guns. "
                    "The British lose 50 of 50 guns: 20 sunk and 30 taken.");
}

/* Table III is rolled for each tribe, not for each band. */
TEST(two_bands_of_one_tribe_share_its_roll)
{
    begin(PRESET_CLUB);
    regulars("americans", SIDE_US, 1000);
    const Unit *first = warriors("shawnee", SIDE_BRITISH, 400);
    Unit *second = regulars("more-shawnee", SIDE_BRITISH, 200);
    second->kind = KIND_WARRIORS;
    second->tribe = first->tribe;
    table_iii("shawnee", "2");
    const RosterSide *side = side_of(battle_declare(turn, &engagement), SIDE_BRITISH);
    ck_assert_int_eq(turn->world->rolls.count, 1);
    ck_assert_int_lt(side->units.at[0].present, 400);
    ck_assert_int_eq(side->units.at[0].present, 2 * side->units.at[1].present);
}

TEST(the_news_of_a_battle_leaves_out_what_is_none)
{
    begin(PRESET_CLUB);
    regulars("americans", SIDE_US, 1000);
    regulars("british", SIDE_BRITISH, 500);
    fight(WINNER_US, (UnitOutcome){.lost = 30, .prisoners = 1}, (UnitOutcome){.prisoners = 200});
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_ALL),
                    "The Americans lose 30 of 1,000 men, and 1 prisoner. "
                    "The British lose 200 prisoners out of 500 men.");
}
