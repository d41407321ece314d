/* Running a command, of command/command.h: check the request, load, compute, check the world,
 * and write what changed. */
#include <assert.h>

#include "command/command.h"

#include "base/guess.h"
#include "command/clerk/clerk.h"
#include "command/history.h"
#include "command/source.h"
#include "command/stamp.h"
#include "model/world.h"
#include "store/files.h"

static bool check_argument(const Command *command, ParameterList parameters,
                           const Argument *argument, Error *error)
{
    if (text_clean(error->arena, argument->value, strlen(argument->value)) == NULL ||
        text_clean(error->arena, argument->name, strlen(argument->name)) == NULL)
        return FAIL_AS(ERROR_USAGE, error, "An argument of %s is not UTF-8 text.", command->name);
    if (parameter_find(parameters, argument->name) != NULL)
        return true;
    Guess guess = guess_start(error->arena, argument->name);
    FOR_ITEMS (const Parameter, parameter, parameters)
        guess_consider(&guess, parameter->name, parameter_usage(error->arena, parameter));
    return FAIL_AS(ERROR_USAGE, error, "%s has no option {--%s}.%s", command->name, argument->name,
                   guess_hint(&guess));
}

static bool is_standalone(const Call *call)
{
    const Command *command = call->request->command;
    bool standalone = command->access == ACCESS_NONE;
    for (int i = 0; i < command->parameter_count; i++)
        standalone = standalone || (command->parameters[i].standalone &&
                                    call_flag(call, command->parameters[i].name));
    return standalone;
}

static bool check_request(const Call *call)
{
    const Request *request = call->request;
    const Command *command = request->command;
    const ParameterList parameters = command_parameters(call->arena, command);
    FOR_ITEMS (const Argument, argument, request->arguments) {
        if (!check_argument(command, parameters, argument, call->error))
            return false;
    }
    FOR_ITEMS (const Parameter, parameter, parameters) {
        if (!parameter->required || call_flag(call, parameter->name))
            continue;
        if (parameter->kind < PARAMETER_ARGUMENT)
            return FAIL_AS(ERROR_USAGE, call->error, "%s needs {--%s %s}.", command->name,
                           parameter->name, parameter->value);
        const char *wanted = parameter_usage(call->arena, parameter);
        return FAIL_AS(ERROR_USAGE, call->error, "%s needs %s%s", command->name, wanted,
                       text_ends_with(wanted, ".") ? "" : ".");
    }
    if (request->format == FORMAT_XML && !command->writes_xml)
        return FAIL_AS(ERROR_USAGE, call->error,
                       "%s does not write XML: choose text, csv, json or html.", command->name);
    return true;
}

static const char *as_typed(const Call *call)
{
    const Command *command = call->request->command;
    const ParameterList parameters = command_parameters(call->arena, command);
    Buffer line = {.arena = call->arena};
    buffer_add(&line, command->name);
    FOR_ITEMS (const Argument, argument, call->request->arguments) {
        if (parameter_find(parameters, argument->name)->kind < PARAMETER_ARGUMENT)
            buffer_format(&line, " --%s", argument->name);
        buffer_add_item(&line, " ", argument->value);
    }
    return text_clean(call->arena, line.bytes, line.length);
}

static Call call_begin(const Request *request, Reply *reply, Error *error)
{
    *reply = (Reply){.doc = doc_new(error->arena), .format = request->format};
    Call call = {.arena = error->arena,
                 .error = error,
                 .request = request,
                 .reply = reply,
                 .doc = reply->doc,
                 .viewer = {request->holder ? AUDIENCE_UMPIRE : AUDIENCE_NOBODY}};
    call.dry_run = call_flag(&call, "dry-run");
    return call;
}

static bool find_side(Call *call)
{
    const char *text = call->request->side;
    if (text == NULL)
        return true;
    if (text_equal(text, BOTH_SIDES)) {
        call->viewer = UMPIRE;
        return true;
    }
    const int side = word_find(call->arena, &side_words, text);
    if (side != SIDE_US && side != SIDE_BRITISH)
        return FAIL_AS(ERROR_USAGE, call->error, "{--side}: '%s' is not us or british.", text);
    call->viewer = viewer_of_side((Side)side);
    return true;
}

/* With --side as well, only that side's players can be found. */
static bool find_player(Call *call)
{
    if (call->request->player == NULL || call_campaign(call) == NULL)
        return true;
    const Player *player = call_lookup(call, RECORD_PLAYER, call->request->player);
    if (player != NULL)
        call->viewer = (Viewer){side_audience(player->side), player};
    call_forget_picture(call);
    return player != NULL;
}

/* Settles whose eyes the call has, from the war as it is now. */
static bool take_seat(Call *call, const War *war)
{
    const Request *request = call->request;
    const Side side = viewer_side(call->viewer);
    const bool wants_both = request->side != NULL && side == SIDE_NONE;
    const bool open = war->state == WAR_OVER && request->command->access == ACCESS_READ;
    call->war = (War){.seating = war->seating, .state = war->state};
    if (request->clerk || call->viewer.audience == AUDIENCE_NOBODY)
        return true;
    if (wants_both)
        return open || (request->holder && role_holders_view(war) == AUDIENCE_UMPIRE) ||
               FAIL_AS(ERROR_FORBIDDEN, call->error,
                       "Nobody sees both sides until the war is over.");
    if (side == SIDE_NONE)
        call->viewer.audience = role_holders_view(war);
    call_forget_picture(call);
    return side == SIDE_NONE || role_side_is_open(war, side) ||
           FAIL_AS(ERROR_FORBIDDEN, call->error,
                   "The computer plays the %s side, and keeps its secrets until the war is over.",
                   side_adjective(side));
}

static bool check_role(const Call *call)
{
    const Command *command = call->request->command;
    const Audience viewer = call->viewer.audience;
    const bool is_sides = command->role == ROLE_SIDE || command->role >= ROLE_TABLE ||
                          (command->role == ROLE_ANYONE && command->access == ACCESS_CHANGE);
    if (viewer == AUDIENCE_NOBODY)
        return FAIL_AS(ERROR_FORBIDDEN, call->error, "The request does not say who is asking.");
    if (viewer == AUDIENCE_ALL ? is_sides : viewer == AUDIENCE_UMPIRE && command->role == ROLE_SIDE)
        return FAIL_AS(ERROR_USAGE, call->error,
                       "%s is for one side: add {--side} us, {--side} british or {--player} NAME.",
                       command->name);
    if (call_leave(call, command->role) != LEAVE_REFUSED ||
        (call_campaign(call) == NULL && command->access != ACCESS_NONE))
        return true;
    if (call->war.seating == SEATING_UMPIRE)
        return FAIL_AS(ERROR_FORBIDDEN, call->error, "Only the umpire may use %s.", command->name);
    return FAIL_AS(ERROR_FORBIDDEN, call->error, "%s %s.", command->name,
                   role_refusal(command->role, &call->war));
}

static bool hand_over(Call *call)
{
    const Command *command = call->request->command;
    if (command->run != NULL)
        return command->run(call);
    assert(command->access != ACCESS_READ || command->role == ROLE_HOST);
    return command->run_on(call, call_campaign(call));
}

static bool run_handler(Call *call)
{
    const Request *request = call->request;
    const Viewer asker = call->viewer;
    if (!check_role(call))
        return false;
    if (request->command->role == ROLE_HOST)
        call->viewer = UMPIRE;
    call_forget_picture(call);
    call->step = (Step){
        .command = request->command->name,
        .side = viewer_side(call->viewer),
        .player = call->viewer.player != NULL ? call->viewer.player->key : "",
        .audience = call->viewer.audience,
        .arguments = request->arguments,
    };
    const bool done = hand_over(call);
    call->viewer = asker;
    if (!done)
        return false;
    call->reply->terms.files = call->step.files;
    if (call->reply->format == FORMAT_DEFAULT)
        call->reply->format = FORMAT_TEXT;
    call->reply->unchanged = call->unchanged;
    return call_filter_and_sort(call);
}

bool command_run_on(Campaign *campaign, const Request *request, Reply *reply, Error *error)
{
    Call call = call_begin(request, reply, error);
    call_set_campaign(&call, is_standalone(&call) ? NULL : campaign);
    return check_request(&call) && find_side(&call) && find_player(&call) &&
           (call_campaign(&call) == NULL || take_seat(&call, world_war(campaign->world))) &&
           run_handler(&call);
}

/* The player is found in the present, and is the same viewer of any earlier step. */
static bool load_for_viewer(Call *call, Store *store, Campaign *campaign)
{
    const Command *command = call->request->command;
    const char *at = command->access == ACCESS_READ ? call_text(call, "at") : NULL;
    call_set_campaign(call, campaign);
    if (at == NULL || call->request->player != NULL) {
        if (!campaign_load(campaign, store, store->head, at == NULL ? command->logs : 0,
                           call->error) ||
            !find_player(call))
            return false;
    }
    if (at == NULL)
        return take_seat(call, world_war(campaign->world));
    const War present = store_load_seating(store);
    if (!take_seat(call, &present))
        return false;

    /* A command that is given the file can work only on what the file holds. */
    Past past;
    if (!history_find(store, call->viewer, at, store->head, &past, call->error) ||
        (command->run_on != NULL && !history_take_nearest_stored(store, &past)) ||
        !history_load(campaign, store, &past, command->logs, call->error))
        return false;
    if (past.caveat != NULL)
        call_note(call, "%s", past.caveat);
    if (call->viewer.player != NULL)
        call->viewer.player = world_find(campaign->world, RECORD_PLAYER, call->viewer.player->key);
    return true;
}

typedef struct {
    Call *call;
    StepWriter *writer;
} StepInHand;

static bool check_world(const Call *call)
{
    return world_check(call_campaign(call)->world, call->error) ||
           FAIL(call->error, "That would leave the campaign inconsistent, so nothing was changed.");
}

static bool store_moment(void *context, Step *step, const char *summary)
{
    const StepInHand *hand = context;
    const Call *call = hand->call;
    return check_world(call) && (call->dry_run || call->unchanged ||
                                 writer_add_moment(hand->writer, step, summary, call->new_tables));
}

static bool run_as_step(Call *call, const Interval *interval)
{
    Campaign *campaign = call_campaign(call);
    StepInHand hand = {call, writer_open(campaign->store, campaign->world)};
    campaign->keeper = (MonthKeeper){store_moment, &hand};
    const bool done =
        run_handler(call) && stamp_check_changes(call, interval) &&
        store_moment(&hand, &call->step, call->summary != NULL ? call->summary : as_typed(call));
    campaign->keeper = (MonthKeeper){0};
    return writer_close(hand.writer) && done;
}

/* Standard input or a pipe may keep us waiting, and nobody else must wait for our lock meanwhile.
 * --rules names a file only if it names no rule set, and no rule set is a pipe. */
static bool read_input(Call *call)
{
    const Request *request = call->request;
    const ParameterList parameters = command_parameters(call->arena, request->command);
    if (request->remote || request->command->local)
        return true;
    FOR_ITEMS (const Argument, argument, request->arguments) {
        const bool wanted =
            parameter_takes_file(parameter_find(parameters, argument->name)) ||
            (text_equal(argument->name, "rules") && file_is_stream(argument->value));
        File file;
        if (!wanted || files_find(call->input, argument->value) != NULL ||
            files_find(request->uploads, argument->value) != NULL)
            continue;
        /* An ordinary file's fault is the handler's to report, after any of its own. */
        Error unsaid = {.arena = call->arena};
        const bool once = file_is_stream(argument->value);
        if (file_read(argument->value, &file, once ? call->error : &unsaid))
            LIST_PUSH(call->arena, &call->input, file);
        else if (once)
            return false;
    }
    return true;
}

/* A request of the same asker's, with the files that have been read for it. */
static Request with_input(const Call *call)
{
    Request request = *call->request;
    request.stamp = NULL;
    request.uploads = files_overlay(call->arena, call->input, request.uploads);
    return request;
}

static bool carry_out(Call *call, const Interval *interval)
{
    const Request *request = call->request;
    if (call_leave(call, request->command->role) == LEAVE_BY_AGREEMENT && !request->agreed &&
        !call->dry_run)
        return proposal_make(call, call_campaign(call), with_input(call));
    return request->command->access == ACCESS_CHANGE ? run_as_step(call, interval)
                                                     : run_handler(call);
}

static bool run_in_store(Call *call, Store *store)
{
    Interval interval;
    if (!load_for_viewer(call, store, NEW(call->arena, Campaign)))
        return false;
    const bool done = stamp_check_request(call, &interval) &&
                      (call->reply->repeated || carry_out(call, &interval));
    if (!done)
        stamp_tell_interval(call, &interval);
    return done;
}

bool command_execute_in(Store *store, const Request *request, Reply *reply, Error *error)
{
    Call call = call_begin(request, reply, error);
    const Savepoint savepoint = store_mark(store);
    const bool done = check_request(&call) && find_side(&call) && run_in_store(&call, store);
    return store_settle(store, savepoint, done && !call.dry_run) && done;
}

/* Whatever follows from a change is done in the same transaction, and told in the same reply. */
static bool run_in_campaign(Call *call, Store *store)
{
    const Access access = call->request->command->access;
    const char *path = call_file_to_open(call);
    const StoreMode mode = access == ACCESS_READ ? STORE_READ : STORE_WRITE;
    if (path == NULL || !read_input(call) || !store_open(store, path, mode, call->error))
        return false;
    const int head = store->head;
    if (!run_in_store(call, store))
        return false;
    if (store->head == head || call->dry_run)
        return true;
    Clerk clerk = {store, call->error, call->request->keeps_backups};
    const bool done = clerk_follow(&clerk, head, call->war.state) &&
                      (call->war.seating != SEATING_NO_UMPIRE || clerk_play_if_ready(&clerk));
    FOR_ITEMS (const char *const, deed, clerk.done)
        doc_paragraph(call->doc, "%s", *deed);
    return done;
}

bool command_execute_with(const Request *request, Deliver *deliver, void *context, Reply *reply,
                          Error *error)
{
    Call call = call_begin(request, reply, error);
    Store store = {0};
    const bool standalone = is_standalone(&call);
    bool done = check_request(&call) && find_side(&call) &&
                (standalone ? run_handler(&call) : run_in_campaign(&call, &store));
    if (done && call.viewer.audience == AUDIENCE_ALL && request->command->role == ROLE_ANYONE &&
        request->command->access == ACCESS_READ)
        call_hint(&call,
                  "With no umpire, this is only what both sides know. Add {--side} for more.");
    if (done && call.dry_run)
        call_hint(&call, "This was a dry run: nothing was changed.");
    done = done && (deliver == NULL || deliver(reply, context, error));
    if (done && !standalone && !call.dry_run)
        done = store_commit(&store);
    store_close(&store);
    if (!done || call.dry_run)
        call_abandon_file(&call);
    return done;
}

bool command_execute(const Request *request, Reply *reply, Error *error)
{
    return command_execute_with(request, NULL, NULL, reply, error);
}

Document reply_render(Arena *arena, const Reply *reply, const Style *style)
{
    if (reply->document.media_type != NULL)
        return reply->document;
    Buffer out = {.arena = arena};
    Document document = {{"muster.txt"}, "text/plain; charset=utf-8"};
    if (reply->format == FORMAT_CSV) {
        document = (Document){{"muster.csv"}, "text/csv; charset=utf-8"};
        render_csv(&out, reply->doc, style);
    } else if (reply->format == FORMAT_JSON) {
        document = (Document){{"muster.json"}, "application/json"};
        render_json(&out, reply->doc);
    } else if (reply->format == FORMAT_HTML) {
        document = (Document){{"muster.html"}, "text/html; charset=utf-8"};
        render_html(&out, reply->doc);
    } else {
        render_text(&out, reply->doc, style);
    }
    document.file.bytes = buffer_text(&out);
    document.file.size = out.length;
    return document;
}
