/* The part of intel/order_check.h for approaching the tribes. */
#include "intel/order_check.h"

#include "rules/council.h"

#define ONLY_BRITAIN REFUSE("Only Britain approaches the tribes.")

static bool may_approach(const Picture *picture, Side side)
{
    return side == SIDE_BRITISH || picture->rules->settings.tribes_lean;
}

static TribeList tribes_named(const NameResolver *resolver, const Order *order)
{
    const TextList keys = text_split(resolver->arena, order->detail, ",");
    TribeList tribes = {0};
    FOR_ITEMS (const char *, key, keys) {
        const Tribe *tribe = picture_find(resolver->picture, RECORD_TRIBE, *key);
        if (tribe != NULL)
            LIST_PUSH(resolver->arena, &tribes, tribe);
    }
    return tribes;
}

static Opinion check_tribe(const NameResolver *resolver, const Tribe *tribe, Side side)
{
    const Rules *rules = resolver->picture->rules;
    if (council_leaning(rules, tribe) == LEANING_DISPERSED)
        return DOUBT("The %s are no longer a nation in that land, so no envoy goes.", tribe->name);
    if (tribe->withdrawn)
        return DOUBT("The %s have left the war for good.", tribe->name);
    return rules->settings.tribes_lean && tribe_side(tribe) == side
               ? REMARK("The %s are your allies, and need no envoy while they are.", tribe->name)
               : SOUND;
}

/* A side has one list, which is easily taken for an order to each tribe. */
static Opinion check_dropped(const NameResolver *resolver, const Order *order, TribeList named)
{
    const Order *standing = resolver_standing(resolver, order);
    if (standing == NULL || named.count == 0)
        return SOUND;
    const TribeList before = tribes_named(resolver, standing);
    TextList dropped = {0};
    FOR_EACH (const Tribe, tribe, before) {
        if (!council_is_among(named, tribe))
            LIST_PUSH(resolver->arena, &dropped, tribe->name);
    }
    return dropped.count == 0 ? SOUND
                              : DOUBT("This ends the order to approach the %s. To keep them, name "
                                      "all the tribes in one order.",
                                      text_series(resolver->arena, dropped, "and"));
}

static Opinion check_chances(const NameResolver *resolver, Council council, Side side,
                             TribeList round)
{
    Arena *arena = resolver->arena;
    TextList chances = {0};
    TextList hopeless = {0};
    FOR_EACH (const Tribe, tribe, round) {
        council.tribe = tribe;
        const int faces = council_chances(council, side);
        if (faces == 0)
            LIST_PUSH(arena, &hopeless, tribe->name);
        else
            LIST_PUSH(arena, &chances,
                      text_format(arena, "%d in %d to %s the %s%s", faces, DIE_SIDES,
                                  tribe_side(tribe) == SIDE_NONE ? "win" : "make", tribe->name,
                                  tribe_side(tribe) == SIDE_NONE ? "" : " neutral"));
    }
    return opinion_and(
        resolver,
        chances.count > 0
            ? REMARK("As things stand, the chance is %s.", text_series(arena, chances, "and"))
            : SOUND,
        hopeless.count > 0 ? DOUBT("The %s cannot be won over until the war near them goes better.",
                                   text_series(arena, hopeless, "and"))
                           : SOUND);
}

static Opinion check_envoys(const NameResolver *resolver, const Order *order)
{
    const Picture *picture = resolver->picture;
    const Settings *settings = &picture->rules->settings;
    const Council council = {picture->rules, picture->lists, envoys_next(picture->war)};
    const TribeList round = envoys_round(resolver->arena, council, order->side, order);
    const int allowed = envoys_allowed(settings, order->side);
    const int sent = min_int(round.count, allowed);
    if (round.count == 0)
        return SOUND;
    if (allowed == 0)
        return DOUBT("Your side has no envoys in this campaign.");
    const Opinion cost =
        REMARK("%s in %s, for %d supply, and again each season but Winter until they are won.",
               text_counted(resolver->arena, sent, "envoy goes", "envoys go"),
               date_name(resolver->arena, council.date), sent * settings->envoy_supply);
    const Opinion queue =
        round.count > sent
            ? REMARK("Your side has no more, so the %s %swait their turn.", round.at[sent]->name,
                     round.count > sent + 1 ? "and those after them " : "")
            : SOUND;
    return opinion_and(resolver, opinion_and(resolver, cost, queue),
                       check_chances(resolver, council, order->side, round));
}

Opinion order_check_approach(const NameResolver *resolver, const Order *order)
{
    const Picture *picture = resolver->picture;
    if (!may_approach(picture, order->side))
        return ONLY_BRITAIN;
    if (envoys_next(picture->war) > picture->war->end)
        return DOUBT("The war ends before envoys can go out again, so this does nothing.");
    const TribeList named = tribes_named(resolver, order);
    Opinion found = picture->rules->settings.tribes_lean ? check_envoys(resolver, order) : SOUND;
    FOR_EACH (const Tribe, tribe, named)
        found = opinion_and(resolver, found, check_tribe(resolver, tribe, order->side));
    return opinion_and(resolver, found, check_dropped(resolver, order, named));
}

Opinion order_check_approach_all(const NameResolver *resolver, Side side)
{
    const Settings *settings = &resolver->picture->rules->settings;
    if (!may_approach(resolver->picture, side))
        return ONLY_BRITAIN;
    if (!settings->tribes_lean)
        return REMARK("Every tribe is approached.");
    return REMARK("Envoys go to every tribe that leans your way, up to %d a season, for at most "
                  "%d%% of your supply. To approach any other, name it.",
                  envoys_allowed(settings, side), settings->envoy_percent);
}
