/* What a form's command had to say, kept for the page that the browser asks for next. Answering a
 * form with a redirect is what makes reloading the page harmless. */
#ifndef WEB_SERVER_NOTICE_H
#define WEB_SERVER_NOTICE_H

#include <pthread.h>

#include "command/command.h"

typedef struct {
    Arena *arena; /* holds the rest, and passes with the Notice; NULL if there is none */
    const char *token;
    Reply reply;
} Notice;

enum { NOTICES_MAX = 16 };

typedef struct {
    pthread_mutex_t lock;
    Notice kept[NOTICES_MAX];
    int next;
} Notices;

void notices_open(Notices *notices);
void notices_close(Notices *notices);

/* In place of any that its token had, or else of the oldest. But when a button is pressed twice,
 * the notice of the first press stays. */
void notices_keep(Notices *notices, Notice notice);

/* Each can be taken once, and only with the token that it was kept for. */
Notice notices_take(Notices *notices, const char *token);

#endif
