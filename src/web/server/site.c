#include "web/server/site.h"

#include <unistd.h>

#include "web/server/guard.h"

enum { LONG_COMPUTATIONS_MAX = 2 };

void site_open(Site *site, Arena *arena)
{
    site->founder = access(site->path, F_OK) != 0 ? token_new_secret(arena) : "";
    site->policy = guard_page_policy(arena);
    site->cache = cache_new(site->path);
    notices_open(&site->notices);
    pthread_mutex_init(&site->writing, NULL);
    sem_init(&site->computing, 0, LONG_COMPUTATIONS_MAX);
}

void site_close(Site *site)
{
    sem_destroy(&site->computing);
    pthread_mutex_destroy(&site->writing);
    notices_close(&site->notices);
    cache_free(site->cache);
}
