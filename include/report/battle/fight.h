/* How a battle that the program fought went. */
#ifndef REPORT_BATTLE_FIGHT_H
#define REPORT_BATTLE_FIGHT_H

#include "base/doc.h"
#include "rules/quick.h"
#include "tabletop/play/ground.h"

void report_quick_fight(Doc *doc, const Roster *roster, const Outcome *outcome,
                        const QuickAccount *account);

/* Turn by turn, with a diagram of each. `detail` adds the dice and whatever came to nothing. */
void report_fight(Doc *doc, const Game *game, Scenes scenes, bool detail);

#endif
