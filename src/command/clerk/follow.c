/* What follows from a turn or an undo, whoever gave it: clerk_follow, of command/clerk/clerk.h. */
#include <sys/stat.h>
#include <unistd.h>

#include "command/clerk/agenda.h"
#include "command/clerk/messages.h"
#include "command/clerk/schedule.h"

/* Copies the file as it was before this transaction. A failure stops no turn, and is only told. */
static void back_up(Clerk *clerk)
{
    Arena *arena = clerk->error->arena;
    const char *path = clerk->store->sql.path;
    const char *folder = TEXT_JOIN(arena, "", path, ".backups");
    Error error = {.arena = arena};
    Store before;
    mkdir(folder, S_IRWXU);
    if (store_open(&before, path, STORE_READ, &error)) {
        const char *copy = text_format(arena, "%s/%s-step-%d.muster", folder,
                                       clock_format(arena, "%Y-%m-%d-%H%M%S", clock_now()),
                                       steps_number_at(&before, before.head));
        if (access(copy, F_OK) != 0)
            store_back_up(&before, before.head, copy);
    }
    store_close(&before);
    if (error.count > 0)
        clerk_tell(clerk,
                   "No backup could be made before the turn: the folder cannot be written to.");
}

/* Whoever was ready before an undo, or in the middle of a turn, had not seen the war as it now is.
 */
static bool ask_both_again(Clerk *clerk)
{
    FOR_SIDES (side) {
        Request request = clerk_request("ready");
        request.side = side_key(side);
        clerk_add_argument(clerk, &request, "not", "");
        if (!clerk_give(clerk, &request))
            return false;
    }
    clerk_tell(clerk, "Both sides must say again that they are ready.");
    return true;
}

static bool follow_undo(Clerk *clerk, bool of_turn)
{
    Store *store = clerk->store;
    const War war = store_load_seating(store);
    Schedule schedule;
    if (!outbox_withdraw_undone(store) || !proposals_remove(store, 0) ||
        !schedule_load(store, &schedule))
        return false;
    if (!of_turn)
        return true;
    schedule.held = war.seating != SEATING_NO_UMPIRE;
    schedule.playing = war.state == WAR_WAITING ? schedule.playing : NO_DATE;
    if (schedule.held && schedule.when_ready)
        clerk_tell(clerk, "Being ready will not play this turn again. Play it when you are done.");
    return schedule_move_on(&schedule, clerk->error) && schedule_save(store, &schedule) &&
           (schedule.held || war.state != WAR_READY || ask_both_again(clerk));
}

static bool let_proposals_lapse(Clerk *clerk)
{
    ProposalList proposals;
    bool sound = proposals_load(clerk->store, &proposals);
    FOR_ITEMS (const Proposal, proposal, proposals) {
        clerk_tell(clerk, "The turn has overtaken this proposal: “%s”", proposal->terms);
        sound = sound &&
                messages_tell_side(clerk->store, proposal->side,
                                   text_format(clerk->error->arena, "answer %d", proposal->number),
                                   "A proposal has lapsed", LIST_END(clerk->done)[-1]);
    }
    return sound && proposals_remove(clerk->store, 0);
}

/* A deadline belongs to one turn, however that turn came to be played. */
static bool use_up_deadline(Clerk *clerk, Schedule *schedule, WarState before, WarState state)
{
    const Instant was_due = schedule->due;
    const bool its_turn = schedule->begun || before == WAR_READY;
    schedule->begun = its_turn && state == WAR_WAITING;
    if (schedule->every_days == 0 && its_turn && state != WAR_WAITING)
        schedule->due = NEVER;
    if (!schedule_move_on(schedule, clerk->error))
        return false;
    if (schedule->due != was_due && state != WAR_OVER)
        clerk_tell(clerk, "The next deadline is %s.",
                   schedule->due != NEVER ? schedule_due_in_words(clerk->error->arena, schedule)
                                          : "not set yet");
    return true;
}

static bool follow_turn(Clerk *clerk, int last_turn, WarState before)
{
    Store *store = clerk->store;
    const War war = store_load_seating(store);
    Agenda agenda;
    Schedule *schedule = &agenda.schedule;
    if (clerk->keeps_backups && before == WAR_READY)
        back_up(clerk);
    if (!let_proposals_lapse(clerk) || !schedule_load(store, schedule) ||
        !use_up_deadline(clerk, schedule, before, war.state))
        return false;
    schedule->held = false;
    schedule->playing = war.state == WAR_WAITING ? schedule->playing : NO_DATE;
    if (!schedule_save(store, schedule) || !messages_tell_of_turn(store, last_turn))
        return false;
    if (before != WAR_WAITING || war.state != WAR_READY ||
        !schedule_plays_when_ready(schedule, &war))
        return true;
    return clerk_look(clerk, &agenda) &&
           (!agenda_has_anybody_ready(&agenda) || ask_both_again(clerk));
}

bool clerk_follow(Clerk *clerk, int earlier, WarState state)
{
    Store *store = clerk->store;
    const int last_turn = steps_last_turn(store, earlier);
    const bool of_turn = last_turn != steps_last_turn(store, store->head);
    if (store->head < earlier)
        return follow_undo(clerk, of_turn);
    return of_turn ? follow_turn(clerk, last_turn, state) : !store->sql.failed;
}
