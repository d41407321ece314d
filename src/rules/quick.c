/* The quick model, for battles that nobody stages, of rules/battle.h. */
#include "rules/quick_cost.h"

#include <limits.h>

/* Losses are counted in thousandths of a man, so that a handful of men fight like an army. */
enum { FINE = 1000 };

typedef struct {
    long long hits; /* that it inflicts in a usual round */
    long long limit;
    long long lost;
} Casualties;

typedef struct {
    const Roster *roster;
    const QuickRules *rules;
    Random *random;
    QuickAccount *account;
    Outcome *outcome;
    Casualties tolls[SIDE_COUNT];
} Fight;

/* In ten-thousandths of a Green man. */
static long long unit_worth(const QuickRules *rules, const RosterUnit *unit, Terrain terrain)
{
    const int fire[] = {rules->green_fire, rules->veteran_fire, rules->elite_fire};
    const int hampered = terrain == TERRAIN_OPEN ? 100 : rules->close_country_percent;
    int ground = unit->arm == ARM_CAVALRY ? hampered : 100;
    if (unit->kind == KIND_WARRIORS)
        ground = terrain == TERRAIN_WOODS ? rules->warriors_in_woods : rules->warriors_outside;
    const long long guns = unit->present > 0 ? unit->guns : 0;
    return ((long long)unit->present * ground + guns * rules->gun_men * hampered) *
           fire[unit->training];
}

/* The percent of an attacker's fire that it stops. */
static int cover_of(const QuickRules *rules, Terrain terrain, Works works)
{
    const int stopped[] = {0, rules->field_cover, rules->fort_cover};
    const int ground = terrain == TERRAIN_OPEN ? 0 : rules->ground_cover;
    return 100 - scale_nearest(100 - ground, 100 - stopped[works], 100);
}

int quick_cover_percent(const QuickRules *rules, Terrain terrain, Works works)
{
    return 100 * 100 / max_int(100 - cover_of(rules, terrain, works), 1);
}

/* One in training has no quality yet, and counts as the usual. */
int quick_unit_worth(const QuickRules *rules, const Unit *unit)
{
    const int fire = unit->training == TRAINING_ELITE     ? rules->elite_fire
                     : unit->training == TRAINING_VETERAN ? rules->veteran_fire
                                                          : rules->green_fire;
    const int nerve = unit->morale == MORALE_POOR   ? rules->poor_nerve
                      : unit->morale == MORALE_HIGH ? rules->high_nerve
                                                    : rules->average_nerve;
    return scale_down(unit->men + unit->guns * rules->gun_men, fire * nerve,
                      100 * rules->average_nerve);
}

static void weigh_army(const Fight *fight, Side side, QuickSide *own)
{
    const QuickRules *rules = fight->rules;
    const Roster *roster = fight->roster;
    const int nerves[] = {rules->poor_nerve, rules->average_nerve, rules->high_nerve};
    long long worth = 0;
    long long nerve = 0;
    FOR_ITEMS (const RosterUnit, unit, roster->sides[side].units) {
        worth += unit_worth(rules, unit, roster->terrain);
        nerve += 10LL * unit->present * nerves[unit->morale];
    }
    worth = (worth + 5000) / 10000;
    own->worth = worth < INT_MAX ? (int)worth : INT_MAX;
    own->nerve = (int)(nerve / max_int(own->strength, 1));

    const int surplus =
        max_int(own->strength - fight->account->sides[side_enemy(side)].strength, 0);
    if (surplus > 0)
        own->room_percent -= scale_nearest(surplus, 100 - rules->surplus_percent, own->strength);
    if (side == roster->attacker)
        own->cover_percent = cover_of(rules, roster->terrain, roster->works);
    if (roster_is_surprised(roster, side))
        own->shock_percent = rules->surprise_percent;
}

static void weigh(const Fight *fight, Side side)
{
    const RosterSide *listed = &fight->roster->sides[side];
    QuickSide *own = &fight->account->sides[side];
    own->room_percent = 100;
    if (listed->leaders.count > 0)
        own->lead_percent =
            max_int(listed->leaders.at[0].rating - 1, 0) * fight->rules->leader_percent;
    if (roster_is_afloat(fight->roster)) {
        own->worth = own->strength;
        own->nerve = 10 * fight->rules->squadron_nerve;
    } else {
        weigh_army(fight, side, own);
    }
    own->nerve = scale_nearest(own->nerve, 100 + own->lead_percent, 100);
}

/* Upsets come from these dice, which hold all day: the dice of the rounds even out. */
static void roll_for_the_day(Fight *fight, Side side)
{
    const QuickRules *rules = fight->rules;
    QuickSide *own = &fight->account->sides[side];
    own->fortune_die = random_die(fight->random, 6);
    own->nerve_dice = quick_two_dice(fight->random);

    long long hits = roster_is_afloat(fight->roster) ? rules->squadron_hits : rules->round_hits;
    hits = hits * own->worth * own->room_percent / 100;
    hits = hits * (100 + own->lead_percent) * (100 - own->cover_percent) / 10000;
    hits = hits * (100 - own->shock_percent) / 100;
    hits = hits * (200 + (2 * own->fortune_die - USUAL_2D6) * rules->fortune_percent) / 200;
    const int steadying =
        own->room_percent + (100 - own->room_percent) * rules->reserve_percent / 100;
    const int bearable = scale_nearest(
        min_int(scale_nearest(own->nerve, own->nerve_dice, USUAL_2D6), FINE), steadying, 100);
    fight->tolls[side] = (Casualties){.hits = hits, .limit = (long long)own->strength * bearable};
    own->limit = scale_nearest(own->strength, bearable, FINE);
}

/* How much of a round, in millionths, passes before these hits break a side. */
enum { WHOLE_ROUND = 1000000 };

static long long time_to_break(const Casualties *toll, long long hits)
{
    const long long left = toll->limit - toll->lost;
    if (left <= 0)
        return 0;
    return hits < left ? WHOLE_ROUND + 1 : left * WHOLE_ROUND / hits;
}

/* The round stops at the moment that a side breaks. */
static Winner fight_round(Fight *fight, const Side order[SIDE_COUNT])
{
    long long suffered[SIDE_COUNT] = {0};
    long long lasts[SIDE_COUNT] = {0};
    long long time = WHOLE_ROUND;
    for (int i = 0; i < SIDE_COUNT; i++) {
        const Side target = side_enemy(order[i]);
        suffered[target] = fight->tolls[order[i]].hits * quick_two_dice(fight->random) / USUAL_2D6;
        lasts[target] = time_to_break(&fight->tolls[target], suffered[target]);
        time = lasts[target] < time ? lasts[target] : time;
    }
    FOR_SIDES (side) {
        Casualties *toll = &fight->tolls[side];
        toll->lost =
            lasts[side] == time ? toll->limit : toll->lost + suffered[side] * time / WHOLE_ROUND;
        fight->account->sides[side].lost[fight->account->rounds] =
            (int)((toll->lost + FINE / 2) / FINE);
    }
    fight->account->rounds++;
    if (lasts[SIDE_US] == lasts[SIDE_BRITISH])
        return lasts[SIDE_US] > WHOLE_ROUND ? WINNER_NONE : WINNER_DRAW;
    return lasts[SIDE_US] < lasts[SIDE_BRITISH] ? WINNER_BRITISH : WINNER_US;
}

Outcome *quick_fight(Arena *arena, const Roster *roster, const QuickRules *rules, Random *random,
                     QuickAccount *account)
{
    QuickAccount unwanted;
    Fight fight = {roster, rules, random, account != NULL ? account : &unwanted,
                   outcome_new(arena, roster)};
    *fight.account = (QuickAccount){0};
    FOR_SIDES (side)
        fight.account->sides[side].strength = roster_strength(roster, side);

    /* Dice go by role and not by flag, so that swapping the sides' names swaps the result. */
    const Side order[SIDE_COUNT] = {roster->attacker, side_enemy(roster->attacker)};
    for (int i = 0; i < SIDE_COUNT; i++) {
        weigh(&fight, order[i]);
        roll_for_the_day(&fight, order[i]);
    }
    Winner winner = fight_round(&fight, order);
    while (winner == WINNER_NONE && fight.account->rounds < rules->rounds)
        winner = fight_round(&fight, order);
    fight.outcome->winner = winner == WINNER_NONE ? WINNER_DRAW : winner;
    quick_count_the_cost(&(QuickField){roster, rules, random, fight.account, fight.outcome}, order);
    return fight.outcome;
}
