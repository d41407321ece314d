/* Regiments and squadrons from overseas, which Britain pays for in victory points. */
#include "engine/army.h"
#include "engine/holding.h"
#include "engine/news.h"
#include "engine/phases.h"
#include "engine/turn.h"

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

/* Britain pays a point each time that the men brought in pass a round number, so many small
 * contingents cost the same as one large one. */
static void pay_for(Turn *turn, const Reinforcement *reinforcement)
{
    static const char BROUGHT[] = "men-brought";
    const Settings *settings = &turn->rules->settings;
    const int lot = settings->men_per_point;
    const int before = world_tally(turn->world, SIDE_BRITISH, BROUGHT);
    const int after = before + reinforcement->men;
    world_set_tally(turn->world, SIDE_BRITISH, BROUGHT, after);
    if (lot > 0)
        ledger_victory(turn, SIDE_BRITISH, before / lot - after / lot, AUDIENCE_BRITISH,
                       "British reinforcements reach %s men",
                       text_grouped(turn->scratch, after - after % lot));
    ledger_victory(turn, SIDE_BRITISH, -reinforcement->squadrons * settings->squadron_points,
                   AUDIENCE_BRITISH, "%s brought in", reinforcement->name);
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
    NEWS(turn, EVENT_UNIT_LANDED, unit->side, ABOUT(&unit->record, place),
         NUMBERS({"men", unit->men}), "%s arrives at %s with %s men.", unit->name, place->name,
         text_grouped(turn->scratch, unit->men));
}

/* Only Britain's ships can put men into a besieged place. */
static bool is_open_to(const World *world, Side side, const Place *place)
{
    return place != NULL && place->side == side &&
           (holding_siege_at(world, place) == NULL || (side == SIDE_BRITISH && place->coastal));
}

/* With nowhere to land, it waits. */
static void arrive(Turn *turn, const Reinforcement *reinforcement)
{
    World *world = turn->world;
    const Side side = reinforcement->side;
    const Place *place = is_open_to(world, side, reinforcement->place)
                             ? reinforcement->place
                             : army_nearest_city(world, side, reinforcement->place);
    if (!is_open_to(world, side, place))
        return;
    if (reinforcement->men > 0)
        land_regiment(turn, reinforcement, place);
    if (reinforcement->squadrons > 0)
        NEWS(turn, EVENT_SQUADRON_STATIONED, side, ABOUT(NULL, place, ALSO(&reinforcement->record)),
             NUMBERS({"squadrons", reinforcement->squadrons}), "%s takes its station at %s.",
             reinforcement->name, place->name);
    world_nation(world, side)->squadrons += reinforcement->squadrons;
    if (side == SIDE_BRITISH)
        pay_for(turn, reinforcement);
    world_remove(world, &reinforcement->record);
}

static void decline(Turn *turn, const Reinforcement *reinforcement)
{
    NEWS(turn, EVENT_DECLINED, reinforcement->side, ABOUT(.others = ALSO(&reinforcement->record)),
         NO_NUMBERS, "%s is declined.", reinforcement->name);
    world_remove(turn->world, &reinforcement->record);
}

static void bring_if_due(Turn *turn, Reinforcement *reinforcement)
{
    World *world = turn->world;
    const Side side = reinforcement->side;
    const bool wanted = is_wanted(world, reinforcement);
    if (wanted && !reinforcement->rolled && rate_is_variable(world, side))
        roll_for_passage(turn, reinforcement);
    if (reinforcement->due > turn_date(turn))
        return;
    (wanted ? arrive : decline)(turn, reinforcement);
    const Order *order = world_order(world, side, VERB_REINFORCE, reinforcement->key);
    if (order != NULL && reinforcement->gone)
        world_remove(world, &order->record);
}

/* One sentence for each place, about the units from `first` on in the world's list. */
static void announce_landings(Turn *turn, int first)
{
    const World *world = turn->world;
    FOR_EACH (const Place, place, world->places) {
        Mentioned units = {0};
        int men = 0;
        for (int i = first; i < world->units.count; i++) {
            const Unit *unit = world->units.at[i];
            if (unit->place == place) {
                LIST_PUSH(turn->scratch, &units, &unit->record);
                men += unit->men;
            }
        }
        if (men == 0)
            continue;
        const char *names = news_names(turn->scratch, units, "and");
        LIST_PUSH(turn->scratch, &units, &place->record);
        NEWS(turn, EVENT_REINFORCED, place->side, ABOUT(.others = units), NUMBERS({"men", men}),
             "%s receives %s men: %s.", place->name, text_grouped(turn->scratch, men), names);
    }
}

void season_reinforce(Turn *turn)
{
    const int first = turn->world->units.count;
    FOR_EACH (Reinforcement, reinforcement, turn->world->reinforcements) {
        if (reinforcement->due <= turn_date(turn) + MONTHS_IN_SEASON)
            bring_if_due(turn, reinforcement);
    }
    if (!turn->world->quiet)
        announce_landings(turn, first);
}
