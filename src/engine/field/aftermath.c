/* What follows the month's land battles on the map, of engine/phases.h. */
#include "engine/phases.h"

#include <stdlib.h>

#include "engine/field/ground.h"
#include "engine/holding.h"

typedef struct {
    const Battle *battle;
    Side loser;
    int men;
    bool stormed; /* the losers were shut in a fort, and cannot get away */
    TroopGroupList beaten;
} Defeat;

static bool awaits_follow_up(const Battle *battle)
{
    return !battle->followed_up && battle->state == BATTLE_FOUGHT &&
           battle->cause != CAUSE_UMPIRE && battle->cause != CAUSE_LAKE;
}

static bool came_to_relieve(const TroopGroup *group)
{
    return group->force != NULL && group->force->onset != ONSET_NONE && group->force->from != NULL;
}

static TroopGroupList losers_of(Theatre *theatre, const Battle *battle, Side loser)
{
    if (battle->link == NULL)
        return theatre_groups(theatre, battle->place, loser);
    TroopGroupList losers = {0};
    const TroopGroupList travellers = theatre_travellers(theatre, battle->link, loser);
    FOR_EACH (TroopGroup, group, travellers) {
        if (group->force->onset == ONSET_ROAD)
            LIST_PUSH(theatre->turn->scratch, &losers, group);
    }
    return losers;
}

/* The beaten leave their camps at once, so that no retreat is barred by an enemy who is himself
 * in flight. A garrison that failed to break its siege goes back into the fort. */
static Defeat quit_the_field(Theatre *theatre, const Battle *battle)
{
    const bool carried = battle->winner == (Winner)battle->attacker;
    Defeat defeat = {battle, carried ? side_enemy(battle->attacker) : battle->attacker};
    const bool besieged = battle->link == NULL && battle->place->side == defeat.loser &&
                          holding_siege_at(theatre->world, battle->place) != NULL;
    defeat.stormed = besieged && carried;

    const TroopGroupList losers = losers_of(theatre, battle, defeat.loser);
    FOR_EACH (TroopGroup, group, losers) {
        if (besieged && !carried && !came_to_relieve(group)) {
            task_drop(theatre, group);
        } else {
            group_encamp(theatre, group, NULL);
            defeat.men += group->men;
            LIST_PUSH(theatre->turn->scratch, &defeat.beaten, group);
        }
    }
    return defeat;
}

/* Where beaten enemies make for one refuge, the stronger gets it. */
static int stronger_first(const void *first, const void *second)
{
    const Defeat *a = first;
    const Defeat *b = second;
    return a->men != b->men ? b->men - a->men : strcmp(a->battle->key, b->battle->key);
}

/* One that only stood on the road was no attacker, and keeps its ground. */
static bool still_faces_the_enemy(const Theatre *theatre, const TroopGroup *group)
{
    const Side enemy = side_enemy(group->side);
    if (!force_is_on_road(theatre->rules, group->force))
        return group->place->side != group->side &&
               holding_siege_at(theatre->world, group->place) == NULL &&
               theatre_men(theatre, group->place, enemy) > 0;
    if (group->goal == NULL)
        return false;
    const TroopGroupList enemies = theatre_travellers(theatre, group->force->link, enemy);
    FOR_EACH (TroopGroup, other, enemies) {
        if (other->men > 0 && other->force->onset == ONSET_ROAD)
            return true;
    }
    return false;
}

/* Attackers who face the enemy still, with no siege to keep up, had their battle called off. */
static void stand_down(Theatre *theatre)
{
    TroopGroupList facing = {0};
    FOR_EACH (TroopGroup, group, theatre->forces) {
        if (group->force->onset != ONSET_NONE && still_faces_the_enemy(theatre, group))
            LIST_PUSH(theatre->turn->scratch, &facing, group);
    }
    FOR_EACH (TroopGroup, group, facing)
        retreat_if_able(theatre, group, EVENT_FELL_BACK, "breaks off, and falls back");
    FOR_EACH (Force, force, theatre->world->forces)
        force->onset = ONSET_NONE;
}

static bool anything_to_follow_up(const World *world)
{
    FOR_EACH (const Force, force, world->forces) {
        if (force->onset != ONSET_NONE)
            return true;
    }
    FOR_EACH (const Battle, battle, world->battles) {
        if (awaits_follow_up(battle))
            return true;
    }
    return false;
}

void aftermath_follow_up(Turn *turn)
{
    if (!anything_to_follow_up(turn->world))
        return;
    Theatre *theatre = theatre_survey(turn);
    LIST(Defeat) defeats = {0};
    FOR_EACH (Battle, battle, turn->world->battles) {
        if (awaits_follow_up(battle)) {
            const Defeat defeat = quit_the_field(theatre, battle);
            LIST_PUSH(turn->scratch, &defeats, defeat);
            battle->followed_up = true;
        }
    }
    FOR_ITEMS (const Defeat, defeat, defeats) {
        const Place *place = defeat->battle->place;
        if (defeat->battle->link == NULL && theatre_men(theatre, place, defeat->loser) == 0)
            conquest_settle(theatre, place, side_enemy(defeat->loser));
    }
    if (defeats.count > 1)
        qsort(defeats.at, (size_t)defeats.count, sizeof *defeats.at, stronger_first);
    FOR_ITEMS (const Defeat, defeat, defeats)
        retreat_or_surrender(theatre, defeat->beaten, defeat->stormed);
    stand_down(theatre);
}
