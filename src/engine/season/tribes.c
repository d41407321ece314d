#include "engine/season/tribes.h"

#include "engine/army.h"
#include "engine/news.h"
#include "engine/phases.h"

/* NULL unless the pair has this tribe in it. */
static const Tribe *other_of(const Neighbour *pair, const Tribe *tribe)
{
    return pair->tribe == tribe ? pair->neighbour : pair->neighbour == tribe ? pair->tribe : NULL;
}

/* Modifier A: a neighbour that has the other letter, and is with this side. */
static bool has_rival_with(const Turn *turn, const Tribe *tribe, const TribeRow *row, Side side)
{
    FOR_EACH (const Neighbour, pair, turn->world->neighbours) {
        const Tribe *other = other_of(pair, tribe);
        const TribeRow *rival = other != NULL && tribe_side(other) == side
                                    ? tables_tribe(&turn->rules->tables, other->key)
                                    : NULL;
        if (rival != NULL && rival->status != row->status)
            return true;
    }
    return false;
}

static bool is_recent(const Turn *turn, Date victory)
{
    return victory != NO_DATE && turn_date(turn) - victory <= turn->rules->settings.victory_months;
}

/* Modifiers A, B and C, which add. */
static void add_tribe_modifiers(Roll *roll, const Turn *turn, const Tribe *tribe,
                                const TribeRow *row)
{
    const Tables *tables = &turn->rules->tables;
    const int last_year = date_year(turn_date(turn)) - 1;
    roll_modify(roll, tables, MODIFIER_RIVAL_WITH_US, has_rival_with(turn, tribe, row, SIDE_US));
    roll_modify(roll, tables, MODIFIER_RIVAL_WITH_BRITAIN,
                has_rival_with(turn, tribe, row, SIDE_BRITISH));
    roll_modify(roll, tables, MODIFIER_BRITISH_VICTORY, is_recent(turn, tribe->british_won));
    roll_modify(roll, tables, MODIFIER_US_VICTORY, is_recent(turn, tribe->us_won));
    roll_modify(roll, tables, MODIFIER_DEFEATED,
                date_year(tribe->defeated) == last_year ||
                    date_year(tribe->defeated_before) == last_year);
}

/* Sends home all but the first band that is already out for the tribe's side, which it returns. */
static Unit *keep_one_band(Turn *turn, const Tribe *tribe)
{
    Unit *kept = NULL;
    FOR_EACH (Unit, unit, turn->world->units) {
        if (unit->tribe != tribe)
            continue;
        if (kept == NULL && unit->side == tribe_side(tribe) && unit_is_serving(unit)) {
            kept = unit;
        } else {
            NEWS(turn, EVENT_WARRIORS_DISMISSED, unit->side, ABOUT(&unit->record), NO_NUMBERS,
                 "The %s go home.", unit->name);
            army_disband(turn, unit);
        }
    }
    return kept;
}

/* Warriors who stay with the same side stay where they are. */
void tribes_set_allegiance(Turn *turn, const Tribe *tribe, Allegiance allegiance, int warriors)
{
    Arena *arena = turn->world->arena;
    EDIT(turn->world, tribe)->allegiance = allegiance;
    const int men = tribe_side(tribe) != SIDE_NONE ? max_int(0, warriors - tribe->lost) : 0;
    Unit *band = keep_one_band(turn, tribe);
    if (band != NULL && men == 0) {
        army_disband(turn, band);
    } else if (band != NULL) {
        band->men = men;
        band->raised_men = max_int(band->raised_men, men);
    } else if (men > 0) {
        army_raise(turn, &(Unit){.key = TEXT_JOIN(arena, "-", tribe->key, "warriors"),
                                 .name = TEXT_JOIN(arena, " ", tribe->name, "Warriors"),
                                 .side = tribe_side(tribe),
                                 .kind = KIND_WARRIORS,
                                 .men = men,
                                 .training = TRAINING_VETERAN,
                                 .morale = MORALE_AVERAGE,
                                 .region = tribe->home->region,
                                 .place = tribe->home,
                                 .tribe = tribe,
                                 .origin = ORIGIN_TRIBE});
    }
}

/* Result 7's Canadian militia come once for each tribe, outside the size rules. */
static void raise_militia(Turn *turn, const Tribe *tribe, int men)
{
    Arena *arena = turn->world->arena;
    if (men == 0 || tribe->militia_raised || tribe_side(tribe) == SIDE_NONE)
        return;
    EDIT(turn->world, tribe)->militia_raised = true;
    army_roll_quality(
        turn, army_raise(turn, &(Unit){.key = TEXT_JOIN(arena, "-", tribe->key, "militia"),
                                       .name = text_format(arena, "Canadian Militia with the %s",
                                                           tribe->name),
                                       .side = tribe_side(tribe),
                                       .kind = KIND_MILITIA,
                                       .men = men,
                                       .region = tribe->home->region,
                                       .place = tribe->home,
                                       .origin = ORIGIN_TRIBE}));
}

static const char *verdict_of(Allegiance allegiance)
{
    static const char *const verdicts[] = {"declare for the United States", "declare for Britain",
                                           "are neutral", "are neutral, but let the British pass"};
    return verdicts[allegiance];
}

/* Table V. `intruder` is SIDE_NONE when Britain has sent envoys. */
static void roll_for_tribe(Turn *turn, const Tribe *tribe, Side intruder)
{
    const Tables *tables = &turn->rules->tables;
    const TribeRow *row = tables_tribe(tables, tribe->key);
    if (row == NULL)
        return;
    Roll roll = roll_on(TABLE_ACTIVATION, SIDE_BRITISH, &tribe->record);
    roll.cause = intruder != SIDE_NONE ? "trespass" : "";
    add_tribe_modifiers(&roll, turn, tribe, row);
    roll_modify(&roll, tables, MODIFIER_US_INTRUDER, intruder == SIDE_US);
    roll_modify(&roll, tables, MODIFIER_BRITISH_INTRUDER, intruder == SIDE_BRITISH);
    /* The modifier would tell Britain where a US force has been. */
    roll.audience = intruder == SIDE_US ? AUDIENCE_UMPIRE : AUDIENCE_BRITISH;
    turn_throw(turn, &roll);

    const ActivationRow *result = SPANS_ROW(tables->activation, roll_total(&roll));
    LOG_ROLL(turn, &roll, activation_text(turn->scratch, result, row));
    tribes_set_allegiance(turn, tribe, result->allegiance, activation_warriors(result, row));
    raise_militia(turn, tribe, result->militia);
    if (intruder != SIDE_NONE && tribe_side(tribe) != SIDE_NONE)
        NEWS(turn, EVENT_TRIBE_PROVOKED, tribe_side(tribe), ABOUT(&tribe->record, tribe->home),
             NO_NUMBERS, "The %s, whose land has been entered, %s.", tribe->name,
             verdict_of(tribe->allegiance));
    else if (intruder == SIDE_NONE)
        NEWS(turn, EVENT_TRIBE_ANSWERED, tribe_side(tribe), ABOUT(&tribe->record), NO_NUMBERS,
             "The %s %s.", tribe->name, verdict_of(tribe->allegiance));
}

static bool may_be_swayed(const Tribe *tribe)
{
    return !tribe->withdrawn && tribe_side(tribe) == SIDE_NONE;
}

void tribes_trespass(Turn *turn, const Place *place, Side intruder)
{
    const Tribe *tribe = place->tribe;
    const Date date = turn_date(turn);
    if (tribe == NULL || !may_be_swayed(tribe) ||
        date_season_start(tribe->trespassed) == date_season_start(date) ||
        (tribe->allegiance == ALLEGIANCE_PASSAGE && intruder == SIDE_BRITISH))
        return;
    EDIT(turn->world, tribe)->trespassed = date;
    roll_for_tribe(turn, tribe, intruder);
}

/* All of them in the table's order, unless an order chooses and ranks them. */
static TextList tribes_to_approach(const Turn *turn)
{
    const Order *order = world_order(turn->world, SIDE_BRITISH, VERB_APPROACH, "");
    if (order != NULL)
        return text_split(turn->scratch, order->detail, ",");
    TextList keys = {0};
    FOR_ITEMS (const TribeRow, row, turn->rules->tables.tribes)
        LIST_PUSH(turn->scratch, &keys, row->tribe);
    return keys;
}

static void announce_councils(Turn *turn)
{
    for (Allegiance allegiance = ALLEGIANCE_US;
         allegiance <= ALLEGIANCE_PASSAGE && !turn->world->quiet; allegiance++) {
        Mentioned tribes = {0};
        FOR_EACH (const Tribe, tribe, turn->world->tribes) {
            if (tribe->approached == turn_date(turn) && tribe->allegiance == allegiance)
                LIST_PUSH(turn->scratch, &tribes, &tribe->record);
        }
        if (tribes.count > 0)
            NEWS(turn, EVENT_COUNCILS, allegiance_side(allegiance), ABOUT(.others = tribes),
                 NO_NUMBERS, "The %s %s.", news_names(turn->scratch, tribes, "and"),
                 verdict_of(allegiance));
    }
}

static bool has_lost_its_cause(Turn *turn, const Unit *unit)
{
    const bool lapsed = unit->tribe != NULL && tribe_side(unit->tribe) != unit->side;
    if (lapsed)
        NEWS(turn, EVENT_WARRIORS_LAPSED, unit->side, ABOUT(&unit->record), NO_NUMBERS,
             "The %s go home.", unit->name);
    return lapsed;
}

/* No envoys go out in Winter: whatever they won would lapse with the Spring. */
void season_approach_tribes(Turn *turn)
{
    World *world = turn->world;
    const Date date = turn_date(turn);
    const bool lapses = date_season(date) == SEASON_SPRING && date != world_war(world)->start &&
                        !turn->rules->settings.allegiance_for_war;
    if (date_season(date) == SEASON_WINTER)
        return;
    FOR_EACH (Tribe, tribe, world->tribes)
        tribe->allegiance = lapses ? ALLEGIANCE_NEUTRAL : tribe->allegiance;

    const TextList keys = tribes_to_approach(turn);
    FOR_ITEMS (const char *, key, keys) {
        Tribe *tribe = world_find(world, RECORD_TRIBE, *key);
        if (tribe != NULL && may_be_swayed(tribe) &&
            date_year(tribe->approached) != date_year(date)) {
            tribe->approached = date;
            roll_for_tribe(turn, tribe, SIDE_NONE);
        }
    }
    if (lapses)
        army_disband_all(turn, has_lost_its_cause);
    announce_councils(turn);
}

static bool is_in_area(const Turn *turn, const Tribe *tribe, const Place *place)
{
    if (place->tribe == tribe ||
        place_miles(place, tribe->home) <= turn->rules->settings.nearby_miles)
        return true;
    if (place->tribe == NULL)
        return false;
    FOR_EACH (const Neighbour, pair, turn->world->neighbours) {
        if (other_of(pair, tribe) == place->tribe)
            return true;
    }
    return false;
}

void tribes_hear_of_victory(Turn *turn, const Place *place, Side winner)
{
    FOR_EACH (Tribe, tribe, turn->world->tribes) {
        if (is_in_area(turn, tribe, place))
            *(winner == SIDE_US ? &tribe->us_won : &tribe->british_won) = turn_date(turn);
    }
}
