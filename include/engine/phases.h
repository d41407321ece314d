/* The phases of the turn that offer nothing else to the other rules. engine/sequence.c gives
 * their order. */
#ifndef ENGINE_PHASES_H
#define ENGINE_PHASES_H

#include "engine/turn.h"

/* The phases that apply the article's tables. All but the last two open a season. */

void season_discharge(Turn *turn);
void season_return_wounded(Turn *turn);
void season_end_training(Turn *turn);
void season_pay_income(Turn *turn);
void season_reinforce(Turn *turn);
void season_muster(Turn *turn);
void season_refill(Turn *turn);
void season_approach_tribes(Turn *turn);
void season_lay_keels(Turn *turn);

/* Each region whose `invaded` flag is up calls out its militia, if it may, and lowers the flag. */
void month_call_out(Turn *turn);
void month_launch(Turn *turn);

/* Leaders who come to the war, and those who take the place of the fallen. As a month opens:
 * those who are due arrive, and last month's dead are replaced. */
void leaders_take_up_posts(Turn *turn);

/* After the month's marches: leaders who travel alone make their way, and join their commands. */
void leaders_ride(Turn *turn);

/* The month's movement. Both sides march at once, day by day. Moves every force that has a task,
 * takes the places that nobody defends, and declares the battles that come of contact. Troops
 * who merely share a place with the enemy do not fight. */
void march_month(Turn *turn);

/* What follows the month's land battles on the map. The winners take the ground, and the losers
 * retreat or surrender. An attacker who draws has failed, and so has one whose battle the umpire
 * cancelled. */
void aftermath_follow_up(Turn *turn);

/* Sickness and desertion, at the close of each season. Warriors live off their own land, and
 * suffer none. */
void attrition_take_toll(Turn *turn);

/* As a month opens: what happens in the world beyond the war, by tables/events.csv. */
void timeline_play_month(Turn *turn);

/* As a season closes, each conquest that has been held in strength and in supply scores. */
void tenure_score_season(Turn *turn);

/* The published total, and the end of the war. At the month's end. The total is published after
 * each December. A season that closes with a triumph gives the war its verdict, as does its last
 * month. */
void verdict_reckon(Turn *turn);

/* The chronicle, which the map's replay and the charts are drawn from. The last phase of a
 * month, before the date moves on: logs how things stand. */
void chronicle_month(Turn *turn);

#endif
