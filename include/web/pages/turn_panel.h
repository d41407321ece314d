/* The parts of several pages that tell where the turn stands, and move it on. */
#ifndef WEB_PAGES_TURN_PANEL_H
#define WEB_PAGES_TURN_PANEL_H

#include "web/forms/form.h"

/* For a side's viewer: whether they have marked the turn as ready, and the button for it. */
void turn_panel_add_ready(Page *page, Node *parent);

/* For the umpire: who has. */
void turn_panel_add_readiness(const Page *page, Node *parent);

/* Adds a section, unless there are none to fight. */
void turn_panel_add_battles(const Page *page, Node *parent);

/* The viewer's standing orders with these verbs, each with a button that cancels it.
 * Gives how many there are. */
int turn_panel_add_orders(Page *page, Node *parent, VerbSet verbs);

/* Once the war is over. */
void turn_panel_add_verdict(const Page *page, Node *parent);

/* For the umpire, while the turn is stopped. */
void turn_panel_add_way_on(const Page *page, Node *parent);

#endif
