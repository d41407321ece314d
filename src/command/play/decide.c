/* Answering what a stopped turn waits for. */
#include <stdlib.h>

#include "base/number.h"
#include "command/call.h"
#include "report/state/situation.h"
#include "rules/yard.h"

static const char *check_split(Call *call, Campaign *campaign, const Decision *decision,
                               const char **answer)
{
    const Rules *rules = campaign->rules;
    Split split;
    const char *fault = split_parse(call->arena, *answer, &split);
    if (fault != NULL)
        return fault;
    /* Enough volunteers for the horse that it allows: the turn itself has the last word on them. */
    const Draw draw = {.men = decision->amount,
                       .regulars_only = decision->regulars == ALL_REGULARS,
                       .regulars = decision->regulars,
                       .volunteers = decision->horse > 0,
                       .volunteer_regiments =
                           max_int(0, decision->horse * rules->settings.horse_one_in - 1)};
    *answer = split_text(call->arena, split);
    return split_fault(call->arena, rules, &draw, split);
}

static const char *check_training(Call *call, const Decision *decision, const char **answer)
{
    int shift = 0;
    if (number_parse(*answer, &shift) != NULL || (shift != 0 && abs(shift) != decision->amount))
        return text_format(call->arena, "'%s' is not %s", *answer, decision->choices);
    *answer = text_number(call->arena, shift);
    return NULL;
}

static const char *check_ships(Call *call, const Campaign *campaign, const Decision *decision,
                               const char **answer)
{
    HullList hulls;
    const char *fault = hulls_parse(call->arena, *answer, &hulls);
    if (fault == NULL && hulls_guns(hulls) != decision->amount)
        fault = text_format(call->arena, "the ships come to %d guns, and the yard has built %d",
                            hulls_guns(hulls), decision->amount);
    const Port *port = world_find(campaign->world, RECORD_PORT, decision->subject);
    if (fault == NULL && port != NULL)
        fault = hulls_oversize(
            call->arena, hulls,
            yard_hull_limit(&campaign->rules->settings, campaign->world->lists, port));
    return fault;
}

static const char *check_dice(Call *call, const Decision *decision, const char **answer)
{
    Roll roll = {.count = min_int(decision->amount, ROLL_DICE_MAX), .sides = DIE_SIDES};
    const char *fault = roll_parse_dice(call->arena, &roll, *answer);
    *answer = roll_dice_text(call->arena, &roll);
    return fault;
}

/* Returns NULL, or else why that is no answer. Dice left to their default are the seed's. */
static const char *answer_decision(Call *call, Campaign *campaign, const Decision *decision,
                                   const char *answer)
{
    const char *fault = NULL;
    if (text_equal(text_fold(call->arena, answer), "default"))
        answer = decision_is_dice(decision) ? "default" : decision->fallback;
    else if (decision_is_dice(decision))
        fault = check_dice(call, decision, &answer);
    else if (decision->question == QUESTION_SPLIT)
        fault = check_split(call, campaign, decision, &answer);
    else if (decision->question == QUESTION_TRAINING)
        fault = check_training(call, decision, &answer);
    else
        fault = check_ships(call, campaign, decision, &answer);
    if (fault == NULL)
        EDIT(campaign->world, decision)->answer = answer;
    return fault;
}

typedef struct {
    const char *key;
    const char *answer;
    int row;
} AnswerRow;

static const Field answer_fields[] = {{NAME_FIELD(AnswerRow, key), .required = true},
                                      {TEXT_FIELD(AnswerRow, answer)},
                                      {ROW_FIELD(AnswerRow, row)}};
static const Shape answer_shape = SHAPE(AnswerRow, answer_fields);

bool call_take_answers(Call *call, Campaign *campaign, const char *name, int *answered)
{
    Sheet sheet;
    LIST(AnswerRow) rows = {0};
    if (!call_sheet(call, name, &sheet) ||
        !SHEET_READ_LIST(&sheet, &answer_shape, &rows, call->error))
        return false;
    const Directory *awaited = picture_directory(call_picture(call), RECORD_DECISION);
    Index seen = {.arena = call->arena};
    FOR_ITEMS (AnswerRow, row, rows) {
        const Decision *decision = (const Decision *)directory_find(awaited, row->key);
        if (*row->answer == '\0')
            continue;
        if (decision == NULL) {
            sheet_fault(&sheet, row->row, "key", call->error, "%s",
                        directory_miss(awaited, row->key));
            continue;
        }
        const char *fault = index_get(&seen, decision->key) != NULL
                                ? "an earlier row has answered this already"
                                : answer_decision(call, campaign, decision, row->answer);
        if (fault != NULL && call->request->stamp != NULL) /* a form has no rows to speak of */
            error_add(call->error, "%s: %s.", decision->prompt, fault);
        else if (fault != NULL)
            sheet_fault(&sheet, row->row, "answer", call->error, "%s", fault);
        else
            index_put(&seen, decision->key, row);
        ++*answered;
    }
    return call->error->count == 0 &&
           (*answered > 0 || FAIL(call->error, "%s has nothing in its answer column.", sheet.path));
}

static bool answer_one(Call *call, Campaign *campaign)
{
    const char *key = call_text(call, "key");
    if (key == NULL || !call_flag(call, "value"))
        return FAIL_AS(ERROR_USAGE, call->error, "decide needs a KEY and a VALUE, or {--file}.");
    if (picture_find(call_picture(call), RECORD_BATTLE, key) != NULL)
        return FAIL(call->error, "%s is a battle: use battle result or battle resolve.", key);
    const Decision *decision = call_lookup(call, RECORD_DECISION, key);
    if (decision == NULL)
        return false;
    const char *fault = answer_decision(call, campaign, decision, call_joined(call, "value", " "));
    return fault == NULL || FAIL(call->error, "%s: %s.", decision->prompt, fault);
}

static bool run_decide(Call *call, Campaign *campaign)
{
    int answered = call_flag(call, "file") ? 0 : 1;
    if (call_flag(call, "file") && call_flag(call, "key"))
        return FAIL_AS(ERROR_USAGE, call->error, "Give a KEY and a VALUE, or {--file}, not both.");
    if (!(call_flag(call, "file") ? call_take_answers(call, campaign, "file", &answered)
                                  : answer_one(call, campaign)))
        return false;
    const char *awaited = report_awaited(
        call_picture(call), call->request->remote ? AWAITED_BY_NAME : AWAITED_WITH_KEYS);
    const char *answers = text_counted(call->arena, answered, "answer", "answers");
    call_summary(call, call->viewer.audience, "Gave %s", answers);
    doc_paragraph(call->doc, "%s taken. %s", answers,
                  *awaited != '\0'
                      ? text_format(call->arena, "The turn still waits for %s.", awaited)
                  : picture_is_umpires(call_picture(call)) ? "Advance again to go on."
                                                           : "Nothing more is asked of you.");
    return true;
}

static const Parameter decide_parameters[] = {
    {ARGUMENT("key", "KEY", "As decisions lists it")},
    {REST("value", "VALUE", "The choice, the dice as they fell, or 'default'")},
    {OPTION("file", "FILE", "A CSV file with key and answer columns, such as decisions writes")},
};

const Command command_decide = {
    .name = "decide",
    .summary = "Answer a choice, or enter real dice",
    .help = "An answer can be changed until the turn goes on. A side answers only its own.",
    .example = "decide split-new-york-volunteers-1812-04-1 800 regular, 800, 800",
    PARAMETERS(decide_parameters),
    .access = ACCESS_CHANGE,
    .run_on = run_decide,
};

static bool run_decisions(Call *call)
{
    doc_title(call->doc, "Decisions, %s", date_name(call->arena, call_picture(call)->war->date));
    const Format format = call->request->format;
    report_decisions(
        call->doc, call_picture(call),
        (DecisionListing){.answered_too = call_flag(call, "all"),
                          .as_list = !call->request->remote &&
                                     (format == FORMAT_TEXT || format == FORMAT_DEFAULT)});
    return true;
}

static const Parameter decisions_parameters[] = {
    {FLAG("all", "With those that have been answered, and can still be changed")}};

const Command command_decisions = {
    .name = "decisions",
    .summary = "List what a stopped turn waits for",
    .help = "As CSV it is a sheet to fill in and give to decide {--file}, and as HTML one to print "
            "and roll from.",
    .example = "decisions --format csv -o rolls.csv",
    PARAMETERS(decisions_parameters),
    .access = ACCESS_READ,
    .run = run_decisions,
};
