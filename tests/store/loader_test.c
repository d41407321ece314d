/* Tables in layers. The changes here are made up, so that each kind of change is tried. */
#include "store/loader.h"

#include "command/campaign.h"
#include "store/csv.h"
#include "store/files.h"
#include "store/overlay.h"
#include "support/suite.h"

static const TableChange changes[] = {
    ROW_ADDED("war.csv", "detour", "0"),
    ROW_RENAMED("war.csv", "detour", "enemy_detour_days"),
    ROW_RENAMED("war.csv", "miles", "road_pace"),
    ROW_RENAMED("war.csv", "road_pace", "road_miles"),
    ROW_RETIRED("war.csv", "mud", "roads are always dry"),
    ROW_ADDED("modifiers.csv", "officers", "0"),
    ROW_RENAMED("tabletop/generic.csv", "ratio", "men_a_figure"),
    ROW_RETIRED("tabletop/generic.csv", "flags", "labels show none"),
    SHEET_ADDED("participation.csv", "min,max,percent\n1,1,100\n"),
    SHEET_ADDED("tabletop/scenarios*", AS_SHIPPED),
    SHEET_RETIRED("weather.csv", "it is always fine"),
    END_OF_CHANGES,
};

static FileList shipped_files(void)
{
    return assets_under(arena, "tables/");
}

static const TableLayer *release(void)
{
    return loader_release(arena, shipped_files(), changes);
}

static FileList one_file(const char *name, const char *text)
{
    FileList files = {0};
    LIST_PUSH(arena, &files, (File){name, text, strlen(text)});
    return files;
}

/* A shipped file, with its line that starts so replaced. */
static FileList edited(const char *name, const char *start, const char *lines)
{
    const char *text = files_find(shipped_files(), name)->bytes;
    const char *at = strstr(text, TEXT_JOIN(arena, "", "\n", start));
    ck_assert_ptr_nonnull(at);
    return one_file(name, text_format(arena, "%.*s\n%s%s", (int)(at - text), text, lines,
                                      strchr(at + 1, '\n') + 1));
}

static const TableLayer *club(const TableLayer *under, FileList files)
{
    const TableLayer *tables = loader_folder(under, files, "ours", &error);
    ASSERT_OK(error.count == 0);
    return tables;
}

static const TableLayer *stored(const TableLayer *under, FileList differences)
{
    return loader_stored(under, files_overlay(arena, shipped_files(), differences), "war.muster");
}

static const Rules *try_rules(const TableLayer *tables)
{
    return rules_read(loader_war_sheets(tables), PRESET_CLUB, &error);
}

static const Rules *rules_under(const TableLayer *tables, Preset preset)
{
    const Rules *rules = rules_read(loader_war_sheets(tables), preset, &error);
    ASSERT_OK(rules != NULL);
    return rules;
}

static const Rules *club_rules(const char *name, const char *text)
{
    return rules_under(club(release(), one_file(name, text)), PRESET_CLUB);
}

static const char *notes_of(const TableLayer *tables, Preset preset)
{
    return messages_text(arena, loader_notes(tables, preset));
}

TEST(two_lines_change_one_setting_under_one_preset)
{
    const TableLayer *tables =
        club(release(), one_file("war.csv", "Club;Setting\n30;Road miles\n"));
    ck_assert_int_eq(rules_under(tables, PRESET_CLUB)->war.road_miles, 30);
    ck_assert_int_eq(rules_under(tables, PRESET_CLUB)->war.trail_miles, 8);
    ck_assert_int_eq(rules_under(tables, PRESET_PRINTED)->war.road_miles, 12);
    ck_assert_str_eq(notes_of(tables, PRESET_CLUB), "");
    ck_assert_str_eq(notes_of(tables, PRESET_PRINTED),
                     "ours/war.csv: it has no column printed, and so no effect under that preset.");
}

TEST(each_layer_lies_over_those_before_it)
{
    const TableLayer *tables =
        stored(release(), edited("war.csv", "march_days", "march_days,1,9\n"));
    tables = club(tables, one_file("war.csv", "setting,club\nroad_miles,30\ntrail_miles,5\n"));
    tables = loader_campaign(
        tables, one_file("settings.csv", "setting,printed,club\ntrail_miles,,2\n"), "map");
    const Rules *rules = rules_under(tables, PRESET_CLUB);
    ck_assert_int_eq(rules->war.march_days, 9);
    ck_assert_int_eq(rules->war.road_miles, 30);
    ck_assert_int_eq(rules->war.trail_miles, 2);
    ck_assert_int_eq(rules_under(tables, PRESET_PRINTED)->war.trail_miles, 8);
    ck_assert_str_eq(notes_of(tables, PRESET_CLUB),
                     "ours/war.csv, row 3: this has no effect, because map/settings.csv sets "
                     "trail_miles to 2.");
}

TEST(a_fault_is_told_of_the_layer_that_it_is_in)
{
    const TableLayer *tables =
        stored(release(), edited("war.csv", "march_days", "march_days,1,99\n"));
    tables =
        club(tables, one_file("war.csv", "Ours\n\nsetting,club\ntrail_miles,x\nraod_miles,1\n"));
    tables = loader_campaign(tables, one_file("settings.csv", "setting,club\nlate_on,7\n"), "map");
    ck_assert_ptr_null(try_rules(tables));
    ck_assert_str_eq(
        error_text(&error),
        "war.muster/war.csv, row 2, column club: '99' is not between 1 and 31.\n"
        "ours/war.csv, row 4, column club: 'x' is not a whole number.\n"
        "ours/war.csv, row 5, column setting: there is no setting 'raod_miles'. Did you mean "
        "'road_miles'?\n"
        "map/settings.csv, row 2, column club: '7' is not between 0 and 6.");
}

static const struct {
    const char *text;
    const char *fault;
} refusals[] = {
    {"setting,value\nroad_miles,3\n", "row 1: the header has no column printed or club"},
    {"setting,printed,clbu\nroad_miles,3,3\n", "Did you mean 'club'?"},
    {"road_miles,3\n", "no header was found; its header row should name setting, printed and club"},
    {"setting,club\n", "ours/war.csv: there are no rows under the header"},
    {"setting,club\nroad_miles,\n", "row 2, column club: it is empty"},
    {"setting,club\nroad_miles,1,000\n", "row 2: there are 3 cells under a header of 2"},
    {"setting,club\n,3\n", "row 2, column setting: it is empty"},
    {"setting,club\nmiles,3\nroad_miles,4\n", "row 3, column setting: road_miles is set twice"},
    {"setting,club\nlate_on,3\n", "row 2, column setting: late_on belongs in settings.csv"},
};

TEST_EACH(a_faulty_house_rule_is_refused, 0, COUNT_OF(refusals))
{
    ASSERT_REFUSED(try_rules(club(release(), one_file("war.csv", refusals[_i].text))),
                   refusals[_i].fault);
}

TEST(an_empty_cell_keeps_its_value_only_in_a_sheet_that_is_not_full)
{
    const TableLayer *some =
        club(release(), one_file("settings.csv", "setting,printed,club\nall_draws_count,,yes\n"));
    ck_assert(rules_under(some, PRESET_PRINTED)->settings.all_draws_count);
    const TableLayer *full =
        club(release(), edited("settings.csv", "all_draws_count", "all_draws_count,,yes\n"));
    ck_assert(!rules_under(full, PRESET_PRINTED)->settings.all_draws_count);
}

TEST(modifiers_keep_their_limits_unless_a_full_sheet_leaves_the_column_out)
{
    const Rules *rules = club_rules("modifiers.csv", "modifier,value\nregiments,3\n");
    ck_assert_int_eq(rules->tables.modifiers[MODIFIER_REGIMENTS].value, 3);
    ck_assert_int_eq(rules->tables.modifiers[MODIFIER_REGIMENTS].limit, 2);

    const char *full = "modifier,value";
    for (int modifier = 0; modifier < MODIFIER_COUNT; modifier++)
        full = text_format(arena, "%s\n%s,1", full, word_of(&modifier_words, modifier));
    rules = club_rules("modifiers.csv", full);
    ck_assert_int_eq(rules->tables.modifiers[MODIFIER_REGIMENTS].limit, 0);
}

TEST(no_shipped_row_comes_back_into_a_sheet_that_is_laid_whole)
{
    ck_assert_int_eq(club_rules("turnout.csv", "min,max,turnout\n1,2,A\n")->tables.turnout.count,
                     1);
    ck_assert_int_eq(club_rules("sizes.csv", "men,foot\n100,yes\n")->tables.sizes.count, 1);
    const Rules *rules = club_rules("tribes.csv", "tribe,name,status,a,b\nmiami,Miami,A,1,1\n");
    ck_assert_int_eq(rules->tables.tribes.count, 1);
}

TEST(what_was_added_is_off_in_a_stored_campaign_and_as_shipped_in_a_folder)
{
    FileList old = files_overlay(arena, edited("war.csv", "enemy_detour_days", ""),
                                 edited("modifiers.csv", "construction,officers", ""));
    const FileList shipped = shipped_files();
    FOR_ITEMS (const File, file, shipped) {
        if (files_find(old, file->name) == NULL && !text_equal(file->name, "participation.csv") &&
            !text_starts_with(file->name, "tabletop/scenarios"))
            LIST_PUSH(arena, &old, *file);
    }
    const TableLayer *campaign = loader_stored(release(), old, "war.muster");
    const TableLayer *same[] = {campaign, club(campaign, old),
                                club(release(), loader_files(campaign))};
    for (int i = 0; i < COUNT_OF(same); i++) {
        const Rules *rules = rules_under(same[i], PRESET_CLUB);
        ck_assert_int_eq(rules->war.enemy_detour_days, 0);
        ck_assert_int_eq(rules->tables.modifiers[MODIFIER_OFFICERS].value, 0);
        ck_assert_int_eq(rules->tables.participation.count, 1);
        ck_assert_ptr_nonnull(files_find(loader_files(same[i]), "tabletop/scenarios.csv"));
    }

    const Rules *rules = rules_under(club(release(), old), PRESET_CLUB);
    ck_assert_int_gt(rules->war.enemy_detour_days, 0);
    ck_assert_int_eq(rules->tables.modifiers[MODIFIER_OFFICERS].value, 1);
    ck_assert_int_eq(rules->tables.participation.count, 5);
}

TEST(a_stored_campaign_keeps_its_values_when_the_shipped_ones_change)
{
    const FileList kept =
        loader_files(club(release(), one_file("war.csv", "setting,club\nmiles,30")));
    FileList later = files_overlay(arena, edited("war.csv", "trail_miles", "trail_miles,1,1\n"),
                                   one_file("turnout.csv", "min,max,turnout\n1,6,A\n"));
    later = files_overlay(arena, shipped_files(), later);
    const Rules *rules = rules_under(
        loader_stored(loader_release(arena, later, changes), kept, "war.muster"), PRESET_CLUB);
    ck_assert_int_eq(rules->war.road_miles, 30);
    ck_assert_int_eq(rules->war.trail_miles, 8);
    ck_assert_int_eq(rules->tables.turnout.count, 3);
}

TEST(an_old_name_works_in_every_layer)
{
    const TableLayer *old = stored(release(), edited("war.csv", "road_miles", "miles,7,7\n"));
    ck_assert_int_eq(rules_under(old, PRESET_CLUB)->war.road_miles, 7);
    ck_assert_int_eq(club_rules("war.csv", "setting,club\nRoad pace,6\n")->war.road_miles, 6);
    const FileList own = one_file("settings.csv", "setting,club\nmiles,5\n");
    ck_assert_int_eq(rules_under(loader_campaign(old, own, "map"), PRESET_CLUB)->war.road_miles, 5);
}

TEST(what_is_retired_is_passed_over_in_a_stored_campaign_and_noted_in_a_folder)
{
    const FileList old = files_overlay(arena, one_file("weather.csv", "\"unreadable"),
                                       edited("war.csv", "road_miles", "mud,1,1\nmiles,7,7\n"));
    const TableLayer *layers[] = {stored(release(), old), club(release(), old)};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        ck_assert_int_eq(rules_under(layers[i], PRESET_CLUB)->war.road_miles, 7);
        ck_assert_ptr_null(files_find(loader_files(layers[i]), "weather.csv"));
        ASSERT_LACKS(files_find(loader_files(layers[i]), "war.csv")->bytes, "\nmud,");
    }
    ck_assert_str_eq(notes_of(layers[0], PRESET_CLUB), "");
    ck_assert_str_eq(
        notes_of(layers[1], PRESET_CLUB),
        "ours/weather.csv is retired, and has no effect: it is always fine.\n"
        "ours/war.csv, row 3: mud is retired, and has no effect: roads are always dry.");

    const TableLayer *own =
        loader_campaign(release(), one_file("settings.csv", "setting,club\nmud,5\n"), "map");
    rules_under(own, PRESET_CLUB);
    ASSERT_CONTAINS(notes_of(own, PRESET_CLUB), "map/settings.csv, row 2: mud is retired");
}

TEST(a_whole_file_keeps_the_shipped_words_and_the_clubs_own_columns)
{
    const FileList files =
        one_file("modifiers.csv", "modifier,value,Why\nraided,-3,\"=a, \"\"b\"\"\"");
    const char *text = files_find(loader_files(club(release(), files)), "modifiers.csv")->bytes;
    ASSERT_CONTAINS(text, "table,modifier,value,limit,source,meaning,Why\n");
    ASSERT_CONTAINS(text, "\nrecruitment,raided,-3,1,article,The British have raided the region,"
                          "\"'=a, \"\"b\"\"\"\n");
}

TEST(a_stored_table_that_cannot_be_parsed_gives_its_cause)
{
    ASSERT_REFUSED(try_rules(stored(release(), one_file("sizes.csv", "men\n\"300\n"))),
                   "war.muster/sizes.csv, row 2: a quotation mark is opened and not closed");
    ASSERT_REFUSED(try_rules(stored(release(), one_file("war.csv", "PK\3\4"))),
                   "war.muster/war.csv is a spreadsheet workbook");
}

TEST(a_stored_slip_in_the_other_presets_title_does_no_harm)
{
    const FileList slip = one_file("war.csv", "setting,prnited,club\nroad_miles,1,30\n");
    ck_assert_int_eq(rules_under(stored(release(), slip), PRESET_CLUB)->war.road_miles, 30);
}

TEST_EACH(a_full_sheet_mends_a_faulty_stored_one, 0, 2)
{
    static const char *const faulty[] = {"\"", "setting,club\nraod_miles,3\n"};
    const TableLayer *tables = stored(release(), one_file("war.csv", faulty[_i]));
    ASSERT_REFUSED(try_rules(club(tables, one_file("war.csv", "setting,club\nmiles,3\n"))),
                   "war.muster/war.csv");
    ck_assert_int_eq(rules_under(club(tables, shipped_files()), PRESET_CLUB)->war.road_miles, 12);
}

static const TableLayer *format_1_tables(FileList *files)
{
    File file;
    Store store;
    FileList own;
    ASSERT_OK(file_read(source_path("tests/store/format-1/mid-war.campaign"), &file, &error));
    write_bytes("war.muster", file.bytes, file.size);
    ASSERT_OK(store_open(&store, "war.muster", STORE_READ, &error) &&
              store_load_tables(&store, 1, TABLES_CAMPAIGN, &own) &&
              store_load_tables(&store, 1, TABLES_TABLETOP, files));
    store_close(&store);
    *files = files_overlay(arena, own, *files);
    return loader_stored(loader_shipped(arena), *files, "war.muster");
}

static void assert_rows_are_accounted_for(const Sheet *sheet)
{
    const KeyedColumns *columns = catalogue_kind(sheet->name)->columns;
    for (int i = 1; i < sheet->origins.count; i++) {
        const int keys = keyed_column(arena, sheet->rows.at, columns->key);
        const char *key = sheet_row_cell(&sheet->rows.at[i], keys);
        const TableChange *added =
            catalogue_find(arena, catalogue_changes, TABLE_ADDED, sheet->name, key);
        ck_assert_msg(text_starts_with(sheet->origins.at[i].path, "war.muster") ||
                          (added != NULL && added->text != NULL),
                      "%s of %s needs a ROW_ADDED in store/catalogue.c", key, sheet->name);
    }
}

/* Otherwise an old campaign would quietly play by the shipped value. */
TEST(every_row_and_sheet_since_the_first_release_says_what_turns_it_off)
{
    FileList first;
    const TableLayer *tables = format_1_tables(&first);
    const Workbook *parts[] = {loader_war_sheets(tables), loader_tabletop_sheets(tables)};
    for (int part = 0; part < COUNT_OF(parts); part++) {
        FOR_ITEMS (const Sheet, sheet, parts[part]->sheets) {
            const TableChange *added =
                catalogue_find(arena, catalogue_changes, TABLE_ADDED, sheet->name, NULL);
            if (catalogue_kind(sheet->name)->laying != LAID_BY_ROW)
                ck_assert_msg(files_find(first, sheet->name) != NULL || added != NULL,
                              "%s needs a SHEET_ADDED in store/catalogue.c", sheet->name);
            else if (added == NULL || added->text != AS_SHIPPED)
                assert_rows_are_accounted_for(sheet);
        }
    }
    ASSERT_OK(check_tables(tables, PRESET_CLUB, &error) != NULL);
    ASSERT_OK(check_tables(tables, PRESET_PRINTED, &error) != NULL);
}
