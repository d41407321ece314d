#include "rules/roll.h"
#include "support/fixture.h"

static const struct {
    Troops troops;
    bool trained;
    int ways[TRAINING_COUNT]; /* of 36: green, veteran and elite */
} odds[] = {
    {TROOPS_VOLUNTEERS, false, {20, 14, 2}},
    {TROOPS_VOLUNTEERS, true, {0, 24, 12}},
    {TROOPS_MILITIA, false, {29, 7, 0}},
    {TROOPS_MILITIA, true, {15, 21, 0}},
};

TEST_EACH(the_odds_of_each_training_are_exact, 0, COUNT_OF(odds))
{
    const Tables *tables = &fixture_rules(PRESET_CLUB)->tables;
    const Troops troops = odds[_i].troops;
    int ways[TRAINING_COUNT] = {0};
    for (int dice = 0; dice < 36; dice++) {
        const int total = dice / 6 + dice % 6 + 2;
        const int shift = odds[_i].trained ? quality_best_shift(tables, troops, total) : 0;
        ways[quality_for(tables, troops, total + shift).training]++;
    }
    for (int training = 0; training < TRAINING_COUNT; training++)
        ck_assert_int_eq(ways[training], odds[_i].ways[training]);
}

TEST(the_best_shift_puts_training_before_morale)
{
    const Tables *tables = &fixture_rules(PRESET_CLUB)->tables;
    ck_assert_int_eq(quality_best_shift(tables, TROOPS_VOLUNTEERS, 7), -2); /* veteran, but poor */
    ck_assert_int_eq(quality_best_shift(tables, TROOPS_VOLUNTEERS, 8), 2);
    ck_assert_int_eq(quality_best_shift(tables, TROOPS_VOLUNTEERS, 12), 0);
    ck_assert_int_eq(quality_best_shift(tables, TROOPS_MILITIA, 8), 2); /* all green; 10 is high */
}

TEST(modifiers_are_named_limited_and_added)
{
    const Tables *tables = &fixture_rules(PRESET_CLUB)->tables;
    Roll roll = roll_on(TABLE_CONSTRUCTION, SIDE_US, &(Record){.key = "erie", .name = "Erie"});
    roll.dice[0] = 3;
    roll_modify(&roll, tables, MODIFIER_OFFICERS, 5);
    roll_modify(&roll, tables, MODIFIER_BESIEGED, false);
    roll_modify(&roll, tables, MODIFIER_BURNED, true);
    roll_modify(&roll, tables, MODIFIER_SUPPLY, 3);
    ck_assert_str_eq(roll_modifiers_text(arena, &roll), "officers +2; burned -4; supply +6");
    ck_assert_int_eq(roll_total(&roll), 7);
}

TEST(real_dice_are_read_as_people_write_them)
{
    static const char *const sound[] = {"3 4", "3,4", "3, 4", "3+4"};
    static const char *const wrong[] = {"7", "3 7", "0 4", "3 4 5", "", "three 4"};
    Roll roll = {.count = 2, .sides = DIE_SIDES};
    for (int i = 0; i < COUNT_OF(sound); i++) {
        ck_assert_ptr_null(roll_parse_dice(arena, &roll, sound[i]));
        ck_assert_str_eq(roll_dice_text(arena, &roll), "3 4");
    }
    for (int i = 0; i < COUNT_OF(wrong); i++)
        ASSERT_CONTAINS(roll_parse_dice(arena, &roll, wrong[i]), "is not 2 dice from 1 to 6");
}
