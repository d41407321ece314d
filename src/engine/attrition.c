#include "engine/attrition.h"

#include "engine/army.h"
#include "engine/supply_line.h"
#include "engine/upkeep.h"
#include "rules/forage.h"

/* Shares of a unit's men are in thousandths. */
enum { ALL = 1000 };

/* One side's season. */
typedef struct {
    Theatre *theatre;
    Side side;
    int percent;
    const bool *in_supply;
    int unpaid; /* the share of those abroad */
    int lost;
} Toll;

static bool is_own_recruit(const Unit *unit)
{
    return unit->campaigned == NO_DATE && unit->place->kind == PLACE_CITY &&
           (unit->origin == ORIGIN_MUSTER || unit->origin == ORIGIN_CALL_OUT);
}

/* The share of the side's soldiers at a place, its own recruits aside, that it cannot feed. */
static int hungry_share(const Toll *toll, const Place *place)
{
    const Camp *camp = theatre_camp(toll->theatre, place);
    const int feeds = place_feeds(toll->theatre->rules, place);
    if (camp->men[toll->side] <= feeds)
        return 0;
    int mouths = 0;
    FOR_EACH (Body, body, camp->bodies[toll->side]) {
        FOR_EACH (const Unit, unit, body->units)
            mouths += unit->kind == KIND_WARRIORS || is_own_recruit(unit) ? 0 : unit->men;
    }
    return mouths > feeds ? scale_nearest(mouths - feeds, ALL, mouths) : 0;
}

static bool campaigned_in_winter(const Unit *unit, Date now)
{
    return date_season(now) == SEASON_WINTER && unit->campaigned > now - MONTHS_IN_SEASON;
}

/* `unsupplied` is a share of everybody, and `hungry` of those who are not the place's recruits. */
static void wear_down(Toll *toll, const Body *body, int unsupplied, int hungry)
{
    Turn *turn = toll->theatre->turn;
    const int extra = toll->theatre->rules->hardship_percent - 100;
    FOR_EACH (const Unit, unit, body->units) {
        const int suffering = campaigned_in_winter(unit, turn_date(turn))
                                  ? ALL
                                  : max_int(unsupplied, is_own_recruit(unit) ? 0 : hungry);
        const int lost = scale_nearest(unit->men * toll->percent, 100 * ALL + extra * suffering,
                                       100 * 100 * ALL);
        if (lost > 0 && unit->kind != KIND_WARRIORS) {
            toll->lost += lost;
            army_lose_men(turn, unit, lost, 0, 0);
        }
    }
}

static void wear_down_camp(Toll *toll, const Place *place)
{
    const bool cut_off = !toll->in_supply[place->index];
    const int unpaid = place->region->side == side_enemy(toll->side) ? toll->unpaid : 0;
    const int hungry = hungry_share(toll, place);
    int soldiers = 0;
    FOR_EACH (Body, body, theatre_camp(toll->theatre, place)->bodies[toll->side]) {
        soldiers += body->soldiers;
        wear_down(toll, body, cut_off ? ALL : unpaid, hungry);
    }
    if (soldiers > 0 && (cut_off || unpaid > 0 || hungry > 0))
        NEWS(toll->theatre->turn, TOPIC_SUPPLY, toll->side, &place->record, place,
             "The %s troops at %s go short: %s.", side_adjective(toll->side), place->name,
             cut_off      ? "they have no path to a friendly city"
             : unpaid > 0 ? "they are on enemy ground and not paid for"
                          : "there are more of them than the place can feed");
}

static void take_toll(Theatre *theatre, Side side, int percent)
{
    Toll toll = {.theatre = theatre, .side = side, .percent = percent};
    toll.in_supply = supply_line_trace(theatre, side);
    toll.unpaid = upkeep_unpaid_share(theatre, side);
    FOR_EACH (const Place, place, theatre->world->places) {
        if (theatre_men(theatre, place, side) > 0)
            wear_down_camp(&toll, place);
    }
    FOR_EACH (Body, body, theatre->bodies) {
        if (body->side == side && force_is_at_sea(body->force))
            wear_down(&toll, body, toll.unpaid, 0);
    }
    if (toll.lost > 0)
        NEWS(theatre->turn, TOPIC_SUPPLY, side, NULL, NULL,
             "Sickness and desertion cost the %s army %s this season.", side_adjective(side),
             text_counted(theatre->turn->scratch, toll.lost, "man", "men"));
}

void attrition_take_toll(Turn *turn)
{
    const WarRules *rules = &turn->rules->war;
    const int percent = date_season(turn_date(turn)) == SEASON_WINTER
                            ? rules->winter_attrition_percent
                            : rules->attrition_percent;
    if (percent == 0)
        return;
    Theatre *theatre = theatre_survey(turn);
    FOR_SIDES (side)
        take_toll(theatre, side, percent);
}
