#include "intel/order_check.h"

Opinion opinion(const NameResolver *resolver, OpinionKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *remark = text_vformat(resolver->arena, format, arguments);
    va_end(arguments);
    return (Opinion){kind, text_capitalised(resolver->arena, remark)};
}

/* NULL unless it is something that a player can be given to command. */
static const Record *subject_of(const NameResolver *resolver, const Order *order)
{
    const KindSet kinds = verb_types[order->verb].subject & (ANY_MEMBER | A_PORT);
    return kinds != 0 ? resolver_by_key(resolver, kinds, order->subject) : NULL;
}

static const Player *owner_of(const Record *subject)
{
    if (subject->record_kind == RECORD_PORT)
        return ((const Port *)subject)->player;
    if (subject->record_kind == RECORD_UNIT)
        return unit_player((const Unit *)subject);
    const Force *force = record_force(subject);
    return force != NULL ? force->player : NULL;
}

static bool has_commander(const Picture *picture)
{
    FOR_EACH (const Player, player, picture->players) {
        if (player->commander)
            return true;
    }
    return false;
}

static bool has_garrison_at(const Picture *picture, const char *place)
{
    FOR_EACH (const Unit, unit, picture->units) {
        if (unit->force == NULL && unit->player == picture->viewer.player &&
            text_equal(unit->place->key, place))
            return true;
    }
    return false;
}

/* What belongs to no player is the commander's. Where there is none, any player may speak for the
 * side as a whole, or take a leader who has no force. */
bool order_is_viewers(const NameResolver *resolver, const Order *order)
{
    const Picture *picture = resolver->picture;
    const Player *player = picture->viewer.player;
    if (player == NULL || player->commander)
        return true;
    const Record *subject = subject_of(resolver, order);
    if (subject == NULL && order->verb == VERB_FORM)
        return true;
    if (subject == NULL && verb_is_stance(order->verb))
        return has_garrison_at(picture, order->subject);
    if (subject == NULL || (subject->record_kind == RECORD_LEADER && record_force(subject) == NULL))
        return !has_commander(picture);
    return owner_of(subject) == player;
}

static Opinion check_authority(const NameResolver *resolver, const Order *order)
{
    if (resolver->picture->war->state == WAR_OVER)
        return opinion(resolver, OPINION_REFUSED, "The war is over.");
    if (order_is_viewers(resolver, order))
        return SOUND;
    const Record *subject = subject_of(resolver, order);
    if (subject == NULL)
        return opinion(resolver, OPINION_REFUSED,
                       "Only your side's commander may give that order.");
    const Player *owner = owner_of(subject);
    return opinion(resolver, OPINION_REFUSED, "%s is not yours: it is under %s.", subject->name,
                   owner != NULL ? owner->name : "your side's commander");
}

static bool is_computers(const NameResolver *resolver, const Order *order)
{
    const Force *force = picture_find(resolver->picture, RECORD_FORCE, order->subject);
    return picture_nation(resolver->picture, order->side)->computer ||
           (force != NULL && force->computer);
}

static Opinion check_by_group(const NameResolver *resolver, const Order *order)
{
    switch (verb_types[order->verb].group) {
    case GROUP_MUSTER:
        return order_check_muster(resolver, order);
    case GROUP_YARD:
        return order_check_yard(resolver, order);
    case GROUP_GOVERNMENT:
        return order_check_government(resolver, order);
    case GROUP_SQUADRON:
        return order_check_squadron(resolver, order);
    case GROUP_ORGANISATION:
    case GROUP_TASK:
    case GROUP_STANCE:
        break;
    }
    return order_check_field(resolver, order);
}

Opinion order_check(const NameResolver *resolver, const Order *order)
{
    Opinion found = check_authority(resolver, order);
    if (found.kind == OPINION_REFUSED)
        return found;
    found = check_by_group(resolver, order);
    if (found.kind == OPINION_REFUSED || !is_computers(resolver, order))
        return found;
    return (Opinion){OPINION_DOUBTFUL,
                     TEXT_JOIN(resolver->arena, " ", found.remark,
                               "The computer has this command, and may change the order.")};
}

Opinion order_check_cancel(const NameResolver *resolver, const Order *order)
{
    const Opinion found = check_authority(resolver, order);
    const Order *standing = resolver_standing(resolver, order);
    if (found.kind == OPINION_REFUSED ||
        (standing != NULL && standing->verb == order->verb && order->verb != VERB_APPROACH))
        return found;
    if (order->verb == VERB_APPROACH && order->side != SIDE_BRITISH)
        return opinion(resolver, OPINION_REFUSED, "Only Britain approaches the tribes.");
    if (order->verb == VERB_APPROACH)
        return opinion(resolver, OPINION_SOUND, "Every tribe is approached.");
    return opinion(resolver, OPINION_REFUSED, "There is no such order to cancel.");
}
