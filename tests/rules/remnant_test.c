#include "rules/split.h"

#include "support/front.h"

static Turn *turn;

static Unit *regiment(int men)
{
    return front_garrison(turn, SIDE_US, "albany", men);
}

static const char *fault_of(const Unit *remnant, const Unit *host)
{
    return remnant_fault(arena, turn->rules, turn->world->lists[RECORD_UNIT], remnant, host);
}

TEST(a_host_and_all_its_guests_stay_within_a_thousand)
{
    turn = front_new(PRESET_CLUB);
    const Unit *host = regiment(700);
    regiment(150)->host = host;
    ck_assert_ptr_null(fault_of(regiment(150), host));
    ASSERT_CONTAINS(fault_of(regiment(151), host), "would have 1001 men");
}

TEST(demi_brigades_do_not_nest)
{
    turn = front_new(PRESET_CLUB);
    Unit *middle = regiment(190);
    const Unit *large = regiment(500);
    Unit *small = regiment(100);
    middle->host = large;
    ASSERT_CONTAINS(fault_of(small, middle), "one host");
    middle->host = NULL;
    small->host = middle;
    ASSERT_CONTAINS(fault_of(middle, large), "one host");
}

TEST(a_regiment_in_training_takes_nobody_in)
{
    turn = front_new(PRESET_CLUB);
    Unit *host = regiment(500);
    host->training = TRAINING_NONE;
    ASSERT_CONTAINS(fault_of(regiment(100), host), "in training");
}
