/* Accounts of battles and of games at the table. */
#ifndef REPORT_BATTLE_BATTLE_H
#define REPORT_BATTLE_BATTLE_H

#include "base/doc.h"
#include "model/roster.h"
#include "report/charts/svg.h"
#include "rules/battle.h"
#include "tabletop/play/action.h"
#include "tabletop/play/ground.h"
#include "tabletop/play/referee.h"

/* What a battle's result did to those who fought it. Who won and at what cost, and then a table
 * with a row for each unit or ship. */
void report_result(Doc *doc, const Roster *roster, const Outcome *outcome);

/* How a battle that the program fought went. */

void report_quick_fight(Doc *doc, const Roster *roster, const Outcome *outcome,
                        const QuickAccount *account);

/* Turn by turn, with a diagram of each. `detail` adds the dice and whatever came to nothing. */
void report_fight(Doc *doc, const Game *game, Scenes scenes, bool detail);

/* The field of an unattended fight, from above and to scale. The attacker comes from the bottom. */

/* One view that holds every scene, so that the diagrams of a fight line up. */
Box diagram_view(const Game *game, Scenes scenes);

Node *diagram_draw(Arena *arena, const Game *game, Bodies scene, Box view, const char *title);

/* What the referee tells the players of a game at the table. */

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

/* Everything in a result, as one paragraph, in report/battle/result_words.c. */
const char *report_result_in_words(Arena *arena, const Roster *roster, const Outcome *outcome);

/* What a solo player's enemy does: all of it, or only what it does first. */
void report_advice(Doc *doc, const Referee *referee, bool all);

#endif
