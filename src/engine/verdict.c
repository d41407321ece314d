/* The published total, and the end of the war, of engine/phases.h. */
#include "engine/phases.h"

#include "engine/news.h"

static Winner judge(const WarRules *rules, const War *war, int total)
{
    const bool last = war->date >= war->end;
    if (!last && !date_closes_season(war->date))
        return WINNER_NONE;
    if (total >= rules->british_triumph || (last && total >= rules->british_verdict))
        return WINNER_BRITISH;
    if (total <= rules->us_triumph || (last && total <= rules->us_verdict))
        return WINNER_US;
    return last ? WINNER_DRAW : WINNER_NONE;
}

void verdict_reckon(Turn *turn)
{
    War *war = world_war(turn->world);
    const int total = world_score(turn->world)->points;
    const Winner verdict = war->verdict = judge(&turn->rules->war, war, total);
    if (verdict == WINNER_NONE && date_month(war->date) != MONTHS_IN_YEAR)
        return;

    war->victory = total;
    war->published = war->date;
    if (verdict == WINNER_NONE) {
        NEWS(turn, EVENT_YEAR_CLOSED, SIDE_NONE, ABOUT_NOTHING, NUMBERS({"total", total}),
             "%d closes with the victory total at %d.", date_year(war->date), total);
        return;
    }
    NEWS(turn, EVENT_WAR_ENDED, winner_side(verdict), ABOUT_NOTHING, NUMBERS({"total", total}),
         "The war is over, with the victory total at %d: %s.", total,
         verdict == WINNER_DRAW ? "it is a draw"
         : verdict == WINNER_US ? "the United States has won"
                                : "Britain has won");
}
