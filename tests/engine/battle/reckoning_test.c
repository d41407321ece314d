/* The house rules that go with a battle, where one point decides. */
#include "engine/battle/battle.h"
#include "support/scenario.h"

static Turn *turn;
static Engagement engagement;

/* At a town in Upper Canada. */
static Place *begin(void)
{
    turn = fixture_empty(PRESET_CLUB);
    Place *field = fixture_place(turn, "field", "upper-canada", PLACE_TOWN);
    engagement = (Engagement){.place = field, .attacker = SIDE_US};
    return field;
}

static Unit *add_regiment(Side side)
{
    Unit *unit = fixture_unit(turn, side_key(side), side, engagement.place, 500);
    LIST_PUSH(arena, &engagement.units, unit);
    return unit;
}

static Outcome *blank_outcome(const Battle *battle, Winner winner)
{
    Outcome *outcome = outcome_new(arena, battle_roster(arena, turn->world, battle));
    outcome->winner = winner;
    return outcome;
}

static const Unit *fight(Winner winner, UnitOutcome us_fate)
{
    begin();
    const Unit *us = add_regiment(SIDE_US);
    add_regiment(SIDE_BRITISH);
    const Battle *battle = battle_declare(turn, &engagement);
    Outcome *outcome = blank_outcome(battle, winner);
    outcome->sides[SIDE_US].units[0] = us_fate;
    battle_apply(turn, battle, outcome);
    return us;
}

/* The mean of a half and a quarter, rounded down. */
TEST(after_a_draw_three_in_eight_of_those_lost_will_return)
{
    ck_assert_int_eq(fight(WINNER_DRAW, (UnitOutcome){.lost = 30})->wounded, 11);
}

TEST_EACH(a_regiment_that_routs_has_no_honour_though_its_side_wins, 0, 2)
{
    fight(WINNER_US, (UnitOutcome){.routed = _i == 1});
    int honours = 0;
    FOR_EACH (const Service, service, turn->world->services)
        honours += service->honour;
    ck_assert_int_eq(honours, _i == 0);
}

TEST(militia_are_abroad_in_the_enemys_country_even_at_a_place_that_they_hold)
{
    begin()->side = SIDE_US;
    Unit *militia = add_regiment(SIDE_US);
    militia->kind = KIND_MILITIA;
    militia->region = fixture_region(turn, "new-york");
    add_regiment(SIDE_BRITISH);
    battle_declare(turn, &engagement);
    ck_assert_str_eq(scenario_roll(turn, "participation-us-field-1812-04")->modifiers, "abroad +2");
}

TEST_EACH(fifty_guns_sunk_earn_a_second_point, 49, 51)
{
    begin();
    engagement.lake = fixture_lake(turn, "erie");
    FOR_SIDES (side) {
        const Ship *ship = fixture_ship(turn, side_key(side), side, engagement.lake, _i);
        LIST_PUSH(arena, &engagement.ships, ship);
    }
    const Battle *battle = battle_declare(turn, &engagement);
    Outcome *outcome = blank_outcome(battle, WINNER_BRITISH);
    outcome->sides[SIDE_US].ships[0] = FATE_SUNK;
    battle_apply(turn, battle, outcome);
    ck_assert_int_eq(world_score(turn->world)->points, _i == 49 ? 66 : 67);
}
