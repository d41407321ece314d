#include "engine/umpire/correct.h"

#include "base/buffer.h"
#include "engine/battle/battle.h"
#include "engine/news.h"
#include "engine/turn.h"
#include "engine/umpire/consequence.h"
#include "model/world.h"

/* Fields that say what a record is, or that only play can change. */
typedef struct {
    RecordKind kind;
    const char *fields;
    const char *instead;
} Lock;

static const char add_another[] = "remove this one and add another";

static const Lock locks[] = {
    {RECORD_WAR, "start date state phase", "use `advance` or `undo`, or set the war's verdict"},
    {RECORD_NATION, "side", "there are always the same two"},
    {RECORD_NEIGHBOUR, "tribe neighbour", add_another},
    {RECORD_LINK, "from to kind", add_another},
    {RECORD_RESERVE, "side region", "each region has its own"},
    {RECORD_SIEGE, "place", add_another},
    {RECORD_SIGHTING, "side place lake", add_another},
    {RECORD_BATTLE, "state revision cause lake followed_up", "use `battle result` or `undo`"},
    {RECORD_COMBATANT, "battle side unit ship leader", add_another},
    {RECORD_ORDER, "side verb subject object amount detail", "give another order"},
    {RECORD_DECISION, "side question subject amount answer", "use `decide`"},
    {RECORD_TALLY, "side", "each side has its own"},
};

static bool check_locks(const Amendment *amendment, Error *error)
{
    const RecordKind kind = amendment->wanted->record_kind;
    if (amendment_gives(amendment, "id"))
        return FAIL(error, "A key never changes, though a name may.");
    for (const Lock *lock = locks; lock < locks + COUNT_OF(locks); lock++) {
        if (lock->kind != kind)
            continue;
        const TextList fields = text_split(error->arena, lock->fields, " ");
        FOR_ITEMS (const char *, field, fields) {
            if (amendment_gives(amendment, *field))
                return FAIL(error, "The %s's %s cannot be set: %s.", record_type(kind)->noun,
                            *field, lock->instead);
        }
    }
    return true;
}

/* Play adds to these, so they may use only part of their range. */
static const struct {
    RecordKind kind;
    const char *field;
    int min;
    int max;
} counters[] = {
    {RECORD_SCORE, "points", -100000, 100000}, {RECORD_NATION, "supply", 0, 100000},
    {RECORD_NATION, "officers", 0, 500},       {RECORD_NATION, "squadrons", 0, 500},
    {RECORD_TRIBE, "lost", 0, 100000},         {RECORD_UNIT, "battles", 0, 1000},
    {RECORD_UNIT, "steady_battles", 0, 1000},  {RECORD_TALLY, "count", 0, 1000000},
};

static bool check_room(const Record *record, Error *error)
{
    const RecordType *type = record_type(record->record_kind);
    for (int i = 0; i < COUNT_OF(counters); i++) {
        if (counters[i].kind != record->record_kind)
            continue;
        const int count =
            field_number(shape_field(error->arena, &type->shape, counters[i].field), record);
        if (count < counters[i].min || count > counters[i].max)
            return FAIL(error, "The %s's %s must stay between %d and %d.", type->noun,
                        counters[i].field, counters[i].min, counters[i].max);
    }
    return true;
}

bool correction_check_bounds(const Correction *correction, const Record *record)
{
    const Tables *tables = &correction->turn->rules->tables;
    if (record->record_kind == RECORD_REGION && ((const Region *)record)->musters &&
        tables_recruitment(tables, record->key) == NULL)
        return FAIL(correction->error, "Table I has no row for '%s': adopt tables that do.",
                    record->key);
    if (record->record_kind == RECORD_TRIBE && tables_tribe(tables, record->key) == NULL)
        return FAIL(correction->error, "Table VI has no row for '%s': adopt tables that do.",
                    record->key);

    const Unit *unit = (const Unit *)record;
    if (record->record_kind == RECORD_UNIT && unit->men + unit->wounded + unit->prisoners > MEN_MAX)
        return FAIL(correction->error,
                    "A regiment has at most %d men, its wounded and prisoners counted.", MEN_MAX);
    return check_room(record, correction->error);
}

static bool check_wanted(const Correction *correction, const Amendment *amendment)
{
    Error *error = correction->error;
    const Record *wanted = amendment->wanted;
    if (!correction_check_bounds(correction, wanted))
        return false;
    if (wanted->record_kind == RECORD_TRIBE && amendment_gives(amendment, "warriors") &&
        tribe_side((const Tribe *)wanted) == SIDE_NONE)
        return FAIL(error, "A neutral tribe has no warriors out: give its allegiance too.");
    if (wanted->record_kind != RECORD_BATTLE)
        return true;
    const Battle *battle = (const Battle *)wanted;
    return (battle->state == BATTLE_DECLARED) == (battle->winner == WINNER_NONE) ||
           FAIL(error, "A battle has a winner once it is fought: use `battle result` or `undo`.");
}

void correction_report(const Correction *correction, const Record *record, const char *deed)
{
    const char *sentence = correction_sentence(correction, deed);
    const bool ended = strchr(".?!", sentence[strlen(sentence) - 1]) != NULL;
    NEWS(correction->turn, correction->secret ? EVENT_SECRET_CORRECTION : EVENT_CORRECTION,
         audience_side(record_audience(record)), ABOUT(record), NO_NUMBERS, "%s%s", sentence,
         ended ? "" : ".");
}

static const char *describe(Arena *arena, const Record *record, const Amendment *amendment)
{
    Buffer changes = {.arena = arena};
    FOR_ITEMS (const char *const, name, amendment->given) {
        const Field *field = shape_field(arena, &record_type(record->record_kind)->shape, *name);
        const char *value = field != NULL ? record_format(arena, record, field)
                            : record->record_kind == RECORD_TRIBE
                                ? text_number(arena, amendment->warriors)
                                : side_key(amendment->won_by);
        buffer_add_item(&changes, ", ", *name);
        buffer_format(&changes, " %s", *value != '\0' ? value : "none");
    }
    return text_format(arena, "The umpire corrects %s (%s)", record_title(record),
                       buffer_text(&changes));
}

static bool has_both_sides(const World *world, const Battle *battle)
{
    bool present[SIDE_COUNT] = {false};
    FOR_EACH (const Combatant, combatant, world->combatants)
        present[combatant->side] |= combatant->battle == battle && combatant->leader == NULL;
    return present[SIDE_US] && present[SIDE_BRITISH];
}

bool correction_check_position(const Correction *correction, const Record *record)
{
    const Force *force = (const Force *)record;
    if (record->record_kind != RECORD_FORCE || force->link == NULL)
        return true;
    Error *error = correction->error;
    const Link *link = force->link;
    if (link->from != force->place && link->to != force->place)
        return FAIL(error, "%s is at %s, and the link %s does not lead from there.", force->name,
                    force->place->name, link->key);
    if (force_is_at_sea(force))
        return FAIL(error, "%s cannot be both at sea and on a link.", force->name);
    return force->miles <= link->miles ||
           FAIL(error, "%s cannot have %d miles to go on a link of %d.", force->name, force->miles,
                link->miles);
}

bool correction_finish(const Correction *correction)
{
    Turn *turn = correction->turn;
    turn->roads = NULL;
    FOR_EACH (const Battle, battle, turn->world->battles) {
        if (battle->state == BATTLE_DECLARED && !has_both_sides(turn->world, battle)) {
            NEWS(turn, EVENT_BATTLE_OFF, SIDE_NONE, ABOUT(&battle->record, battle->place),
                 NO_NUMBERS, "The %s is off: one side has nobody left in it.", battle->name);
            battle_cancel(turn, battle);
        }
    }
    return world_check(turn->world, correction->error);
}

bool correct_set(const Correction *correction, const Record *record, TextList assignments)
{
    Amendment amendment;
    if (!amendment_read(&amendment, correction->turn->world, record, assignments,
                        correction->error) ||
        !check_locks(&amendment, correction->error) || !check_wanted(correction, &amendment))
        return false;
    consequence_of_change(correction, record, &amendment);
    if (!correction_check_position(correction, record))
        return false;
    correction_report(correction, record, describe(correction->error->arena, record, &amendment));
    return correction_finish(correction);
}

bool correct_award(const Correction *correction, Side side, int points)
{
    ledger_victory(correction->turn, side, points, correction_audience(correction, AUDIENCE_ALL),
                   "%s", correction_sentence(correction, "Awarded by the umpire"));
    return check_room(&world_score(correction->turn->world)->record, correction->error);
}

bool correct_supply(const Correction *correction, Side side, int points)
{
    const int supply = world_nation(correction->turn->world, side)->supply;
    if (supply + points < 0)
        return FAIL(correction->error, "The %s side has only %d supply to take away.",
                    side_adjective(side), supply);
    ledger_supply(correction->turn, side, points, "%s",
                  correction->secret ? "Awarded by the umpire"
                                     : correction_sentence(correction, "Awarded by the umpire"));
    return check_room(&world_nation(correction->turn->world, side)->record, correction->error);
}
