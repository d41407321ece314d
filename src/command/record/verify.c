/* `verify`: every step is played again from the one before, and compared with the file. */
#include "command/call.h"
#include "command/history.h"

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
static const char *compare_worlds(Arena *arena, const World *stored, const World *replayed,
                                  const int earlier[RECORD_KIND_COUNT])
{
    const char *difference = compare_log(arena, &stored->lists[RECORD_ROLL],
                                         &replayed->lists[RECORD_ROLL], earlier[RECORD_ROLL]);
    FOR_KINDS (kind) {
        if (difference == NULL && !record_kind_is_log(kind))
            difference = compare_state(arena, stored, replayed, kind);
        else if (difference == NULL && kind != RECORD_ROLL)
            difference =
                compare_log(arena, &stored->lists[kind], &replayed->lists[kind], earlier[kind]);
    }
    return difference;
}

typedef struct {
    Store *store;
    int logged[RECORD_KIND_COUNT]; /* by the steps so far */
} Audit;

static bool audit_step(Audit *audit, Step step, Error *error)
{
    const World *stored = store_load_step(audit->store, step.number);
    if (stored == NULL || !steps_load_input(audit->store, &step))
        return false;
    Campaign replayed;
    if (!replay_step(&replayed, audit->store, &step, 0, error))
        return FAIL(error, "So step %d (%s) cannot be played again.", step.number, step.summary);

    const KindSet read = step.number > 1 ? command_find(step.command)->logs : 0;
    int earlier[RECORD_KIND_COUNT];
    FOR_KINDS (kind) {
        earlier[kind] = (read & KIND_BIT(kind)) != 0 ? audit->logged[kind] : 0;
        audit->logged[kind] += record_kind_is_log(kind) ? stored->lists[kind].count : 0;
    }
    const char *difference = compare_worlds(error->arena, stored, replayed.world, earlier);
    return difference == NULL || FAIL(error, "The first difference is at step %d (%s): %s.",
                                      step.number, step.summary, difference);
}

/* Each step gets an arena of its own, so a long campaign needs no more memory than a short one. */
static bool audit_apart(Audit *audit, const Step *step, Error *error)
{
    Error own = {.arena = arena_new()};
    audit->store->sql.error = &own;
    const bool same = audit_step(audit, *step, &own);
    audit->store->sql.error = error;
    if (!same)
        error_add(error, "%s", error_text(&own));
    arena_free(own.arena);
    return same;
}

static bool run_verify(Call *call)
{
    static const Column columns[] = {{"steps", "Steps"}, {"rolls", "Rolls"}, {"digest", "Digest"}};
    const Campaign *campaign = call->campaign;
    Audit audit = {campaign->store};
    StepList steps;
    if (!store_check_pages(campaign->store) || !steps_list(campaign->store, &steps))
        return false;
    for (int i = 0; i < campaign->step; i++) {
        if (!audit_apart(&audit, &steps.at[i], call->error))
            return false;
    }
    TABLE_ROW(DOC_DATA(call->doc, columns), cell_number(campaign->step),
              cell_number(audit.logged[RECORD_ROLL]),
              cell_text(world_digest(call->arena, campaign->world)));
    doc_paragraph(call->doc, "The file is whole, and a replay of its %s and %s agrees with it.",
                  text_counted(call->arena, campaign->step, "step", "steps"),
                  text_counted(call->arena, audit.logged[RECORD_ROLL], "roll", "rolls"));
    return true;
}

const Command command_verify = {
    .name = "verify",
    .summary = "Replay the campaign, and name the first difference",
    .help = "Checks every page of the file, plays each step again from the seed and the commands "
            "on record, and compares the world, the dice, the ledgers and the news.",
    .example = "verify",
    .role = ROLE_UMPIRE,
    .access = ACCESS_READ,
    .run = run_verify,
};
