/* The pages that are designed by hand. */
#ifndef WEB_PAGES_PAGES_H
#define WEB_PAGES_PAGES_H

#include "web/forms/form.h"

void map_page(Page *page);
void orders_page(Page *page);
void ready_page(Page *page);
void decisions_page(Page *page);
void correction_page(Page *page);
void addition_page(Page *page);
void new_battle_page(Page *page);
void umpire_page(Page *page);
void links_page(Page *page);
void deadline_page(Page *page);
void messages_page(Page *page);
void proposals_page(Page *page);
void battle_page(Page *page);
void game_page(Page *page);
void news_page(Page *page);
void record_page(Page *page);

/* With no umpire: the proposals that wait, about this battle or, with NULL, about anything. */
void proposals_panel_add(Page *page, Node *parent, const char *subject);

/* The address of the map round a place, with this force or regiment picked unless it is NULL. */
const char *map_page_url(const Page *page, const Place *around, const char *picked);

/* Parts of pages, which scripts fetch. */
void map_part(Page *page);
void order_check_part(Page *page);

/* Takes every request while there is no campaign yet. */
void founding_page(Page *page);

/* The parts of the game's page that follow the game, for assets/game.js. */
void game_part(Page *page);

#endif
