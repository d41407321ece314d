/* courier_deliver, of command/clerk/clerk.h. A message is marked as sent only once its server has
 * taken it, so a kill at that very instant repeats one message and never loses it. */
#include "command/clerk/clerk.h"

#include <fcntl.h>
#include <libgen.h>
#include <sys/file.h>
#include <unistd.h>

#include "store/outbox.h"

/* The waits double from a minute up to this, and come to about three days in all. */
enum { LONGEST_WAIT = 6 * SECONDS_IN_HOUR, ATTEMPTS_MAX = 21 };

typedef struct {
    const char *path;
    const atomic_bool *stop;
    TextList held; /* addresses whose earlier message still waits, since none may overtake it */
    bool mail_server_is_down;
} Round;

static bool is_stopped(const Round *round)
{
    return round->stop != NULL && atomic_load(round->stop);
}

static void take_receipt(OutboxEntry *entry, Receipt receipt)
{
    enum { DOUBLINGS_MAX = 10 };
    const int wait =
        min_int(SECONDS_IN_MINUTE << min_int(entry->attempts, DOUBLINGS_MAX), LONGEST_WAIT);
    entry->attempts++;
    entry->fault = receipt.fault;
    entry->due = clock_now();
    if (receipt.result == POST_SENT)
        entry->state = OUTBOX_SENT;
    else if (receipt.result == POST_REFUSED || entry->attempts >= ATTEMPTS_MAX)
        entry->state = OUTBOX_FAILED;
    else
        entry->due += receipt.wait_seconds > 0 ? receipt.wait_seconds + 1 : wait;
}

static bool send_one(Round *round, OutboxEntry *entry, Error *error)
{
    Store store;
    PostOffice office;
    Parcel parcel;
    const bool read = store_open(&store, round->path, STORE_READ, error) &&
                      post_office_load(&store, &office) &&
                      outbox_load_parcel(&store, entry->number, &parcel);
    store_close(&store);
    if (!read || parcel.id == NULL)
        return read;

    if (entry->reader_has_left) {
        entry->state = OUTBOX_WITHDRAWN;
    } else {
        const Receipt receipt = post_send(error->arena, &office, &parcel, round->stop);
        if (receipt.result == POST_UNREACHED && is_stopped(round))
            return true;
        take_receipt(entry, receipt);
        round->mail_server_is_down |=
            parcel.service == SERVICE_EMAIL && receipt.result == POST_UNREACHED;
    }
    const bool noted = store_open(&store, round->path, STORE_WRITE, error) &&
                       outbox_update(&store, entry) && store_commit(&store);
    store_close(&store);
    return noted;
}

static const char *account_of(Arena *arena, const OutboxEntry *entry)
{
    static const char *const words[] = {[OUTBOX_WAITING] = "Still waiting",
                                        [OUTBOX_SENT] = "Sent",
                                        [OUTBOX_FAILED] = "Failed",
                                        [OUTBOX_WITHDRAWN] = "Withdrawn"};
    return TEXT_JOIN(arena, " ",
                     text_format(arena, "%s: message %d, to %s.", words[entry->state],
                                 entry->number, address_shown(arena, entry->to.address)),
                     entry->fault);
}

/* A dispatch is large, so each message has an arena of its own. */
static bool send_all(Round *round, OutboxList waiting, TextList *done, Error *error)
{
    bool sound = true;
    FOR_ITEMS (OutboxEntry, entry, waiting) {
        if (sound && !is_stopped(round) && entry->due <= clock_now() &&
            !text_listed(round->held, entry->to.address) &&
            !(round->mail_server_is_down && entry->to.service == SERVICE_EMAIL)) {
            Error own = {.arena = arena_new()};
            sound = send_one(round, entry, &own);
            if (sound)
                LIST_PUSH(error->arena, done, account_of(error->arena, entry));
            else
                error_take(error, &own);
            arena_free(own.arena);
        }
        if (entry->state == OUTBOX_WAITING)
            LIST_PUSH(error->arena, &round->held, entry->to.address);
    }
    return sound;
}

static bool list_waiting(const char *path, OutboxList *waiting, Error *error)
{
    Store store;
    const bool read =
        store_open(&store, path, STORE_READ, error) && outbox_load_waiting(&store, waiting);
    store_close(&store);
    return read;
}

/* Two couriers take turns by a lock on the campaign's folder, which ends with its process. It
 * cannot be on the file, since closing that would drop SQLite's own locks. */
bool courier_deliver(const char *path, const atomic_bool *stop, TextList *done, Error *error)
{
    OutboxList waiting = {0};
    if (!list_waiting(path, &waiting, error) || waiting.count == 0)
        return error->count == 0;
    const int folder = open(dirname(text_copy(error->arena, path)), O_RDONLY | O_CLOEXEC);
    if (folder >= 0)
        (void)flock(folder, LOCK_EX);
    Round round = {path, stop};
    const bool sound =
        list_waiting(path, &waiting, error) && send_all(&round, waiting, done, error);
    if (folder >= 0)
        close(folder);
    return sound;
}
