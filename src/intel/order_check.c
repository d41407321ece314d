#include "intel/order_check.h"

Opinion opinion(const NameResolver *resolver, OpinionKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *remark = text_vformat(resolver->arena, format, arguments);
    va_end(arguments);
    return (Opinion){kind, text_capitalised(resolver->arena, remark)};
}

Opinion opinion_and(const NameResolver *resolver, Opinion first, Opinion second)
{
    if (first.kind == OPINION_REFUSED || second.kind == OPINION_REFUSED)
        return first.kind == OPINION_REFUSED ? first : second;
    return (Opinion){first.kind > second.kind ? first.kind : second.kind,
                     TEXT_JOIN(resolver->arena, " ", first.remark, second.remark)};
}

Opinion opinion_of_all(const NameResolver *resolver, const Opinion *parts, int count)
{
    Opinion found = SOUND;
    for (int i = 0; i < count; i++)
        found = opinion_and(resolver, found, parts[i]);
    return found;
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

static bool has_garrison_at(const Picture *picture, const Player *player, const char *place)
{
    FOR_EACH (const Unit, unit, picture->units) {
        if (unit->force == NULL && unit->player == player && text_equal(unit->place->key, place))
            return true;
    }
    return false;
}

static bool may_be_for_a_garrison(const Order *order)
{
    return (verb_types[order->verb].subject & A_PLACE) != 0;
}

static bool is_free_leader(const Record *subject)
{
    return subject != NULL && subject->record_kind == RECORD_LEADER &&
           record_force(subject) == NULL;
}

/* A leader with no force, or a garrison that several share, is spoken for by the order that stands.
 * Gives the team-mate who gave that order or whose force it is for; NULL if the viewer did or is.
 */
static const Player *claimant_of(const NameResolver *resolver, const Order *order,
                                 const Record *subject)
{
    const Player *viewer = resolver->picture->viewer.player;
    const Order *standing = resolver_standing(resolver, order);
    if (standing == NULL || standing->player == viewer)
        return NULL;
    if (subject == NULL && may_be_for_a_garrison(order))
        return has_garrison_at(resolver->picture, standing->player, order->subject)
                   ? standing->player
                   : NULL;
    if (!is_free_leader(subject))
        return NULL;
    const Record *target = resolver_by_key(resolver, A_FORCE, standing->object);
    const Player *receiver = target != NULL ? owner_of(target) : NULL;
    if (receiver == viewer)
        return NULL;
    return standing->player != NULL ? standing->player : receiver;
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
    if (claimant_of(resolver, order, subject) != NULL)
        return false;
    if (subject == NULL && order->verb == VERB_FORM)
        return true;
    if (subject == NULL && may_be_for_a_garrison(order))
        return has_garrison_at(picture, player, order->subject);
    if (subject == NULL || is_free_leader(subject))
        return !has_commander(picture);
    return owner_of(subject) == player;
}

static Opinion check_authority(const NameResolver *resolver, const Order *order)
{
    if (resolver->picture->war->state == WAR_OVER)
        return REFUSE("The war is over.");
    if (order_is_viewers(resolver, order))
        return SOUND;
    const Record *subject = subject_of(resolver, order);
    const Player *claimant = claimant_of(resolver, order, subject);
    if (claimant != NULL)
        return REFUSE("The order that stands, '%s', is %s's.",
                      sentence_write(resolver, resolver_standing(resolver, order)), claimant->name);
    if (subject == NULL)
        return REFUSE("Only your side's commander may give that order.");
    const Player *owner = owner_of(subject);
    if (owner == NULL && !has_commander(resolver->picture))
        return REFUSE("%s is not yours. It has been assigned to nobody, so ask the umpire for it.",
                      subject->name);
    return REFUSE("%s is not yours, but is under %s.", subject->name,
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

static Opinion check_legality(const NameResolver *resolver, const Order *order)
{
    const Opinion authority = check_authority(resolver, order);
    return authority.kind == OPINION_REFUSED ? authority : check_by_group(resolver, order);
}

static Opinion check_giving(const NameResolver *resolver, const Order *order)
{
    Opinion found = check_legality(resolver, order);
    if (found.kind == OPINION_REFUSED)
        return found;
    if (order->verb == VERB_JOIN || verb_is_march(order->verb))
        found = opinion_and(resolver, order_check_arrival(resolver, order), found);
    if (!is_computers(resolver, order))
        return found;
    return opinion_and(
        resolver, found,
        (Opinion){OPINION_DOUBTFUL, "The computer has this command, and may change the order."});
}

static Opinion check_unforming(const NameResolver *resolver, const Order *form)
{
    enum { NAMED_MAX = 4 };
    TextList named = {0};
    int count = 0;
    FOR_EACH (const Order, order, resolver->picture->orders) {
        if (order_depends_on(order, form) && ++count <= NAMED_MAX)
            LIST_PUSH(resolver->arena, &named,
                      text_format(resolver->arena, "'%s'", sentence_write(resolver, order)));
    }
    if (count > NAMED_MAX)
        LIST_PUSH(resolver->arena, &named,
                  text_format(resolver->arena, "%d more", count - NAMED_MAX));
    return count == 0 ? SOUND
                      : REMARK("That also cancels %s.", text_series(resolver->arena, named, "and"));
}

static Opinion check_cancelling(const NameResolver *resolver, const Order *order)
{
    const Opinion authority = check_authority(resolver, order);
    const Order *standing = resolver_standing(resolver, order);
    if (authority.kind == OPINION_REFUSED)
        return authority;
    if (order->verb == VERB_ATTACK_ONLY && (standing != NULL || order->amount == 0))
        return REMARK("It attacks at any odds.");
    if (order->verb == VERB_APPROACH)
        return order_check_approach_all(resolver, order->side);
    if (standing == NULL || standing->verb != order->verb)
        return REFUSE("There is no such order to cancel.");
    return order->verb == VERB_FORM ? check_unforming(resolver, standing) : SOUND;
}

static Opinion in_scratch(const NameResolver *resolver, const Order *order,
                          Opinion (*check)(const NameResolver *, const Order *))
{
    NameResolver scratch = *resolver;
    scratch.arena = arena_new();
    Opinion found = check(&scratch, order);
    found.remark = text_copy(resolver->arena, found.remark);
    arena_free(scratch.arena);
    return found;
}

Opinion order_check(const NameResolver *resolver, const Order *order)
{
    return in_scratch(resolver, order, check_giving);
}

Opinion order_check_cancel(const NameResolver *resolver, const Order *order)
{
    return in_scratch(resolver, order, check_cancelling);
}

bool order_is_legal(const NameResolver *resolver, const Order *order)
{
    return in_scratch(resolver, order, check_legality).kind != OPINION_REFUSED;
}
