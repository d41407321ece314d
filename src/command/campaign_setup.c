/* The part of command/call.h that finds tables and campaigns: shipped, stored or in a folder. */
#include <unistd.h>

#include "base/guess.h"
#include "command/call.h"
#include "store/csv.h"

/* A file under a name that no rule reads would be silently ignored, so it is refused. */
static bool check_table_names(Call *call, FileList changes, const char *path)
{
    const FileList known = assets_under(call->arena, "tables/");
    const int faults = call->error->count;
    FOR_ITEMS (const File, file, changes) {
        if (files_find(known, file->name) != NULL ||
            text_equal(file->name, CAMPAIGN_SETTINGS_SHEET))
            continue;
        Guess guess = guess_start(call->arena, file->name);
        FOR_ITEMS (const File, table, known)
            guess_consider(&guess, table->name, table->name);
        error_add(call->error, "%s: no table is called %s.%s", path, file->name,
                  guess_hint(&guess));
    }
    return call->error->count == faults;
}

bool call_tables(Call *call, const char *name, FileList *changes)
{
    return call_folder(call, name, changes) &&
           check_table_names(call, *changes, call_path(call, name));
}

static bool read_tables(Call *call, CampaignSetup *setup)
{
    FileList changes = {0};
    const char *path = call_path(call, "tables");
    if (path != NULL && !call_tables(call, "tables", &changes))
        return false;
    setup->tables = campaign_tables(call->arena, changes);
    setup->tables_path = path != NULL ? path : "tables";
    return call_word(call, "preset", &preset_words, &setup->preset);
}

const Rules *call_rules(Call *call)
{
    if (call->campaign != NULL)
        return call->campaign->rules;
    CampaignSetup setup = {.preset = PRESET_CLUB};
    return read_tables(call, &setup)
               ? campaign_read_rules(setup.tables, setup.tables_path, setup.preset, call->error)
               : NULL;
}

const Workbook *call_tabletop(Call *call)
{
    CampaignSetup setup = {.preset = PRESET_CLUB};
    Store *store = call->campaign != NULL ? call->campaign->store : NULL;
    if (store != NULL) {
        if (!store_load_tables(store, call->campaign->moment, TABLES_TABLETOP, &setup.tables))
            return NULL;
        setup.tables = campaign_tables(call->arena, setup.tables);
        setup.tables_path = store->sql.path;
    } else if (!read_tables(call, &setup)) {
        return NULL;
    }

    FileList files = {0};
    FOR_ITEMS (const File, file, setup.tables) {
        if (text_starts_with(file->name, "tabletop/"))
            LIST_PUSH(call->arena, &files, *file);
    }
    Workbook *workbook = NEW(call->arena, Workbook);
    return csv_read_workbook(files, setup.tables_path, workbook, call->error) ? workbook : NULL;
}

/* A shipped campaign's name means that campaign, even beside a folder that is called the same. */
static bool read_campaign_files(Call *call, CampaignSetup *setup)
{
    const char *given = call_path(call, "campaign");
    setup->path = given != NULL ? given : "war-of-1812";
    if (strchr(setup->path, '/') == NULL) {
        const char *folder =
            text_format(call->arena, "campaigns/%s/", text_fold(call->arena, setup->path));
        setup->files = assets_under(call->arena, folder);
    }
    if (setup->files.count > 0)
        return true;
    if (call->request->uploads.count > 0 ||
        (!call->request->remote && access(setup->path, F_OK) == 0))
        return call_folder(call, "campaign", &setup->files);
    return FAIL(call->error, "There is no campaign or folder '%s'. The shipped campaigns are %s.",
                setup->path, text_series(call->arena, campaign_names(call->arena), "and"));
}

bool call_setup(Call *call, CampaignSetup *setup)
{
    *setup = (CampaignSetup){.preset = PRESET_CLUB, .seed = call_text(call, "seed")};
    if (setup->seed == NULL)
        setup->seed = dice_new_secret(call->arena);
    if (*setup->seed == '\0')
        return FAIL_AS(ERROR_USAGE, call->error, "--seed: it is empty.");
    return read_tables(call, setup) && read_campaign_files(call, setup);
}
