/* Regiments and squadrons from overseas, which Britain pays for in victory points. */
#include "engine/army.h"
#include "engine/ledger.h"
#include "engine/season.h"

static bool is_wanted(const World *world, const Reinforcement *reinforcement)
{
    const Order *order =
        world_order(world, reinforcement->side, VERB_REINFORCE, reinforcement->key);
    if (order == NULL)
        order = world_order(world, reinforcement->side, VERB_REINFORCE, "");
    return order == NULL || order->amount != 0;
}

static bool rate_is_variable(const World *world, Side side)
{
    const Order *order = world_order(world, side, VERB_RATE, "");
    return order != NULL && order->amount != 0;
}

/* Rolled the season before it is due, so that it can come early. */
static void roll_for_passage(Turn *turn, Reinforcement *reinforcement)
{
    const Settings *settings = &turn->rules->settings;
    Roll roll = roll_for("reinforcement", reinforcement->side, &reinforcement->record);
    turn_throw(turn, &roll);
    const bool late = roll_total(&roll) <= settings->late_on;
    const bool early =
        !late && roll_total(&roll) >= settings->early_on && reinforcement->due > turn_date(turn);
    reinforcement->due += late ? MONTHS_IN_SEASON : early ? -MONTHS_IN_SEASON : 0;
    reinforcement->rolled = true;
    LOG_ROLL(turn, &roll, late ? "a season late" : early ? "a season early" : "on time");
}

/* The odd men are carried over, so that many small contingents cost the same as one large one. */
static int price_of(Turn *turn, const Reinforcement *reinforcement)
{
    const Settings *settings = &turn->rules->settings;
    const int before = world_tally(turn->world, reinforcement->side, "men-brought");
    const int after = before + reinforcement->men;
    world_set_tally(turn->world, reinforcement->side, "men-brought", after);
    const int for_men = settings->men_per_point > 0
                            ? after / settings->men_per_point - before / settings->men_per_point
                            : 0;
    return for_men + reinforcement->squadrons * settings->squadron_points;
}

static void land_regiment(Turn *turn, const Reinforcement *reinforcement, const Place *place)
{
    const Unit *unit = army_raise(
        turn,
        &(Unit){.key = reinforcement->key,
                .name = reinforcement->name,
                .side = reinforcement->side,
                .kind = reinforcement->kind,
                .arm = reinforcement->arm,
                .men = reinforcement->men,
                .guns = reinforcement->arm == ARM_ARTILLERY ? reinforcement->guns : 0,
                .training = reinforcement->training != TRAINING_NONE ? reinforcement->training
                                                                     : TRAINING_VETERAN,
                .morale =
                    reinforcement->morale != MORALE_NONE ? reinforcement->morale : MORALE_AVERAGE,
                .region = reinforcement->region != NULL ? reinforcement->region : place->region,
                .place = place,
                .origin = ORIGIN_REINFORCEMENT});
    NEWS(turn, TOPIC_MUSTER, unit->side, &unit->record, place, "%s arrives at %s with %s men.",
         unit->name, place->name, text_grouped(turn->scratch, unit->men));
}

/* With nowhere to land, it waits. */
static void arrive(Turn *turn, const Reinforcement *reinforcement)
{
    World *world = turn->world;
    const Side side = reinforcement->side;
    const Place *place = reinforcement->place->side == side
                             ? reinforcement->place
                             : army_nearest_city(world, side, reinforcement->place);
    if (place == NULL)
        return;
    if (reinforcement->men > 0)
        land_regiment(turn, reinforcement, place);
    if (reinforcement->squadrons > 0)
        NEWS(turn, TOPIC_MUSTER, side, NULL, place, "%s takes its station at %s.",
             reinforcement->name, place->name);
    world_nation(world, side)->squadrons += reinforcement->squadrons;
    if (side == SIDE_BRITISH)
        ledger_victory(turn, side, -price_of(turn, reinforcement), AUDIENCE_BRITISH,
                       "Reinforcements, with %s", reinforcement->name);
    world_remove(world, &reinforcement->record);
}

void season_reinforce(Turn *turn)
{
    World *world = turn->world;
    const Date date = turn_date(turn);
    FOR_EACH (Reinforcement, reinforcement, world->reinforcements) {
        if (reinforcement->due > date + MONTHS_IN_SEASON)
            continue;
        const bool wanted = is_wanted(world, reinforcement);
        if (wanted && !reinforcement->rolled && rate_is_variable(world, reinforcement->side))
            roll_for_passage(turn, reinforcement);
        if (reinforcement->due > date)
            continue;
        if (wanted) {
            arrive(turn, reinforcement);
        } else {
            NEWS(turn, TOPIC_MUSTER, reinforcement->side, NULL, NULL,
                 "%s is declined, and does not come.", reinforcement->name);
            world_remove(world, &reinforcement->record);
        }
        const Order *order =
            world_order(world, reinforcement->side, VERB_REINFORCE, reinforcement->key);
        if (order != NULL && reinforcement->gone)
            world_remove(world, &order->record);
    }
}
