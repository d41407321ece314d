/* Declaring a battle. Its result is in result.c. */
#include "engine/battle/battle.h"

#include <stdlib.h>

#include "engine/army.h"
#include "rules/battle.h"
#include "rules/seniority.h"

const Battle *battle_of(const World *world, const Record *member)
{
    const Combatant *combatant = world_combatant(world, member);
    return combatant != NULL ? combatant->battle : NULL;
}

Roster *battle_roster(Arena *arena, const World *world, const Battle *battle)
{
    return line_up(arena, battle, world_revision(world, battle, AUDIENCE_UMPIRE),
                   world->lists[RECORD_COMBATANT], SIDE_NONE);
}

/* Overruns are not numbered among the battles of a place. */
static const char *battle_name(const Turn *turn, const Battle *battle)
{
    Arena *arena = turn->world->arena;
    const char *where = battle->lake != NULL ? battle->lake->name : battle->place->name;
    if (battle->scenario == SCENARIO_OVERRUN)
        return TEXT_JOIN(arena, " ", "Affair",
                         battle->lake != NULL   ? "on"
                         : battle->link != NULL ? "near"
                                                : "at",
                         where);
    int number = 0;
    FOR_EACH (const Battle, other, turn->world->battles)
        number += other->lake == battle->lake && other->scenario != SCENARIO_OVERRUN &&
                  (other->lake != NULL || other->place == battle->place);
    return TEXT_JOIN(arena, " ", number > 1 ? text_ordinal(arena, number) : "", "Battle of", where);
}

static const Place *attack_from(const Engagement *engagement)
{
    const Approach *first = NULL;
    FOR_ITEMS (const Arrival, arrival, engagement->arrivals) {
        if (arrival->force->side == engagement->attacker && arrival->approach.from != NULL &&
            (first == NULL || arrival->approach.day < first->day))
            first = &arrival->approach;
    }
    return first != NULL ? first->from : NULL;
}

static Battle *add_battle(Turn *turn, const Engagement *engagement)
{
    World *world = turn->world;
    const char *key =
        TEXT_JOIN(world->arena, "-", engagement->lake != NULL ? "lake" : "",
                  engagement->lake != NULL ? engagement->lake->key : engagement->place->key,
                  date_key(turn->scratch, turn_date(turn)));
    Battle *battle = world_add(world, RECORD_BATTLE, world_free_key(world, RECORD_BATTLE, key));
    battle->place = engagement->place;
    battle->lake = engagement->lake;
    battle->date = turn_date(turn);
    battle->attacker = engagement->attacker;
    battle->terrain = engagement->terrain;
    battle->works = engagement->works;
    battle->cause = engagement->cause;
    battle->scenario = engagement->scenario;
    battle->link = engagement->link;
    battle->day = engagement->day;
    battle->from = attack_from(engagement);
    battle->revision = 1;
    return battle;
}

typedef RECORDS(const Record) Members;

/* The world's own order, but the senior leader commands. */
static int compare_members(const void *left, const void *right)
{
    const Record *a = *(const Record *const *)left;
    const Record *b = *(const Record *const *)right;
    if (a->record_kind != b->record_kind)
        return (int)a->record_kind - (int)b->record_kind;
    return a->record_kind == RECORD_LEADER ? seniority_compare((const Leader *)a, (const Leader *)b)
                                           : a->serial - b->serial;
}

static Members members_in_order(Arena *arena, const Engagement *engagement)
{
    Members members = {0};
    FOR_EACH (const Unit, unit, engagement->units)
        LIST_PUSH(arena, &members, &unit->record);
    FOR_EACH (const Ship, ship, engagement->ships)
        LIST_PUSH(arena, &members, &ship->record);
    FOR_EACH (const Leader, leader, engagement->leaders)
        LIST_PUSH(arena, &members, &leader->record);
    if (members.count > 0)
        qsort(members.at, (size_t)members.count, sizeof(Record *), compare_members);
    return members;
}

static Combatant *add_combatant(World *world, const Battle *battle, const Record *member)
{
    const RecordKind kind = member->record_kind;
    Combatant *combatant =
        world_add(world, RECORD_COMBATANT, combatant_key(world->arena, battle, member));
    combatant->battle = battle;
    combatant->side = audience_side(record_audience(member));
    combatant->unit = kind == RECORD_UNIT ? (const Unit *)member : NULL;
    combatant->ship = kind == RECORD_SHIP ? (const Ship *)member : NULL;
    combatant->leader = kind == RECORD_LEADER ? (const Leader *)member : NULL;
    combatant->percent = 100;
    return combatant;
}

static Approach approach_of(const Engagement *engagement, const Combatant *combatant)
{
    const Force *force = combatant->unit != NULL     ? combatant->unit->force
                         : combatant->leader != NULL ? combatant->leader->force
                                                     : NULL;
    FOR_ITEMS (const Arrival, arrival, engagement->arrivals) {
        if (arrival->force == force)
            return arrival->approach;
    }
    return (Approach){0};
}

/* What the enemy makes of a side's numbers: within a quarter either way, and a round figure. */
static int estimate(const Turn *turn, const Battle *battle, Side side, int strength)
{
    enum { SPREAD_PERCENT = 25 };
    const char *key = TEXT_JOIN(turn->scratch, "-", "estimate", battle->key, side_key(side));
    const int percent =
        100 - SPREAD_PERCENT - 1 + dice_roll(turn->dice, key, 0, 2 * SPREAD_PERCENT + 1);
    const int round = battle->lake != NULL ? 5 : 100;
    return max_int(1, scale_nearest(strength, percent, 100 * round)) * round;
}

const Battle *battle_declare(Turn *turn, const Engagement *engagement)
{
    Battle *battle = add_battle(turn, engagement);
    const Members members = members_in_order(turn->scratch, engagement);
    Combatants units = {0};
    int strength[SIDE_COUNT] = {0};
    FOR_EACH (const Record, member, members) {
        Combatant *combatant = add_combatant(turn->world, battle, member);
        combatant->approach = approach_of(engagement, combatant);
        if (combatant->ship != NULL)
            strength[combatant->side] += ship_ready_guns(combatant->ship);
        if (combatant->unit != NULL) {
            strength[combatant->side] += combatant->unit->men;
            army_interrupt_training(turn, combatant->unit, "to fight");
            LIST_PUSH(turn->scratch, &units, combatant);
        }
    }
    if (battle->scenario != SCENARIO_OVERRUN)
        participation_roll(turn, battle, units);
    const Outcome *overrun = battle_judge_overrun(turn, battle);
    if (overrun != NULL)
        battle->scenario = SCENARIO_OVERRUN;
    battle->name = battle_name(turn, battle);
    FOR_SIDES (side)
        battle->strength[side] = estimate(turn, battle, side, strength[side]);
    if (overrun != NULL)
        battle_apply(turn, battle, overrun);
    return battle;
}

void battle_resolve_quickly(Turn *turn, const Battle *battle)
{
    const Roster *roster = battle_roster(turn->scratch, turn->world, battle);
    Random random = random_from(turn->dice, battle->key, 0);
    QuickAccount account;
    Outcome *outcome = quick_fight(turn->scratch, roster, &turn->rules->quick, &random, &account);
    objective_judge(turn->rules, roster, account.rounds, quick_had_surrender(&account), outcome);
    battle_apply(turn, battle, outcome);
}

void battle_dismiss(World *world, const Battle *battle)
{
    FOR_EACH (const Combatant, combatant, world->combatants) {
        if (combatant->battle == battle)
            world_remove(world, &combatant->record);
    }
}

void battle_cancel(Turn *turn, const Battle *battle)
{
    battle_dismiss(turn->world, battle);
    world_remove(turn->world, &battle->record);
}
