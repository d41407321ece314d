#include "engine/sequence.h"

#include "engine/battle/battle.h"
#include "engine/field/lakes.h"
#include "engine/field/siege.h"
#include "engine/field/sighting.h"
#include "engine/forces/forces.h"
#include "engine/news.h"
#include "engine/phases.h"
#include "engine/season/alarm.h"
#include "engine/supply/supply.h"

static void let_computers_plan(Turn *turn)
{
    if (turn->plan != NULL)
        turn->plan(turn);
}

static void close_month(Turn *turn)
{
    news_forget_what_has_passed(turn->world);
    War *war = world_war(turn->world);
    if (war->verdict == WINNER_NONE)
        war->date++;
}

/* No phase begins while a battle is unfought. */
static void (*const phases[TURN_PHASE_COUNT])(Turn *turn) = {
    [PHASE_PLANS] = let_computers_plan,
    [PHASE_EVENTS] = timeline_play_month,

    [PHASE_DISCHARGES] = season_discharge,
    [PHASE_WOUNDED] = season_return_wounded,
    [PHASE_TRAINING] = season_end_training,
    [PHASE_INCOME] = season_pay_income,
    [PHASE_FLEET_UPKEEP] = upkeep_pay_fleets,
    [PHASE_REINFORCEMENTS] = season_reinforce,
    [PHASE_MUSTERS] = season_muster,
    [PHASE_REPLACEMENTS] = season_refill,
    [PHASE_TRIBES] = season_approach_tribes,
    [PHASE_SHIPYARDS] = season_lay_keels,

    [PHASE_CALL_OUT] = month_call_out,
    [PHASE_LAUNCHES] = month_launch,
    [PHASE_LEADERS] = leaders_take_up_posts,
    [PHASE_ORGANISATION] = organise_forces,
    [PHASE_LAKES] = lakes_seek_battle,
    [PHASE_AFTER_LAKE_BATTLES] = lakes_follow_up,
    [PHASE_MARCHES] = march_month,
    [PHASE_AFTER_BATTLES] = aftermath_follow_up,
    [PHASE_SIEGES] = siege_press,
    [PHASE_RIDES] = leaders_ride,

    [PHASE_ATTRITION] = attrition_take_toll,

    [PHASE_INVASIONS] = month_call_out,
    [PHASE_HOMECOMING] = alarm_stand_down,
    [PHASE_SIGHTINGS] = sighting_gather,
    [PHASE_CONQUESTS] = tenure_score_season,
    [PHASE_VICTORY] = verdict_reckon,
    [PHASE_CHRONICLE] = chronicle_month,
    [PHASE_CLOSE] = close_month,
};

void sequence_play_phase(Turn *turn, TurnPhase phase)
{
    phases[phase](turn);
}

/* False if any must wait for the table. */
static bool settle_battles(Turn *turn)
{
    if (world_count(turn->world, RECORD_COMBATANT) == 0)
        return true;
    if (turn->games > 0)
        battle_keep_the_best(turn, turn->games);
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
    for (TurnPhase phase = calendar_phase(war); phase < TURN_PHASE_COUNT; phase++) {
        if (!calendar_is_due(phase, date))
            continue;
        war->phase = turn_phases[phase].word;
        war->state = WAR_WAITING;
        const bool played = settle_battles(turn) && questions_play_phase(turn, phases[phase]);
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
