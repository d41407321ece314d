#include "engine/field/contact.h"

#include "engine/battle/battle.h"
#include "engine/field/ground.h"
#include "engine/field/siege.h"
#include "engine/holding.h"

/* The newcomer attacks. If both sides come in on one day, the holder of the place defends it; at a
 * place that is nobody's, the weaker does. */
static Side first_attacker(Theatre *theatre, const TroopGroup *newcomer)
{
    const Place *place = newcomer->place;
    const Camp *camp = theatre_camp(theatre, place);
    const TroopGroupList enemies = theatre_groups(theatre, place, side_enemy(newcomer->side));
    FOR_EACH (TroopGroup, group, enemies) {
        if (group->men > 0 && (group->arrived_on == 0 || group->arrived_on < newcomer->arrived_on))
            return newcomer->side;
    }
    if (place->side != SIDE_NONE)
        return side_enemy(place->side);
    return camp->men[SIDE_US] >= camp->men[SIDE_BRITISH] ? SIDE_US : SIDE_BRITISH;
}

void contact_make(Theatre *theatre, TroopGroup *group, Onset onset)
{
    Camp *camp = theatre_camp(theatre, group->place);
    group->force->onset = onset;
    group_halt(group);
    if (camp->contested)
        return;
    camp->contested = true;
    camp->attacker = first_attacker(theatre, group);
    FOR_SIDES (side) {
        FOR_EACH (TroopGroup, other, camp->groups[side])
            group_halt(other);
    }
}

static bool has_come_up(const TroopGroup *group)
{
    return group->force != NULL && group->force->onset != ONSET_NONE;
}

static bool wants_to_withdraw(const Theatre *theatre, const TroopGroup *group)
{
    const Order *stance = group_stance(theatre, group);
    const bool shut_in = group->place->side == group->side && group->arrived_on == 0 &&
                         holding_siege_at(theatre->world, group->place) != NULL;
    const Camp *camp = theatre_camp(theatre, group->place);
    return stance != NULL && stance->verb == VERB_WITHDRAW && !shut_in &&
           100LL * camp->men[side_enemy(group->side)] >
               (long long)stance->amount * camp->men[group->side];
}

/* Everybody decides before anybody goes. */
void contact_withdraw(Theatre *theatre, const Place *place)
{
    TroopGroupList leaving = {0};
    FOR_SIDES (side) {
        const TroopGroupList groups = theatre_groups(theatre, place, side);
        FOR_EACH (TroopGroup, group, groups) {
            if (wants_to_withdraw(theatre, group))
                LIST_PUSH(theatre->turn->scratch, &leaving, group);
        }
    }
    FOR_EACH (TroopGroup, group, leaving)
        retreat_if_able(theatre, group, EVENT_WITHDREW, "is outnumbered, and withdraws");
}

/* What one side's troops at a place have in mind. */
typedef struct {
    bool comes_up; /* to relieve or sally; not those who slip into the fort by water */
    bool assaults;
    bool besieges;
    bool keeps_to_fort;
    bool only_raids;
    bool only_lands;
    bool all_on_road;
} Intent;

static bool came_by_water(const TroopGroup *group)
{
    if (group->force != NULL && group->force->onset == ONSET_SEA)
        return true;
    return group->leg > 0 && route_is_by_water(group->route.links.at[group->leg - 1]);
}

static Intent intent_of(Theatre *theatre, const Place *place, Side side)
{
    Intent intent = {.only_raids = true, .only_lands = true, .all_on_road = true};
    const TroopGroupList groups = theatre_groups(theatre, place, side);
    FOR_EACH (TroopGroup, group, groups) {
        if (group->men == 0)
            continue;
        const Order *stance = group_stance(theatre, group);
        const bool keeps_to_fort = stance != NULL && stance->verb == VERB_STAY_IN_FORT;
        intent.comes_up |= has_come_up(group) && !(keeps_to_fort && came_by_water(group));
        intent.assaults |= group_task_has(group, TRAIT_STORMS, place);
        intent.besieges |= group_is_to(group, VERB_BESIEGE, place);
        intent.keeps_to_fort |= keeps_to_fort;
        intent.only_raids &= group_is_to(group, VERB_RAID, place);
        intent.only_lands &= came_by_water(group);
        intent.all_on_road &= group->met_on_road;
    }
    return intent;
}

static void give_battle(Theatre *theatre, Engagement engagement)
{
    Arena *scratch = theatre->turn->scratch;
    FOR_SIDES (side) {
        const TroopGroupList groups = theatre_groups(theatre, engagement.place, side);
        FOR_EACH (TroopGroup, group, groups) {
            if (group->men > 0 && wants_to_withdraw(theatre, group))
                GROUP_NEWS(theatre, EVENT_NO_ROOM, group, group->place, NO_NUMBERS,
                           "has no room to withdraw%s.",
                           group->force != NULL
                               ? text_format(scratch, " from %s", group->place->name)
                               : "");
            group_campaign(theatre, group);
            FOR_EACH (const Unit, unit, group->units) {
                if (unit_is_serving(unit))
                    LIST_PUSH(scratch, &engagement.units, unit);
            }
            FOR_EACH (const Leader, leader, group->leaders) {
                if (leader_is_serving(leader))
                    LIST_PUSH(scratch, &engagement.leaders, leader);
            }
        }
    }
    engagement.terrain = engagement.place->terrain;
    battle_declare(theatre->turn, &engagement);
}

/* An order to besiege or to burn stands until the fort falls. Any other that led here is done. */
static void sit_down_before(Theatre *theatre, const Place *place, Side besieger)
{
    if (!siege_is_possible(theatre, place, besieger)) {
        const TroopGroupList besiegers = theatre_groups(theatre, place, besieger);
        FOR_EACH (TroopGroup, group, besiegers)
            retreat_if_able(theatre, group, EVENT_FELL_BACK,
                            "is too weak for a siege, and falls back");
    } else {
        conquest_invade(theatre->turn, place, besieger);
        siege_lay(theatre->turn, place, besieger);
    }
    FOR_SIDES (side) {
        FOR_EACH (TroopGroup, group, theatre_camp(theatre, place)->groups[side]) {
            const bool waits = side == besieger && group_task_has(group, TRAIT_OUTWAITS, place);
            if (group->goal == place && !waits)
                group_end_task(theatre, group);
        }
    }
}

static BattleCause cause_of(Intent attack, Works works)
{
    if (attack.only_raids)
        return CAUSE_RAID;
    if (works == WORKS_FORT)
        return CAUSE_ASSAULT;
    return attack.only_lands ? CAUSE_LANDING : CAUSE_CONTACT;
}

static void come_to_grips(Theatre *theatre, const Place *place)
{
    const bool besieged =
        holding_siege_at(theatre->world, place) != NULL && place->side != SIDE_NONE;
    Side attacker = theatre_camp(theatre, place)->attacker;
    if (besieged)
        attacker =
            intent_of(theatre, place, place->side).comes_up ? place->side : side_enemy(place->side);
    const Intent attack = intent_of(theatre, place, attacker);
    const Intent defence = intent_of(theatre, place, side_enemy(attacker));
    const bool sheltered = place->side == side_enemy(attacker) && !defence.all_on_road;
    const Works works = sheltered ? place->fort : WORKS_NONE;
    const bool shut_in = works == WORKS_FORT && (besieged || defence.keeps_to_fort);

    if (!attack.assaults && (shut_in || (works == WORKS_FORT && attack.besieges))) {
        sit_down_before(theatre, place, attacker);
        return;
    }
    if (!attack.only_raids) {
        conquest_invade(theatre->turn, place, attacker);
        if (shut_in)
            siege_lay(theatre->turn, place, attacker);
    }
    give_battle(theatre, (Engagement){.place = place,
                                      .attacker = attacker,
                                      .works = works,
                                      .cause = cause_of(attack, works)});
}

void contact_resolve(Theatre *theatre)
{
    RECORDS(const Place) contested = {0};
    FOR_EACH (const Place, place, theatre->world->places) {
        if (theatre_is_contested(theatre, place))
            LIST_PUSH(theatre->turn->scratch, &contested, place);
    }
    FOR_EACH (const Place, place, contested)
        contact_withdraw(theatre, place);
    FOR_EACH (const Place, place, contested) {
        const int *men = theatre_camp(theatre, place)->men;
        if (men[SIDE_US] > 0 && men[SIDE_BRITISH] > 0)
            come_to_grips(theatre, place);
        else if (men[SIDE_US] > 0 || men[SIDE_BRITISH] > 0)
            conquest_settle(theatre, place, men[SIDE_US] > 0 ? SIDE_US : SIDE_BRITISH);
    }
}
