/* Who is at the door. The viewer comes from the token, and only the umpire may ask for another. */
#ifndef WEB_SERVER_AUTH_H
#define WEB_SERVER_AUTH_H

#include "web/server/page.h"

/* Takes the token from a private link's path, a script's header or a browser's cookie. */
const char *auth_offered_token(Page *page);

/* Gives the page a cached campaign, its token, its viewer and their Picture; or else makes it a
 * refusal. It is done again after the campaign has been released, since the link may have been
 * revoked meanwhile. */
bool auth_check(Page *page);

/* Answers a private link: the token moves to a cookie, out of the address bar and the history. */
void auth_by_link(Page *page);

bool auth_path_is_link(const char *path);

/* Makes the page the refusal for a stranger. */
void auth_turn_away(Page *page);

#endif
