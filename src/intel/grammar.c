#include "intel/grammar.h"

#define MOVE "move|march|go|advance|proceed|return|send"
#define MOVING "moving|marching|going|advancing|proceeding|returning|heading"
#define TO "to|on|towards|toward"
#define SCOUT "scout|reconnoitre|reconnoiter"
#define AT_ODDS "at|with [odds] [of] [at least] ODDS [odds] [or better|more]"
#define NEVER "[do] never|not|dont"

/* "Have the Northern Army march", or "Northern Army to march". */
#define WHO(PLACEHOLDER) "[have] " #PLACEHOLDER " [to] "

const Phrase grammar[] = {
    {VERB_MOVE, MOVE " FORCE " TO " PLACE",
     "March by the quickest route, and fight any enemy in the way"},
    {VERB_MOVE, WHO(FORCE) MOVE " [" TO "] PLACE"},
    {VERB_MOVE, MOVE " FORCE from ORIGIN to PLACE"},
    {VERB_MOVE, WHO(FORCE) MOVE " from ORIGIN to PLACE"},
    {VERB_MOVE, "hold|halt|station FORCE at|in PLACE"},
    {VERB_MOVE, WHO(FORCE) "hold|stay|wait|defend [at|in] PLACE"},
    {VERB_MOVE, "attack|take|capture|occupy|defend PLACE with FORCE"},
    {VERB_MOVE, WHO(FORCE) "attack|take|capture|occupy PLACE"},
    {VERB_MOVE, "FORCE [is|are] " MOVING " " TO " PLACE"},
    {VERB_MOVE, "take|withdraw FORCE [back] to PLACE"},
    {VERB_MOVE, WHO(FORCE) "retreat|retire|withdraw to PLACE"},
    {VERB_MOVE, WHO(FORCE) "fall|pull back to|on PLACE"},
    {VERB_MOVE, "fall|pull back to|on PLACE with FORCE"},
    {VERB_MOVE, "pull FORCE back to PLACE"},
    {VERB_MOVE, "FORCE to PLACE"},
    {VERB_HOLD, "hold|halt|stop FORCE", "Stay where it is"},
    {VERB_HOLD, WHO(FORCE) "hold|halt|stop|wait|stay [position|put]"},
    {VERB_EMBARK, "embark FORCE for|to PLACE",
     "Go by water alone; off an enemy coast it waits for an order to land or raid"},
    {VERB_EMBARK, WHO(FORCE) "embark [for|to] PLACE"},
    {VERB_LAND, "land FORCE at|on|in PLACE", "Go by water, go ashore, and stay"},
    {VERB_LAND, WHO(FORCE) "land [at|on|in] PLACE"},
    {VERB_RAID, "raid PLACE with FORCE",
     "Go there, by sea if it can, fight any garrison, and leave"},
    {VERB_RAID, WHO(FORCE) "raid PLACE"},
    {VERB_RAID, "raid and burn PLACE with FORCE", "The same, and burn its shipyard", 1},
    {VERB_RAID, WHO(FORCE) "raid and burn PLACE", NULL, 1},
    {VERB_BURN, "burn PLACE with FORCE", "March there, and burn its shipyard"},
    {VERB_BURN, WHO(FORCE) "burn PLACE"},
    {VERB_BESIEGE, "besiege|invest PLACE with FORCE", "March there, and starve the fort out"},
    {VERB_BESIEGE, WHO(FORCE) "besiege|invest PLACE"},
    {VERB_ASSAULT, "assault|storm PLACE with FORCE", "March there, and storm the fort"},
    {VERB_ASSAULT, WHO(FORCE) "assault|storm PLACE"},
    {VERB_SCOUT, SCOUT " [out] PLACE with FORCE",
     "March up to it, report the enemy there and near it, and come back"},
    {VERB_SCOUT, WHO(FORCE) SCOUT " [out|towards|toward] PLACE"},
    {VERB_SCOUT, "[send] FORCE [out] [to] " SCOUT " PLACE"},
    {VERB_SUPPORT, "FORCE support PLACE",
     "Keep within reach of a place, and march to any battle there"},
    {VERB_SUPPORT, "FORCE support ARMY", "The same for another force, wherever it goes"},
    {VERB_SUPPORT, WHO(FORCE) "support FRIEND"},
    {VERB_SUPPORT, "FORCE [is|are] [in] support of FRIEND"},
    {VERB_SUPPORT, "support FRIEND with FORCE"},
    {VERB_SUPPORT, "[send|move|march] FORCE [to|in] support [of] FRIEND"},

    {VERB_STAND, "GUARD stand [and fight]", "Give battle when the enemy comes"},
    {VERB_STAND, WHO(GUARD) "stand [and fight]"},
    {VERB_STAND, "stand [and fight] [with|at] GUARD"},
    {VERB_WITHDRAW, "GUARD withdraw|retreat if outnumbered [by] [ODDS]",
     "Fall back before a larger enemy, if there is room", 100},
    {VERB_WITHDRAW, WHO(GUARD) "withdraw|retreat if outnumbered [by] [ODDS]", NULL, 100},
    {VERB_WITHDRAW, WHO(GUARD) "fall back if outnumbered [by] [ODDS]", NULL, 100},
    {VERB_WITHDRAW, "withdraw|retreat GUARD if outnumbered [by] [ODDS]", NULL, 100},
    {VERB_STAY_IN_FORT, "GUARD stay in|inside the fort", "Shut the gates and stand a siege"},
    {VERB_STAY_IN_FORT, WHO(GUARD) "stay in|inside [the] fort"},
    {VERB_STAY_IN_FORT, "keep|stay GUARD in|inside [the] fort"},
    {VERB_STAY_IN_FORT, "stay in|inside [the] fort at|with GUARD"},
    {VERB_ATTACK_ONLY, "FORCE attack only at ODDS",
     "Halt before an enemy, unless it and its friends there have these odds in men"},
    {VERB_ATTACK_ONLY, WHO(FORCE) "[only] attack [only] " AT_ODDS},
    {VERB_ATTACK_ONLY, "attack only " AT_ODDS " with FORCE"},
    {VERB_ATTACK_ONLY, WHO(FORCE) "attack only [at|with]", NULL, ODDS_UNSAID},
    {VERB_ATTACK_ONLY, "FORCE attack at any odds", "Take that back"},
    {VERB_ATTACK_ONLY, WHO(FORCE) "attack at|with any odds"},
    {VERB_ENTRENCH, "entrench FORCE [at|in PLACE]",
     "Dig field works where it next stands still, which last until it marches"},
    {VERB_ENTRENCH, WHO(FORCE) "entrench [at|in PLACE]"},
    {VERB_ENTRENCH, WHO(FORCE) "dig|digs in [at PLACE]"},
    {VERB_ENTRENCH, "dig in [at PLACE] with FORCE"},
    {VERB_ENTRENCH, "dig FORCE in [at PLACE]"},
    {VERB_ENTRENCH, "dig in FORCE [at PLACE]"},

    {VERB_FORM, "form|create NAME [at|in PLACE] [from|with|of MEMBERS] [under LEADER]",
     "Make a new force, which can be given orders at once"},
    {VERB_FORM,
     "form|create [a] [new] force called|named NAME from|with|of MEMBERS [under LEADER]"},
    {VERB_FORM, "form|create NAME from|with|of MEMBERS led|commanded by LEADER"},
    {VERB_FORM, "form|create NAME from|with|of MEMBERS at|in PLACE [under LEADER]"},
    {VERB_FORM, "form|create NAME [from|with|of MEMBERS] under LEADER at|in PLACE"},
    {VERB_FORM, "form|create NAME [at|in PLACE] under LEADER from|with MEMBERS"},
    {VERB_FORM, "form|create NAME under LEADER at|in PLACE from|with MEMBERS"},
    {VERB_FORM, "form|create NAME under LEADER from|with MEMBERS at|in PLACE"},
    {VERB_JOIN, "join|attach|add MEMBERS to|with ARMY",
     "Become part of a force, marching to it if need be"},
    {VERB_JOIN, WHO(MEMBERS) "join ARMY"},
    {VERB_JOIN, "LEADER commands|leads ARMY",
     "He joins it, and you are told if a senior leader commands", 1},
    {VERB_JOIN, WHO(MEMBERS) "command|lead ARMY", NULL, 1},
    {VERB_DETACH, "detach|disband MEMBERS [from PARENT]",
     "Leave a force, and stay as a garrison; a whole force breaks up"},
    {VERB_RIDE, "LEADER ride to PLACE", "He leaves any force, and travels alone"},
    {VERB_RIDE, WHO(LEADER) "ride|travel [alone] [back] [to] PLACE [alone]"},
    {VERB_RIDE, WHO(LEADER) "go|move|return alone to PLACE"},
    {VERB_RIDE, "send|move LEADER alone to PLACE"},
    {VERB_RIDE, "send|move LEADER to PLACE alone"},
    {VERB_DEMI_BRIGADE, "demi-brigade REGIMENT with HOST",
     "A remnant serves with a larger regiment, and keeps its name"},
    {VERB_DEMI_BRIGADE, "part|separate REGIMENT [from its demi-brigade]", "It serves alone again"},
    {VERB_DRAFT, "draft REGIMENT into|to HOST",
     "A remnant's men go into a larger regiment, for good"},

    {VERB_SAIL, "sail on LAKE", "The lake squadron goes out to seek battle", 1},
    {VERB_SAIL, "sail [the] [squadron] [on] LAKE [squadron]", NULL, 1},
    {VERB_SAIL, "stay in port|harbour|harbor on LAKE", "It stays in harbour"},
    {VERB_SAIL, "keep [the] [squadron] [on] LAKE [squadron] in port|harbour|harbor"},

    {VERB_BUILD, "build [ships] at|in PORT [in SEASON]", "When the yard rolls on Table IV"},
    {VERB_BUILD, NEVER " build [ships] at|in PORT", "The yard stays idle", 0, "never"},
    {VERB_SPEND, "spend NUMBER supply [points] at|on|in PORT", "Paid before each roll"},
    {VERB_SPEND, "spend NUMBER [points] at|on|in PORT"},
    {VERB_OFFICERS, "keep|station|assign|send|post NUMBER [naval] officers|officer at|to|in PORT",
     "Naval officers for the yard"},
    {VERB_LAUNCH, "launch SHIPS at|in|from PORT",
     "Name and size its next ships: Madison 24, General Pike 26"},
    {VERB_WORK, "put|set REGIMENT to work at|in YARD",
     "Infantry helps in the yard, and is tied there until the launch"},
    {VERB_WORK, "work|assign REGIMENT at|in|to YARD"},
    {VERB_WORK, WHO(REGIMENT) "work [at|in] YARD"},
    {VERB_CONVERT, "convert REGIMENT [to naval use] at|in YARD",
     "A battery's guns go to the yard, for one roll"},

    {VERB_SPLIT, "split DRAW into regiments of SIZE [men]",
     "The size that new regiments should be"},
    {VERB_SPLIT, "split [a draw of] MEN DRAW as|into REGIMENTS",
     "One draw exactly: 800 regular, 400 horse, 600, 600"},
    {VERB_MUSTER, "muster|place DRAW at|in CITY", "Where new regiments appear"},
    {VERB_TRAIN, "train DRAW", "New regiments train for two seasons", 1},
    {VERB_TRAIN, NEVER " train DRAW", "They serve at once"},
    {VERB_DECLINE, "decline DRAW", "Raise nobody from that draw", 1},
    {VERB_DECLINE, "raise|accept|take DRAW", "Take it again"},
    {VERB_CALL_OUT, "call out|up MEN RESERVE [at|to TOWN]",
     "Bring men of a region's reserve into the field, once"},
    {VERB_CALL_OUT, "call out|up MEN RESERVE for RECEIVER", "The same, to join a force"},
    {VERB_CALL_OUT, "call out|up MEN RESERVE [to] join|reinforce RECEIVER"},

    {VERB_APPROACH, "approach|court TRIBES",
     "Envoys go only to these, in this order; or to all tribes, or no tribes"},
    {VERB_BUY, "buy supply for|with NUMBER victory points|point", "Once, as the next season opens"},
    {VERB_RATE, "reinforce at the variable rate", "Each contingent may come a season early or late",
     1},
    {VERB_RATE, "reinforce at the historic|historical rate", "Each comes when it did"},
    {VERB_REINFORCE, "decline REINFORCEMENT", "Leave it at home, and save its price"},
    {VERB_REINFORCE, "take|accept|bring REINFORCEMENT", "Bring it in", 1},
    {VERB_EXCHANGE, "exchange prisoners", "Man for man, while the enemy orders the same"},
    {0},
};

const char *grammar_lacks(const Rules *rules, Verb verb)
{
    switch (verb) {
    case VERB_SUPPORT:
        return rules->war.support_days > 0 ? NULL : "marching in support";
    case VERB_SCOUT:
        return rules->war.scouting ? NULL : "scouting";
    case VERB_ATTACK_ONLY:
        return rules->war.scouting ? NULL : "attacking only at set odds";
    case VERB_ENTRENCH:
        return rules->war.entrench_days > 0 ? NULL : "entrenching";
    case VERB_CALL_OUT:
        return rules->settings.keep_reserves ? NULL : "reserves";
    default:
        return NULL;
    }
}

bool grammar_offers(const Rules *rules, const Phrase *phrase)
{
    return phrase->meaning != NULL && grammar_lacks(rules, phrase->verb) == NULL;
}
