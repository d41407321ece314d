/* Weighing an aim, of sim/aim.h. */
#include "sim/aim.h"

#include "rules/battle.h"
#include "rules/reserve.h"
#include "rules/victory.h"

/* In percent: that an enemy next door attacks, and that one who could help does. */
enum { ATTACK_CHANCE = 50, HELP_CHANCE = 50 };

static int enemy_worth(const Situation *situation, int men)
{
    const ComputerRules *temper = situation->temper;
    return scale_down(men, situation->side == SIDE_US ? temper->british_worth : temper->us_worth,
                      100);
}

static int militia_at(const Situation *situation, const Place *place)
{
    return situation_at(situation, place)->besieged ? 0 : reserve_turn_out(situation->rules, place);
}

static int cover_at(const Situation *situation, const Place *place)
{
    const Works works =
        place->side != SIDE_NONE ? odds_works_at(&situation->rules->war, place) : WORKS_NONE;
    return quick_cover_percent(&situation->rules->quick, place->terrain, works);
}

/* A place that has thrown the side back is stronger than it looks, and one that has been fought
 * over is less likely to be kept. */
Aim aim_to_attack(const Situation *situation, const Place *place)
{
    const Ground *ground = situation_at(situation, place);
    const int militia = militia_at(situation, place);
    const int troops = ground->enemy + ground->nearby * HELP_CHANCE / 100;
    const int worth =
        enemy_worth(situation, troops) + militia * situation->temper->militia_percent / 100;
    return (Aim){.kind = AIM_ATTACK,
                 .place = place,
                 .stake = situation_stake(situation, place) * 2 / (2 + ground->battles),
                 .enemy = troops + militia,
                 .against =
                     scale_down(worth, cover_at(situation, place) * (2 + ground->repulses), 200),
                 .cover = 100};
}

/* A conquest with no garrison needs an army even if nobody threatens it. */
static Aim aim_to_defend(const Situation *situation, const Place *place)
{
    const Ground *ground = situation_at(situation, place);
    const int militia = militia_at(situation, place) * situation->temper->militia_percent / 100;
    return (Aim){.kind = AIM_DEFEND,
                 .place = place,
                 .stake = situation_stake(situation, place),
                 .enemy = ground->threat + ground->enemy,
                 .against = enemy_worth(situation, ground->threat + ground->enemy),
                 .own = ground->worth + militia,
                 .cover = cover_at(situation, place)};
}

static int garrison_lacking(const Situation *situation, const Place *place)
{
    return situation_garrison(situation, place) - situation_at(situation, place)->soldiers;
}

/* In winter a march doubles the season's sickness, which is worth it only for the side's own
 * ground, or when the peace is near. */
bool aim_at(const Situation *situation, const Place *place, Aim *aim)
{
    const Ground *ground = situation_at(situation, place);
    if (place->side != situation->side) {
        const Date opens = situation->picture->war->border_opens;
        *aim = aim_to_attack(situation, place);
        return situation->date + (situation->planning ? MONTHS_IN_SEASON - 1 : 0) >= opens &&
               (!situation->winter || ground->besieged ||
                !place_is_abroad(place, situation->side) ||
                situation->date >= situation->last_months);
    }
    *aim = aim_to_defend(situation, place);
    if (ground->besieged) {
        aim->kind = AIM_RELIEVE;
        aim->enemy = ground->enemy;
        aim->against = enemy_worth(situation, ground->enemy);
        aim->cover = 100;
    }
    return aim->against > 0 || garrison_lacking(situation, place) > 0;
}

void party_add(const Situation *situation, Party *party, Army *army, const Place *place, int days)
{
    LIST_PUSH(situation->arena, &party->armies, army);
    party->men += army->men;
    party->soldiers += army->soldiers;
    party->worth += army->worth;
    party->cost += army_cost(situation, army, place);
    party->days = max_int(party->days, days);
}

/* Beyond the odds at which the enemy gives way, more men add nothing. */
static bool is_overwhelming(const Situation *situation, const Aim *aim, const Party *party)
{
    const WarRules *rules = &situation->rules->war;
    const int percent =
        aim->place->fort == WORKS_FORT ? rules->overrun_percent : rules->fall_back_percent;
    return aim->kind == AIM_ATTACK && percent > 0 &&
           party->men * 100LL * 100 >
               (long long)aim->enemy * percent *
                   odds_works_percent(rules, odds_works_at(rules, aim->place));
}

int aim_shortfall(const Situation *situation, const Aim *aim, const Party *party)
{
    const int wanted =
        scale_down(aim->against, aim->kind == AIM_DEFEND ? 100 : situation->temper->attack_percent,
                   aim->cover);
    const int lacking =
        aim->kind == AIM_DEFEND ? garrison_lacking(situation, aim->place) - party->soldiers : 0;
    const bool enough =
        party->men > 0 && aim->kind == AIM_ATTACK &&
        party->men * 100LL >= (long long)aim->enemy * situation->temper->besiege_percent;
    return enough ? 0
                  : max_int(wanted - aim->own - party->worth,
                            max_int(lacking, party->men == 0 && aim->kind == AIM_ATTACK));
}

/* In percent. */
static int chance_with(const Aim *aim, int worth)
{
    const long long own = (long long)(aim->own + worth) * aim->cover / 100;
    return own + aim->against > 0 ? (int)(100 * own / (own + aim->against)) : 100;
}

bool aim_needs_siege(const Situation *situation, const Aim *aim, const Party *party)
{
    enum { UNWATCHED_SIEGE = 15 }; /* orders for a season cannot seize the moment to storm */
    const int months = situation->rules->war.siege_months;
    const int good_chance =
        situation->temper->storm_chance - (situation->months > 1 ? UNWATCHED_SIEGE : 0);
    return aim->kind == AIM_ATTACK && aim->place->fort == WORKS_FORT &&
           !is_overwhelming(situation, aim, party) &&
           chance_with(aim, party->worth) < good_chance &&
           situation->date + months < situation->picture->war->end &&
           party->men * 100LL >=
               (long long)aim->enemy * situation->rules->war.siege_percent * 5 / 4;
}

static int battle_merit(const Situation *situation, Side winner)
{
    const Rules *rules = situation->rules;
    return 100 * victory_battle_points(&rules->war, situation->picture->war, winner,
                                       rules->settings.battle_points);
}

static int attack_merit(const Situation *situation, const Aim *aim, const Party *party)
{
    enum { SIEGE_PERCENT = 40, UNHELD_PERCENT = 30, LEAST_MEN_PERCENT = 70 };
    const bool holds = party->soldiers >= situation_garrison(situation, aim->place);
    const int stake = holds ? aim->stake : aim->stake * UNHELD_PERCENT / 100;
    if (aim->against == 0 || is_overwhelming(situation, aim, party))
        return stake;
    if (aim_needs_siege(situation, aim, party))
        return stake * SIEGE_PERCENT / 100 * (1 + situation_at(situation, aim->place)->besieged);
    const int chance = chance_with(aim, party->worth);
    if (chance < situation->temper->least_chance ||
        (party->men + aim->own) * 100LL < (long long)aim->enemy * LEAST_MEN_PERCENT)
        return 0;
    return (chance * (stake + battle_merit(situation, situation->side)) -
            (100 - chance) * battle_merit(situation, side_enemy(situation->side))) /
           100;
}

static int defence_merit(const Situation *situation, const Aim *aim, const Party *party)
{
    const int lacking = garrison_lacking(situation, aim->place);
    const int at_stake =
        aim->stake + battle_merit(situation, SIDE_US) + battle_merit(situation, SIDE_BRITISH);
    const int saved = chance_with(aim, party->worth) - chance_with(aim, 0);
    return at_stake * saved / 100 * ATTACK_CHANCE / 100 +
           (lacking > 0 && party->soldiers >= lacking ? aim->stake / 2 : 0);
}

int aim_merit(const Situation *situation, const Aim *aim, const Party *party)
{
    const int merit = aim->kind == AIM_DEFEND ? defence_merit(situation, aim, party)
                                              : attack_merit(situation, aim, party);
    return merit - scale_down(party->cost,
                              situation->temper->march_merit * (situation->winter ? 2 : 1), 1000);
}
