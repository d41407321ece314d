/* What comes of enemies meeting: a withdrawal, an overrun, a siege or a battle. */
#ifndef ENGINE_FIELD_CONTACT_H
#define ENGINE_FIELD_CONTACT_H

#include "engine/battle/battle.h"
#include "engine/field/task.h"

/* A force has come into a camp where the enemy is. Those who will not face the odds fall back, and
 * those who cannot are overrun, so that only one side may be left. */
void contact_test_the_ground(Theatre *theatre, TroopGroup *newcomer);

/* Both sides stay. Everybody in the force's camp stops for the month, and help comes up. */
void contact_make(Theatre *theatre, TroopGroup *group, Onset onset);

/* Those who are left in a camp on the road have no enemy there, and are free to go on. */
void contact_break_camp(Theatre *theatre, Camp *camp);

/* When the month's marching is over, so that all who came in time take part. */
void contact_resolve(Theatre *theatre);

/* The odds, and who gives way before them. */

/* The fewest men with which a force goes against the enemy, in percent of his; 0 for any. */
int contact_odds_wanted(const Theatre *theatre, const TroopGroup *group);

/* Lets the weaker give way or be overrun, counting the help that would come. The camp has its
 * attacker. */
void contact_weigh(Theatre *theatre, Camp *camp);

/* Brings up that help. */
void contact_call_help(Theatre *theatre, Camp *camp);

/* Tells those who had orders to withdraw from such odds that they could not. */
void contact_report_the_cornered(Theatre *theatre, Camp *camp);

/* The fight that a camp would make. */

/* What one side's troops in a camp have in mind. */
typedef struct {
    bool comes_up; /* to relieve or sally; not those who slip into the fort by water */
    bool assaults;
    bool besieges;
    bool keeps_to_fort;
    bool entrenched;
    bool only_raids;
    bool only_lands;
    bool all_on_road;
} Intent;

Intent engagement_intent(Theatre *theatre, Camp *camp, Side side);

/* At a siege, the garrison's side if any of it comes up; and otherwise the camp's. */
Side engagement_attacker(Theatre *theatre, Camp *camp);

/* The defender's. */
Works engagement_works(Theatre *theatre, Camp *camp, Side attacker);

/* A surprise or an ambush, if the dice give one, or else the scenario that it has already. */
BattleScenario engagement_surprise(const Theatre *theatre, const Camp *camp,
                                   const Engagement *engagement);

/* Those who are to shut a fort in, and those inside, have no battle to be helped in. */
bool engagement_is_siege(Theatre *theatre, Camp *camp);

/* Everybody in the camp. */
Engagement engagement_of(Theatre *theatre, Camp *camp);

#endif
