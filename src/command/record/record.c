/* The campaign's record: `history`, `changes`, `undo`, `redo` and `backup`. */
#include "report/record/record.h"
#include "base/number.h"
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

static void add_step(const Call *call, Table *table, const Step *step, const Moment *moment,
                     int number, bool undone, bool timed)
{
    const char *by = *step->player != '\0'                 ? step->player
                     : step->side != SIDE_NONE             ? side_key(step->side)
                     : call->war.seating == SEATING_UMPIRE ? "umpire"
                                                           : "Muster";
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
    const bool umpire = call->viewer.audience == AUDIENCE_UMPIRE;
    History history;
    if (!call_history(call, &history))
        return false;
    doc_title(call->doc, "History");
    Table *table = DOC_TABLE(call->doc, step_columns);
    const int now = history.now;
    for (int i = 0; i < history.steps.count; i++) {
        const Step *step = &history.steps.at[i];
        if (step_first(step) <= now || now == history.head)
            add_step(call, table, step, step_as_of(step, now), i + 1, step_first(step) > now,
                     umpire);
        if (umpire && now == history.head && stops_inside(step, now))
            add_step(call, table, step, step_last(step), i + 1, true, umpire);
    }
    return true;
}

static bool run_changes(Call *call)
{
    const char *text = call_text(call, "step");
    History history;
    if (!call_history(call, &history) ||
        (text != NULL && !call_find_moment(call, text, &history.now)))
        return false;
    StepList steps = history.steps;
    while (steps.count > 0 && step_first(&steps.at[steps.count - 1]) > history.now)
        steps.count--;
    if (steps.count == 0)
        return FAIL(call->error, "There is no step to tell of.");

    const Step *step = &steps.at[steps.count - 1];
    const Moment *end = step_as_of(step, text != NULL ? history.head : history.now);
    const Picture *before = step->number > 1 ? call_picture_at(call, step_first(step) - 1) : NULL;
    const Picture *after = call_picture_at(call, end->number);
    if (after == NULL)
        return false;
    doc_title(call->doc, "Step %d: %s", steps.count, end->summary);
    report_changes(call->doc, before, after);
    return true;
}

/* Lists each step that is undone or redone, in whole or in part. */
static bool move_head(Call *call, Campaign *campaign, int target, const char *title)
{
    Store *store = campaign->store;
    StepList steps;
    if (!steps_list(store, &steps))
        return false;
    doc_title(call->doc, "%s", title);
    Table *table = DOC_TABLE(call->doc, step_columns);
    const bool back = target < store->head;
    const int earlier = min_int(target, store->head);
    const int later = max_int(target, store->head);
    int orders = 0;
    int number = 0;
    FOR_ITEMS (const Step, step, steps) {
        number += viewer_may_know(call->viewer, step->audience);
        if (step_last(step)->number > earlier && step_first(step) <= later) {
            if (viewer_may_know(call->viewer, step->audience))
                add_step(call, table, step, step_as_of(step, later), number, back, false);
            orders += back && step->side != SIDE_NONE;
        }
    }
    if (orders > 0 && call->war.seating == SEATING_UMPIRE)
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

static bool say_where_it_stands(Call *call, Campaign *campaign)
{
    Store *store = campaign->store;
    const Step *step = step_at(store, store->head);
    if (step == NULL)
        return false;
    const char *month = date_name(call->arena, step_as_of(step, store->head)->date);
    if (call->war.seating == SEATING_NO_UMPIRE)
        doc_paragraph(call->doc, "The campaign stands in %s.", month);
    else if (stops_inside(step, store->head))
        doc_paragraph(call->doc,
                      "The campaign stands at the opening of %s, part of the way through step %d.",
                      month, step->number);
    else
        doc_paragraph(call->doc, "The campaign stands at step %d, in %s.", step->number, month);
    return true;
}

/* Playing part of a step again makes a new one, after which nothing can be redone. Turns can be
 * played again with the same dice, but whatever people gave would be gone. */
static bool check_nothing_is_lost(Call *call, Campaign *campaign, const Past *past)
{
    StepList steps;
    if (!steps_list(campaign->store, &steps))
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

static bool undo_to_unstored_month(Call *call, Campaign *campaign, const Past *past)
{
    Store *store = campaign->store;
    Step step = *past->step;
    const int before = step_first(&step) - 1;
    if (!replay_reproduces(store, &step)) {
        const Step *earlier = step_at(store, before);
        if (earlier != NULL)
            doc_warning(call->doc, "%s", history_caveat(call->arena, past, step_last(earlier)));
        return move_head(call, campaign, before, "Undone");
    }

    Campaign again;
    if (!check_nothing_is_lost(call, campaign, past) ||
        !move_head(call, campaign, before, "Undone") ||
        !replay_prepare(&again, store, &step, 0, call->error))
        return false;
    doc_paragraph(call->doc,
                  "Step %d is played again, with the same dice, as far as the opening of %s.",
                  step.number, date_name(call->arena, past->unstored));
    StepWriter *writer = writer_open(store, again.world);
    again.keeper = (MonthKeeper){store_month, writer};
    const bool done = replay_until(&again, &step, past->unstored, call->error);
    return writer_close(writer) && done;
}

/* A turn that went on by itself once its last battle was settled goes back with that battle. */
static int before_last_shared_step(StepList shared)
{
    const Step *last = LIST_END(shared) - 1;
    const bool went_on = shared.count > 1 && text_equal(last->command, "advance") &&
                         text_starts_with(last[-1].command, "battle ") &&
                         last[-1].number + 1 == last->number;
    return step_first(last - went_on) - 1;
}

/* With no umpire each side counts the steps differently, so only those that both know are named. */
static bool undo_by_agreement(Call *call, Campaign *campaign)
{
    const Viewer both = {AUDIENCE_ALL};
    Store *store = campaign->store;
    const char *to = call_text(call, "to");
    int number = 0;
    StepList shared;
    if (to != NULL && number_parse(to, &number) == NULL)
        return FAIL_AS(ERROR_USAGE, call->error,
                       "{--to}: with no umpire, name a month or a season, such as 1813-04.");
    if (!history_steps(store, both, &shared))
        return false;
    Past past = {before_last_shared_step(shared)};
    if (to != NULL && !history_find(store, both, to, store->head, &past, call->error))
        return false;
    TextList undone = {0};
    FOR_ITEMS (const Step, step, shared) {
        if (step_as_of(step, store->head)->number > past.moment)
            LIST_PUSH(call->arena, &undone,
                      text_format(call->arena, "“%s”", step_as_of(step, store->head)->summary));
    }
    if (past.moment < 1 || undone.count == 0)
        return FAIL(call->error, "There is no turn or battle to undo.");
    call_terms(call, PROPOSAL_OF_HISTORY, "Undo %s%s, with any orders given since.",
               text_series(call->arena, undone, "and"),
               to != NULL ? TEXT_JOIN(call->arena, " ", ", back to", to) : "");
    return move_head(call, campaign, past.moment, "Undone") && say_where_it_stands(call, campaign);
}

static bool run_undo(Call *call, Campaign *campaign)
{
    if (call_leave(call, ROLE_AGREED) == LEAVE_BY_AGREEMENT)
        return undo_by_agreement(call, campaign);
    Store *store = campaign->store;
    const char *to = call_text(call, "to");
    const Step *present = step_at(store, store->head);
    if (present == NULL)
        return false;
    Past past = {step_first(present) - 1};
    if (to != NULL && !history_find(store, call->viewer, to, store->head, &past, call->error))
        return false;
    if (past.unstored != NO_DATE)
        return undo_to_unstored_month(call, campaign, &past) && say_where_it_stands(call, campaign);
    if (past.moment < 1 || past.moment == store->head)
        return FAIL(call->error, "There is nothing to undo: the campaign stands at step %d, in %s.",
                    present->number,
                    date_name(call->arena, step_as_of(present, store->head)->date));
    return move_head(call, campaign, past.moment, "Undone") && say_where_it_stands(call, campaign);
}

static bool find_redo_target(Call *call, Campaign *campaign, const Step *next, int *target)
{
    Store *store = campaign->store;
    const char *to = call_text(call, "to");
    Past past = {call_flag(call, "all") ? store->last : step_last(next)->number};
    int number = 0;
    if ((to != NULL && number_parse(to, &number) == NULL &&
         !call_number(call, "to", next->number, steps_number_at(store, store->last), &number)) ||
        (to != NULL && !history_find(store, UMPIRE, to, store->last, &past, call->error)))
        return false;
    if (past.moment <= store->head)
        return FAIL(call->error, "{--to}: the campaign has reached %s already.", to);
    if (past.unstored != NO_DATE)
        doc_warning(call->doc,
                    "An earlier Muster played through the opening of %s without storing it, so "
                    "the whole of step %d is redone.",
                    date_name(call->arena, past.unstored), past.step->number);
    *target = past.moment;
    return true;
}

static bool run_redo(Call *call, Campaign *campaign)
{
    Store *store = campaign->store;
    if (store->head == store->last)
        return FAIL(call->error, "There is nothing to redo.");
    const Step *next = step_at(store, store->head + 1);
    int target = 0;
    return next != NULL && find_redo_target(call, campaign, next, &target) &&
           move_head(call, campaign, target, "Redone") && say_where_it_stands(call, campaign);
}

static bool run_backup(Call *call, Campaign *campaign)
{
    static const Column columns[] = {{"file", "File"}, {"step", "Step"}};
    const char *path = call_path(call, "copy");
    int step = 0;
    if (!store_check_pages(campaign->store) || !call_step_seen(call, &step) ||
        !store_back_up(campaign->store, campaign->moment, path))
        return false;
    TABLE_ROW(DOC_DATA(call->doc, columns), cell_text(path), cell_number(step));
    doc_paragraph(call->doc, "%s is a whole copy of the campaign at step %d, in %s.", path, step,
                  date_name(call->arena, world_date(campaign->world)));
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
    .role = ROLE_AGREED,
    .access = ACCESS_FILE,
    .rests_on = RESTS_ON_EVERYTHING,
    .run_on = run_undo,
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
    .role = ROLE_TURN,
    .access = ACCESS_FILE,
    .rests_on = RESTS_ON_EVERYTHING,
    .run_on = run_redo,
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
    .role = ROLE_HOST,
    .access = ACCESS_READ,
    .local = true,
    .run_on = run_backup,
};
