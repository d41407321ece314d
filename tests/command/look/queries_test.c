/* The queries: their fixed columns, their filters, and the fog of war. */
#include <jansson.h>

#include "support/run.h"

static void play_a_season(void)
{
    run_ok("new war.muster --seed queries");
    run_ok("battle new --place queenston --attacker us us-4th-infantry '49th Foot'");
    run_ok("advance --auto");
}

static const char *const fixed[][2] = {
    {"status", "year,month,season,state,step,digest"},
    {"regiments", "id,name,side,kind,arm,men,guns,training,morale,region,place,origin,raised_men,"
                  "raised_year,raised_month"},
    {"ports", "id,name,side,lake,guns_building,ready_year,ready_month"},
    {"ships", "id,name,side,lake,guns"},
    {"tribes", "id,name,allegiance,warriors"},
    {"places", "id,name,region,side,latitude,longitude"},
    {"battles", "id,place,year,month,state,winner"},
    {"rolls", "key,year,month,table,subject,troops,dice,modifiers,total,result"},
    {"regions", "id,name"},
    {"supply", "year,month,side,points,reason"},
    {"victory", "year,month,points,reason"},
    {"news", "year,month,text"},
    {"show detroit", "fact,value"},
};

static void check_json(const char *query, const Sheet *csv, TextList columns)
{
    json_t *json = json_loads(run_ok("%s --format json", query), 0, NULL);
    const json_t *rows = json_object_get(json, "rows");
    ck_assert_int_eq((int)json_array_size(rows), csv_rows(csv));
    FOR_ITEMS (const char *, column, columns) {
        const json_t *value = json_object_get(json_array_get(rows, 0), *column);
        const char *cell = csv_cell(csv, 0, *column);
        ck_assert_msg(value != NULL, "%s has no %s", query, *column);
        if (json_is_integer(value))
            ck_assert_str_eq(text_number(arena, json_integer_value(value)), cell);
        else if (json_is_string(value))
            ck_assert_str_eq(json_string_value(value), cell);
        if (strstr(" year month step men guns total warriors latitude points ",
                   text_format(arena, " %s ", *column)) != NULL)
            ck_assert_msg(json_is_number(value), "%s of %s is no number", *column, query);
    }
    json_decref(json);
}

static void check_width(const char *query)
{
    const char *text = run_ok("%s", query);
    for (const char *line = text; *line != '\0'; line += strcspn(line, "\n") + 1)
        ck_assert_msg(text_width(line, strcspn(line, "\n")) <= 120, "%s: %.120s", query, line);
    ASSERT_LACKS(text, "\033");
}

TEST(each_query_has_its_fixed_columns_in_all_four_formats)
{
    play_a_season();
    for (int i = 0; i < COUNT_OF(fixed); i++) {
        const Sheet *csv = run_csv("%s", fixed[i][0]);
        ck_assert_int_gt(csv_rows(csv), 0);
        check_json(fixed[i][0], csv, text_split(arena, fixed[i][1], ","));
        check_width(fixed[i][0]);
        ASSERT_CONTAINS(run_ok("%s --format html", fixed[i][0]), "</html>");
    }
}

static void check_only(const char *query, const char *column, const char *value)
{
    const Sheet *rows = run_csv("%s", query);
    ck_assert_msg(csv_rows(rows) > 0, "%s gives nothing", query);
    for (int row = 0; row < csv_rows(rows); row++)
        ck_assert_str_eq(csv_cell(rows, row, column), value);
}

TEST(filters_take_keys_names_and_the_articles_spellings)
{
    play_a_season();
    check_only("regiments --region SC/NC", "region", "carolinas");
    check_only("regiments --place 'new orleans' --kind Regular", "place", "new-orleans");
    check_only("ports --lake 'Lake Erie'", "lake", "erie");
    check_only("rolls --table IV", "table", "construction");
    check_only("rolls --subject Pottawatoni", "subject", "potawatomi");
    check_only("rolls --region NJ --troops militia --year 1812 --month 4", "subject", "new-jersey");
    check_only("news --topic tribes", "topic", "tribes");
    check_only("news --place queenston", "place", "queenston");
    check_only("regiments --at 1", "origin", "start");
    const Sheet *sorted = run_csv("regiments --sort -men");
    for (int row = 1; row < csv_rows(sorted); row++)
        ck_assert_int_ge(csv_int(sorted, row - 1, "men"), csv_int(sorted, row, "men"));
}

static const char *const wrong[][2] = {
    {"regiments --region virgina", "Did you mean"},
    {"regiments --kind marines", "regular, volunteer, militia or warriors"},
    {"regiments --sort height", "no column 'height'"},
    {"rolls --table fortune", "'fortune' is not recruitment"},
    {"rolls --subject '14th US Infantri'", "Did you mean"},
    {"rolls --month 13", "'13' is not a month from 1 to 12"},
    {"battles --year 18l2", "'18l2' is not a year"},
    {"news --since soon", "'soon' is not a month"},
    {"news --topic weather", "'weather' is not war, battle"},
    {"show detriot", "Did you mean"},
};

TEST(a_wrong_filter_is_told_what_was_expected)
{
    play_a_season();
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        const Run refused = run("%s", wrong[i][0]);
        ck_assert_msg(refused.status != 0 && *refused.out == '\0', "%s is not refused",
                      wrong[i][0]);
        ASSERT_CONTAINS(refused.err, wrong[i][1]);
    }
}

static const char *const seen[] = {
    "status",        "regiments",   "ports",       "ships",      "lakes",
    "tribes",        "regions",     "places",      "battles",    "reinforcements",
    "supply",        "victory",     "rolls",       "news --all", "show upper-canada",
    "show kingston", "show albany", "show ontario"};

static TextList all_seen_by(const char *side)
{
    TextList outputs = {0};
    for (int i = 0; i < COUNT_OF(seen); i++)
        LIST_PUSH(arena, &outputs,
                  run_ok("--side %s %s --format %s", side, seen[i],
                         text_starts_with(seen[i], "show") ? "text" : "csv"));
    return outputs;
}

/* Each side's secrets, far from anything that the other could sight. */
static const struct {
    const char *viewer;
    const char *changes[4];
} secrets[] = {
    {"us",
     {"set regiment '49th Foot' men=123 morale=poor --why x",
      "set port kingston guns_building=77 ready=1813-01 --why x",
      "--side british order decline 103rd Foot", "set ship 'Royal George' name=Secret --why x"}},
    {"british",
     {"set regiment us-2nd-infantry men=123 place=albany force= --why x",
      "set port erie guns_building=77 ready=1813-01 --why x", "--side us order train militia",
      "set ship Oneida name=Secret --why x"}},
};

TEST_EACH(nothing_that_a_side_sees_changes_with_the_enemys_secrets, 0, COUNT_OF(secrets))
{
    play_a_season();
    const TextList before = all_seen_by(secrets[_i].viewer);
    for (int i = 0; i < COUNT_OF(secrets[_i].changes); i++)
        run_ok("%s", secrets[_i].changes[i]);
    const TextList after = all_seen_by(secrets[_i].viewer);
    for (int i = 0; i < before.count; i++)
        ck_assert_msg(text_equal(before.at[i], after.at[i]), "%s has changed", seen[i]);
}

TEST(a_side_lists_only_its_own_and_cannot_tell_an_enemy_from_nothing)
{
    static const char *const owned[] = {"regiments", "ports", "ships", "supply", "rolls"};
    play_a_season();
    for (int i = 0; i < COUNT_OF(owned); i++) {
        check_only(TEXT_JOIN(arena, " ", "--side us", owned[i]), "side", "us");
        check_only(TEXT_JOIN(arena, " ", "--side british", owned[i]), "side", "british");
    }
    ASSERT_LACKS(run_ok("--side us status --format csv"), "digest");
    ASSERT_LACKS(run_ok("--side us news --all"), "Upper Canada raises");
    ASSERT_LACKS(run_ok("--side british news --all"), "US yards");
    ASSERT_CONTAINS(run_refused("--side us show 1st Upper Canada Militia"), "Nothing is known");
    ASSERT_CONTAINS(run_refused("--side us rolls --subject kingston"), "No roll is known");
}

TEST(a_side_knows_the_victory_total_only_as_it_was_last_published)
{
    run_ok("new war.muster --seed queries");
    run_ok("award british 3 --why test");
    run_ok("advance --month");
    ASSERT_CONTAINS(run_ok("--side us victory"), "65, as published in April 1812");
    run_ok("advance");
    ASSERT_CONTAINS(run_ok("--side us victory"), "68, as published in June 1812");
}

TEST(a_player_lists_their_own_and_the_commander_what_is_nobodys)
{
    run_ok("new war.muster --seed players");
    run_ok("players add Ann us --commander");
    run_ok("players add Bob us");
    const int all = csv_rows(run_csv("--side us regiments"));
    ck_assert_int_eq(csv_rows(run_csv("--player bob regiments")), 0);
    run_ok("set regiment us-2nd-infantry player=bob --why test");
    check_only("--player bob regiments", "id", "us-2nd-infantry");
    ck_assert_int_eq(csv_rows(run_csv("--player bob regiments --all")), all);
    ck_assert_int_eq(csv_rows(run_csv("--player ann regiments")), all - 1);
    ASSERT_CONTAINS(run("--player ann regiments").err, "--all adds the 1 under others");
    ck_assert_str_eq(run("--player ann ports").err, "");
}

TEST(the_supply_in_hand_is_told_with_any_income_that_is_due)
{
    run_ok("new war.muster --seed income");
    ASSERT_CONTAINS(run_ok("--side us supply"), "0 points in hand, and 15 due");
    run_ok("advance --month");
    ASSERT_LACKS(run_ok("--side us supply"), " due");
}

TEST(a_battle_lists_both_sides_figures_together)
{
    run_ok("new war.muster --seed battles");
    run_ok("set regiment us-4th-infantry men=450 --why x");
    run_ok("set regiment '49th Foot' men=700 --why x");
    run_ok("battle new --place queenston --attacker us us-4th-infantry '49th Foot'");
    run_ok("battle result queenston-1812-04 --winner us --lost '49th Foot=90'");
    ASSERT_CONTAINS(run_ok("battles"), "450 v 700");
    ASSERT_CONTAINS(run_ok("battles"), "0 v 90");
}
