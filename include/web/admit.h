/* Who is at the door. The viewer comes from the token, and only the umpire may ask for another. */
#ifndef WEB_ADMIT_H
#define WEB_ADMIT_H

#include "web/page.h"

/* Takes the token from a private link's path, a script's header or a browser's cookie. */
const char *admit_offered_token(Page *page);

/* Gives the page a desk, its token, its viewer and their Picture; or else makes it a refusal.
 * It is done again after the desk has been left, since the link may have been revoked meanwhile. */
bool admit(Page *page);

/* Answers a private link: the token moves to a cookie, out of the address bar and the history. */
void admit_by_link(Page *page);

bool admit_path_is_link(const char *path);

/* Makes the page the refusal for a stranger. */
void admit_turn_away(Page *page);

#endif
