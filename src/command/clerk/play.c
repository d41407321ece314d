/* Playing the turn when it is due, of command/clerk/clerk.h. */
#include "command/clerk/agenda.h"
#include "command/clerk/messages.h"
#include "command/clerk/schedule.h"
#include "report/state/readiness.h"
#include "report/state/situation.h"

/* Those who have not been heard from since the turn began. If that is a whole side, the computer
 * has its yards and musters too. */
static void add_stand_ins(const Clerk *clerk, Request *request, const Agenda *agenda)
{
    const ChairList chairs = readiness_chairs(agenda->picture);
    FOR_SIDES (side) {
        TextList silent = {0};
        bool whole = true;
        FOR_ITEMS (const Chair, chair, chairs) {
            if (viewer_side(chair->viewer) != side)
                continue;
            if (chair->readiness != READINESS_COMPUTER &&
                chair->last_heard < agenda->schedule.playing)
                LIST_PUSH(clerk->error->arena, &silent, chair->key);
            else
                whole = false;
        }
        if (silent.count > 0)
            clerk_add_argument(clerk, request, "stand-in",
                               whole
                                   ? side_key(side)
                                   : text_join(clerk->error->arena, ",", silent.at, silent.count));
    }
}

static bool play(Clerk *clerk, Agenda *agenda, const char *why)
{
    Arena *arena = clerk->error->arena;
    Schedule *schedule = &agenda->schedule;
    const int head = clerk->store->head;
    const WarState state = agenda->war->state;
    if (state == WAR_READY || schedule->playing == NO_DATE)
        schedule->playing = agenda->war->date;

    Request request = clerk_request("advance");
    if (schedule->monthly)
        clerk_add_argument(clerk, &request, "month", "");
    if (schedule->games != EVERY_BATTLE)
        clerk_add_argument(clerk, &request, "stage", text_number(arena, schedule->games));
    if (schedule->stand_in)
        add_stand_ins(clerk, &request, agenda);
    if (!schedule_save(clerk->store, schedule) || !clerk_give(clerk, &request) ||
        !clerk_look(clerk, agenda))
        return false;
    clerk_tell(clerk, "%s %s", why, messages_where_it_stands(agenda->picture));
    return clerk_follow(clerk, head, state);
}

static bool awaits_nothing(const Agenda *agenda)
{
    return *report_awaited(agenda->picture, AWAITED_BY_NAME) == '\0';
}

/* Two computers are always ready, and would play the whole war at once. */
static bool all_are_ready(const Agenda *agenda)
{
    return agenda->war->state == WAR_READY && agenda_has_anybody_ready(agenda) &&
           awaits_nothing(agenda) && readiness_late(agenda->picture).count == 0;
}

static bool may_go_on(const Agenda *agenda)
{
    const bool its_own = agenda->schedule.playing != NO_DATE && !agenda->schedule.held;
    return agenda->war->state == WAR_WAITING && awaits_nothing(agenda) &&
           (its_own || agenda->war->seating == SEATING_NO_UMPIRE);
}

bool clerk_play_if_ready(Clerk *clerk)
{
    Agenda agenda;
    if (!clerk_look(clerk, &agenda))
        return false;
    if (may_go_on(&agenda))
        return play(clerk, &agenda, "The turn has gone on.");
    if (!all_are_ready(&agenda))
        return true;
    return schedule_plays_when_ready(&agenda.schedule, agenda.war)
               ? play(clerk, &agenda, "Everybody is ready, so the turn has been played.")
               : messages_tell_umpire(clerk->store, "ready");
}

/* Silence is consent, but only to a proposal about a battle, and only if there was time to answer.
 */
static bool carry_unanswered(Clerk *clerk, Instant made_by)
{
    ProposalList proposals;
    if (!proposals_load(clerk->store, &proposals))
        return false;
    FOR_ITEMS (const Proposal, proposal, proposals) {
        Error stale = {.arena = clerk->error->arena};
        Reply reply;
        if (proposal->made > made_by || text_equal(proposal->subject, PROPOSAL_OF_HISTORY))
            continue;
        if (proposal_carry_out(clerk->store, proposal, clerk_request(proposal->command), &reply,
                               &stale))
            clerk_tell(clerk, "Nobody answered this proposal, so it stands: “%s”", proposal->terms);
        if (!proposals_remove(clerk->store, proposal->number))
            return false;
    }
    return true;
}

static bool is_in_hand(Store *store, const Battle *battle, SavedGameList games)
{
    bool in_hand = *battle->table.rules != '\0' || proposals_were_made(store, battle->key);
    FOR_ITEMS (const SavedGame, game, games)
        in_hand = in_hand || text_equal(game->id, battle->key);
    return in_hand;
}

/* One result may call off another battle, so the campaign is looked at afresh after each. */
static bool fight_neglected(Clerk *clerk, Agenda *agenda)
{
    SavedGameList games = {0};
    if (!clerk_look(clerk, agenda) || !games_load(clerk->store, &games))
        return false;
    FOR_EACH (const Battle, battle, agenda->picture->battles) {
        if (battle->state != BATTLE_DECLARED || is_in_hand(clerk->store, battle, games))
            continue;
        Request request = clerk_request("battle resolve");
        clerk_add_argument(clerk, &request, "battle", battle->key);
        clerk_tell(clerk, "Nobody staged the %s, so the program has fought it.", battle->name);
        return clerk_give(clerk, &request) && fight_neglected(clerk, agenda);
    }
    return true;
}

/* The players' choices take their defaults. A battle and real dice are an umpire's to settle. */
static bool needs_a_person(const Picture *picture)
{
    bool needed = picture->combatants.count > 0;
    FOR_EACH (const Decision, decision, picture->decisions)
        needed = needed || (decision_is_dice(decision) && *decision->answer == '\0');
    return needed;
}

static bool meet_deadline(Clerk *clerk, Agenda *agenda)
{
    Arena *arena = clerk->error->arena;
    Schedule *schedule = &agenda->schedule;
    const Instant due = schedule->due;
    const Instant warned = due - schedule_grace_seconds(schedule);
    schedule->due = schedule->every_days > 0 ? due : NEVER;
    if (!schedule_move_on(schedule, clerk->error) || !schedule_save(clerk->store, schedule))
        return false;
    if (agenda->war->seating == SEATING_NO_UMPIRE &&
        (!carry_unanswered(clerk, warned) || !fight_neglected(clerk, agenda)))
        return false;
    if (!needs_a_person(agenda->picture))
        return play(clerk, agenda, "The deadline has come, so the turn has been played.");
    clerk_tell(clerk, "The deadline has come. %s", messages_where_it_stands(agenda->picture));
    return messages_tell_umpire(clerk->store, text_format(arena, "deadline %lld", due));
}

bool clerk_keep_time(Clerk *clerk)
{
    const Instant now = clock_now();
    Agenda agenda;
    Schedule *schedule = &agenda.schedule;
    if (!schedule_load(clerk->store, schedule))
        return false;
    if (schedule->due == NEVER || store_load_seating(clerk->store).state == WAR_OVER ||
        now < schedule->due - schedule_warning_seconds(schedule))
        return true;
    if (now >= schedule->due)
        return clerk_look(clerk, &agenda) && meet_deadline(clerk, &agenda);
    if (schedule->reminded == schedule->due)
        return true;
    schedule->reminded = schedule->due;
    clerk_tell(clerk,
               "The deadline is near, so any who are late and have an address are reminded.");
    return schedule_save(clerk->store, schedule) && messages_remind(clerk->store);
}
