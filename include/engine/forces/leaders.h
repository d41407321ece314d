/* Leaders who come to the war, and those who take the place of the fallen. */
#ifndef ENGINE_FORCES_LEADERS_H
#define ENGINE_FORCES_LEADERS_H

#include "engine/turn.h"

/* As a month opens: those who are due arrive, and last month's dead are replaced. */
void leaders_take_up_posts(Turn *turn);

#endif
