/* What must be true of a World whenever it is loaded or saved, of model/world.h. */
#include "model/world.h"

static bool number_fits(const Field *field, int number)
{
    switch (field->type) {
    case FIELD_INT:
    case FIELD_DEGREES:
        return number >= field->min && number <= field->max;
    case FIELD_WORD:
        return number >= 0 && number < field->words->count &&
               (!field->required || *word_of(field->words, number) != '\0');
    case FIELD_DATE:
        return number == NO_DATE ? !field->required
                                 : date_year(number) >= YEAR_MIN && date_year(number) <= YEAR_MAX;
    default:
        return true;
    }
}

static const char *field_fault(Arena *arena, const Record *record, const Field *field)
{
    if (field->type == FIELD_REFERENCE) {
        const Record *target = record_reference(record, field);
        if (target != NULL && target->gone)
            return text_format(arena, "its %s is %s, which is gone", field->name, target->key);
        return target == NULL && field->required ? text_format(arena, "it has no %s", field->name)
                                                 : NULL;
    }
    const bool fits = field_is_text(field) ? !field->required || *field_text(field, record) != '\0'
                                           : number_fits(field, field_number(field, record));
    return fits ? NULL : text_format(arena, "its %s is missing or out of range", field->name);
}

static const char *unit_fault(const Record *record)
{
    const Unit *unit = (const Unit *)record;
    if ((unit->training == TRAINING_NONE) != (unit->morale == MORALE_NONE))
        return "it needs both a training and a morale, or neither while it trains";
    if (unit_is_training(unit) != (unit->training_ends != NO_DATE))
        return "it needs either a training and a morale, or a date when its training ends";
    if (unit->guns > 0 && unit->arm != ARM_ARTILLERY)
        return "only artillery has guns";
    if (unit->tribe != NULL && unit->kind != KIND_WARRIORS)
        return "only warriors belong to a tribe";
    if (unit->force != NULL &&
        (unit->force->side != unit->side || unit->force->place != unit->place))
        return "its force must be of the same side and at the same place";
    if (unit->player != NULL && unit->player->side != unit->side)
        return "its player is on the other side";
    if (unit->yard != NULL && (unit->yard->place != unit->place || unit->place->side != unit->side))
        return "it can work only in a yard of its own side, at its own place";
    if (unit->host != NULL && (unit->host->side != unit->side || unit->host->host != NULL))
        return "it can be demi-brigaded only with a separate regiment of its own side";
    return NULL;
}

static const char *combatant_fault(const Record *record)
{
    const Combatant *combatant = (const Combatant *)record;
    const int parts =
        (combatant->unit != NULL) + (combatant->ship != NULL) + (combatant->leader != NULL);
    if (parts != 1)
        return "it must be one unit, ship or leader";
    if (combatant->battle->state != BATTLE_DECLARED)
        return "its battle is over";
    if (combatant->unit != NULL && unit_is_training(combatant->unit))
        return "a regiment cannot train while it is in a battle";
    const Side side = combatant->unit != NULL   ? combatant->unit->side
                      : combatant->ship != NULL ? combatant->ship->side
                                                : combatant->leader->side;
    return side != combatant->side ? "it cannot change sides while it is in a battle" : NULL;
}

static const char *link_fault(const Record *record)
{
    const Link *link = (const Link *)record;
    if (link->from == link->to)
        return "it joins a place to itself";
    return link->kind == LINK_LAKE && link->lake == NULL ? "a lake crossing must name its lake"
                                                         : NULL;
}

static const char *port_fault(const Record *record)
{
    const Port *port = (const Port *)record;
    if ((port->guns_building > 0) != (port->ready != NO_DATE))
        return "guns_building and ready go together";
    return port->player != NULL && port->player->side != port->place->side
               ? "its player is on the other side"
               : NULL;
}

static const char *leader_fault(const Record *record)
{
    const Leader *leader = (const Leader *)record;
    const Force *force = leader->force;
    return force != NULL && (force->side != leader->side || force->place != leader->place)
               ? "his force must be of the same side and at the same place"
               : NULL;
}

static const char *force_fault(const Record *record)
{
    const Force *force = (const Force *)record;
    return force->player != NULL && force->player->side != force->side
               ? "its player is on the other side"
               : NULL;
}

static const char *war_fault(const Record *record)
{
    const War *war = (const War *)record;
    if (!date_opens_season(war->start))
        return "it must start in the first month of a season";
    if (war->end < war->start)
        return "it ends before it starts";
    return war->date < war->start ? "its date is before its start" : NULL;
}

static const char *event_fault(const Record *record)
{
    return ((const Event *)record)->kind == EVENT_UNKNOWN
               ? "it does not say what kind of event it is"
               : NULL;
}

/* A campaign is held only to the invariants of the format that it began in, so that a new one can
 * never shut a club out of its own past. */
static const struct {
    RecordKind kind;
    int since;
    const char *(*fault)(const Record *record);
} invariants[] = {
    {RECORD_WAR, 1, war_fault},
    {RECORD_LINK, 1, link_fault},
    {RECORD_PORT, 1, port_fault},
    {RECORD_FORCE, 1, force_fault},
    {RECORD_LEADER, 1, leader_fault},
    {RECORD_UNIT, 1, unit_fault},
    {RECORD_COMBATANT, 1, combatant_fault},
    {RECORD_EVENT, 2, event_fault},
};

const char *record_fault(Arena *arena, const World *world, const Record *record)
{
    const Shape *shape = &record_type(record->record_kind)->shape;
    FOR_ITEMS (const Field, field, *shape) {
        const char *fault = field_fault(arena, record, field);
        if (fault != NULL)
            return fault;
    }
    const char *fault = NULL;
    for (int i = 0; fault == NULL && i < COUNT_OF(invariants); i++) {
        if (invariants[i].kind == record->record_kind && invariants[i].since <= world->began_in)
            fault = invariants[i].fault(record);
    }
    return fault;
}

static bool has_its_frame(const World *world)
{
    return world_count(world, RECORD_WAR) == 1 && world_count(world, RECORD_SCORE) == 1 &&
           world_count(world, RECORD_NATION) == SIDE_COUNT &&
           world_nation(world, SIDE_US)->side == SIDE_US &&
           world_nation(world, SIDE_BRITISH)->side == SIDE_BRITISH;
}

bool world_check(const World *world, Error *error)
{
    if (!has_its_frame(world))
        return FAIL(error, "A campaign needs one war, one score and two sides.");
    if (world_count(world, RECORD_UNIT) > UNITS_MAX)
        return FAIL(error, "A campaign may have at most %s units.",
                    text_grouped(error->arena, UNITS_MAX));
    if (world_count(world, RECORD_PLACE) > PLACES_MAX)
        return FAIL(error, "A campaign may have at most %s places.",
                    text_grouped(error->arena, PLACES_MAX));

    const int faults = error->count;
    FOR_KINDS (kind) {
        for (int i = 0; i < world->lists[kind].count; i++) {
            const Record *record = record_at(&world->lists[kind], i);
            const char *fault = record->gone ? NULL : record_fault(error->arena, world, record);
            if (fault != NULL)
                error_add(error, "The %s %s: %s.", record_type(kind)->noun, record->key, fault);
        }
    }
    return error->count == faults;
}
