/* A campaign's own copy of the tables: `tables`, `tables export` and `tables adopt`. */
#include "command/call.h"
#include "command/campaign.h"
#include "store/csv.h"
#include "store/files.h"
#include "store/opening.h"

static bool load_tables(Call *call, FileList *tables)
{
    FileList own = {0};
    FileList tabletop = {0};
    const Campaign *campaign = call->campaign;
    if (campaign != NULL &&
        !(store_load_tables(campaign->store, campaign->moment, TABLES_CAMPAIGN, &own) &&
          store_load_tables(campaign->store, campaign->moment, TABLES_TABLETOP, &tabletop)))
        return false;
    *tables = campaign_tables(call->arena, files_overlay(call->arena, own, tabletop));
    return true;
}

static bool same_cells(const SheetRow *a, const SheetRow *b)
{
    bool same = a->cells.count == b->cells.count;
    for (int i = 0; same && i < a->cells.count; i++)
        same = text_equal(a->cells.at[i], b->cells.at[i]);
    return same;
}

/* By their cells, since a spreadsheet changes the bytes of whatever it saves. `old` may be NULL. */
static bool differs(Arena *arena, const File *file, const File *old)
{
    Error ignored = {.arena = arena};
    Sheet a;
    Sheet b;
    if (old == NULL || !csv_read(file, "", &a, &ignored) || !csv_read(old, "", &b, &ignored))
        return true;
    bool same = a.rows.count == b.rows.count;
    for (int i = 0; same && i < a.rows.count; i++)
        same = same_cells(&a.rows.at[i], &b.rows.at[i]);
    return !same;
}

static bool run_tables(Call *call)
{
    static const Column columns[] = {{"table", "Table"}, {"changed", "Differs from the shipped"}};
    FileList tables;
    if (!load_tables(call, &tables))
        return false;
    const FileList shipped = assets_under(call->arena, "tables/");
    doc_title(call->doc, "The campaign's tables");
    Table *table = DOC_TABLE(call->doc, columns);
    FOR_ITEMS (const File, file, tables)
        TABLE_ROW(table, cell_text(file->name),
                  cell_flag(differs(call->arena, file, files_find(shipped, file->name))));
    table_sort(table, 0, false);
    return true;
}

static bool run_export(Call *call)
{
    const char *path = call_path(call, "folder");
    FileList tables;
    if (!load_tables(call, &tables) || !folder_write(path, tables, call->error))
        return false;
    doc_paragraph(call->doc,
                  "Wrote %s to %s. Edit them in a spreadsheet, saving each as CSV, and then use "
                  "`muster %s %s`.",
                  text_counted(call->arena, tables.count, "table", "tables"), path,
                  call->campaign != NULL ? "tables adopt" : "new FILE --tables", path);
    return true;
}

static void announce(Call *call, TextList names)
{
    Turn turn;
    const Correction correction = call_correction(call, &turn);
    const char *list = text_series(call->arena, names, "and");
    correction_report(&correction, &world_war(turn.world)->record,
                      text_format(call->arena, "The umpire adopts a new %s", list));
    call_summary(call, correction_audience(&correction, AUDIENCE_ALL), "%s",
                 correction_sentence(&correction, text_format(call->arena, "Adopted %s", list)));
    doc_paragraph(call->doc, "Adopted %s from now on. What has been played stays as it was.", list);
}

static bool run_adopt(Call *call)
{
    const World *world = call->campaign->world;
    FileList tables;
    FileList offered = {0};
    if (!load_tables(call, &tables))
        return false;
    call_tables(call, "folder", &offered);
    const Rules *rules =
        check_tables(files_overlay(call->arena, tables, offered), call_path(call, "folder"),
                     world_war(world)->preset, call->error);
    if (call->error->count > 0 || !opening_fits_rules(world, rules, call->error))
        return false;

    TextList names = {0};
    FOR_ITEMS (const File, file, offered) {
        if (differs(call->arena, file, files_find(tables, file->name))) {
            LIST_PUSH(call->arena, &call->new_tables, *file);
            LIST_PUSH(call->arena, &names, file->name);
        }
    }
    call->unchanged = names.count == 0;
    if (call->unchanged)
        doc_paragraph(call->doc, "Those are the tables that the campaign has already.");
    else
        announce(call, names);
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
    .role = ROLE_UMPIRE,
    .access = ACCESS_CHANGE,
    .local = true,
    .run = run_adopt,
};
