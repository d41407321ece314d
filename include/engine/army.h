/* Things that happen to a unit, whichever rule causes them. Each leaves the world consistent. */
#ifndef ENGINE_ARMY_H
#define ENGINE_ARMY_H

#include "engine/turn.h"

/* Adds a unit like this one, raised now at its full strength, under the first free key. */
Unit *army_raise(Turn *turn, const Unit *pattern);

/* Takes a unit out of the war. Its demi-brigade parts, and it leaves any declared battle. */
void army_disband(Turn *turn, const Unit *unit);

/* The same for every unit that passes the test, in one sweep. */
typedef bool UnitTest(Turn *turn, const Unit *unit);
void army_disband_all(Turn *turn, UnitTest *leaves);

/* Makes the forms of a declared battle stale. SIDE_NONE is for a change that both sides can see. */
void army_revise_battle(Turn *turn, const Battle *battle, Side changed);

/* After its men have changed. Any form for its battle is now stale, and with nobody present it
 * leaves its battle, force, yard and host. */
void army_note_strength(Turn *turn, const Unit *unit);

/* Moves a unit, which ends its work in a yard, and its training if it leaves its region. The
 * caller sees to its force. */
void army_move(Turn *turn, const Unit *unit, const Place *place);

/* Table II, for a unit that has no quality. Its term of service starts now. */
void army_roll_quality(Turn *turn, const Unit *unit);

/* Its term starts afresh, as for a regiment that turns out again. */
void army_begin_term(Turn *turn, const Unit *unit);

/* Table II after its full training, when its owner may shift the roll up or down. */
void army_finish_training(Turn *turn, const Unit *unit);

/* A plain roll at once, if the unit is in training: `why` reads "to fight". */
void army_interrupt_training(Turn *turn, const Unit *unit, const char *why);

/* Takes `men` from a unit, of whom so many are only wounded or prisoners. A unit with nobody left
 * present leaves its force, yard and demi-brigade, and is disbanded if nobody can come back. If
 * the last of it are taken prisoner, so are its wounded, and its guns are lost. */
void army_lose_men(Turn *turn, const Unit *unit, int men, int wounded, int prisoners);

/* Its two halves, for the losses of many units: the second looks at every unit, so do it once. */
void army_take_losses(Turn *turn, const Unit *unit, int men, int wounded, int prisoners);
void army_part_from_absent_hosts(Turn *turn);

/* Wounded or exchanged men rejoin. A unit that had nobody forms again in a friendly city, unless
 * its term is over, or they are a handful, or gunners without guns: those go home. */
void army_regain_men(Turn *turn, const Unit *unit, int men);

/* As a season opens: takes from its wounded all but those of this very month, and gives them. */
int army_release_wounded(Turn *turn, const Unit *unit);

static inline bool army_term_is_up(const Turn *turn, const Unit *unit)
{
    return unit->term_ends != NO_DATE && unit->term_ends <= turn_date(turn);
}

/* The nearest city that the side holds, as the crow flies; else any place of its; else NULL. One
 * that is besieged is the last resort. */
const Place *army_nearest_city(const World *world, Side side, const Place *from);

/* The next in a series: "3rd New York Militia". */
const char *army_next_name(Turn *turn, Side side, const char *series);

#endif
