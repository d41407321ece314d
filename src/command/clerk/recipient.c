#include "command/clerk/recipient.h"

bool call_is_host(const Call *call)
{
    return call_leave(call, ROLE_HOST) == LEAVE_GIVEN;
}

bool recipient_is_askers(const Call *call, const Recipient *to)
{
    const Player *player = call->viewer.player;
    return call_is_host(call) || (to->audience == call->viewer.audience &&
                                  text_equal(to->player, player != NULL ? player->key : ""));
}

Cell recipient_cell(const Campaign *campaign, const Recipient *to)
{
    const Player *player = world_find(campaign->world, RECORD_PLAYER, to->player);
    const Side side = audience_side(to->audience);
    const bool umpired = world_war(campaign->world)->seating == SEATING_UMPIRE;
    if (*to->player != '\0')
        return (Cell){to->player, player != NULL ? player->name : to->player};
    if (side != SIDE_NONE)
        return (Cell){side_key(side), side_name(side)};
    return to->audience == AUDIENCE_ALL ? (Cell){"club", "The club"}
                                        : (Cell){"umpire", umpired ? "The umpire" : "The host"};
}

Cell recipient_address_cell(const Call *call, const Recipient *to)
{
    const char *shown = address_shown(call->arena, to->address);
    return (Cell){call_is_host(call) ? to->address : shown, shown};
}
