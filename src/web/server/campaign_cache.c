#include "web/server/campaign_cache.h"

#include <pthread.h>

#include "command/stamp.h"
#include "store/store.h"

/* Each holds a whole campaign, so this bounds the server's memory. */
enum { COPY_COUNT = 6 };

struct CachedCampaign {
    CampaignCache *cache;
    CachedCampaign *next_free;
    Error error; /* its arena holds the campaign, and is NULL while none is loaded */
    Store store;
    Campaign campaign;
    TokenList tokens;
    Schedule schedule;
    FileEdition edition;
};

struct CampaignCache {
    Arena *arena;
    const char *path;
    pthread_mutex_t lock;
    pthread_cond_t freed;
    CachedCampaign *first_free; /* the last to be left, which is the likeliest to be up to date */
    CachedCampaign all[COPY_COUNT];
};

CampaignCache *cache_new(const char *path)
{
    Arena *arena = arena_new();
    CampaignCache *cache = NEW(arena, CampaignCache);
    cache->arena = arena;
    cache->path = path;
    pthread_mutex_init(&cache->lock, NULL);
    pthread_cond_init(&cache->freed, NULL);
    for (CachedCampaign *cached = cache->all; cached < cache->all + COPY_COUNT; cached++) {
        *cached = (CachedCampaign){.cache = cache, .next_free = cache->first_free};
        cache->first_free = cached;
    }
    return cache;
}

static void clear(CachedCampaign *cached)
{
    store_close(&cached->store);
    arena_free(cached->error.arena);
    *cached = (CachedCampaign){.cache = cached->cache};
}

void cache_free(CampaignCache *cache)
{
    for (CachedCampaign *cached = cache->all; cached < cache->all + COPY_COUNT; cached++)
        clear(cached);
    pthread_cond_destroy(&cache->freed);
    pthread_mutex_destroy(&cache->lock);
    arena_free(cache->arena);
}

static KindSet every_log(void)
{
    KindSet logs = 0;
    FOR_KINDS (kind)
        logs |= record_kind_is_log(kind) ? KIND_BIT(kind) : 0;
    return logs;
}

static bool load(CachedCampaign *cached)
{
    clear(cached);
    cached->error.arena = arena_new();
    if (!store_open(&cached->store, cached->cache->path, STORE_READ, &cached->error) ||
        !tokens_load(&cached->store, &cached->tokens) ||
        !schedule_load(&cached->store, &cached->schedule) ||
        !campaign_load(&cached->campaign, &cached->store, cached->store.head, every_log(),
                       &cached->error))
        return false;
    cached->edition = watch_begin(&cached->store);
    return !cached->store.sql.failed;
}

static CachedCampaign *wait_for_copy(CampaignCache *cache)
{
    pthread_mutex_lock(&cache->lock);
    while (cache->first_free == NULL)
        pthread_cond_wait(&cache->freed, &cache->lock);
    CachedCampaign *cached = cache->first_free;
    cache->first_free = cached->next_free;
    pthread_mutex_unlock(&cache->lock);
    return cached;
}

CachedCampaign *cache_take(CampaignCache *cache, Error *error)
{
    CachedCampaign *cached = wait_for_copy(cache);
    if ((cached->error.arena != NULL && watch_is_current(&cached->store, &cached->edition)) ||
        load(cached))
        return cached;
    error_take(error, &cached->error);
    clear(cached);
    cache_release(cached);
    return NULL;
}

void cache_release(CachedCampaign *cached)
{
    if (cached == NULL)
        return;
    CampaignCache *cache = cached->cache;
    pthread_mutex_lock(&cache->lock);
    cached->next_free = cache->first_free;
    cache->first_free = cached;
    pthread_cond_signal(&cache->freed);
    pthread_mutex_unlock(&cache->lock);
}

TokenList cached_tokens(const CachedCampaign *cached)
{
    return cached->tokens;
}

const War *cached_war(const CachedCampaign *cached)
{
    return world_war(cached->campaign.world);
}

Schedule cached_schedule(const CachedCampaign *cached)
{
    return cached->schedule;
}

/* The copy's world as if loaded with only these logs. It allocates in the request's arena, so
 * that the copy's never grows. */
static World *borrow_world(const CachedCampaign *cached, Arena *arena, KindSet logs)
{
    World *world = arena_copy(arena, cached->campaign.world, sizeof *world);
    world->arena = arena;
    FOR_KINDS (kind) {
        if (record_kind_is_log(kind) && (logs & KIND_BIT(kind)) == 0)
            world->lists[kind] = (RecordList){0};
    }
    return world;
}

const Picture *cached_picture(const CachedCampaign *cached, Arena *arena, Viewer viewer,
                              KindSet logs)
{
    return picture_of(arena, borrow_world(cached, arena, logs), cached->campaign.rules, viewer);
}

/* Meanwhile, whatever the store reads or finds wrong belongs to the request. */
bool cached_ask(CachedCampaign *cached, const Request *request, Reply *reply, Error *error)
{
    Campaign campaign = cached->campaign;
    campaign.world = borrow_world(cached, error->arena, request->command->logs);
    cached->store.sql.error = error;
    const bool done = command_run_on(&campaign, request, reply, error);
    cached->store.sql.error = &cached->error;
    return done;
}

const char *cached_stamp(CachedCampaign *cached, Arena *arena, Viewer viewer)
{
    Error unsaid = {.arena = arena};
    cached->store.sql.error = &unsaid;
    const char *stamp = stamp_of(&cached->store, viewer);
    cached->store.sql.error = &cached->error;
    return stamp != NULL ? stamp : "";
}

ArgumentList cached_last_arguments(CachedCampaign *cached, Arena *arena, const char *command)
{
    Error unsaid = {.arena = arena};
    StepList steps = {0};
    Step *last = NULL;
    cached->store.sql.error = &unsaid;
    steps_list(&cached->store, &steps);
    FOR_ITEMS (Step, step, steps)
        last = text_equal(step->command, command) ? step : last;
    const bool found = last != NULL && steps_load_input(&cached->store, last);
    cached->store.sql.error = &cached->error;
    return found ? last->arguments : (ArgumentList){0};
}
