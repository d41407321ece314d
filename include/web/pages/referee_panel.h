/* The referee on a phone. A volley is three taps: the unit, the target and the range. Only what the
 * rules now allow is offered, and what they require stays in sight until it is done. */
#ifndef WEB_PAGES_REFEREE_PANEL_H
#define WEB_PAGES_REFEREE_PANEL_H

#include "web/forms/forms.h"

/* Each part has an id, and assets/game.js replaces it when the game moves on. */
void referee_panel_add(const GameView *view, Node *parent);

Node *referee_panel_part(Node *parent, const char *id);

#endif
