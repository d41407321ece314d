#include "command/stamp.h"

#include <stdlib.h>

#include "command/history.h"
#include "command/source.h"
#include "intel/order_check.h"

#define OUTDATED(call, ...) FAIL_AS(ERROR_OUTDATED, (call)->error, __VA_ARGS__)

static const char *fingerprint(const Store *store, Viewer viewer, const Step *steps, int count)
{
    Buffer told = {.arena = store->sql.error->arena};
    for (int i = 0; i < count; i++) {
        const Moment *moment = step_as_of(&steps[i], store->head);
        buffer_add_item(&told, "\n",
                        viewer.audience == AUDIENCE_UMPIRE ? moment->hash : moment->summary);
    }
    return text_fingerprint(told.arena, buffer_text(&told), told.length);
}

static int count_done(const Store *store, StepList steps)
{
    int done = 0;
    FOR_ITEMS (const Step, step, steps)
        done += step_first(step) <= store->head;
    return done;
}

/* "12-" and a fingerprint of those twelve steps. */
static const char *stamp_prefix(const Store *store, Viewer viewer, StepList steps, int count)
{
    return text_format(store->sql.error->arena, "%d-%s-", count,
                       fingerprint(store, viewer, steps.at, count));
}

/* It ends with a fingerprint of what could be redone. */
static const char *stamp_from(const Store *store, Viewer viewer, StepList steps)
{
    const int done = count_done(store, steps);
    return TEXT_JOIN(store->sql.error->arena, "", stamp_prefix(store, viewer, steps, done),
                     fingerprint(store, viewer, steps.at + done, steps.count - done));
}

const char *stamp_of(Store *store, Viewer viewer)
{
    StepList steps;
    return history_steps(store, viewer, &steps) ? stamp_from(store, viewer, steps) : NULL;
}

/* A record that came or went differs in every field. */
static bool differs(const Record *a, const Record *b, const Field *field)
{
    return a == NULL || b == NULL ? a != b : !record_field_equal(a, b, field);
}

/* Whether the interval changed a field of this record that `after` changes again; or with no
 * `after`, any field. */
static bool record_clashes(const Interval *interval, const Picture *after, const Record *record)
{
    const RecordKind kind = record->record_kind;
    const Record *seen = picture_find(interval->seen, kind, record->key);
    const Record *before = picture_find(interval->before, kind, record->key);
    FOR_ITEMS (const Field, field, record_type(kind)->shape) {
        if (differs(seen, before, field) &&
            (after == NULL || differs(before, picture_find(after, kind, record->key), field)))
            return true;
    }
    return false;
}

/* A player's pages show no team-mate's orders, so those count only if they are overwritten. */
static bool list_clashes(const Interval *interval, const Picture *after, const Picture *listed,
                         RecordKind kind)
{
    const bool own_only = kind == RECORD_ORDER && after == NULL;
    const NameResolver resolver = own_only ? resolver_of(listed) : (NameResolver){0};
    for (int i = 0; i < listed->lists[kind].count; i++) {
        const Record *record = record_at(&listed->lists[kind], i);
        if (record_clashes(interval, after, record) &&
            (!own_only || order_is_viewers(&resolver, (const Order *)record)))
            return true;
    }
    return false;
}

static bool check_kinds(Call *call, const Interval *interval, const Picture *after, KindSet kinds)
{
    FOR_STATE_KINDS (kind) {
        if ((kinds & KIND_BIT(kind)) != 0 &&
            (list_clashes(interval, after, interval->seen, kind) ||
             list_clashes(interval, after, interval->before, kind)))
            return OUTDATED(call, "Nothing was changed, because the page was out of date.");
    }
    return true;
}

static bool is_same_turn(const War *a, const War *b)
{
    return a->date == b->date && a->state == b->state && text_equal(a->phase, b->phase);
}

static bool has_same_input(const Request *request, const Step *step)
{
    bool same = step->arguments.count == request->arguments.count;
    for (int i = 0; same && i < step->arguments.count; i++)
        same = text_equal(step->arguments.at[i].name, request->arguments.at[i].name) &&
               text_equal(step->arguments.at[i].value, request->arguments.at[i].value);
    FOR_ITEMS (const File, sent, request->uploads) {
        const File *kept = files_find(step->files, sent->name);
        same = same && kept != NULL && kept->size == sent->size &&
               memcmp(kept->bytes, sent->bytes, sent->size) == 0;
    }
    return same;
}

static bool repeats(Call *call, Step step)
{
    const Player *player = call->viewer.player;
    return text_equal(step.command, call->request->command->name) &&
           step.side == viewer_side(call->viewer) &&
           text_equal(step.player, player != NULL ? player->key : "") &&
           steps_load_input(call_campaign(call)->store, &step) &&
           has_same_input(call->request, &step);
}

static bool check_interval(Call *call, const Interval *interval)
{
    const Command *command = call->request->command;
    if (!is_same_turn(interval->seen->war, interval->before->war))
        return OUTDATED(call,
                        "The turn has moved on since the page was drawn, so nothing was changed.");
    if (command->rests_on == RESTS_ON_EVERYTHING)
        return OUTDATED(call, "Nothing was changed, because the page was out of date.");
    const Step *last = interval->steps.count > 0 ? LIST_END(interval->steps) - 1 : NULL;
    if (last == NULL || !repeats(call, *last))
        return check_kinds(call, interval, NULL, command->rests_on);
    call->reply->repeated = call->reply->unchanged = true;
    doc_paragraph(call->doc, "That had just been done. %s.", step_last(last)->summary);
    return true;
}

bool stamp_check_request(Call *call, Interval *interval)
{
    const Campaign *campaign = call_campaign(call);
    const Store *store = campaign->store;
    const char *stamp = call->request->stamp;
    StepList steps;
    *interval = (Interval){0};
    if (stamp == NULL)
        return true;
    if (!history_steps(campaign->store, call->viewer, &steps))
        return false;
    if (text_equal(stamp, stamp_from(store, call->viewer, steps)))
        return true;

    const long seen = strtol(stamp, NULL, 10);
    const int done = count_done(store, steps);
    if (seen < 1 || seen > done ||
        !text_starts_with(stamp, stamp_prefix(store, call->viewer, steps, (int)seen)))
        return OUTDATED(call,
                        "Nothing was changed, because steps have been undone or redone since the "
                        "page was drawn. The last is now: %s.",
                        step_as_of(&steps.at[done - 1], store->head)->summary);
    interval->steps = (StepList){.at = steps.at + seen, .count = done - (int)seen};
    interval->seen = call_picture_at(call, step_as_of(&steps.at[seen - 1], store->head)->number);
    interval->before = call_picture_at(call, store->head);
    return interval->seen != NULL && interval->before != NULL && check_interval(call, interval);
}

bool stamp_check_changes(Call *call, const Interval *interval)
{
    if (interval->seen == NULL)
        return true;
    call_forget_picture(call);
    return check_kinds(call, interval, call_picture(call), RESTS_ON_EVERYTHING);
}

void stamp_tell_interval(Call *call, const Interval *interval)
{
    enum { TOLD_MAX = 6 };
    const int untold = max_int(0, interval->steps.count - TOLD_MAX);
    if (untold > 0)
        error_add(call->error, "There have been %d steps since it was drawn. These are the last.",
                  interval->steps.count);
    for (int i = untold; i < interval->steps.count; i++) {
        const Step *step = &interval->steps.at[i];
        const Player *player = picture_find(interval->before, RECORD_PLAYER, step->player);
        error_add(call->error, "Since the page was drawn, from %s: %s.",
                  player != NULL ? player->name
                  : step->side != SIDE_NONE
                      ? text_format(call->arena, "the %s side", side_adjective(step->side))
                  : call->war.seating == SEATING_UMPIRE ? "the umpire"
                                                        : "Muster",
                  step_as_of(step, call_campaign(call)->store->head)->summary);
    }
}
