/* Playing a recorded step again, in memory, from the stored state before it, of
 * command/history.h. */
#include "command/history.h"

static bool replay_opening(Campaign *campaign, Store *store, const Step *step, Error *error)
{
    CampaignSetup setup = {.tables_path = "tables", .files = step->files, .path = "campaign"};
    setup.seed = store->seed;
    const World *stored = store_load_world(store, 1, 0);
    if (stored == NULL || !store_load_tables(store, 1, TABLES_CAMPAIGN, &setup.tables))
        return false;
    setup.tables = campaign_tables(error->arena, setup.tables);
    setup.preset = world_war(stored)->preset;
    return campaign_open_war(campaign, &setup, error);
}

/* The file may have come from anywhere, so it can name no command but one that makes a step. */
static const Command *command_of(const Step *step, Error *error)
{
    const Command *command = command_find(step->command);
    if (command != NULL && command->access == ACCESS_CHANGE)
        return command;
    error_add(error, "No command that changes a campaign is called '%s'.", step->command);
    return NULL;
}

bool replay_on(Campaign *campaign, const Step *step, Error *error)
{
    const Request request = {
        .command = command_of(step, error),
        .arguments = step->arguments,
        .side = step->side != SIDE_NONE ? side_key(step->side) : NULL,
        .player = *step->player != '\0' ? step->player : NULL,
        .format = FORMAT_DEFAULT,
        .remote = true,
        .uploads = step->files,
    };
    Reply reply;
    return request.command != NULL && command_run_on(campaign, &request, &reply, error);
}

bool replay_step(Campaign *campaign, Store *store, const Step *step, KindSet logs, Error *error)
{
    if (step->number == 1)
        return replay_opening(campaign, store, step, error);
    const Command *command = command_of(step, error);
    return command != NULL &&
           campaign_load(campaign, store, step->number - 1, command->logs | logs, error) &&
           replay_on(campaign, step, error);
}
