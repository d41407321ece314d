#include "web/server/notice.h"

void notices_open(Notices *notices)
{
    *notices = (Notices){0};
    pthread_mutex_init(&notices->lock, NULL);
}

void notices_close(Notices *notices)
{
    for (int i = 0; i < NOTICES_MAX; i++)
        arena_free(notices->kept[i].arena);
    pthread_mutex_destroy(&notices->lock);
}

static Notice *find(Notices *notices, const char *token)
{
    for (Notice *kept = notices->kept; kept < notices->kept + NOTICES_MAX; kept++) {
        if (kept->arena != NULL && text_equal(kept->token, token))
            return kept;
    }
    return NULL;
}

void notices_keep(Notices *notices, Notice notice)
{
    pthread_mutex_lock(&notices->lock);
    Notice *slot = find(notices, notice.token);
    if (slot != NULL && notice.reply.repeated) {
        const Notice first = *slot;
        slot->arena = notice.arena;
        notice = first;
    } else if (slot == NULL) {
        slot = &notices->kept[notices->next];
        notices->next = (notices->next + 1) % NOTICES_MAX;
    }
    arena_free(slot->arena);
    *slot = notice;
    pthread_mutex_unlock(&notices->lock);
}

Notice notices_take(Notices *notices, const char *token)
{
    Notice taken = {0};
    pthread_mutex_lock(&notices->lock);
    Notice *slot = find(notices, token);
    if (slot != NULL) {
        taken = *slot;
        *slot = (Notice){0};
    }
    pthread_mutex_unlock(&notices->lock);
    return taken;
}
