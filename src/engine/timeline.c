#include "engine/phases.h"

void timeline_play_month(Turn *turn)
{
    (void)turn;
}
