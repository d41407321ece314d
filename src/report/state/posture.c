#include "report/state/posture.h"

#include "intel/course.h"
#include "intel/prospect.h"
#include "model/itinerary.h"
#include "report/cells.h"

/* Where */

static const char *way_name(const Link *link)
{
    static const char *const names[LINK_KIND_COUNT] = {"road", "trail", "river", "crossing",
                                                       "passage"};
    return names[link->kind];
}

static const char *along(Arena *arena, const Link *link, const Place *from, int miles)
{
    return text_format(arena, "%s from %s on the %s to %s",
                       text_counted(arena, miles, "mile", "miles"), from->name, way_name(link),
                       link_other_end(link, from)->name);
}

/* One that has been turned about has its back to the far end of its link. */
static const Place *place_behind(const NameResolver *resolver, const Force *force)
{
    const Order *task = prospect_order(resolver, force, VERB_HOLD);
    const Record *aim = task != NULL && task->verb != VERB_HOLD
                            ? resolver_by_key(resolver, verb_types[task->verb].object, task->object)
                            : NULL;
    if (aim == NULL)
        return force->place;
    const Place *goal = aim->record_kind == RECORD_PLACE ? (const Place *)aim : record_place(aim);
    const Place *ahead = link_other_end(force->link, force->place);
    return course_of(resolver, force, task, goal, NULL).behind == ahead ? ahead : force->place;
}

const char *posture_position(const NameResolver *resolver, const Force *force)
{
    Arena *arena = resolver->arena;
    if (force_is_at_sea(force))
        return force->miles == 0 ? text_format(arena, "off %s", force->bound->name)
                                 : text_format(arena, "at sea, %d miles from %s", force->miles,
                                               force->bound->name);
    if (force_is_on_road(&resolver->picture->rules->war, force)) {
        const Place *behind = place_behind(resolver, force);
        return along(arena, force->link, behind, force_miles_to(force, behind));
    }
    if (force->link != NULL)
        return text_format(arena, "%s from %s", text_counted(arena, force->miles, "mile", "miles"),
                           link_other_end(force->link, force->place)->name);
    FOR_EACH (const Siege, siege, resolver->picture->sieges) {
        if (siege->place == force->place)
            return siege->besieger == force->side ? "besieging" : "besieged";
    }
    return force->onset != ONSET_NONE ? "in contact" : "";
}

Cell posture_station(const Picture *picture, const Force *force)
{
    Arena *arena = picture->arena;
    Cell cell = CELL_OF(force->place);
    if (force_is_at_sea(force))
        cell.shown =
            force->miles == 0 ? text_format(arena, "off %s", force->bound->name) : "at sea";
    else if (force_is_on_road(&picture->rules->war, force))
        cell.shown = text_format(arena, "%s–%s %s", force->link->from->name, force->link->to->name,
                                 way_name(force->link));
    return cell;
}

const char *posture_of_sighting(Arena *arena, const Sighting *sighting)
{
    return sighting->link != NULL ? along(arena, sighting->link, sighting->place, sighting->miles)
                                  : "";
}

const char *posture_between(Arena *arena, const Link *link)
{
    return link != NULL ? text_format(arena, "on the %s between %s and %s", way_name(link),
                                      link->from->name, link->to->name)
                        : "";
}

const char *posture_approach(Arena *arena, int day, const char *from, bool late)
{
    return TEXT_JOIN(arena, ", ",
                     TEXT_JOIN(arena, " ", day > 0 ? text_format(arena, "on day %d", day) : "",
                               from != NULL ? text_format(arena, "from %s", from) : ""),
                     late ? "late" : "");
}

static bool came_together(const RosterUnit *a, const RosterUnit *b)
{
    return a->day == b->day && a->late == b->late &&
           (a->came_from != NULL && b->came_from != NULL ? text_equal(a->came_from, b->came_from)
                                                         : a->came_from == b->came_from);
}

/* Of those who came with this unit. There are none unless it is the first of them. */
static TextList companions(Arena *arena, const RosterSide *side, const RosterUnit *unit)
{
    TextList names = {0};
    FOR_ITEMS (const RosterUnit, other, side->units) {
        if (came_together(other, unit) && other < unit)
            break;
        if (came_together(other, unit))
            LIST_PUSH(arena, &names, other->name);
    }
    return names;
}

TextList posture_approaches(Arena *arena, const RosterSide *side)
{
    TextList notes = {0};
    FOR_ITEMS (const RosterUnit, unit, side->units) {
        const char *approach = posture_approach(arena, unit->day, unit->came_from, unit->late);
        const TextList names = *approach != '\0' ? companions(arena, side, unit) : (TextList){0};
        if (names.count == 0)
            continue;
        const char *who = names.count == side->units.count && names.count > 1
                              ? "All"
                              : text_series(arena, names, "and");
        LIST_PUSH(arena, &notes, text_format(arena, "%s came up %s.", who, approach));
    }
    return notes;
}

/* What */

static const char *places_after(const NameResolver *resolver, const char *words, TextList keys)
{
    TextList names = {0};
    FOR_ITEMS (const char *const, key, keys)
        LIST_PUSH(resolver->arena, &names, resolver_name(resolver, A_PLACE, *key));
    return names.count > 0
               ? TEXT_JOIN(resolver->arena, " ", words, text_series(resolver->arena, names, "and"))
               : "";
}

static const char *march_text(const NameResolver *resolver, const Order *task)
{
    Arena *arena = resolver->arena;
    const Itinerary itinerary = itinerary_read(arena, task->detail);
    const char *joint = task->verb == VERB_RAID && task->amount == 1
                            ? "and burn"
                            : verb_types[task->verb].preposition;
    const char *march =
        TEXT_JOIN(arena, " ", word_of(&verb_words, (int)task->verb), joint != NULL ? joint : "",
                  resolver_name(resolver, A_PLACE, task->object),
                  places_after(resolver, "via", itinerary.via));
    return TEXT_JOIN(arena, ", ", march, places_after(resolver, "then to", itinerary.then));
}

const char *posture_task(const NameResolver *resolver, const Force *force)
{
    const Order *task = prospect_order(resolver, force, VERB_HOLD);
    const Order *join = prospect_order(resolver, force, VERB_JOIN);
    if (task == NULL && join != NULL && join->verb == VERB_JOIN)
        return TEXT_JOIN(resolver->arena, " ", "join",
                         resolver_name(resolver, A_FORCE, join->object));
    if (task != NULL && task->verb == VERB_SUPPORT)
        return TEXT_JOIN(resolver->arena, " ", "support",
                         resolver_name(resolver, A_PLACE | A_FORCE, task->object));
    return task != NULL && verb_is_march(task->verb) ? march_text(resolver, task) : "hold";
}

static const char *odds_text(Arena *arena, const char *words, int percent)
{
    return TEXT_JOIN(arena, " ", words, sentence_odds(arena, percent));
}

/* With none of its own, a force in one of its side's places does as that place has been told. */
static const Order *stance_of(const NameResolver *resolver, const Force *force)
{
    const Order *own = prospect_order(resolver, force, VERB_STAND);
    if (own != NULL || force_is_away(&resolver->picture->rules->war, force) ||
        force->place->side != force->side)
        return own;
    const Force garrison = {.record.key = force->place->key, .side = force->side};
    return prospect_order(resolver, &garrison, VERB_STAND);
}

/* Standing goes without saying only where nobody falls back unbidden. */
const char *posture_stance(const NameResolver *resolver, const Force *force)
{
    const int usual = resolver->picture->rules->war.fall_back_percent;
    const Order *stance =
        usual > 0 ? stance_of(resolver, force) : prospect_order(resolver, force, VERB_STAND);
    if (stance == NULL)
        return usual > 0 ? odds_text(resolver->arena, "fall back before", usual) : "";
    if (stance->verb == VERB_STAND)
        return usual > 0 ? "stand" : "";
    if (stance->verb == VERB_STAY_IN_FORT)
        return "stay in the fort";
    return stance->amount == 100 ? "withdraw if outnumbered"
                                 : odds_text(resolver->arena, "withdraw at", stance->amount);
}

/* A force waits for the weariest of its regiments. */
static const char *rest_text(const Picture *picture, const Force *force)
{
    int days = 0;
    FOR_EACH (const Unit, unit, picture->units)
        days = max_int(days, unit->force == force && unit_is_serving(unit) ? unit->rest_days : 0);
    return days > 0 ? text_format(picture->arena, "needs %s of rest",
                                  text_counted(picture->arena, days, "day", "days"))
                    : "";
}

const char *posture_notes(const NameResolver *resolver, const Force *force)
{
    Arena *arena = resolver->arena;
    const Order *caution = prospect_order(resolver, force, VERB_ATTACK_ONLY);
    return TEXT_JOIN(arena, ", ", force->entrenched ? "entrenched" : "",
                     prospect_order(resolver, force, VERB_ENTRENCH) != NULL ? "will entrench" : "",
                     rest_text(resolver->picture, force),
                     caution != NULL ? odds_text(arena, "attacks only at", caution->amount) : "");
}

const char *posture_ride(const Picture *picture, const Leader *leader)
{
    const Order wanted = {
        .side = leader->side, .verb = VERB_RIDE, .subject = leader->key, .object = ""};
    const Order *order = picture_find(picture, RECORD_ORDER, order_key(picture->arena, &wanted));
    if (order == NULL || leader->force != NULL || !leader_is_serving(leader) ||
        picture->rules->war.leader_pace_percent == 0)
        return "";
    const bool joins = order->verb == VERB_JOIN;
    const Record *aim = picture_find(picture, joins ? RECORD_FORCE : RECORD_PLACE, order->object);
    return aim != NULL ? TEXT_JOIN(picture->arena, " ", joins ? "to join" : "to", aim->name) : "";
}
