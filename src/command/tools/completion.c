/* `completion`: the scripts for bash and zsh, and the offers that they ask the program for. */
#include "command/call.h"
#include "tabletop/registry.h"

static const Vocabulary shell_words = {WORDS("bash", "zsh")};

typedef struct {
    Arena *arena;
    const char *word;       /* as far as it is typed */
    const Command *command; /* NULL until one is named */
    TextList operands;      /* the words that are no options, the command's name first */
    const Parameter *open;  /* the option whose value comes next, or NULL */
    TextList offers;
    Request asker; /* whose file and side, as the words give them, any offers are read from */
    Argument game; /* its name is NULL if the words give none */
} Completion;

static void offer(Completion *completion, const char *word)
{
    bool wanted = *word != '\0' && text_starts_with(word, completion->word);
    FOR_ITEMS (const char *, offered, completion->offers)
        wanted = wanted && !text_equal(*offered, word);
    if (wanted)
        LIST_PUSH(completion->arena, &completion->offers, word);
}

static ParameterList parameters_of(const Completion *completion)
{
    ParameterList parameters = {0};
    if (completion->command != NULL)
        parameters = command_parameters(completion->arena, completion->command);
    for (const Parameter *option = common_parameters; option->name != NULL; option++)
        LIST_PUSH(completion->arena, &parameters, *option);
    return parameters;
}

static const char *operands_so_far(const Completion *completion)
{
    return text_join(completion->arena, " ", completion->operands.at, completion->operands.count);
}

static void note_value(Completion *completion, const char *option, const char *value)
{
    if (text_equal(option, "f") || text_equal(option, "file"))
        completion->asker.file = value;
    else if (text_equal(option, "side"))
        completion->asker.side = value;
    else if (text_equal(option, "player"))
        completion->asker.player = value;
    else if (text_equal(option, "game"))
        completion->game = (Argument){"game", value};
}

static void read_word(Completion *completion, const char *word)
{
    if (text_equal(word, "=")) /* bash makes a word of it */
        return;
    if (completion->open != NULL) {
        note_value(completion, completion->open->name, word);
        completion->open = NULL;
    } else if (*word == '-') {
        const Parameter *option =
            parameter_find(parameters_of(completion), word + strspn(word, "-"));
        completion->open = option != NULL && option->kind != PARAMETER_FLAG ? option : NULL;
    } else {
        LIST_PUSH(completion->arena, &completion->operands, word);
        const Command *named = command_find(operands_so_far(completion));
        completion->command = named != NULL ? named : completion->command;
    }
}

/* The main table of a command that changes nothing, or NULL if it is refused. */
static const Table *ask(const Completion *completion, const Command *command)
{
    Request request = completion->asker;
    Reply reply;
    Argument game = completion->game;
    request.command = command;
    if (game.name != NULL && text_equal(command->name, "game actions"))
        request.arguments = (ArgumentList){&game, 1, 1};
    const bool harmless = (command->access == ACCESS_NONE || command->access == ACCESS_READ) &&
                          !command->local && command->role != ROLE_HOST;
    return harmless && command_execute(&request, &reply, &(Error){.arena = completion->arena})
               ? reply.doc->main
               : NULL;
}

static void offer_listed(Completion *completion, const char *command)
{
    const Table *table = ask(completion, command_find(command));
    for (int row = 0; table != NULL && row < table->rows.count; row++)
        offer(completion, cell_value(completion->arena, table->rows.at[row]));
}

static void offer_all(Completion *completion, TextList words)
{
    FOR_ITEMS (const char *const, word, words)
        offer(completion, *word);
}

/* Its help says which it takes. */
static void offer_rules(Completion *completion, const Parameter *parameter)
{
    Arena *arena = completion->arena;
    const bool played =
        strstr(parameter->help, "profile") == NULL && strstr(parameter->help, GAME_KEYS) != NULL;
    offer_all(completion, rule_set_keys(arena, played ? playable_rule_sets : all_rule_sets));
    if (strstr(parameter->help, "quick") != NULL)
        offer(completion, "quick");
    if (played)
        return;
    offer_all(completion,
              rule_set_profile_keys(arena, loader_tabletop_sheets(loader_shipped(arena))));
    offer_listed(completion, "profiles");
}

static void offer_columns(Completion *completion)
{
    const Table *table = ask(completion, completion->command);
    for (int i = 0; table != NULL && i < table->width; i++)
        offer(completion, table->columns[i].key);
}

static void offer_values(Completion *completion, const Parameter *parameter)
{
    /* A parameter, and the command that lists its values in its first column. */
    static const char *const lists[][2] = {{"scenario", "scenarios"}, {"battle", "battles"},
                                           {"place", "places"},       {"region", "regions"},
                                           {"player", "players"},     {"game", "games"},
                                           {"action", "game actions"}};
    for (int i = 0; parameter->words != NULL && i < parameter->words->count; i++)
        offer(completion, word_of(parameter->words, i));
    for (int i = 0; parameter->words == NULL && i < COUNT_OF(lists); i++) {
        if (text_equal(parameter->name, lists[i][0]))
            offer_listed(completion, lists[i][1]);
    }
    if (text_equal(parameter->name, "rules"))
        offer_rules(completion, parameter);
    else if (text_equal(parameter->name, "campaign"))
        offer_all(completion, campaign_names(completion->arena));
    else if (text_equal(parameter->name, "sort"))
        offer_columns(completion);
}

static void offer_options(Completion *completion)
{
    const ParameterList parameters = parameters_of(completion);
    FOR_ITEMS (const Parameter, parameter, parameters) {
        if (parameter->kind < PARAMETER_ARGUMENT)
            offer(completion, TEXT_JOIN(completion->arena, "",
                                        parameter->name[1] == '\0' ? "-" : "--", parameter->name));
    }
    offer(completion, "--help");
}

static void offer_commands(Completion *completion)
{
    const char *so_far = operands_so_far(completion);
    const char *prefix = TEXT_JOIN(completion->arena, "", so_far, *so_far != '\0' ? " " : "");
    for (const CommandGroup *group = command_groups; group->title != NULL; group++) {
        for (const Command *const *command = group->commands; *command != NULL; command++) {
            if (!text_starts_with((*command)->name, prefix))
                continue;
            const char *rest = (*command)->name + strlen(prefix);
            offer(completion, text_slice(completion->arena, rest, strcspn(rest, " ")));
        }
    }
}

static void offer_argument(Completion *completion)
{
    const Command *command = completion->command;
    int position = completion->operands.count - 1 - (strchr(command->name, ' ') != NULL);
    for (int i = 0; i < command->parameter_count; i++) {
        if (command->parameters[i].kind >= PARAMETER_ARGUMENT && position-- == 0)
            offer_values(completion, &command->parameters[i]);
    }
}

static const char *complete(Arena *arena, const char *after, const char *word)
{
    Completion completion = {.arena = arena, .word = word, .asker.holder = true};
    const TextList words = text_split(arena, after, " ");
    FOR_ITEMS (const char *, earlier, words)
        read_word(&completion, *earlier);

    if (completion.open != NULL) {
        offer_values(&completion, completion.open);
    } else if (*word == '-') {
        offer_options(&completion);
    } else {
        offer_commands(&completion);
        if (completion.command != NULL)
            offer_argument(&completion);
    }
    Buffer lines = {.arena = arena};
    FOR_ITEMS (const char *, offered, completion.offers)
        buffer_format(&lines, "%s\n", *offered);
    return buffer_text(&lines);
}

static bool run_completion(Call *call)
{
    int shell = -1;
    if (!call_word(call, "shell", &shell_words, &shell))
        return false;
    const char *after = call_text(call, "after");
    const char *word = call_text(call, "word");
    if (shell < 0 && word == NULL)
        return FAIL_AS(ERROR_USAGE, call->error, "Say which shell: bash or zsh.");

    const char *text = shell < 0
                           ? complete(call->arena, after != NULL ? after : "", word)
                           : asset_find(text_format(call->arena, "src/command/assets/completion.%s",
                                                    word_of(&shell_words, shell)))
                                 ->bytes;
    call_document(call, "completion", "text/plain; charset=utf-8", text, strlen(text));
    return true;
}

static const Parameter parameters[] = {
    {ARGUMENT("shell", "SHELL", "bash or zsh"), .words = &shell_words},
    {OPTION("word", "TEXT", "Instead, list what this word may become, as the scripts do")},
    {OPTION("after", "WORDS", "The words before that one")},
};

const Command command_completion = {
    .name = "completion",
    .summary = "Write the script that completes commands in bash or zsh",
    .example = "completion bash",
    PARAMETERS(parameters),
    .local = true,
    .run = run_completion,
};
