#include "sim/players.h"

#include "intel/review.h"
#include "support/fixture.h"

TEST_EACH(its_orders_pass_as_a_letter_and_read_back_the_same, 0, 4)
{
    const Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "random");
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
