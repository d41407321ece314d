#include "engine/battle/battle.h"
#include "support/front.h"

typedef struct {
    Turn *turn;
    const Unit *attacker;
    const Unit *defender;
} Fight;

static Fight attack(const char *place)
{
    Fight fight = {front_new(PRESET_PRINTED)};
    fight.attacker = front_force(fight.turn, "army", SIDE_US, "buffalo", 900);
    fight.defender = front_garrison(fight.turn, SIDE_BRITISH, place, 1200);
    front_order(fight.turn, SIDE_US, VERB_MOVE, "army", "york");
    front_play(fight.turn, 1);
    return fight;
}

TEST(the_loser_retreats_and_the_winner_takes_the_place_and_marches_on)
{
    const Fight fight = attack("erie");
    front_decide(fight.turn, WINNER_US);
    ASSERT_AT(fight.defender, "ancaster");
    ASSERT_AT(fight.attacker, "erie");
    ck_assert_int_eq(front_place(fight.turn, "erie")->side, SIDE_US);
    ck_assert_int_eq(world_score(fight.turn->world)->points, 65 - 1 - 2);
    front_play(fight.turn, 1);
    ASSERT_AT(front_battle(fight.turn), "ancaster");
}

TEST_EACH(an_attacker_who_loses_or_draws_goes_back_and_does_not_try_again, 0, 2)
{
    const Fight fight = attack("erie");
    front_decide(fight.turn, _i == 0 ? WINNER_BRITISH : WINNER_DRAW);
    front_play(fight.turn, 2);
    ASSERT_AT(fight.attacker, "buffalo");
    ASSERT_AT(fight.defender, "erie");
    ck_assert_int_eq(fight.turn->world->battles.count, 1);
}

TEST(a_loser_with_nowhere_to_go_surrenders)
{
    const Fight fight = attack("york");
    front_decide(fight.turn, WINNER_US);
    ck_assert_int_eq(fight.defender->men, 0);
    ck_assert_int_eq(fight.defender->prisoners, 1200);
    /* Three places, a battle, and two whole five hundreds of men. */
    ck_assert_int_eq(world_score(fight.turn->world)->points, 65 - (2 + 1 + 5) - 1 - 2);
}

TEST(a_leader_escapes_when_his_men_surrender)
{
    Turn *turn = front_new(PRESET_PRINTED);
    const Force *army = front_force(turn, "army", SIDE_US, "ancaster", 900)->force;
    Leader *leader = world_add(turn->world, RECORD_LEADER, "hull");
    *leader = (Leader){.record = leader->record, .rating = 1, .place = army->place, .force = army};
    leader->name = "Hull";
    leader->rank = "";
    front_force(turn, "division", SIDE_BRITISH, "york", 900);
    front_order(turn, SIDE_BRITISH, VERB_MOVE, "division", "ancaster");
    front_play(turn, 1);
    front_decide(turn, WINNER_BRITISH);
    ASSERT_AT(leader, "albany");
}

TEST(an_attacker_whose_battle_is_cancelled_falls_back)
{
    const Fight fight = attack("erie");
    battle_cancel(fight.turn, front_battle(fight.turn));
    front_play(fight.turn, 2);
    ASSERT_AT(fight.attacker, "buffalo");
    ck_assert_int_eq(turn_date(fight.turn), DATE(1812, 9));
}
