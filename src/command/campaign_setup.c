/* The part of command/call.h that finds tables and campaigns: shipped, stored or in a folder. */
#include <unistd.h>

#include "command/source.h"

bool call_lay_folder(Call *call, const char *name, const TableLayer **tables)
{
    const char *path = call_path(call, name);
    if (path == NULL)
        return true;
    const int faults = call->error->count;
    FileList files;
    if (call_folder(call, name, &files))
        *tables = loader_folder(*tables, files, path, call->error);
    return call->error->count == faults;
}

static void add_notes(Call *call, MessageList notes)
{
    FOR_ITEMS (const Message, note, notes)
        call_note(call, "%s", note->text);
}

void call_note_tables(Call *call, const TableLayer *tables, Preset preset)
{
    add_notes(call, loader_notes(tables, preset));
}

const TableLayer *call_tables(Call *call)
{
    if (call_campaign(call) != NULL && call_campaign(call)->store != NULL)
        return campaign_tables(call_campaign(call));
    const TableLayer *tables = loader_shipped(call->arena);
    return call_lay_folder(call, "tables", &tables) ? tables : NULL;
}

const Rules *call_rules(Call *call)
{
    if (call_campaign(call) != NULL)
        return call_campaign(call)->rules;
    Preset preset = PRESET_CLUB;
    const TableLayer *tables = call_tables(call);
    if (tables == NULL || !call_word(call, "preset", &preset_words, &preset))
        return NULL;
    call_note_tables(call, tables, preset);
    return campaign_read_rules(tables, preset, call->error);
}

const Workbook *call_tabletop(Call *call)
{
    const TableLayer *tables = call_tables(call);
    if (tables == NULL)
        return NULL;
    call_note_tables(call, tables, PRESET_CLUB);
    return loader_tabletop_sheets(tables);
}

const Sheet *call_profile(Call *call, const char *name)
{
    Sheet *profile = NEW(call->arena, Sheet);
    return call_sheet(call, name, profile) ? profile : NULL;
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
        return FAIL_AS(ERROR_USAGE, call->error, "{--seed}: it is empty.");
    setup->tables = call_tables(call);
    return setup->tables != NULL && call_word(call, "preset", &preset_words, &setup->preset) &&
           read_campaign_files(call, setup);
}
