/* Calling out the reserve, of sim/aim.h. */
#include "sim/aim.h"

#include "rules/reserve.h"
#include "rules/split.h"

/* The place itself, or else the side's own that is nearest to it; NULL if men can gather at none.
 */
static const Place *find_rendezvous(const Situation *situation, const Aim *aim, int *days)
{
    const RecordList *known = situation->picture->lists;
    const Journey journey = situation_journey(situation, PASSAGE_INLAND);
    const Side side = situation->side;
    *days = 0;
    if (aim->kind == AIM_DEFEND)
        return !place_is_abroad(aim->place, side) && reserve_may_gather(known, side, aim->place)
                   ? aim->place
                   : NULL;
    const Place *nearest = NULL;
    FOR_ITEMS (const Exit, exit, situation->roads->exits[aim->place->index]) {
        const int march = exit->days[situation->winter];
        if (exit->to->side == side && !place_is_abroad(exit->to, side) &&
            march <= situation->temper->reach_days && (nearest == NULL || march < *days) &&
            route_is_open(&journey, exit->link) && reserve_may_gather(known, side, exit->to)) {
            nearest = exit->to;
            *days = march;
        }
    }
    return nearest;
}

/* Militia are called only to serve in their own region, and enough are left to turn out. */
static int men_at_hand(const Situation *situation, const Aim *aim, const Region *region,
                       Troops *troops)
{
    const AtHome home = reserve_at_home(situation->picture->lists, region);
    const int militia = aim->place->region == region
                            ? home.men[TROOPS_MILITIA] - situation->temper->militia_kept
                            : 0;
    *troops = home.men[TROOPS_VOLUNTEERS] >= min_int(militia, situation->temper->army_men)
                  ? TROOPS_VOLUNTEERS
                  : TROOPS_MILITIA;
    return *troops == TROOPS_VOLUNTEERS ? home.men[TROOPS_VOLUNTEERS] : militia;
}

void aim_call_out(Situation *situation, const Aim *aim, Party *party)
{
    const Rules *rules = situation->rules;
    int days = 0;
    const Place *place = rules->settings.keep_reserves && situation->whole_side
                             ? find_rendezvous(situation, aim, &days)
                             : NULL;
    if (place == NULL)
        return;
    Troops troops = TROOPS_MILITIA;
    const int at_hand = men_at_hand(situation, aim, place->region, &troops);
    const int percent = troops == TROOPS_MILITIA ? situation->temper->militia_percent : 100;
    const int wanted = scale_down(aim_shortfall(situation, aim, party), 100, percent) +
                       situation->temper->least_men / 2;
    const int men = split_most(situation->arena, rules,
                               clamp_int(min_int(wanted, at_hand), 0, situation->temper->army_men));
    const int price = reserve_cost(&rules->settings, men);

    const Force stand_in = {.side = situation->side, .place = place};
    Army levy = {.force = &stand_in, .men = men, .soldiers = men, .worth = men * percent / 100};
    Party helped = *party;
    helped.armies.count = helped.armies.capacity = 0;
    party_add(situation, &helped, &levy, aim->place, days);
    helped.cost += price * rules->war.men_per_supply;
    if (men == 0 || helped.cost > situation_purse(situation) ||
        aim_merit(situation, aim, &helped) <=
            max_int(aim_merit(situation, aim, party), 0) + situation->temper->least_merit)
        return;

    Army *army = army_new_unformed(situation, place);
    *army = (Army){
        .force = army->force, .men = men, .soldiers = men, .worth = levy.worth, .unformed = true};
    army_form(situation, army);
    situation->supply -= price;
    situation_order(situation,
                    (Order){.verb = VERB_CALL_OUT,
                            .subject = place->region->key,
                            .object = word_of(&troops_words, (int)troops),
                            .amount = men,
                            .detail = army->force->key,
                            .reason = TEXT_JOIN(situation->arena, "", "We have too few troops for ",
                                                aim->place->name, ".")});
    party_add(situation, party, army, aim->place, days);
}
