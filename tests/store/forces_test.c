#include "store/forces.h"

#include "support/muster_roll.h"

static Roster *read_roster(const char *text)
{
    return forces_roster(fixture_sheet(text), &error);
}

TEST(blank_cells_mean_green_average_infantry_all_present)
{
    const Roster *roster =
        read_roster("side,name,kind,men\nus,Rifles,regular,300\nBritain,Guides,Militia,40\n");
    ASSERT_OK(roster != NULL);
    const RosterUnit *unit = roster->sides[SIDE_US].units.at;
    ck_assert_str_eq(unit->key, "rifles");
    ck_assert_int_eq(unit->arm, ARM_INFANTRY);
    ck_assert_int_eq(unit->training, TRAINING_GREEN);
    ck_assert_int_eq(unit->morale, MORALE_AVERAGE);
    ck_assert_int_eq(unit->present, 300);
    ck_assert_int_eq(roster->sides[SIDE_BRITISH].units.at->kind, KIND_MILITIA);
}

TEST(a_battery_with_no_guns_given_has_one_for_every_twenty_men)
{
    const Roster *roster = roll_roster("us,Guns,regular,120,artillery\nbritish,Foe,regular,9\n");
    ck_assert_int_eq(roster->sides[SIDE_US].units.at->guns, 6);
}

TEST(namesakes_get_keys_of_their_own_and_never_a_given_one)
{
    const Roster *roster = read_roster("side,name,kind,men,id\nus,Militia,militia,1\n"
                                       "us,Militia,militia,1\nbritish,Foe,militia,1,militia-2\n");
    ASSERT_OK(roster != NULL);
    ck_assert_str_eq(roster->sides[SIDE_US].units.at[0].key, "militia");
    ck_assert_str_eq(roster->sides[SIDE_US].units.at[1].key, "militia-3");
}

TEST(a_leader_named_twice_is_one_man)
{
    const Roster *roster =
        roll_roster("us,A,regular,9,,,,,Van,Scott,3\nus,B,regular,9,,,,,Van,SCOTT\n"
                    "british,Foe,regular,9,,,,,,Riall\n");
    ck_assert_int_eq(roster->sides[SIDE_US].leaders.count, 1);
    ck_assert_int_eq(roster->sides[SIDE_US].leaders.at->rating, 3);
    ck_assert_int_eq(roster->sides[SIDE_BRITISH].leaders.at->rating, 2);
}

TEST(ships_make_a_battle_on_a_lake)
{
    const Roster *roster = roll_roster("us,Niagara,ship,0,,20\nbritish,Detroit,ship,0,,19\n");
    ck_assert(roster_is_afloat(roster));
    ck_assert_int_eq(roster_strength(roster, SIDE_BRITISH), 19);
}

static const char *const faults[][2] = {
    {"us,A,regular,0\n", "row 2, column men: a unit needs at least one man"},
    {"us,A,regular,-5\n", "row 2, column men"},
    {"us,A,regular,9,,4\n", "row 2, column guns: only artillery has guns"},
    {"us,A,regulr,9\n", "row 2, column kind"},
    {"none,A,regular,9\n", "row 2, column side"},
    {"us,A,ship,9\n", "row 2, column guns: a ship needs"},
    {"us,A,ship,9,,4\n", "between ships or between regiments"},
    {"", "no row's side is us"},
};

TEST_EACH(a_fault_is_named_by_its_place, 0, COUNT_OF(faults))
{
    const char *text = TEXT_JOIN(arena, "", ROLL_HEADER, faults[_i][0], "british,Foe,regular,9\n");
    ASSERT_REFUSED(read_roster(text), faults[_i][1]);
}
