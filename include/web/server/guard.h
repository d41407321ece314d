/* The checks that keep other web sites from using a player's browser against the campaign. */
#ifndef WEB_SERVER_GUARD_H
#define WEB_SERVER_GUARD_H

#include "web/server/http.h"

/* An address in figures, localhost, or one of `names`. Any other name may be one that a stranger
 * has pointed at this machine. */
bool guard_host(Arena *arena, const HttpRequest *request, TextList names);

/* Whether a write comes from our own pages, as far as the browser says. `site_url` counts too,
 * since a proxy may have changed the Host. */
bool guard_origin(const HttpRequest *request, const char *site_url);

/* What a form must carry to show that we drew it for the holder of this token. */
const char *guard_form_secret(Arena *arena, const char *token);

/* The content security policy of our pages: nothing but our own scripts and style sheets. */
const char *guard_page_policy(Arena *arena);

/* That of a document that stands alone, which has its style inside it and never a script. */
#define GUARD_DOCUMENT_POLICY                                                                      \
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; "              \
    "form-action 'none'; frame-ancestors 'none'"

/* The headers that every response has, unless it sets its own. */
void guard_response(Arena *arena, HttpResponse *response, const char *policy);

#endif
