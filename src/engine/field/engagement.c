/* The fight that a camp would make, of engine/field/contact.h. */
#include "engine/field/contact.h"

#include "rules/battle.h"

static bool has_come_up(const TroopGroup *group)
{
    return group->force != NULL && group->force->onset != ONSET_NONE;
}

Intent engagement_intent(Theatre *theatre, Camp *camp, Side side)
{
    const Place *place = camp->link == NULL ? camp->place : NULL;
    Intent intent = {.only_raids = true, .only_lands = true, .all_on_road = true};
    const TroopGroupList groups = camp_groups(theatre, camp, side);
    FOR_EACH (TroopGroup, group, groups) {
        if (group->men == 0)
            continue;
        const Order *stance = camp->place->fort == WORKS_FORT ? group_stance(theatre, group) : NULL;
        const bool keeps_to_fort = stance != NULL && stance->verb == VERB_STAY_IN_FORT;
        const bool here = place != NULL && group_is_due_at(group, place);
        intent.comes_up |= has_come_up(group) && !(keeps_to_fort && group->came_by_water);
        intent.assaults |= here && verb_has(group->task->verb, TRAIT_STORMS);
        intent.besieges |= here && group->task->verb == VERB_BESIEGE;
        intent.keeps_to_fort |= keeps_to_fort;
        intent.entrenched |= group->force != NULL && group->force->entrenched;
        intent.only_raids &= here && group->task->verb == VERB_RAID;
        intent.only_lands &= place != NULL && group->came_by_water;
        intent.all_on_road &= place == NULL || group->met_on_road;
    }
    return intent;
}

Side engagement_attacker(Theatre *theatre, Camp *camp)
{
    const Side holder = camp->place->side;
    if (holder == SIDE_NONE || camp_siege(theatre, camp) == NULL)
        return camp->attacker;
    return engagement_intent(theatre, camp, holder).comes_up ? holder : side_enemy(holder);
}

Works engagement_works(Theatre *theatre, Camp *camp, Side attacker)
{
    const Intent defence = engagement_intent(theatre, camp, side_enemy(attacker));
    const bool sheltered = camp->place->side == side_enemy(attacker) && !defence.all_on_road;
    const Works works = sheltered ? odds_works_at(theatre->rules, camp->place) : WORKS_NONE;
    return works == WORKS_NONE && defence.entrenched ? WORKS_FIELD : works;
}

bool engagement_is_siege(Theatre *theatre, Camp *camp)
{
    if (camp->place->fort != WORKS_FORT)
        return false;
    const Side attacker = engagement_attacker(theatre, camp);
    const Intent attack = engagement_intent(theatre, camp, attacker);
    return !attack.assaults && engagement_works(theatre, camp, attacker) == WORKS_FORT &&
           (attack.besieges || camp_siege(theatre, camp) != NULL ||
            engagement_intent(theatre, camp, side_enemy(attacker)).keeps_to_fort);
}

static BattleCause cause_of(Intent attack, Works works)
{
    if (attack.only_raids)
        return CAUSE_RAID;
    if (works == WORKS_FORT)
        return CAUSE_ASSAULT;
    return attack.only_lands ? CAUSE_LANDING : CAUSE_CONTACT;
}

/* Those who are caught on the road with their backs to the enemy fight a rearguard action. */
static BattleScenario scenario_on_road(const Camp *camp, Side defender)
{
    BattleScenario scenario = SCENARIO_ATTACK;
    FOR_EACH (TroopGroup, group, camp->groups[defender]) {
        const Place *behind = group->force->from;
        if (group->goal == behind || (group->arrived_on > 0 && group->heading == behind))
            return SCENARIO_REARGUARD;
        if (group->arrived_on == camp->contact_day)
            scenario = SCENARIO_MEETING;
    }
    return scenario;
}

static bool crossed_a_river(const Theatre *theatre, const Camp *camp, Side attacker)
{
    const Force *first = camp->groups[attacker].at[0]->force;
    FOR_ITEMS (const Exit, exit, theatre->roads->exits[camp->place->index]) {
        if (first != NULL && exit->to == first->from && exit->link->kind == LINK_RIVER)
            return true;
    }
    return false;
}

/* Who the defenders are: so many men who have only just come up, and so many who are in retreat or
 * under orders to march away. */
typedef struct {
    long long all;
    long long arriving;
    long long leaving;
} Defenders;

static Defenders defenders_of(Theatre *theatre, Camp *camp, Side side)
{
    enum { DAYS_TO_TAKE_POST = 3 };
    Defenders men = {0};
    const TroopGroupList groups = camp_groups(theatre, camp, side);
    FOR_EACH (const TroopGroup, group, groups) {
        const bool beaten =
            group->has_retreated || group->rest_days > theatre->rules->winner_rest_days;
        const bool bound_away = group->goal != NULL && group->goal != camp->place &&
                                group->task != NULL && group->task->verb != VERB_SUPPORT;
        const bool fresh =
            group->arrived_on > 0 && group->arrived_on + DAYS_TO_TAKE_POST > camp->contact_day;
        men.all += group->men;
        men.leaving += beaten || (bound_away && !fresh) ? group->men : 0;
        men.arriving += fresh && !beaten ? group->men : 0;
    }
    return men;
}

static bool comes_to_burn(const Camp *camp, Side attacker)
{
    FOR_EACH (const TroopGroup, group, camp->groups[attacker]) {
        if (group_is_to(group, VERB_BURN, camp->place))
            return true;
    }
    return false;
}

/* SCENARIO_UNKNOWN where the battle's cause says it all. */
static BattleScenario scenario_of(Theatre *theatre, Camp *camp, const Engagement *engagement)
{
    const Side defender = side_enemy(engagement->attacker);
    if (camp->link != NULL)
        return scenario_on_road(camp, defender);
    if (camp_siege(theatre, camp) != NULL && camp->place->side == engagement->attacker)
        return SCENARIO_RELIEF;
    if (engagement->cause == CAUSE_RAID || engagement->cause == CAUSE_ASSAULT)
        return SCENARIO_UNKNOWN;
    if (engagement_intent(theatre, camp, defender).all_on_road)
        return SCENARIO_MEETING;
    if (comes_to_burn(camp, engagement->attacker))
        return SCENARIO_RAID;
    if (engagement->cause == CAUSE_CONTACT && engagement->works == WORKS_NONE) {
        const Defenders men = defenders_of(theatre, camp, defender);
        if (2 * men.leaving > men.all)
            return SCENARIO_REARGUARD;
        if (2 * men.arriving > men.all)
            return SCENARIO_MEETING;
    }
    return engagement->cause == CAUSE_LANDING &&
                   crossed_a_river(theatre, camp, engagement->attacker)
               ? SCENARIO_CROSSING
               : SCENARIO_UNKNOWN;
}

static void add_group(Theatre *theatre, const Camp *camp, const TroopGroup *group,
                      Engagement *engagement)
{
    Arena *scratch = theatre->turn->scratch;
    group_campaign(theatre, group);
    FOR_EACH (const Unit, unit, group->units) {
        if (unit_is_serving(unit))
            LIST_PUSH(scratch, &engagement->units, unit);
    }
    FOR_EACH (const Leader, leader, group->leaders) {
        if (leader_is_serving(leader))
            LIST_PUSH(scratch, &engagement->leaders, leader);
    }
    if (theatre->rules->real_positions && group->arrived_on > 0 && group->force != NULL)
        LIST_PUSH(scratch, &engagement->arrivals,
                  (Arrival){group->force,
                            {group->arrived_on, group->force->from,
                             group->arrived_on > camp->contact_day + theatre->rules->prompt_days}});
}

/* A campaign without real positions keeps no days or scenarios, as it never did. */
Engagement engagement_of(Theatre *theatre, Camp *camp)
{
    Engagement engagement = {.place = camp->place,
                             .link = camp->link,
                             .attacker = engagement_attacker(theatre, camp),
                             .terrain = camp->place->terrain};
    if (camp->link != NULL && engagement.terrain == TERRAIN_TOWN)
        engagement.terrain = TERRAIN_OPEN;
    engagement.works = engagement_works(theatre, camp, engagement.attacker);
    engagement.cause =
        cause_of(engagement_intent(theatre, camp, engagement.attacker), engagement.works);
    if (theatre->rules->real_positions) {
        engagement.scenario = scenario_of(theatre, camp, &engagement);
        engagement.day = camp->contact_day;
    }
    FOR_SIDES (side) {
        FOR_EACH (TroopGroup, group, camp->groups[side])
            add_group(theatre, camp, group, &engagement);
    }
    engagement.scenario = engagement_surprise(theatre, camp, &engagement);
    return engagement;
}
