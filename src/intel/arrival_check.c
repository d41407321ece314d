/* The part of intel/order_check.h that tells what will come of an order to march or to join. */
#include "intel/order_check.h"

#include "intel/course.h"
#include "intel/prospect.h"
#include "model/itinerary.h"
#include "rules/calendar.h"
#include "rules/seniority.h"

enum { STAGES_NAMED = 4 };

/* An order that takes troops somewhere, and the way that they go. */
typedef struct {
    const Order *order;
    const Record *subject;
    const Prospect *prospect;
    Force force;
    Journey journey;
} Expedition;

static bool is_among(TextList keys, const Place *place)
{
    FOR_ITEMS (const char *const, key, keys) {
        if (text_equal(*key, place->key))
            return true;
    }
    return false;
}

static Itinerary itinerary_of(Arena *arena, const Order *order)
{
    return itinerary_read(arena, verb_is_march(order->verb) ? order->detail : "");
}

/* "by Whitehall and Vergennes", with a few of the stages of a long way, and all that were ordered.
 */
static const char *stages_of(Arena *arena, const Course *course, TextList via)
{
    TextList names = {0};
    const int stages = course->goal_stops - 1;
    const int stride = divide_up(max_int(stages, 1), STAGES_NAMED);
    for (int i = 0; i < stages; i++) {
        if (i % stride == (stride - 1) / 2 || is_among(via, course->stops.at[i]))
            LIST_PUSH(arena, &names, course->stops.at[i]->name);
    }
    return names.count > 0 ? text_format(arena, " by %s", text_series(arena, names, "and")) : "";
}

/* A move that goes on overland takes as long as one to its last place by way of all the others.
 * Any other task takes as long as the enemy makes it. */
static Opinion tell_sequel(const NameResolver *resolver, const Expedition *expedition)
{
    Arena *arena = resolver->arena;
    const Itinerary itinerary = itinerary_of(arena, expedition->order);
    if (itinerary.then.count == 0 || expedition->order->verb != VERB_MOVE ||
        expedition->journey.passage != PASSAGE_INLAND)
        return SOUND;
    Order whole = *expedition->order;
    TextList via = itinerary.via;
    FOR_ITEMS (const char *const, key, itinerary.then) {
        LIST_PUSH(arena, &via, whole.object);
        whole.object = *key;
    }
    whole.detail = itinerary_text(arena, (Itinerary){.via = via});
    const Prospect *prospect = prospect_instead(resolver, &whole);
    return prospect != NULL && prospect->arrives != NO_DATE
               ? REMARK("It goes on to reach %s in %s.", prospect->goal->name,
                        date_name(arena, prospect->arrives))
               : SOUND;
}

static Opinion tell_arrival(const NameResolver *resolver, const Expedition *expedition)
{
    Arena *arena = resolver->arena;
    const Prospect *prospect = expedition->prospect;
    const Journey *journey = &expedition->journey;
    const Course course =
        course_of(resolver, &expedition->force, expedition->order, prospect->goal, prospect);
    const char *way = course.by_sea
                          ? " by sea"
                          : stages_of(arena, &course, itinerary_of(arena, expedition->order).via);
    const Opinion arrival =
        REMARK("It arrives in %s: %s miles%s.", date_name(arena, prospect->arrives),
               text_grouped(arena, course.goal_miles), way);
    if (!route_is_barred(journey, prospect->goal))
        return arrival;
    return opinion_and(resolver, arrival,
                       REMARK("The border is shut until %s.",
                              date_name(arena, resolver->picture->war->border_opens)));
}

static Opinion tell_setbacks(const NameResolver *resolver, const Prospect *prospect)
{
    Arena *arena = resolver->arena;
    Opinion found = SOUND;
    if (prospect->setback.date != NO_DATE)
        found =
            DOUBT("In %s, %s", date_name(arena, prospect->setback.date), prospect->setback.text);
    if (prospect->discharged > 0)
        found = opinion_and(resolver, found,
                            DOUBT("On the way %s of its men go home, the first in %s, their term "
                                  "being up.",
                                  text_grouped(arena, prospect->discharged),
                                  date_name(arena, prospect->discharge)));
    return prospect->unmanned
               ? opinion_and(resolver, found, DOUBT("It will have no regiments with it."))
               : found;
}

/* A landing is advised only where it could be ordered, and the ships could carry it. */
static Opinion check_overland(const NameResolver *resolver, const Expedition *expedition, int men)
{
    const Picture *picture = resolver->picture;
    const int lift = nation_lift(picture_nation(picture, picture->side), &picture->rules->war);
    Order landing = *expedition->order;
    landing.verb = VERB_LAND;
    landing.amount = 0;
    if (expedition->order->verb == VERB_JOIN || expedition->journey.passage != PASSAGE_INLAND ||
        route_passage(&expedition->force, VERB_LAND, expedition->prospect->goal, 0) != PASSAGE_SEA)
        return SOUND;
    if (lift == 0)
        return DOUBT("It marches overland: your side has no squadron at sea.");
    return men <= lift && order_is_legal(resolver, &landing)
               ? DOUBT("It marches overland; '%s' would take it by sea.",
                       sentence_write(resolver, &landing))
               : SOUND;
}

static Opinion check_troops(const NameResolver *resolver, const Expedition *expedition)
{
    int men = 0;
    const Unit *trainee = NULL;
    FOR_EACH (const Unit, unit, resolver->picture->units) {
        if (&unit->record != expedition->subject &&
            (const Record *)unit->force != expedition->subject)
            continue;
        men += unit->men;
        if (unit_is_training(unit) && unit->region != expedition->prospect->goal->region)
            trainee = unit;
    }
    const Opinion training =
        trainee != NULL ? DOUBT("Leaving its region ends the training of %s.", trainee->name)
                        : SOUND;
    return opinion_and(resolver, check_overland(resolver, expedition, men), training);
}

static Opinion check_tribe(const NameResolver *resolver, const Tribe *tribe)
{
    const bool touchy =
        tribe != NULL && tribe_side(tribe) == SIDE_NONE && !tribe->withdrawn &&
        !(tribe->allegiance == ALLEGIANCE_PASSAGE && resolver->picture->side == SIDE_BRITISH);
    return touchy ? DOUBT("The %s may take offence.", tribe->name) : SOUND;
}

static Opinion check_battle(const NameResolver *resolver, const Force *force)
{
    FOR_EACH (const Battle, battle, resolver->picture->battles) {
        if (battle->place == force->place && !battle->followed_up && !force_is_at_sea(force) &&
            battle->cause != CAUSE_UMPIRE && battle->cause != CAUSE_LAKE)
            return DOUBT("A retreat from the %s would end this order.", battle->name);
    }
    return SOUND;
}

static Opinion check_march(const NameResolver *resolver, const Order *order, const Record *subject,
                           const Prospect *prospect)
{
    Expedition expedition = {order, subject, prospect, order_marchers(resolver->picture, subject)};
    expedition.journey =
        prospect_journey(resolver, &expedition.force, order->verb, prospect->goal, prospect);
    const Opinion parts[] = {
        tell_arrival(resolver, &expedition),
        tell_sequel(resolver, &expedition),
        tell_setbacks(resolver, prospect),
        check_troops(resolver, &expedition),
        check_tribe(resolver, prospect->goal->tribe),
        check_battle(resolver, &expedition.force),
    };
    Opinion found = SOUND;
    for (int i = 0; i < COUNT_OF(parts); i++)
        found = opinion_and(resolver, found, parts[i]);
    return found;
}

/* Rank decides, whoever is named. An amount of 1 means that he was named to lead. */
static Opinion tell_leader(const NameResolver *resolver, const Order *order, const Record *subject,
                           const Force *target, const Leader *leader)
{
    if (leader == NULL || &leader->record == subject)
        return SOUND;
    if (subject->record_kind == RECORD_LEADER)
        return opinion(resolver, order->amount == 1 ? OPINION_DOUBTFUL : OPINION_SOUND,
                       "%s is senior to %s, and will lead %s.", leader->name, subject->name,
                       target->name);
    const Leader *present = seniority_leader(resolver->picture->lists[RECORD_LEADER], target);
    return present != NULL && (const Record *)leader->force == subject
               ? REMARK("%s is senior to %s, and will lead %s.", leader->name, present->name,
                        target->name)
               : SOUND;
}

static Opinion tell_joining(const NameResolver *resolver, const Order *order, const Record *subject,
                            const Prospect *prospect)
{
    const Force *target = (const Force *)resolver_by_key(resolver, A_FORCE, order->object);
    const char *month = date_name(resolver->arena, prospect->joins);
    Opinion found = SOUND;
    const char *who = subject->record_kind == RECORD_LEADER ? "He" : "It";
    const bool waits_on_road =
        force_is_on_road(&resolver->picture->rules->war, target) && prospect->goal == target->place;
    if (prospect->arrives != NO_DATE && waits_on_road)
        found = REMARK("It joins %s on the road as %s opens.", target->name, month);
    else if (prospect->arrives != NO_DATE)
        found = REMARK("It joins %s at %s as %s opens.", target->name, prospect->goal->name, month);
    else if (prospect->joins > calendar_next(resolver->picture->war, PHASE_ORGANISATION))
        found = REMARK("%s joins %s as %s opens.", who, target->name, month);
    return opinion_and(resolver, found,
                       tell_leader(resolver, order, subject, target, prospect->leader));
}

static Opinion tell_delay(const NameResolver *resolver, const Prospect *delayed)
{
    if (delayed == NULL)
        return SOUND;
    return DOUBT("%s is delayed, since the new orders take the %s that it needs.",
                 resolver_name(resolver, ANY_MEMBER, delayed->order.subject),
                 delayed->setback.kind == EVENT_NO_SHIPS ? "ships" : "supply");
}

static Opinion tell_fate(const NameResolver *resolver, const Order *order, const Prospect *prospect)
{
    if (prospect->fate != FATE_DONE)
        return DOUBT("%s", prospect_obstacle(resolver->arena, prospect));
    const Record *subject = resolver_by_key(resolver, ANY_MEMBER, order->subject);
    const Opinion march =
        prospect->arrives != NO_DATE ? check_march(resolver, order, subject, prospect) : SOUND;
    return order->verb == VERB_JOIN
               ? opinion_and(resolver, march, tell_joining(resolver, order, subject, prospect))
               : march;
}

Opinion order_check_arrival(const NameResolver *resolver, const Order *order)
{
    const Prospect *prospect = prospect_of(resolver, order);
    return prospect != NULL ? opinion_and(resolver, tell_fate(resolver, order, prospect),
                                          tell_delay(resolver, prospect->delays))
                            : SOUND;
}
