#include "cli/cli.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/files.h"

enum { FILE_WIDTH = 120 };

typedef struct {
    const Console *console;
    const char *path; /* NULL for standard output */
    bool written;
} Output;

static bool write_output(const Reply *reply, void *context, Error *error)
{
    Output *output = context;
    const Style for_file = {.width = FILE_WIDTH, .for_excel = true};
    const File file = reply_render(error->arena, reply,
                                   output->path != NULL ? &for_file : &output->console->style)
                          .file;
    output->written = true;
    if (output->path != NULL)
        return file_write(output->path, file.bytes, file.size, error);
    const bool whole = fwrite(file.bytes, 1, file.size, output->console->out) == file.size;
    return (fflush(output->console->out) == 0 && whole) ||
           FAIL(error, "Cannot write the output: %s.", strerror(errno));
}

static void print_messages(const Console *console, MessageList messages)
{
    FOR_ITEMS (const Message, message, messages)
        (void)fprintf(console->err, "%s\n", message->text);
}

/* A pager or a terminal may keep us waiting, or leave when it has seen enough. */
static bool has_a_reader(FILE *stream)
{
    struct stat status;
    return isatty(fileno(stream)) == 1 || (fstat(fileno(stream), &status) == 0 &&
                                           (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode)));
}

/* Status 1 means that nothing was changed. So a file is written before the commit, and a full disk
 * refuses the command. A reader, who must not hold the campaign's lock, is written to afterwards,
 * and a change stands even if nobody is there to read of it. */
static bool execute(const Console *console, Invocation *invocation, Error *error)
{
    const bool to_file = invocation->output != NULL && !text_equal(invocation->output, "-");
    Output output = {console, to_file ? invocation->output : NULL};
    Deliver *before_commit = to_file || !has_a_reader(console->out) ? write_output : NULL;
    Reply reply;
    invocation->request.holder = true; /* whoever has the file can read it */
    invocation->request.serve = console->serve;
    if (!command_execute_with(&invocation->request, before_commit, &output, &reply, error))
        return false;
    if (!output.written && !write_output(&reply, &output, error)) {
        if (invocation->request.command->access == ACCESS_READ)
            return false;
        (void)fprintf(console->err, "muster: %s The command was carried out.\n", error_text(error));
    }
    print_messages(console, reply.notes);
    print_messages(console, reply.hints);
    return true;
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
