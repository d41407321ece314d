/* Sickness and desertion, at the close of each season, of engine/phases.h. */
#include "engine/phases.h"

#include "engine/army.h"
#include "engine/news.h"
#include "engine/supply/supply.h"
#include "rules/supply.h"

/* Shares of a unit's men are in thousandths. */
enum { ALL = 1000 };

typedef enum { WANT_NONE, WANT_LINE, WANT_PAY, WANT_FOOD } Want;

/* One side's soldiers at one place. */
typedef struct {
    int mouths; /* its own recruits aside */
    Want want;
} Mess;

/* One side's season. */
typedef struct {
    int percent;
    int unpaid; /* the share of those abroad */
    const bool *in_supply;
    bool allies_feed;
    Mess *messes; /* by a place's index */
    int lost;
} Toll;

typedef struct {
    Want want;
    int share;
} Hardship;

static bool is_own_recruit(const Unit *unit)
{
    return unit->campaigned == NO_DATE && unit->place->kind == PLACE_CITY &&
           (unit->origin == ORIGIN_MUSTER || unit->origin == ORIGIN_CALL_OUT);
}

static bool lives_on_its_place(const WarRules *rules, const Unit *unit)
{
    return unit->kind != KIND_WARRIORS && !is_own_recruit(unit) &&
           !force_is_away(rules, unit->force);
}

/* An ally feeds those who stand in its land. */
static bool is_fed(const Toll *toll, const Place *place, Side side)
{
    return toll->in_supply[place->index] ||
           (toll->allies_feed && place->tribe != NULL && tribe_side(place->tribe) == side);
}

/* A force on the road is fed from either end of it. */
static bool has_a_line(const WarRules *rules, const Toll *toll, const Unit *unit)
{
    return is_fed(toll, unit->place, unit->side) || force_is_at_sea(unit->force) ||
           (force_is_on_road(rules, unit->force) &&
            is_fed(toll, link_other_end(unit->force->link, unit->place), unit->side));
}

/* The worst of the three ways of being unsupplied. */
static Hardship shortage(const WarRules *rules, const Toll *toll, const Unit *unit)
{
    const Place *place = unit->place;
    if (!has_a_line(rules, toll, unit))
        return (Hardship){WANT_LINE, ALL};

    Hardship worst = {WANT_NONE, 0};
    if (toll->unpaid > 0 && upkeep_is_abroad(unit->side, place, unit->force))
        worst = (Hardship){WANT_PAY, toll->unpaid};
    const int mouths = toll->messes[place->index].mouths;
    const int unfed = mouths - place_feeds(rules, place);
    const int hungry = unfed > 0 && lives_on_its_place(rules, unit)
                           ? scale_nearest(unfed, ALL, max_int(mouths, 1))
                           : 0;
    return hungry > worst.share ? (Hardship){WANT_FOOD, hungry} : worst;
}

static void wear_down(Turn *turn, Toll *toll, const Unit *unit)
{
    const WarRules *rules = &turn->rules->war;
    const Date now = turn_date(turn);
    const Hardship hardship = shortage(rules, toll, unit);
    if (hardship.want != WANT_NONE && !force_is_at_sea(unit->force))
        toll->messes[unit->place->index].want = hardship.want;

    const bool winter_campaign =
        date_season(now) == SEASON_WINTER && unit->campaigned > now - MONTHS_IN_SEASON;
    const int extra = (rules->hardship_percent - 100) * (winter_campaign ? ALL : hardship.share);
    const bool seasoned = unit->training == TRAINING_VETERAN || unit->training == TRAINING_ELITE;
    const int exposed = scale_nearest(unit->men * toll->percent,
                                      seasoned ? rules->veteran_attrition_percent : 100, 100);
    const int lost = scale_nearest(exposed, 100 * ALL + extra, 100 * 100 * ALL);
    toll->lost += lost;
    army_take_losses(turn, unit, lost, 0, 0);
}

static void announce(Turn *turn, const Toll *toll, Side side)
{
    static const struct {
        EventKind kind;
        const char *reason;
    } wants[] = {
        [WANT_LINE] = {EVENT_CUT_OFF, "they have no path to a friendly city"},
        [WANT_PAY] = {EVENT_ARMY_UNPAID, "they are on enemy ground and not paid for"},
        [WANT_FOOD] = {EVENT_UNDERFED, "there are more of them than can be fed there"},
    };
    for (Want want = WANT_LINE; want <= WANT_FOOD; want++) {
        Mentioned places = {0};
        FOR_EACH (const Place, place, turn->world->places) {
            if (toll->messes[place->index].want == want &&
                news_is_change(turn, wants[want].kind, side, place->key, MONTHS_IN_SEASON))
                LIST_PUSH(turn->scratch, &places, &place->record);
        }
        if (places.count > 0)
            NEWS(turn, wants[want].kind, side, ABOUT(.others = places), NO_NUMBERS,
                 "The %s troops at %s go short: %s.", side_adjective(side),
                 news_names(turn->scratch, places, "and"), wants[want].reason);
    }
    if (toll->lost > 0)
        NEWS(turn, EVENT_ATTRITION, side, ABOUT_NOTHING, NUMBERS({"men", toll->lost}),
             "Sickness and desertion cost the %s army %s this season.", side_adjective(side),
             text_counted(turn->scratch, toll->lost, "man", "men"));
}

static void take_toll(Turn *turn, Side side, int percent, int unpaid)
{
    Toll toll = {
        .percent = percent, .unpaid = unpaid, .allies_feed = turn->rules->settings.tribes_lean};
    toll.in_supply = supply_line_trace(turn, side);
    toll.messes = NEW_ARRAY(turn->scratch, Mess, turn->world->places.count);
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (unit->side == side && lives_on_its_place(&turn->rules->war, unit))
            toll.messes[unit->place->index].mouths += unit->men;
    }
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (unit->side == side && unit_is_serving(unit) && unit->kind != KIND_WARRIORS)
            wear_down(turn, &toll, unit);
    }
    announce(turn, &toll, side);
}

void attrition_take_toll(Turn *turn)
{
    const WarRules *rules = &turn->rules->war;
    const int percent = date_season(turn_date(turn)) == SEASON_WINTER
                            ? rules->winter_attrition_percent
                            : rules->attrition_percent;
    if (percent == 0)
        return;
    int unpaid[SIDE_COUNT];
    upkeep_find_unpaid(turn, unpaid);
    FOR_SIDES (side)
        take_toll(turn, side, percent, unpaid[side]);
    army_part_from_absent_hosts(turn);
}
