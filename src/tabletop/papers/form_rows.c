#include "tabletop/papers/form_rows.h"

#include "base/index.h"
#include "tabletop/papers/form.h"

static const Field fields[] = {
    {TEXT_FIELD(FormRow, battle), .required = true},
    {INT_FIELD(FormRow, revision, 1, POINTS_MAX), .required = true},
    {TEXT_FIELD(FormRow, unit), .required = true},
    {TEXT_FIELD(FormRow, name)},
    {WORD_FIELD(FormRow, side, side_words)},
    {INT_FIELD(FormRow, men, 0, MEN_MAX), .blank = NOT_GIVEN},
    {INT_FIELD(FormRow, men_lost, 0, POINTS_MAX)},
    {INT_FIELD(FormRow, figures, 0, FIGURES_MAX), .blank = NOT_GIVEN},
    {INT_FIELD(FormRow, figures_lost, 0, FIGURES_MAX), .blank = NOT_GIVEN},
    {INT_FIELD(FormRow, prisoners, 0, POINTS_MAX)},
    {INT_FIELD(FormRow, figures_taken, 0, FIGURES_MAX)},
    {BOOL_FIELD(FormRow, routed)},
    {TEXT_FIELD(FormRow, colours_taken)},
    {TEXT_FIELD(FormRow, leader_killed)},
    {INT_FIELD(FormRow, guns, 0, GUNS_MAX)},
    {WORD_FIELD(FormRow, fate, fate_words)},
    {TEXT_FIELD(FormRow, tags)},
    {TEXT_FIELD(FormRow, rules)},
    {BOOL_FIELD(FormRow, objective)},
    {TEXT_FIELD(FormRow, state)},
    {INT_FIELD(FormRow, stands, 0, FIGURES_MAX)},
    {INT_FIELD(FormRow, stands_lost, 0, FIGURES_MAX), .blank = NOT_GIVEN},
    {INT_FIELD(FormRow, strayed, 0, POINTS_MAX)},
    {INT_FIELD(FormRow, damage, 0, 100)},
    {ROW_FIELD(FormRow, row)},
};
const Shape form_row_shape = SHAPE(FormRow, fields);

typedef struct {
    const FormRow *loser;
    int men;
    int spared;
} SharedStand;

static bool count_stands_as_figures(const Sheet *sheet, FormRow *row, Error *error)
{
    if (row->stands_lost == NOT_GIVEN)
        return true;
    const int figures =
        scale_nearest(max_int(row->figures, 0), row->stands_lost, max_int(row->stands, 1));
    if (row->stands_lost > row->stands)
        sheet_fault(sheet, row->row, "stands_lost", error,
                    "%s cannot lose %d stands, since it had %d",
                    *row->name != '\0' ? row->name : row->unit, row->stands_lost, row->stands);
    else if (row->figures_lost > 0 && row->figures_lost != figures)
        sheet_fault(sheet, row->row, "stands_lost", error,
                    "that is %d figures, and not %d; fill in one or the other", figures,
                    row->figures_lost);
    else
        row->figures_lost = figures;
    return row->figures_lost == figures;
}

bool form_rows_read(const Sheet *sheet, FormRows *rows, Error *error)
{
    if (!SHEET_READ_LIST(sheet, &form_row_shape, rows, error))
        return false;
    Index stands = {.arena = error->arena};
    SharedStand **stand_of = NEW_ARRAY(error->arena, SharedStand *, rows->count);
    for (int i = 0; i < rows->count; i++) {
        FormRow *row = &rows->at[i];
        if (!count_stands_as_figures(sheet, row, error))
            return false;
        const bool nought = row->figures_lost == 0;
        row->figures_lost = max_int(row->figures_lost, 0);
        SharedStand *stand = *row->tags != '\0' ? index_get(&stands, row->tags) : NULL;
        if (stand == NULL) {
            stand = NEW(error->arena, SharedStand);
            index_put(&stands, row->tags, stand);
        }
        const bool spared = nought && !form_row_has_losses(row);
        stand->loser =
            row->figures_lost + row->figures_taken > 0 || *row->state != '\0' ? row : stand->loser;
        stand->men += max_int(row->men, 0);
        stand->spared += spared ? max_int(row->men, 0) : 0;
        stand_of[i] = spared ? NULL : stand;
    }
    for (int i = 0; i < rows->count; i++) {
        FormRow *row = &rows->at[i];
        const SharedStand *stand = stand_of[i];
        if (stand == NULL || stand->loser == NULL)
            continue;
        if (!form_row_has_losses(row)) {
            row->figures_lost = stand->loser->figures_lost;
            row->figures_taken = stand->loser->figures_taken;
            row->state = stand->loser->state;
        }
        row->stand_men = stand->men;
        row->sharing_men = stand->men - stand->spared;
    }
    return true;
}
