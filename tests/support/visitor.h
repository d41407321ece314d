/* Visits the web pages as a browser would, inside the test's process and with no socket. A visitor
 * is named by the key that `links` gives: "umpire", "us" or a player's. */
#ifndef SUPPORT_VISITOR_H
#define SUPPORT_VISITOR_H

#include "support/run.h"
#include "web/server/page.h"

#define VISITED_FILE "war.muster"

typedef struct {
    const char *visitor;
    HttpStatus status;
    ArgumentList headers;
    const char *media_type;
    const char *body;
} View;

/* Starts the site, whether or not the file is there. */
Site *visitor_open_site(const char *path);

/* A small campaign, in which Alice commands for the US and Bob for Britain. */
void visitor_start_campaign(const char *path);

/* "founder" has the token that may begin a campaign. */
const char *visitor_token(const char *visitor);

/* A GET with our Host, and the visitor's cookie unless `visitor` is NULL. */
HttpRequest visitor_request(const char *visitor, const char *url);
HttpResponse visitor_respond(const HttpRequest *request);
View visitor_send(const HttpRequest *request);

View visit(const char *visitor, const char *url_format, ...) PRINTF_LIKE(2);

/* What the first button with this label would send, with `typed` in place of those fields. */
HttpRequest visitor_fill(View view, const char *button, ArgumentList typed);

/* Sends that, and follows any redirect. */
View press(View view, const char *button, ArgumentList typed);

/* The text of each node that an XPath finds; and of the first, which must be there. */
TextList view_all(View view, const char *xpath);
const char *view_text(View view, const char *xpath);

/* Every path that the site has: the pages, their parts, and each command's, local ones too. */
TextList visitor_paths(void);

/* Declares a battle between the first regiment of each side, and gives its key. */
const char *visitor_declare_battle(void);

#endif
