#include "intel/order_check.h"

Opinion opinion(const Staff *staff, OpinionKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *remark = text_vformat(staff->arena, format, arguments);
    va_end(arguments);
    return (Opinion){kind, text_capitalised(staff->arena, remark)};
}

static const Record *subject_of(const Staff *staff, const Order *order)
{
    if (order->verb >= VERB_BUILD && order->verb <= VERB_LAUNCH)
        return staff_by_key(staff, KIND_BIT(RECORD_PORT), order->subject);
    const bool in_field = order->verb >= VERB_FORM && order->verb != VERB_SAIL;
    if (in_field || order->verb == VERB_WORK || order->verb == VERB_CONVERT)
        return staff_by_key(staff, ANY_MEMBER, order->subject);
    return NULL;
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
bool order_is_viewers(const Staff *staff, const Order *order)
{
    const Picture *picture = staff->picture;
    const Player *player = picture->viewer.player;
    if (player == NULL || player->commander)
        return true;
    const Record *subject = subject_of(staff, order);
    if (subject == NULL && order->verb == VERB_FORM)
        return true;
    if (subject == NULL && verb_is_stance(order->verb))
        return has_garrison_at(picture, order->subject);
    if (subject == NULL || (subject->record_kind == RECORD_LEADER && record_force(subject) == NULL))
        return !has_commander(picture);
    return owner_of(subject) == player;
}

static Opinion check_authority(const Staff *staff, const Order *order)
{
    if (staff->picture->war->state == WAR_OVER)
        return opinion(staff, OPINION_REFUSED, "The war is over.");
    if (order_is_viewers(staff, order))
        return SOUND;
    const Record *subject = subject_of(staff, order);
    if (subject == NULL)
        return opinion(staff, OPINION_REFUSED, "Only your side's commander may give that order.");
    const Player *owner = owner_of(subject);
    return opinion(staff, OPINION_REFUSED, "%s is not yours: it is under %s.", subject->name,
                   owner != NULL ? owner->name : "your side's commander");
}

static bool is_computers(const Staff *staff, const Order *order)
{
    const Force *force = picture_find(staff->picture, RECORD_FORCE, order->subject);
    return picture_nation(staff->picture, order->side)->computer ||
           (force != NULL && force->computer);
}

Opinion order_check(const Staff *staff, const Order *order)
{
    Opinion found = check_authority(staff, order);
    if (found.kind == OPINION_REFUSED)
        return found;
    found = order->verb < VERB_FORM || order->verb == VERB_SAIL ? order_check_home(staff, order)
                                                                : order_check_field(staff, order);
    if (found.kind == OPINION_REFUSED || !is_computers(staff, order))
        return found;
    return (Opinion){OPINION_DOUBTFUL,
                     TEXT_JOIN(staff->arena, " ", found.remark,
                               "The computer has this command, and may change the order.")};
}

Opinion order_check_cancel(const Staff *staff, const Order *order)
{
    const Opinion found = check_authority(staff, order);
    const Order *standing = staff_standing(staff, order);
    if (found.kind == OPINION_REFUSED ||
        (standing != NULL && standing->verb == order->verb && order->verb != VERB_APPROACH))
        return found;
    if (order->verb == VERB_APPROACH && order->side != SIDE_BRITISH)
        return opinion(staff, OPINION_REFUSED, "Only Britain approaches the tribes.");
    if (order->verb == VERB_APPROACH)
        return opinion(staff, OPINION_SOUND, "Every tribe is approached.");
    return opinion(staff, OPINION_REFUSED, "There is no such order to cancel.");
}
