/* The published total, and the end of the war, of engine/phases.h. */
#include "engine/phases.h"

#include "engine/news.h"
#include "rules/timeline.h"
#include "rules/victory.h"

/* The die is the umpire's alone, so nobody can time a last blow. */
static bool envoys_agree(Turn *turn)
{
    const War *war = world_war(turn->world);
    const int chance = timeline_peace_chance(turn->rules, war, war->date);
    if (chance == 0)
        return false;
    Roll roll = roll_for("peace", SIDE_NONE, &war->record);
    roll.audience = AUDIENCE_UMPIRE;
    roll.sides = 100;
    turn_throw(turn, &roll);
    const bool agreed = roll_total(&roll) <= chance;
    LOG_ROLL(turn, &roll,
             text_format(turn->scratch, "%s, at a chance of %d%%", agreed ? "peace" : "no peace",
                         chance));
    return agreed;
}

static Winner judge(const WarRules *rules, Date date, int total, bool last)
{
    if (!last && (!date_closes_season(date) || date_year(date) < rules->triumph_from))
        return WINNER_NONE;
    if (total >= rules->british_triumph || (last && total >= rules->british_verdict))
        return WINNER_BRITISH;
    if (total <= rules->us_triumph || (last && total <= rules->us_verdict))
        return WINNER_US;
    return last ? WINNER_DRAW : WINNER_NONE;
}

static int publish(Turn *turn)
{
    War *war = world_war(turn->world);
    war->published = war->date;
    war->victory = world_score(turn->world)->points;
    return war->victory;
}

static void close_season(Turn *turn)
{
    const int before = world_war(turn->world)->victory;
    const int total = publish(turn);
    if (total != before)
        NEWS(turn, EVENT_SEASON_SCORED, SIDE_NONE, ABOUT_NOTHING, NUMBERS({"total", total}),
             "%s closes with the victory total at %d.",
             date_season_name(turn->scratch, turn_date(turn)), total);
}

/* The fading tells what the true total is, so it comes only as that is published. */
static void close_year(Turn *turn)
{
    const int year = date_year(turn_date(turn));
    const int fade = victory_fade(&turn->rules->war, world_score(turn->world)->points);
    ledger_victory(turn, SIDE_BRITISH, fade, AUDIENCE_ALL,
                   "War weariness wears down the %s lead at the end of %d",
                   side_adjective(fade < 0 ? SIDE_BRITISH : SIDE_US), year);
    const int total = publish(turn);
    NEWS(turn, EVENT_YEAR_CLOSED, SIDE_NONE, ABOUT_NOTHING, NUMBERS({"total", total}),
         "%d closes with the victory total at %d%s.", year, total,
         fade == 0 ? ""
                   : text_format(turn->scratch, ", which war weariness has brought from %d",
                                 total - fade));
}

static const char *terms_sentence(const Turn *turn, int total)
{
    const WarRules *rules = &turn->rules->war;
    if (!victory_has_terms(rules))
        return "";
    return text_format(turn->scratch, " It brings %s.",
                       terms_text(turn->scratch, victory_terms(rules, total)));
}

static void close_war(Turn *turn, Winner verdict)
{
    const int total = publish(turn);
    NEWS(turn, EVENT_WAR_ENDED, winner_side(verdict), ABOUT_NOTHING, NUMBERS({"total", total}),
         "The war is over, with the victory total at %d: %s.%s", total,
         verdict == WINNER_DRAW ? "it is a draw"
         : verdict == WINNER_US ? "the United States has won"
                                : "Britain has won",
         terms_sentence(turn, total));
}

void verdict_reckon(Turn *turn)
{
    const WarRules *rules = &turn->rules->war;
    War *war = world_war(turn->world);
    const bool treaty = envoys_agree(turn);
    const bool last = treaty || war->date >= war->end;
    if (treaty)
        NEWS(turn, EVENT_PEACE_TALKS, SIDE_NONE, ABOUT_NOTHING, NO_NUMBERS,
             "The envoys sign a treaty of peace.");
    /* A season that is cut short scores for the months that it had. */
    if (last && !date_closes_season(war->date))
        tenure_score_season(turn);

    war->verdict = judge(rules, war->date, world_score(turn->world)->points, last);
    if (war->verdict != WINNER_NONE)
        close_war(turn, war->verdict);
    else if (date_month(war->date) == MONTHS_IN_YEAR)
        close_year(turn);
    else if (rules->publish_each_season && date_closes_season(war->date))
        close_season(turn);
}
