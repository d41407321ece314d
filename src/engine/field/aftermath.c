/* What follows the month's land battles on the map, of engine/phases.h. */
#include "engine/phases.h"

#include "engine/field/ground.h"
#include "engine/holding.h"

typedef struct {
    const Place *place;
    Side loser;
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

/* The beaten leave their camps at once, so that no retreat is barred by an enemy who is himself
 * in flight. A garrison that failed to break its siege goes back into the fort. */
static Defeat quit_the_field(Theatre *theatre, const Battle *battle)
{
    const bool carried = battle->winner == (Winner)battle->attacker;
    Defeat defeat = {.place = battle->place,
                     .loser = carried ? side_enemy(battle->attacker) : battle->attacker};
    const bool besieged = battle->place->side == defeat.loser &&
                          holding_siege_at(theatre->world, battle->place) != NULL;
    defeat.stormed = besieged && carried;

    const TroopGroupList losers = theatre_groups(theatre, battle->place, defeat.loser);
    FOR_EACH (TroopGroup, group, losers) {
        if (besieged && !carried && !came_to_relieve(group)) {
            group_end_task(theatre, group);
        } else {
            group_decamp(theatre, group);
            LIST_PUSH(theatre->turn->scratch, &defeat.beaten, group);
        }
    }
    return defeat;
}

static void flee(Theatre *theatre, const Defeat *defeat)
{
    TroopGroupList trapped = {0};
    FOR_EACH (TroopGroup, group, defeat->beaten) {
        if (defeat->stormed || !retreat_if_able(theatre, group, EVENT_RETREATED, "retreats"))
            LIST_PUSH(theatre->turn->scratch, &trapped, group);
    }
    retreat_surrender(theatre, trapped);
}

/* Attackers who face the enemy still, with no siege to keep up, had their battle called off. */
static void stand_down(Theatre *theatre)
{
    FOR_EACH (TroopGroup, group, theatre->forces) {
        if (group->force->onset == ONSET_NONE)
            continue;
        if (group->place->side != group->side &&
            holding_siege_at(theatre->world, group->place) == NULL &&
            theatre_men(theatre, group->place, side_enemy(group->side)) > 0)
            retreat_if_able(theatre, group, EVENT_FELL_BACK, "breaks off, and falls back");
        group->force->onset = ONSET_NONE;
    }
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
        if (theatre_men(theatre, defeat->place, defeat->loser) == 0)
            conquest_settle(theatre, defeat->place, side_enemy(defeat->loser));
    }
    FOR_ITEMS (const Defeat, defeat, defeats)
        flee(theatre, defeat);
    stand_down(theatre);
}
