#include "engine/phases.h"

void leaders_ride(Turn *turn)
{
    (void)turn;
}
