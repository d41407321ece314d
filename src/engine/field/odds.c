/* The odds, and who gives way before them, of engine/field/contact.h. */
#include "engine/field/contact.h"

#include "engine/field/ground.h"
#include "engine/field/help.h"
#include "rules/battle.h"

/* The two sides in a camp, with all who would come to them. */
typedef struct {
    Side attacker;
    Works works;
    Help help[SIDE_COUNT];
    long long men[SIDE_COUNT];
} Odds;

static Odds odds_on_the_ground(Theatre *theatre, Camp *camp)
{
    const Side attacker = engagement_attacker(theatre, camp);
    return (Odds){.attacker = attacker,
                  .works = engagement_works(theatre, camp, attacker),
                  .men = {camp->men[SIDE_US], camp->men[SIDE_BRITISH]}};
}

/* A garrison that is shut in is helped only by a relief. */
static Odds odds_with_help(Theatre *theatre, Camp *camp)
{
    Odds odds = odds_on_the_ground(theatre, camp);
    const Side attacker = odds.attacker;
    const Side defender = side_enemy(attacker);
    odds.help[attacker] = help_for_attack(theatre, camp, camp_groups(theatre, camp, attacker));
    odds.men[attacker] = camp->men[attacker] + help_men(odds.help[attacker]);
    if (camp_siege(theatre, camp) == NULL || camp->place->side != defender)
        odds.help[defender] = help_for_defence(theatre, camp, defender, odds.men[attacker]);
    odds.men[defender] = camp->men[defender] + help_men(odds.help[defender]);
    return odds;
}

/* Once contact is made, whoever was coming has come. But nobody is called to a siege, so there
 * those in reach still deter an assault. */
static Odds odds_in(Theatre *theatre, Camp *camp)
{
    return camp->contested && !engagement_is_siege(theatre, camp)
               ? odds_on_the_ground(theatre, camp)
               : odds_with_help(theatre, camp);
}

/* In hundredths of a man. */
static long long weight_of(const Theatre *theatre, const Odds *odds, Side side)
{
    return odds->men[side] *
           odds_works_percent(theatre->rules, side == odds->attacker ? WORKS_NONE : odds->works);
}

static bool is_shut_in(const Theatre *theatre, const TroopGroup *group)
{
    return group->place->side == group->side && group->arrived_on == 0 &&
           camp_siege(theatre, group->camp) != NULL;
}

static bool is_told_to_withdraw(const Theatre *theatre, const TroopGroup *group, const Odds *odds)
{
    const Order *stance = group_stance(theatre, group);
    return stance != NULL && stance->verb == VERB_WITHDRAW && !is_shut_in(theatre, group) &&
           100 * odds->men[side_enemy(group->side)] > stance->amount * odds->men[group->side];
}

static bool wants_to_withdraw(const Theatre *theatre, const TroopGroup *group, const Odds *odds)
{
    const int percent = theatre->rules->fall_back_percent;
    if (percent == 0 || group_stance(theatre, group) != NULL || is_shut_in(theatre, group))
        return is_told_to_withdraw(theatre, group, odds);
    return 100LL * 100 * odds->men[side_enemy(group->side)] >
           percent * weight_of(theatre, odds, group->side);
}

int contact_odds_wanted(const Theatre *theatre, const TroopGroup *group)
{
    const WarRules *rules = theatre->rules;
    const Order *caution = rules->scouting ? group_order(theatre, group, VERB_ATTACK_ONLY) : NULL;
    if (caution != NULL)
        return caution->amount;
    return rules->fall_back_percent > 0 && group_order(theatre, group, VERB_STAND) == NULL
               ? 100 * 100 / rules->fall_back_percent
               : 0;
}

/* Everybody decides before anybody goes. True if any has gone. */
static bool withdraw(Theatre *theatre, Camp *camp, const Odds *odds)
{
    TroopGroupList leaving = {0};
    FOR_SIDES (side) {
        FOR_EACH (TroopGroup, group, camp->groups[side]) {
            if (wants_to_withdraw(theatre, group, odds))
                LIST_PUSH(theatre->turn->scratch, &leaving, group);
        }
    }
    bool any = false;
    FOR_EACH (TroopGroup, group, leaving)
        any |= retreat_if_able(theatre, group, EVENT_WITHDREW, "is outnumbered, and withdraws");
    return any;
}

static void report_the_cornered(Theatre *theatre, const Camp *camp, const Odds *odds)
{
    FOR_SIDES (side) {
        FOR_EACH (TroopGroup, group, camp->groups[side]) {
            if (group->men > 0 && is_told_to_withdraw(theatre, group, odds))
                GROUP_NEWS(theatre, EVENT_NO_ROOM, group, camp->place, NO_NUMBERS,
                           "has no room to withdraw%s.",
                           group->force != NULL
                               ? text_format(theatre->turn->scratch, " from %s", camp->place->name)
                               : "");
        }
    }
}

void contact_report_the_cornered(Theatre *theatre, Camp *camp)
{
    const Odds odds = odds_in(theatre, camp);
    report_the_cornered(theatre, camp, &odds);
}

/* What is left of the weaker side gets away if it can, and the stronger loses a few days. */
static void overrun(Theatre *theatre, Camp *camp, Side weaker)
{
    const bool shut_in = camp_siege(theatre, camp) != NULL && camp->place->side == weaker;
    Engagement engagement = engagement_of(theatre, camp);
    engagement.scenario = SCENARIO_OVERRUN;
    engagement.day = camp->contact_day;
    EDIT(theatre->world, battle_declare(theatre->turn, &engagement))->followed_up = true;
    theatre_count_losses(theatre);
    FOR_SIDES (side) {
        FOR_EACH (TroopGroup, group, camp->groups[side])
            group->idle_until = theatre->day + theatre->rules->overrun_days;
    }
    retreat_or_surrender(theatre, camp_groups(theatre, camp, weaker), shut_in);
}

/* Help that is on its way saves a side from an overrun, but does not make one. */
static Side hopeless_side(const Theatre *theatre, const Camp *camp, const Odds *odds)
{
    FOR_SIDES (side) {
        if (odds_are_hopeless(theatre->rules, weight_of(theatre, odds, side),
                              camp->men[side_enemy(side)]))
            return side;
    }
    return SIDE_NONE;
}

void contact_weigh(Theatre *theatre, Camp *camp)
{
    Odds odds = odds_in(theatre, camp);
    const bool some_left = withdraw(theatre, camp, &odds);
    if (!camp_has_both_sides(camp) || theatre->rules->overrun_percent == 0)
        return;
    if (some_left)
        odds = odds_in(theatre, camp);
    const Side weaker = hopeless_side(theatre, camp, &odds);
    if (weaker != SIDE_NONE) {
        report_the_cornered(theatre, camp, &odds);
        overrun(theatre, camp, weaker);
    }
}

void contact_call_help(Theatre *theatre, Camp *camp)
{
    if (theatre->rules->support_days + theatre->rules->reaction_days == 0)
        return;
    const Odds odds = odds_with_help(theatre, camp);
    FOR_SIDES (side)
        help_bring(theatre, camp, odds.help[side]);
}
