#include "engine/attrition.h"

#include "engine/army.h"
#include "engine/supply_line.h"
#include "engine/upkeep.h"
#include "rules/forage.h"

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
    const bool *in_supply;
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

static bool lives_on_its_place(const Unit *unit)
{
    return unit->kind != KIND_WARRIORS && !is_own_recruit(unit) && !force_is_at_sea(unit->force);
}

/* The worst of the three ways of being unsupplied. */
static Hardship shortage(const WarRules *rules, const Toll *toll, const Unit *unit, int unpaid)
{
    const Place *place = unit->place;
    if (!toll->in_supply[place->index] && !force_is_at_sea(unit->force))
        return (Hardship){WANT_LINE, ALL};

    Hardship worst = {WANT_NONE, 0};
    if (unpaid > 0 && upkeep_is_abroad(unit->side, place, unit->force))
        worst = (Hardship){WANT_PAY, unpaid};
    const int mouths = toll->messes[place->index].mouths;
    const int unfed = mouths - place_feeds(rules, place);
    if (unfed > 0 && lives_on_its_place(unit) && scale_nearest(unfed, ALL, mouths) > worst.share)
        worst = (Hardship){WANT_FOOD, scale_nearest(unfed, ALL, mouths)};
    return worst;
}

static void wear_down(Turn *turn, Toll *toll, const Unit *unit, int percent, int unpaid)
{
    const WarRules *rules = &turn->rules->war;
    const Date now = turn_date(turn);
    const Hardship hardship = shortage(rules, toll, unit, unpaid);
    if (hardship.want != WANT_NONE && !force_is_at_sea(unit->force))
        toll->messes[unit->place->index].want = hardship.want;

    const bool winter_campaign =
        date_season(now) == SEASON_WINTER && unit->campaigned > now - MONTHS_IN_SEASON;
    const int extra = (rules->hardship_percent - 100) * (winter_campaign ? ALL : hardship.share);
    const int lost = scale_nearest(unit->men * percent, 100 * ALL + extra, 100 * 100 * ALL);
    toll->lost += lost;
    army_lose_men(turn, unit, lost, 0, 0);
}

static void announce(Turn *turn, const Toll *toll, Side side)
{
    static const char *const reasons[] = {
        [WANT_LINE] = "they have no path to a friendly city",
        [WANT_PAY] = "they are on enemy ground and not paid for",
        [WANT_FOOD] = "there are more of them than the place can feed",
    };
    FOR_EACH (const Place, place, turn->world->places) {
        const Want want = toll->messes[place->index].want;
        if (want != WANT_NONE)
            NEWS(turn, TOPIC_SUPPLY, side, &place->record, place,
                 "The %s troops at %s go short: %s.", side_adjective(side), place->name,
                 reasons[want]);
    }
    if (toll->lost > 0)
        NEWS(turn, TOPIC_SUPPLY, side, NULL, NULL,
             "Sickness and desertion cost the %s army %s this season.", side_adjective(side),
             text_counted(turn->scratch, toll->lost, "man", "men"));
}

void attrition_take_toll(Turn *turn)
{
    const World *world = turn->world;
    const int percent = date_season(turn_date(turn)) == SEASON_WINTER
                            ? turn->rules->war.winter_attrition_percent
                            : turn->rules->war.attrition_percent;
    if (percent == 0)
        return;

    const Theatre *theatre = theatre_survey(turn);
    Toll tolls[SIDE_COUNT] = {0};
    int unpaid[SIDE_COUNT];
    upkeep_find_unpaid(turn, unpaid);
    FOR_SIDES (side) {
        tolls[side].in_supply = supply_line_trace(theatre, side);
        tolls[side].messes = NEW_ARRAY(turn->scratch, Mess, world->places.count);
    }
    FOR_EACH (const Unit, unit, world->units)
        tolls[unit->side].messes[unit->place->index].mouths +=
            lives_on_its_place(unit) ? unit->men : 0;
    FOR_EACH (const Unit, unit, world->units) {
        if (unit_is_serving(unit) && unit->kind != KIND_WARRIORS)
            wear_down(turn, &tolls[unit->side], unit, percent, unpaid[unit->side]);
    }
    FOR_SIDES (side)
        announce(turn, &tolls[side], side);
}
