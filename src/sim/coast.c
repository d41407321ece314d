/* Raids and landings from the sea, of sim/aim.h. */
#include "sim/aim.h"

static int lift_left(const Situation *situation)
{
    int lift = nation_lift(situation->nation, &situation->rules->war);
    FOR_ITEMS (Army *const, army, situation->armies)
        lift -= force_is_at_sea((*army)->force) || (*army)->embarking ? (*army)->men : 0;
    return lift;
}

typedef struct {
    Order order;
    const Place *place;
    int merit;
} Descent;

/* A foothold on the enemy's coast is soon taken back, and a raid scores once. */
static Descent weigh_descent(const Situation *situation, const Party *party, const Place *place)
{
    enum { FOOTHOLD_PERCENT = 50 };
    Aim landing = aim_to_attack(situation, place);
    Aim raid = landing;
    const bool abroad = place_is_abroad(place, situation->side);
    landing.stake = abroad ? landing.stake * FOOTHOLD_PERCENT / 100 : landing.stake;
    raid.stake = abroad && place->raided == NO_DATE
                     ? 100 * scale_nearest(place->value, 1, situation->rules->war.raid_share)
                     : 0;
    if (aim_needs_siege(situation, &landing, party))
        return (Descent){0};
    if (raid.stake > landing.stake)
        return (Descent){{.verb = VERB_RAID,
                          .amount = 1,
                          .reason = "It lies open to the sea, and has not been raided."},
                         place,
                         aim_merit(situation, &raid, party)};
    return (Descent){{.verb = VERB_LAND, .reason = "We can take it from the sea, and feed it so."},
                     place,
                     aim_merit(situation, &landing, party)};
}

/* Troops with nothing to gain on the coast are wanted where the side's reinforcements gather. */
static Descent weigh_passage(Situation *situation, const Place *port, const Place *place)
{
    const int *front_days = situation_front_days(situation);
    const bool nearer = place->value > port->value && front_days[place->index] != ROUTE_NEVER;
    return (Descent){{.verb = VERB_EMBARK, .reason = "It is wanted on a greater front."},
                     place,
                     nearer ? situation->temper->least_merit * place->value / 5 : 0};
}

void coast_plan(Situation *situation, Army *army)
{
    const Place *port = army->force->place;
    if (situation->side != SIDE_BRITISH || !port->coastal || !army_is_at(situation, army, port) ||
        army->rest_days > 0 || army->men > lift_left(situation) ||
        army->soldiers > situation_purse(situation) ||
        situation->date < situation->picture->war->border_opens)
        return;
    const Journey journey = situation_journey(situation, PASSAGE_SEA);
    const int patience = situation->temper->levy_days;
    const int *days = route_survey(situation->arena, &journey, &port, 1, patience);
    const Party party = {
        .men = army->men, .soldiers = army->soldiers, .worth = army->worth, .cost = army->soldiers};
    Descent best = {.merit = situation->temper->least_merit};
    FOR_EACH (const Place, place, situation->picture->places) {
        if (days[place->index] == ROUTE_NEVER || place->side == SIDE_NONE ||
            (place->side == SIDE_US && situation_at(situation, place)->worth > 0))
            continue;
        Descent descent = place->side == SIDE_US ? weigh_descent(situation, &party, place)
                                                 : weigh_passage(situation, port, place);
        descent.merit = descent.merit * patience / (days[place->index] + patience);
        best = descent.merit > best.merit ? descent : best;
    }
    if (best.place == NULL)
        return;
    best.order.object = best.place->key;
    army->embarking = true;
    army_order(situation, army, best.order, best.place);
}
