#include "engine/phases.h"

void tenure_score_season(Turn *turn)
{
    (void)turn;
}
