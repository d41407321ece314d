/* The part of sim/situation.h that posts leaders, mends regiments and buys supply. */
#include "sim/army.h"

#include "rules/split.h"

static bool is_on_his_way(const Situation *situation, const Leader *leader)
{
    const Order join = {
        .side = situation->side, .verb = VERB_JOIN, .subject = leader->key, .object = ""};
    const Order *standing =
        picture_find(situation->picture, RECORD_ORDER, order_key(situation->arena, &join));
    return standing != NULL;
}

/* To the largest army that he would lead better than it is led, or else once a year up to the
 * front. */
static void post_leader(Situation *situation, const Leader *leader)
{
    Army *best = NULL;
    FOR_ITEMS (Army *const, each, situation->armies) {
        Army *army = *each;
        const bool better = army->leader == NULL || army->leader->rating < leader->rating;
        if (better && !army->unformed && !force_is_at_sea(army->force) &&
            army->men > (best != NULL ? best->men : 0))
            best = army;
    }
    if (best != NULL) {
        best->leader = leader;
        situation_order(situation, (Order){.verb = VERB_JOIN,
                                           .subject = leader->key,
                                           .object = best->force->key,
                                           .reason = "He is the best leader that it can have."});
        return;
    }
    if (date_month(situation->date) != date_month(situation->picture->war->start))
        return;
    const Place *post = situation_at(situation, leader->place)->front ? leader->place : NULL;
    FOR_EACH (const Place, place, situation->front) {
        if (place->side == situation->side && post != leader->place &&
            (post == NULL || place->value > post->value))
            post = place;
    }
    if (post != NULL && post != leader->place)
        situation_order(situation, (Order){.verb = VERB_RIDE,
                                           .subject = leader->key,
                                           .object = post->key,
                                           .reason = "He will be wanted at the front."});
}

/* Within an army, so that the remnant's men stay where they were wanted. Veterans keep their name,
 * since replacements will fill it again. */
static void mend_remnant(Situation *situation, const Army *army, const Unit *remnant, bool *is_host)
{
    const Picture *picture = situation->picture;
    for (int i = 0; i < army->units.count; i++) {
        const Unit *host = army->units.at[i];
        if (is_host[i] || host->force != remnant->force || host->kind != remnant->kind ||
            host->men < picture->rules->settings.remnant_men ||
            remnant_fault(situation->arena, picture->rules, picture->lists[RECORD_UNIT], remnant,
                          host) != NULL)
            continue;
        const bool kept =
            remnant->training > host->training && picture->rules->settings.refill_percent > 0;
        situation_order(
            situation,
            (Order){.verb = kept ? VERB_DEMI_BRIGADE : VERB_DRAFT,
                    .subject = remnant->key,
                    .object = host->key,
                    .reason = kept ? "It is too weak to stand alone, and too good to break up."
                                   : "It is too weak to stand alone."});
        is_host[i] = true;
        return;
    }
}

static void mend_regiments(Situation *situation, const Army *army)
{
    bool *is_host = NEW_ARRAY(situation->arena, bool, army->units.count);
    FOR_EACH (const Unit, unit, army->units) {
        if (unit->men < situation->rules->settings.remnant_men && unit->arm == ARM_INFANTRY &&
            unit->kind == KIND_REGULAR && unit->force != NULL && unit->host == NULL)
            mend_remnant(situation, army, unit, is_host);
    }
}

/* Supply is sold only as a season opens. Nothing is bought that could hand the enemy a triumph. */
void staff_borrow(Situation *situation)
{
    const WarRules *rules = &situation->rules->war;
    const int total = situation->picture->war->victory;
    const int margin =
        situation->side == SIDE_US ? rules->british_triumph - total : total - rules->us_triumph;
    if (date_opens_season(situation->date) && !situation->winter && rules->men_per_supply > 0 &&
        margin > situation->temper->reinforce_margin)
        situation->credit =
            situation->temper->most_spent * situation->rules->settings.supply_per_point;
    situation->supply += situation->credit;
}

/* The purchase heads the list, so that whoever follows it can pay for each order as he gives it. */
static void buy_supply(Situation *situation)
{
    if (situation->credit == 0)
        return;
    const int unused = situation_purse(situation) / situation->rules->war.men_per_supply;
    const int used = min_int(situation->credit - unused, situation->credit);
    if (used <= 0)
        return;
    const OrderList rest = situation->orders;
    situation->orders = (OrderList){0};
    situation_order(situation,
                    (Order){.verb = VERB_BUY,
                            .amount = divide_up(used, situation->rules->settings.supply_per_point),
                            .reason = "The armies that it pays for have more than that to win."});
    FOR_ITEMS (const Order, order, rest)
        LIST_PUSH(situation->arena, &situation->orders, *order);
}

void staff_plan(Situation *situation)
{
    buy_supply(situation);
    if (!situation->planning || !date_opens_season(situation->date))
        return;
    FOR_EACH (const Leader, leader, situation->picture->leaders) {
        if (leader->force == NULL && leader_is_serving(leader) && !is_on_his_way(situation, leader))
            post_leader(situation, leader);
    }
    FOR_ITEMS (Army *const, army, situation->armies) {
        if (date_season(situation->date) == SEASON_SPRING && (*army)->men > 0)
            mend_regiments(situation, *army);
    }
}
