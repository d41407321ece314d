/* What must hold in every war, tried on seeded wars between players who order at random. */
#include "engine/battle.h"
#include "engine/organise.h"
#include "engine/sequence.h"
#include "model/invariant.h"
#include "support/random_war.h"

static const char *const campaigns[] = {"war-of-1812", "niagara-1814", "detroit-1812"};

TEST_EACH(every_war_ends_and_stays_consistent, 0, 6)
{
    Turn *turn = random_war(campaigns[_i % 3], PRESET_CLUB, _i);
    const War *war = world_war(turn->world);
    for (int month = war->start; month <= war->end && war->state != WAR_OVER; month++) {
        sequence_play_month(turn);
        ASSERT_OK(world_check(turn->world, &error));
    }
    ck_assert_int_eq(war->state, WAR_OVER);
}
