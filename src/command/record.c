/* The campaign's record: history, undo and redo. */
#include "command/call.h"

static const Column step_columns[] = {
    {"step", "Step"},
    {"date", "Month"},
    {"by", "By"},
    {"command", "Command", COLUMN_FOR_SCRIPTS},
    {"summary", "What"},
    {"undone", "Undone"},
    {"made", "When (UTC)", COLUMN_OPTIONAL},
};

static void add_step(Table *table, const Step *step, int number, bool undone, bool timed)
{
    const char *by = *step->player != '\0'     ? step->player
                     : step->side != SIDE_NONE ? side_key(step->side)
                                               : "umpire";
    TABLE_ROW(table, cell_number(number), cell_date(table->arena, step->date), cell_text(by),
              cell_text(step->command), cell_text(step->summary), cell_flag(undone),
              cell_text(timed ? step->made : ""));
}

static bool run_history(Call *call)
{
    Store *store = call->campaign->store;
    StepList steps;
    if (!campaign_steps(store, call->viewer, &steps))
        return false;
    doc_title(call->doc, "History");
    Table *table = DOC_TABLE(call->doc, step_columns);
    for (int i = 0; i < steps.count; i++) {
        const Step *step = &steps.at[i];
        if (step->number <= call->campaign->step || call->campaign->step == store->head)
            add_step(table, step, i + 1, step->number > store->head,
                     call->viewer.audience == AUDIENCE_UMPIRE);
    }
    return true;
}

static bool move_head(Call *call, int target, const char *title)
{
    Store *store = call->campaign->store;
    StepList steps;
    if (!steps_list(store, &steps))
        return false;
    doc_title(call->doc, "%s", title);
    Table *table = DOC_TABLE(call->doc, step_columns);
    int orders = 0;
    for (int number = min_int(target, store->head) + 1; number <= max_int(target, store->head);
         number++) {
        add_step(table, &steps.at[number - 1], number, number > target, false);
        orders += number > target && steps.at[number - 1].side != SIDE_NONE;
    }
    if (orders > 0)
        doc_warning(call->doc,
                    "This takes back %s from the players. Redo brings them back; after any other "
                    "change they must be given again.",
                    text_counted(call->arena, orders, "step", "steps"));
    doc_paragraph(call->doc, "The campaign stands at step %d, in %s.", target,
                  date_name(call->arena, steps.at[target - 1].date));
    return steps_move_head(store, target);
}

static bool run_undo(Call *call)
{
    Store *store = call->campaign->store;
    const char *to = call_text(call, "to");
    int target = store->head - 1;
    if (to != NULL && !campaign_find_step(store, call->viewer, to, &target, call->error))
        return false;
    if (target < 1 || target == store->head)
        return FAIL(call->error, "There is nothing to undo: the campaign stands at step %d.",
                    store->head);
    return move_head(call, target, "Undone");
}

static bool run_redo(Call *call)
{
    const Store *store = call->campaign->store;
    if (store->head == store->last)
        return FAIL(call->error, "There is nothing to redo.");
    return move_head(call, store->head + 1, "Redone");
}

const Command command_history = {
    .name = "history",
    .summary = "List the steps of the campaign",
    .help = "Each command that changed the campaign is one step. A side sees, and counts, only the "
            "steps that it knows of.",
    .example = "history",
    .access = ACCESS_READ,
    .run = run_history,
};

static const Parameter undo_parameters[] = {
    {OPTION("to", "STEP",
            "Go back to this step, or to the opening of a season such as 'Spring 1813'")},
};

const Command command_undo = {
    .name = "undo",
    .summary = "Take back the last step, or several",
    .help = "Says what it takes back. Repeating a turn after an undo rolls the same dice.",
    .example = "undo --to 3",
    PARAMETERS(undo_parameters),
    .role = ROLE_UMPIRE,
    .access = ACCESS_FILE,
    .run = run_undo,
};

const Command command_redo = {
    .name = "redo",
    .summary = "Bring back the step that was last undone",
    .help = "Undone steps are kept until something else changes the campaign.",
    .example = "redo",
    .role = ROLE_UMPIRE,
    .access = ACCESS_FILE,
    .run = run_redo,
};
