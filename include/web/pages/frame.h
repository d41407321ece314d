/* What stands round every page: the masthead, the way to the other pages, and the outcome of the
 * last form. */
#ifndef WEB_PAGES_FRAME_H
#define WEB_PAGES_FRAME_H

#include "web/server/page.h"

#define WEB_ASSETS "src/web/assets/"
#define COAST_URL "/assets/coast.svg"

/* Each writes the response's body: the whole page, or only what it has drawn. */
void frame_send(Page *page);
void frame_send_bare(Page *page);

/* A style sheet, script or icon, by the path that a page calls it. False if there is none. */
bool frame_send_asset(Page *page);

#endif
