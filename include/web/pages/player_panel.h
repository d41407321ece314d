/* The parts of a player's turn that stand on several pages. */
#ifndef WEB_PAGES_PLAYER_PANEL_H
#define WEB_PAGES_PLAYER_PANEL_H

#include "web/forms/form.h"

/* Each item leads to where it is dealt with. */
void player_panel_add_brief(Page *page, Node *parent);

/* What the viewer has ordered for this turn, what has no orders, and the button for Ready. */
void player_panel_add_summary(Page *page, Node *parent);

/* The orders with these verbs that stand from earlier turns, which the summary only counts. Each
 * has a button that cancels it. Gives how many there are. */
int player_panel_add_standing(Page *page, Node *parent, VerbSet verbs);

#endif
