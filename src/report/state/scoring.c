/* What scores, of report/state/standing.h. */
#include "report/state/standing.h"

#include <stdlib.h>

#include "base/number.h"
#include "report/cells.h"
#include "rules/victory.h"

enum { WORTH_DECIMALS = 2 };

typedef LIST(const Place *) Prizes;

static int compare_prizes(const void *a, const void *b)
{
    const Place *first = *(const Place *const *)a;
    const Place *second = *(const Place *const *)b;
    return first->value != second->value ? second->value - first->value
                                         : strcmp(first->key, second->key);
}

/* The places that would score for a side, best first: those that it holds, or else the rest. */
static Prizes prizes_for(const Picture *picture, Side side, bool held)
{
    Prizes prizes = {0};
    FOR_EACH (const Place, place, picture->places) {
        if (place->value > 0 && place->region->side != side && (place->side == side) == held)
            LIST_PUSH(picture->arena, &prizes, place);
    }
    if (prizes.count > 0)
        qsort((void *)prizes.at, (size_t)prizes.count, sizeof *prizes.at, compare_prizes);
    return prizes;
}

const char *report_conquests_text(const Picture *picture)
{
    Arena *arena = picture->arena;
    const char *parts[SIDE_COUNT] = {"", ""};
    FOR_SIDES (side) {
        const Prizes held = prizes_for(picture, side, true);
        int worth = 0;
        FOR_EACH (const Place, place, held)
            worth += victory_season_worth(&picture->rules->war, place);
        if (worth > 0)
            parts[side] = text_format(arena, "%s %d, worth up to %s a season", side_adjective(side),
                                      held.count, number_fixed_text(arena, worth, WORTH_DECIMALS));
    }
    return text_join(arena, "; ", parts, SIDE_COUNT);
}

static bool knows_side(const Picture *picture, Side side)
{
    return viewer_may_know(picture->viewer, side_audience(side));
}

static int garrison_of(const Picture *picture, const Place *place)
{
    int soldiers = 0;
    FOR_EACH (const Unit, unit, picture->units)
        soldiers += unit->place == place ? victory_garrison_share(&picture->rules->war, unit) : 0;
    return soldiers;
}

static bool is_besieged(const Picture *picture, const Place *place)
{
    FOR_EACH (const Siege, siege, picture->sieges) {
        if (siege->place == place)
            return true;
    }
    return false;
}

/* Enemy troops that nobody has seen may cut a line, so this goes by the last season's close. */
static bool was_cut_off(const Picture *picture, const Place *place)
{
    const char *key = TEXT_JOIN(picture->arena, "-", side_key(place->side),
                                tenure_tally_name(picture->arena, place));
    const Tally *tally = picture_find(picture, RECORD_TALLY, key);
    return tally != NULL && tally->count == TENURE_CUT_OFF &&
           place->taken < date_season_start(picture->war->date);
}

static const char *prospect_of(const Picture *picture, const Place *place, int lacking)
{
    if (is_besieged(picture, place))
        return "no: besieged";
    if (!knows_side(picture, place->side))
        return "not known";
    if (lacking > 0)
        return text_format(picture->arena, "no: %s short", text_grouped(picture->arena, lacking));
    return was_cut_off(picture, place) ? "cut off last season" : "yes, if in supply";
}

static void add_conquest(Table *table, const Picture *picture, const Place *place)
{
    const WarRules *rules = &picture->rules->war;
    const int needed = victory_garrison_needed(rules, place);
    const int garrison = garrison_of(picture, place);
    TABLE_ROW(table, CELL_OF(place), cell_side(place->side),
              cell_fixed(victory_season_worth(rules, place), WORTH_DECIMALS), cell_number(needed),
              knows_side(picture, place->side) ? cell_number(garrison) : cell_unknown(),
              cell_text(prospect_of(picture, place, needed - garrison)));
}

static void add_conquests(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {{"place", "Conquest"}, {"side", "Held by"},
                                     {"worth", "A season"}, {"needs", "Needs"},
                                     {"garrison", "Has"},   {"scores", "Scores"}};
    doc_paragraph(doc,
                  "As a season closes, a place in the enemy's country scores %d%% of its value if "
                  "it has its garrison of soldiers, is in supply and is not besieged. Only the "
                  "months after that of its capture count, and fractions are carried forward.",
                  picture->rules->war.holding_percent);
    Table *table = DOC_TABLE(doc, columns);
    table->when_empty = "Neither side holds a conquest.";
    FOR_SIDES (side) {
        const Prizes held = prizes_for(picture, side, true);
        FOR_EACH (const Place, place, held)
            add_conquest(table, picture, place);
    }
}

static int raid_worth(const WarRules *rules, const Place *place)
{
    return place->raided == NO_DATE ? scale_nearest(place->value, 1, rules->raid_share) : 0;
}

static void add_prizes(Doc *doc, const Picture *picture)
{
    enum { PRIZES_MAX = 6 };
    static const Column columns[] = {{"place", "Best prizes"},
                                     {"side", "For"},
                                     {"worth", "A season"},
                                     {"needs", "Needs"},
                                     {"raid", "A raid"}};
    const WarRules *rules = &picture->rules->war;
    Table *table = DOC_TABLE(doc, columns);
    table->when_empty = "There is nothing left to take.";
    FOR_SIDES (side) {
        if (picture->side == side_enemy(side))
            continue;
        Prizes prizes = prizes_for(picture, side, false);
        prizes.count = min_int(prizes.count, PRIZES_MAX);
        FOR_EACH (const Place, place, prizes)
            TABLE_ROW(table, CELL_OF(place), cell_owner(picture, side),
                      cell_fixed(victory_season_worth(rules, place), WORTH_DECIMALS),
                      cell_number(victory_garrison_needed(rules, place)),
                      cell_number(raid_worth(rules, place)));
    }
}

static void add_fighting(Doc *doc, const Picture *picture)
{
    const Settings *settings = &picture->rules->settings;
    const WarRules *rules = &picture->rules->war;
    const Side leader = victory_terms(rules, picture->war->victory).victor;
    const char *men = text_grouped(doc->arena, settings->men_per_battle_point);
    doc_item(doc,
             "A battle won scores %d, and 1 more for each %s enemy soldiers or %d guns afloat "
             "lost. A surrender scores 1 for each %s soldiers.",
             settings->battle_points, men, settings->guns_per_battle_point, men);
    if (leader != SIDE_NONE && rules->underdog_percent != 100)
        doc_item(doc, "%s battles score %d%% of that while the published total favours the %s.",
                 side_adjective(side_enemy(leader)), rules->underdog_percent,
                 side_adjective(leader));
    doc_item(doc,
             "The first raid on a place in the enemy's country scores its value divided by %d.",
             rules->raid_share);
    if (settings->men_per_point > 0)
        doc_item(doc,
                 "Britain pays a point for each %s men that it brings in, and %d for a squadron.",
                 text_grouped(doc->arena, settings->men_per_point), settings->squadron_points);
    doc_item(doc,
             "Either side may buy %d supply for a point. The enemy sees what is spent only in the "
             "published total.",
             settings->supply_per_point);
}

void report_what_scores(Doc *doc, const Picture *picture)
{
    if (picture->war->state == WAR_OVER || picture->rules->war.holding_percent == 0)
        return;
    doc_heading(doc, "What scores");
    add_conquests(doc, picture);
    add_prizes(doc, picture);
    add_fighting(doc, picture);
}

const char *report_how_to_score(const Picture *picture)
{
    enum { NAMED_MAX = 3 };
    Arena *arena = picture->arena;
    if (picture->war->state == WAR_OVER)
        return "The whole record is now open, and shows what each side knew.";
    const Prizes prizes = prizes_for(picture, picture->side, false);
    TextList names = {0};
    for (int i = 0; i < min_int(prizes.count, NAMED_MAX); i++)
        LIST_PUSH(arena, &names, prizes.at[i]->name);
    return text_format(arena, "You score by winning battles, by raiding, and by %s.%s",
                       picture->rules->war.holding_percent > 0
                           ? "holding enemy places with a garrison each season"
                           : "taking enemy places",
                       names.count > 0 ? text_format(arena, " The best prize%s %s.",
                                                     names.count > 1 ? "s are" : " is",
                                                     text_series(arena, names, "and"))
                                       : "");
}

const Place *report_weak_conquest(const Picture *picture, int *lacking)
{
    const WarRules *rules = &picture->rules->war;
    const Prizes held = prizes_for(picture, picture->side, true);
    FOR_EACH (const Place, place, held) {
        *lacking = victory_garrison_needed(rules, place) - garrison_of(picture, place);
        if (*lacking > 0 && victory_season_worth(rules, place) > 0)
            return place;
    }
    return NULL;
}
