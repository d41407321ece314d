/* The field of an unattended fight, from above and to scale. The attacker comes from the bottom. */
#ifndef REPORT_BATTLE_DIAGRAM_H
#define REPORT_BATTLE_DIAGRAM_H

#include "report/charts/svg.h"
#include "tabletop/play/ground.h"

/* One view that holds every scene, so that the diagrams of a fight line up. */
Box diagram_view(const Game *game, Scenes scenes);

Node *diagram_draw(Arena *arena, const Game *game, Bodies scene, Box view, const char *title);

#endif
