/* `tick`: doing whatever is due. */
#include "command/clerk/clerk.h"

#include "store/outbox.h"
#include "store/schedule.h"

/* Most ticks of most campaigns have nothing to look for, and need not load the war. */
static bool may_have_work(Store *store)
{
    Schedule schedule;
    RecipientList recipients;
    return schedule_load(store, &schedule) && recipients_load(store, &recipients) &&
           (schedule.when_ready || schedule.playing != NO_DATE || recipients.count > 0 ||
            store_load_seating(store).seating == SEATING_NO_UMPIRE);
}

/* Readiness comes first, since a turn that it plays moves the deadline on. */
bool clerk_tick(const char *path, TextList *done, Error *error)
{
    Store store;
    Clerk clerk = {&store, error, .keeps_backups = true};
    const bool sound = store_open(&store, path, STORE_WRITE, error) &&
                       (!may_have_work(&store) || clerk_play_if_ready(&clerk)) &&
                       clerk_keep_time(&clerk) && store_commit(&store);
    store_close(&store);
    *done = sound ? clerk.done : (TextList){0};
    return sound;
}

static bool run_tick(Call *call)
{
    static const Column columns[] = {{"done", "Done"}};
    const char *path = campaign_path(call->request->file, call->error);
    TextList done = {0};
    Error undelivered = {.arena = call->arena};
    if (path == NULL || !clerk_tick(path, &done, call->error))
        return false;
    if (!courier_deliver(path, NULL, &done, &undelivered))
        call_note(call, "Warning: the outbox could not be gone through. %s",
                  error_text(&undelivered));
    Table *table = DOC_DATA(call->doc, columns);
    FOR_ITEMS (const char *const, deed, done) {
        TABLE_ROW(table, cell_text(*deed));
        doc_item(call->doc, "%s", *deed);
    }
    if (done.count == 0)
        doc_paragraph(call->doc, "Nothing is due.");
    return true;
}

const Command command_tick = {
    .name = "tick",
    .summary = "Do whatever is due: reminders, the turn, and sending the messages",
    .help = "It does each thing once, however often it is run, and plays one turn however many "
            "deadlines have been missed. {muster serve} does the same by itself.",
    .example = "tick",
    .role = ROLE_HOST,
    .access = ACCESS_NONE,
    .local = true,
    .run = run_tick,
};
