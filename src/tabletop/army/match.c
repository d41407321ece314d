#include "tabletop/army/match.h"

const Vocabulary role_words = {WORDS("attacker", "defender")};

Match match_of(const Roster *roster, const RosterUnit *unit)
{
    return (Match){(int)unit->kind,   (int)unit->arm,       (int)unit->training,
                   (int)unit->morale, (int)roster->terrain, unit->side != roster->attacker};
}

static bool holds(int wanted, int actual)
{
    return wanted == ANY || wanted == actual;
}

bool match_holds(const Match *row, const Match *unit)
{
    return holds(row->kind, unit->kind) && holds(row->arm, unit->arm) &&
           holds(row->training, unit->training) && holds(row->morale, unit->morale) &&
           holds(row->terrain, unit->terrain) && holds(row->role, unit->role);
}
