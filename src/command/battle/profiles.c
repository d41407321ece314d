/* The rule sets that a campaign has: `profiles`, `profiles export` and `profiles add`. */
#include "command/battle/battle_args.h"

static bool add_row(Call *call, Table *table, const Workbook *tabletop, const char *key)
{
    const Mapping *mapping = rule_set_mapping(tabletop, key, call->error);
    if (mapping != NULL)
        TABLE_ROW(table, cell_text(key), cell_text(mapping->name), cell_number(mapping->scale),
                  cell_flag(mapping->set->book != NULL));
    return mapping != NULL;
}

static bool run_list(Call *call)
{
    static const Column columns[] = {{"id", "Key"},
                                     {"name", "Name"},
                                     {"scale", "Men a figure"},
                                     {"refereed", "Muster referees it"}};
    const Workbook *tabletop = call_tabletop(call);
    if (tabletop == NULL)
        return false;
    doc_title(call->doc, "Rule sets");
    Table *table = DOC_TABLE(call->doc, columns);
    const TextList keys = rule_set_every_key(call->arena, tabletop);
    FOR_ITEMS (const char *const, key, keys) {
        if (!add_row(call, table, tabletop, *key))
            return false;
    }
    return true;
}

const Command command_profiles = {
    .name = "profiles",
    .summary = "List the rule sets that a battle can be played under",
    .example = "profiles",
    .access = ACCESS_READ,
    .run = run_list,
};

static bool run_export(Call *call)
{
    const char *key = text_fold(call->arena, call_text(call, "profile"));
    const TableLayer *tables = call_tables(call);
    if (tables == NULL)
        return false;
    const File *file = files_find(loader_files(tables), rule_set_profile_file(call->arena, key));
    if (file == NULL)
        return FAIL(call->error, "'%s' is not a profile. Choose %s.", call_text(call, "profile"),
                    text_series(call->arena,
                                rule_set_profile_keys(call->arena, loader_tabletop_sheets(tables)),
                                "or"));
    call_document(call, TEXT_JOIN(call->arena, ".", key, "csv"), "text/csv; charset=utf-8",
                  file->bytes, file->size);
    return true;
}

static const Parameter export_parameters[] = {
    {ARGUMENT("profile", "PROFILE", "Such as black-powder"), .required = true},
};

const Command command_profiles_export = {
    .name = "profiles export",
    .summary = "Write a profile as CSV, to make your own from",
    .example = "profiles export black-powder -o ours.csv",
    PARAMETERS(export_parameters),
    .access = ACCESS_READ,
    .run = run_export,
};

static void warn_of_stagings(Call *call, const char *key)
{
    FOR_EACH (const Battle, battle, call_picture(call)->battles) {
        if (battle->state == BATTLE_DECLARED && text_equal(battle->table.rules, key))
            call_note(call, "The %s is staged under it, so print its pack again.", battle->name);
    }
}

/* It becomes one of the campaign's tables, from this step on. */
static bool run_add(Call *call, Campaign *campaign)
{
    (void)campaign;
    const Workbook *tabletop = call_tabletop(call);
    const Sheet *sheet = tabletop != NULL ? call_profile(call, "file") : NULL;
    const Mapping *mapping =
        sheet != NULL ? rule_set_read_profile(tabletop, sheet, call->error) : NULL;
    if (mapping == NULL)
        return false;
    const char *key = text_key(call->arena, mapping->name, "rules");
    const char *name = rule_set_profile_file(call->arena, key);
    const bool known = workbook_find(tabletop, name) != NULL;
    if (rule_set_find(call->arena, all_rule_sets, key) != NULL || text_equal(key, "quick") ||
        (known && !call_flag(call, "replace")))
        return FAIL(call->error,
                    known ? "There is a profile called %s already. Change the row 'name' in the "
                            "file, or give {--replace}."
                          : "%s is the name of one of Muster's own rule sets. Change the row "
                            "'name' in the file.",
                    mapping->name);
    const char *text = sheet_as_csv(call->arena, sheet);
    LIST_PUSH(call->arena, &call->new_tables, (File){name, text, strlen(text)});
    call_summary(call, AUDIENCE_ALL, "The campaign %s the profile of %s",
                 known ? "changes" : "gains", mapping->name);
    doc_paragraph(call->doc, "%s can now be chosen for any battle, as %s.", mapping->name, key);
    warn_of_stagings(call, key);
    return true;
}

static const Parameter add_parameters[] = {
    {ARGUMENT("file", "FILE", "The profile, as CSV"), .required = true},
    {FLAG("replace", "It replaces the profile of the same name")},
};

const Command command_profiles_add = {
    .name = "profiles add",
    .summary = "Store a club's own profile in the campaign",
    .help = "It is checked first, and then known by the name in its row called name.",
    .example = "profiles add ours.csv",
    PARAMETERS(add_parameters),
    .role = ROLE_HOST,
    .access = ACCESS_CHANGE,
    .run_on = run_add,
};
