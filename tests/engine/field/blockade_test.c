/* A lake has one state, and only a change of it is news. */
#include "rules/lake.h"
#include "support/front.h"

static Turn *turn;
static Lake *lake;

/* The British lie in port with 60 guns, and the US squadron is out. */
static void begin(int us_guns)
{
    turn = front_new(PRESET_PRINTED);
    lake = front_crossing(turn, "erie", "york", 100);
    front_place(turn, "buffalo")->lake = lake;
    fixture_ship(turn, "niagara", SIDE_US, lake, us_guns);
    fixture_ship(turn, "detroit", SIDE_BRITISH, lake, 60);
    front_order(turn, SIDE_US, VERB_SAIL, lake->key, "")->amount = 1;
    front_order(turn, SIDE_BRITISH, VERB_SAIL, lake->key, "");
}

static int times_told(const char *words)
{
    int count = 0;
    for (const char *at = strstr(front_news(turn), words); at != NULL; at = strstr(at + 1, words))
        count++;
    return count;
}

TEST(control_outranks_a_blockade_which_outranks_a_contest)
{
    static const char *const states[3][3] = {
        {"US control", "US control", "US control"},
        {"British control", "British control", "British control"},
        {"British blockade", "US blockade", "contested"}};
    for (Side control = SIDE_US; control <= SIDE_NONE; control++) {
        for (Side shut_in = SIDE_US; shut_in <= SIDE_NONE; shut_in++)
            ck_assert_str_eq(
                lake_state_text(lake_state(&(Lake){.control = control, .blockaded = shut_in})),
                states[control][shut_in]);
    }
}

TEST(a_blockade_is_told_when_it_begins_and_ends_and_not_for_the_ice)
{
    begin(60);
    front_play(turn, 12);
    ck_assert_int_eq(times_told("blockade"), 1);
    front_order(turn, SIDE_US, VERB_SAIL, lake->key, "");
    front_play(turn, 2);
    ck_assert_int_eq(times_told("The US blockade of"), 1);
    ck_assert_int_eq(lake_state(lake).hold, LAKE_CONTESTED);
}

TEST(a_side_that_controls_a_lake_is_not_also_said_to_blockade_it)
{
    begin(90);
    lake->control = SIDE_US;
    front_play(turn, 2);
    ck_assert_int_eq(times_told("blockade"), 0);
}

/* 30 guns and 30 more against 60 end the British control. */
TEST(a_launch_that_turns_control_into_a_blockade_is_one_change)
{
    begin(30);
    lake->control = SIDE_BRITISH;
    Port *yard = fixture_port(turn, front_place(turn, "buffalo"), lake);
    yard->guns_building = 30;
    yard->ready = turn_date(turn);
    front_play(turn, 1);
    ck_assert_int_eq(times_told("contested"), 0);
    ck_assert_int_eq(times_told("blockades the British"), 1);
}
