#include "web/server/ticker.h"

#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "command/clerk/clerk.h"
#include "store/outbox.h"

enum { NAP_MS = 100, NAPS_IN_ROUND = 10, FAULT_BYTES_MAX = 400 };

typedef bool Work(Ticker *ticker, TextList *done, Error *error);

/* A fault that lasts is told once. */
static void work_until_stopped(Ticker *ticker, Work *first, Work *work)
{
    char last_fault[FAULT_BYTES_MAX] = "";
    while (!atomic_load(&ticker->stop)) {
        Error error = {.arena = arena_new()};
        TextList done = {0};
        if (access(ticker->path, F_OK) == 0 && (first == NULL || first(ticker, &done, &error))) {
            first = NULL;
            work(ticker, &done, &error);
        }
        FOR_ITEMS (const char *const, deed, done)
            printf("%s\n", *deed);
        (void)fflush(stdout);
        if (error.count > 0 && strncmp(last_fault, error_text(&error), sizeof last_fault - 1) != 0)
            (void)fprintf(stderr, "muster: %s\n", error_text(&error));
        (void)snprintf(last_fault, sizeof last_fault, "%s", error_text(&error));
        arena_free(error.arena);
        for (int nap = 0; nap < NAPS_IN_ROUND && !atomic_load(&ticker->stop); nap++)
            poll(NULL, 0, NAP_MS);
    }
}

/* The server's own guess never takes the place of a name that somebody gave. */
static bool note_site(Ticker *ticker, TextList *done, Error *error)
{
    (void)done;
    Store store;
    PostOffice office;
    bool sound =
        store_open(&store, ticker->path, STORE_WRITE, error) && post_office_load(&store, &office);
    const char *host = sound ? address_host(error->arena, office.site) : "";
    if (sound && !text_equal(office.site, ticker->url) &&
        (ticker->url_was_given || host[strspn(host, "0123456789.")] == '\0')) {
        office.site = ticker->url;
        sound = post_office_save(&store, &office) && store_commit(&store);
    }
    store_close(&store);
    return sound;
}

static bool keep_time(Ticker *ticker, TextList *done, Error *error)
{
    return clerk_tick(ticker->path, done, error);
}

static bool deliver(Ticker *ticker, TextList *done, Error *error)
{
    return courier_deliver(ticker->path, &ticker->stop, done, error);
}

static void *run_clerk(void *ticker)
{
    work_until_stopped(ticker, note_site, keep_time);
    return NULL;
}

static void *run_courier(void *ticker)
{
    work_until_stopped(ticker, NULL, deliver);
    return NULL;
}

bool ticker_start(Ticker *ticker, Error *error)
{
    void *(*const runs[])(void *) = {run_clerk, run_courier};
    while (ticker->started < COUNT_OF(runs)) {
        if (pthread_create(&ticker->threads[ticker->started], NULL, runs[ticker->started],
                           ticker) != 0)
            return FAIL(error, "The server's clock cannot be started.");
        ticker->started++;
    }
    return true;
}

void ticker_stop(Ticker *ticker)
{
    atomic_store(&ticker->stop, true);
    while (ticker->started > 0)
        pthread_join(ticker->threads[--ticker->started], NULL);
}
