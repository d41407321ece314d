#include "engine/sequence.h"

#include "engine/battle/battle.h"
#include "engine/field/lakes.h"
#include "engine/field/siege.h"
#include "engine/forces/forces.h"
#include "engine/phases.h"
#include "engine/supply/supply.h"

typedef enum { EVERY_MONTH, SEASON_OPENS, SEASON_CLOSES } When;

typedef struct {
    const char *name; /* kept in the file while a turn waits, so never changed */
    When when;
    void (*play)(Turn *turn);
} Phase;

static void let_computers_plan(Turn *turn)
{
    if (turn->plan != NULL)
        turn->plan(turn);
}

static void close_month(Turn *turn)
{
    War *war = world_war(turn->world);
    if (war->verdict == WINNER_NONE)
        war->date++;
}

/* No phase begins while a battle is unfought. */
static const Phase phases[] = {
    {"plans", EVERY_MONTH, let_computers_plan},

    {"discharges", SEASON_OPENS, season_discharge},
    {"wounded", SEASON_OPENS, season_return_wounded},
    {"training", SEASON_OPENS, season_end_training},
    {"income", SEASON_OPENS, season_pay_income},
    {"fleet-upkeep", SEASON_OPENS, upkeep_pay_fleets},
    {"reinforcements", SEASON_OPENS, season_reinforce},
    {"musters", SEASON_OPENS, season_muster},
    {"tribes", SEASON_OPENS, season_approach_tribes},
    {"shipyards", SEASON_OPENS, season_lay_keels},

    {"call-out", EVERY_MONTH, month_call_out},
    {"launches", EVERY_MONTH, month_launch},
    {"leaders", EVERY_MONTH, leaders_take_up_posts},
    {"organisation", EVERY_MONTH, organise_forces},
    {"lakes", EVERY_MONTH, lakes_seek_battle},
    {"after-lake-battles", EVERY_MONTH, lakes_follow_up},
    {"marches", EVERY_MONTH, march_month},
    {"after-battles", EVERY_MONTH, aftermath_follow_up},
    {"sieges", EVERY_MONTH, siege_press},

    {"attrition", SEASON_CLOSES, attrition_take_toll},

    {"invasions", EVERY_MONTH, month_call_out},
    {"sightings", EVERY_MONTH, sighting_gather},
    {"victory", EVERY_MONTH, verdict_reckon},
    {"chronicle", EVERY_MONTH, chronicle_month},
    {"close", EVERY_MONTH, close_month},
};

static bool is_due(const Phase *phase, Date date)
{
    return phase->when == EVERY_MONTH ||
           (phase->when == SEASON_OPENS ? date_opens_season(date) : date_closes_season(date));
}

static const Phase *phase_to_resume(const War *war)
{
    for (const Phase *phase = phases; phase < phases + COUNT_OF(phases); phase++) {
        if (text_equal(phase->name, war->phase))
            return phase;
    }
    return phases;
}

/* False if any must wait for the table. */
static bool settle_battles(Turn *turn)
{
    if (world_count(turn->world, RECORD_COMBATANT) == 0)
        return true;
    FOR_EACH (const Battle, battle, turn->world->battles) {
        if (battle->state != BATTLE_DECLARED)
            continue;
        if (!turn->resolve_battles)
            return false;
        battle_resolve_quickly(turn, battle);
    }
    return true;
}

static void play_phases(Turn *turn)
{
    War *war = world_war(turn->world);
    const Date date = war->date;
    for (const Phase *phase = phase_to_resume(war); phase < phases + COUNT_OF(phases); phase++) {
        if (!is_due(phase, date))
            continue;
        war->phase = phase->name;
        war->state = WAR_WAITING;
        const bool played = settle_battles(turn) && questions_play_phase(turn, phase->play);
        arena_reset(turn->scratch);
        if (!played)
            return;
    }
    war->phase = "";
    war->state = war->verdict != WINNER_NONE ? WAR_OVER : WAR_READY;
}

void sequence_play_until(Turn *turn, Date date)
{
    const War *war = world_war(turn->world);
    Arena *callers = turn->scratch;
    turn->scratch = arena_new();
    for (bool going = war->state != WAR_OVER; going && war->date < date;
         going = war->state == WAR_READY) {
        play_phases(turn);
        world_sweep(turn->world);
    }
    arena_free(turn->scratch);
    turn->scratch = callers;
}
