/* A refereed game as named values: its troops as they were laid out, its state and its account.
 * Reading it back runs no rule and lays nothing out, so no later change to either alters what has
 * happened. Only the set's tables are not among the values. */
#ifndef TABLETOP_STORED_STORED_GAME_H
#define TABLETOP_STORED_STORED_GAME_H

#include "tabletop/play/referee.h"
#include "tabletop/stored/archive.h"

/* Each gives the values that the archive did not hold. The first is for a game that it has never
 * held, and the second for one that has had one more action. */
GameValueList stored_game_begin(Archive *archive, Referee *referee);
GameValueList stored_game_update(Archive *archive, Referee *referee);

/* `tabletop` holds the tables that the game began with. */
bool stored_game_read(Archive *archive, const Workbook *tabletop, Referee *referee);

/* For those: the part that never changes. Reading gives NULL after a fault. */
void stored_layout_write(Archive *archive, const Layout *layout);
const Layout *stored_layout_read(Archive *archive, const Workbook *tabletop);

#endif
