/* A desk holds the campaign ready loaded, so that reading a page costs no more than asking whether
 * the file has changed. A request has a desk to itself, so nothing on it needs a lock. */
#ifndef WEB_DESK_H
#define WEB_DESK_H

#include "command/campaign.h"
#include "store/tokens.h"
#include "tabletop/play/game.h"

typedef struct Desks Desks;
typedef struct Desk Desk;

Desks *desks_new(const char *path);
void desks_free(Desks *desks);

/* Waits for one to be free, and brings it up to date. NULL if the file cannot be read. */
Desk *desk_take(Desks *desks, Error *error);

/* Whatever was read from it goes with it. Does nothing with NULL. */
void desk_leave(Desk *desk);

TokenList desk_tokens(const Desk *desk);

/* With only these logs. */
const Picture *desk_picture(const Desk *desk, Arena *arena, Viewer viewer, KindSet logs);

/* Runs a command that only reads, as of now. */
bool desk_ask(Desk *desk, const Request *request, Reply *reply, Error *error);

/* A game at the table as it stands. Both sides may see all of it. */
const Game *desk_game(Desk *desk, const char *id, Error *error);

#endif
