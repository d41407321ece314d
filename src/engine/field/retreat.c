#include "engine/field/retreat.h"

#include "engine/army.h"
#include "engine/field/sea.h"
#include "engine/ledger.h"
#include "engine/season/tribes.h"

typedef struct {
    const Place *place; /* NULL if it goes by sea, or cannot go */
    bool by_sea;
} Refuge;

static bool is_free_of_enemy(const Theatre *theatre, const Place *place, Side side)
{
    return place->side != side_enemy(side) && theatre_men(theatre, place, side_enemy(side)) == 0;
}

/* The lowest is taken. Any place of its own side's comes before any that is nobody's. */
static int refuge_rank(const Theatre *theatre, const Body *body, const Place *place, int days)
{
    if (body->force != NULL && body->force->from == place)
        return 0;
    if (days > theatre->rules->march_days)
        return ROUTE_NEVER;
    return place->side == body->side ? days : theatre->rules->march_days + days;
}

static const Place *refuge_inland(const Theatre *theatre, const Body *body)
{
    const Journey journey = theatre_journey(theatre, body->side, PASSAGE_INLAND);
    const Place *best = NULL;
    int best_rank = ROUTE_NEVER;
    FOR_ITEMS (const Exit, exit, theatre->roads->exits[body->place->index]) {
        if (!route_is_open(&journey, exit->link) ||
            !is_free_of_enemy(theatre, exit->to, body->side))
            continue;
        const int days = divide_up(exit->link->miles, route_miles_a_day(&journey, exit->link));
        const int rank = refuge_rank(theatre, body, exit->to, days);
        if (rank < best_rank) {
            best = exit->to;
            best_rank = rank;
        }
    }
    return best;
}

static Refuge find_refuge(const Theatre *theatre, const Body *body)
{
    if (body->force != NULL && body->force->onset == ONSET_SEA)
        return (Refuge){.by_sea = true};
    const Place *place = refuge_inland(theatre, body);
    return (Refuge){.place = place,
                    .by_sea = place == NULL && body->force != NULL && body->place->coastal &&
                              body->men > 0 && body->men <= sea_lift_left(theatre, body->side)};
}

static void fall_back(Theatre *theatre, Body *body, const Place *place)
{
    body_end_task(theatre, body);
    body_move(theatre, body, place);
    if (body->force != NULL) {
        body->force->from = NULL;
        body->force->onset = ONSET_NONE;
    }
}

static void retreat_to(Theatre *theatre, Body *body, Refuge refuge, const char *how)
{
    body_campaign(theatre, body);
    if (refuge.by_sea) {
        sea_re_embark(theatre, body);
        return;
    }
    if (body->men > 0 && body->force == NULL)
        BODY_NEWS(theatre, TOPIC_CAMPAIGN, body, "%s to %s.", how, refuge.place->name);
    else if (body->men > 0)
        BODY_NEWS(theatre, TOPIC_CAMPAIGN, body, "%s from %s to %s.", how, body->place->name,
                  refuge.place->name);
    fall_back(theatre, body, refuge.place);
    if (body->men > 0 && refuge.place->tribe != NULL) {
        tribes_trespass(theatre->turn, refuge.place, body->side);
        theatre_recount(theatre);
    }
}

bool retreat_if_able(Theatre *theatre, Body *body, const char *how)
{
    const Refuge refuge = find_refuge(theatre, body);
    if (refuge.place == NULL && !refuge.by_sea)
        return false;
    retreat_to(theatre, body, refuge, how);
    return true;
}

void retreat_remnant(Theatre *theatre, Body *body)
{
    const Place *city = army_nearest_city(theatre->world, body->side, body->place);
    fall_back(theatre, body, city != NULL ? city : body->place);
}

/* Nobody exchanges warriors: they are lost to their tribe. */
static void lay_down_arms(Turn *turn, const Unit *unit)
{
    HISTORY(turn, TOPIC_BATTLE, &unit->record, "%s surrendered at %s with %s.", unit->name,
            unit->place->name, text_counted(turn->scratch, unit->men, "man", "men"));
    army_take_losses(turn, unit, unit->men, 0, unit_soldiers(unit));
}

void retreat_surrender(Theatre *theatre, BodyList bodies)
{
    if (bodies.count == 0)
        return;
    Turn *turn = theatre->turn;
    const Place *place = bodies.at[0]->place;
    const Side side = bodies.at[0]->side;
    int men = 0;
    int soldiers = 0;
    FOR_EACH (Body, body, bodies) {
        men += body->men;
        soldiers += body->soldiers;
        body_decamp(theatre, body);
        FOR_EACH (const Unit, unit, body->units)
            lay_down_arms(turn, unit);
        body->units.count = body->men = body->soldiers = 0;
        retreat_remnant(theatre, body);
    }
    army_part_from_absent_hosts(turn);

    if (men > 0)
        NEWS(turn, TOPIC_BATTLE, AUDIENCE_ALL, &place->record, place,
             "%s men of the %s army surrender at %s.", text_grouped(turn->scratch, men),
             side_adjective(side), place->name);
    const int men_per_point = turn->rules->settings.men_per_battle_point;
    if (men_per_point > 0 && soldiers >= men_per_point)
        ledger_victory(turn, side_enemy(side), soldiers / men_per_point, AUDIENCE_ALL,
                       "Surrender of %s %s soldiers at %s", text_grouped(turn->scratch, soldiers),
                       side_adjective(side), place->name);
}
