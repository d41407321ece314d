/* Turns a command line into a Request, of cli/cli.h. */
#include "cli/cli.h"

#include <ctype.h>

#include "base/guess.h"

typedef struct {
    const char *const *words;
    int count;
    int at;
    bool options_ended;
    Invocation *invocation;
    const char *format;
    Error *error;
} CommandLine;

/* "-2" and "-" are values. */
static bool is_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0' && !isdigit((unsigned char)word[1]);
}

/* Where the value of an option that every command takes belongs, or NULL for any other. */
static const char **common_option(CommandLine *line, const char *option)
{
    Request *request = &line->invocation->request;
    if (text_equal(option, "-f"))
        return &request->file;
    if (text_equal(option, "-o") || text_equal(option, "--output"))
        return &line->invocation->output;
    if (text_equal(option, "--side"))
        return &request->side;
    if (text_equal(option, "--player"))
        return &request->player;
    return text_equal(option, "--format") ? &line->format : NULL;
}

static const Parameter *option_of(Arena *arena, const Command *command, const char *option)
{
    const Parameter *parameter =
        text_starts_with(option, "--")
            ? parameter_find(command_parameters(arena, command), option + 2)
            : NULL;
    return parameter != NULL && parameter->kind < PARAMETER_ARGUMENT ? parameter : NULL;
}

/* The words that are neither options nor their values, were this the command. */
static int find_operands(CommandLine *line, const Command *command, int *positions, int most)
{
    int found = 0;
    for (int at = 0; at < line->count && found < most; at++) {
        const char *word = line->words[at];
        if (!is_option(word)) {
            positions[found++] = at;
            continue;
        }
        const Parameter *option =
            command != NULL ? option_of(line->error->arena, command, word) : NULL;
        at +=
            common_option(line, word) != NULL || (option != NULL && option->kind != PARAMETER_FLAG);
    }
    return found;
}

/* How many words of the line spell this command's name: 0 if they do not. */
static int words_naming(CommandLine *line, const Command *command, int positions[2])
{
    const int length = strchr(command->name, ' ') != NULL ? 2 : 1;
    if (find_operands(line, command, positions, length) < length)
        return 0;
    const char *name = TEXT_JOIN(line->error->arena, " ", line->words[positions[0]],
                                 length == 2 ? line->words[positions[1]] : "");
    return text_equal(name, command->name) ? length : 0;
}

/* The command with the longest name that fits. Its words are taken out of the line. */
static const Command *take_command(CommandLine *line)
{
    const Command *found = NULL;
    int taken[2] = {-1, -1};
    for (const CommandGroup *group = command_groups; group->title != NULL; group++) {
        for (const Command *const *command = group->commands; *command != NULL; command++) {
            int positions[2] = {-1, -1};
            if (words_naming(line, *command, positions) > (found != NULL)) {
                found = *command;
                memcpy(taken, positions, sizeof taken);
            }
        }
    }
    TextList rest = {0};
    for (int at = 0; at < line->count; at++) {
        if (at != taken[0] && at != taken[1])
            LIST_PUSH(line->error->arena, &rest, line->words[at]);
    }
    line->words = rest.at;
    line->count = rest.count;
    return found;
}

static void add_argument(CommandLine *line, const char *name, const char *value)
{
    LIST_PUSH(line->error->arena, &line->invocation->request.arguments, (Argument){name, value});
}

static bool take_option(CommandLine *line, const char *word)
{
    Arena *arena = line->error->arena;
    const char *option = text_slice(arena, word, strcspn(word, "="));
    const char *value = word[strlen(option)] == '=' ? word + strlen(option) + 1 : NULL;
    const char **common = common_option(line, option);
    const Parameter *parameter = option_of(arena, line->invocation->request.command, option);
    const bool takes_value =
        common != NULL || (parameter != NULL && parameter->kind != PARAMETER_FLAG);

    if (takes_value && value == NULL && line->at == line->count)
        return FAIL(line->error, "%s needs a value.", option);
    if (takes_value && value == NULL)
        value = line->words[line->at++];
    if (parameter != NULL && !takes_value && value != NULL)
        return FAIL(line->error, "%s takes no value.", option);

    if (common != NULL) {
        *common = value;
    } else if (parameter != NULL) {
        add_argument(line, parameter->name, takes_value ? value : "");
    } else {
        Guess guess = guess_start(arena, option);
        const ParameterList parameters =
            command_parameters(arena, line->invocation->request.command);
        FOR_ITEMS (const Parameter, known, parameters) {
            if (known->kind < PARAMETER_ARGUMENT)
                guess_consider(&guess, known->name, TEXT_JOIN(arena, "", "--", known->name));
        }
        guess_consider(&guess, "format", "--format");
        guess_consider(&guess, "player", "--player");
        guess_consider(&guess, "side", "--side");
        return FAIL(line->error, "%s has no option %s.%s", line->invocation->request.command->name,
                    option, guess_hint(&guess));
    }
    return true;
}

/* `next` is where to look for the next parameter that goes by position. */
static bool take_operand(CommandLine *line, const char *word, int *next)
{
    const Command *command = line->invocation->request.command;
    while (*next < command->parameter_count && command->parameters[*next].kind < PARAMETER_ARGUMENT)
        ++*next;
    if (*next == command->parameter_count)
        return FAIL(line->error,
                    "%s does not expect '%s'. A name of several words needs quotes round it.",
                    command->name, word);
    add_argument(line, command->parameters[*next].name, word);
    *next += command->parameters[*next].kind == PARAMETER_ARGUMENT;
    return true;
}

/* With no --format, `-o rolls.csv` means CSV. */
/* A file that ends in .svg asks for the drawing, from a command that has words as well. */
static void ask_for_plan(Arena *arena, Invocation *invocation)
{
    Request *request = &invocation->request;
    const char *dot = invocation->output != NULL ? strrchr(invocation->output, '.') : NULL;
    if (dot != NULL && text_alike(arena, dot + 1, "svg") &&
        parameter_find(command_parameters(arena, request->command), "plan") != NULL)
        LIST_PUSH(arena, &request->arguments, (Argument){"plan", "yes"});
}

static Format format_of_output(Arena *arena, const Invocation *invocation)
{
    const char *dot = invocation->output != NULL ? strrchr(invocation->output, '.') : NULL;
    const int format = dot != NULL ? word_find(arena, &format_words, dot + 1) : -1;
    return format < 0 || (format == FORMAT_XML && !invocation->request.command->writes_xml)
               ? FORMAT_DEFAULT
               : (Format)format;
}

static bool take_arguments(CommandLine *line)
{
    for (int next = 0; line->at < line->count;) {
        const char *word = line->words[line->at++];
        if (!line->options_ended && text_equal(word, "--"))
            line->options_ended = true;
        else if (!(!line->options_ended && is_option(word) ? take_option(line, word)
                                                           : take_operand(line, word, &next)))
            return false;
    }
    ask_for_plan(line->error->arena, line->invocation);
    if (line->format == NULL) {
        line->invocation->request.format = format_of_output(line->error->arena, line->invocation);
        return true;
    }
    const int format = word_find(line->error->arena, &format_words, line->format);
    line->invocation->request.format = (Format)format;
    return format >= 0 ||
           FAIL(line->error, "--format: '%s' is not text, csv, json or html.", line->format);
}

static bool has_word(const CommandLine *line, const char *word)
{
    for (int at = 0; at < line->count && !text_equal(line->words[at], "--"); at++) {
        if (text_equal(line->words[at], word))
            return true;
    }
    return false;
}

static bool refuse_command(CommandLine *line, const char *first, const char *second)
{
    Arena *arena = line->error->arena;
    const char *family = TEXT_JOIN(arena, "", first, " ");
    Guess alone = guess_start(arena, first);
    Guess paired = guess_start(arena, TEXT_JOIN(arena, " ", first, second));
    TextList members = {0};
    for (const CommandGroup *group = command_groups; group->title != NULL; group++) {
        for (const Command *const *command = group->commands; *command != NULL; command++) {
            guess_consider(&alone, (*command)->name, (*command)->name);
            guess_consider(&paired, (*command)->name, (*command)->name);
            if (text_starts_with((*command)->name, family))
                LIST_PUSH(arena, &members, (*command)->name + strlen(family));
        }
    }
    if (members.count > 0)
        return FAIL(line->error, "'%s' goes on with %s.%s", first,
                    text_series(arena, members, "or"), *second != '\0' ? guess_hint(&paired) : "");
    return FAIL(line->error, "There is no command '%s'.%s", first,
                guess_hint(paired.best != NULL ? &paired : &alone));
}

static bool parse_line(CommandLine *line)
{
    Request *request = &line->invocation->request;
    const Command *command = take_command(line);
    int positions[2];
    const int operands = find_operands(line, NULL, positions, 2);
    const char *first = operands > 0 ? line->words[positions[0]] : "";

    if (has_word(line, "--help") || has_word(line, "-h") || (command == NULL && line->count == 0)) {
        request->command = command_find("help");
        if (command != NULL || operands > 0)
            add_argument(line, "command", command != NULL ? command->name : first);
        return true;
    }
    if (command == NULL && has_word(line, "--version")) {
        request->command = command_find("version");
        return true;
    }
    if (command == NULL)
        return operands > 0
                   ? refuse_command(line, first, operands > 1 ? line->words[positions[1]] : "")
                   : FAIL(line->error, "No command was given.");
    request->command = command;
    return take_arguments(line);
}

bool arguments_parse(const char *const *words, int count, Invocation *invocation, Error *error)
{
    *invocation = (Invocation){.request.format = FORMAT_DEFAULT};
    CommandLine line = {.words = words, .count = count, .invocation = invocation, .error = error};
    if (parse_line(&line))
        return true;
    error->kind = ERROR_USAGE;
    return false;
}
