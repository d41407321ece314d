/* `check`: every fault of a club's tables or campaign, in one run. */
#include "command/campaign.h"

#include "base/index.h"
#include "command/call.h"
#include "rules/split.h"
#include "store/csv.h"
#include "store/files.h"
#include "store/opening.h"
#include "tabletop/papers/papers.h"
#include "tabletop/registry.h"

/* A file that cannot be read gives way to ours, so that the others can still be checked. */
static Workbook read_tables(FileList tables, const char *path, Error *error)
{
    Workbook workbook;
    if (csv_read_workbook(tables, path, &workbook, error))
        return workbook;
    const FileList shipped = assets_under(error->arena, "tables/");
    FOR_ITEMS (const File, file, shipped) {
        Sheet sheet;
        if (workbook_find(&workbook, file->name) == NULL && text_ends_with(file->name, ".csv") &&
            csv_read(file, file->name, &sheet, error))
            LIST_PUSH(error->arena, &workbook.sheets, sheet);
    }
    return workbook;
}

/* Draws and sizes are checked against each other even while other sheets are faulty. */
static void check_draws(const Workbook *tables, Preset preset, Error *error)
{
    Error ignored = {.arena = error->arena};
    Workbook mixed = read_tables(assets_under(error->arena, "tables/"), tables->path, &ignored);
    FOR_ITEMS (Sheet, sheet, mixed.sheets) {
        if (text_equal(sheet->name, "recruitment.csv") || text_equal(sheet->name, "sizes.csv"))
            *sheet = *workbook_find(tables, sheet->name);
    }
    const Rules *rules = rules_read(&mixed, preset, &ignored);
    if (rules != NULL)
        split_check_draws(rules, workbook_find(tables, "recruitment.csv"), error);
}

static void check_tabletop(const Workbook *tables, Error *error)
{
    for (int i = 0; i < all_rule_sets.count; i++) {
        const RuleSet *set = all_rule_sets.at[i];
        mapping_read(tables, set, error);
        if (set->book != NULL)
            reference_describe(doc_new(error->arena), tables, set, error);
    }
}

const Rules *check_tables(FileList tables, const char *path, Preset preset, Error *error)
{
    const int faults = error->count;
    const Workbook workbook = read_tables(tables, path, error);
    const Rules *rules = rules_read(&workbook, preset, error);
    if (rules != NULL)
        split_check_draws(rules, workbook_find(&workbook, "recruitment.csv"), error);
    else
        check_draws(&workbook, preset, error);
    check_tabletop(&workbook, error);
    return error->count == faults ? rules : NULL;
}

/* The two presets share most faults, and each is told once. */
static const Rules *check_both_presets(FileList tables, const char *path, Error *error)
{
    Error found = {.arena = error->arena};
    const Rules *rules = check_tables(tables, path, PRESET_CLUB, &found);
    const int club_faults = found.count;
    check_tables(tables, path, PRESET_PRINTED, &found);

    Index told = {.arena = error->arena};
    FOR_ITEMS (const char *, message, found.messages) {
        if (index_get(&told, *message) == NULL)
            error_add(error, "%s", *message);
        index_put(&told, *message, error);
    }
    error->count += max_int(club_faults - ERROR_MESSAGES_MAX, 0);
    return rules;
}

static bool check_campaign(Call *call, FileList files, const char *path)
{
    FileList changes = {0};
    const char *tables_path = call_path(call, "tables");
    if (tables_path != NULL)
        call_tables(call, "tables", &changes);
    const File *settings = files_find(files, "settings.csv");
    if (settings != NULL)
        LIST_PUSH(call->arena, &changes,
                  (File){CAMPAIGN_SETTINGS_SHEET, settings->bytes, settings->size});
    const Rules *rules = check_both_presets(campaign_tables(call->arena, changes),
                                            tables_path != NULL ? tables_path : path, call->error);
    if (rules == NULL)
        rules = campaign_read_rules(campaign_tables(call->arena, (FileList){0}), "tables",
                                    PRESET_CLUB, call->error);

    Workbook workbook;
    if (!csv_read_workbook(files, path, &workbook, call->error))
        return false;
    const World *world = opening_draft(&workbook, rules, call->error);
    opening_check_links(world, path, call->error);
    if (call->error->count > 0)
        return false;
    doc_paragraph(call->doc, "%s is a sound campaign, with %s, %s and %s.", path,
                  text_counted(call->arena, world->places.count, "place", "places"),
                  text_counted(call->arena, world->links.count, "link", "links"),
                  text_counted(call->arena, world->units.count, "regiment", "regiments"));
    return true;
}

static bool check_club_tables(Call *call, const char *path)
{
    FileList changes = {0};
    call_tables(call, "folder", &changes);
    check_both_presets(campaign_tables(call->arena, changes), path, call->error);
    doc_paragraph(call->doc, "%s holds %s, sound under both presets.", path,
                  text_counted(call->arena, changes.count, "table", "tables"));
    return call->error->count == 0;
}

static bool run_check(Call *call)
{
    const char *path = call_path(call, "folder");
    FileList files;
    if (!call_folder(call, "folder", &files))
        return false;
    const bool is_campaign =
        files_find(files, "campaign.csv") != NULL || files_find(files, "places.csv") != NULL;
    return is_campaign ? check_campaign(call, files, path) : check_club_tables(call, path);
}

static const Parameter parameters[] = {
    {ARGUMENT("folder", "DIR", "A folder of tables, or a campaign's folder"), .required = true},
    {OPTION("tables", "DIR", "The tables that the campaign is meant for")},
};

const Command command_check = {
    .name = "check",
    .summary = "List every fault of a club's tables or campaign",
    .help = "Finds bad cells, gaps and overlaps in die ranges, draws that cannot be split, unknown "
            "references, and places that cannot be reached. It needs no campaign file.",
    .example = "check our-tables",
    PARAMETERS(parameters),
    .local = true,
    .run = run_check,
};
