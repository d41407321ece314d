#include "command/campaign.h"

#include <glob.h>
#include <stdlib.h>

#include "engine/holding.h"
#include "rules/split.h"
#include "store/csv.h"
#include "store/files.h"
#include "store/opening.h"
#include "store/stored_tables.h"

const char *campaign_path(const char *given, Error *error)
{
    const char *path = given != NULL ? given : getenv("MUSTER_FILE");
    if (path != NULL && *path != '\0')
        return path;

    glob_t found = {0};
    TextList names = {0};
    if (glob("*.muster", 0, NULL, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++)
            LIST_PUSH(error->arena, &names, text_copy(error->arena, found.gl_pathv[i]));
    }
    globfree(&found);
    if (names.count == 0)
        error_add(error, "There is no campaign in this folder. Name one with -f FILE, or start one "
                         "with: muster new war.muster");
    else if (names.count > 1)
        error_add(error, "There are several campaigns in this folder. Choose with -f: %s.",
                  text_series(error->arena, names, "or"));
    return names.count == 1 ? names.at[0] : NULL;
}

FileList campaign_tables(Arena *arena, FileList changes)
{
    return files_overlay(arena, assets_under(arena, "tables/"), changes);
}

static const Rules *read_rules(FileList tables, const char *path, Preset preset, Workbook *workbook,
                               Error *error)
{
    FileList own = {0};
    FOR_ITEMS (const File, file, tables) {
        if (!text_starts_with(file->name, "tabletop/"))
            LIST_PUSH(error->arena, &own, *file);
    }
    return csv_read_workbook(own, path, workbook, error) ? rules_read(workbook, preset, error)
                                                         : NULL;
}

const Rules *campaign_read_rules(FileList tables, const char *path, Preset preset, Error *error)
{
    Workbook workbook;
    const Rules *rules = read_rules(tables, path, preset, &workbook, error);
    return rules != NULL &&
                   split_check_draws(rules, workbook_find(&workbook, "recruitment.csv"), error)
               ? rules
               : NULL;
}

/* Tables that are complete, as nearly all are, are read only once. */
static const Rules *read_stored_rules(FileList stored, const char *path, Preset preset,
                                      Error *error)
{
    Arena *arena = error->arena;
    Workbook workbook;
    Error faults = {.arena = arena};
    const Rules *rules =
        read_rules(campaign_tables(arena, stored), path, preset, &workbook, &faults);
    if (rules != NULL)
        return rules;
    Workbook shipped;
    csv_read_workbook(assets_under(arena, "tables/"), "tables", &shipped, error);
    stored_tables_complete(arena, &workbook, &shipped);
    return rules_read(&workbook, preset, error);
}

bool campaign_load(Campaign *campaign, Store *store, int moment, KindSet logs, Error *error)
{
    *campaign = (Campaign){.store = store, .moment = moment, .dice = dice_from_seed(store->seed)};
    campaign->world = store_load_world(store, moment, logs);
    FileList stored;
    if (campaign->world == NULL || !store_load_tables(store, moment, TABLES_CAMPAIGN, &stored))
        return false;
    campaign->rules =
        read_stored_rules(stored, store->sql.path, world_war(campaign->world)->preset, error);
    return campaign->rules != NULL && opening_fits_rules(campaign->world, campaign->rules, error);
}

static void reckon_lakes(Campaign *campaign)
{
    Turn turn = {.world = campaign->world, .rules = campaign->rules};
    turn.world->quiet = true;
    FOR_EACH (const Lake, lake, turn.world->lakes)
        holding_reckon_lake(&turn, lake);
    turn.world->quiet = false;
}

bool campaign_open_war(Campaign *campaign, CampaignSetup *setup, Error *error)
{
    const File *settings = files_find(setup->files, "settings.csv");
    if (settings != NULL) {
        File renamed = {CAMPAIGN_SETTINGS_SHEET, settings->bytes, settings->size};
        setup->tables = files_overlay(error->arena, setup->tables, (FileList){&renamed, 1, 1});
    }

    *campaign = (Campaign){.dice = dice_from_seed(setup->seed)};
    campaign->rules = campaign_read_rules(setup->tables, setup->tables_path, setup->preset, error);
    Workbook workbook;
    if (!csv_read_workbook(setup->files, setup->path, &workbook, error) || campaign->rules == NULL)
        return false;
    campaign->world = opening_read(&workbook, campaign->rules, error);
    if (campaign->world != NULL)
        reckon_lakes(campaign);
    return campaign->world != NULL;
}

TextList campaign_names(Arena *arena)
{
    const FileList files = assets_under(arena, "campaigns/");
    TextList names = {0};
    FOR_ITEMS (const File, file, files) {
        if (text_ends_with(file->name, "/campaign.csv"))
            LIST_PUSH(arena, &names, text_slice(arena, file->name, strcspn(file->name, "/")));
    }
    return names;
}
