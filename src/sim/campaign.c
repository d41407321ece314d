/* The part of sim/situation.h that shares the armies among the aims. */
#include "sim/aim.h"

#include <stdlib.h>

/* A march of this length halves an aim's merit, and so does a party of this size. */
enum { PATIENCE_DAYS = 20, USUAL_MEN = 3000 };

/* An army that could be sent, and its days to a place: all of them, or those to one aim. */
typedef struct {
    Army *army;
    const int *reach;
    int days;
} Recruit;

typedef LIST(Recruit) RecruitList;

typedef struct {
    Aim aim;
    RecruitList recruits;
    Party party; /* if it had the pick of the armies */
    int urgency;
} Choice;

/* Between plans, one that is on its way up from the rear is left to go on. */
static bool is_at_hand(Situation *situation, const Army *army)
{
    const Place *place = army_place(situation, army);
    if (army->busy || army->men == 0 || force_is_at_sea(army->force))
        return false;
    if (situation_at(situation, place)->front)
        return true;
    return situation->planning
               ? situation_front_days(situation)[place->index] <= situation->reach_days
               : army->goal == NULL || army->goal->side != situation->side;
}

static RecruitList armies_at_hand(Situation *situation)
{
    RecruitList armies = {0};
    FOR_ITEMS (Army *const, army, situation->armies) {
        if (is_at_hand(situation, *army))
            LIST_PUSH(situation->arena, &armies, (Recruit){*army, army_reach(situation, *army)});
    }
    return armies;
}

/* An army in a besieged fort has no work but there, and one that must rest can only defend. */
static bool can_serve(const Situation *situation, const Army *army, const Aim *aim)
{
    const Place *here = army->force->place;
    const bool shut_in = here->side == situation->side && situation_at(situation, here)->besieged &&
                         army_is_at(situation, army, here);
    return (!shut_in || here == aim->place) &&
           (aim->kind == AIM_DEFEND ||
            army->rest_days < situation->rules->war.march_days * situation->months);
}

/* One that has its orders already is nearer than it looks, or it would march to and fro. */
static RecruitList recruits_for(const Situation *situation, RecruitList armies, const Aim *aim)
{
    RecruitList recruits = {0};
    FOR_ITEMS (const Recruit, each, armies) {
        if (each->reach[aim->place->index] == ROUTE_NEVER || !can_serve(situation, each->army, aim))
            continue;
        const int days = army_days_to(situation, each->army, aim->place);
        LIST_PUSH(situation->arena, &recruits,
                  (Recruit){each->army, .days = each->army->goal == aim->place ? days / 2 : days});
    }
    return recruits;
}

/* It prefers the near, and an army that is about the size that is lacking. Those of the party come
 * first in the list. */
static Recruit *best_recruit(const Situation *situation, const Choice *choice, const Party *party,
                             int lacking, int purse)
{
    enum { WASTED_MEN_A_DAY = 150 };
    Recruit *best = NULL;
    int least = ROUTE_NEVER;
    for (int i = party->armies.count; i < choice->recruits.count; i++) {
        Recruit *recruit = &choice->recruits.at[i];
        const Army *army = recruit->army;
        const int handicap = recruit->days + max_int(army->worth - lacking, 0) / WASTED_MEN_A_DAY;
        if (!army->busy && handicap < least &&
            party->cost + army_cost(situation, army, choice->aim.place) <= max_int(purse, 0)) {
            best = recruit;
            least = handicap;
        }
    }
    return best;
}

static Party gather(const Situation *situation, const Choice *choice, int purse)
{
    const Aim *aim = &choice->aim;
    Party party = {0};
    while (party.armies.count < choice->recruits.count) {
        const int lacking = aim_shortfall(situation, aim, &party);
        Recruit *best =
            lacking > 0 ? best_recruit(situation, choice, &party, lacking, purse) : NULL;
        if (best == NULL)
            break;
        const Recruit chosen = *best;
        *best = choice->recruits.at[party.armies.count];
        choice->recruits.at[party.armies.count] = chosen;
        party_add(situation, &party, chosen.army, aim->place, chosen.days);
    }
    return party;
}

static int urgency_of(const Situation *situation, const Aim *aim, const Party *party)
{
    const long long merit = party->men > 0 ? aim_merit(situation, aim, party) : 0;
    const int patience = PATIENCE_DAYS * situation->months;
    return (int)(merit * patience * USUAL_MEN /
                 ((long long)(party->days + patience) * (party->men + USUAL_MEN)));
}

static int most_urgent_first(const void *first, const void *second)
{
    const Choice *a = first;
    const Choice *b = second;
    return a->urgency != b->urgency ? b->urgency - a->urgency
                                    : a->aim.place->index - b->aim.place->index;
}

static bool is_to_be_had(const Party *party, int purse)
{
    FOR_ITEMS (Army *const, army, party->armies) {
        if ((*army)->busy)
            return false;
    }
    return party->cost <= max_int(purse, 0);
}

static void pursue_if_worth_it(Situation *situation, const Choice *choice)
{
    const Aim *aim = &choice->aim;
    const int purse = situation_purse(situation);
    Party party =
        is_to_be_had(&choice->party, purse) ? choice->party : gather(situation, choice, purse);
    if (aim_shortfall(situation, aim, &party) > 0 &&
        aim->stake >= situation->temper->call_out_merit)
        aim_call_out(situation, aim, &party);
    if (party.men > 0 && aim_merit(situation, aim, &party) >= situation->temper->least_merit)
        aim_pursue(situation, aim, &party);
}

static bool is_within_means(const Situation *situation, RecruitList armies, const Place *place)
{
    FOR_ITEMS (const Recruit, each, armies) {
        if (each->reach[place->index] != ROUTE_NEVER)
            return true;
    }
    return situation_stake(situation, place) >= situation->temper->call_out_merit;
}

/* Each aim is first weighed as if it had the pick of the armies. */
void campaign_plan(Situation *situation)
{
    const RecruitList armies = armies_at_hand(situation);
    LIST(Choice) choices = {0};
    FOR_EACH (const Place, place, situation->front) {
        Choice choice = {0};
        if (!is_within_means(situation, armies, place) || !aim_at(situation, place, &choice.aim))
            continue;
        choice.recruits = recruits_for(situation, armies, &choice.aim);
        choice.party = gather(situation, &choice, ROUTE_NEVER);
        choice.urgency = urgency_of(situation, &choice.aim, &choice.party);
        if (choice.urgency > 0 || choice.aim.stake >= situation->temper->call_out_merit)
            LIST_PUSH(situation->arena, &choices, choice);
    }
    if (choices.count > 1)
        qsort(choices.at, (size_t)choices.count, sizeof *choices.at, most_urgent_first);
    FOR_ITEMS (const Choice, choice, choices)
        pursue_if_worth_it(situation, choice);
}
