#include "rules/survey.h"

#include "rules/lake.h"
#include "rules/position.h"

static const Vocabulary mark_words = {WORDS("holder", "siege", "control", "ally", "troops",
                                            "at-sea", "sighting", "yard", "guns", "guns-seen",
                                            "supply", "published", "true-total", "entrenched")};

#define DECLARE_LIST(KIND, Type, list) RECORDS(const Type) list;
typedef struct {
    Arena *arena;
    const WarRules *rules;
    union {
        struct {
            STATE_RECORDS(DECLARE_LIST)
        };
        RecordList lists[RECORD_EVENT];
    };
    MarkList marks;
} Survey;
#undef DECLARE_LIST

bool mark_is(const Mark *mark, MarkKind kind)
{
    return text_equal(mark->what, word_of(&mark_words, (int)kind));
}

Side survey_usual_holder(const Place *place)
{
    return place->tribe != NULL ? SIDE_NONE : place->region->side;
}

static Mark *add_mark(Survey *survey, Audience audience, MarkKind kind, Side side, int amount)
{
    Mark *mark = NEW(survey->arena, Mark);
    *mark = (Mark){.record = {.key = "", .name = "", .record_kind = RECORD_MARK},
                   .date = survey->wars.at[0]->date,
                   .audience = audience,
                   .side = side,
                   .what = word_of(&mark_words, (int)kind),
                   .subject = "",
                   .place = "",
                   .toward = "",
                   .amount = amount};
    LIST_PUSH(survey->arena, &survey->marks, mark);
    return mark;
}

static Mark *add_public(Survey *survey, MarkKind kind, Side side, int amount)
{
    return add_mark(survey, AUDIENCE_ALL, kind, side, amount);
}

static Mark *add_secret(Survey *survey, MarkKind kind, Side side, int amount)
{
    return add_mark(survey, side_audience(side), kind, side, amount);
}

static void survey_ground(Survey *survey)
{
    FOR_EACH (const Place, place, survey->places) {
        if (place->side != survey_usual_holder(place))
            add_public(survey, MARK_HOLDER, place->side, 0)->place = place->key;
    }
    FOR_EACH (const Siege, siege, survey->sieges)
        add_public(survey, MARK_SIEGE, siege->besieger, 0)->place = siege->place->key;
    FOR_EACH (const Tribe, tribe, survey->tribes) {
        if (tribe->allegiance != ALLEGIANCE_NEUTRAL)
            add_public(survey, MARK_ALLY, tribe_side(tribe), (int)tribe->allegiance)->subject =
                tribe->key;
    }
}

static void put_to_sea(Mark *mark, const Force *force)
{
    const bool arrived = force->miles == 0;
    mark->what = word_of(&mark_words, MARK_AT_SEA);
    mark->place = arrived ? force->bound->key : force->place->key;
}

/* In percent, and short of either end, so that those on a road are never taken to be in a place. */
static int way_along(const Link *link, int miles)
{
    return min_int(max_int(scale_nearest(miles, 100, link->miles), 1), 99);
}

int survey_way(const Force *force)
{
    return way_along(force->link, force_miles_to(force, force->place));
}

static void put_on_road(Mark *mark, const Link *link, const Place *from, int miles)
{
    mark->toward = link_other_end(link, from)->key;
    mark->way = way_along(link, miles);
}

/* Gives the mark that counts this unit's force or garrison, making it if need be. */
static Mark *troops_mark(Survey *survey, Mark **slot, const Unit *unit)
{
    if (*slot != NULL)
        return *slot;
    const Force *force = unit->force;
    Mark *mark = *slot = add_secret(survey, MARK_TROOPS, unit->side, 0);
    mark->place = unit->place->key;
    if (force == NULL)
        return mark;
    mark->subject = force->key;
    mark->name = force->name;
    if (force_is_at_sea(force))
        put_to_sea(mark, force);
    else if (force_is_on_road(survey->rules, force))
        put_on_road(mark, force->link, force->place, force_miles_to(force, force->place));
    if (force->entrenched)
        add_secret(survey, MARK_ENTRENCHED, force->side, 0)->subject = force->key;
    return mark;
}

static void survey_troops(Survey *survey)
{
    int force_slots = 0;
    FOR_EACH (const Force, force, survey->forces)
        force_slots = max_int(force_slots, force->index + 1);
    Mark **forces = NEW_ARRAY(survey->arena, Mark *, force_slots);
    Mark **garrisons = NEW_ARRAY(survey->arena, Mark *, survey->places.count * SIDE_COUNT);

    FOR_EACH (const Unit, unit, survey->units) {
        if (!unit_is_serving(unit))
            continue;
        Mark **slot = unit->force != NULL
                          ? &forces[unit->force->index]
                          : &garrisons[unit->place->index * SIDE_COUNT + (int)unit->side];
        troops_mark(survey, slot, unit)->amount += unit->men;
    }
}

static void survey_sightings(Survey *survey)
{
    FOR_EACH (const Sighting, sighting, survey->sightings) {
        const Side enemy = side_enemy(sighting->side);
        if (sighting->lake != NULL) {
            Mark *mark = add_secret(survey, MARK_GUNS_SEEN, sighting->side, sighting->guns);
            mark->side = enemy;
            mark->subject = sighting->lake->key;
        } else if (sighting->place != NULL && sighting->men > 0) {
            Mark *mark = add_secret(survey, MARK_SIGHTING, sighting->side, sighting->men);
            mark->side = enemy;
            mark->place = sighting->place->key;
            mark->subject = date_key(survey->arena, sighting->date);
            if (sighting->link != NULL)
                put_on_road(mark, sighting->link, sighting->place, sighting->miles);
        }
    }
}

static void survey_lake(Survey *survey, const Lake *lake)
{
    const LakeState state = lake_state(lake);
    if (state.hold != LAKE_CONTESTED)
        add_public(survey, MARK_CONTROL, state.side, state.hold == LAKE_BLOCKADED)->subject =
            lake->key;
    FOR_EACH (const Nation, nation, survey->nations) {
        const int guns = navy_guns(survey->lists[RECORD_SHIP], lake, nation->side);
        add_secret(survey, MARK_GUNS, nation->side, guns)->subject = lake->key;
    }
}

static void survey_navies(Survey *survey)
{
    FOR_EACH (const Lake, lake, survey->lakes)
        survey_lake(survey, lake);
    FOR_EACH (const Port, port, survey->ports)
        add_secret(survey, MARK_YARD, port->place->side, port->guns_building)->place =
            port->place->key;
}

static void survey_totals(Survey *survey)
{
    FOR_EACH (const Nation, nation, survey->nations)
        add_secret(survey, MARK_SUPPLY, nation->side, nation->supply);
    add_public(survey, MARK_PUBLISHED, SIDE_NONE, survey->wars.at[0]->victory);
    FOR_EACH (const Score, score, survey->scores)
        add_mark(survey, AUDIENCE_UMPIRE, MARK_TRUE_TOTAL, SIDE_NONE, score->points);
}

MarkList survey_take(Arena *arena, const WarRules *rules, const RecordList *lists)
{
    Survey survey = {.arena = arena, .rules = rules};
    memcpy(survey.lists, lists, sizeof survey.lists);
    survey_ground(&survey);
    survey_troops(&survey);
    survey_sightings(&survey);
    survey_navies(&survey);
    survey_totals(&survey);
    return survey.marks;
}
