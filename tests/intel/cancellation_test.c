#include "intel/cancellation.h"

#include "intel/order_check.h"
#include "intel/sentence.h"
#include "support/fixture.h"

static const Order *stand(Turn *turn, Verb verb, const char *subject, const char *object)
{
    return world_put_order(turn->world, &(Order){.side = SIDE_US,
                                                 .verb = verb,
                                                 .subject = subject,
                                                 .object = object,
                                                 .detail = "",
                                                 .reason = ""});
}

static void assert_cancels(const Turn *turn, const char *what, const Order *order)
{
    const NameResolver resolver = resolver_of(fixture_picture(turn, viewer_of_side(SIDE_US)));
    InstructionList list;
    const char *fault = sentence_read(&resolver, TEXT_JOIN(arena, " ", "cancel", what), &list);
    ck_assert_msg(fault == NULL, "%s: %s", what, fault);
    ck_assert_int_eq(list.count, 1);
    ck_assert(list.at[0].cancel && order_same(&list.at[0].order, order));
    ck_assert_int_ne(order_check_cancel(&resolver, &list.at[0].order).kind, OPINION_REFUSED);
}

TEST(an_order_can_be_cancelled_though_its_subject_is_gone)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "words");
    const Order *order = stand(turn, VERB_MOVE, "us-lost-legion", "utica");
    assert_cancels(turn, "orders for us-lost-legion", order);
    assert_cancels(turn, "orders for Lost Legion", order);
    assert_cancels(turn, "move us-lost-legion to Utica", order);
    assert_cancels(turn, order->key, order);
}

TEST(an_order_can_be_cancelled_though_its_object_is_gone)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "words");
    const Order *order = stand(turn, VERB_JOIN, "us-marines", "us-lost-legion");
    assert_cancels(turn, "join US Marines to us-lost-legion", order);
    assert_cancels(turn, "the orders for US Marines", order);
}

TEST(a_name_is_cancelled_though_it_opens_with_a_word_of_the_order)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "words");
    fixture_unit(turn, "order-of-ohio", SIDE_US, turn->world->places.at[0], 500)->name =
        "Order of Ohio";
    assert_cancels(turn, "orders for Order of Ohio", stand(turn, VERB_HOLD, "order-of-ohio", ""));
}
