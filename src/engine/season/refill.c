#include "engine/season/refill.h"

#include <stdlib.h>

#include "engine/army.h"
#include "engine/holding.h"
#include "engine/phases.h"
#include "engine/season/enlist.h"
#include "engine/season/home.h"
#include "engine/supply/supply.h"
#include "rules/reserve.h"
#include "rules/timeline.h"

typedef struct {
    const Unit *unit;
    int men;
} Want;

typedef LIST(Want) WantList;

/* The region of the USA row. NULL in a campaign without it. */
static const Region *depot_of(const Turn *turn)
{
    FOR_ITEMS (const RecruitmentRow, row, turn->rules->tables.recruitment) {
        if (row->levy == LEVY_NATIONAL)
            return world_find(turn->world, RECORD_REGION, row->region);
    }
    return NULL;
}

static int recruits_waiting(const Turn *turn, const Region *depot)
{
    const Reserve *reserve = world_find(turn->world, RECORD_RESERVE, depot->key);
    return reserve != NULL ? reserve->men[TROOPS_VOLUNTEERS] : 0;
}

/* Those who turned out came free and for a few weeks, and a guest has no ranks of its own. */
static bool may_take_men(const World *world, const Unit *unit)
{
    return unit_is_serving(unit) && unit->kind != KIND_WARRIORS && unit->turned_out == NO_DATE &&
           unit->host == NULL && !force_is_at_sea(unit->force) &&
           (unit->place->side != unit->side || holding_siege_at(world, unit->place) == NULL);
}

/* By a host's index. */
static const int *count_guests(const Turn *turn)
{
    int *guests = NEW_ARRAY(turn->scratch, int, turn->world->units.count);
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (unit->host != NULL)
            guests[unit->host->index] += remnant_on_the_books(unit);
    }
    return guests;
}

static int room_in(const Settings *settings, const Unit *unit, int guests)
{
    const int full =
        guests > 0 ? min_int(unit->raised_men, settings->host_men_max - guests) : unit->raised_men;
    return min_int(full - remnant_on_the_books(unit),
                   scale_down(unit->raised_men, settings->refill_percent, 100));
}

static WantList find_wants(Turn *turn, Side side)
{
    const int *guests = count_guests(turn);
    const bool *in_supply = NULL;
    WantList wants = {0};
    FOR_EACH (const Unit, unit, turn->world->units) {
        const int men =
            unit->side == side ? room_in(&turn->rules->settings, unit, guests[unit->index]) : 0;
        if (men <= 0 || !may_take_men(turn->world, unit))
            continue;
        if (in_supply == NULL)
            in_supply = supply_line_trace(turn, side);
        if (in_supply[unit->place->index])
            LIST_PUSH(turn->scratch, &wants, (Want){unit, men});
    }
    return wants;
}

int refill_vacancies(Turn *turn)
{
    const Region *depot = turn->rules->settings.refill_percent > 0 ? depot_of(turn) : NULL;
    if (depot == NULL)
        return 0;
    int men = -recruits_waiting(turn, depot);
    const WantList wants = find_wants(turn, SIDE_US);
    FOR_ITEMS (const Want, want, wants)
        men += want->unit->kind == KIND_REGULAR ? want->men : 0;
    return men;
}

void refill_keep_recruits(Turn *turn, int men)
{
    if (men > 0)
        home_keep(turn->world, depot_of(turn), TROOPS_VOLUNTEERS, men);
}

/* The best trained first, and among them those that have fought most. */
static int by_claim(const void *a, const void *b)
{
    const Unit *first = ((const Want *)a)->unit;
    const Unit *second = ((const Want *)b)->unit;
    if (first->training != second->training)
        return unit_is_training(first)    ? 1
               : unit_is_training(second) ? -1
                                          : (int)second->training - (int)first->training;
    return first->battles != second->battles ? second->battles - first->battles
                                             : strcmp(first->key, second->key);
}

/* `drafts` are the men who can be had for the side's regulars. */
static int find_men(Turn *turn, const Want *want, int *drafts)
{
    if (want->unit->kind == KIND_REGULAR) {
        const int men = min_int(want->men, *drafts);
        *drafts -= men;
        return men;
    }
    const Region *home = home_region(turn, want->unit);
    return home != NULL && home->occupied != OCCUPIED_WHOLLY
               ? home_take(turn, home, reserve_troops(want->unit), want->men)
               : 0;
}

/* Gives how many of the drafts were taken. */
static int refill_side(Turn *turn, Side side, int drafts)
{
    const WantList wants = find_wants(turn, side);
    if (wants.count > 1)
        qsort(wants.at, (size_t)wants.count, sizeof(Want), by_claim);
    int left = drafts;
    int all = 0;
    int units = 0;
    FOR_ITEMS (const Want, want, wants) {
        const Unit *unit = want->unit;
        const int men = find_men(turn, want, &left);
        if (men == 0)
            continue;
        army_regain_men(turn, unit, men);
        NEWS(turn, EVENT_UNIT_REFILLED, side, ABOUT(&unit->record), NUMBERS({"men", men}),
             "%s takes %s.", unit->name,
             text_counted(turn->scratch, men, "replacement", "replacements"));
        all += men;
        units++;
    }
    if (units > 0)
        NEWS(turn, EVENT_SIDE_REFILLED, side, ABOUT_NOTHING,
             NUMBERS({"men", all}, {"units", units}), "In the %s army, %s go to %s.",
             side_adjective(side), text_counted(turn->scratch, all, "replacement", "replacements"),
             text_counted(turn->scratch, units, "unit", "units"));
    return drafts - left;
}

/* The largest regular regiment that so many men can form, or 0. */
static int regiment_of(const Rules *rules, int men)
{
    int largest = 0;
    FOR_ITEMS (const RegimentSize, size, rules->tables.sizes) {
        if (size->regular && size->men <= men)
            largest = size->men;
    }
    return largest;
}

/* Recruits whom no old regiment needs form a new one, once there are enough of them. */
static void form_regiment(Turn *turn, const Region *depot)
{
    Arena *arena = turn->scratch;
    const int men = regiment_of(turn->rules, recruits_waiting(turn, depot));
    if (men == 0)
        return;
    const RecruitmentRow *row = tables_recruitment(&turn->rules->tables, depot->key);
    const Muster muster = muster_open(turn, depot, row, TROOPS_VOLUNTEERS, ORIGIN_MUSTER);
    const Place *city = muster_city(turn, &muster);
    if (city == NULL)
        return;
    const char *cause =
        TEXT_JOIN(arena, "-", depot->key, "recruits", date_key(arena, turn_date(turn)));
    const int units = enlist_from_reserve(turn, &muster, cause, men, city).count;
    NEWS(turn, EVENT_SIDE_MUSTERED, depot->side, ABOUT(&depot->record, city),
         NUMBERS({"men", men}, {"regulars", men}, {"units", units}),
         "The %s recruits whom no old regiment needs are embodied at %s.", text_grouped(arena, men),
         city->name);
}

void season_refill(Turn *turn)
{
    const Settings *settings = &turn->rules->settings;
    if (settings->refill_percent == 0)
        return;
    refill_side(turn, SIDE_BRITISH,
                scale_down(settings->british_drafts,
                           timeline_recruits(turn->rules, SIDE_BRITISH, turn_date(turn)), 100));
    const Region *depot = depot_of(turn);
    const int taken = refill_side(turn, SIDE_US, depot != NULL ? recruits_waiting(turn, depot) : 0);
    if (depot == NULL)
        return;
    home_take(turn, depot, TROOPS_VOLUNTEERS, taken);
    form_regiment(turn, depot);
}
