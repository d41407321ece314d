#include "rules/calendar.h"

#define DEFINE_PHASE(NAME, word, when) {word, when},
const TurnPhaseType turn_phases[TURN_PHASE_COUNT] = {TURN_PHASES(DEFINE_PHASE)};
#undef DEFINE_PHASE

TurnPhase calendar_phase(const War *war)
{
    for (TurnPhase phase = 0; phase < TURN_PHASE_COUNT && *war->phase != '\0'; phase++) {
        if (text_equal(turn_phases[phase].word, war->phase))
            return phase;
    }
    return PHASE_PLANS;
}

Date calendar_next(const War *war, TurnPhase phase)
{
    return calendar_next_from(war, phase, war->date);
}

Date calendar_next_from(const War *war, TurnPhase phase, Date date)
{
    if (date == NO_DATE)
        return NO_DATE;
    date = max_int(date, phase < calendar_phase(war) ? war->date + 1 : war->date);
    while (!calendar_is_due(phase, date))
        date++;
    return date;
}
