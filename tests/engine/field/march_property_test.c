/* What must hold of every march, tried phase by phase on wars between players who order at random.
 */
#include "engine/battle/battle.h"
#include "engine/sequence.h"
#include "rules/position.h"
#include "support/random_war.h"

/* Times are in thousandths of a day, at the summer's pace. */
enum { DAY = 1000, NEVER = 1 << 29 };

static Turn *turn;
static const WarRules *rules;
static int *times; /* from each place to each, by any links */

static int time_along(const Link *link, int miles)
{
    const int pace = link->kind == LINK_ROAD    ? rules->road_miles
                     : link->kind == LINK_TRAIL ? rules->trail_miles
                                                : rules->water_miles;
    return miles * DAY / pace;
}

static int *time_between(int from, int to)
{
    return &times[from * turn->world->places.count + to];
}

static void survey_the_map(void)
{
    const int count = turn->world->places.count;
    times = NEW_ARRAY(arena, int, count *count);
    for (int i = 0; i < count * count; i++)
        times[i] = i / count == i % count ? 0 : NEVER;
    FOR_EACH (const Link, link, turn->world->links) {
        int *there = time_between(link->from->index, link->to->index);
        *there = min_int(*there, time_along(link, link->miles));
        *time_between(link->to->index, link->from->index) = *there;
    }
    for (int via = 0; via < count; via++) {
        for (int from = 0; from < count * count; from += count) {
            for (int to = 0; to < count; to++)
                times[from + to] =
                    min_int(times[from + to], times[from + via] + times[via * count + to]);
        }
    }
}

static const Place *end_of(const Force *force, int end)
{
    return force->link != NULL && end == 1 ? link_other_end(force->link, force->place)
                                           : force->place;
}

static int time_to(const Force *force, const Place *end)
{
    return force->link != NULL ? time_along(force->link, force_miles_to(force, end)) : 0;
}

static int time_apart(const Force *a, const Force *b)
{
    int least = NEVER;
    if (a->link != NULL && a->link == b->link) {
        const int ahead = time_to(a, a->place) - time_to(b, a->place);
        least = max_int(ahead, -ahead);
    }
    for (int i = 0; i < 4; i++) {
        const Place *from = end_of(a, i / 2);
        const Place *to = end_of(b, i % 2);
        least = min_int(least,
                        time_to(a, from) + *time_between(from->index, to->index) + time_to(b, to));
    }
    return least;
}

/* Troops ashore, and a copy of where they were. */
typedef struct {
    const Unit *unit;
    Force was;
} Track;

typedef LIST(Track) Tracks;

static Force whereabouts(const Unit *unit)
{
    return unit->force != NULL ? *unit->force : (Force){.place = unit->place};
}

static bool is_ashore(const Unit *unit)
{
    return !unit->gone && unit->men > 0 && !force_is_at_sea(unit->force);
}

static Tracks track_regiments(void)
{
    Tracks tracks = {0};
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (is_ashore(unit))
            LIST_PUSH(turn->scratch, &tracks, (Track){unit, whereabouts(unit)});
    }
    return tracks;
}

static void assert_nobody_has_moved(Tracks tracks)
{
    FOR_ITEMS (const Track, track, tracks) {
        const Force now = whereabouts(track->unit);
        if (is_ashore(track->unit) && time_apart(&track->was, &now) > 0)
            ck_abort_msg("%s moves by reorganising", track->unit->key);
    }
}

static int times_told(const Force *force, EventKind kind)
{
    int count = 0;
    FOR_EACH (const Event, event, turn->world->events)
        count += event->kind == kind && text_equal(event->subject, force->key);
    return count;
}

static int retreats_of(const Force *force)
{
    return times_told(force, EVENT_WITHDREW) + times_told(force, EVENT_FELL_BACK) +
           times_told(force, EVENT_RETREATED) + times_told(force, EVENT_RAIDERS_RETURNED);
}

static bool is_still_a_force(const Track *track)
{
    return track->was.key != NULL && is_ashore(track->unit) && track->unit->force != NULL;
}

static void assert_nobody_has_gone_too_far(Tracks tracks)
{
    FOR_ITEMS (const Track, track, tracks) {
        if (!is_still_a_force(track))
            continue;
        const Force *force = track->unit->force;
        const int reactions = times_told(force, EVENT_CAME_UP);
        const int allowed = DAY * (rules->march_days +
                                   reactions * max_int(rules->support_days, rules->reaction_days)) +
                            DAY * retreats_of(force) * rules->retreat_miles / rules->trail_miles;
        if (reactions > 1 || time_apart(&track->was, force) > allowed)
            ck_abort_msg("%s goes too far in %s", force->key, date_name(arena, turn_date(turn)));
    }
}

static bool has_kept_to_its_road(const Track *track)
{
    const Force *force = track->unit->force;
    return is_still_a_force(track) && force->link != NULL && force->link == track->was.link &&
           force->place == track->was.place;
}

static int lead_over(const Force *a, const Force *b)
{
    return force_miles_to(a, a->link->from) - force_miles_to(b, a->link->from);
}

/* A retreat may brush past a picket. */
static void assert_no_enemies_have_passed(Tracks tracks)
{
    FOR_ITEMS (const Track, a, tracks) {
        if (!has_kept_to_its_road(a))
            continue;
        FOR_ITEMS (const Track, b, tracks) {
            if (b->was.link == a->was.link && b->was.side != a->was.side &&
                has_kept_to_its_road(b) &&
                lead_over(&a->was, &b->was) * lead_over(a->unit->force, b->unit->force) < 0 &&
                retreats_of(a->unit->force) + retreats_of(b->unit->force) == 0)
                ck_abort_msg("%s has passed through %s", a->was.key, b->was.key);
        }
    }
}

static void fight_waiting_battles(void)
{
    FOR_EACH (const Battle, battle, turn->world->battles) {
        if (battle->state != BATTLE_DECLARED)
            continue;
        ck_assert_int_ne(battle->scenario, SCENARIO_OVERRUN);
        const Roster *roster = battle_roster(turn->scratch, turn->world, battle);
        FOR_SIDES (side)
            ck_assert_int_gt(roster_strength(roster, side), 0);
        battle_resolve_quickly(turn, battle);
    }
}

static void play_phases(TurnPhase first, TurnPhase last)
{
    for (TurnPhase phase = first; phase <= last; phase++) {
        if (calendar_is_due(phase, turn_date(turn)))
            sequence_play_phase(turn, phase);
        fight_waiting_battles();
    }
}

static void play_month(void)
{
    turn->world->events.count = 0;
    play_phases(PHASE_PLANS, PHASE_ORGANISATION - 1);
    const Tracks unorganised = track_regiments();
    play_phases(PHASE_ORGANISATION, PHASE_ORGANISATION);
    assert_nobody_has_moved(unorganised);

    const Tracks organised = track_regiments();
    play_phases(PHASE_ORGANISATION + 1, PHASE_SIEGES);
    assert_nobody_has_gone_too_far(organised);
    assert_no_enemies_have_passed(organised);

    play_phases(PHASE_SIEGES + 1, PHASE_CLOSE);
    world_sweep(turn->world);
    ASSERT_OK(world_check(turn->world, &error));
}

TEST_EACH(troops_move_only_by_marching_and_no_empty_battle_waits, 0, 12)
{
    const char *campaign = _i % 12 == 0  ? "war-of-1812"
                           : _i % 2 == 0 ? "detroit-1812"
                                         : "niagara-1814";
    turn = random_war(campaign, PRESET_CLUB, _i);
    turn->scratch = arena_new();
    rules = &turn->rules->war;
    survey_the_map();
    while (world_war(turn->world)->verdict == WINNER_NONE) {
        play_month();
        arena_reset(turn->scratch);
    }
    arena_free(turn->scratch);
}
