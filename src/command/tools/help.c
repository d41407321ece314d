/* The help, which is made from the table of commands. */
#include "command/call.h"

static void add_common_options(Doc *doc)
{
    doc_heading(doc, "Options for every command");
    for (const Parameter *option = common_parameters; option->name != NULL; option++)
        doc_fact(doc, TEXT_JOIN(doc->arena, "", "  ", parameter_usage(doc->arena, option)),
                 cell_text(message_of(doc->arena, option->help).text));
}

/* Lists the commands whose names start so, and counts them. */
static int add_commands(Doc *doc, const char *prefix)
{
    static const Column columns[] = {{"command", "Command"}, {"summary", "Summary"}};
    Table *table = DOC_DATA(doc, columns);
    for (const CommandGroup *group = command_groups; group->title != NULL; group++) {
        const int before = table->rows.count;
        for (const Command *const *command = group->commands; *command != NULL; command++) {
            if (!text_starts_with((*command)->name, prefix))
                continue;
            if (table->rows.count == before)
                doc_heading(doc, "%s", group->title);
            doc_fact(doc, TEXT_JOIN(doc->arena, "", "  ", (*command)->name),
                     cell_text((*command)->summary));
            TABLE_ROW(table, cell_text((*command)->name), cell_text((*command)->summary));
        }
    }
    return table->rows.count;
}

static void add_command(Doc *doc, const Command *command)
{
    Arena *arena = doc->arena;
    doc_title(doc, "%s", command_usage(arena, command));
    doc_paragraph(doc, "%s.%s%s%s", command->summary, command->help != NULL ? " " : "",
                  command->help != NULL ? message_of(doc->arena, command->help).text : "",
                  command->role == ROLE_SIDE ? " It needs --side or --player." : "");
    const ParameterList parameters = command_parameters(arena, command);
    FOR_ITEMS (const Parameter, parameter, parameters) {
        const bool unlisted = parameter->kind == PARAMETER_FILTER && parameter->words != NULL;
        doc_fact(doc, TEXT_JOIN(arena, "", "  ", parameter_usage(arena, parameter)),
                 cell_text(TEXT_JOIN(arena, ": ", message_of(doc->arena, parameter->help).text,
                                     unlisted ? word_choices(arena, parameter->words) : "")));
    }
    doc_heading(doc, "Example");
    doc_code(doc, text_format(arena, "  muster %s", command->example));
}

static bool run_help(Call *call)
{
    const char *name = call_joined(call, "command", " ");
    const Command *command = command_find(name);
    if (!call_flag(call, "command")) {
        doc_title(call->doc, "Muster runs a War of 1812 campaign for miniature wargamers.");
        doc_code(call->doc, "usage: muster [OPTIONS] COMMAND ...");
        add_commands(call->doc, "");
        add_common_options(call->doc);
        doc_paragraph(call->doc, "'muster COMMAND --help' explains a command, with an example.");
        return true;
    }
    if (command != NULL)
        add_command(call->doc, command);
    if (add_commands(call->doc, TEXT_JOIN(call->arena, "", name, " ")) == 0)
        call->doc->main = NULL;
    return call->doc->blocks.count > 0 ||
           FAIL_AS(ERROR_USAGE, call->error, "There is no command '%s'.", name);
}

static bool run_version(Call *call)
{
    doc_code(call->doc, "muster " MUSTER_VERSION);
    return true;
}

static const Parameter help_parameters[] = {{REST("command", "COMMAND", "The command to explain")}};

const Command command_help = {
    .name = "help",
    .summary = "List the commands, or explain one",
    .example = "help battle export",
    PARAMETERS(help_parameters),
    .run = run_help,
};

const Command command_version = {
    .name = "version",
    .summary = "Print the program's version",
    .example = "--version",
    .run = run_version,
};
