#include "command/campaign.h"

#include <glob.h>
#include <stdlib.h>

#include "engine/holding.h"
#include "rules/split.h"
#include "rules/timeline.h"
#include "store/csv.h"
#include "store/files.h"
#include "store/opening.h"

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

bool campaign_is_lacking(const char *given)
{
    const char *named = given != NULL ? given : getenv("MUSTER_FILE");
    glob_t found = {0};
    const bool lacking =
        (named == NULL || *named == '\0') && glob("*.muster", 0, NULL, &found) != 0;
    globfree(&found);
    return lacking;
}

const TableLayer *campaign_tables(const Campaign *campaign)
{
    Store *store = campaign->store;
    Arena *arena = store->sql.error->arena;
    FileList own;
    FileList tabletop;
    if (!store_load_tables(store, campaign->moment, TABLES_CAMPAIGN, &own) ||
        !store_load_tables(store, campaign->moment, TABLES_TABLETOP, &tabletop))
        return NULL;
    return loader_stored(loader_shipped(arena), files_overlay(arena, own, tabletop),
                         store->sql.path);
}

const Rules *campaign_read_rules(const TableLayer *tables, Preset preset, Error *error)
{
    const Workbook *sheets = loader_war_sheets(tables);
    const Rules *rules = rules_read(sheets, preset, error);
    return rules != NULL &&
                   split_check_draws(rules, workbook_find(sheets, "recruitment.csv"), error)
               ? rules
               : NULL;
}

bool campaign_load(Campaign *campaign, Store *store, int moment, KindSet logs, Error *error)
{
    *campaign = (Campaign){.store = store, .moment = moment, .dice = dice_from_seed(store->seed)};
    campaign->world = store_load_world(store, moment, logs);
    FileList stored;
    if (campaign->world == NULL || !store_load_tables(store, moment, TABLES_CAMPAIGN, &stored))
        return false;
    const TableLayer *tables = loader_stored(loader_shipped(error->arena), stored, store->sql.path);
    campaign->rules =
        rules_read(loader_war_sheets(tables), world_war(campaign->world)->preset, error);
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

const TableLayer *campaign_setup_tables(const CampaignSetup *setup)
{
    return loader_campaign(setup->tables, setup->files, setup->path);
}

bool campaign_open_war(Campaign *campaign, const CampaignSetup *setup, Error *error)
{
    *campaign = (Campaign){.dice = dice_from_seed(setup->seed)};
    campaign->rules = campaign_read_rules(campaign_setup_tables(setup), setup->preset, error);
    Workbook workbook;
    if (!csv_read_workbook(setup->files, setup->path, &workbook, error) || campaign->rules == NULL)
        return false;
    campaign->world = opening_read(&workbook, campaign->rules, error);
    if (campaign->world == NULL)
        return false;
    if (campaign->rules->settings.rank_rows)
        opening_rank(campaign->world, &campaign->rules->tables);
    War *war = world_war(campaign->world);
    war->end = timeline_latest_end(campaign->rules, war);
    war->seating = setup->seating;
    if (war_solo_side(war) != SIDE_NONE)
        world_nation(campaign->world, side_enemy(war_solo_side(war)))->computer = true;
    reckon_lakes(campaign);
    return true;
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
