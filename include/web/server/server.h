/* Listens for HTTP, and hands each whole request to one function. Every connection has a thread of
 * its own, so that a slow request keeps nobody else waiting. */
#ifndef WEB_SERVER_SERVER_H
#define WEB_SERVER_SERVER_H

#include "web/server/http.h"

enum {
    SERVER_BODY_BYTES_MAX = 1024 * 1024,
    SERVER_FIELDS_MAX = 4000,
    SERVER_CONNECTIONS_MAX = 200,
    SERVER_IDLE_SECONDS = 15,
};

/* The arena lasts until the response is sent. */
typedef void Responder(void *context, Arena *arena, const HttpRequest *request,
                       HttpResponse *response);

typedef struct {
    const char *address; /* IPv4 or IPv6, in figures */
    int port;            /* 0 for any that is free, which server_listen then fills in */
    Responder *respond;
    void *context;

    int socket;                /* private */
    struct MHD_Daemon *daemon; /* private */
} Server;

/* Takes the port. Callers wait there until server_start. */
bool server_listen(Server *server, Error *error);
bool server_start(Server *server, Error *error);

/* Lets the requests in hand finish first. */
void server_stop(Server *server);

#endif
