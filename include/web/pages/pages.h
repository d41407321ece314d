/* The pages that are designed by hand. */
#ifndef WEB_PAGES_PAGES_H
#define WEB_PAGES_PAGES_H

#include "web/forms/form.h"

void map_page(Page *page);
void orders_page(Page *page);
void umpire_page(Page *page);
void links_page(Page *page);
void battle_page(Page *page);
void game_page(Page *page);
void news_page(Page *page);
void record_page(Page *page);

/* Parts of pages, which scripts fetch. */
void map_part(Page *page);
void order_check_part(Page *page);

/* Takes every request while there is no campaign yet. */
void founding_page(Page *page);

#endif
