/* Slips in a form that reads without fault, of tabletop/papers/form.h. */
#include "tabletop/papers/form.h"

#include "base/index.h"
#include "base/number.h"
#include "tabletop/papers/form_rows.h"

typedef struct {
    const Sheet *sheet;
    const Roster *roster;
    Error *error;
    FormRows rows;
    const Member **members; /* for each row */
    FormAudit *found;
} Auditor;

static bool is_read(const SheetReader *reader, int column)
{
    for (int i = 0; i < reader->shape->count; i++) {
        if (reader->columns[i] == column)
            return true;
    }
    return false;
}

/* The first column for losses that the form has not got, or NULL. */
static const char *missing_column(Arena *arena, const SheetReader *reader)
{
    static const char *const wanted[] = {"men_lost", "figures_lost",  "prisoners",
                                         "routed",   "colours_taken", "figures_taken"};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        if (!sheet_has_column(reader, shape_field(arena, reader->shape, wanted[i])))
            return wanted[i];
    }
    return NULL;
}

static bool has_losses(const Auditor *auditor)
{
    FOR_ITEMS (const FormRow, row, auditor->rows) {
        if (form_row_has_losses(row) || row->fate != FATE_AFLOAT)
            return true;
    }
    return false;
}

/* A number or a tick, and not a note. */
static bool is_an_entry(Arena *arena, const char *cell)
{
    int number = 0;
    bool ticked = false;
    return number_parse(cell, &number) == NULL
               ? number != 0
               : number_parse_flag(arena, cell, &ticked) == NULL && ticked;
}

/* Numbers under a heading of the club's own may be losses. They surely are if the form has no
 * others, or if the heading stands where one of ours did. */
static bool check_strange_columns(const Auditor *auditor)
{
    enum { FIRST_LOSS_COLUMN = 6, LAST_LOSS_COLUMN = 12 };
    Arena *arena = auditor->error->arena;
    SheetReader reader;
    if (!sheet_open(&reader, auditor->sheet, &form_row_shape, auditor->error))
        return false;
    const char *missing = missing_column(arena, &reader);
    bool *told = NEW_ARRAY(arena, bool, reader.header->cells.count);
    while (sheet_next(&reader)) {
        for (int i = 0; i < reader.header->cells.count; i++) {
            if (told[i] || is_read(&reader, i) ||
                !is_an_entry(arena, sheet_row_cell(reader.row, i)))
                continue;
            const char *heading = reader.header->cells.at[i];
            if (!has_losses(auditor) ||
                (missing != NULL && i >= FIRST_LOSS_COLUMN && i <= LAST_LOSS_COLUMN)) {
                sheet_fault(auditor->sheet, reader.row->number, heading, auditor->error,
                            "Muster does not read this column. If these are losses, put them under "
                            "%s; if not, take the column out",
                            missing != NULL ? missing : "men_lost");
                return false;
            }
            told[i] = true;
            LIST_PUSH(arena, &auditor->found->doubts,
                      text_format(arena, "What stands under '%s' is not read.", heading));
        }
    }
    return true;
}

static void check_shared_stands(const Auditor *auditor)
{
    Arena *arena = auditor->error->arena;
    Index stands = {.arena = arena};
    FOR_ITEMS (FormRow, row, auditor->rows) {
        if (*row->tags == '\0' || !form_row_has_losses(row))
            continue;
        const FormRow *sister = index_put(&stands, row->tags, row);
        if (sister == NULL || sister->figures_lost == row->figures_lost)
            continue;
        LIST_PUSH(
            arena, &auditor->found->doubts,
            text_format(
                arena,
                "%s and %s share stand %s, but lose different numbers of boxes. Each is taken as "
                "written; to share a stand's boxes, write them against one regiment.",
                sister->unit, row->unit, row->tags));
        return;
    }
}

static int figures_in(const Layout *layout, const Member *member)
{
    return layout->sides[member->side].units.at[member->index].figures;
}

static int rows_that_agree(const Auditor *auditor, const Layout *layout)
{
    int count = 0;
    for (int i = 0; i < auditor->rows.count; i++)
        count += auditor->rows.at[i].figures == figures_in(layout, auditor->members[i]);
    return count;
}

/* A form does not say its scale, so this is the one that accounts for most of its figures. */
static const Layout *likeliest_layout(const Auditor *auditor, const Layout *expected)
{
    enum { SCALES_TRIED = 400 };
    long long men = 0;
    long long figures = 0;
    FOR_ITEMS (const FormRow, row, auditor->rows) {
        men += row->figures > 0 ? max_int(row->men, 0) : 0;
        figures += max_int(row->figures, 0);
    }
    const int ratio = figures > 0 ? (int)(men / figures) : 0;
    const int last = min_int(4 * ratio + 1, SCALE_MAX);
    int best = expected->scale;
    int most = rows_that_agree(auditor, expected);
    Arena *trial = arena_new();
    for (int scale = max_int(ratio / 2, 1);
         ratio > 0 && scale <= last && most < auditor->rows.count;
         scale += 1 + scale / SCALES_TRIED) {
        const int agreed =
            rows_that_agree(auditor, layout_make(trial, auditor->roster, expected->mapping,
                                                 (LayoutOptions){scale}));
        best = agreed > most ? scale : best;
        most = max_int(most, agreed);
        arena_reset(trial);
    }
    arena_free(trial);
    return layout_make(auditor->error->arena, auditor->roster, expected->mapping,
                       (LayoutOptions){best});
}

/* A club may base its units in its own way, and then counts losses against its own figures. Failing
 * any sign of that, fewer figures and no losses are survivors typed in the wrong place. */
static bool check_figures(const Auditor *auditor, const Layout *layout)
{
    int short_row = -1;
    bool own_basing = false;
    for (int i = 0; i < auditor->rows.count; i++) {
        const FormRow *row = &auditor->rows.at[i];
        const int figures = figures_in(layout, auditor->members[i]);
        if (row->figures == NOT_GIVEN || row->figures == figures)
            continue;
        own_basing |= row->figures_lost + row->figures_taken > 0;
        short_row =
            short_row < 0 && row->figures < figures && !form_row_has_losses(row) ? i : short_row;
    }
    auditor->found->scale = own_basing ? 0 : layout->scale;
    if (short_row < 0 || own_basing)
        return true;
    const FormRow *row = &auditor->rows.at[short_row];
    const int figures = figures_in(layout, auditor->members[short_row]);
    sheet_fault(auditor->sheet, row->row, "figures", auditor->error,
                "%s began with %d %s at 1:%d, not %d. If those are its survivors, put %d back "
                "here, and %d under figures_lost",
                auditor->members[short_row]->name, figures, layout->set->figures, layout->scale,
                row->figures, figures, figures - row->figures);
    return false;
}

const char *form_rules(Arena *arena, const Sheet *sheet)
{
    FormRows rows = {0};
    return form_rows_read(sheet, &rows, &(Error){.arena = arena}) ? rows.at->rules : "";
}

bool form_audit(const Sheet *sheet, const Roster *roster, const Layout *expected, FormAudit *found,
                Error *error)
{
    Arena *arena = error->arena;
    Auditor auditor = {sheet, roster, error, .found = found};
    *found = (FormAudit){0};
    if (!form_rows_read(sheet, &auditor.rows, error) ||
        (!sheet->by_line && !check_strange_columns(&auditor)))
        return false;
    if (roster_is_afloat(roster))
        return true;
    check_shared_stands(&auditor);
    const MemberList members = form_members(arena, roster, MEMBER_UNIT);
    auditor.members = NEW_ARRAY(arena, const Member *, auditor.rows.count);
    for (int i = 0; i < auditor.rows.count; i++) {
        const FormRow *row = &auditor.rows.at[i];
        auditor.members[i] = form_find(arena, members, row->unit, &(const char *){NULL});
        if (*row->state != '\0' && row->men_lost + row->prisoners > 0)
            LIST_PUSH(arena, &found->doubts,
                      text_format(
                          arena,
                          "The men given for %s take the place of those that its state would cost.",
                          auditor.members[i]->name));
        if (row->figures_lost + row->figures_taken > 0)
            LIST_PUSH(arena, &found->counts,
                      (FigureCount){*auditor.members[i], row->figures,
                                    row->figures_lost + row->figures_taken, row->men});
    }
    found->bloodless = !has_losses(&auditor);
    return expected == NULL || check_figures(&auditor, likeliest_layout(&auditor, expected));
}
