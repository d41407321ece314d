/* A rule set on one page, of tabletop/papers/papers.h. */
#include "tabletop/papers/papers.h"

#include "base/buffer.h"
#include "tabletop/play/rulebook.h"

typedef struct {
    const char *heading; /* "" goes on under the last one */
    const char *label;   /* makes it one line of a list */
    const char *text;
    const char *chart;
    int row;
} Paragraph;

typedef struct {
    const char *setting;
    const char *value;
} Number;

static const Field passage_fields[] = {
    {NAME_FIELD(Paragraph, heading)},
    {NAME_FIELD(Paragraph, label)},
    {TEXT_FIELD(Paragraph, text), .required = true},
    {NAME_FIELD(Paragraph, chart)},
    {ROW_FIELD(Paragraph, row)},
};

static const Field number_fields[] = {
    {NAME_FIELD(Number, setting), .required = true},
    {TEXT_FIELD(Number, value), .required = true},
};

typedef struct {
    Doc *doc;
    const Workbook *tabletop;
    const RuleSet *set;
    Error *error;
    const Sheet *sheet;
    LIST(Number) numbers;
} ReferencePage;

static const Sheet *find_sheet(const ReferencePage *page, const char *name)
{
    return mapping_sheet(page->tabletop, page->set, name, page->error);
}

static const char *number_called(const ReferencePage *page, const Paragraph *passage,
                                 const char *name)
{
    Arena *arena = page->doc->arena;
    FOR_ITEMS (const Number, number, page->numbers) {
        if (text_equal(text_fold(arena, number->setting), text_fold(arena, name)))
            return number->value;
    }
    sheet_fault(page->sheet, passage->row, "text", page->error, "play.csv has no setting '%s'",
                name);
    return "";
}

static const char *fill_in(const ReferencePage *page, const Paragraph *passage)
{
    Buffer out = {.arena = page->doc->arena};
    for (const char *at = passage->text; *at != '\0';) {
        const char *close = *at == '{' ? strchr(at, '}') : NULL;
        if (close == NULL)
            buffer_add_bytes(&out, at, 1);
        else
            buffer_add(&out,
                       number_called(page, passage,
                                     text_slice(out.arena, at + 1, (size_t)(close - at - 1))));
        at = close != NULL ? close + 1 : at + 1;
    }
    return buffer_text(&out);
}

static const char *in_words(Arena *arena, const char *cell)
{
    const TextList words = text_split(arena, cell, "-_");
    char *text = text_join(arena, " ", words.at, words.count);
    if (text_equal(text, "us") || text_starts_with(text, "us ")) {
        text[0] = 'U';
        text[1] = 'S';
    }
    return *cell == '-' ? cell : text;
}

/* The chart's own sheet, under its widest row as the header. */
static void add_chart(Doc *doc, const Sheet *sheet)
{
    const SheetRow *header = sheet->rows.at;
    FOR_ITEMS (const SheetRow, row, sheet->rows)
        header = row->cells.count > header->cells.count ? row : header;
    const int width = header->cells.count;
    Column *columns = NEW_ARRAY(doc->arena, Column, width);
    for (int i = 0; i < width; i++)
        columns[i] =
            (Column){header->cells.at[i],
                     text_capitalised(doc->arena, in_words(doc->arena, header->cells.at[i]))};

    Table *table = doc_table(doc, columns, width);
    Cell *cells = NEW_ARRAY(doc->arena, Cell, width);
    for (const SheetRow *row = header + 1; row < LIST_END(sheet->rows); row++) {
        for (int i = 0; i < width; i++)
            cells[i] =
                cell_text(i < row->cells.count ? in_words(doc->arena, row->cells.at[i]) : "");
        table_add(table, cells, width);
    }
}

bool reference_describe(Doc *doc, const Workbook *tabletop, const RuleSet *set, Error *error)
{
    const int faults = error->count;
    if (set->book->read_charts(tabletop, error) == NULL)
        return false;
    ReferencePage page = {doc, tabletop, set, error};
    page.sheet = find_sheet(&page, "reference.csv");
    LIST(Paragraph) passages = {0};
    if (!SHEET_READ_LIST(find_sheet(&page, "play.csv"), &(Shape)SHAPE(Number, number_fields),
                         &page.numbers, error) ||
        !SHEET_READ_LIST(page.sheet, &(Shape)SHAPE(Paragraph, passage_fields), &passages, error))
        return false;

    FOR_ITEMS (const Paragraph, passage, passages) {
        if (*passage->heading != '\0')
            doc_heading(doc, "%s", passage->heading);
        if (*passage->label != '\0')
            doc_fact(doc, passage->label, cell_text(fill_in(&page, passage)));
        else
            doc_paragraph(doc, "%s", fill_in(&page, passage));
        const Sheet *chart = *passage->chart != '\0' ? find_sheet(&page, passage->chart) : NULL;
        if (chart != NULL && chart->rows.count > 0)
            add_chart(doc, chart);
    }
    return error->count == faults;
}
