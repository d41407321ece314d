#include "model/battle.h"

#include <limits.h>

const Vocabulary battle_state_words = {WORDS("declared", "fought")};
const Vocabulary battle_cause_words = {
    WORDS("umpire", "contact", "landing", "raid", "assault", "lake")};

static const Field battle_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {REFERENCE_FIELD(Battle, place, RECORD_PLACE), .required = true},
    {REFERENCE_FIELD(Battle, lake, RECORD_LAKE)},
    {DATE_FIELD(Battle, date), .required = true},
    {WORD_FIELD(Battle, attacker, side_words), .required = true},
    {WORD_FIELD(Battle, terrain, terrain_words)},
    {WORD_FIELD(Battle, works, works_words)},
    {WORD_FIELD(Battle, cause, battle_cause_words)},
    {WORD_FIELD(Battle, state, battle_state_words)},
    {INT_FIELD(Battle, revision, 1, POINTS_MAX)},
    {WORD_FIELD(Battle, winner, winner_words)},
    {BOOL_FIELD(Battle, followed_up)},
    {FIELD_AT("us_strength", FIELD_INT, Battle, strength[SIDE_US]), .max = INT_MAX},
    {FIELD_AT("british_strength", FIELD_INT, Battle, strength[SIDE_BRITISH]), .max = INT_MAX},
    {FIELD_AT("us_lost", FIELD_INT, Battle, lost[SIDE_US]), .max = INT_MAX},
    {FIELD_AT("british_lost", FIELD_INT, Battle, lost[SIDE_BRITISH]), .max = INT_MAX},
    {FIELD_AT("us_taken", FIELD_INT, Battle, taken[SIDE_US]), .max = INT_MAX},
    {FIELD_AT("british_taken", FIELD_INT, Battle, taken[SIDE_BRITISH]), .max = INT_MAX},
    {WORD_FIELD(Battle, scenario, battle_scenario_words), .later = true},
    {INT_FIELD(Battle, day, 0, DAYS_MAX), .later = true},
    {REFERENCE_FIELD(Battle, link, RECORD_LINK), .later = true},
    {FIELD_AT("came_from", FIELD_REFERENCE, Battle, from), .target = RECORD_PLACE, .later = true},
    {FIELD_AT("rules", FIELD_TEXT, Battle, table.rules), .later = true},
    {FIELD_AT("profile", FIELD_TEXT, Battle, table.profile), .later = true},
    {FIELD_AT("scale", FIELD_INT, Battle, table.scale), .max = POINTS_MAX, .later = true},
    {FIELD_AT("game_on", FIELD_TEXT, Battle, table.on), .later = true},
    {BOOL_FIELD(Battle, chosen), .later = true},
    {BOOL_FIELD(Battle, objective), .later = true},
};

const RecordType battles_type = {"battle", SHAPE(Battle, battle_fields), public_audience};

BattleScenario battle_scenario(const Battle *battle)
{
    if (battle->scenario != SCENARIO_UNKNOWN)
        return battle->scenario;
    if (battle->lake != NULL)
        return SCENARIO_LAKE;
    if (battle->cause == CAUSE_RAID)
        return SCENARIO_RAID;
    if (battle->works == WORKS_FORT)
        return SCENARIO_ASSAULT;
    return battle->cause == CAUSE_LANDING ? SCENARIO_LANDING : SCENARIO_ATTACK;
}

const char *battle_tally_name(Arena *arena, const Battle *battle)
{
    return TEXT_JOIN(arena, "-", "changes-at", battle->key);
}

static const Field combatant_fields[] = {
    {DERIVED_ID_FIELD},
    {REFERENCE_FIELD(Combatant, battle, RECORD_BATTLE), .required = true},
    {WORD_FIELD(Combatant, side, side_words), .required = true},
    {REFERENCE_FIELD(Combatant, unit, RECORD_UNIT)},
    {REFERENCE_FIELD(Combatant, ship, RECORD_SHIP)},
    {REFERENCE_FIELD(Combatant, leader, RECORD_LEADER)},
    {INT_FIELD(Combatant, percent, 0, 100)},
    {TEXT_FIELD(Combatant, roll)},
    {FIELD_AT("day", FIELD_INT, Combatant, approach.day), .max = DAYS_MAX, .later = true},
    {FIELD_AT("came_from", FIELD_REFERENCE, Combatant, approach.from), .target = RECORD_PLACE,
     .later = true},
    {FIELD_AT("late", FIELD_BOOL, Combatant, approach.late), .later = true},
};

static Audience combatant_audience(const Record *record)
{
    return side_audience(((const Combatant *)record)->side);
}

const RecordType combatants_type = {"combatant", SHAPE(Combatant, combatant_fields),
                                    combatant_audience};

const char *combatant_key(Arena *arena, const Battle *battle, const Record *member)
{
    return TEXT_JOIN(arena, "/", battle->key, record_type(member->record_kind)->noun, member->key);
}
