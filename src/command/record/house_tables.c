/* A campaign's own copy of the tables: `tables`, `tables export` and `tables adopt`. */
#include "command/call.h"
#include "command/campaign.h"
#include "store/csv.h"
#include "store/files.h"
#include "store/opening.h"

/* By their cells, since a spreadsheet changes the bytes of whatever it saves. `old` may be NULL. */
static bool differs(Arena *arena, const File *file, const File *old)
{
    if (old != NULL && files_identical(file, old))
        return false;
    Error ignored = {.arena = arena};
    Sheet a;
    Sheet b;
    if (old == NULL || !csv_read(file, "", &a, &ignored) || !csv_read(old, "", &b, &ignored))
        return true;
    bool same = a.rows.count == b.rows.count;
    for (int i = 0; same && i < a.rows.count; i++)
        same = sheet_rows_equal(&a.rows.at[i], &b.rows.at[i]);
    return !same;
}

static bool run_tables(Call *call)
{
    static const Column columns[] = {{"table", "Table"}, {"changed", "Differs from the shipped"}};
    const TableLayer *tables = call_tables(call);
    if (tables == NULL)
        return false;
    const FileList files = loader_files(tables);
    const FileList shipped = loader_files(loader_shipped(call->arena));
    doc_title(call->doc, "The campaign's tables");
    Table *table = DOC_TABLE(call->doc, columns);
    FOR_ITEMS (const File, file, files)
        TABLE_ROW(table, cell_text(file->name),
                  cell_flag(differs(call->arena, file, files_find(shipped, file->name))));
    table_sort(table, 0, false);
    return true;
}

static bool run_export(Call *call)
{
    const char *path = call_path(call, "folder");
    const TableLayer *tables = call_tables(call);
    if (tables == NULL)
        return false;
    const FileList files = loader_files(tables);
    if (!folder_write(path, files, call->error))
        return false;
    doc_paragraph(call->doc,
                  "Wrote %s to %s. Edit them in a spreadsheet, saving each as CSV, and then use "
                  "`muster %s %s`.",
                  text_counted(call->arena, files.count, "table", "tables"), path,
                  call_has_campaign(call) ? "tables adopt" : "new FILE --tables", path);
    return true;
}

static void announce(Call *call, Campaign *campaign, TextList names)
{
    Turn turn;
    const Correction correction = call_correction(call, campaign, &turn);
    const char *list = text_series(call->arena, names, "and");
    correction_report(&correction, &world_war(turn.world)->record,
                      text_format(call->arena, "The umpire adopts a new %s", list));
    call_summary(call, correction_audience(&correction, AUDIENCE_ALL), "%s",
                 correction_sentence(&correction, text_format(call->arena, "Adopted %s", list)));
    doc_paragraph(call->doc, "Adopted %s from now on. What has been played stays as it was.", list);
}

/* Gives the names of the sheets that change. Each is stored whole. */
static TextList take_changes(Call *call, FileList before, FileList after)
{
    TextList names = {0};
    FOR_ITEMS (const File, file, after) {
        if (differs(call->arena, file, files_find(before, file->name))) {
            LIST_PUSH(call->arena, &call->new_tables, *file);
            LIST_PUSH(call->arena, &names, file->name);
        }
    }
    return names;
}

static bool run_adopt(Call *call, Campaign *campaign)
{
    const World *world = campaign->world;
    const Preset preset = world_war(world)->preset;
    const TableLayer *present = call_tables(call);
    if (present == NULL)
        return false;
    const TableLayer *offered = present;
    call_lay_folder(call, "folder", &offered);
    const Rules *rules = check_tables(offered, preset, call->error);
    if (call->error->count > 0 || !opening_fits_rules(world, rules, call->error))
        return false;

    call_note_tables(call, offered, preset);
    const TextList names = take_changes(call, loader_files(present), loader_files(offered));
    call->unchanged = names.count == 0;
    if (call->unchanged)
        doc_paragraph(call->doc, "Those are the tables that the campaign has already.");
    else
        announce(call, campaign, names);
    return true;
}

const Command command_tables = {
    .name = "tables",
    .summary = "List the campaign's tables, and which are not as shipped",
    .example = "tables",
    .access = ACCESS_READ,
    .run = run_tables,
};

static const Parameter export_parameters[] = {
    {ARGUMENT("folder", "DIR", "A new folder to put them in"), .required = true},
    {FLAG("shipped", "The tables that come with Muster; needs no campaign"), .standalone = true},
};

const Command command_tables_export = {
    .name = "tables export",
    .summary = "Write the campaign's tables out as CSV files to edit",
    .example = "tables export our-tables",
    PARAMETERS(export_parameters),
    .access = ACCESS_READ,
    .local = true,
    .run = run_export,
};

static const Parameter adopt_parameters[] = {
    {ARGUMENT("folder", "DIR", "The edited tables, all or some"), .required = true},
    {WHY_OPTION},
};

const Command command_tables_adopt = {
    .name = "tables adopt",
    .summary = "Play by edited tables from now on",
    .help = "The tables are checked first. Earlier steps keep the tables that they were played by, "
            "and undo takes the new ones back.",
    .example = "tables adopt our-tables --why 'Smaller militia draws'",
    PARAMETERS(adopt_parameters),
    .role = ROLE_HOST,
    .access = ACCESS_CHANGE,
    .local = true,
    .run_on = run_adopt,
};
