/* The part of intel/order_check.h for forces in the field. */
#include "intel/order_check.h"

#include "intel/prospect.h"
#include "rules/route.h"
#include "rules/split.h"

enum { STAGES_NAMED = 4 };

/* What a force, or a single regiment, would take with it. */
typedef struct {
    Force force;
    int men;
    const Unit *trainee;
} Marchers;

static Marchers marchers_of(const Picture *picture, const Record *subject)
{
    const Force *force = record_force(subject);
    Marchers marchers = {
        .force = force != NULL ? *force
                               : (Force){.side = picture->side, .place = record_place(subject)}};
    FOR_EACH (const Unit, unit, picture->units) {
        if (&unit->record != subject && (const Record *)unit->force != subject)
            continue;
        marchers.men += unit->men;
        marchers.trainee = unit_is_training(unit) ? unit : marchers.trainee;
    }
    return marchers;
}

/* "by Whitehall and Vergennes", with a few of the stages of a long way. */
static const char *stages_of(Arena *arena, const Place *from, const Route *route)
{
    TextList names = {0};
    const int stages = route->links.count - 1;
    const int stride = divide_up(max_int(stages, 1), STAGES_NAMED);
    for (int i = 0; i < stages; i++) {
        from = link_other_end(route->links.at[i], from);
        if (i % stride == (stride - 1) / 2)
            LIST_PUSH(arena, &names, from->name);
    }
    return names.count > 0 ? text_format(arena, " by %s", text_series(arena, names, "and")) : "";
}

static const char *doubts_of(const NameResolver *resolver, const Marchers *marchers,
                             const Journey *journey, const Place *to)
{
    const Picture *picture = resolver->picture;
    Arena *arena = resolver->arena;
    const int lift = nation_lift(picture_nation(picture, picture->side), &picture->rules->war);
    if (journey->passage == PASSAGE_SEA && !force_is_at_sea(&marchers->force) &&
        marchers->men > lift)
        return text_format(arena, "It waits for ships: it has %s men, and your squadrons carry %s.",
                           text_grouped(arena, marchers->men), text_grouped(arena, lift));
    if (journey->passage == PASSAGE_INLAND && to->coastal && marchers->force.place->coastal &&
        picture->side == SIDE_BRITISH)
        return lift == 0 ? "It marches overland: your side has no squadron at sea."
                         : "It marches overland; 'land' would take it by sea.";
    if (marchers->trainee != NULL && to->region != marchers->trainee->region)
        return text_format(arena, "Leaving its region ends the training of %s.",
                           marchers->trainee->name);
    if (to->tribe != NULL && tribe_side(to->tribe) == SIDE_NONE && !to->tribe->withdrawn &&
        !(to->tribe->allegiance == ALLEGIANCE_PASSAGE && picture->side == SIDE_BRITISH))
        return text_format(arena, "The %s may take offence.", to->tribe->name);
    return "";
}

static Opinion check_journey(const NameResolver *resolver, const Record *subject, Verb task,
                             const Place *to)
{
    const Picture *picture = resolver->picture;
    Arena *arena = resolver->arena;
    const Marchers marchers = marchers_of(picture, subject);
    const Force *force = &marchers.force;
    if (force->place == to && !force_is_at_sea(force))
        return opinion(resolver, OPINION_SOUND, "It is there already.");
    const Journey journey = prospect_journey(resolver, force, task, to);
    const Forecast forecast = forecast_arrival(arena, &journey, force, to);
    if (forecast.arrives == NO_DATE) {
        static const char *const ways[] = {"overland or by open water", "by river and open lake",
                                           "by sea"};
        return opinion(resolver, OPINION_REFUSED, "There is no way from %s to %s %s.",
                       force->place->name, to->name, ways[journey.passage]);
    }
    const char *doubts = doubts_of(resolver, &marchers, &journey, to);
    const char *way = journey.passage == PASSAGE_SEA
                          ? " by sea"
                          : stages_of(arena, force->place, &forecast.route);
    const char *border = route_is_barred(&journey, to)
                             ? text_format(arena, "The border is shut until %s.",
                                           date_name(arena, picture->war->border_opens))
                             : "";
    const char *arrival =
        text_format(arena, "It arrives in %s: %s miles%s.", date_name(arena, forecast.arrives),
                    text_grouped(arena, forecast.route.miles), way);
    return (Opinion){*doubts != '\0' ? OPINION_DOUBTFUL : OPINION_SOUND,
                     TEXT_JOIN(arena, " ", arrival, border, doubts)};
}

static Opinion check_target(const NameResolver *resolver, const Order *order, const Place *to)
{
    const bool relieves = picture_find(resolver->picture, RECORD_SIEGE, to->key) != NULL;
    if (verb_has(order->verb, TRAIT_HOSTILE) && to->side == order->side && !relieves)
        return opinion(resolver, OPINION_REFUSED, "Your side holds %s.", to->name);
    if (order->verb == VERB_BESIEGE && to->fort != WORKS_FORT)
        return opinion(resolver, OPINION_DOUBTFUL,
                       "%s has no fort, so any garrison will be attacked.", to->name);
    if (order->verb == VERB_BURN && to->side == order->side)
        return opinion(resolver, OPINION_DOUBTFUL, "%s is your own.", to->name);
    if (order->verb == VERB_RAID && to->raided != NO_DATE)
        return opinion(resolver, OPINION_DOUBTFUL,
                       "%s has been raided before, and earns nothing more.", to->name);
    return SOUND;
}

static Opinion check_task(const NameResolver *resolver, const Order *order, const Record *subject)
{
    const Place *to = picture_find(resolver->picture, RECORD_PLACE, order->object);
    if (!verb_is_march(order->verb))
        return SOUND;
    if (to == NULL)
        return opinion(resolver, OPINION_REFUSED,
                       "The place that it was bound for is off the map.");
    const Opinion target = check_target(resolver, order, to);
    if (target.kind == OPINION_REFUSED)
        return target;
    const Opinion journey = check_journey(resolver, subject, order->verb, to);
    if (journey.kind == OPINION_REFUSED || target.kind == OPINION_SOUND)
        return journey;
    return (Opinion){target.kind, TEXT_JOIN(resolver->arena, " ", journey.remark, target.remark)};
}

static Opinion check_stance(const NameResolver *resolver, const Order *order, const Record *subject)
{
    const Place *place = record_place(subject);
    const bool garrison = subject->record_kind == RECORD_PLACE;
    if (garrison && order->verb == VERB_STAY_IN_FORT && place->fort != WORKS_FORT)
        return opinion(resolver, OPINION_REFUSED, "%s has no fort.", place->name);
    if (garrison && place->side != order->side)
        return opinion(resolver, OPINION_DOUBTFUL, "Your side does not hold %s.", place->name);
    if (order->verb == VERB_STAY_IN_FORT && place->fort != WORKS_FORT)
        return opinion(resolver, OPINION_SOUND, "%s has no fort, so it fights while it is there.",
                       place->name);
    return SOUND;
}

static Opinion check_form(const NameResolver *resolver, const Order *order)
{
    const Picture *picture = resolver->picture;
    const Record *namesake = picture_find(picture, RECORD_FORCE, order->subject);
    if (namesake == NULL)
        namesake = directory_find(picture_directory(picture, RECORD_FORCE), order->detail);
    if (namesake != NULL)
        return opinion(resolver, OPINION_REFUSED,
                       "Your side already has %s. Say 'join REGIMENT to %s'.", namesake->name,
                       namesake->name);
    const KindSet others = KIND_BIT(RECORD_UNIT) | KIND_BIT(RECORD_LEADER) | KIND_BIT(RECORD_PLACE);
    if (resolver_find(resolver, others, order->detail) != NULL ||
        resolver_by_key(resolver, others, order->subject) != NULL)
        return opinion(resolver, OPINION_REFUSED,
                       "Something else is called %s. Choose another name.", order->detail);
    return SOUND;
}

static Opinion check_join(const NameResolver *resolver, const Order *order, const Record *subject)
{
    const Force *target =
        (const Force *)resolver_by_key(resolver, KIND_BIT(RECORD_FORCE), order->object);
    if (target == NULL)
        return opinion(resolver, OPINION_REFUSED, "The force that it was to join is no more.");
    if (subject == &target->record)
        return opinion(resolver, OPINION_REFUSED, "A force cannot join itself.");
    if (record_force(subject) == target)
        return opinion(resolver, OPINION_SOUND, "It is in that force already.");
    if (force_is_at_sea(target))
        return opinion(resolver, OPINION_DOUBTFUL, "%s is at sea, so this waits until it lands.",
                       target->name);
    if (subject->record_kind == RECORD_LEADER || record_place(subject) == target->place)
        return SOUND;
    Opinion found = check_journey(resolver, subject, VERB_MOVE, target->place);
    if (found.kind != OPINION_REFUSED)
        found.remark = text_format(resolver->arena, "%s That is to %s; if %s moves, it follows.",
                                   found.remark, target->place->name, target->name);
    return found;
}

static Opinion check_remnant(const NameResolver *resolver, const Order *order, const Unit *unit)
{
    const Picture *picture = resolver->picture;
    if (*order->object == '\0')
        return unit->host != NULL
                   ? SOUND
                   : opinion(resolver, OPINION_REFUSED, "%s is in no demi-brigade.", unit->name);
    const Unit *host = picture_find(picture, RECORD_UNIT, order->object);
    const char *fault = host == NULL ? "its host is no longer serving"
                                     : remnant_fault(resolver->arena, picture->rules,
                                                     picture->lists[RECORD_UNIT], unit, host);
    return fault != NULL ? opinion(resolver, OPINION_REFUSED, "%s.", fault) : SOUND;
}

/* Whether a regiment or a leader is there to be given an order of its own. */
static Opinion check_member(const NameResolver *resolver, const Order *order, const Record *subject)
{
    const Unit *unit = subject->record_kind == RECORD_UNIT ? (const Unit *)subject : NULL;
    if (unit == NULL && subject->record_kind != RECORD_LEADER)
        return SOUND;
    if (unit != NULL ? !unit_is_serving(unit) : !leader_is_serving((const Leader *)subject))
        return opinion(resolver, OPINION_REFUSED, "%s is not serving.", subject->name);
    if (force_is_at_sea(record_force(subject)))
        return opinion(resolver, OPINION_REFUSED, "%s is at sea with %s.", subject->name,
                       record_force(subject)->name);
    if (unit != NULL && unit->yard != NULL && order->verb != VERB_HOLD)
        return opinion(resolver, OPINION_REFUSED, "%s is tied to the yard at %s until the launch.",
                       unit->name, unit->yard->name);
    if (unit != NULL && unit->host != NULL && verb_types[order->verb].slot != VERB_DEMI_BRIGADE)
        return opinion(resolver, OPINION_REFUSED, "%s is demi-brigaded, and goes where %s goes.",
                       unit->name, unit->host->name);
    return SOUND;
}

Opinion order_check_field(const NameResolver *resolver, const Order *order)
{
    if (order->verb == VERB_FORM)
        return check_form(resolver, order);
    const Record *subject =
        resolver_by_key(resolver, ANY_MEMBER | KIND_BIT(RECORD_PLACE), order->subject);
    const Opinion member = check_member(resolver, order, subject);
    if (member.kind == OPINION_REFUSED)
        return member;
    if (verb_is_task(order->verb))
        return check_task(resolver, order, subject);
    if (verb_is_stance(order->verb))
        return check_stance(resolver, order, subject);
    if (order->verb == VERB_JOIN)
        return check_join(resolver, order, subject);
    if (verb_types[order->verb].slot == VERB_DEMI_BRIGADE)
        return check_remnant(resolver, order, (const Unit *)subject);
    if (record_force(subject) == NULL)
        return opinion(resolver, OPINION_REFUSED, "%s is in no force.", subject->name);
    return force_is_at_sea(record_force(subject))
               ? opinion(resolver, OPINION_REFUSED, "%s is at sea.", subject->name)
               : SOUND;
}
