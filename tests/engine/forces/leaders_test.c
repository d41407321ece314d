#include "engine/phases.h"
#include "support/front.h"

static Leader *add_leader(Turn *turn, const char *place)
{
    Leader *leader = world_add(turn->world, RECORD_LEADER, "brock");
    leader->name = "Isaac Brock";
    leader->rank = "Major General";
    leader->side = SIDE_BRITISH;
    leader->rating = RATING_MAX;
    leader->place = front_place(turn, place);
    return leader;
}

TEST_EACH(a_dead_leader_is_replaced_the_next_month_by_one_newly_rolled, 1, 7)
{
    Turn *turn = front_new(PRESET_PRINTED);
    const Force *force = front_force(turn, "division", SIDE_BRITISH, "erie", 500)->force;
    Leader *brock = add_leader(turn, "erie");
    brock->force = force;
    brock->killed = DATE(1812, 7);
    front_play(turn, 1);
    ck_assert_int_eq(turn->world->leaders.count, 1);

    fixture_dice(turn, "successor-brock-1812-08", text_number(arena, _i));
    leaders_take_up_posts(turn);
    const Leader *successor = turn->world->leaders.at[1];
    const int ratings[] = {0, 1, 1, 1, 2, 2, 3};
    ck_assert_int_eq(successor->rating, ratings[_i]);
    ck_assert(successor->force == force && brock->force == NULL && leader_is_serving(successor));
    ck_assert_str_eq(successor->rank, "Major General");
}

TEST(a_leader_whose_post_has_fallen_arrives_in_a_friendly_city)
{
    Turn *turn = front_new(PRESET_PRINTED);
    Leader *leader = add_leader(turn, "erie");
    leader->arrives = DATE(1812, 8);
    front_place(turn, "erie")->side = SIDE_US;
    front_play(turn, 1);
    ck_assert(!leader_is_serving(leader));
    front_play(turn, 1);
    ck_assert(leader_is_serving(leader));
    ASSERT_AT(leader, "york");
}

TEST(when_the_pool_of_names_runs_out_a_successor_is_the_second_of_his_name)
{
    Turn *turn = front_new(PRESET_PRINTED);
    const char *only = "Isaac Brock";
    ((Rules *)turn->rules)->tables.names[SIDE_BRITISH][NAME_LEADER] = (TextList){&only, 1, 1};
    add_leader(turn, "erie")->killed = DATE(1812, 6);
    leaders_take_up_posts(turn);
    ck_assert_str_eq(turn->world->leaders.at[1]->name, "Isaac Brock the 2nd");
}
