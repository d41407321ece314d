/* Surprise, ambush and captured works. Ancaster is four days from Erie. */
#include "support/front.h"

static Turn *advance(void)
{
    Turn *turn = front_with_roads();
    front_rules(turn)->surprise_on = front_rules(turn)->ambush_on = 0;
    front_place(turn, "erie")->side = SIDE_US;
    front_force(turn, "army", SIDE_US, "erie", 1000);
    front_garrison(turn, SIDE_BRITISH, "ancaster", 1000);
    front_order(turn, SIDE_US, VERB_MOVE, "army", "ancaster");
    return turn;
}

static const struct {
    int surprise_on;
    int ambush_on;
    Terrain terrain;
    Works works;
    BattleScenario scenario;
    int faces; /* of the die, that give it */
} chances[] = {
    {7, 0, TERRAIN_OPEN, WORKS_NONE, SCENARIO_SURPRISE, 0},
    {7, 0, TERRAIN_WOODS, WORKS_NONE, SCENARIO_SURPRISE, 1},
    {4, 0, TERRAIN_OPEN, WORKS_FIELD, SCENARIO_SURPRISE, 3},
    {0, 5, TERRAIN_WOODS, WORKS_NONE, SCENARIO_AMBUSH, 3},
    {0, 1, TERRAIN_WOODS, WORKS_FIELD, SCENARIO_AMBUSH, 0},
    {0, 0, TERRAIN_WOODS, WORKS_NONE, SCENARIO_SURPRISE, 0},
};

/* Of 120 battles, 20 a face is right to within 18 by over three standard deviations. */
TEST_EACH(a_die_and_the_ground_decide_who_is_caught_unready, 0, COUNT_OF(chances))
{
    int count = 0;
    for (int trial = 0; trial < 120; trial++) {
        Turn *turn = advance();
        const Dice dice = dice_from_seed(text_number(arena, trial));
        turn->dice = &dice;
        front_rules(turn)->surprise_on = chances[_i].surprise_on;
        front_rules(turn)->ambush_on = chances[_i].ambush_on;
        front_place(turn, "ancaster")->terrain = chances[_i].terrain;
        front_place(turn, "ancaster")->fort = chances[_i].works;
        front_play(turn, 1);
        count += front_battle(turn)->scenario == chances[_i].scenario;
    }
    ck_assert_int_eq(count > 0, chances[_i].faces > 0);
    ck_assert_double_eq_tol(count, 20 * chances[_i].faces, 18);
}

TEST_EACH(field_works_shelter_their_captor_only_if_the_rules_say_so, 0, 4)
{
    const bool sheltering = _i % 2 == 1;
    const Works works = _i < 2 ? WORKS_FIELD : WORKS_FORT;
    Turn *turn = front_with_roads();
    front_rules(turn)->captured_works = sheltering;
    Place *erie = front_place(turn, "erie");
    erie->side = SIDE_US;
    erie->fort = works;
    front_garrison(turn, SIDE_US, "erie", 1000);
    front_force(turn, "army", SIDE_BRITISH, "ancaster", 1000);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "army", "erie");
    front_play(turn, 1);
    ck_assert_int_eq(front_battle(turn)->works,
                     sheltering || works == WORKS_FORT ? works : WORKS_NONE);
}
