/* With no umpire, one side proposes and the other confirms: `proposals`, `confirm` and `refuse`. */
#include "command/clerk/clerk.h"

#include <limits.h>

#include "command/clerk/messages.h"
#include "report/cells.h"

static Request as_dry_run(Arena *arena, Request request)
{
    request.arguments.capacity = request.arguments.count;
    LIST_PUSH(arena, &request.arguments, (Argument){"dry-run", ""});
    return request;
}

/* The file may have come from anywhere, so it can name only a command that could be proposed. */
bool proposal_carry_out(Store *store, const Proposal *proposal, Request request, Reply *reply,
                        Error *error)
{
    request.command = command_find(proposal->command);
    request.arguments = proposal->arguments;
    request.uploads = proposal->files;
    request.stamp = NULL;
    request.agreed = request.remote = true;
    if (request.command == NULL || request.command->role != ROLE_AGREED)
        return FAIL(error, "'%s' is not a command that can be proposed.", proposal->command);
    const Savepoint savepoint = store_mark(store);
    const bool done =
        command_execute_in(store, &request, reply, error) &&
        (reply->terms.text == NULL || text_equal(reply->terms.text, proposal->terms) ||
         FAIL_AS(ERROR_OUTDATED, error,
                 "Things have changed since that was proposed, so nothing was done. Refuse it, and "
                 "propose it afresh."));
    return store_settle(store, savepoint, done) && done;
}

static bool tell_other_side(Call *call, Store *store, const Proposal *proposal, const char *answer)
{
    const Side teller = viewer_side(call->viewer);
    return messages_tell_side(store, side_enemy(teller),
                              text_format(call->arena, "answer %d", proposal->number),
                              text_format(call->arena, "A proposal is %s", answer),
                              text_format(call->arena, "The %s side has %s this proposal: “%s”",
                                          side_adjective(teller), answer, proposal->terms));
}

/* The reply is the command's own, as the side that confirms it sees it. */
static bool agree(Call *call, Store *store, const Proposal *proposal)
{
    Reply reply;
    if (!proposal_carry_out(store, proposal, *call->request, &reply, call->error))
        return false;
    *call->reply = reply;
    call->doc = reply.doc;
    return proposals_remove(store, proposal->number) &&
           tell_other_side(call, store, proposal, "confirmed");
}

static bool offer(Call *call, Store *store, Proposal *proposal, const Proposal *earlier)
{
    const char *enemy = side_adjective(side_enemy(proposal->side));
    call->reply->proposed = true;
    if (!proposals_add(store, proposal))
        return false;
    doc_paragraph(call->doc, "You propose this, and it takes effect when the %s side confirms it.",
                  enemy);
    doc_item(call->doc, "%s", proposal->terms);
    if (earlier != NULL)
        call_note(call, "It takes the place of %s proposal: “%s”",
                  earlier->side == proposal->side ? "your own" : "the other side's",
                  earlier->terms);
    return messages_tell_side(
        store, side_enemy(proposal->side),
        text_format(call->arena, "proposal %d", proposal->number), "A proposal",
        text_format(call->arena, "The %s side proposes: “%s” Please confirm or refuse it.%s",
                    side_adjective(proposal->side), proposal->terms,
                    text_equal(proposal->subject, PROPOSAL_OF_HISTORY)
                        ? ""
                        : " If a deadline finds it unanswered, it may stand."));
}

bool proposal_make(Call *call, Campaign *campaign, Request request)
{
    Store *store = campaign->store;
    const Request trial = as_dry_run(call->arena, request);
    Reply tried;
    ProposalList proposals;
    if (!command_execute_in(store, &trial, &tried, call->error) ||
        !proposals_load(store, &proposals))
        return false;
    if (tried.terms.text == NULL) { /* it changes nothing, so there is nothing to agree to */
        *call->reply = tried;
        return true;
    }
    call->reply->format = tried.format;
    call->reply->notes = tried.notes;
    Proposal proposal = {0,
                         tried.terms.subject,
                         viewer_side(call->viewer),
                         tried.terms.text,
                         request.command->name,
                         clock_now(),
                         request.arguments,
                         tried.terms.files};
    const Proposal *earlier = NULL;
    FOR_ITEMS (const Proposal, other, proposals)
        earlier = text_equal(other->subject, proposal.subject) ? other : earlier;
    const bool differs = earlier != NULL && !text_equal(earlier->terms, proposal.terms);
    if (differs && earlier->side != proposal.side && call->request->stamp != NULL)
        return FAIL_AS(ERROR_OUTDATED, call->error,
                       "The other side has proposed something else. Confirm or refuse that first.");
    if (earlier == NULL || differs)
        return offer(call, store, &proposal, earlier);
    if (earlier->side != proposal.side)
        return agree(call, store, earlier);
    call->reply->proposed = call->reply->repeated = true;
    doc_paragraph(call->doc, "Your side has proposed that already, and waits for an answer.");
    return true;
}

static bool run_proposals(Call *call)
{
    static const Column columns[] = {{"id", "No."},
                                     {"side", "From"},
                                     {"subject", "Subject", COLUMN_FOR_SCRIPTS},
                                     {"command", "Command", COLUMN_FOR_SCRIPTS},
                                     {"terms", "Proposal"}};
    ProposalList proposals;
    if (!call_proposals(call, &proposals))
        return false;
    doc_title(call->doc, "Proposals");
    Table *table = DOC_TABLE(call->doc, columns);
    table->when_empty = "No proposal waits for an answer.";
    FOR_ITEMS (const Proposal, proposal, proposals) {
        if (call->viewer.audience != AUDIENCE_ALL)
            TABLE_ROW(table, cell_plain(proposal->number), cell_side(proposal->side),
                      cell_text(proposal->subject), cell_text(proposal->command),
                      cell_text(proposal->terms));
    }
    return true;
}

const Command command_proposals = {
    .name = "proposals",
    .summary = "With no umpire, list what one side has proposed to the other",
    .help =
        "Staging a battle, its result, letting the program fight it, calling it off, a game and "
        "an undo are proposals there. Each takes effect when the other side confirms it, or "
        "proposes the very same.",
    .example = "--side us proposals",
    .access = ACCESS_READ,
    .run = run_proposals,
};

/* The one with the number that was given, or else the only one. */
static const Proposal *find_proposal(Call *call)
{
    ProposalList proposals;
    int number = 0;
    if (!call_number(call, "id", 1, INT_MAX, &number) || !call_proposals(call, &proposals))
        return NULL;
    FOR_ITEMS (const Proposal, proposal, proposals) {
        if (proposal->number == number || (number == 0 && proposals.count == 1))
            return proposal;
    }
    if (number > 0)
        (void)FAIL_AS(ERROR_OUTDATED, call->error,
                      "Proposal %d does not wait for an answer. It may have been answered, "
                      "withdrawn or replaced.",
                      number);
    else if (proposals.count == 0)
        error_add(call->error, "No proposal waits for an answer.");
    else
        error_add(call->error, "Several wait, so give a number from {muster proposals}.");
    return NULL;
}

static bool run_confirm(Call *call, Campaign *campaign)
{
    const Proposal *proposal = find_proposal(call);
    if (proposal == NULL)
        return false;
    if (proposal->side == viewer_side(call->viewer))
        return FAIL_AS(ERROR_FORBIDDEN, call->error,
                       "Your own side proposed that, so the other must confirm it.");
    if (!call->dry_run)
        return agree(call, campaign->store, proposal);
    doc_item(call->doc, "%s", proposal->terms); /* its real dice must not be seen beforehand */
    return true;
}

static bool run_refuse(Call *call, Campaign *campaign)
{
    const Proposal *proposal = find_proposal(call);
    if (proposal == NULL)
        return false;
    const bool own = proposal->side == viewer_side(call->viewer);
    const char *answer = own ? "withdrawn" : "refused";
    doc_paragraph(call->doc, "You have %s this proposal: “%s”", answer, proposal->terms);
    return (own ? proposals_remove : proposals_refuse)(campaign->store, proposal->number) &&
           tell_other_side(call, campaign->store, proposal, answer);
}

static const Parameter parameters[] = {
    {ARGUMENT("id", "N", "Its number, if more than one waits")},
};

const Command command_confirm = {
    .name = "confirm",
    .summary = "Agree to the other side's proposal, which then takes effect",
    .example = "--side british confirm",
    PARAMETERS(parameters),
    .role = ROLE_SIDE,
    .access = ACCESS_FILE,
    .run_on = run_confirm,
};

const Command command_refuse = {
    .name = "refuse",
    .summary = "Turn down the other side's proposal, or withdraw your own",
    .example = "--side british refuse",
    PARAMETERS(parameters),
    .role = ROLE_SIDE,
    .access = ACCESS_FILE,
    .run_on = run_refuse,
};
