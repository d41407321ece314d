#include <jansson.h>

#include "render/render.h"
#include "support/fixture.h"
#include "support/run.h"

static const char hostile[] = "=Tom & \"Jerry\", <b>\u00E9";

static Doc *sample(void)
{
    static const Column columns[] = {{"id", "Key", COLUMN_FOR_SCRIPTS},
                                     {"name", "Name"},
                                     {"men", "Men", COLUMN_ALWAYS, true},
                                     {"note", "Note", COLUMN_OPTIONAL},
                                     {"odds", "Odds", COLUMN_FOR_SCRIPTS}};
    Doc *doc = doc_new(arena);
    doc_title(doc, "Roll");
    Table *table = DOC_TABLE(doc, columns);
    TABLE_ROW(table, cell_text("a"), cell_text(hostile), cell_number(1200),
              cell_text("in winter quarters"), cell_fixed(3333, 2));
    TABLE_ROW(table, cell_text("b"), cell_text("2nd"), cell_number(-5), cell_text(""),
              cell_year(NO_DATE));
    return doc;
}

static const char *as_text(const Doc *doc, Style style)
{
    Buffer out = {.arena = arena};
    render_text(&out, doc, &style);
    return buffer_text(&out);
}

TEST(text_lines_up_and_totals)
{
    ck_assert_str_eq(as_text(sample(), (Style){.width = 80}),
                     "Roll\n\n"
                     "Name                    Men  Note\n"
                     "--------------------  -----  ------------------\n"
                     "=Tom & \"Jerry\", <b>\u00E9  1,200  in winter quarters\n"
                     "2nd                      -5\n"
                     "--------------------  -----  ------------------\n"
                     "Total                 1,195\n");
}

TEST(a_narrow_terminal_loses_optional_columns_and_wraps_the_rest)
{
    Doc *doc = sample();
    doc_paragraph(doc, "A paragraph that is a good deal wider than the terminal is.");
    const char *text = as_text(doc, (Style){.width = 22});
    ASSERT_LACKS(text, "winter");
    ASSERT_CONTAINS(text, "<b>");
    const TextList lines = text_split(arena, text, "\n");
    FOR_ITEMS (const char *, line, lines)
        ck_assert_int_le(text_width(*line, strlen(*line)), 22);
}

TEST(colour_comes_only_when_asked_for)
{
    ASSERT_LACKS(as_text(sample(), (Style){.width = 80}), "\033");
    ASSERT_CONTAINS(as_text(sample(), (Style){.width = 80, .colour = true}), "\033[1mRoll\033[0m");
}

TEST(csv_is_never_a_formula_and_reads_back_the_same)
{
    Buffer out = {.arena = arena};
    render_csv(&out, sample(), &(Style){.for_excel = true});
    ck_assert_str_eq(buffer_text(&out),
                     "\uFEFFid,name,men,note,odds\r\n"
                     "a,\"'=Tom & \"\"Jerry\"\", <b>\u00E9\",1200,in winter quarters,33.33\r\n"
                     "b,2nd,-5,,\r\n");
    ck_assert_str_eq(csv_cell(fixture_sheet(buffer_text(&out)), 0, "name"), hostile);
}

TEST(json_has_numbers_as_numbers)
{
    Buffer out = {.arena = arena};
    render_json(&out, sample());
    json_t *root = json_loads(buffer_text(&out), 0, NULL);
    const char *name = NULL;
    int men = 0;
    double odds = 0;
    ck_assert_int_eq(json_unpack(root, "{s:[{s:s, s:i, s:f}, {s:n}]}", "rows", "name", &name, "men",
                                 &men, "odds", &odds, "odds"),
                     0);
    ck_assert_str_eq(name, hostile);
    ck_assert_int_eq(men, 1200);
    ck_assert_double_eq_tol(odds, 33.33, 1e-9);
    json_decref(root);
}

TEST(html_keeps_text_as_text)
{
    Buffer out = {.arena = arena};
    render_html(&out, sample());
    ASSERT_CONTAINS(buffer_text(&out), "=Tom &amp; &quot;Jerry&quot;, &lt;b&gt;\u00E9");
    ASSERT_LACKS(buffer_text(&out), "<b>");
}

TEST(names_sort_by_their_numbers)
{
    static const Column columns[] = {{"name", "Name"}};
    Table *table = DOC_TABLE(doc_new(arena), columns);
    TABLE_ROW(table, cell_text("10th Foot"));
    TABLE_ROW(table, cell_text("abenaki"));
    TABLE_ROW(table, cell_text("Brock's"));
    TABLE_ROW(table, cell_text("2nd Foot"));
    table_sort(table, 0, false);
    const char *const sorted[] = {"2nd Foot", "10th Foot", "abenaki", "Brock's"};
    for (int i = 0; i < COUNT_OF(sorted); i++)
        ck_assert_str_eq(table->rows.at[i][0].text, sorted[i]);
}
