/* `manual`: the reference and the man page, both made from the table of commands. */
#include "command/call.h"
#include "render/render.h"

typedef enum { MANUAL_MAN, MANUAL_MARKDOWN } ManualForm;
static const Vocabulary form_words = {WORDS("man", "markdown")};

static Doc *add_section(Arena *arena, Manual *manual, const char *title)
{
    Doc *doc = doc_new(arena);
    doc_title(doc, "%s", title);
    LIST_PUSH(arena, manual, doc);
    return doc;
}

static void add_parameter(Doc *doc, const Parameter *parameter)
{
    const bool unlisted = parameter->kind == PARAMETER_FILTER && parameter->words != NULL;
    const char *choices = unlisted ? word_choices(doc->arena, parameter->words) : "";
    doc_fact(doc, parameter_usage(doc->arena, parameter),
             cell_text(TEXT_JOIN(doc->arena, ": ", message_of(doc->arena, parameter->help).text,
                                 choices)));
}

static void add_conventions(Doc *doc)
{
    doc_code(doc, "muster [OPTIONS] COMMAND ...");
    doc_paragraph(doc, "Options may stand before or after the command. Anywhere a key is taken, so "
                       "is a name, in any case. Results go to standard output, and messages to "
                       "standard error. The exit status is 0 if the command was done, 1 if it was "
                       "refused and nothing changed, and 2 for wrong usage.");
    for (const Parameter *option = common_parameters; option->name != NULL; option++)
        add_parameter(doc, option);

    static const Command query = {.access = ACCESS_READ};
    static const Command change = {.access = ACCESS_CHANGE};
    const Command *const sorts[] = {&query, &change};
    for (int i = 0; i < COUNT_OF(sorts); i++) {
        doc_paragraph(doc, "Every command that %s a campaign also takes:",
                      sorts[i] == &query ? "only reads" : "changes");
        const ParameterList shared = command_parameters(doc->arena, sorts[i]);
        FOR_ITEMS (const Parameter, parameter, shared)
            add_parameter(doc, parameter);
    }
}

static void add_command(Doc *doc, const Command *command)
{
    static const char *const roles[] = {
        [ROLE_ANYONE] = "",
        [ROLE_UMPIRE] = "For the umpire.",
        [ROLE_HOST] = "For the umpire, or with none for whoever holds the file.",
        [ROLE_TURN] = "For the umpire, or a solo player.",
        [ROLE_TABLE] = "For the umpire, or with none for either side.",
        [ROLE_AGREED] = "For the umpire or a solo player. With no umpire, it is a proposal.",
        [ROLE_SIDE] = "It needs `--side` or `--player`.",
    };
    Arena *arena = doc->arena;
    doc_heading(doc, "%s", command->name);
    doc_code(doc, command_usage(arena, command));
    doc_paragraph(doc, "%s",
                  TEXT_JOIN(arena, " ", TEXT_JOIN(arena, "", command->summary, "."),
                            command->help != NULL ? message_of(doc->arena, command->help).text : "",
                            roles[command->role]));
    for (int i = 0; i < command->parameter_count; i++)
        add_parameter(doc, &command->parameters[i]);
    doc_paragraph(doc, "Example: `muster %s`", command->example);
}

static void add_commands(Arena *arena, Manual *manual)
{
    add_conventions(add_section(arena, manual, "Synopsis"));
    for (const CommandGroup *group = command_groups; group->title != NULL; group++) {
        Doc *doc = add_section(arena, manual, group->title);
        for (const Command *const *command = group->commands; *command != NULL; command++)
            add_command(doc, *command);
    }
}

static void add_surroundings(Arena *arena, Manual *manual)
{
    Doc *doc = add_section(arena, manual, "Environment");
    doc_fact(doc, "MUSTER_FILE", cell_text("The campaign file, where `-f` is not given"));
    doc_fact(doc, "COLUMNS", cell_text("The width that text is fitted to"));
    doc_fact(doc, "NO_COLOR", cell_text("Turns off colour on a terminal"));

    doc = add_section(arena, manual, "Files");
    doc_paragraph(doc, "The program needs none but the campaign file. These are under the prefix "
                       "where it is installed, such as `/usr/local`.");
    doc_fact(doc, "share/muster", cell_text("Tables and campaigns to copy and edit, and the XSDs"));
    doc_fact(doc, "share/doc/muster", cell_text("The guides for the umpire and the players"));
}

static bool run_manual(Call *call)
{
    ManualForm form = MANUAL_MAN;
    if (!call_word(call, "form", &form_words, &form))
        return false;
    Manual manual = {0};
    Buffer out = {.arena = call->arena};
    if (form == MANUAL_MAN)
        doc_paragraph(add_section(call->arena, &manual, "Name"),
                      "muster - run a War of 1812 campaign for miniature wargamers");
    add_commands(call->arena, &manual);
    add_surroundings(call->arena, &manual);

    if (form == MANUAL_MAN)
        render_roff(&out, "muster", "Muster " MUSTER_VERSION, manual);
    else
        render_markdown(&out, "Command reference", manual);
    call_document(call, form == MANUAL_MAN ? "muster.1" : "commands.md",
                  "text/plain; charset=utf-8", buffer_text(&out), out.length);
    return true;
}

static const Parameter parameters[] = {
    {ARGUMENT("form", "FORM", "man (the default) or markdown"), .words = &form_words},
};

const Command command_manual = {
    .name = "manual",
    .summary = "Write the reference to every command, as a man page or as Markdown",
    .example = "manual markdown -o commands.md",
    PARAMETERS(parameters),
    .local = true,
    .run = run_manual,
};
