#include "sim/players.h"

#include "intel/review.h"
#include "support/fixture.h"

static Turn *war_with_every_order(void)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "random");
    Rules *rules = fixture_rules(PRESET_CLUB);
    rules->war.support_days = 6;
    rules->war.entrench_days = 10;
    rules->war.scouting = rules->settings.keep_reserves = true;
    turn->rules = rules;
    return turn;
}

TEST(it_gives_the_orders_that_last_a_season)
{
    const Turn *turn = war_with_every_order();
    const Picture *picture = fixture_picture(turn, viewer_of_side(SIDE_US));
    const VerbSet wanted = VERB_BIT(VERB_SUPPORT) | VERB_BIT(VERB_ATTACK_ONLY) |
                           VERB_BIT(VERB_ENTRENCH) | VERB_BIT(VERB_SCOUT) | VERB_BIT(VERB_RIDE);
    VerbSet given = 0;
    bool via = false;
    bool then = false;
    for (int month = 0; month < 100; month++) {
        Random random = random_from(turn->dice, "player", month);
        const OrderList orders = random_player_orders(picture, &random);
        FOR_ITEMS (const Order, order, orders) {
            given |= VERB_BIT(order->verb);
            via = via || text_starts_with(order->detail, "via ");
            then = then || text_starts_with(order->detail, "then ");
        }
    }
    ck_assert((given & wanted) == wanted && via && then);
}

TEST_EACH(its_orders_pass_as_a_letter_and_read_back_the_same, 0, 4)
{
    const Turn *turn = war_with_every_order();
    const Picture *picture = fixture_picture(turn, viewer_of_side((Side)(_i % SIDE_COUNT)));
    Random random = random_from(turn->dice, "player", _i);
    const OrderList orders = random_player_orders(picture, &random);
    ck_assert_int_gt(orders.count, 0);

    NameResolver resolver = resolver_of(picture);
    OrderFile lines = {0};
    FOR_ITEMS (const Order, order, orders) {
        if (order->verb == VERB_FORM)
            resolver_expect_force(&resolver, order);
        LIST_PUSH(arena, &lines.lines,
                  (OrderLine){lines.lines.count + 1, sentence_write(&resolver, order)});
    }
    const Review review = review_order_file(picture, lines);
    ck_assert_int_eq(review.mistakes, 0);
    ck_assert_int_eq(review.findings.count, orders.count);
    FOR_ITEMS (const Finding, finding, review.findings)
        ck_assert_msg(order_same(&finding->instruction.order, &orders.at[finding->line - 1]), "%s",
                      finding->text);
}
