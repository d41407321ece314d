/* What every request to one served campaign shares. */
#ifndef WEB_SERVER_SITE_H
#define WEB_SERVER_SITE_H

#include <semaphore.h>

#include "web/server/campaign_cache.h"
#include "web/server/http.h"
#include "web/server/notice.h"

typedef struct {
    const char *path;    /* of the campaign file, which need not exist yet */
    const char *url;     /* where players find the site, with no path */
    TextList host_names; /* that requests may call the server, besides its addresses */
    const char *cookie;  /* its name; browsers do not keep a host's ports apart */

    /* Filled in by site_open. */
    const char *founder; /* the token that may begin the campaign; "" if the file was there */
    const char *policy;
    CampaignCache *cache;
    Notices notices;
    pthread_mutex_t writing;
    sem_t computing; /* how many more long computations may start */
} Site;

void site_open(Site *site, Arena *arena);
void site_close(Site *site);

#endif
