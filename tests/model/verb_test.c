#include "model/order.h"

#include "support/suite.h"

static const char *key_of(Verb verb, const char *subject, const char *object, int amount)
{
    return order_key(
        arena,
        &(Order){
            .side = SIDE_US, .verb = verb, .subject = subject, .object = object, .amount = amount});
}

TEST(a_slot_is_named_for_one_of_its_own_verbs)
{
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        const VerbType *leader = &verb_types[verb_types[verb].slot];
        ck_assert_int_eq(leader->slot, verb_types[verb].slot);
        ck_assert_int_eq(leader->group, verb_types[verb].group);
        ck_assert_int_eq(word_find(arena, &verb_words, word_of(&verb_words, (int)verb)), verb);
    }
}

/* Campaign files hold these keys. */
TEST(orders_that_replace_each_other_share_a_key)
{
    ck_assert_str_eq(key_of(VERB_RAID, "army", "york", 1), "us/hold/army");
    ck_assert_str_eq(key_of(VERB_WITHDRAW, "army", "", 200), "us/stand/army");
    ck_assert_str_eq(key_of(VERB_DETACH, "army", "", 0), "us/join/army");
    ck_assert_str_eq(key_of(VERB_DRAFT, "few", "many", 0), "us/demi-brigade/few");
    ck_assert_str_eq(key_of(VERB_CONVERT, "guns", "erie", 0), "us/work/guns");
    ck_assert_str_eq(key_of(VERB_TRAIN, "georgia", "militia", 1), "us/train/georgia/militia");
    ck_assert_str_eq(key_of(VERB_SPLIT, "georgia", "", 900), "us/split/georgia/900");
    ck_assert_str_eq(key_of(VERB_BUY, "", "", 2), "us/buy");
}
