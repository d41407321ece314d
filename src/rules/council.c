#include "rules/council.h"

#include "rules/calendar.h"

Leaning council_leaning(const Rules *rules, const Tribe *tribe)
{
    const TribeRow *row =
        rules->settings.tribes_lean ? tables_tribe(&rules->tables, tribe->key) : NULL;
    return row != NULL ? row->leaning : LEANING_NONE;
}

bool council_can_meet(const Rules *rules, const Tribe *tribe)
{
    const TribeRow *row = tribe->withdrawn ? NULL : tables_tribe(&rules->tables, tribe->key);
    return row != NULL && !(rules->settings.tribes_lean && row->leaning == LEANING_DISPERSED);
}

const Tribe *council_neighbour(const Neighbour *pair, const Tribe *tribe)
{
    return pair->tribe == tribe ? pair->neighbour : pair->neighbour == tribe ? pair->tribe : NULL;
}

/* Modifier A: a neighbour that has the other letter, and is with this side. */
static bool has_rival_with(const Council *council, Side side)
{
    const Tables *tables = &council->rules->tables;
    const TribeRow *row = tables_tribe(tables, council->tribe->key);
    const RecordList *pairs = &council->lists[RECORD_NEIGHBOUR];
    for (int i = 0; i < pairs->count; i++) {
        const Neighbour *pair = (const Neighbour *)record_at(pairs, i);
        const Tribe *other = pair->gone ? NULL : council_neighbour(pair, council->tribe);
        const TribeRow *rival =
            other != NULL && tribe_side(other) == side ? tables_tribe(tables, other->key) : NULL;
        if (rival != NULL && rival->status != row->status)
            return true;
    }
    return false;
}

static bool is_recent(const Council *council, Date victory)
{
    return victory != NO_DATE && council->date - victory <= council->rules->settings.victory_months;
}

/* The article's modifiers A, B and C, and then the house's. They all add. */
Roll council_roll(const Council *council)
{
    const Tables *tables = &council->rules->tables;
    const Tribe *tribe = council->tribe;
    const int last_year = date_year(council->date) - 1;
    const Leaning leaning = council_leaning(council->rules, tribe);
    Roll roll = roll_on(TABLE_ACTIVATION, SIDE_BRITISH, &tribe->record);
    roll_modify(&roll, tables, MODIFIER_RIVAL_WITH_US, has_rival_with(council, SIDE_US));
    roll_modify(&roll, tables, MODIFIER_RIVAL_WITH_BRITAIN, has_rival_with(council, SIDE_BRITISH));
    roll_modify(&roll, tables, MODIFIER_BRITISH_VICTORY, is_recent(council, tribe->british_won));
    roll_modify(&roll, tables, MODIFIER_US_VICTORY, is_recent(council, tribe->us_won));
    roll_modify(&roll, tables, MODIFIER_DEFEATED,
                date_year(tribe->defeated) == last_year ||
                    date_year(tribe->defeated_before) == last_year);
    roll_modify(&roll, tables, MODIFIER_LEANS_BRITISH, leaning == LEANING_BRITISH);
    roll_modify(&roll, tables, MODIFIER_LEANS_US, leaning == LEANING_US);
    roll_modify(&roll, tables, MODIFIER_US_ENVOY, council->envoy[SIDE_US]);
    return roll;
}

static bool was_last_season(const Council *council, Date date)
{
    return date != NO_DATE && date_season_start(date) + MONTHS_IN_SEASON == council->date;
}

bool council_hears(const Council *council, Side side)
{
    const Tribe *tribe = council->tribe;
    if (council->envoy[side])
        return true;
    return side == SIDE_BRITISH ? was_last_season(council, tribe->british_won)
                                : was_last_season(council, tribe->us_won) ||
                                      was_last_season(council, tribe->defeated);
}

/* The side that gains by the change. A right of passage is Britain's to win, and to lose. */
static Side gainer(Allegiance from, Allegiance to)
{
    static const int warmth_to_britain[] = {[ALLEGIANCE_US] = 0,
                                            [ALLEGIANCE_NEUTRAL] = 1,
                                            [ALLEGIANCE_PASSAGE] = 2,
                                            [ALLEGIANCE_BRITISH] = 3};
    return warmth_to_britain[to] > warmth_to_britain[from] ? SIDE_BRITISH : SIDE_US;
}

Allegiance council_verdict(const Council *council, int total)
{
    const Allegiance present = council->tribe->allegiance;
    const Allegiance rolled = SPANS_ROW(council->rules->tables.activation, total)->allegiance;
    if (rolled == present || !council_hears(council, gainer(present, rolled)))
        return present;
    if (allegiance_side(present) == SIDE_NONE)
        return rolled;
    return allegiance_side(rolled) != SIDE_NONE ? ALLEGIANCE_NEUTRAL : present;
}

int council_chances(Council council, Side side)
{
    council.envoy[side] = true;
    const Roll roll = council_roll(&council);
    int faces = 0;
    for (int die = 1; die <= DIE_SIDES; die++) {
        const int total = die + roll_total(&roll);
        faces +=
            allegiance_side(SPANS_ROW(council.rules->tables.activation, total)->allegiance) == side;
    }
    return faces;
}

Date envoys_next(const War *war)
{
    const Date next = calendar_next(war, PHASE_TRIBES);
    return date_season(next) == SEASON_WINTER ? next + MONTHS_IN_SEASON : next;
}

int envoys_allowed(const Settings *settings, Side side)
{
    return side == SIDE_US ? settings->us_envoys : settings->british_envoys;
}

/* Table VI runs from the Lakes to the Gulf, so its order puts those nearest the war first. */
static TextList keys_leaning_to(Arena *arena, const Tables *tables, Side side)
{
    TextList keys = {0};
    FOR_ITEMS (const TribeRow, row, tables->tribes) {
        if (row->leaning == (side == SIDE_US ? LEANING_US : LEANING_BRITISH))
            LIST_PUSH(arena, &keys, row->tribe);
    }
    return keys;
}

static const Tribe *tribe_by_key(const RecordList *tribes, const char *key)
{
    for (int i = 0; i < tribes->count; i++) {
        const Record *tribe = record_at(tribes, i);
        if (!tribe->gone && *tribe->key == *key && text_equal(tribe->key, key))
            return (const Tribe *)tribe;
    }
    return NULL;
}

bool council_is_among(TribeList tribes, const Tribe *tribe)
{
    FOR_EACH (const Tribe, other, tribes) {
        if (other == tribe)
            return true;
    }
    return false;
}

TribeList envoys_round(Arena *arena, Council council, Side side, const Order *order)
{
    const TextList keys = order != NULL ? text_split(arena, order->detail, ",")
                                        : keys_leaning_to(arena, &council.rules->tables, side);
    TribeList round = {0};
    FOR_ITEMS (const char *, key, keys) {
        const Tribe *tribe = council.tribe = tribe_by_key(&council.lists[RECORD_TRIBE], *key);
        if (tribe != NULL && tribe_side(tribe) != side && council_can_meet(council.rules, tribe) &&
            !council_is_among(round, tribe) &&
            (order != NULL || council_chances(council, side) > 0))
            LIST_PUSH(arena, &round, tribe);
    }
    return round;
}
