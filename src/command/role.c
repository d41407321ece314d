#include "command/role.h"

static Leave leave_if(bool allowed)
{
    return allowed ? LEAVE_GIVEN : LEAVE_REFUSED;
}

Leave role_leave(Role role, const War *war, Audience viewer, bool holder)
{
    const Side side = audience_side(viewer);
    const bool sees_all = holder && viewer == AUDIENCE_UMPIRE;
    const bool umpire = sees_all && war->seating == SEATING_UMPIRE;
    const bool solo = war_solo_side(war) != SIDE_NONE && (sees_all || side == war_solo_side(war));
    const bool opponent = side != SIDE_NONE && war->seating == SEATING_NO_UMPIRE;
    switch (role) {
    case ROLE_ANYONE:
        return LEAVE_GIVEN;
    case ROLE_SIDE:
        return leave_if(side != SIDE_NONE);
    case ROLE_UMPIRE:
        return leave_if(umpire);
    case ROLE_HOST:
        return leave_if(holder && (side == SIDE_NONE || solo));
    case ROLE_TURN:
        return leave_if(umpire || solo);
    case ROLE_TABLE:
        return leave_if(umpire || solo || opponent);
    case ROLE_AGREED:
        break;
    }
    return opponent ? LEAVE_BY_AGREEMENT : leave_if(umpire || solo);
}

const char *role_refusal(Role role, const War *war)
{
    if (role == ROLE_SIDE)
        return "is for one side";
    if (war->seating == SEATING_UMPIRE)
        return "is for the umpire alone";
    if (role == ROLE_HOST)
        return "is for whoever runs the server or holds the file";
    if (role == ROLE_UMPIRE)
        return "is for an umpire, and this campaign has none";
    return role == ROLE_TURN
               ? "is for an umpire. With none, the turn plays when both sides are ready"
               : "is for one of the two sides";
}

Audience role_holders_view(const War *war)
{
    if (war->seating == SEATING_UMPIRE || war->state == WAR_OVER)
        return AUDIENCE_UMPIRE;
    return war->seating == SEATING_NO_UMPIRE ? AUDIENCE_ALL : side_audience(war_solo_side(war));
}

bool role_side_is_open(const War *war, Side side)
{
    return war->state == WAR_OVER || war_solo_side(war) != side_enemy(side);
}
