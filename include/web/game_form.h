/* The forms of a game at the table, made from its Rulebook. */
#ifndef WEB_GAME_FORM_H
#define WEB_GAME_FORM_H

#include "tabletop/play/rulebook.h"
#include "web/form.h"

/* Under the rules and scale that the address gives. */
void game_form_add_start(Page *page, Node *parent, const Battle *battle);

/* Asks only for what this procedure takes. */
void game_form_add_play(Page *page, Node *parent, const Game *game, const char *id,
                        const Procedure *procedure);

#endif
