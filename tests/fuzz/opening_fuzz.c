/* Any bytes as one sheet of a campaign's folder, or of the tables. The first line names it. */
#include "fuzz/fuzz.h"
#include "store/files.h"

static bool replace_sheet(Arena *arena, const File *input, FileList *files)
{
    const size_t length = strcspn(input->bytes, "\n");
    const char *name = text_slice(arena, input->bytes, length);
    if (input->bytes[length] != '\n' || files_find(*files, name) == NULL)
        return false;
    File file = {name, input->bytes + length + 1, input->size - length - 1};
    *files = files_overlay(arena, *files, (FileList){&file, 1, 1});
    return true;
}

void fuzz_one(const File *input, Error *error)
{
    Arena *arena = error->arena;
    CampaignSetup setup = {loader_shipped(arena), assets_under(arena, "campaigns/detroit-1812/"),
                           "campaign", PRESET_CLUB, "fuzz"};
    Campaign campaign;
    FileList tables = loader_files(setup.tables);
    if (!replace_sheet(arena, input, &setup.files) && !replace_sheet(arena, input, &tables))
        return;
    setup.tables = loader_folder(setup.tables, tables, "ours", error);
    loader_notes(campaign_setup_tables(&setup), setup.preset);
    loader_files(setup.tables);
    if (campaign_open_war(&campaign, &setup, error)) {
        FOR_EACH (Region, region, campaign.world->regions)
            region->musters = tables_recruitment(&campaign.rules->tables, region->key) != NULL;
        fuzz_play(&campaign, error);
    }
}
