/* The umpire's pen, and those who are between two places. */
#include "engine/umpire/correct.h"
#include "support/front.h"

static const char ROAD[] = "albany-utica-road"; /* of 120 miles */

static Turn *turn;
static Correction correction;
static Force *guard;

static void begin(void)
{
    turn = front_with_roads();
    correction = (Correction){turn, "", false, &error};
    front_force(turn, "guard", SIDE_US, "albany", 600);
    guard = front_set_out(turn, "guard", "utica", 60);
    guard->entrenched = true;
}

static bool set(RecordKind kind, const char *key, const char *assignments)
{
    return correct_set(&correction, world_find(turn->world, kind, key),
                       text_split(arena, assignments, " "));
}

static bool take_away(RecordKind kind, const char *key)
{
    return correct_remove(&correction, world_find(turn->world, kind, key));
}

TEST_EACH(a_force_that_is_put_at_a_place_leaves_the_road_and_its_works, 0, 2)
{
    begin();
    ASSERT_OK(set(RECORD_FORCE, "guard", _i == 0 ? "place=albany" : "place=buffalo"));
    ASSERT_POSITION(turn, "guard", _i == 0 ? "albany" : "buffalo");
    ck_assert(!guard->entrenched);
}

TEST(it_cannot_be_put_where_no_road_runs)
{
    begin();
    ASSERT_REFUSED(set(RECORD_FORCE, "guard", "miles=121"), "on a link of 120");
    ASSERT_REFUSED(set(RECORD_FORCE, "guard", "link=erie-ancaster-road miles=1"),
                   "does not lead from there");
}

TEST(it_keeps_its_share_of_a_road_that_is_measured_again)
{
    begin();
    ASSERT_OK(set(RECORD_LINK, ROAD, "miles=40"));
    ASSERT_POSITION(turn, "guard", "20 from albany to utica");
}

TEST_EACH(it_goes_back_when_its_road_or_the_far_end_is_removed, 0, 2)
{
    begin();
    ASSERT_OK(_i == 0 ? take_away(RECORD_LINK, ROAD) : take_away(RECORD_PLACE, "utica"));
    ASSERT_POSITION(turn, "guard", "albany");
    ck_assert(guard->miles == 0 && !guard->entrenched);
}

static const Battle *battle_on_the_road(void)
{
    begin();
    front_place(turn, "utica")->side = SIDE_BRITISH;
    front_force(turn, "army", SIDE_BRITISH, "utica", 800);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "army", "albany");
    front_play(turn, 1);
    return front_battle(turn);
}

TEST(a_road_stays_until_its_battle_is_done_with)
{
    battle_on_the_road();
    ASSERT_REFUSED(take_away(RECORD_LINK, ROAD), "is needed by the battle");
}

TEST(when_that_battle_is_called_off_only_the_attacker_falls_back)
{
    ASSERT_OK(correct_remove(&correction, &battle_on_the_road()->record));
    front_play(turn, 1);
    ASSERT_POSITION(turn, "army", "20 from utica to albany");
    ASSERT_POSITION(turn, "guard", "60 from albany to utica");
    ck_assert(guard->entrenched);
}

TEST(one_that_cannot_fall_back_does_not_slip_past_next_month)
{
    ASSERT_OK(correct_remove(&correction, &battle_on_the_road()->record));
    front_place(turn, "utica")->side = SIDE_US;
    front_play(turn, 2);
    ck_assert_ptr_eq(front_battle(turn)->link, guard->link);
}

TEST(nobody_retreats_through_an_enemy_on_the_road_behind)
{
    battle_on_the_road();
    front_force(turn, "block", SIDE_BRITISH, "albany", 600);
    front_set_out(turn, "block", "utica", 40);
    front_decide(turn, WINNER_BRITISH);
    ck_assert_int_eq(front_told(turn, EVENT_SURRENDER), 1);
}

TEST(two_meetings_on_one_road_on_one_day_make_one_battle)
{
    begin();
    front_force(turn, "army", SIDE_BRITISH, "utica", 800);
    front_set_out(turn, "army", "albany", 54);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "army", "albany");
    front_force(turn, "picket", SIDE_US, "albany", 600);
    front_set_out(turn, "picket", "utica", 24);
    front_force(turn, "van", SIDE_BRITISH, "utica", 800);
    front_set_out(turn, "van", "albany", 90);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "van", "albany");
    front_play(turn, 1);
    ck_assert_ptr_eq(front_battle(turn)->link, guard->link);
}
