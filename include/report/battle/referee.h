/* What the referee tells the players of a game at the table. */
#ifndef REPORT_BATTLE_REFEREE_H
#define REPORT_BATTLE_REFEREE_H

#include "base/doc.h"
#include "tabletop/play/chances.h"

/* The turn, the score, and a row for each piece. */
void report_game(Doc *doc, const Game *game);

/* The account from one line up to another. */
void report_lines(Doc *doc, const Game *game, int first, int end);

/* One turn of the account, under its heading. */
void report_turn(Doc *doc, const Game *game, int turn, bool detail);

/* Says so if the game is over, or will be when the turn ends. */
void report_ending(Doc *doc, const Game *game);

/* Adds nothing if there is only one way that it can go. */
void report_chances(Doc *doc, const Game *game, const Chances *chances);

/* What players may do and say under a rule set. */
void report_actions(Doc *doc, const Rulebook *book);

#endif
