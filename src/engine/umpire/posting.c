/* Who goes with whom when the umpire changes a regiment, a leader or a force, of
 * engine/umpire/consequence.h. */
#include "engine/umpire/consequence.h"

#include "engine/army.h"
#include "rules/position.h"

static void move_unit(Turn *turn, const Unit *unit, const Place *place)
{
    army_move(turn, unit, place);
    if (unit->force != NULL && unit->force->place != place)
        EDIT(turn->world, unit)->force = NULL;
}

/* A demi-brigade follows its host, and parts from one that has changed sides. */
static void settle_guests(Turn *turn, const Unit *host)
{
    FOR_EACH (Unit, guest, turn->world->units) {
        if (guest->host != host)
            continue;
        if (guest->side != host->side) {
            guest->host = NULL;
            continue;
        }
        if (guest->place != host->place)
            army_move(turn, guest, host->place);
        guest->host = host;
        guest->force = host->force;
    }
}

/* A regiment has a quality or a date when it will get one, and never both. */
static void amend_training(Unit *unit, const Amendment *amendment)
{
    const Unit *wanted = (const Unit *)amendment->wanted;
    if (amendment_gives(amendment, "training_ends") && wanted->training_ends != NO_DATE) {
        unit->training = TRAINING_NONE;
        unit->morale = MORALE_NONE;
    } else if (!unit_is_training(wanted)) {
        unit->training_ends = NO_DATE;
    }
}

/* Where it is told to be, or else where the force, regiment or yard that it joins is. */
static const Place *unit_destination(const Amendment *amendment)
{
    const Unit *wanted = (const Unit *)amendment->wanted;
    if (amendment_gives(amendment, "place"))
        return wanted->place;
    if (amendment_gives(amendment, "force") && wanted->force != NULL)
        return wanted->force->place;
    if (amendment_gives(amendment, "host") && wanted->host != NULL)
        return wanted->host->place;
    if (amendment_gives(amendment, "yard") && wanted->yard != NULL)
        return wanted->yard->place;
    return wanted->place;
}

void posting_amend_unit(Turn *turn, Unit *unit, const Amendment *amendment)
{
    const Unit *wanted = (const Unit *)amendment->wanted;
    const Place *place = unit_destination(amendment);
    if (place != unit->place || wanted->force != unit->force || wanted->side != unit->side)
        unit->host = NULL;
    if (place != unit->place)
        move_unit(turn, unit, place);
    if (wanted->side != unit->side) {
        unit->force = NULL;
        unit->player = NULL;
        unit->yard = NULL;
    }
    if (amendment_gives(amendment, "host") && wanted->host != NULL)
        unit->force = wanted->host->force;
    if (wanted->arm != ARM_ARTILLERY)
        unit->guns = 0;
    amend_training(unit, amendment);

    const int men = unit->men;
    amendment_write(amendment, &unit->record);
    settle_guests(turn, unit);
    if (unit->men == 0 && (men > 0 || unit->wounded + unit->prisoners == 0)) {
        unit->men = men;
        army_lose_men(turn, unit, men, 0, 0);
    }
}

void posting_amend_leader(Leader *leader, const Amendment *amendment)
{
    const Leader *wanted = (const Leader *)amendment->wanted;
    if (amendment_gives(amendment, "force") && wanted->force != NULL)
        leader->place = wanted->force->place;
    if (wanted->place != leader->place || wanted->side != leader->side ||
        !leader_is_serving(wanted))
        leader->force = NULL;
}

void posting_amend_force(Turn *turn, Force *force, const Amendment *amendment)
{
    const Force *wanted = (const Force *)amendment->wanted;
    const bool called_back =
        amendment_gives(amendment, "place") && force_is_on_road(&turn->rules->war, force);
    force->entrenched &= wanted->link == force->link && wanted->miles == force->miles;
    if (wanted->place == force->place && !called_back)
        return;
    force->entrenched = false;
    force->place = wanted->place;
    force->from = NULL;
    force->link = NULL;
    force->bound = NULL;
    force->miles = 0;
    force->onset = ONSET_NONE;
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (unit->force == force)
            army_move(turn, unit, force->place);
    }
    FOR_EACH (Leader, leader, turn->world->leaders) {
        if (leader->force == force)
            leader->place = force->place;
    }
}

void posting_amend_link(World *world, const Link *link, int miles)
{
    FOR_EACH (Force, force, world->forces) {
        if (force->link != link)
            continue;
        force->miles = scale_nearest(force->miles, miles, link->miles);
        force->entrenched &= miles > 0;
    }
    FOR_EACH (Sighting, sighting, world->sightings) {
        if (sighting->link == link)
            sighting->miles = scale_nearest(sighting->miles, miles, link->miles);
    }
}
