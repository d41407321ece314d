#include "engine/phases.h"

void season_refill(Turn *turn)
{
    (void)turn;
}
