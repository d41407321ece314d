/* The part of intel/order_check.h for tasks: whether there is a way, and sense in going. */
#include "intel/order_check.h"

#include "intel/prospect.h"
#include "model/itinerary.h"

enum { STAGES_MAX = 12 };

typedef RECORDS(const Place) StageList;

Force order_marchers(const Picture *picture, const Record *subject)
{
    const Force *force = record_force(subject);
    return force != NULL ? *force : (Force){.side = picture->side, .place = record_place(subject)};
}

static bool is_among(const Unit *unit, const Record *subject)
{
    return unit_is_serving(unit) &&
           (&unit->record == subject || (const Record *)unit->force == subject);
}

static Opinion check_leg(const NameResolver *resolver, const Journey *journey, const Force *force,
                         const Place *to)
{
    static const char *const ways[] = {"overland or by open water", "by river and open lake",
                                       "by sea"};
    if (forecast_has_way(resolver->arena, journey, force, to))
        return SOUND;
    return REFUSE("There is no way from %s to %s %s.", force->place->name, to->name,
                  ways[journey->passage]);
}

/* Those who turned out against an invader serve only in their own region. */
static Opinion check_turned_out(const NameResolver *resolver, const Record *subject,
                                StageList stages)
{
    int men = 0;
    FOR_EACH (const Unit, unit, resolver->picture->units) {
        if (!is_among(unit, subject) || unit->turned_out == NO_DATE)
            continue;
        bool leaves = false;
        FOR_EACH (const Place, stage, stages)
            leaves = leaves || stage->region != unit->region;
        men += leaves ? unit->men : 0;
    }
    return men == 0 ? SOUND
                    : DOUBT("%s of its men turned out to defend their own region, and go home if "
                            "they leave it.",
                            text_grouped(resolver->arena, men));
}

static Opinion tell_rest(const NameResolver *resolver, const Record *subject)
{
    int days = 0;
    FOR_EACH (const Unit, unit, resolver->picture->units)
        days = max_int(days, is_among(unit, subject) ? unit->rest_days : 0);
    return days == 0 ? SOUND
                     : REMARK("It rests for %s before it goes against the enemy.",
                              text_counted(resolver->arena, days, "day", "days"));
}

Opinion order_check_way(const NameResolver *resolver, const Record *subject, const Place *to)
{
    const Force force = order_marchers(resolver->picture, subject);
    const Journey journey = prospect_journey(resolver, &force, VERB_MOVE, to, NULL);
    return opinion_and(resolver, check_leg(resolver, &journey, &force, to),
                       check_turned_out(resolver, subject, (StageList){&to, 1, 1}));
}

/* Marches */

/* An order's places, in the order in which it comes to them. */
typedef struct {
    StageList stages;
    int goal; /* which of them is the order's own */
} March;

/* It has no stages if one is off the map. */
static March march_of(const NameResolver *resolver, const Order *order)
{
    const Itinerary itinerary = itinerary_read(resolver->arena, order->detail);
    March march = {.goal = itinerary.via.count};
    for (int i = 0; i <= march.goal + itinerary.then.count; i++) {
        const char *key = i < march.goal    ? itinerary.via.at[i]
                          : i == march.goal ? order->object
                                            : itinerary.then.at[i - march.goal - 1];
        const Place *place = picture_find(resolver->picture, RECORD_PLACE, key);
        if (place == NULL)
            return (March){0};
        LIST_PUSH(resolver->arena, &march.stages, place);
    }
    return march;
}

static Opinion check_stages(const NameResolver *resolver, const March *march)
{
    const StageList stages = march->stages;
    if (stages.count > STAGES_MAX)
        return REFUSE("One march may name %d places at most.", STAGES_MAX);
    for (int i = 0; i + 1 < stages.count; i++) {
        if (i < march->goal && stages.at[i] == stages.at[march->goal])
            return REFUSE("It cannot go to %s via %s.", stages.at[i]->name, stages.at[i]->name);
        if (stages.at[i] == stages.at[i + 1])
            return REFUSE("The march names %s twice running.", stages.at[i]->name);
    }
    return SOUND;
}

/* Once its task is done it goes on as any force moves, which is by sea if it is still afloat. */
static Opinion check_legs(const NameResolver *resolver, Verb task, Force force, const March *march)
{
    const Place *goal = march->stages.at[march->goal];
    Journey journey = prospect_journey(resolver, &force, task, goal, NULL);
    if (journey.passage == PASSAGE_SEA && march->goal > 0)
        return REFUSE("It goes to %s by sea, and ships call nowhere on the way. Leave out 'via'.",
                      goal->name);
    const bool stays_afloat = journey.passage == PASSAGE_SEA && goal->side != force.side &&
                              (task == VERB_EMBARK || task == VERB_RAID);
    Opinion found = SOUND;
    for (int i = 0; i < march->stages.count && found.kind != OPINION_REFUSED; i++) {
        if (i > march->goal)
            journey.passage = stays_afloat && i == march->goal + 1 ? PASSAGE_SEA : PASSAGE_INLAND;
        found = check_leg(resolver, &journey, &force, march->stages.at[i]);
        force = (Force){.side = force.side, .place = march->stages.at[i]};
    }
    return found;
}

static Opinion tell_start(const NameResolver *resolver, const Force *force, const March *march)
{
    if (force->place != march->stages.at[0] || force_is_at_sea(force))
        return SOUND;
    if (order_is_on_the_road(resolver->picture, force))
        return REMARK("It turns back to %s.", force->place->name);
    return march->stages.count == 1 ? REMARK("It is there already.")
                                    : REMARK("It is at %s already.", force->place->name);
}

static Opinion check_target(const NameResolver *resolver, const Order *order, const Place *to)
{
    const bool relieves = picture_find(resolver->picture, RECORD_SIEGE, to->key) != NULL;
    if (verb_has(order->verb, TRAIT_HOSTILE) && to->side == order->side && !relieves)
        return REFUSE("Your side holds %s.", to->name);
    if (order->verb == VERB_BESIEGE && to->fort != WORKS_FORT)
        return DOUBT("%s has no fort, so any garrison will be attacked.", to->name);
    if (order->verb == VERB_BURN && to->side == order->side)
        return DOUBT("%s is your own.", to->name);
    if (order->verb == VERB_RAID && to->side != side_enemy(order->side))
        return DOUBT("The enemy does not hold %s, so there is nothing to raid.", to->name);
    if (order->verb == VERB_RAID && to->raided != NO_DATE)
        return DOUBT("%s has been raided before, and earns nothing more.", to->name);
    return SOUND;
}

static Opinion check_march(const NameResolver *resolver, const Order *order, const Record *subject)
{
    const March march = march_of(resolver, order);
    if (march.stages.at == NULL)
        return REFUSE("The place that it was bound for is off the map.");
    const Opinion stages = check_stages(resolver, &march);
    if (stages.kind == OPINION_REFUSED)
        return stages;
    const Opinion target = check_target(resolver, order, march.stages.at[march.goal]);
    if (target.kind == OPINION_REFUSED)
        return target;
    bool hostile = verb_has(order->verb, TRAIT_HOSTILE);
    FOR_EACH (const Place, stage, march.stages)
        hostile = hostile || stage->side == side_enemy(order->side);
    const Force force = order_marchers(resolver->picture, subject);
    return OPINIONS(check_legs(resolver, order->verb, force, &march),
                    tell_start(resolver, &force, &march), target,
                    check_turned_out(resolver, subject, march.stages),
                    hostile ? tell_rest(resolver, subject) : SOUND);
}

/* Support */

static Opinion tell_reach(const NameResolver *resolver, const Force *force, const Place *place)
{
    const int reach = resolver->picture->rules->war.support_days;
    const Journey journey = prospect_journey(resolver, force, VERB_MOVE, place, NULL);
    const Route route = route_for(resolver->arena, &journey, force, place);
    if (!route.found)
        return DOUBT("No way to %s is open now, so it is out of reach.", place->name);
    if (route.days == 0)
        return REMARK("It is within reach now, at %s.", place->name);
    const char *days = text_counted(resolver->arena, route.days, "day", "days");
    return route.days <= reach ? REMARK("It is within reach now, %s from %s.", days, place->name)
                               : REMARK("It is %s from %s, and marches until it is within %d.",
                                        days, place->name, reach);
}

static Opinion check_support(const NameResolver *resolver, const Order *order,
                             const Record *subject)
{
    const Record *object = resolver_by_key(resolver, A_PLACE | A_FORCE, order->object);
    if (object == NULL)
        return REFUSE("What it was to support is no more.");
    if (object == subject)
        return REFUSE("A force cannot support itself.");
    if (force_is_at_sea(record_force(object)))
        return DOUBT("%s is at sea, so this waits until it lands.", object->name);
    const Place *place = record_place(object);
    const Force force = order_marchers(resolver->picture, subject);
    const bool enemys = object == &place->record && place->side == side_enemy(order->side);
    return OPINIONS(tell_reach(resolver, &force, place),
                    enemys ? REMARK("The enemy holds it, so this joins any attack on it.") : SOUND,
                    order_check_way(resolver, subject, place), tell_rest(resolver, subject));
}

Opinion order_check_task(const NameResolver *resolver, const Order *order, const Record *subject)
{
    if (order->verb == VERB_SUPPORT)
        return check_support(resolver, order, subject);
    return verb_is_march(order->verb) ? check_march(resolver, order, subject) : SOUND;
}
