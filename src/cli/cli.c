#include "cli/cli.h"

#include <errno.h>

#include "store/files.h"

enum { FILE_WIDTH = 120 };

/* Before the commit, so that a result which cannot be written changes nothing. */
static bool write_output(const Reply *reply, void *context, Error *error)
{
    const Invocation *invocation = context;
    const Style style = {.width = FILE_WIDTH, .for_excel = true};
    const Document document = reply_render(error->arena, reply, &style);
    return file_write(invocation->output, document.file.bytes, document.file.size, error);
}

static bool print_output(const Console *console, const Reply *reply, Error *error)
{
    const Document document = reply_render(error->arena, reply, &console->style);
    const bool whole =
        fwrite(document.file.bytes, 1, document.file.size, console->out) == document.file.size;
    return (fflush(console->out) == 0 && whole) ||
           FAIL(error, "Cannot write the output: %s.", strerror(errno));
}

static bool execute(const Console *console, Invocation *invocation, Error *error)
{
    const bool to_file = invocation->output != NULL && !text_equal(invocation->output, "-");
    Reply reply;
    invocation->request.serve = console->serve;
    if (!command_execute_with(&invocation->request, to_file ? write_output : NULL, invocation,
                              &reply, error))
        return false;
    const bool printed = to_file || print_output(console, &reply, error);
    FOR_ITEMS (const char *, note, reply.notes)
        (void)fprintf(console->err, "%s\n", *note);
    return printed;
}

static Status report_failure(const Console *console, const Command *command, const Error *error)
{
    (void)fprintf(console->err, "muster: %s\n", error_text(error));
    if (error->kind != ERROR_USAGE)
        return STATUS_REFUSED;
    if (command != NULL)
        (void)fprintf(console->err, "usage: %s\nSee 'muster %s --help'.\n",
                      command_usage(error->arena, command), command->name);
    else
        (void)fputs("See 'muster --help'.\n", console->err);
    return STATUS_USAGE;
}

Status cli_run(const Console *console, const char *const *words, int count)
{
    Error error = {.arena = arena_new()};
    Invocation invocation;
    const bool done =
        arguments_parse(words, count, &invocation, &error) && execute(console, &invocation, &error);
    const Status status =
        done ? STATUS_DONE : report_failure(console, invocation.request.command, &error);
    arena_free(error.arena);
    return status;
}
