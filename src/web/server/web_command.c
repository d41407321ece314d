/* From a request's fields to a command, and from its reply to a file. */
#include "web/server/web_command.h"

#include "base/number.h"
#include "render/render.h"
#include "web/server/guard.h"

const Command *web_command_find(Arena *arena, const char *path)
{
    char *name = text_copy(arena, path + (*path == '/'));
    for (char *slash = strchr(name, '/'); slash != NULL; slash = strchr(slash, '/'))
        *slash = ' ';
    const Command *command = command_find(name);
    return command != NULL && !command->local ? command : NULL;
}

bool web_command_is_offered(const Page *page, const Command *command)
{
    return page_viewer_has_role(page, command->role) &&
           !(page->guest && web_command_writes(command));
}

static const char *why_not(const Page *page, Role role)
{
    const War *war = page->picture->war;
    if (page->guest)
        return "You are looking through the record. Go back to your own side to do this.";
    if (role == ROLE_SIDE && page_may_choose_viewer(page))
        return "This is for one side. Choose a side at the top of the page.";
    return role != ROLE_SIDE && war->seating == SEATING_UMPIRE
               ? "Only the umpire may do this."
               : text_format(page->arena, "This %s.", role_refusal(role, war));
}

bool web_command_allows(Page *page, const Command *command)
{
    if (web_command_is_offered(page, command))
        return true;
    page_refuse(page, HTTP_FORBIDDEN, wording_label(page->arena, command->name),
                why_not(page, command->role));
    return false;
}

/* A file that was chosen, or else typed into its field, is all that a FILE can stand for. */
static void take_file(const Page *page, File file, Request *request)
{
    LIST_PUSH(page->arena, &request->uploads, file);
    LIST_PUSH(page->arena, &request->arguments, (Argument){file.name, file.name});
}

static bool take_flag(const Page *page, Argument given, Request *request, Error *error)
{
    bool on = true;
    const char *cause = *given.value == '\0' || text_equal(given.value, "on")
                            ? NULL
                            : number_parse_flag(page->arena, given.value, &on);
    if (cause != NULL)
        return FAIL_AS(ERROR_USAGE, error, "The value of '%s' %s.", given.name, cause);
    if (on)
        LIST_PUSH(page->arena, &request->arguments, (Argument){given.name, ""});
    return true;
}

static bool take_value(const Page *page, const Parameter *parameter, Argument given,
                       Request *request, Error *error)
{
    if (parameter->kind == PARAMETER_FLAG)
        return take_flag(page, given, request, error);
    const TextList lines = text_split(page->arena, given.value, "\r\n");
    if (lines.count == 0)
        return true;
    if (parameter_takes_file(parameter)) {
        if (page->request->method != METHOD_POST)
            return FAIL_AS(ERROR_USAGE, error, "'%s' must be sent as an upload.", given.name);
        if (files_find(request->uploads, given.name) != NULL)
            return FAIL(error, "There is both a file and typed text. Give one of them at a time.");
        take_file(page, (File){given.name, given.value, strlen(given.value)}, request);
    } else if (parameter->kind == PARAMETER_REST) {
        FOR_ITEMS (const char *const, line, lines)
            LIST_PUSH(page->arena, &request->arguments, (Argument){given.name, *line});
    } else {
        LIST_PUSH(page->arena, &request->arguments, given);
    }
    return true;
}

static bool take_format(Arena *arena, const char *word, Request *request, Error *error)
{
    const int format = *word != '\0' ? word_find(arena, &format_words, word) : FORMAT_DEFAULT;
    if (format < 0)
        return FAIL_AS(ERROR_USAGE, error, "The format must be %s.",
                       word_choices(arena, &format_words));
    request->format = (Format)format;
    return true;
}

bool web_command_read_values(const Page *page, ArgumentList values, Request *request, Error *error)
{
    const ParameterList parameters = command_parameters(page->arena, request->command);
    FOR_ITEMS (const File, upload, page->request->uploads) {
        if (parameter_find(parameters, upload->name) != NULL &&
            files_find(request->uploads, upload->name) == NULL)
            take_file(page, *upload, request);
    }
    FOR_ITEMS (const Argument, given, values) {
        const Parameter *parameter = parameter_find(parameters, given->name);
        if (parameter != NULL)
            take_value(page, parameter, *given, request, error);
        else if (text_equal(given->name, "format"))
            take_format(page->arena, given->value, request, error);
        else if (*given->name != '_')
            (void)FAIL_AS(ERROR_USAGE, error, "'%s' takes no '%s'.", request->command->name,
                          given->name);
    }
    return error->count == 0;
}

static bool takes(const Request *request, Arena *arena, const char *name)
{
    return parameter_find(command_parameters(arena, request->command), name) != NULL;
}

/* It runs on the cached campaign, and so holds no lock on the file that would keep a writer
 * waiting. There are more cache than there may be of these. */
static bool run_long(Page *page, Request *request, Reply *reply, Error *error)
{
    if (http_find(request->arguments, "at") != NULL)
        return FAIL(error, "A page can work this out only for the present.");
    if (takes(request, page->arena, "threads"))
        request->arguments = http_with(page->arena, request->arguments, "threads", "1");
    if (sem_trywait(&page->site->computing) != 0)
        return FAIL(error, "The server is busy with other long sums. Try again in a moment.");
    const bool done = page_run(page, request, reply, error);
    sem_post(&page->site->computing);
    return done;
}

bool web_command_run(Page *page, Request *request, Reply *reply, Error *error)
{
    const bool is_long =
        takes(request, page->arena, "trials") || text_equal(request->command->name, "verify");
    return is_long ? run_long(page, request, reply, error) : page_run(page, request, reply, error);
}

static void name_download(Page *page, const char *name, bool saved)
{
    Buffer header = {.arena = page->arena};
    buffer_format(&header, "%s; filename=\"", saved ? "attachment" : "inline");
    render_url_part(&header, name);
    buffer_add(&header, "\"");
    http_set_header(page->arena, page->response, "Content-Disposition", buffer_text(&header));
}

bool web_command_send_file(Page *page, const Request *request, const Reply *reply)
{
    enum { TEXT_WIDTH = 100 };
    const bool is_document = reply->document.media_type != NULL;
    if (!is_document && (request->format == FORMAT_DEFAULT || request->format == FORMAT_HTML))
        return false;

    const Style style = {.width = TEXT_WIDTH, .for_excel = !page->by_script};
    const Document document = reply_render(page->arena, reply, &style);
    const char *name = is_document ? document.file.name
                                   : TEXT_JOIN(page->arena, ".",
                                               reply->name != NULL
                                                   ? reply->name
                                                   : text_fold(page->arena, request->command->name),
                                               word_of(&format_words, (int)reply->format));
    name_download(page, name, text_ends_with(name, ".csv") || text_ends_with(name, ".xml"));
    http_set_header(page->arena, page->response, "Content-Security-Policy", GUARD_DOCUMENT_POLICY);
    page->response->holds_tokens = text_starts_with(request->command->name, "links");
    page->response->media_type = document.media_type;
    page->response->body = arena_copy(page->arena, document.file.bytes, document.file.size);
    page->response->size = document.file.size;
    return true;
}
