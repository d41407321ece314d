/* Which regiment may take a remnant in. */
#include "rules/split.h"
#include "support/front.h"

TEST(the_two_must_be_at_one_place)
{
    Turn *turn = front_new(PRESET_CLUB);
    const Unit *remnant = front_garrison(turn, SIDE_US, "albany", 100);
    const Unit *near = front_garrison(turn, SIDE_US, "albany", 500);
    const Unit *far = front_garrison(turn, SIDE_US, "utica", 500);
    const RecordList units = turn->world->lists[RECORD_UNIT];
    ck_assert_ptr_null(remnant_fault(arena, turn->rules, units, remnant, near));
    ASSERT_CONTAINS(remnant_fault(arena, turn->rules, units, remnant, far), "same place");
}
