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

static void add_step(Table *table, const Step *step, const Moment *moment, int number, bool undone,
                     bool timed)
{
    const char *by = *step->player != '\0'     ? step->player
                     : step->side != SIDE_NONE ? side_key(step->side)
                                               : "umpire";
    TABLE_ROW(table, cell_number(number), cell_date(table->arena, moment->date), cell_text(by),
              cell_text(step->command), cell_text(moment->summary), cell_flag(undone),
              cell_text(timed ? step->made : ""));
}

static bool stops_inside(const Step *step, int moment)
{
    return step_as_of(step, moment) != step_last(step);
}

static bool run_history(Call *call)
{
    Store *store = call->campaign->store;
    const int now = call->campaign->moment;
    const bool umpire = call->viewer.audience == AUDIENCE_UMPIRE;
    StepList steps;
    if (!history_steps(store, call->viewer, &steps))
        return false;
    doc_title(call->doc, "History");
    Table *table = DOC_TABLE(call->doc, step_columns);
    for (int i = 0; i < steps.count; i++) {
        const Step *step = &steps.at[i];
        if (step_first(step) <= now || now == store->head)
            add_step(table, step, step_as_of(step, now), i + 1, step_first(step) > now, umpire);
        if (umpire && now == store->head && stops_inside(step, now))
            add_step(table, step, step_last(step), i + 1, true, umpire);
    }
    return true;
}

static bool load_picture(Call *call, int moment, const Picture **picture)
{
    const World *world = moment > 0 ? store_load_world(call->campaign->store, moment, 0) : NULL;
    const Viewer viewer = {call->viewer.audience};
    *picture = world != NULL ? picture_of(call->arena, world, call->campaign->rules, viewer) : NULL;
    return moment == 0 || world != NULL;
}

static bool run_changes(Call *call)
{
    Store *store = call->campaign->store;
    const char *text = call_text(call, "step");
    Past past = {call->campaign->moment};
    StepList steps;
    if (!history_steps(store, call->viewer, &steps) ||
        (text != NULL && !history_find(store, call->viewer, text, store->head, &past, call->error)))
        return false;
    while (steps.count > 0 && step_first(&steps.at[steps.count - 1]) > past.moment)
        steps.count--;
    if (steps.count == 0)
        return FAIL(call->error, "There is no step to tell of.");

    const Step *step = &steps.at[steps.count - 1];
    const Moment *end = step_as_of(step, text != NULL ? store->head : past.moment);
    const Picture *before = NULL;
    const Picture *after = NULL;
    if (!load_picture(call, step_first(step) - 1, &before) ||
        !load_picture(call, end->number, &after))
        return false;
    doc_title(call->doc, "Step %d: %s", steps.count, end->summary);
    report_changes(call->doc, before, after);
    return true;
}

/* Lists each step that is undone or redone, in whole or in part. */
static bool move_head(Call *call, int target, const char *title)
{
    Store *store = call->campaign->store;
    StepList steps;
    if (!steps_list(store, &steps))
        return false;
    doc_title(call->doc, "%s", title);
    Table *table = DOC_TABLE(call->doc, step_columns);
    const bool back = target < store->head;
    const int earlier = min_int(target, store->head);
    const int later = max_int(target, store->head);
    int orders = 0;
    FOR_ITEMS (const Step, step, steps) {
        if (step_last(step)->number > earlier && step_first(step) <= later) {
            add_step(table, step, step_as_of(step, later), step->number, back, false);
            orders += back && step->side != SIDE_NONE;
        }
    }
    if (orders > 0)
        doc_warning(call->doc,
                    "This takes back %s from the players. Once anything else changes the "
                    "campaign, redo cannot bring them back, and they must be given again.",
                    text_counted(call->arena, orders, "step", "steps"));
    return steps_move_head(store, target);
}

/* NULL if the file cannot be read. */
static const Step *step_at(Store *store, int moment)
{
    StepList steps;
    return steps_list(store, &steps) ? &steps.at[steps_number_at(store, moment) - 1] : NULL;
}

static bool say_where_it_stands(Call *call)
{
    Store *store = call->campaign->store;
    const Step *step = step_at(store, store->head);
    if (step == NULL)
        return false;
    const char *month = date_name(call->arena, step_as_of(step, store->head)->date);
    if (stops_inside(step, store->head))
        doc_paragraph(call->doc,
                      "The campaign stands at the opening of %s, part of the way through step %d.",
                      month, step->number);
    else
        doc_paragraph(call->doc, "The campaign stands at step %d, in %s.", step->number, month);
    return true;
}

/* Playing part of a step again makes a new one, after which nothing can be redone. Turns can be
 * played again with the same dice, but whatever people gave would be gone. */
static bool check_nothing_is_lost(Call *call, const Past *past)
{
    StepList steps;
    if (!steps_list(call->campaign->store, &steps))
        return false;
    int given = 0;
    for (int i = past->step->number; i < steps.count; i++)
        given += !text_equal(steps.at[i].command, "advance");
    return given == 0 || call_flag(call, "for-good") ||
           FAIL(call->error,
                "An earlier Muster played step %d straight through the opening of %s. Going back "
                "into it drops all that came after for good, with %s of orders, results or "
                "corrections. Add {--for-good} to do that, or go {--to} %d, which redo can take "
                "back.",
                past->step->number, date_name(call->arena, past->unstored),
                text_counted(call->arena, given, "step", "steps"), past->step->number - 1);
}

static bool store_month(void *writer, Step *step, const char *summary)
{
    return writer_add_moment(writer, step, summary, (FileList){0});
}

static bool undo_to_unstored_month(Call *call, const Past *past)
{
    Store *store = call->campaign->store;
    Step step = *past->step;
    const int before = step_first(&step) - 1;
    if (!replay_reproduces(store, &step)) {
        const Step *earlier = step_at(store, before);
        if (earlier != NULL)
            doc_warning(call->doc, "%s", history_caveat(call->arena, past, step_last(earlier)));
        return move_head(call, before, "Undone");
    }

    Campaign campaign;
    if (!check_nothing_is_lost(call, past) || !move_head(call, before, "Undone") ||
        !replay_prepare(&campaign, store, &step, 0, call->error))
        return false;
    doc_paragraph(call->doc,
                  "Step %d is played again, with the same dice, as far as the opening of %s.",
                  step.number, date_name(call->arena, past->unstored));
    StepWriter *writer = writer_open(store, campaign.world);
    campaign.keeper = (MonthKeeper){store_month, writer};
    const bool done = replay_until(&campaign, &step, past->unstored, call->error);
    return writer_close(writer) && done;
}

static bool run_undo(Call *call)
{
    Store *store = call->campaign->store;
    const char *to = call_text(call, "to");
    const Step *present = step_at(store, store->head);
    if (present == NULL)
        return false;
    Past past = {step_first(present) - 1};
    if (to != NULL && !history_find(store, call->viewer, to, store->head, &past, call->error))
        return false;
    if (past.unstored != NO_DATE)
        return undo_to_unstored_month(call, &past) && say_where_it_stands(call);
    if (past.moment < 1 || past.moment == store->head)
        return FAIL(call->error, "There is nothing to undo: the campaign stands at step %d.",
                    present->number);
    return move_head(call, past.moment, "Undone") && say_where_it_stands(call);
}

static bool find_redo_target(Call *call, const Step *next, int *target)
{
    Store *store = call->campaign->store;
    const char *to = call_text(call, "to");
    Past past = {call_flag(call, "all") ? store->last : step_last(next)->number};
    if (to != NULL && !history_find(store, call->viewer, to, store->last, &past, call->error)) {
        call->error->kind = ERROR_USAGE;
        return false;
    }
    if (past.moment <= store->head)
        return FAIL_AS(ERROR_USAGE, call->error, "{--to}: the campaign has reached %s already.",
                       to);
    if (past.unstored != NO_DATE)
        doc_warning(call->doc,
                    "An earlier Muster played through the opening of %s without storing it, so "
                    "the whole of step %d is redone.",
                    date_name(call->arena, past.unstored), past.step->number);
    *target = past.moment;
    return true;
}

static bool run_redo(Call *call)
{
    Store *store = call->campaign->store;
    if (store->head == store->last)
        return FAIL(call->error, "There is nothing to redo.");
    const Step *next = step_at(store, store->head + 1);
    int target = 0;
    return next != NULL && find_redo_target(call, next, &target) &&
           move_head(call, target, "Redone") && say_where_it_stands(call);
}

static bool run_backup(Call *call)
{
    static const Column columns[] = {{"file", "File"}, {"step", "Step"}};
    const Campaign *campaign = call->campaign;
    const char *path = call_path(call, "copy");
    int step = 0;
    if (!store_check_pages(campaign->store) || !call_step_seen(call, &step) ||
        !store_back_up(campaign->store, campaign->moment, path))
        return false;
    TABLE_ROW(DOC_DATA(call->doc, columns), cell_text(path), cell_number(step));
    doc_paragraph(call->doc, "%s is a whole copy of the campaign at step %d.", path, step);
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
    {FLAG("for-good",
          "Go back into a step that an earlier Muster made, though nothing can then be redone")},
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
    {OPTION("to", "STEP", "Bring back everything up to this step, or the opening of this month")},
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
