/* One campaign as a web site: from a request to its response, by way of the guards, the token and
 * the page that the path names. */
#ifndef WEB_SITE_H
#define WEB_SITE_H

#include <semaphore.h>

#include "web/desk.h"
#include "web/http.h"
#include "web/notice.h"

typedef struct {
    const char *path;    /* of the campaign file, which need not exist yet */
    const char *url;     /* where players find the site, with no path */
    TextList host_names; /* that requests may call the server, besides its addresses */
    const char *cookie;  /* its name; browsers do not keep a host's ports apart */

    /* Filled in by site_open. */
    const char *founder; /* the token that may begin the campaign; "" if the file was there */
    const char *policy;
    Desks *desks;
    Notices notices;
    pthread_mutex_t writing;
    sem_t computing; /* how many more long computations may start */
} Site;

typedef struct Page Page;

/* A page that is designed by hand. */
typedef struct {
    const char *path;
    void (*draw)(Page *page);
    Role role;
    bool bare; /* a part of a page, with no frame */
} HandPage;

/* Ends with a NULL path. Every other path is a command's. */
extern const HandPage hand_pages[];

void site_open(Site *site, Arena *arena);
void site_close(Site *site);

/* A Responder, whose context is the Site. Any number of threads may call it at once. */
void site_respond(void *site, Arena *arena, const HttpRequest *request, HttpResponse *response);

#endif
