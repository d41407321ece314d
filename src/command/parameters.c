/* A command's parameters and its line of usage, of command/command.h. */
#include "command/command.h"

const Parameter common_parameters[] = {
    {OPTION("f", "FILE", "The campaign; else $MUSTER_FILE, else the only *.muster in the folder")},
    {OPTION("side", "us|british",
            "See and act as that side; without it, you are the umpire. Once the war is over, "
            "anybody may see both"),
     .words = &side_words},
    {OPTION("player", "NAME", "See and act as that player")},
    {OPTION("format", "FORMAT", "text, csv, json or html"), .words = &format_words},
    {OPTION("o", "FILE",
            "Write the result to a file, in the format of its ending unless one is given")},
    {NULL},
};

const Parameter *parameter_find(ParameterList parameters, const char *name)
{
    FOR_ITEMS (const Parameter, parameter, parameters) {
        if (text_equal(parameter->name, name))
            return parameter;
    }
    return NULL;
}

static void add_unless_there(Arena *arena, ParameterList *parameters, Parameter parameter)
{
    if (parameter_find(*parameters, parameter.name) == NULL)
        LIST_PUSH(arena, parameters, parameter);
}

ParameterList command_parameters(Arena *arena, const Command *command)
{
    ParameterList parameters = {0};
    for (int i = 0; i < command->parameter_count; i++)
        LIST_PUSH(arena, &parameters, command->parameters[i]);
    if (command->access == ACCESS_READ) {
        add_unless_there(arena, &parameters,
                         (Parameter){OPTION("sort", "COLUMN,...",
                                            "Sort by these columns; a leading - reverses one")});
        add_unless_there(
            arena, &parameters,
            (Parameter){
                OPTION("at", "STEP",
                       "As it was at this step, or as a season such as 'Spring 1813' opened")});
    }
    if (command->access == ACCESS_CHANGE || command->access == ACCESS_FILE)
        add_unless_there(
            arena, &parameters,
            (Parameter){FLAG("dry-run", "Show what would happen, and change nothing")});
    return parameters;
}

const char *parameter_usage(Arena *arena, const Parameter *parameter)
{
    switch (parameter->kind) {
    case PARAMETER_ARGUMENT:
        return parameter->value;
    case PARAMETER_REST:
        return TEXT_JOIN(arena, "", parameter->value,
                         text_ends_with(parameter->value, "...") ? "" : "...");
    case PARAMETER_FLAG:
        return TEXT_JOIN(arena, "", "--", parameter->name);
    default:
        return TEXT_JOIN(arena, "", parameter->name[1] == '\0' ? "-" : "--", parameter->name, " ",
                         parameter->value);
    }
}

const char *command_usage(Arena *arena, const Command *command)
{
    const ParameterList parameters = command_parameters(arena, command);
    Buffer usage = {.arena = arena};
    bool has_options = false;
    buffer_format(&usage, "muster %s", command->name);
    FOR_ITEMS (const Parameter, parameter, parameters) {
        if (parameter->required)
            buffer_format(&usage, " %s", parameter_usage(arena, parameter));
        else if (parameter->kind >= PARAMETER_ARGUMENT)
            buffer_format(&usage, " [%s]", parameter_usage(arena, parameter));
        else
            has_options = true;
    }
    buffer_add(&usage, has_options ? " [OPTIONS]" : "");
    return buffer_text(&usage);
}
