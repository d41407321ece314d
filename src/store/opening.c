#include "store/opening.h"

#include "base/guess.h"
#include "model/directory.h"
#include "model/world.h"

typedef struct {
    const char *name;
    RecordKind kind;
    bool required;
} Source;

static const Source sources[] = {
    {"campaign.csv", RECORD_WAR, true},
    {"regions.csv", RECORD_REGION, true},
    {"lakes.csv", RECORD_LAKE},
    {"places.csv", RECORD_PLACE, true},
    {"links.csv", RECORD_LINK},
    {"tribes.csv", RECORD_TRIBE},
    {"neighbours.csv", RECORD_NEIGHBOUR},
    {"ports.csv", RECORD_PORT},
    {"ships.csv", RECORD_SHIP},
    {"forces.csv", RECORD_FORCE},
    {"leaders.csv", RECORD_LEADER},
    {"regiments.csv", RECORD_UNIT},
    {"reinforcements.csv", RECORD_REINFORCEMENT},
    {"reserves.csv", RECORD_RESERVE},
};

/* A record, and the row that it came from. */
typedef struct {
    Record *record;
    SheetReader origin;
    bool sound;
} OpeningEntry;

typedef struct {
    World *world;
    const Rules *rules;
    Error *error;
    LIST(OpeningEntry) entries;
    KindSet unread; /* the kinds whose sheets are too faulty to read */
    Directory *directories[RECORD_KIND_COUNT];
} Opening;

#define ENTRY_FAULT(entry, column, ...)                                                            \
    sheet_fault((entry)->origin.sheet, (entry)->origin.row->number, (column),                      \
                (entry)->origin.error, __VA_ARGS__)

/* A link or a pair of neighbours is known by what it joins, and how. */
static const char *derive_key(const SheetReader *reader)
{
    Arena *arena = reader->error->arena;
    const char *key = "";
    FOR_ITEMS (const Field, field, *reader->shape) {
        if (field->required && field->type != FIELD_INT)
            key = TEXT_JOIN(arena, "-", key, text_fold(arena, sheet_cell(reader, field)));
    }
    return key;
}

/* A faulty row still enters under its key, so that what refers to it does not seem faulty too. */
static void read_row(Opening *opening, RecordKind kind, const SheetReader *reader)
{
    World *world = opening->world;
    const char *id = sheet_cell(reader, &reader->shape->at[0]);
    const char *key = *id != '\0' ? text_fold(world->arena, id) : derive_key(reader);
    if (world_find(world, kind, key) != NULL) {
        sheet_fault(reader->sheet, reader->row->number, NULL, opening->error,
                    "the %s %s stands twice", record_type(kind)->noun, key);
        return;
    }
    Record *record = world_add(world, kind, key);
    const bool sound = sheet_fill(reader, record);
    record->key = key;
    LIST_PUSH(world->arena, &opening->entries, (OpeningEntry){record, *reader, sound});
}

static bool read_source(Opening *opening, const Workbook *campaign, const Source *source)
{
    const Sheet *sheet = source->required ? workbook_require(campaign, source->name, opening->error)
                                          : workbook_find(campaign, source->name);
    SheetReader reader;
    if (!sheet_open(&reader, sheet, &record_type(source->kind)->shape, opening->error))
        return sheet == NULL && !source->required;

    const int limit = source->kind == RECORD_WAR     ? 1
                      : source->kind == RECORD_PLACE ? PLACES_MAX
                                                     : UNITS_MAX;
    const int rows = (int)(LIST_END(sheet->rows) - reader.header) - 1;
    if (rows > limit || (rows == 0 && source->required)) {
        sheet_fault(sheet, 0, NULL, opening->error, "there are %s under the header, and %s",
                    text_counted(opening->error->arena, rows, "row", "rows"),
                    rows == 0 ? "it needs one at least"
                              : text_format(opening->error->arena, "the limit is %s",
                                            text_grouped(opening->error->arena, limit)));
        return false;
    }
    while (sheet_next(&reader))
        read_row(opening, source->kind, &reader);
    return true;
}

static void resolve_reference(Opening *opening, OpeningEntry *entry, const Field *field)
{
    const char *text = sheet_cell(&entry->origin, field);
    const RecordKind kind = (RecordKind)field->target;
    if (*text == '\0' && !field->required)
        return;
    if (opening->directories[kind] == NULL)
        opening->directories[kind] =
            directory_new(opening->world->arena, kind, opening->world->lists[kind]);

    const Record *target = directory_find(opening->directories[kind], text);
    record_set_reference(entry->record, field, target);
    if (target != NULL)
        return;
    entry->sound = false;
    if ((opening->unread & KIND_BIT(kind)) != 0)
        return;
    if (*text == '\0' || opening->error->count >= ERROR_MESSAGES_MAX)
        ENTRY_FAULT(entry, field->name, "it is empty, and needs a %s", record_type(kind)->noun);
    else
        ENTRY_FAULT(entry, field->name, "%s", directory_miss(opening->directories[kind], text));
}

static void open_unit(Unit *unit, Date start)
{
    unit->raised = unit->raised != NO_DATE ? unit->raised : start;
    unit->raised_men = max_int(unit->raised_men, unit->men);
    if (unit->region == NULL)
        unit->region = unit->place->region;
    if (unit->training_ends == NO_DATE && unit->training == TRAINING_NONE)
        unit->training = TRAINING_GREEN;
    if (unit->training_ends == NO_DATE && unit->morale == MORALE_NONE)
        unit->morale = MORALE_AVERAGE;
}

/* The sheet of the tables that lacks a row for this record, or NULL. */
static const char *table_without(const Rules *rules, const Record *record)
{
    if (record->record_kind == RECORD_REGION && ((const Region *)record)->musters &&
        tables_recruitment(&rules->tables, record->key) == NULL)
        return "recruitment.csv";
    if (record->record_kind == RECORD_TRIBE && tables_tribe(&rules->tables, record->key) == NULL)
        return "tribes.csv";
    return NULL;
}

bool opening_fits_rules(const World *world, const Rules *rules, Error *error)
{
    static const RecordKind kinds[] = {RECORD_REGION, RECORD_TRIBE};
    const int faults = error->count;
    for (const RecordKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        for (int i = 0; i < world->lists[*kind].count; i++) {
            const Record *record = record_at(&world->lists[*kind], i);
            if (!record->gone && table_without(rules, record) != NULL)
                error_add(error, "The tables' %s has no row for the %s %s.",
                          table_without(rules, record), record_type(*kind)->noun, record->key);
        }
    }
    return error->count == faults;
}

static void check_entry(const Opening *opening, const OpeningEntry *entry)
{
    const Record *record = entry->record;
    const char *table = table_without(opening->rules, record);
    if (table != NULL)
        ENTRY_FAULT(entry, "id", "the tables' %s has no row for %s", table, record->key);
    if (record->record_kind == RECORD_UNIT && ((const Unit *)record)->men == 0)
        ENTRY_FAULT(entry, "men", "a regiment needs at least one man");
    const Reinforcement *coming = (const Reinforcement *)record;
    if (record->record_kind == RECORD_REINFORCEMENT && coming->men + coming->squadrons == 0)
        ENTRY_FAULT(entry, "men", "a reinforcement needs either men or squadrons");

    const char *fault = record_fault(opening->error->arena, opening->world, record);
    if (fault != NULL)
        ENTRY_FAULT(entry, NULL, "%s", fault);
}

static void add_frame(World *world, Preset preset)
{
    War *war = world_war(world);
    war->preset = preset;
    war->date = war->published = war->start;
    war->state = WAR_READY;

    Score *score = world_add(world, RECORD_SCORE, "victory");
    score->points = war->victory;
    VictoryEntry *entry = world_add(world, RECORD_VICTORY_ENTRY, "");
    entry->date = war->start;
    entry->audience = AUDIENCE_ALL;
    entry->points = war->victory;
    entry->reason = "The opening total";

    FOR_SIDES (side) {
        Nation *nation = world_add(world, RECORD_NATION, side_key(side));
        nation->name = side_name(side);
        nation->side = side;
    }
}

static void resolve_references(Opening *opening)
{
    FOR_ITEMS (OpeningEntry, entry, opening->entries) {
        FOR_ITEMS (const Field, field, *entry->origin.shape) {
            if (field->type == FIELD_REFERENCE)
                resolve_reference(opening, entry, field);
        }
    }
}

/* Where reserves are kept, every region opens with one under its own key, however its row spells
 * it, so that the umpire can set one that is still empty. Other rules have no use for the rows. */
static void open_reserves(Opening *opening)
{
    World *world = opening->world;
    FOR_EACH (const Reserve, row, world->reserves)
        world_remove(world, &row->record);
    world_sweep(world);
    if (!opening->rules->settings.keep_reserves)
        return;
    FOR_EACH (const Region, region, world->regions) {
        Reserve *reserve = world_add(world, RECORD_RESERVE, region->key);
        reserve->side = region->side;
        reserve->region = region;
    }
    FOR_ITEMS (const OpeningEntry, entry, opening->entries) {
        if (!entry->sound || entry->record->record_kind != RECORD_RESERVE)
            continue;
        const Reserve *row = (const Reserve *)entry->record;
        Reserve *reserve = world->reserves.at[row->region->index];
        if (reserve->men[TROOPS_MILITIA] + reserve->men[TROOPS_VOLUNTEERS] + reserve->batteries > 0)
            ENTRY_FAULT(entry, "region", "the reserve %s stands twice", reserve->key);
        memcpy(reserve->men, row->men, sizeof reserve->men);
        reserve->batteries = row->batteries;
    }
}

/* A sheet under a name that is nearly one of ours would be passed over in silence. */
static void check_sheet_names(const Workbook *campaign, Error *error)
{
    FOR_ITEMS (const Sheet, sheet, campaign->sheets) {
        Guess guess = guess_start(error->arena, sheet->name);
        for (int i = 0; i < COUNT_OF(sources); i++)
            guess_consider(&guess, sources[i].name, sources[i].name);
        if (guess.best != NULL && guess.distance <= 2 &&
            workbook_find(campaign, guess.best) == NULL)
            sheet_fault(sheet, 0, NULL, error, "a campaign has no such file.%s",
                        guess_hint(&guess));
    }
}

World *opening_draft(const Workbook *campaign, const Rules *rules, Error *error)
{
    Opening opening = {.world = world_new(error->arena), .rules = rules, .error = error};
    check_sheet_names(campaign, error);
    for (int i = 0; i < COUNT_OF(sources); i++) {
        if (!read_source(&opening, campaign, &sources[i]))
            opening.unread |= KIND_BIT(sources[i].kind);
    }
    resolve_references(&opening);

    const bool dated = opening.world->wars.count == 1;
    if (dated)
        add_frame(opening.world, rules->preset);
    else if ((opening.unread & KIND_BIT(RECORD_WAR)) == 0)
        error_add(error, "%s: campaign.csv needs one row under its header.", campaign->path);
    FOR_ITEMS (OpeningEntry, entry, opening.entries) {
        if (entry->sound && entry->record->record_kind == RECORD_UNIT)
            open_unit((Unit *)entry->record, dated ? world_date(opening.world) : NO_DATE);
        if (entry->sound)
            check_entry(&opening, entry);
    }
    open_reserves(&opening);
    return opening.world;
}

World *opening_read(const Workbook *campaign, const Rules *rules, Error *error)
{
    const int faults = error->count;
    World *world = opening_draft(campaign, rules, error);
    return error->count == faults && world_check(world, error) ? world : NULL;
}
