/* correct_add, of engine/umpire/correct.h. */
#include "engine/umpire/correct.h"

#include "engine/army.h"
#include "engine/battle/battle.h"
#include "engine/umpire/consequence.h"

/* How a kind of record comes about, if that is not by `add`. */
static const char *other_way(RecordKind kind)
{
    switch (kind) {
    case RECORD_WAR:
    case RECORD_SCORE:
    case RECORD_NATION:
        return "a campaign has all that it can have";
    case RECORD_BATTLE:
        return "use `battle new`";
    case RECORD_ORDER:
        return "use `order`";
    case RECORD_DECISION:
    case RECORD_TALLY:
        return "the rules make them as they are needed";
    default:
        return NULL;
    }
}

static Record *usual_record(const Turn *turn, Arena *arena, RecordKind kind)
{
    const Shape *shape = &record_type(kind)->shape;
    Record *record = arena_alloc(arena, shape->size);
    shape_blank(shape, record);
    *record = (Record){.key = "", .name = "", .record_kind = kind};
    if (kind == RECORD_COMBATANT)
        ((Combatant *)record)->percent = 100;
    else if (kind == RECORD_SHIP)
        ((Ship *)record)->launched = turn_date(turn);
    else if (kind == RECORD_SIEGE)
        ((Siege *)record)->since = turn_date(turn);
    else if (kind == RECORD_SIGHTING)
        ((Sighting *)record)->date = turn_date(turn);
    return record;
}

static const Record *combatant_member(const Combatant *combatant)
{
    if (combatant->unit != NULL)
        return &combatant->unit->record;
    return combatant->ship != NULL ? &combatant->ship->record : (const Record *)combatant->leader;
}

static void complete_unit(Unit *unit)
{
    unit->origin = ORIGIN_UMPIRE;
    if (unit->training_ends != NO_DATE)
        return;
    if (unit->training == TRAINING_NONE)
        unit->training = TRAINING_GREEN;
    if (unit->morale == MORALE_NONE)
        unit->morale = MORALE_AVERAGE;
}

static bool check_given(const Amendment *amendment, Error *error)
{
    const RecordType *type = record_type(amendment->wanted->record_kind);
    const bool sided_by_member = amendment->wanted->record_kind == RECORD_COMBATANT;
    TextList missing = {0};
    FOR_ITEMS (const Field, field, type->shape) {
        const bool implied = field->offset == offsetof(Record, key) ||
                             (sided_by_member && text_equal(field->name, "side"));
        if (field->required && !implied && !amendment_gives(amendment, field->name))
            LIST_PUSH(error->arena, &missing, field->name);
    }
    return missing.count == 0 || FAIL(error, "A new %s needs its %s.", type->noun,
                                      text_series(error->arena, missing, "and"));
}

static bool check_combatant(const World *world, Combatant *combatant, Error *error)
{
    const Record *member = combatant_member(combatant);
    if (member == NULL)
        return FAIL(error, "A new combatant needs its unit, ship or leader.");
    combatant->side = audience_side(record_audience(member));
    if (battle_of(world, member) != NULL)
        return FAIL(error, "%s is in a battle already.", member->name);
    if (combatant->unit != NULL && !unit_is_serving(combatant->unit))
        return FAIL(error, "%s has no men present.", member->name);
    const bool afloat = combatant->battle->lake != NULL;
    return combatant->leader != NULL || afloat == (combatant->ship != NULL) ||
           FAIL(error, "Ships fight on the lakes, and regiments on land.");
}

/* Links and neighbours run both ways, whatever their keys say. */
static bool joined_already(const World *world, const Record *record)
{
    const Link *way = (const Link *)record;
    const Neighbour *pair = (const Neighbour *)record;
    bool found = false;
    FOR_EACH (const Link, link, world->links)
        found |= record->record_kind == RECORD_LINK && link->kind == way->kind &&
                 (link->from == way->from || link->to == way->from) &&
                 link_other_end(link, way->from) == way->to;
    FOR_EACH (const Neighbour, other, world->neighbours)
        found |= record->record_kind == RECORD_NEIGHBOUR && other->tribe == pair->neighbour &&
                 other->neighbour == pair->tribe;
    return found;
}

static bool check_new(const Turn *turn, const Record *wanted, Error *error)
{
    const RecordKind kind = wanted->record_kind;
    if (joined_already(turn->world, wanted))
        return FAIL(error, "Those two are joined so already.");
    if (kind == RECORD_UNIT && ((const Unit *)wanted)->men == 0)
        return FAIL(error, "A new regiment needs some men.");
    if (kind == RECORD_SIGHTING &&
        (((const Sighting *)wanted)->place == NULL) == (((const Sighting *)wanted)->lake == NULL))
        return FAIL(error, "A new sighting needs either its place or its lake.");
    if (world_find(turn->world, kind, wanted->key) != NULL)
        return FAIL(error, "There is already a %s '%s'.", record_type(kind)->noun, wanted->key);
    return true;
}

/* The key of a record that only joins others, as the rules would make it. NULL for any other. */
static const char *derived_key(Arena *arena, const Record *record)
{
    const Link *link = (const Link *)record;
    const Neighbour *pair = (const Neighbour *)record;
    const Sighting *sighting = (const Sighting *)record;
    const Combatant *combatant = (const Combatant *)record;
    switch (record->record_kind) {
    case RECORD_LINK:
        return TEXT_JOIN(arena, "-", link->from->key, link->to->key,
                         word_of(&link_kind_words, (int)link->kind));
    case RECORD_NEIGHBOUR:
        return TEXT_JOIN(arena, "-", pair->tribe->key, pair->neighbour->key);
    case RECORD_SIEGE:
        return ((const Siege *)record)->place->key;
    case RECORD_RESERVE:
        return ((const Reserve *)record)->region->key;
    case RECORD_SIGHTING:
        return TEXT_JOIN(arena, "-", side_key(sighting->side), sighting->lake != NULL ? "on" : "at",
                         sighting->place != NULL ? sighting->place->key : "",
                         sighting->lake != NULL ? sighting->lake->key : "");
    case RECORD_COMBATANT:
        return combatant_key(arena, combatant->battle, combatant_member(combatant));
    default:
        return NULL;
    }
}

static bool choose_key(const World *world, Record *wanted, const char *key, Error *error)
{
    const RecordType *type = record_type(wanted->record_kind);
    const char *derived = derived_key(world->arena, wanted);
    if (derived != NULL) {
        wanted->key = derived;
    } else if (*key != '\0') {
        const char *cause =
            field_parse(world->arena, &type->shape.at[0], wanted, text_copy(world->arena, key));
        return cause == NULL || FAIL(error, "%s.", cause);
    } else if (*wanted->key == '\0') {
        wanted->key = world_free_key(world, wanted->record_kind,
                                     text_key(world->arena, wanted->name, type->noun));
    }
    return true;
}

static const Record *enter(Turn *turn, const Amendment *amendment)
{
    Record *wanted = amendment->wanted;
    if (wanted->record_kind == RECORD_UNIT) {
        complete_unit((Unit *)wanted);
        Unit *unit = army_raise(turn, (const Unit *)wanted);
        amendment_write(amendment, &unit->record);
        return &unit->record;
    }
    if (wanted->record_kind == RECORD_RESERVE)
        ((Reserve *)wanted)->side = ((Reserve *)wanted)->region->side;

    Record *record = world_add(turn->world, wanted->record_kind, wanted->key);
    memcpy(record + 1, wanted + 1, record_type(wanted->record_kind)->shape.size - sizeof *record);
    record->name = wanted->name;
    consequence_of_presence(turn, record);
    return record;
}

const Record *correct_add(const Correction *correction, RecordKind kind, const char *key,
                          TextList assignments)
{
    Error *error = correction->error;
    const World *world = correction->turn->world;
    if (other_way(kind) != NULL) {
        error_add(error, "No %s can be added: %s.", record_type(kind)->noun, other_way(kind));
        return NULL;
    }

    Amendment amendment;
    const Record *usual = usual_record(correction->turn, error->arena, kind);
    if (!amendment_read(&amendment, world, usual, assignments, error) ||
        !check_given(&amendment, error))
        return NULL;
    Record *wanted = amendment.wanted;
    if ((kind == RECORD_COMBATANT && !check_combatant(world, (Combatant *)wanted, error)) ||
        !choose_key(world, wanted, key, error) || !check_new(correction->turn, wanted, error) ||
        !correction_check_bounds(correction, wanted) ||
        !correction_check_position(correction, wanted))
        return NULL;

    const Record *record = enter(correction->turn, &amendment);
    correction_report(correction, record,
                      text_format(error->arena, "The umpire adds the %s %s",
                                  record_type(kind)->noun, record_title(record)));
    return correction_finish(correction) ? record : NULL;
}
