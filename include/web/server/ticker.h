/* A server's own `tick`. One thread keeps the time and another sends the messages, so that a dead
 * mail server holds up neither a turn nor a page. What they do is written to standard output. */
#ifndef WEB_SERVER_TICKER_H
#define WEB_SERVER_TICKER_H

#include <pthread.h>
#include <stdatomic.h>

#include "base/error.h"

typedef struct {
    const char *path; /* of the campaign, which need not exist yet */
    const char *url;  /* for the links in its messages */
    bool url_was_given;

    /* Private. */
    atomic_bool stop;
    pthread_t threads[2];
    int started;
} Ticker;

bool ticker_start(Ticker *ticker, Error *error);

/* Cuts short any message that is on its way. */
void ticker_stop(Ticker *ticker);

#endif
