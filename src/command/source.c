/* The part of command/call.h that reaches the campaign, and gives only what the viewer may know. */
#include "command/source.h"

#include "command/clerk/schedule.h"
#include "command/history.h"
#include "rules/battle.h"

const Picture *call_picture(Call *call)
{
    if (call->picture == NULL)
        call->picture = picture_of(call->arena, call_campaign(call)->world,
                                   call_campaign(call)->rules, call->viewer);
    return call->picture;
}

void call_forget_picture(Call *call)
{
    call->picture = NULL;
}

bool call_has_campaign(const Call *call)
{
    return call_campaign(call) != NULL;
}

Roster *call_line_up(Call *call, const Battle *battle)
{
    const Campaign *campaign = call_campaign(call);
    const bool both = call_runs_the_table(call) || call->request->command->role >= ROLE_TABLE;
    if (call->viewer.audience == AUDIENCE_ALL) {
        (void)FAIL_AS(ERROR_USAGE, call->error,
                      "With no umpire, only its two sides see a battle's "
                      "forces: add {--side} us or {--side} british.");
        return NULL;
    }
    const Picture *picture = both && call->viewer.audience != AUDIENCE_UMPIRE
                                 ? picture_of(call->arena, campaign->world, campaign->rules, UMPIRE)
                                 : call_picture(call);
    return line_up(call->arena, battle, picture_revision(picture, battle),
                   picture->lists[RECORD_COMBATANT], picture->side);
}

bool call_keep_month(Call *call)
{
    const MonthKeeper *keeper = &call_campaign(call)->keeper;
    return keeper->keep == NULL || keeper->keep(keeper->context, &call->step, call->summary);
}

static Store *store_of(const Call *call)
{
    return call_campaign(call)->store;
}

bool call_history(Call *call, History *history)
{
    Store *store = store_of(call);
    *history =
        (History){.now = call_campaign(call)->moment, .head = store != NULL ? store->head : 0};
    return store == NULL || history_steps(store, call->viewer, &history->steps);
}

bool call_step_seen(Call *call, int *step)
{
    History history;
    if (!call_history(call, &history))
        return false;
    *step = 0;
    FOR_ITEMS (const Step, seen, history.steps)
        *step += step_first(seen) <= history.now;
    return true;
}

bool call_find_moment(Call *call, const char *text, int *moment)
{
    Store *store = store_of(call);
    Past past = {0};
    const bool found = history_find(store, call->viewer, text, store->head, &past, call->error);
    *moment = past.moment;
    return found;
}

const Picture *call_picture_at(Call *call, int moment)
{
    const World *world = store_load_world(store_of(call), moment, 0);
    if (world == NULL)
        return NULL;
    Viewer viewer = call->viewer;
    if (viewer.player != NULL)
        viewer.player = world_find(world, RECORD_PLAYER, viewer.player->key);
    return picture_of(call->arena, world, call_campaign(call)->rules, viewer);
}

static bool is_of_the_present(const Call *call)
{
    return store_of(call) != NULL && call_campaign(call)->moment == store_of(call)->head;
}

bool call_proposals(Call *call, ProposalList *proposals)
{
    *proposals = (ProposalList){0};
    return !is_of_the_present(call) || proposals_load(store_of(call), proposals);
}

bool call_notices(Call *call, BriefItems *notices)
{
    ProposalList proposals;
    Schedule schedule;
    *notices = (BriefItems){0};
    if (!is_of_the_present(call))
        return true;
    if (!call_proposals(call, &proposals) || !schedule_load(store_of(call), &schedule))
        return false;
    int asked = 0;
    FOR_ITEMS (const Proposal, proposal, proposals)
        asked += proposal->side != viewer_side(call->viewer);
    if (asked > 0)
        LIST_PUSH(
            call->arena, notices,
            (BriefItem){text_format(call->arena, "The other side waits for your answer to %s.%s",
                                    text_counted(call->arena, asked, "proposal", "proposals"),
                                    schedule.due != NEVER
                                        ? " At a deadline, silence about a battle is consent."
                                        : ""),
                        ERRAND_PROPOSALS});
    const char *deadline = schedule_in_words(call->arena, &schedule, call_picture(call)->war);
    if (*deadline != '\0')
        LIST_PUSH(call->arena, notices, (BriefItem){deadline, ERRAND_DEADLINE});
    return true;
}

const char *call_digest(const Call *call)
{
    return call->viewer.audience == AUDIENCE_UMPIRE
               ? world_digest(call->arena, call_campaign(call)->world)
               : NULL;
}

const char *call_seed_hash(const Call *call)
{
    return store_of(call) != NULL ? seed_hash(call->arena, store_of(call)->seed) : NULL;
}

bool call_revealed_seed(Call *call, const char **seed)
{
    History history;
    if (!call_history(call, &history))
        return false;
    *seed = "";
    FOR_ITEMS (const Step, step, history.steps) {
        if (step_first(step) <= history.now && text_equal(step->command, "reveal"))
            *seed = store_of(call)->seed;
    }
    return true;
}

bool call_games(Call *call, SavedGameList *games)
{
    return games_load(store_of(call), games);
}

bool call_game_values(Call *call, const SavedGame *game, GameValueList *values)
{
    return games_load_values(store_of(call), game->id, values);
}

const Workbook *call_game_tables(const Call *call, const SavedGame *game)
{
    Campaign then = *call_campaign(call);
    then.moment = min_int(game->moment, then.moment);
    const TableLayer *tables = campaign_tables(&then);
    return tables != NULL ? loader_tabletop_sheets(tables) : NULL;
}
