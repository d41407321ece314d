#include "rules/reserve.h"

#include <stdlib.h>

#include "model/force.h"
#include "rules/split.h"

AtHome reserve_at_home(const RecordList *known, const Region *region)
{
    AtHome home = {0};
    for (int i = 0; i < known[RECORD_RESERVE].count; i++) {
        const Reserve *reserve = (const Reserve *)record_at(&known[RECORD_RESERVE], i);
        if (!reserve->gone && reserve->region == region) {
            memcpy(home.men, reserve->men, sizeof home.men);
            home.batteries = reserve->batteries;
        }
    }
    for (int i = 0; i < known[RECORD_UNIT].count; i++) {
        const Unit *unit = (const Unit *)record_at(&known[RECORD_UNIT], i);
        if (unit->at_home == 0 || unit->gone || unit->region != region)
            continue;
        if (unit->arm == ARM_ARTILLERY) {
            home.batteries++;
        } else {
            home.men[reserve_troops(unit)] += unit->at_home;
            home.regiments++;
        }
    }
    return home;
}

bool reserve_is_national(const Rules *rules, const Region *region)
{
    const RecruitmentRow *row = tables_recruitment(&rules->tables, region->key);
    return row != NULL && row->levy == LEVY_NATIONAL;
}

int reserve_turn_out(const Rules *rules, const Place *place)
{
    const Settings *settings = &rules->settings;
    if (!settings->keep_reserves || place->side != place->region->side)
        return 0;
    const long long each =
        place->kind == PLACE_CITY ? settings->city_turn_out : settings->town_turn_out;
    const int men = each * place->value < MEN_MAX ? (int)(each * place->value) : MEN_MAX;
    return split_round(rules, max_int(settings->least_turn_out, men));
}

bool reserve_may_gather(const RecordList *known, Side side, const Place *place)
{
    if (place->side != side || place->region->occupied == OCCUPIED_WHOLLY)
        return false;
    for (int i = 0; i < known[RECORD_SIEGE].count; i++) {
        const Siege *siege = (const Siege *)record_at(&known[RECORD_SIEGE], i);
        if (!siege->gone && siege->place == place)
            return false;
    }
    return true;
}

/* To the nearest place of the enemy's country, or `limit` if that is less. A degree of latitude is
 * over 60 miles, which rules out most places before they are measured. */
static int miles_to_enemy(const RecordList *places, const Place *city, int limit)
{
    enum { LATITUDE_IN_A_MILE = 10000 / 60 };
    for (int i = 0; i < places->count; i++) {
        const Place *place = (const Place *)record_at(places, i);
        if (!place->gone && place_is_abroad(place, city->side) &&
            abs(place->latitude - city->latitude) / LATITUDE_IN_A_MILE < limit)
            limit = min_int(limit, place_miles(city, place));
    }
    return limit;
}

const Place *reserve_usual_city(const Rules *rules, const RecordList *known, const Region *region)
{
    enum { FARTHER_THAN_ANY = 100000 };
    const RecordList *places = &known[RECORD_PLACE];
    const bool national = reserve_is_national(rules, region);
    const Place *usual = NULL;
    int least = FARTHER_THAN_ANY;
    for (int i = 0; i < places->count; i++) {
        const Place *city = (const Place *)record_at(places, i);
        if (city->kind != PLACE_CITY || city->gone || (city->region != region && !national) ||
            !reserve_may_gather(known, region->side, city))
            continue;
        if (!rules->settings.muster_near_enemy)
            return city;
        if (place_is_abroad(city, region->side))
            continue;
        const int miles = miles_to_enemy(places, city, min_int(least + 1, FARTHER_THAN_ANY));
        if (usual == NULL || miles < least ||
            (miles == least && strcmp(city->key, usual->key) < 0)) {
            usual = city;
            least = miles;
        }
    }
    return usual;
}
