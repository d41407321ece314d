#include "web/desk.h"

#include <pthread.h>

#include "command/game/sitting.h"
#include "store/watch.h"

/* Each holds a whole campaign, so this bounds the server's memory. */
enum { DESK_COUNT = 6 };

struct Desk {
    Desks *desks;
    Desk *next_free;
    Error error; /* its arena holds the campaign, and is NULL while none is loaded */
    Store store;
    Campaign campaign;
    TokenList tokens;
    int edition;
};

struct Desks {
    Arena *arena;
    const char *path;
    pthread_mutex_t lock;
    pthread_cond_t freed;
    Desk *first_free; /* the last to be left, which is the likeliest to be up to date */
    Desk all[DESK_COUNT];
};

Desks *desks_new(const char *path)
{
    Arena *arena = arena_new();
    Desks *desks = NEW(arena, Desks);
    desks->arena = arena;
    desks->path = path;
    pthread_mutex_init(&desks->lock, NULL);
    pthread_cond_init(&desks->freed, NULL);
    for (Desk *desk = desks->all; desk < desks->all + DESK_COUNT; desk++) {
        *desk = (Desk){.desks = desks, .next_free = desks->first_free};
        desks->first_free = desk;
    }
    return desks;
}

static void clear(Desk *desk)
{
    store_close(&desk->store);
    arena_free(desk->error.arena);
    *desk = (Desk){.desks = desk->desks};
}

void desks_free(Desks *desks)
{
    for (Desk *desk = desks->all; desk < desks->all + DESK_COUNT; desk++)
        clear(desk);
    pthread_cond_destroy(&desks->freed);
    pthread_mutex_destroy(&desks->lock);
    arena_free(desks->arena);
}

static KindSet every_log(void)
{
    KindSet logs = 0;
    FOR_KINDS (kind)
        logs |= record_kind_is_log(kind) ? KIND_BIT(kind) : 0;
    return logs;
}

static bool load(Desk *desk)
{
    clear(desk);
    desk->error.arena = arena_new();
    if (!store_open(&desk->store, desk->desks->path, STORE_READ, &desk->error) ||
        !tokens_load(&desk->store, &desk->tokens) ||
        !campaign_load(&desk->campaign, &desk->store, desk->store.head, every_log(), &desk->error))
        return false;
    desk->edition = watch_begin(&desk->store);
    return !desk->store.sql.failed;
}

static Desk *wait_for_desk(Desks *desks)
{
    pthread_mutex_lock(&desks->lock);
    while (desks->first_free == NULL)
        pthread_cond_wait(&desks->freed, &desks->lock);
    Desk *desk = desks->first_free;
    desks->first_free = desk->next_free;
    pthread_mutex_unlock(&desks->lock);
    return desk;
}

Desk *desk_take(Desks *desks, Error *error)
{
    Desk *desk = wait_for_desk(desks);
    if ((desk->error.arena != NULL && watch_is_current(&desk->store, desk->edition)) || load(desk))
        return desk;
    error_add(error, "%s", error_text(&desk->error));
    clear(desk);
    desk_leave(desk);
    return NULL;
}

void desk_leave(Desk *desk)
{
    if (desk == NULL)
        return;
    Desks *desks = desk->desks;
    pthread_mutex_lock(&desks->lock);
    desk->next_free = desks->first_free;
    desks->first_free = desk;
    pthread_cond_signal(&desks->freed);
    pthread_mutex_unlock(&desks->lock);
}

TokenList desk_tokens(const Desk *desk)
{
    return desk->tokens;
}

/* The desk's world as if loaded with only these logs. It allocates in the request's arena, so
 * that the desk's never grows. */
static World *borrow_world(const Desk *desk, Arena *arena, KindSet logs)
{
    World *world = arena_copy(arena, desk->campaign.world, sizeof *world);
    world->arena = arena;
    FOR_KINDS (kind) {
        if (record_kind_is_log(kind) && (logs & KIND_BIT(kind)) == 0)
            world->lists[kind] = (RecordList){0};
    }
    return world;
}

const Picture *desk_picture(const Desk *desk, Arena *arena, Viewer viewer, KindSet logs)
{
    return picture_of(arena, borrow_world(desk, arena, logs), desk->campaign.rules, viewer);
}

/* Until give_back, whatever the store reads or finds wrong belongs to the request. */
static Campaign *borrow_campaign(Desk *desk, KindSet logs, Error *error)
{
    Campaign *campaign = arena_copy(error->arena, &desk->campaign, sizeof *campaign);
    campaign->world = borrow_world(desk, error->arena, logs);
    desk->store.sql.error = error;
    return campaign;
}

static void give_back(Desk *desk)
{
    desk->store.sql.error = &desk->error;
}

bool desk_ask(Desk *desk, const Request *request, Reply *reply, Error *error)
{
    Campaign *campaign = borrow_campaign(desk, request->command->logs, error);
    const bool done = command_run_on(campaign, request, reply, error);
    give_back(desk);
    return done;
}

const Game *desk_game(Desk *desk, const char *id, Error *error)
{
    const Game *game = sitting_peek(borrow_campaign(desk, 0, error), id, error);
    give_back(desk);
    return game;
}
