#include "model/roster.h"

BattleScenario roster_scenario(const Roster *roster)
{
    if (roster->scenario != SCENARIO_UNKNOWN)
        return roster->scenario;
    if (roster_is_afloat(roster))
        return SCENARIO_LAKE;
    if (roster->surprise != SURPRISE_NONE)
        return roster->surprise == SURPRISE_ATTACKER ? SCENARIO_SURPRISE : SCENARIO_AMBUSH;
    return roster->works == WORKS_FORT ? SCENARIO_ASSAULT : SCENARIO_ATTACK;
}

int roster_strength(const Roster *roster, Side side)
{
    const RosterSide *own = &roster->sides[side];
    int strength = 0;
    FOR_ITEMS (const RosterUnit, unit, own->units)
        strength += unit->present;
    FOR_ITEMS (const RosterShip, ship, own->ships)
        strength += ship->guns;
    return own->hidden ? own->estimate : strength;
}

Outcome *outcome_new(Arena *arena, const Roster *roster)
{
    Outcome *outcome = NEW(arena, Outcome);
    outcome->winner = WINNER_NONE;
    FOR_SIDES (side) {
        const RosterSide *own = &roster->sides[side];
        outcome->sides[side] = (SideOutcome){NEW_ARRAY(arena, UnitOutcome, own->units.count),
                                             NEW_ARRAY(arena, ShipFate, own->ships.count),
                                             NEW_ARRAY(arena, int, own->ships.count),
                                             NEW_ARRAY(arena, bool, own->leaders.count)};
    }
    return outcome;
}

static int guns_with_fate(const SideOutcome *outcome, const RosterSide *own, ShipFate fate)
{
    int guns = 0;
    for (int i = 0; i < own->ships.count; i++)
        guns += outcome->ships[i] == fate ? own->ships.at[i].guns : 0;
    return guns;
}

int outcome_lost(const Outcome *outcome, const Roster *roster, Side side)
{
    int lost = guns_with_fate(&outcome->sides[side], &roster->sides[side], FATE_SUNK);
    for (int i = 0; i < roster->sides[side].units.count; i++)
        lost += outcome->sides[side].units[i].lost - outcome->sides[side].units[i].strayed;
    return lost;
}

int outcome_taken(const Outcome *outcome, const Roster *roster, Side side)
{
    int taken = guns_with_fate(&outcome->sides[side], &roster->sides[side], FATE_TAKEN);
    for (int i = 0; i < roster->sides[side].units.count; i++)
        taken += outcome->sides[side].units[i].prisoners;
    return taken;
}

/* Each unit takes its share of what is still to be shared, so the totals come out exactly. */
void outcome_share(Outcome *outcome, const Roster *roster, Side side, int lost, int prisoners)
{
    const RosterSide *own = &roster->sides[side];
    int men = roster_strength(roster, side);
    for (int i = 0; i < own->units.count && men > 0; i++) {
        UnitOutcome *unit = &outcome->sides[side].units[i];
        const int present = own->units.at[i].present;
        unit->lost = scale_nearest(lost, present, men);
        if (men > lost)
            unit->prisoners = scale_nearest(prisoners, present - unit->lost, men - lost);
        men -= present;
        lost -= unit->lost;
        prisoners -= unit->prisoners;
    }
}

static bool is_of_another_war(const Roster *roster, Side side)
{
    return side != SIDE_NONE && roster->sides[side].people != NULL &&
           *roster->sides[side].people != '\0';
}

const char *roster_adjective(const Roster *roster, Side side)
{
    return is_of_another_war(roster, side) ? roster->sides[side].people : side_adjective(side);
}

const char *roster_side_name(Arena *arena, const Roster *roster, Side side)
{
    return is_of_another_war(roster, side)
               ? TEXT_JOIN(arena, " ", roster->sides[side].people, "side")
               : side_name(side);
}
