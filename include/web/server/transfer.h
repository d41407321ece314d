/* Sending fewer bytes: compression, and nothing at all of what the browser has already. */
#ifndef WEB_SERVER_TRANSFER_H
#define WEB_SERVER_TRANSFER_H

#include "web/server/http.h"

/* Lets the browser keep the body, and leaves it out if the browser has it. */
void transfer_let_keep(Arena *arena, const HttpRequest *request, HttpResponse *response);

/* With gzip, if the client takes it and the body is long enough to gain. */
void transfer_compress(Arena *arena, const HttpRequest *request, HttpResponse *response);

#endif
