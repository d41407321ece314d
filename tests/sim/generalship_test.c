/* What the computer player makes of small, plain situations on the frontier of support/front.h. */
#include "sim/players.h"

#include "model/world.h"
#include "support/front.h"

/* The US is the computer's, with supply to spare, in August 1813. Erie is an open town of value 6,
 * two days from Buffalo, where 900 militia would turn out. Lewiston is a second way to it. */
static Turn *frontier(void)
{
    Turn *turn = front_new(PRESET_CLUB);
    world_war(turn->world)->date = DATE(1813, 8);
    world_nation(turn->world, SIDE_US)->supply = 30;
    Place *erie = front_place(turn, "erie");
    erie->fort = WORKS_NONE;
    erie->kind = PLACE_TOWN;
    erie->value = 6;
    fixture_place(turn, "lewiston", "new-york", PLACE_POST)->value = 1;
    front_link(turn, "lewiston", "erie", LINK_ROAD, 48);
    front_link(turn, "lewiston", "buffalo", LINK_ROAD, 48);
    return turn;
}

static void see(Turn *turn, const char *place, int men)
{
    Sighting *seen = world_add(turn->world, RECORD_SIGHTING, place);
    *seen = (Sighting){.record = seen->record,
                       .side = SIDE_US,
                       .place = front_place(turn, place),
                       .date = turn_date(turn) - 1,
                       .men = men};
}

static OrderList orders_for(const Turn *turn, Charge charge)
{
    const Picture *picture = fixture_picture(turn, viewer_of_side(SIDE_US));
    return computer_orders(picture, roads_new(arena, &turn->rules->war, picture->lists), charge);
}

static OrderList orders_of(const Turn *turn)
{
    return orders_for(turn, CHARGE_MONTH);
}

/* NULL if there is none. A subject of NULL is any. */
static const Order *order_among(OrderList orders, Verb verb, const char *subject)
{
    FOR_ITEMS (const Order, order, orders) {
        if (order->verb == verb && (subject == NULL || text_equal(order->subject, subject)))
            return order;
    }
    return NULL;
}

/* "move erie", or "" if the force is given no task. */
static const char *task_of(OrderList orders, const char *force)
{
    FOR_ITEMS (const Order, order, orders) {
        if (verb_is_task(order->verb) && text_equal(order->subject, force))
            return TEXT_JOIN(arena, " ", word_of(&verb_words, (int)order->verb), order->object);
    }
    return "";
}

static const struct {
    int enemy;
    Works works;
    int month;
    int supply;
    const char *task;
} prospects[] = {
    {1000, WORKS_NONE, 8, 5, "move erie"},    /* 3,600 against 1,900 */
    {5000, WORKS_NONE, 8, 5, ""},             /* outnumbered */
    {1000, WORKS_FORT, 8, 5, "besiege erie"}, /* too strong to storm */
    {1000, WORKS_NONE, 12, 5, ""},            /* winter */
    {1000, WORKS_NONE, 8, 1, ""},             /* one point pays for only 1,000 men */
};

TEST_EACH(it_attacks_at_good_odds_in_season_and_in_supply, 0, COUNT_OF(prospects))
{
    Turn *turn = frontier();
    world_war(turn->world)->date = DATE(1813, prospects[_i].month);
    world_nation(turn->world, SIDE_US)->supply = prospects[_i].supply;
    front_place(turn, "erie")->fort = prospects[_i].works;
    front_force(turn, "army", SIDE_US, "buffalo", 3600);
    see(turn, "erie", prospects[_i].enemy);
    ck_assert_str_eq(task_of(orders_of(turn), "army"), prospects[_i].task);
}

TEST(it_storms_a_fort_at_ten_to_one)
{
    Turn *turn = frontier();
    Place *erie = front_place(turn, "erie");
    erie->fort = WORKS_FORT;
    erie->value = 2;
    front_force(turn, "army", SIDE_US, "buffalo", 5000);
    see(turn, "erie", 100);
    ck_assert_str_eq(task_of(orders_of(turn), "army"), "assault erie");
}

TEST(it_attacks_in_winter_once_the_peace_may_come)
{
    Turn *turn = frontier();
    world_war(turn->world)->date = DATE(1814, 12);
    front_force(turn, "army", SIDE_US, "buffalo", 3600);
    see(turn, "erie", 500);
    ck_assert_str_eq(task_of(orders_of(turn), "army"), "move erie");
}

TEST(orders_for_a_season_look_further_ahead)
{
    Turn *turn = frontier();
    world_war(turn->world)->date = DATE(1813, 7);
    fixture_place(turn, "depot", "new-york", PLACE_POST);
    front_link(turn, "depot", "buffalo", LINK_ROAD, 300); /* 25 days */
    front_force(turn, "army", SIDE_US, "depot", 3600);
    see(turn, "erie", 500);
    ck_assert_str_eq(task_of(orders_of(turn), "army"), "move buffalo");
    ck_assert_str_eq(task_of(orders_for(turn, CHARGE_SEASON), "army"), "move erie");
}

TEST(two_forces_that_are_too_weak_alone_attack_together)
{
    Turn *turn = frontier();
    see(turn, "erie", 2000);
    front_force(turn, "left", SIDE_US, "buffalo", 2000);
    ck_assert_str_eq(task_of(orders_of(turn), "left"), "");

    front_force(turn, "right", SIDE_US, "lewiston", 2000);
    const OrderList orders = orders_of(turn);
    ck_assert_str_eq(task_of(orders, "left"), "move erie");
    ck_assert_str_eq(task_of(orders, "right"), "move erie");
    /* The first to come up has 2,000 men to their 2,900, and must not go in at that. */
    ck_assert_int_gt(order_among(orders, VERB_ATTACK_ONLY, "left")->amount, 75);
}

TEST(it_buys_supply_for_an_army_that_has_more_to_win)
{
    Turn *turn = frontier();
    ((Rules *)turn->rules)->settings.us_income_1813 = 0;
    world_war(turn->world)->date = DATE(1813, 7);
    world_nation(turn->world, SIDE_US)->supply = 0;
    see(turn, "erie", 1000);
    ck_assert_ptr_null(order_among(orders_of(turn), VERB_BUY, NULL));

    front_force(turn, "army", SIDE_US, "buffalo", 2000);
    const OrderList orders = orders_of(turn);
    ck_assert_str_eq(task_of(orders, "army"), "move erie");
    ck_assert_int_eq(order_among(orders, VERB_BUY, NULL)->amount, 1);
}

TEST(it_relieves_a_siege)
{
    Turn *turn = frontier();
    Place *buffalo = front_place(turn, "buffalo");
    buffalo->fort = WORKS_FORT;
    front_place(turn, "erie")->value = 0;
    front_garrison(turn, SIDE_US, "buffalo", 600);
    Siege *siege = world_add(turn->world, RECORD_SIEGE, "buffalo");
    *siege = (Siege){.record = siege->record,
                     .place = buffalo,
                     .besieger = SIDE_BRITISH,
                     .since = DATE(1813, 7)};
    see(turn, "buffalo", 1200);
    front_force(turn, "army", SIDE_US, "utica", 1500);
    ck_assert_str_eq(task_of(orders_of(turn), "army"), "move buffalo");
}

TEST(it_takes_back_its_own_ground_in_winter)
{
    Turn *turn = frontier();
    world_war(turn->world)->date = DATE(1814, 1);
    front_place(turn, "buffalo")->side = SIDE_BRITISH;
    see(turn, "buffalo", 500);
    front_force(turn, "army", SIDE_US, "utica", 1500);
    ck_assert_str_eq(task_of(orders_of(turn), "army"), "move buffalo");
}

TEST(it_leaves_a_garrison_in_a_conquest)
{
    Turn *turn = frontier();
    Place *erie = front_place(turn, "erie");
    erie->side = SIDE_US;
    const Force *army = front_force(turn, "army", SIDE_US, "erie", 1000)->force;
    fixture_unit(turn, "small", SIDE_US, erie, 300)->force = army;
    fixture_unit(turn, "enough", SIDE_US, erie, 700)->force = army;
    ck_assert_str_eq(order_among(orders_of(turn), VERB_DETACH, NULL)->subject, "enough");
}

TEST(it_calls_out_the_reserve_only_for_a_place_in_danger)
{
    Turn *turn = frontier();
    front_place(turn, "erie")->fort = WORKS_FORT;
    front_place(turn, "erie")->value = 0;
    front_place(turn, "buffalo")->value = 8;
    Reserve *reserve = world_add(turn->world, RECORD_RESERVE, "new-york");
    *reserve = (Reserve){
        .record = reserve->record, .side = SIDE_US, .region = fixture_region(turn, "new-york")};
    reserve->men[TROOPS_VOLUNTEERS] = 5000;
    ck_assert_ptr_null(order_among(orders_of(turn), VERB_CALL_OUT, NULL));

    see(turn, "erie", 3000);
    ck_assert_str_eq(order_among(orders_of(turn), VERB_CALL_OUT, NULL)->subject, "new-york");
}

TEST(an_army_that_can_come_in_time_supports_its_neighbour)
{
    Turn *turn = frontier();
    front_place(turn, "erie")->fort = WORKS_FORT;
    front_place(turn, "erie")->value = 0;
    front_place(turn, "buffalo")->value = 8;
    front_garrison(turn, SIDE_US, "buffalo", 400);
    front_force(turn, "army", SIDE_US, "lewiston", 1500);
    see(turn, "erie", 2000);
    ck_assert_str_eq(task_of(orders_of(turn), "army"), "support buffalo");
}
