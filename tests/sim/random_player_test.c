#include "sim/random_player.h"

#include "intel/review.h"
#include "support/fixture.h"

TEST_EACH(its_orders_pass_as_a_letter_and_read_back_the_same, 0, 4)
{
    const Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "random");
    const Picture *picture = fixture_picture(turn, viewer_of_side((Side)(_i % SIDE_COUNT)));
    Random random = random_from(turn->dice, "player", _i);
    const OrderList orders = random_player_orders(picture, &random);
    ck_assert_int_gt(orders.count, 0);

    Staff staff = staff_of(picture);
    Letter letter = {0};
    FOR_ITEMS (const Order, order, orders) {
        if (order->verb == VERB_FORM)
            staff_expect_force(&staff, order);
        LIST_PUSH(arena, &letter, (LetterLine){letter.count + 1, sentence_write(&staff, order)});
    }
    const Review review = review_letter(picture, letter);
    ck_assert_int_eq(review.mistakes, 0);
    ck_assert_int_eq(review.findings.count, orders.count);
    FOR_ITEMS (const Finding, finding, review.findings)
        ck_assert_msg(order_same(&finding->instruction.order, &orders.at[finding->line - 1]), "%s",
                      finding->text);
}
