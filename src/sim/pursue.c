/* The orders that an aim calls for, of sim/aim.h. */
#include "sim/aim.h"

#include "model/itinerary.h"
#include "rules/battle.h"
#include "rules/reserve.h"

/* The enemy's yards are secret, but a town of any worth on a lake that he controls may have one. */
static bool may_have_a_yard(const Situation *situation, const Place *place)
{
    return place->lake != NULL && place->lake->control == side_enemy(situation->side) &&
           place->kind != PLACE_POST;
}

/* So that none of a party goes in before the others have come up. Orders for a season ask for the
 * lowest odds, since a force that lacks them waits out the season. */
static void set_odds(Situation *situation, const Aim *aim, const Party *party, const Army *army)
{
    static const int odds[] = {150, 100, 75};
    enum { MARGIN_PERCENT = 80 };
    const long long expected =
        (party->men + aim->own) * 100LL / max_int(aim->enemy, 1) * MARGIN_PERCENT / 100;
    int step = situation->months > 1 ? COUNT_OF(odds) - 1 : party->armies.count > 1 ? 0 : 1;
    while (step + 1 < COUNT_OF(odds) && odds[step] > expected)
        step++;
    const bool waits =
        party->armies.count > 1 && army->men * 100LL < (long long)aim->enemy * odds[step];
    if (situation->rules->war.scouting)
        army_instruct(
            situation, army,
            (Order){.verb = VERB_ATTACK_ONLY,
                    .amount = odds[step],
                    .reason = waits ? "It waits for the others, so that they attack together."
                                    : "At worse odds than these it should not go in."});
}

/* A place that is too small to garrison is only a step to a better one beyond it. Orders for a
 * season go on from any that needs no garrison, to whatever is worth taking. */
static const char *sequel_to(const Situation *situation, const Aim *aim, const Party *party)
{
    const bool long_orders = situation->months > 1;
    if (army_place(situation, party->armies.at[0]) == aim->place ||
        (aim->place->value > 1 && (!long_orders || place_is_abroad(aim->place, situation->side))))
        return "";
    const Journey journey = situation_journey(situation, PASSAGE_INLAND);
    const char *best = NULL;
    int value = long_orders ? 0 : aim->place->value;
    FOR_ITEMS (const Exit, exit, situation->roads->exits[aim->place->index]) {
        if (exit->to->side != side_enemy(situation->side) || exit->to->value <= value ||
            exit->to->fort == WORKS_FORT || !route_is_open(&journey, exit->link) ||
            exit->days[0] > situation->reach_days / 2)
            continue;
        const Aim next = aim_to_attack(situation, exit->to);
        if (long_orders ? aim_merit(situation, &next, party) >= situation->temper->least_merit
                        : aim_shortfall(situation, &next, party) <= 0) {
            best = exit->to->key;
            value = exit->to->value;
        }
    }
    return best != NULL ? itinerary_text(situation->arena, (Itinerary){.then = {&best, 1}}) : "";
}

static Order attack_order(const Situation *situation, const Aim *aim, const Party *party)
{
    const Place *place = aim->place;
    const bool ours = !place_is_abroad(place, situation->side);
    if (aim->kind == AIM_RELIEVE)
        return (Order){.verb = VERB_MOVE,
                       .reason = "The garrison must be relieved before it falls."};
    if (aim_needs_siege(situation, aim, party))
        return (Order){.verb = VERB_BESIEGE,
                       .reason = "The fort is too strong to storm, and can be starved."};
    if (place->fort == WORKS_FORT && place->side != SIDE_NONE)
        return (Order){.verb = VERB_ASSAULT, .reason = "The fort is weak enough to storm."};
    if (!ours && may_have_a_yard(situation, place))
        return (Order){.verb = VERB_BURN,
                       .reason = "It scores while we hold it, and may hide a yard of the enemy's."};
    return (Order){.verb = VERB_MOVE,
                   .detail = sequel_to(situation, aim, party),
                   .reason = ours ? "It is ours, and scores for the enemy while he holds it."
                                  : "It scores while we hold it, and we should win there."};
}

/* Those of a party go by way of the leading army's place, and so come up on one road. */
static void attack(Situation *situation, const Aim *aim, const Party *party)
{
    const Order order = attack_order(situation, aim, party);
    Army *van = party->armies.at[0];
    const Place *rally = army_place(situation, van);
    FOR_ITEMS (Army *const, army, party->armies) {
        Order own = order;
        own.object = aim->place->key;
        const char *via = rally->key;
        if (*army != van && own.detail == NULL && rally->side == situation->side &&
            rally != army_place(situation, *army) && rally != aim->place &&
            army_days_to(situation, *army, rally) < army_days_to(situation, *army, aim->place))
            own.detail = itinerary_text(situation->arena, (Itinerary){.via = {&via, 1}});
        army_order(situation, *army, own, aim->place);
        set_odds(situation, aim, party, *army);
    }
}

static void dig_in(Situation *situation, const Aim *aim, const Party *party, Army *army)
{
    const WarRules *rules = &situation->rules->war;
    const int spare = situation_purse(situation) - rules->entrench_supply * rules->men_per_supply;
    if (rules->entrench_days == 0 || odds_works_at(rules, aim->place) != WORKS_NONE ||
        army->force->entrenched || spare < 0 || aim_shortfall(situation, aim, party) <= 0 ||
        aim->against == 0)
        return;
    army_form(situation, army);
    situation->supply -= rules->entrench_supply;
    army_instruct(situation, army,
                  (Order){.verb = VERB_ENTRENCH, .reason = "The enemy next door is the stronger."});
}

/* An army that can reach the place when the guns are heard covers its own as well. */
static void defend(Situation *situation, const Aim *aim, const Party *party)
{
    const Place *place = aim->place;
    const bool garrisoned = situation_at(situation, place)->soldiers >=
                                max_int(situation_garrison(situation, place), 1) ||
                            reserve_turn_out(situation->rules, place) > 0;
    FOR_ITEMS (Army *const, each, party->armies) {
        Army *army = *each;
        const Place *here = army->force->place;
        if (army_is_at(situation, army, place))
            army_order(situation, army, (Order){.verb = VERB_HOLD, .reason = "The place needs it."},
                       place);
        else if (garrisoned && army_is_at(situation, army, here) &&
                 situation_at(situation, here)->front && here->side == situation->side &&
                 army_days_to(situation, army, place) <= situation->rules->war.support_days)
            army_order(
                situation, army,
                (Order){.verb = VERB_SUPPORT,
                        .object = place->key,
                        .reason = "The enemy threatens it, and the army can get there in time."},
                here);
        else
            army_order(situation, army,
                       (Order){.verb = VERB_MOVE,
                               .object = place->key,
                               .reason = aim->against > 0
                                             ? "The enemy threatens it."
                                             : "It needs a garrison in order to score."},
                       place);
    }
    if (army_is_at(situation, party->armies.at[0], place))
        dig_in(situation, aim, party, party->armies.at[0]);
}

void aim_pursue(Situation *situation, const Aim *aim, const Party *party)
{
    (aim->kind == AIM_DEFEND ? defend : attack)(situation, aim, party);
}
