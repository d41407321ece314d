/* The campaign's record: `history`, `changes`, `undo`, `redo` and `backup`. */
#include "report/record/record.h"
#include "command/call.h"
#include "command/history.h"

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

static bool load_picture(Call *call, int step, const Picture **picture)
{
    const World *world = step > 0 ? store_load_world(call->campaign->store, step, 0) : NULL;
    const Viewer viewer = {call->viewer.audience};
    *picture = world != NULL ? picture_of(call->arena, world, call->campaign->rules, viewer) : NULL;
    return step == 0 || world != NULL;
}

static bool run_changes(Call *call)
{
    Store *store = call->campaign->store;
    const char *text = call_text(call, "step");
    Moment moment = {call->campaign->step, NO_DATE};
    StepList steps;
    if (!campaign_steps(store, call->viewer, &steps) ||
        (text != NULL && !moment_find(store, call->viewer, text, &moment, call->error)))
        return false;
    const int last = moment.step + (moment.month != NO_DATE);
    while (steps.count > 0 && steps.at[steps.count - 1].number > last)
        steps.count--;
    if (steps.count == 0)
        return FAIL(call->error, "There is no step to tell of.");

    const Step *step = &steps.at[steps.count - 1];
    const Picture *before = NULL;
    const Picture *after = NULL;
    if (!load_picture(call, step->number - 1, &before) || !load_picture(call, step->number, &after))
        return false;
    doc_title(call->doc, "Step %d: %s", steps.count, step->summary);
    report_changes(call->doc, before, after);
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
                    "This takes back %s from the players. Once anything else changes the "
                    "campaign, redo cannot bring them back, and they must be given again.",
                    text_counted(call->arena, orders, "step", "steps"));
    return steps_move_head(store, target);
}

static bool say_where_it_stands(Call *call)
{
    Store *store = call->campaign->store;
    StepList steps;
    if (!steps_list(store, &steps))
        return false;
    doc_paragraph(call->doc, "The campaign stands at step %d, in %s.", store->head,
                  date_name(call->arena, steps.at[store->head - 1].date));
    return true;
}

/* Cutting a step short makes a new one, after which nothing can be redone. Turns can be played
 * again with the same dice, but whatever people gave would be gone. */
static bool check_nothing_is_lost(Call *call, Moment moment)
{
    StepList steps;
    if (!steps_list(call->campaign->store, &steps))
        return false;
    int given = 0;
    for (int i = moment.step; i < steps.count; i++)
        given += !text_equal(steps.at[i].command, "advance");
    return given == 0 || call_flag(call, "for-good") ||
           FAIL(call->error,
                "Step %d played straight through the opening of %s. Going back into it drops all "
                "that came after for good, with %s of orders, results or corrections. Add "
                "--for-good to do that, or go --to %d, which redo can take back.",
                moment.step + 1, date_name(call->arena, moment.month),
                text_counted(call->arena, given, "step", "steps"), moment.step);
}

static bool undo_into_step(Call *call, Moment moment)
{
    Store *store = call->campaign->store;
    Campaign campaign;
    Step step;
    if (!check_nothing_is_lost(call, moment) || !moment_step(store, moment, &step) ||
        !move_head(call, moment.step, "Undone") ||
        !campaign_load(&campaign, store, moment.step, 0, call->error))
        return false;
    doc_paragraph(call->doc,
                  "Step %d is played again, with the same dice, as far as the opening of %s.",
                  step.number, date_name(call->arena, moment.month));
    const Snapshot *before = snapshot_take(call->arena, campaign.world);
    return replay_on(&campaign, &step, call->error) && steps_add(store, &step) &&
           store_save_world(store, campaign.world, before);
}

static bool run_undo(Call *call)
{
    Store *store = call->campaign->store;
    const char *to = call_text(call, "to");
    Moment moment = {store->head - 1, NO_DATE};
    if (to != NULL && !moment_find(store, call->viewer, to, &moment, call->error))
        return false;
    if (moment.step < 1 || moment.step == store->head)
        return FAIL(call->error, "There is nothing to undo: the campaign stands at step %d.",
                    store->head);
    return (moment.month == NO_DATE ? move_head(call, moment.step, "Undone")
                                    : undo_into_step(call, moment)) &&
           say_where_it_stands(call);
}

static bool run_redo(Call *call)
{
    const Store *store = call->campaign->store;
    if (store->head == store->last)
        return FAIL(call->error, "There is nothing to redo.");
    int target = call_flag(call, "all") ? store->last : store->head + 1;
    return call_number(call, "to", store->head + 1, store->last, &target) &&
           move_head(call, target, "Redone") && say_where_it_stands(call);
}

static bool run_backup(Call *call)
{
    static const Column columns[] = {{"file", "File"}, {"step", "Step"}};
    const Campaign *campaign = call->campaign;
    const char *path = call_path(call, "copy");
    if (!store_check_pages(campaign->store) ||
        !store_back_up(campaign->store, campaign->step, path))
        return false;
    TABLE_ROW(DOC_DATA(call->doc, columns), cell_text(path), cell_number(campaign->step));
    doc_paragraph(call->doc, "%s is a whole copy of the campaign at step %d.", path,
                  campaign->step);
    if (text_ends_with(path, ".muster") && strchr(path, '/') == NULL && call->request->file == NULL)
        call_note(call, "With more than one campaign in a folder, choose yours with -f FILE.");
    return true;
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

static const Parameter changes_parameters[] = {
    {ARGUMENT("step", "STEP", "Its number in the history; the last by default")},
    {FILTER("kind", "KIND", "Only this kind of thing, such as regiment")},
    {FILTER("id", "KEY", "Only the thing with this key")},
};

const Command command_changes = {
    .name = "changes",
    .summary = "What one step changed, field by field",
    .example = "changes 2 --kind port",
    PARAMETERS(changes_parameters),
    .access = ACCESS_READ,
    .run = run_changes,
};

static const Parameter undo_parameters[] = {
    {OPTION("to", "STEP",
            "Go back to this step, or to the opening of a season such as 'Spring 1813'")},
    {FLAG("for-good", "Go back into the middle of a step, though nothing can then be redone")},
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

static const Parameter redo_parameters[] = {
    {OPTION("to", "STEP", "Bring back every step up to this one")},
    {FLAG("all", "Bring back every step that was undone")},
};

const Command command_redo = {
    .name = "redo",
    .summary = "Bring back the step that was last undone",
    .help = "Undone steps are kept until something else changes the campaign.",
    .example = "redo",
    PARAMETERS(redo_parameters),
    .role = ROLE_UMPIRE,
    .access = ACCESS_FILE,
    .run = run_redo,
};

static const Parameter backup_parameters[] = {
    {ARGUMENT("copy", "FILE", "The copy to make"), .required = true},
};

const Command command_backup = {
    .name = "backup",
    .summary = "Copy the campaign safely, even while it is in use",
    .help = "The copy is a campaign like any other, with the seed and the players' links in it. It "
            "never overwrites a file.",
    .example = "backup spring-1813.backup",
    PARAMETERS(backup_parameters),
    .role = ROLE_UMPIRE,
    .access = ACCESS_READ,
    .local = true,
    .run = run_backup,
};
