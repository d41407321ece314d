/* A declared battle's combatants, as a Roster, of rules/battle.h. */
#include "rules/battle.h"

#include "base/text.h"
#include "model/records.h"

static const char *formation_of(const Force *force)
{
    return force != NULL ? force->name : "";
}

static RosterUnit roster_unit(const Combatant *combatant)
{
    const Unit *unit = combatant->unit;
    const Place *from = combatant->approach.from;
    return (RosterUnit){
        .key = unit->key,
        .name = unit->name,
        .formation = formation_of(unit->force),
        .host = unit->host != NULL ? unit->host->key : "",
        .roll = combatant->roll,
        .side = unit->side,
        .kind = unit->kind,
        .arm = unit->arm,
        .training = unit->training,
        .morale = unit->morale,
        .men = unit->men,
        .present = scale_down(unit->men, combatant->percent, 100),
        .guns = combatant->percent > 0 ? unit->guns : 0,
        .day = combatant->approach.day,
        .came_from = from != NULL ? from->name : NULL,
        .came_from_key = from != NULL ? from->key : NULL,
        .late = combatant->approach.late,
    };
}

/* A crew learns its ship in a year, and its trade in battle. */
static Training crew_of(const Ship *ship, Date now)
{
    enum { CRACK_BATTLES = 2 };
    if (ship->battles >= CRACK_BATTLES)
        return TRAINING_ELITE;
    return ship->battles > 0 || now - ship->launched >= MONTHS_IN_YEAR ? TRAINING_VETERAN
                                                                       : TRAINING_GREEN;
}

static void add_combatant(Arena *arena, RosterSide *side, const Combatant *combatant)
{
    const Ship *ship = combatant->ship;
    const Leader *leader = combatant->leader;
    if (ship != NULL)
        LIST_PUSH(arena, &side->ships,
                  (RosterShip){ship->key, ship->name, ship_ready_guns(ship), ship->damage,
                               ship->guns, crew_of(ship, combatant->battle->date)});
    else if (leader != NULL)
        LIST_PUSH(arena, &side->leaders,
                  (RosterLeader){leader->key, leader->name, leader->rank,
                                 formation_of(leader->force), leader->rating});
    else
        LIST_PUSH(arena, &side->units, roster_unit(combatant));
}

static bool has_unit(const RosterSide *side, const char *key)
{
    FOR_ITEMS (const RosterUnit, unit, side->units) {
        if (text_equal(unit->key, key))
            return true;
    }
    return false;
}

/* A remnant that the umpire has named without its host fights alone. */
static void part_from_absent_hosts(RosterSide *side)
{
    FOR_ITEMS (RosterUnit, unit, side->units) {
        if (*unit->host != '\0' && !has_unit(side, unit->host))
            unit->host = "";
    }
}

/* Several forces stay formations on the table. One alone is the rule set's to brigade. */
static void keep_formations_if_several(RosterSide *side)
{
    const char *first = "";
    FOR_ITEMS (const RosterUnit, unit, side->units) {
        if (*first == '\0')
            first = unit->formation;
        else if (*unit->formation != '\0' && !text_equal(unit->formation, first))
            return;
    }
    FOR_ITEMS (RosterUnit, unit, side->units)
        unit->formation = "";
    FOR_ITEMS (RosterLeader, leader, side->leaders)
        leader->formation = "";
}

Roster *line_up(Arena *arena, const Battle *battle, int revision, RecordList combatants,
                Side viewer)
{
    Roster *roster = NEW(arena, Roster);
    *roster = (Roster){
        .key = battle->key,
        .name = battle->name,
        .place = battle->place->name,
        .place_key = battle->place->key,
        .toward = battle->link != NULL ? link_other_end(battle->link, battle->place)->name : NULL,
        .lake = battle->lake != NULL ? battle->lake->name : "",
        .revision = revision,
        .date = battle->date,
        .attacker = battle->attacker,
        .terrain = battle->terrain,
        .works = battle->works,
        .scenario = battle_scenario(battle),
        .day = battle->day,
        .table = battle->table,
        .surprise = battle->scenario == SCENARIO_SURPRISE ? SURPRISE_ATTACKER
                    : battle->scenario == SCENARIO_AMBUSH ? SURPRISE_DEFENDER
                                                          : SURPRISE_NONE,
    };
    if (viewer != SIDE_NONE) {
        const Side enemy = side_enemy(viewer);
        roster->sides[enemy] = (RosterSide){.hidden = true, .estimate = battle->strength[enemy]};
    }
    for (int i = 0; i < combatants.count; i++) {
        const Combatant *combatant = (const Combatant *)record_at(&combatants, i);
        if (!combatant->gone && combatant->battle == battle &&
            !roster->sides[combatant->side].hidden)
            add_combatant(arena, &roster->sides[combatant->side], combatant);
    }
    FOR_SIDES (side) {
        part_from_absent_hosts(&roster->sides[side]);
        keep_formations_if_several(&roster->sides[side]);
    }
    return roster;
}
