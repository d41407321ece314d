#include "engine/field/contact.h"

#include "engine/field/ground.h"
#include "engine/field/siege.h"

/* The newcomer attacks. If both sides come in on one day, the holder of the place defends it; at a
 * place that is nobody's, or on the road, the weaker does. */
static Side first_attacker(Theatre *theatre, const TroopGroup *newcomer)
{
    Camp *camp = newcomer->camp;
    const TroopGroupList enemies = camp_groups(theatre, camp, side_enemy(newcomer->side));
    FOR_EACH (TroopGroup, group, enemies) {
        const bool turned_away = camp->link != NULL && group->heading == group->force->from;
        if (group->men > 0 &&
            (group->arrived_on == 0 || group->arrived_on < newcomer->arrived_on || turned_away))
            return newcomer->side;
    }
    if (camp->link == NULL && camp->place->side != SIDE_NONE)
        return side_enemy(camp->place->side);
    return camp->men[SIDE_US] >= camp->men[SIDE_BRITISH] ? SIDE_US : SIDE_BRITISH;
}

static void open_contact(Theatre *theatre, const TroopGroup *newcomer)
{
    newcomer->camp->attacker = first_attacker(theatre, newcomer);
    newcomer->camp->contact_day = theatre->day;
}

/* Before the war, warriors who come out against an intruder only turn him back. */
void contact_test_the_ground(Theatre *theatre, TroopGroup *newcomer)
{
    const War *war = world_war(theatre->world);
    if (war->date < war->border_opens &&
        retreat_if_able(theatre, newcomer, EVENT_FELL_BACK,
                        "may not fight before the war, and falls back"))
        return;
    open_contact(theatre, newcomer);
    contact_weigh(theatre, newcomer->camp);
}

void contact_make(Theatre *theatre, TroopGroup *group, Onset onset)
{
    Camp *camp = group->camp;
    group->force->onset = onset;
    if (!camp->contested)
        open_contact(theatre, group);
    camp->contested = true;
    FOR_SIDES (side) {
        FOR_EACH (TroopGroup, other, camp->groups[side])
            group_halt(theatre, other);
    }
    if (!engagement_is_siege(theatre, camp))
        contact_call_help(theatre, camp);
}

void contact_break_camp(Theatre *theatre, Camp *camp)
{
    camp->contested = false;
    FOR_SIDES (side) {
        const TroopGroupList groups = camp_groups(theatre, camp, side);
        FOR_EACH (TroopGroup, group, groups) {
            group->force->onset = ONSET_NONE;
            group_encamp(theatre, group, NULL);
        }
    }
}

/* Any task that led here is done, unless it waits for the fort to fall. */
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
            if (group_is_due_at(group, place) &&
                !(side == besieger && siege_is_awaited_by(theatre, group)))
                task_finish(theatre, group);
        }
    }
}

static void come_to_grips(Theatre *theatre, Camp *camp)
{
    const Side attacker = engagement_attacker(theatre, camp);
    if (engagement_is_siege(theatre, camp)) {
        sit_down_before(theatre, camp->place, attacker);
        return;
    }
    contact_report_the_cornered(theatre, camp);
    const Engagement engagement = engagement_of(theatre, camp);
    if (engagement.cause != CAUSE_RAID && camp->link == NULL) {
        conquest_invade(theatre->turn, camp->place, attacker);
        if (engagement.works == WORKS_FORT &&
            engagement_intent(theatre, camp, side_enemy(attacker)).keeps_to_fort)
            siege_lay(theatre->turn, camp->place, attacker);
    }
    if (battle_declare(theatre->turn, &engagement)->state == BATTLE_FOUGHT)
        theatre_count_losses(theatre);
}

static void resolve(Theatre *theatre, Camp *camp)
{
    if (camp_has_both_sides(camp))
        come_to_grips(theatre, camp);
    else if (camp->link != NULL)
        contact_break_camp(theatre, camp);
    else if (camp->men[SIDE_US] > 0 || camp->men[SIDE_BRITISH] > 0)
        conquest_settle(theatre, camp->place, camp->men[SIDE_US] > 0 ? SIDE_US : SIDE_BRITISH);
}

void contact_resolve(Theatre *theatre)
{
    LIST(Camp *) contested = {0};
    FOR_EACH (const Place, place, theatre->world->places) {
        if (theatre_is_contested(theatre, place))
            LIST_PUSH(theatre->turn->scratch, &contested, theatre_camp(theatre, place));
    }
    FOR_ITEMS (Camp *const, camp, theatre->road_camps) {
        if ((*camp)->contested)
            LIST_PUSH(theatre->turn->scratch, &contested, *camp);
    }
    FOR_ITEMS (Camp *const, camp, contested) {
        if (camp_has_both_sides(*camp))
            contact_weigh(theatre, *camp);
    }
    FOR_ITEMS (Camp *const, camp, contested)
        resolve(theatre, *camp);
}
