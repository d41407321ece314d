/* A battle's result as news, of engine/battle/battle.h. */
#include "engine/battle/battle.h"

#include "engine/news.h"

static const char *guns_lost_in_words(Arena *arena, const Battle *battle, Side side)
{
    const int sunk = battle->lost[side];
    const int taken = battle->taken[side];
    if (sunk + taken == 0)
        return text_format(arena, "none of %s",
                           text_counted(arena, battle->strength[side], "gun", "guns"));
    const char *fates =
        TEXT_JOIN(arena, " and ", sunk > 0 ? text_format(arena, "%d sunk", sunk) : "",
                  taken > 0 ? text_format(arena, "%d taken", taken) : "");
    return text_format(arena, "%d of %s: %s", sunk + taken,
                       text_counted(arena, battle->strength[side], "gun", "guns"), fates);
}

static const char *men_lost_in_words(Arena *arena, const Battle *battle, Side side)
{
    const int lost = battle->lost[side];
    const int taken = battle->taken[side];
    const char *hit = TEXT_JOIN(arena, " of ", lost > 0 ? text_grouped(arena, lost) : "none",
                                text_counted(arena, battle->strength[side], "man", "men"));
    const char *prisoners = text_counted(arena, taken, "prisoner", "prisoners");
    if (taken == 0)
        return hit;
    return lost > 0 ? TEXT_JOIN(arena, ", and ", hit, prisoners)
                    : text_format(arena, "%s out of %s", prisoners,
                                  text_counted(arena, battle->strength[side], "man", "men"));
}

static const char *losses_in_words(Arena *arena, const Battle *battle, Side side)
{
    if (battle->strength[side] == 0)
        return text_format(arena, "Nobody comes to fight on the %s side.", side_adjective(side));
    return text_format(
        arena, "The %s lose %s.", side == SIDE_US ? "Americans" : "British",
        (battle->lake != NULL ? guns_lost_in_words : men_lost_in_words)(arena, battle, side));
}

static const char *upshot_in_words(const Battle *battle)
{
    const bool carried = battle->winner == (Winner)battle->attacker;
    if (battle->winner == WINNER_DRAW)
        return "ends in a draw";
    if (battle->scenario == SCENARIO_OVERRUN)
        return carried ? "overruns a far weaker enemy" : "is swept away by a far stronger enemy";
    if (battle->scenario == SCENARIO_SURPRISE)
        return carried ? "takes the enemy by surprise" : "is beaten off, for all its surprise";
    if (battle->scenario == SCENARIO_AMBUSH)
        return carried ? "fights its way through an ambush" : "is ambushed and beaten";
    return carried ? "carries the day" : "is beaten off";
}

void battle_announce(Turn *turn, const Battle *battle)
{
    Arena *arena = turn->scratch;
    NEWS(turn, battle->scenario == SCENARIO_OVERRUN ? EVENT_OVERRUN : EVENT_BATTLE_FOUGHT,
         winner_side(battle->winner), ABOUT(&battle->record, battle->place),
         NUMBERS({"us_strength", battle->strength[SIDE_US]}, {"us_lost", battle->lost[SIDE_US]},
                 {"us_taken", battle->taken[SIDE_US]},
                 {"british_strength", battle->strength[SIDE_BRITISH]},
                 {"british_lost", battle->lost[SIDE_BRITISH]},
                 {"british_taken", battle->taken[SIDE_BRITISH]}),
         "%s: the %s attack %s. %s %s", battle->name, side_adjective(battle->attacker),
         upshot_in_words(battle), losses_in_words(arena, battle, battle->attacker),
         losses_in_words(arena, battle, side_enemy(battle->attacker)));
}
