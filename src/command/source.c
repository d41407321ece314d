/* The part of command/call.h that reaches the campaign, and gives only what the viewer may know. */
#include "command/source.h"

#include "command/history.h"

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
