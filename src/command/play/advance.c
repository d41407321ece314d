/* Playing the turn. */
#include "command/call.h"
#include "engine/battle/battle.h"
#include "engine/sequence.h"
#include "report/orders/orders.h"
#include "report/record/record.h"
#include "report/state/lists.h"
#include "report/state/situation.h"
#include "sim/players.h"

enum { SEASONS_MAX = 400, GAMES_MAX = 100 };

static bool read_by_hand(Call *call, Turn *turn)
{
    const TextList names = call_items(call, "by-hand");
    FOR_ITEMS (const char *, name, names) {
        const bool all = text_equal(*name, "all");
        const int named = word_find(call->arena, &table_words, *name);
        if (named < 0 && !all)
            return FAIL_AS(ERROR_USAGE, call->error, "{--by-hand}: '%s' is not all, %s.", *name,
                           word_choices(call->arena, &table_words));
        for (int table = 0; table < TABLE_COUNT; table++)
            turn->by_hand[table] = turn->by_hand[table] || all || table == named;
    }
    return true;
}

static bool read_stand_ins(Call *call, Turn *turn)
{
    const TextList names = call_items(call, "stand-in");
    FOR_ITEMS (const char *const, name, names) {
        const int side = word_find(call->arena, &side_words, *name);
        const bool whole = side == SIDE_US || side == SIDE_BRITISH;
        const Player *player = whole ? NULL : call_lookup(call, RECORD_PLAYER, *name);
        if (!whole && player == NULL)
            return false;
        LIST_PUSH(call->arena, &turn->stand_ins, whole ? side_key((Side)side) : player->key);
    }
    return true;
}

static bool read_target(Call *call, Date now, Date *target)
{
    int seasons = 1;
    if (call_flag(call, "month") + call_flag(call, "seasons") + call_flag(call, "until") > 1)
        return FAIL_AS(ERROR_USAGE, call->error,
                       "Give only one of {--month}, {--seasons} and {--until}.");
    if (!call_number(call, "seasons", 1, SEASONS_MAX, &seasons))
        return false;
    *target =
        call_flag(call, "month") ? now + 1 : date_season_start(now) + seasons * MONTHS_IN_SEASON;
    if (!call_month(call, "until", target))
        return false;
    return *target > now ||
           FAIL(call->error, "It is already %s. Only undo goes back.", date_name(call->arena, now));
}

/* The options count for one command only, so the way on must repeat them. */
static const char *way_on(const Call *call, Date now, Date target)
{
    Arena *arena = call->arena;
    const TextList by_hand = call_texts(call, "by-hand");
    const bool ends_season = target == date_season_start(now) + MONTHS_IN_SEASON;
    const char *span = call_flag(call, "month") ? "--month"
                       : ends_season            ? ""
                                     : TEXT_JOIN(arena, " ", "--until", date_key(arena, target));
    return TEXT_JOIN(
        arena, " ", "advance", span, call_flag(call, "auto") ? "--auto" : "",
        call_flag(call, "stage") ? TEXT_JOIN(arena, " ", "--stage", call_text(call, "stage")) : "",
        call_flag(call, "ask") ? "--ask" : "", by_hand.count > 0 ? "--by-hand" : "",
        text_join(arena, ",", by_hand.at, by_hand.count));
}

static void explain_stop(Call *call, const Picture *picture, Date target)
{
    Arena *arena = call->arena;
    const char *again = way_on(call, picture->war->date, target);
    doc_paragraph(
        call->doc, "The turn waits in %s for %s.", date_name(arena, picture->war->date),
        report_awaited(picture, call->request->remote ? AWAITED_BY_NAME : AWAITED_WITH_KEYS));
    if (call->request->remote)
        return;
    if (picture->combatants.count > 0)
        call_hint(call,
                  "Next: 'battle print' takes a battle to the table and 'battle result' brings it\n"
                  "back, or 'battle resolve' fights it.\nThen '%s' goes on.",
                  again);
    else
        call_hint(call,
                  "Next: 'decisions' lists them and 'decide' answers.\nThen '%s' goes on.\n"
                  "A plain 'advance' takes the defaults for all that is left.",
                  again);
}

static bool give_account(Call *call, Date from, Date target)
{
    int step = 0;
    if (!call_step_seen(call, &step))
        return false;
    call_forget_picture(call);
    const Picture *picture = call_picture(call);
    const War *war = picture->war;
    report_status_row(call->doc, picture, step + !call->unchanged, NULL);
    report_news(
        call->doc, picture,
        (Edition){.since = from, .by_season = !call_flag(call, "month"), .or_nothing = true});
    report_verdict(call->doc, picture);
    if (war->state == WAR_WAITING)
        explain_stop(call, picture, target);
    else if (war->state == WAR_READY)
        doc_paragraph(
            call->doc, "It is now %s%s. The victory total is %s.",
            date_opens_season(war->date) ? "the opening of " : "",
            (date_opens_season(war->date) ? date_season_name : date_name)(call->arena, war->date),
            report_victory_standing(picture));
    return true;
}

static void name_the_silent(Call *call)
{
    const Picture *picture = call_picture(call);
    const TextList silent = report_silent_players(picture);
    if (picture->war->state == WAR_READY && picture->players.count > 0 && silent.count > 0 &&
        picture_is_umpires(picture) && !call_flag(call, "stand-in"))
        call_note(call, "No orders came from %s; what they last ordered still stands.",
                  text_series(call->arena, silent, "or"));
}

static bool play_months(Call *call, Turn *turn, Date target)
{
    const War *war = world_war(turn->world);
    do {
        sequence_play_until(turn, war->date + 1);
        call_summary(call, AUDIENCE_ALL, "%s %s",
                     war->state == WAR_OVER      ? "The war ends in"
                     : war->state == WAR_WAITING ? "The turn waits in"
                                                 : "Advance to",
                     date_name(call->arena, war->date));
        if (war->state != WAR_READY || war->date == target)
            return true;
    } while (call_keep_month(call));
    return false;
}

static bool read_games(Call *call, Turn *turn)
{
    if (call_flag(call, "stage") && call_flag(call, "auto"))
        return FAIL_AS(
            ERROR_USAGE, call->error,
            "{--auto} stops for no battle and {--stage} for the best, so give only one of them.");
    if (!call_number(call, "stage", 0, GAMES_MAX, &turn->games))
        return false;
    turn->resolve_battles =
        call_flag(call, "auto") || (call_flag(call, "stage") && turn->games == 0);
    return true;
}

/* Whether the turn would stop again at once, for the same battles. */
static bool waits_already(const Turn *turn)
{
    bool all_chosen = true;
    FOR_EACH (const Battle, battle, turn->world->battles)
        all_chosen &= battle->state != BATTLE_DECLARED || battle->chosen;
    return world_war(turn->world)->state == WAR_WAITING && turn->world->combatants.count > 0 &&
           !turn->resolve_battles && (turn->games == 0 || all_chosen);
}

static void explain_choice(Call *call, const Turn *turn)
{
    FOR_EACH (const Battle, battle, turn->world->battles) {
        if (turn->games > 0 && battle->state == BATTLE_DECLARED)
            doc_item(call->doc, "The %s is kept for the table, %s: %s.", battle->name,
                     *battle->table.rules != '\0' ? "since it has been staged"
                                                  : "as one of the month's best games",
                     battle_promise(turn, call->arena, battle).reasons);
    }
}

static bool run_advance(Call *call, Campaign *campaign)
{
    Turn turn = call_turn(call, campaign);
    const War *war = world_war(turn.world);
    const Date from = war->date;
    Date target = NO_DATE;
    turn.plan = seats_plan;
    turn.ask = call_flag(call, "ask");
    if (!read_target(call, war->date, &target) || !read_by_hand(call, &turn) ||
        !read_games(call, &turn) || !read_stand_ins(call, &turn))
        return false;
    if (war->state == WAR_OVER)
        return FAIL(call->error, "The war is over. {muster victory} gives the verdict.");

    int answered = 0;
    if (call_flag(call, "answers") && !call_take_answers(call, campaign, "answers", &answered))
        return false;
    name_the_silent(call);
    call->unchanged = answered == 0 && waits_already(&turn);
    if (!call->unchanged && !play_months(call, &turn, target))
        return false;
    if (call->dry_run)
        doc_warning(call->doc, "A preview uses other dice, so the real turn will differ.");
    if (!give_account(call, from, target))
        return false;
    explain_choice(call, &turn);
    return true;
}

static const Parameter parameters[] = {
    {FLAG("month", "Play one month, not the rest of the season")},
    {OPTION("seasons", "N", "Play this many seasons")},
    {OPTION("until", "MONTH", "Play to the opening of this month or season")},
    {FLAG("auto", "Resolve battles with the quick model, instead of waiting for them")},
    {OPTION("stage", "N", "Stop only for the N best games of each month, and resolve the rest")},
    {FLAG("ask",
          "Stop for the players' choices: splitting a draw, the end of training, guns into ships")},
    {OPTION("by-hand", "TABLE,...", "Stop for real dice on these tables, or on all"),
     .words = &table_words},
    {OPTION("stand-in", "WHO,...",
            "The computer gives the orders of these players or sides, this once")},
    {OPTION("answers", "FILE", "First take these answers, as decide {--file} does")},
};

const Command command_advance = {
    .name = "advance",
    .summary = "Play to the opening of the next season",
    .help = "Applies the campaign tables, carries out both sides' orders, and gives an account of "
            "what happened. The turn stops to wait for each battle's result; advance again to go "
            "on. The options count for this command only: without {--ask} or {--by-hand}, anything "
            "still unanswered takes its default.",
    .example = "advance --seasons 2 --auto",
    PARAMETERS(parameters),
    .role = ROLE_TURN,
    .access = ACCESS_CHANGE,
    .rests_on = RESTS_ON_EVERYTHING,
    .run_on = run_advance,
};
