/* The parts of several pages that tell where the turn stands, and move it on. */
#ifndef WEB_PAGES_TURN_PANEL_H
#define WEB_PAGES_TURN_PANEL_H

#include "web/forms/form.h"

/* What the war waits for; and for whoever plays the turn, the form that does. */
void turn_panel_add(Page *page, Node *parent);

/* Adds a section, unless there are none to fight. */
void turn_panel_add_battles(Page *page, Node *parent);

/* Once the war is over. */
void turn_panel_add_verdict(const Page *page, Node *parent);

/* For whoever plays the turn, while the turn is stopped. */
void turn_panel_add_way_on(const Page *page, Node *parent);

#endif
