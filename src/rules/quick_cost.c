#include "rules/quick_cost.h"

static bool chance(Random *random, int percent)
{
    return random_die(random, 100) <= percent;
}

static int total_lost(const QuickField *field, Side side)
{
    const QuickSide *own = &field->account->sides[side];
    return own->lost[field->account->rounds - 1] + own->cut_down;
}

static bool is_beaten(const QuickField *field, Side side)
{
    return field->outcome->winner == (Winner)side_enemy(side);
}

/* Men who are thrown back from works are shot down all the way to their own lines. */
static void roll_repulse(const QuickField *field)
{
    const Side side = field->roster->attacker;
    QuickSide *own = &field->account->sides[side];
    const int lost = total_lost(field, side);
    if (field->rules->repulse_percent > 0 && field->roster->works != WORKS_NONE &&
        is_beaten(field, side))
        own->cut_down = min_int(
            scale_nearest(lost, field->rules->repulse_percent * quick_two_dice(field->random),
                          100 * USUAL_2D6),
            own->strength - lost);
}

/* An attacker has his own road behind him, unless he was ambushed on it. */
static bool surrenders(const QuickField *field, Side side)
{
    const Roster *roster = field->roster;
    const bool defends = side != roster->attacker;
    const bool trapped =
        roster_is_surprised(roster, side) || (defends && roster->works == WORKS_FORT);
    const int percent = field->rules->surrender_percent * (trapped ? 2 : defends);
    return percent > 0 && !roster_is_afloat(roster) && chance(field->random, percent);
}

/* Nobody takes more prisoners than he has men left to guard them. */
static int roll_prisoners(const QuickField *field, Side side)
{
    QuickSide *sides = field->account->sides;
    const Side enemy = side_enemy(side);
    const int left = sides[side].strength - total_lost(field, side);
    sides[side].surrendered = surrenders(field, side);
    const int share = (sides[side].surrendered ? field->rules->surrendered_percent
                                               : field->rules->pursuit_percent) *
                      quick_two_dice(field->random);
    const int taken = scale_nearest(left, min_int(share, 100 * USUAL_2D6), 100 * USUAL_2D6);
    return min_int(taken, sides[enemy].strength - total_lost(field, enemy));
}

/* The captor is the unit of a man picked at random. */
static void take_colours(const QuickField *field, Side captor)
{
    const RosterSide *own = &field->roster->sides[captor];
    int man = random_die(field->random, field->account->sides[captor].strength);
    for (int i = 0; i < own->units.count && man > 0; i++) {
        man -= own->units.at[i].present;
        field->outcome->sides[captor].units[i].colours_taken += man <= 0;
    }
}

static void roll_routs(const QuickField *field, Side side)
{
    const RosterSide *own = &field->roster->sides[side];
    for (int i = 0; i < own->units.count; i++) {
        const RosterUnit *unit = &own->units.at[i];
        if (unit->present == 0 ||
            !chance(field->random, field->rules->rout_percent >> unit->morale))
            continue;
        field->outcome->sides[side].units[i].routed = true;
        if (unit->arm == ARM_INFANTRY && unit->kind != KIND_WARRIORS &&
            chance(field->random, field->rules->colours_percent))
            take_colours(field, side_enemy(side));
    }
}

/* True as often as one man or gun of this side was hit; half as often unless it was beaten. */
static bool is_hit(const QuickField *field, Side side)
{
    const int strength = max_int(field->account->sides[side].strength, 1);
    const bool hit = random_die(field->random, strength) <= total_lost(field, side);
    return hit && (is_beaten(field, side) || chance(field->random, 50));
}

static void roll_fates(const QuickField *field, Side side)
{
    const RosterSide *own = &field->roster->sides[side];
    const SideOutcome *fates = &field->outcome->sides[side];
    for (int i = 0; i < own->ships.count; i++) {
        if (is_hit(field, side))
            fates->ships[i] = FATE_SUNK;
        else if (is_beaten(field, side) && chance(field->random, field->rules->prize_percent))
            fates->ships[i] = FATE_TAKEN;
    }
    for (int i = 0; i < own->leaders.count; i++)
        fates->leaders_killed[i] = is_hit(field, side);
}

void quick_count_the_cost(const QuickField *field, const Side order[SIDE_COUNT])
{
    roll_repulse(field);
    FOR_SIDES (side)
        outcome_share(field->outcome, field->roster, side, total_lost(field, side),
                      is_beaten(field, side) ? roll_prisoners(field, side) : 0);
    for (int i = 0; i < SIDE_COUNT; i++) {
        if (is_beaten(field, order[i]))
            roll_routs(field, order[i]);
        roll_fates(field, order[i]);
    }
}
