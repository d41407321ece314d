/* `check`: every fault of a club's tables or campaign, in one run. */
#include "command/campaign.h"

#include <sys/stat.h>

#include "command/call.h"
#include "rules/split.h"
#include "store/csv.h"
#include "store/opening.h"
#include "tabletop/army/ships.h"
#include "tabletop/papers/papers.h"
#include "tabletop/registry.h"
#include "tabletop/scenario/scenario.h"

/* Draws and sizes are checked against each other even while other sheets are faulty. */
static void check_draws(const Workbook *sheets, Preset preset, Error *error)
{
    Error ignored = {.arena = error->arena};
    const Workbook *mixed = loader_war_sheets(loader_shipped(error->arena));
    FOR_ITEMS (Sheet, sheet, mixed->sheets) {
        if (text_equal(sheet->name, "recruitment.csv") || text_equal(sheet->name, "sizes.csv"))
            *sheet = *workbook_find(sheets, sheet->name);
    }
    const Rules *rules = rules_read(mixed, preset, &ignored);
    if (rules != NULL)
        split_check_draws(rules, workbook_find(sheets, "recruitment.csv"), error);
}

static void check_tabletop(const Workbook *tables, Error *error)
{
    FOR_ITEMS (const Sheet, sheet, tables->sheets)
        workbook_require(tables, sheet->name, error);
    scenario_check_tables(tables, error);
    ships_read_classes(tables, &(ShipClasses){0}, error);
    const TextList profiles = rule_set_profile_keys(error->arena, tables);
    FOR_ITEMS (const char *const, key, profiles) {
        if (rule_set_find(error->arena, all_rule_sets, *key) != NULL || !text_is_key(*key))
            error_add(error,
                      "A profile cannot be called %s.csv. Name it with letters, digits and "
                      "hyphens, and not for a game of Muster's own.",
                      *key);
        else
            rule_set_mapping(tables, *key, error);
    }
    for (int i = 0; i < all_rule_sets.count; i++) {
        const RuleSet *set = all_rule_sets.at[i];
        mapping_read(tables, set, error);
        if (set->book != NULL)
            reference_describe(doc_new(error->arena), tables, set, error);
    }
}

/* Several readers may meet one fault, and the two presets share most of theirs. */
static void tell_once(const Error *found, Error *error)
{
    FOR_ITEMS (const Message, message, found->messages) {
        if (!messages_include(error->messages, message->text))
            error_add_message(error, *message);
    }
    if (error->messages.count == ERROR_MESSAGES_MAX)
        error->count = max_int(error->count, found->count);
}

const Rules *check_tables(const TableLayer *tables, Preset preset, Error *error)
{
    Error found = {.arena = error->arena};
    const Workbook *sheets = loader_war_sheets(tables);
    const Rules *rules = rules_read(sheets, preset, &found);
    if (rules != NULL)
        split_check_draws(rules, workbook_find(sheets, "recruitment.csv"), &found);
    else
        check_draws(sheets, preset, &found);
    check_tabletop(loader_tabletop_sheets(tables), &found);
    tell_once(&found, error);
    return found.count == 0 ? rules : NULL;
}

static const Rules *check_both_presets(Call *call, const TableLayer *tables)
{
    call_note_tables(call, tables, PRESET_CLUB);
    const Rules *rules = check_tables(tables, PRESET_CLUB, call->error);
    check_tables(tables, PRESET_PRINTED, call->error);
    return rules;
}

static bool check_campaign(Call *call, FileList files, const char *path)
{
    const TableLayer *tables = loader_shipped(call->arena);
    call_lay_folder(call, "tables", &tables);
    const Rules *rules = check_both_presets(call, loader_campaign(tables, files, path));
    if (rules == NULL)
        rules = campaign_read_rules(loader_shipped(call->arena), PRESET_CLUB, call->error);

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

static bool check_club_tables(Call *call, FileList files, const char *path)
{
    check_both_presets(call, loader_folder(loader_shipped(call->arena), files, path, call->error));
    doc_paragraph(call->doc, "%s holds %s, sound under both presets.", path,
                  text_counted(call->arena, files.count, "table", "tables"));
    return call->error->count == 0;
}

static bool check_profile(Call *call, const char *path)
{
    const TableLayer *tables = loader_shipped(call->arena);
    const Sheet *sheet =
        call_lay_folder(call, "tables", &tables) ? call_profile(call, "folder") : NULL;
    const Mapping *mapping =
        sheet != NULL ? rule_set_read_profile(loader_tabletop_sheets(tables), sheet, call->error)
                      : NULL;
    if (mapping != NULL)
        doc_paragraph(call->doc, "%s is a sound profile, of %s.", path, mapping->name);
    return mapping != NULL;
}

static bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

static bool run_check(Call *call)
{
    const char *path = call_path(call, "folder");
    if (is_file(path))
        return check_profile(call, path);
    FileList files;
    if (!call_folder(call, "folder", &files))
        return false;
    const bool is_campaign =
        files_find(files, "campaign.csv") != NULL || files_find(files, "places.csv") != NULL;
    return is_campaign ? check_campaign(call, files, path) : check_club_tables(call, files, path);
}

static const Parameter parameters[] = {
    {ARGUMENT("folder", "DIR", "A folder of tables, a campaign's folder, or the file of a profile"),
     .required = true},
    {OPTION("tables", "DIR", "The tables that the campaign is meant for")},
};

const Command command_check = {
    .name = "check",
    .summary = "List every fault of a club's tables, campaign or profile",
    .help = "Finds bad cells, gaps and overlaps in die ranges, draws that cannot be split, unknown "
            "references, and places that cannot be reached. It needs no campaign file.",
    .example = "check our-tables",
    PARAMETERS(parameters),
    .local = true,
    .run = run_check,
};
