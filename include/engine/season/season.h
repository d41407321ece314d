/* The phases that apply the article's tables. All but the last two open a season. */
#ifndef ENGINE_SEASON_SEASON_H
#define ENGINE_SEASON_SEASON_H

#include "engine/turn.h"

void season_discharge(Turn *turn);
void season_return_wounded(Turn *turn);
void season_end_training(Turn *turn);
void season_pay_income(Turn *turn);
void season_reinforce(Turn *turn);
void season_muster(Turn *turn);
void season_approach_tribes(Turn *turn);
void season_lay_keels(Turn *turn);

/* Each region whose `invaded` flag is up calls out its militia, if it may, and lowers the flag. */
void month_call_out(Turn *turn);
void month_launch(Turn *turn);

#endif
