/* What a game costs the campaign. A game takes far more figures off the table than a real battle
 * killed or wounded, so most of their men have only strayed, and come back with the wounded. */
#ifndef TABLETOP_ARMY_HARM_H
#define TABLETOP_ARMY_HARM_H

#include "tabletop/army/layout.h"

/* Of men who were lost as figures. `mapping` is NULL for rules that are not known. */
int harm_strays(const Mapping *mapping, int men);

/* A detachment stands for its whole side, whose other men suffer the same share of real harm.
 * `played` has each unit's men on the table. It does nothing if no losses were counted in figures.
 */
void harm_spread(const RosterSide *side, const int *played, SideOutcome *outcome);

/* The same for both sides of a game. */
void harm_spread_game(Arena *arena, const Layout *layout, Outcome *outcome);

#endif
