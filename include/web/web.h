/* The campaign in a browser. server/ receives a request and finds who sent it, pages/ draws the
 * answer, and forms/ draws and takes whatever changes something. */
#ifndef WEB_WEB_H
#define WEB_WEB_H

#include "command/call.h"
#include "web/server/page.h"

/* What `muster serve` does. It stands above the commands that it serves, so main hands it in.
 * Prints the umpire's link, and returns when the process is told to stop. */
bool serve_campaign(Call *call);

/* From a request to its response, by way of the guards, the token and the page that the path
 * names. */

/* A page that is designed by hand. */
typedef struct {
    const char *path;
    void (*draw)(Page *page);
    Role role;
    bool bare; /* a part of a page, with no frame */
} HandPage;

/* Ends with a NULL path. Every other path is a command's. */
extern const HandPage hand_pages[];

/* A Responder, whose context is the Site. Any number of threads may call it at once. */
void router_respond(void *site, Arena *arena, const HttpRequest *request, HttpResponse *response);

#endif
