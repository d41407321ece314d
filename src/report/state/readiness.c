#include "report/state/readiness.h"

#include "intel/prospect.h"
#include "report/state/situation.h"

static Chair marked(Chair chair, Date now, Date orders_in, Date ready)
{
    chair.readiness = ready == now       ? READINESS_READY
                      : orders_in == now ? READINESS_ORDERS_IN
                                         : READINESS_SILENT;
    chair.last_heard = max_int(orders_in, ready);
    return chair;
}

ChairList readiness_chairs(const Picture *picture)
{
    Arena *arena = picture->arena;
    const Date now = prospect_orders_month(picture);
    ChairList chairs = {0};
    FOR_EACH (const Nation, nation, picture->nations) {
        const Audience audience = side_audience(nation->side);
        if (nation->computer) {
            LIST_PUSH(arena, &chairs,
                      (Chair){{audience}, nation->key, "the computer", READINESS_COMPUTER});
            continue;
        }
        const int earlier = chairs.count;
        FOR_EACH (const Player, player, picture->players) {
            if (player->side == nation->side)
                LIST_PUSH(arena, &chairs,
                          marked((Chair){{audience, player}, player->key, player->name}, now,
                                 player->orders_in, player->ready));
        }
        const char *name = text_format(arena, "the %s side", side_adjective(nation->side));
        if (chairs.count == earlier)
            LIST_PUSH(arena, &chairs,
                      marked((Chair){{audience}, nation->key, name}, now, nation->orders_in,
                             nation->ready));
    }
    return chairs;
}

TextList readiness_late(const Picture *picture)
{
    TextList late = {0};
    const ChairList chairs = readiness_chairs(picture);
    FOR_ITEMS (const Chair, chair, chairs) {
        if (chair->readiness < READINESS_READY)
            LIST_PUSH(picture->arena, &late, chair->name);
    }
    return late;
}

const char *readiness_in_words(const Picture *picture)
{
    Arena *arena = picture->arena;
    const char *awaited = report_awaited(picture, AWAITED_BY_NAME);
    const TextList late = readiness_late(picture);
    if (picture->war->state == WAR_OVER)
        return "The war is over.";
    if (*awaited != '\0')
        return text_format(arena, "The war waits for %s.", awaited);
    if (picture->war->state == WAR_WAITING)
        return "The turn is half played, and waits only for you to play on.";
    if (late.count == 0)
        return "Everybody is ready. The war waits only for you.";
    return text_format(arena, "The war waits for %s.", text_series(arena, late, "and"));
}
