#include "report/orders/orders.h"

#include "engine/sequence.h"
#include "sim/players.h"
#include "support/fixture.h"
#include "support/lines.h"

static void assert_template_changes_nothing(const Turn *turn, Side side)
{
    const Picture *picture = fixture_picture(turn, viewer_of_side(side));
    const Review review =
        review_order_file(picture, lines_read("orders.txt", report_template_text(picture)));
    ck_assert_int_gt(review.orders, 0);
    FOR_ITEMS (const Finding, finding, review.findings)
        ck_assert_msg(finding->kind == FINDING_STANDING || finding->kind == FINDING_PASSED_OVER,
                      "%s: %s", finding->text, finding->remark);
}

TEST_EACH(in_the_middle_of_a_war_the_template_can_be_sent_back_as_it_is, SEAT_COMPUTER, SEAT_IDLE)
{
    Seat seats[SIDE_COUNT] = {(Seat)_i, (Seat)_i};
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "template");
    turn->plan = seats_plan;
    turn->planner = seats;
    turn->resolve_battles = true;
    turn->world->quiet = true;
    for (int year = 1812; year <= 1814; year++) {
        sequence_play_until(turn, DATE(year, 10));
        FOR_SIDES (side)
            assert_template_changes_nothing(turn, side);
    }
}
