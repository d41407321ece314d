#include "engine/season/alarm.h"

void alarm_stand_down(Turn *turn)
{
    (void)turn;
}

TurnedOut alarm_raise(Turn *turn, const Place *place, bool invasion)
{
    (void)turn;
    (void)place;
    (void)invasion;
    return (TurnedOut){0};
}
