/* `add regiments`: the units of a forces file join the campaign. */
#include "command/call.h"

#include "engine/army.h"
#include "engine/news.h"
#include "model/world.h"
#include "store/forces.h"

typedef struct {
    Call *call;
    Turn turn;
    const Sheet *sheet;
    Index namesakes; /* how many have been given each key made from a name */
    Index forces;    /* by side, place and formation */
} Enlistment;

/* Counts on from the last namesake, where world_free_key would start again from two. */
static const char *free_key(Enlistment *enlistment, RecordKind kind, Side side, const char *name)
{
    const World *world = enlistment->turn.world;
    const char *base = text_key(world->arena, name, record_type(kind)->noun);
    if (!text_starts_with(base, TEXT_JOIN(world->arena, "", side_key(side), "-")))
        base = TEXT_JOIN(world->arena, "-", side_key(side), text_fold(world->arena, name));
    if (!text_is_key(base) || strlen(base) > NAME_BYTES_MAX / 2)
        base = text_key(world->arena, base, record_type(kind)->noun);

    int *count = index_get(&enlistment->namesakes, base);
    if (count == NULL) {
        count = NEW(world->arena, int);
        index_put(&enlistment->namesakes, base, count);
    }
    const char *key = base;
    while (world_find(world, kind, key) != NULL)
        key = TEXT_JOIN(world->arena, "-", base, text_number(world->arena, 1 + ++*count));
    return key;
}

static void add_leader(Enlistment *enlistment, const ForcesRow *row, const Force *force)
{
    const char *key = free_key(enlistment, RECORD_LEADER, row->side, row->leader);
    Leader *leader = world_add(enlistment->turn.world, RECORD_LEADER, key);
    leader->name = row->leader;
    leader->side = row->side;
    leader->rank = row->rank;
    leader->rating = row->rating;
    leader->place = force->place;
    leader->force = force;
}

static const char *formation_key(Arena *arena, Side side, const Place *place, const char *name)
{
    return TEXT_JOIN(arena, "/", side_key(side), place->key, text_fold_with_signs(arena, name));
}

/* A formation is the force of that name at that place, which is made if there is none. */
static const Force *formation_of(Enlistment *enlistment, const ForcesRow *row, const Place *place)
{
    const char *name = *row->formation != '\0' ? row->formation : row->leader;
    if (*name == '\0')
        return NULL;
    Arena *arena = enlistment->call->arena;
    const char *formation = formation_key(arena, row->side, place, name);
    Force *force = index_get(&enlistment->forces, formation);
    if (force == NULL) {
        force = world_add(enlistment->turn.world, RECORD_FORCE,
                          free_key(enlistment, RECORD_FORCE, row->side, name));
        force->name = name;
        force->side = row->side;
        force->place = place;
        index_put(&enlistment->forces, formation, force);
    }
    const char *command = TEXT_JOIN(arena, "/", formation, "led by", row->leader);
    if (*row->leader != '\0' && index_get(&enlistment->forces, command) == NULL) {
        index_put(&enlistment->forces, command, force);
        add_leader(enlistment, row, force);
    }
    return force;
}

static const Place *place_of(const Enlistment *enlistment, const ForcesRow *row)
{
    Error *error = enlistment->call->error;
    const Directory *places = picture_directory(call_picture(enlistment->call), RECORD_PLACE);
    const Place *place = (const Place *)directory_find(places, row->place);
    if (place == NULL && error->count < ERROR_MESSAGES_MAX)
        sheet_fault(enlistment->sheet, row->row, "place", error, "%s",
                    *row->place == '\0' ? "each regiment needs the place where it stands"
                                        : directory_miss(places, row->place));
    else if (place == NULL)
        error->count++;
    return place;
}

static const Unit *enlist(Enlistment *enlistment, const ForcesRow *row, const Place *place)
{
    if (*row->id != '\0' && world_find(enlistment->turn.world, RECORD_UNIT, row->id) != NULL) {
        sheet_fault(enlistment->sheet, row->row, "id", enlistment->call->error,
                    "there is already a regiment '%s'", row->id);
        return NULL;
    }
    Unit pattern = {
        .side = row->side,
        .kind = row->kind,
        .arm = row->arm,
        .men = row->men,
        .guns = row->guns,
        .training = row->training,
        .morale = row->morale,
        .region = place->region->side == row->side ? place->region : NULL,
        .place = place,
        .origin = ORIGIN_UMPIRE,
    };
    pattern.name = row->name;
    pattern.force = formation_of(enlistment, row, place);
    pattern.key =
        *row->id != '\0' ? row->id : free_key(enlistment, RECORD_UNIT, row->side, row->name);
    return army_raise(&enlistment->turn, &pattern);
}

static bool check_size(const Call *call, Campaign *campaign, const Sheet *sheet,
                       const Forces *forces)
{
    if (forces->ships.count > 0)
        sheet_fault(sheet, forces->ships.at[0].row, "kind", call->error,
                    "a ship is no regiment; use `add ship`");
    if (campaign->world->units.count + forces->units.count > UNITS_MAX)
        sheet_fault(sheet, 0, NULL, call->error, "a campaign may have at most %s units",
                    text_grouped(call->arena, UNITS_MAX));
    return call->error->count == 0;
}

static const Column columns[] = {
    {"id", "Key"},      {"name", "Name"}, {"side", "Side"}, {"men", "Men", .totalled = true},
    {"place", "Place"},
};

static void enlist_all(Enlistment *enlistment, const Correction *correction, const Forces *forces)
{
    Arena *arena = enlistment->call->arena;
    FOR_EACH (Force, force, enlistment->turn.world->forces)
        index_put(&enlistment->forces, formation_key(arena, force->side, force->place, force->name),
                  force);

    Table *table = DOC_TABLE(enlistment->call->doc, columns);
    const char *deed = correction_sentence(correction, "Added by the umpire");
    FOR_ITEMS (const ForcesRow, row, forces->units) {
        const Place *place = place_of(enlistment, row);
        const Unit *unit = place != NULL ? enlist(enlistment, row, place) : NULL;
        if (unit == NULL)
            continue;
        if (!correction->secret)
            NEWS(correction->turn, EVENT_UNIT_ADDED, unit->side, ABOUT(&unit->record), NO_NUMBERS,
                 "%s.", deed);
        TABLE_ROW(table, cell_text(unit->key), cell_name(unit->key, unit->name),
                  cell_text(side_key(unit->side)), cell_number(unit->men),
                  cell_reference(place->key, place->name));
    }
}

static Audience who_knows(const Forces *forces)
{
    FOR_ITEMS (const ForcesRow, row, forces->units) {
        if (row->side != forces->units.at[0].side)
            return AUDIENCE_UMPIRE;
    }
    return side_audience(forces->units.at[0].side);
}

static bool run_add_regiments(Call *call, Campaign *campaign)
{
    Sheet sheet;
    Forces forces;
    if (!call_sheet(call, "forces", &sheet) || !forces_read(&sheet, &forces, call->error) ||
        !check_size(call, campaign, &sheet, &forces))
        return false;

    Enlistment enlistment = {call, .sheet = &sheet, .namesakes.arena = call->arena,
                             .forces.arena = call->arena};
    const Correction correction = call_correction(call, campaign, &enlistment.turn);
    enlist_all(&enlistment, &correction, &forces);
    if (call->error->count > 0 || !world_check(campaign->world, call->error))
        return false;

    const char *deed = TEXT_JOIN(call->arena, " ", "Added",
                                 text_counted(call->arena, forces.units.count, "unit", "units"));
    doc_title(call->doc, "%s", deed);
    call_summary(call, correction_audience(&correction, who_knows(&forces)), "%s",
                 correction_sentence(&correction, deed));
    return true;
}

static const Parameter parameters[] = {
    {ARGUMENT("forces", "FILE", "A forces file with a place column"), .required = true},
    {WHY_OPTION},
    {SECRET_FLAG},
};

const Command command_add_regiments = {
    .name = "add regiments",
    .summary = "Add the units of a forces file",
    .help = "The file is CSV with side, name, kind, men and place, and optionally id, arm, guns, "
            "training, morale, formation and leader. A formation is the force of that name at "
            "that place, which is made if need be. One faulty row refuses the whole file.",
    .example = "add regiments volunteers.csv",
    PARAMETERS(parameters),
    .role = ROLE_UMPIRE,
    .access = ACCESS_CHANGE,
    .run_on = run_add_regiments,
};
