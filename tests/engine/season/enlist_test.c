#include "engine/season/enlist.h"

#include "support/scenario.h"

/* From the most particular to the least, and then two that cover other musters. */
static const struct {
    const char *region;
    const char *column;
} scopes[] = {{"virginia", "militia"},   {"virginia", ""}, {"", "militia"}, {"", ""}, {"ohio", ""},
              {"virginia", "volunteers"}};

TEST_EACH(the_most_particular_order_rules_a_muster, 0, 5)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    const Region *virginia = fixture_region(turn, "virginia");
    for (int i = COUNT_OF(scopes) - 1; i >= _i; i--)
        ORDER(turn, .verb = VERB_TRAIN, .subject = scopes[i].region, .object = scopes[i].column);
    ORDER(turn, .side = SIDE_BRITISH, .verb = VERB_TRAIN);
    ORDER(turn, .verb = VERB_DECLINE, .subject = "virginia", .object = "militia");

    const Muster muster = muster_open(turn, virginia, NULL, TROOPS_MILITIA, ORIGIN_MUSTER);
    const Order *order = muster_order(&muster, VERB_TRAIN, 0);
    ck_assert_int_eq(order != NULL, _i < 4);
    if (order != NULL) {
        ck_assert_str_eq(order->subject, scopes[_i].region);
        ck_assert_str_eq(order->object, scopes[_i].column);
    }
}
