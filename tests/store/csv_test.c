/* Files as they really come. */
#include "store/csv.h"

#include <iconv.h>

#include "base/buffer.h"
#include "store/files.h"
#include "support/suite.h"

typedef struct {
    const char *name;
    int men;
    bool ready;
} Row;

static const Field row_fields[] = {
    {NAME_FIELD(Row, name), .required = true},
    {INT_FIELD(Row, men, 0, 5000), .required = true},
    {BOOL_FIELD(Row, ready)},
};
static const Shape row_shape = SHAPE(Row, row_fields);

/* The rows as one line, or NULL. */
static const char *read_bytes(const char *bytes, size_t size)
{
    Sheet sheet;
    LIST(Row) rows = {0};
    if (!csv_read(&(File){"f.csv", bytes, size}, "f.csv", &sheet, &error) ||
        !SHEET_READ_LIST(&sheet, &row_shape, &rows, &error))
        return NULL;
    Buffer line = {.arena = arena};
    FOR_ITEMS (const Row, row, rows)
        buffer_format(&line, "[%s|%d|%d]", row->name, row->men, row->ready);
    return buffer_text(&line);
}

static const char *read_text(const char *text)
{
    return read_bytes(text, strlen(text));
}

#define MARK "\xEF\xBB\xBF"
static const char meaning[] = "[Légère|1000|1][Scott's, 2nd|800|0]";

static const char *const spellings[] = {
    "name,men,ready\nLégère,1000,yes\n\"Scott's, 2nd\",800,no\n",
    MARK "name,men,ready\r\nLégère,1000,Y\r\n" MARK "\"Scott's, 2nd\",800,\r\n",
    "name,men,ready\rLégère,1000,x\r\r\"Scott's, 2nd\",800,FALSE",
    "name,men,ready\r\r\nLégère,1000,TRUE\r\r\n\"Scott's, 2nd\",800,0\r\r\n\x1A",
    "name;men;ready\nLégère;1 000;yes\nScott's, 2nd;800,0;no\n",
    "name\tmen\tready\nLégère\t1,000\tyes\nScott's, 2nd\t800.0\tno\n",
    "sep=|\nname|men|ready\nLégère|1000|yes\nScott's, 2nd|800|no\n",
    "Our men, 1812\n\n,,\nname,men,ready,,\n\nLégère,\"1,000\",yes,,\n,,,,\n\"Scott's, "
    "2nd\",800,,,\n",
    "READY,Men,Notes,Name\nYES,1000,ours,Légère\nNo,800,\"two\nlines\",\"Scott's, 2nd\"\n",
    " name , men ,ready\n\xC2\xA0Légère ,1\xC2\xA0"
    "000, yes\n \"Scott's,  2nd\" , 800 ,no\n",
    "name,men,ready\nLe\xCC\x81ge\xCC\x80re,+1000,yes\n“Scott’s, 2nd”,800,no\n",
    "name,men,ready\nL\xE9g\xE8re,1000,yes\n\"Scott\x92s, 2nd\",800,no\n",
    "name,men,ready\nLégère,1000,yes\n" MARK "name,men,ready\n\"Scott's, 2nd\",800,no\n",
};

TEST_EACH(every_spelling_reads_as_the_clean_file, 0, COUNT_OF(spellings))
{
    const char *rows = read_text(spellings[_i]);
    ASSERT_OK(rows != NULL);
    ck_assert_str_eq(rows, meaning);
}

TEST_EACH(utf16_reads_in_either_order_with_or_without_its_mark, 0, 4)
{
    static const char latin[] =
        "name\tmen\tready\r\nL\xE9g\xE8re\t1000\tyes\r\nScott's, 2nd\t800\r\n";
    const int low = _i % 2;
    Buffer bytes = {.arena = arena};
    if (_i >= 2)
        buffer_add(&bytes, low == 0 ? "\xFF\xFE" : "\xFE\xFF");
    for (const char *at = latin; *at != '\0'; at++) {
        char unit[2] = {0};
        unit[low] = *at;
        buffer_add_bytes(&bytes, unit, sizeof unit);
    }
    ck_assert_pstr_eq(read_bytes(buffer_text(&bytes), bytes.length), meaning);
}

TEST(quotes_in_a_name_and_a_guarded_formula_stay_text)
{
    ck_assert_pstr_eq(read_text("name,men\n\"Mad\" Anthony,5\n'=SUM(A1),6\n"),
                      "[\"Mad\" Anthony|5|0][=SUM(A1)|6|0]");
}

static const struct {
    const char *text;
    const char *message;
} refusals[] = {
    {"name,men\nA,02-Jan\n", "row 2, column men: '02-Jan' looks like a date"},
    {"name,men\r\r\rA,01/02/2026\r", "row 4, column men"},
    {"name,men\nA,1.000\n", "could be thousands or a decimal"},
    {"name,men\nA,1,000\n", "needs quotes"},
    {"name,men\nA,5\n\"B,6\nC,7\n", "row 3: a quotation mark is opened and not closed"},
    {"name,men,men\nA,1,2\n", "stands twice"},
    {"name,mne\nA,1\n", "Did you mean 'men'?"},
    {"", "the file is empty"},
    {"name,men\n", "no rows under the header"},
    {"PK\3\4[Content_Types].xml", "Save As"},
    {"\xD0\xCF\x11\xE0\xA1\xB1", "Save As"},
};

TEST_EACH(what_is_ambiguous_is_refused_with_its_cause, 0, COUNT_OF(refusals))
{
    ASSERT_REFUSED(read_text(refusals[_i].text), refusals[_i].message);
}

TEST(a_name_may_have_200_bytes_and_no_more)
{
    Buffer text = {.arena = arena};
    buffer_add(&text, "men,name\n5,");
    buffer_repeat(&text, 'n', 200);
    ASSERT_OK(read_text(buffer_text(&text)) != NULL);
    buffer_add(&text, "n");
    ASSERT_REFUSED(read_text(buffer_text(&text)), "limit of 200 bytes");
}

TEST(only_filled_rows_and_columns_count_towards_their_limits)
{
    Buffer text = {.arena = arena};
    buffer_add(&text, "name,men");
    buffer_repeat(&text, ',', 16384);
    const size_t header = text.length;
    buffer_repeat(&text, '\n', 200001);
    buffer_add(&text, "A,5");
    ck_assert_pstr_eq(read_text(buffer_text(&text)), "[A|5|0]");
    text.bytes[header] = 'x';
    ASSERT_REFUSED(read_text(buffer_text(&text)), "limit of 200,000 rows and 1,000 columns");
}

TEST(a_file_may_have_16_mib_and_no_more)
{
    const size_t limit = (size_t)16 * 1024 * 1024;
    const char *zeros = arena_alloc(arena, limit + 1);
    File file;
    write_bytes("big.csv", zeros, limit);
    ASSERT_OK(file_read("big.csv", &file, &error));
    write_bytes("big.csv", zeros, limit + 1);
    ASSERT_REFUSED(file_read("big.csv", &file, &error), "limit of 16 MiB");
}

TEST(a_workbook_saved_in_place_of_a_table_is_noticed)
{
    FileList files;
    write_file("ours/sizes.csv", "men\n");
    write_file("ours/sizes.xlsx", "PK\3\4");
    write_file("ours/subscriptions.xlsx", "PK\3\4");
    ASSERT_OK(folder_read("ours", &files, &error));
    write_file("ours/Quality.ods", "PK\3\4");
    ASSERT_REFUSED(folder_read("ours", &files, &error),
                   "ours/Quality.ods is a spreadsheet workbook");
}

/* That is what Excel saves unless it is told otherwise. */
TEST(every_shipped_sheet_can_be_saved_in_windows_1252)
{
    iconv_t converter = iconv_open("WINDOWS-1252", "UTF-8");
    const FileList files = assets_under(arena, "");
    int sheets = 0;
    FOR_ITEMS (const File, file, files) {
        if (!text_ends_with(file->name, ".csv"))
            continue;
        char *input = text_copy(arena, file->bytes);
        char *output = arena_alloc(arena, file->size);
        size_t unread = file->size;
        size_t room = file->size;
        ck_assert_msg(iconv(converter, &input, &unread, &output, &room) == 0, "%s: %.20s",
                      file->name, input);
        sheets++;
    }
    iconv_close(converter);
    ck_assert_int_gt(sheets, 50);
}
