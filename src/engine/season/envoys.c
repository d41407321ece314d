/* Envoys and councils, of engine/season/tribes.h. */
#include "engine/season/tribes.h"

#include "engine/news.h"

/* With no order, a side keeps most of its supply for the war. */
static int envoys_afforded(const Turn *turn, Side side, const Order *order)
{
    const Settings *settings = &turn->rules->settings;
    const int supply = world_nation(turn->world, side)->supply;
    const int purse = order != NULL ? supply : scale_down(supply, settings->envoy_percent, 100);
    return settings->envoy_supply > 0 ? purse / settings->envoy_supply
                                      : envoys_allowed(settings, side);
}

static void send_envoys(Turn *turn, Side side, Council *councils)
{
    const Settings *settings = &turn->rules->settings;
    const Order *order = world_order(turn->world, side, VERB_APPROACH, "");
    const TribeList round = envoys_round(turn->scratch, tribes_council(turn, NULL), side, order);
    const int wanted = min_int(round.count, envoys_allowed(settings, side));
    const int sent = min_int(wanted, envoys_afforded(turn, side, order));
    Mentioned missed = {0};
    for (int i = 0; i < sent; i++) {
        councils[round.at[i]->index].envoy[side] = true;
        ledger_supply(turn, side, -settings->envoy_supply, "Gifts for the %s", round.at[i]->name);
    }
    for (int i = sent; i < wanted && order != NULL; i++)
        LIST_PUSH(turn->scratch, &missed, &round.at[i]->record);
    if (missed.count > 0)
        NEWS(turn, EVENT_ENVOYS_STAYED, side, ABOUT(.others = missed), NO_NUMBERS,
             "No envoy goes to the %s, for want of supply for gifts.",
             news_names(turn->scratch, missed, "or"));
}

/* A dispersed people has no council and takes no offence, just as one that has left the war. */
Council *tribes_send_envoys(Turn *turn)
{
    Council *councils = NEW_ARRAY(turn->scratch, Council, turn->world->tribes.count);
    FOR_EACH (Tribe, tribe, turn->world->tribes) {
        councils[tribe->index] = tribes_council(turn, tribe);
        if (!tribe->withdrawn && tribe_side(tribe) == SIDE_NONE)
            tribe->withdrawn = council_leaning(turn->rules, tribe) == LEANING_DISPERSED;
    }
    FOR_SIDES (side) {
        if (date_season(turn_date(turn)) != SEASON_WINTER)
            send_envoys(turn, side, councils);
    }
    return councils;
}

/* An ally that hears only its own side has nothing to decide. */
static bool is_called(const Council *council)
{
    FOR_SIDES (side) {
        if (tribe_side(council->tribe) != side && council_hears(council, side))
            return council_can_meet(council->rules, council->tribe);
    }
    return false;
}

typedef struct {
    const Council *council;
    Allegiance was;
    Allegiance verdict;
    const ActivationRow *result;
} Answer;
typedef LIST(Answer) AnswerList;

static const char *answer_text(const Turn *turn, const Answer *answer)
{
    const TribeRow *row = tables_tribe(&turn->rules->tables, answer->council->tribe->key);
    const char *verdict = word_of(&allegiance_words, (int)answer->verdict);
    if (answer->verdict == answer->was)
        return TEXT_JOIN(turn->scratch, " ", "stays", verdict);
    return answer->verdict == answer->result->allegiance
               ? activation_text(turn->scratch, answer->result, row)
               : verdict;
}

/* A lone envoy sees the die. Any other roll would tell a side where the enemy's envoys are. */
static Answer deliberate(Turn *turn, const Council *council)
{
    Roll roll = council_roll(council);
    const bool alone = council->envoy[SIDE_US] != council->envoy[SIDE_BRITISH];
    roll.side = alone && council->envoy[SIDE_US] ? SIDE_US : SIDE_BRITISH;
    roll.audience = alone ? side_audience(roll.side) : AUDIENCE_UMPIRE;
    turn_throw(turn, &roll);
    const int total = roll_total(&roll);
    const Answer answer = {council, council->tribe->allegiance, council_verdict(council, total),
                           SPANS_ROW(turn->rules->tables.activation, total)};
    LOG_ROLL(turn, &roll, answer_text(turn, &answer));
    return answer;
}

static void abide_by(Turn *turn, const Answer *answer)
{
    const Tribe *tribe = answer->council->tribe;
    const Side former = allegiance_side(answer->was);
    if (answer->verdict == answer->was)
        return;
    if (former == SIDE_NONE) {
        tribes_take_result(turn, tribe, answer->result);
        return;
    }
    NEWS(turn, EVENT_TRIBE_SWAYED, side_enemy(former), ABOUT(&tribe->record), NO_NUMBERS,
         "The %s leave the %s side, and are neutral.", tribe->name, side_adjective(former));
    tribes_set_allegiance(turn, tribe, answer->verdict, 0);
}

static void announce_changes(Turn *turn, AnswerList answers, Allegiance verdict)
{
    Mentioned tribes = {0};
    FOR_ITEMS (const Answer, answer, answers) {
        if (answer->verdict == verdict && answer->was != verdict &&
            allegiance_side(answer->was) == SIDE_NONE)
            LIST_PUSH(turn->scratch, &tribes, &answer->council->tribe->record);
    }
    tribes_announce(turn, tribes, verdict);
}

static void announce_rebuffs(Turn *turn, AnswerList answers, Side side)
{
    Mentioned tribes = {0};
    FOR_ITEMS (const Answer, answer, answers) {
        if (answer->council->envoy[side] && answer->verdict == answer->was)
            LIST_PUSH(turn->scratch, &tribes, &answer->council->tribe->record);
    }
    if (tribes.count > 0)
        NEWS(turn, EVENT_ENVOYS_REBUFFED, side, ABOUT(.others = tribes), NO_NUMBERS,
             "%s gifts do not move the %s.", side_adjective(side),
             news_names(turn->scratch, tribes, "or"));
}

/* All roll before any acts, so that no council is swayed by another of the same season. */
void tribes_hold_councils(Turn *turn)
{
    const Council *councils = tribes_send_envoys(turn);
    AnswerList answers = {0};
    FOR_EACH (const Tribe, tribe, turn->world->tribes) {
        if (is_called(&councils[tribe->index]))
            LIST_PUSH(turn->scratch, &answers, deliberate(turn, &councils[tribe->index]));
    }
    FOR_ITEMS (const Answer, answer, answers)
        abide_by(turn, answer);
    if (turn->world->quiet)
        return;
    for (Allegiance verdict = ALLEGIANCE_US; verdict <= ALLEGIANCE_PASSAGE; verdict++)
        announce_changes(turn, answers, verdict);
    FOR_SIDES (side)
        announce_rebuffs(turn, answers, side);
}
