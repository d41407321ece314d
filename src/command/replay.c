/* Playing a step again, of command/history.h. */
#include "command/history.h"

static bool replay_opening(Campaign *campaign, Store *store, const Step *step, Error *error)
{
    CampaignSetup setup = {.files = step->files, .path = "campaign"};
    setup.seed = store->seed;
    const World *stored = store_load_world(store, 1, 0);
    FileList tables;
    if (stored == NULL || !store_load_tables(store, 1, TABLES_CAMPAIGN, &tables))
        return false;
    setup.tables = loader_stored(loader_shipped(error->arena), tables, store->sql.path);
    setup.preset = world_war(stored)->preset;
    setup.seating = world_war(stored)->seating;
    return campaign_open_war(campaign, &setup, error);
}

/* The file may have come from anywhere, so it can name no command but one that makes a step. */
static const Command *command_of(const Step *step, Error *error)
{
    const Command *command = command_find(step->command);
    if (command != NULL && command->access == ACCESS_CHANGE)
        return command;
    error_add(error, "No command that changes a campaign is called '%s'.", step->command);
    return NULL;
}

bool replay_prepare(Campaign *campaign, Store *store, Step *step, KindSet logs, Error *error)
{
    if (!steps_load_input(store, step))
        return false;
    if (step->number == 1)
        return replay_opening(campaign, store, step, error);
    const Command *command = command_of(step, error);
    return command != NULL &&
           campaign_load(campaign, store, step_first(step) - 1, command->logs | logs, error);
}

bool replay_run(Campaign *campaign, const Step *step, Error *error)
{
    const Request request = {
        .command = command_of(step, error),
        .arguments = step->arguments,
        .holder = step->side == SIDE_NONE,
        .clerk = step->side == SIDE_NONE,
        .side = step->side != SIDE_NONE ? side_key(step->side) : NULL,
        .player = *step->player != '\0' ? step->player : NULL,
        .format = FORMAT_DEFAULT,
        .remote = true,
        .uploads = step->files,
    };
    Reply reply;
    const int faults = error->count;
    return request.command != NULL &&
           (command_run_on(campaign, &request, &reply, error) || error->count == faults);
}

typedef struct {
    const World *world;
    Date month;
    MonthKeeper keeper;
} StopAtMonth;

static bool stop_at_month(void *context, Step *step, const char *summary)
{
    const StopAtMonth *stop = context;
    return (stop->keeper.keep == NULL || stop->keeper.keep(stop->keeper.context, step, summary)) &&
           world_date(stop->world) < stop->month;
}

bool replay_until(Campaign *campaign, const Step *step, Date month, Error *error)
{
    StopAtMonth stop = {campaign->world, month, campaign->keeper};
    campaign->keeper = (MonthKeeper){stop_at_month, &stop};
    const bool done = replay_run(campaign, step, error);
    campaign->keeper = stop.keeper;
    return done;
}

/* Each of these gives the first difference in words, or NULL. */
static const char *compare_records(Arena *arena, const char *title, const Record *stored,
                                   const Record *replayed)
{
    if (stored == NULL || replayed == NULL)
        return text_format(arena, "%s is in the %s, but not in the %s", title,
                           stored != NULL ? "file" : "replay", stored != NULL ? "replay" : "file");
    FOR_ITEMS (const Field, field, record_type(stored->record_kind)->shape) {
        if (!record_field_equal(stored, replayed, field))
            return text_format(arena, "%s has %s '%s' in the file, but '%s' in the replay", title,
                               field->name, record_format(arena, stored, field),
                               record_format(arena, replayed, field));
    }
    return NULL;
}

static const char *compare_by_key(Arena *arena, const World *stored, const World *replayed,
                                  const Record *record)
{
    const Record *kept = world_find(stored, record->record_kind, record->key);
    const Record *made = world_find(replayed, record->record_kind, record->key);
    if (record->gone || (kept != NULL && made != NULL && record_equal(kept, made)))
        return NULL;
    const char *title =
        TEXT_JOIN(arena, " ", "the", record_type(record->record_kind)->noun, record->key);
    return compare_records(arena, title, kept, made);
}

static const char *compare_state(Arena *arena, const World *stored, const World *replayed,
                                 RecordKind kind)
{
    const char *difference = NULL;
    for (int i = 0; difference == NULL && i < stored->lists[kind].count; i++)
        difference = compare_by_key(arena, stored, replayed, record_at(&stored->lists[kind], i));
    for (int i = 0; difference == NULL && i < replayed->lists[kind].count; i++) {
        const Record *record = record_at(&replayed->lists[kind], i);
        if (world_find(stored, kind, record->key) == NULL)
            difference = compare_by_key(arena, stored, replayed, record);
    }
    return difference;
}

/* The replay's log starts with `earlier` entries of other steps. */
static const char *compare_log(Arena *arena, const RecordList *stored, const RecordList *replayed,
                               int earlier)
{
    for (int i = 0; i < max_int(stored->count, replayed->count - earlier); i++) {
        const Record *kept = i < stored->count ? record_at(stored, i) : NULL;
        const Record *made =
            earlier + i < replayed->count ? record_at(replayed, earlier + i) : NULL;
        if (kept != NULL && made != NULL && record_equal(kept, made))
            continue;
        const Record *either =
            i < stored->count ? record_at(stored, i) : record_at(replayed, earlier + i);
        const char *title = TEXT_JOIN(arena, " ", "its", text_ordinal(arena, i + 1),
                                      record_type(either->record_kind)->noun, either->key);
        return compare_records(arena, title, kept, made);
    }
    return NULL;
}

/* Rolls come first, since a die that differs is the cause of whatever else does. */
const char *replay_compare(Arena *arena, const World *stored, const World *replayed, KindSet logs,
                           const int logged[RECORD_KIND_COUNT])
{
    const char *difference = compare_log(arena, &stored->lists[RECORD_ROLL],
                                         &replayed->lists[RECORD_ROLL], logged[RECORD_ROLL]);
    FOR_KINDS (kind) {
        if (difference == NULL && !record_kind_is_log(kind))
            difference = compare_state(arena, stored, replayed, kind);
        else if (difference == NULL && kind != RECORD_ROLL && (logs & KIND_BIT(kind)) != 0)
            difference =
                compare_log(arena, &stored->lists[kind], &replayed->lists[kind], logged[kind]);
    }
    return difference;
}

/* Why it cannot be played again is of no interest, so its faults are dropped. */
bool replay_reproduces(Store *store, const Step *step)
{
    static const int none_logged[RECORD_KIND_COUNT] = {0};
    Error faults = {.arena = store->sql.error->arena};
    const World *stored = store_load_moment(store, step_last(step)->number);
    Step played = *step;
    Campaign campaign;
    return stored != NULL && replay_prepare(&campaign, store, &played, 0, &faults) &&
           replay_run(&campaign, &played, &faults) &&
           replay_compare(faults.arena, stored, campaign.world, 0, none_logged) == NULL;
}
