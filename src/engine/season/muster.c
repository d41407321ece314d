/* Table I: the musters of Spring and Summer, and the draws against an invader. */
#include "engine/news.h"
#include "engine/phases.h"
#include "engine/season/enlist.h"
#include "engine/season/home.h"
#include "engine/season/refill.h"
#include "rules/calendar.h"

enum { DRAWS_MAX = 9 };

/* Occupation and part holding never add, and the house rows for Canada leave out the rest. */
static void add_muster_modifiers(Roll *roll, const Turn *turn, const Muster *muster)
{
    const Tables *tables = &turn->rules->tables;
    const Region *region = muster->region;
    const Levy levy = muster->row->levy;
    const int year = date_year(turn_date(turn));
    roll_modify(roll, tables, MODIFIER_YEAR_1812, year == 1812);
    roll_modify(roll, tables, MODIFIER_YEAR_1813, year == 1813);
    roll_modify(roll, tables, MODIFIER_INDIANS,
                levy != LEVY_CANADIAN && world_war(turn->world)->warriors_used);
    roll_modify(roll, tables, MODIFIER_RAIDED, levy == LEVY_STATE && region->raided);
    roll_modify(roll, tables, MODIFIER_OCCUPIED,
                levy != LEVY_NATIONAL && region->occupied == OCCUPIED_WHOLLY);
    roll_modify(roll, tables, MODIFIER_PART_HELD,
                levy != LEVY_NATIONAL && region->occupied == OCCUPIED_PART);
}

static int roll_draw(Turn *turn, const Muster *muster, int number)
{
    Roll roll = roll_on(TABLE_RECRUITMENT, muster->region->side, &muster->region->record);
    roll.troops = word_of(&troops_words, (int)muster->troops);
    roll.cause =
        TEXT_JOIN(turn->scratch, "-", muster->origin == ORIGIN_CALL_OUT ? "call-out" : roll.troops,
                  text_number(turn->scratch, number));
    add_muster_modifiers(&roll, turn, muster);
    turn_throw(turn, &roll);
    const int men =
        recruitment_men(&turn->rules->tables, muster->row, muster->troops, roll_total(&roll));
    LOG_ROLL(turn, &roll, recruitment_text(turn->scratch, men));
    return men;
}

static bool is_held(const Muster *muster)
{
    const int *men = muster->row->men[muster->troops];
    const Order *order = muster_order(muster, VERB_DECLINE, 0);
    return men[TURNOUT_A] + men[TURNOUT_B] + men[TURNOUT_C] > 0 &&
           (order == NULL || order->amount == 0);
}

static void announce_raised(Turn *turn, const Muster *muster, const Intake *intake)
{
    const Region *region = muster->region;
    const Place *city = intake->city;
    if (muster->origin == ORIGIN_CALL_OUT)
        NEWS(turn, EVENT_CALLED_OUT, region->side, ABOUT(&region->record, city),
             NUMBERS({"men", intake->men}), "%s: %s militia turn out at %s to meet the invasion.",
             region->name, text_grouped(turn->scratch, intake->men), city->name);
    else
        NEWS(turn, EVENT_REGION_MUSTERED, region->side, ABOUT(&region->record, city),
             NUMBERS({"men", intake->men}, {"units", intake->units}),
             "%s raises %s %s at %s, in %s.", region->name,
             text_grouped(turn->scratch, intake->men),
             turn->rules->settings.keep_reserves ? "regulars" : muster_troops(muster), city->name,
             text_counted(turn->scratch, intake->units, "unit", "units"));
}

static void keep_at_home(Turn *turn, const Muster *muster, const Intake *intake)
{
    const Region *region = muster->region;
    const bool invaded = muster->origin == ORIGIN_CALL_OUT;
    home_keep(turn->world, region, muster->troops, intake->at_home);
    home_keep_batteries(turn->world, region, intake->batteries);
    NEWS(turn, invaded ? EVENT_CALLED_OUT : EVENT_REGION_RESERVED, region->side,
         ABOUT(&region->record), NUMBERS({"men", intake->at_home}),
         "%s adds %s %s to its reserve%s.", region->name,
         text_grouped(turn->scratch, intake->at_home), muster_troops(muster),
         invaded ? " to meet the invasion" : "");
}

/* What a season's musters have come to so far, for one side. */
typedef struct {
    int vacancies;
    int recruits;
    int at_home[TROOPS_COUNT];
} Returns;

static void make_return(Turn *turn, const Muster *muster, const Intake *intake, Returns *returns)
{
    if (intake->men > 0)
        announce_raised(turn, muster, intake);
    if (intake->at_home + intake->batteries > 0)
        keep_at_home(turn, muster, intake);
    returns->vacancies = intake->vacancies;
    returns->recruits += intake->recruits;
    returns->at_home[muster->troops] += intake->at_home;
}

/* Rolls so many draws, and enlists either all of them or the best. */
static void hold_muster(Turn *turn, const Muster *muster, int draws, bool all_count,
                        Returns *returns)
{
    if (!is_held(muster) || draws == 0)
        return;
    Intake intake = {.city = enlist_raises_at_once(turn, muster) ? muster_city(turn, muster) : NULL,
                     .vacancies = returns->vacancies};
    if (intake.city == NULL && !turn->rules->settings.keep_reserves) {
        NEWS(turn, EVENT_REGION_RESERVED, muster->region->side, ABOUT(&muster->region->record),
             NO_NUMBERS, "The %s of %s are cut off from any free city, and stay at home.",
             muster_troops(muster), muster->region->name);
        return;
    }
    int men[DRAWS_MAX] = {0};
    for (int i = 0; i < draws; i++) {
        const int drawn = roll_draw(turn, muster, i + 1);
        men[all_count ? i : 0] = all_count ? drawn : max_int(men[0], drawn);
    }
    for (int i = 0; i < draws; i++) {
        if (men[i] > 0)
            enlist_draw(turn, muster, i + 1, men[i], &intake);
    }
    make_return(turn, muster, &intake, returns);
}

static void announce_reserves(Turn *turn, Side side, const Returns *returns)
{
    Arena *arena = turn->scratch;
    const int *men = returns->at_home;
    TextList parts = {0};
    for (int troops = 0; troops < TROOPS_COUNT; troops++) {
        if (men[troops] > 0)
            LIST_PUSH(arena, &parts,
                      TEXT_JOIN(arena, " ", text_grouped(arena, men[troops]),
                                word_of(&troops_words, troops)));
    }
    if (returns->recruits > 0)
        LIST_PUSH(arena, &parts,
                  TEXT_JOIN(arena, " ", text_grouped(arena, returns->recruits),
                            "recruits for the regulars"));
    if (parts.count > 0)
        NEWS(turn, EVENT_SIDE_RESERVED, side, ABOUT_NOTHING,
             NUMBERS({"militia", men[TROOPS_MILITIA]}, {"volunteers", men[TROOPS_VOLUNTEERS]},
                     {"recruits", returns->recruits}),
             "The %s musters add %s to the reserves.", side_adjective(side),
             text_series(arena, parts, "and"));
}

static void announce_musters(Turn *turn, Side side)
{
    Arena *arena = turn->scratch;
    int men[KIND_COUNT] = {0};
    int units = 0;
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (unit->side == side && unit->origin == ORIGIN_MUSTER &&
            unit->raised == turn_date(turn)) {
            men[unit->kind] += unit->men;
            units++;
        }
    }
    static const char *const kinds[] = {"regulars", "volunteers", "militia"};
    TextList parts = {0};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        if (men[kind] > 0)
            LIST_PUSH(arena, &parts,
                      TEXT_JOIN(arena, " ", text_grouped(arena, men[kind]), kinds[kind]));
    }
    if (units > 0)
        NEWS(turn, EVENT_SIDE_MUSTERED, side, ABOUT_NOTHING,
             NUMBERS({"men", men[KIND_REGULAR] + men[KIND_VOLUNTEER] + men[KIND_MILITIA]},
                     {"regulars", men[KIND_REGULAR]}, {"volunteers", men[KIND_VOLUNTEER]},
                     {"militia", men[KIND_MILITIA]}, {"units", units}),
             "The %s musters raise %s, in %s.", side_adjective(side),
             text_series(arena, parts, "and"),
             text_counted(arena, units, "unit", "regiments and batteries"));
}

void season_muster(Turn *turn)
{
    const Settings *settings = &turn->rules->settings;
    const Date date = turn_date(turn);
    if (!calendar_has_musters(date))
        return;

    Returns returns[SIDE_COUNT] = {[SIDE_US] = {.vacancies = refill_vacancies(turn)}};
    FOR_ITEMS (const RecruitmentRow, row, turn->rules->tables.recruitment) {
        const Region *region = world_find(turn->world, RECORD_REGION, row->region);
        if (region == NULL || !region->musters)
            continue;
        if (date_season(date) == SEASON_SPRING)
            enlist_open_year(turn, region);
        const bool first_year =
            date_year(date) == settings->first_year && row->levy != LEVY_CANADIAN;
        for (Troops troops = 0; troops < TROOPS_COUNT; troops++) {
            const Muster muster = muster_open(turn, region, row, troops, ORIGIN_MUSTER);
            hold_muster(turn, &muster, first_year ? settings->first_year_draws : 1,
                        settings->all_draws_count, &returns[region->side]);
        }
    }
    refill_keep_recruits(turn, returns[SIDE_US].recruits);
    if (turn->world->quiet)
        return;
    FOR_SIDES (side) {
        announce_musters(turn, side);
        announce_reserves(turn, side, &returns[side]);
    }
}

void muster_meet_invasion(Turn *turn, const Region *region)
{
    const Settings *settings = &turn->rules->settings;
    const Date date = turn_date(turn);
    const RecruitmentRow *row = tables_recruitment(&turn->rules->tables, region->key);
    if (!region->musters || row == NULL || date_year(region->called_out) == date_year(date) ||
        (row->levy == LEVY_CANADIAN && !settings->canadian_call_out))
        return;
    EDIT(turn->world, region)->called_out = date;
    const Muster muster = muster_open(turn, region, row, TROOPS_MILITIA, ORIGIN_CALL_OUT);
    hold_muster(turn, &muster, settings->call_out_draws, true, &(Returns){0});
}
