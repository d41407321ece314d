#include "tabletop/play/offer.h"

#include "tabletop/play/action.h"

static bool allows(Arena *arena, const Game *game, const Procedure *procedure, const Action *action)
{
    return action_is_allowed(game, procedure, action, &(Error){.arena = arena});
}

/* False if the rules do not allow it. One that takes a range is tried at the shortest. */
static bool fill_offer(Arena *arena, const Game *game, Body *body, Offer *offer)
{
    const bool aimed = (offer->procedure->takes & TAKES_TARGET) != 0;
    const bool friendly = (offer->procedure->takes & TAKES_FRIEND) != 0;
    Action action = body != NULL ? action_of(body, NULL) : (Action){0};
    if (offer->situation != NOBODY)
        action.with[offer->situation] = 1;
    if (!aimed || body == NULL)
        return allows(arena, game, offer->procedure, &action);
    FOR_ITEMS (Body, target, game->sides[friendly ? body->side : side_enemy(body->side)]) {
        action.targets = (Party){{target}, 1};
        if (target != body && body_is_on_table(target) &&
            (offer->procedure->forbid == NULL || offer->procedure->forbid(game, &action) == NULL) &&
            allows(arena, game, offer->procedure, &action))
            LIST_PUSH(arena, &offer->targets, target);
    }
    return offer->targets.count > 0;
}

static void add_offers(Arena *arena, const Game *game, Body *body, const Procedure *procedure,
                       OfferList *offers)
{
    Offer plain = {procedure, NOBODY};
    if (fill_offer(arena, game, body, &plain)) {
        LIST_PUSH(arena, offers, plain);
        return;
    }
    for (int i = 0; i < game->book->situations.count; i++) {
        Offer offer = {procedure, i};
        if ((procedure->situations & BIT(i)) != 0 && fill_offer(arena, game, body, &offer))
            LIST_PUSH(arena, offers, offer);
    }
}

OfferList offers_for(Arena *arena, const Game *game, Body *body)
{
    OfferList offers = {0};
    for (const Procedure *const *each = game->book->procedures + 1; *each != NULL; each++) {
        if ((((*each)->takes & TAKES_UNIT) != 0) == (body != NULL))
            add_offers(arena, game, body, *each, &offers);
    }
    return offers;
}

IndexList offer_ranges(Arena *arena, const Game *game, const Procedure *procedure, Action action)
{
    IndexList ranges = {0};
    action.range = 0;
    while (procedure->next_range != NULL &&
           (action.range = procedure->next_range(game, &action)) > 0) {
        if (allows(arena, game, procedure, &action))
            LIST_PUSH(arena, &ranges, action.range);
    }
    return ranges;
}
