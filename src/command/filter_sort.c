/* Filters and --sort, which work on any command's main table once its handler has filled it, of
 * command/call.h. */
#include "command/call.h"

#include "base/guess.h"

/* The value as the table's cells hold it. NULL, with a message, if there is no such thing. */
static const char *filter_value(Call *call, const Parameter *filter, const char *text)
{
    if (filter->record != 0) {
        const Record *record = call_lookup(call, filter->record, text);
        return record != NULL ? record->key : NULL;
    }
    if (filter->words == NULL)
        return text_fold(call->arena, text);

    int value = 0;
    const Field field = {.type = FIELD_WORD, .words = filter->words};
    const char *cause = field_parse(call->arena, &field, &value, text);
    if (cause != NULL)
        (void)FAIL_AS(ERROR_USAGE, call->error, "{--%s}: %s.", filter->name, cause);
    return cause == NULL ? word_of(filter->words, value) : NULL;
}

/* A filter may be repeated, or list its values with commas, unless that is one name. */
static bool apply_filter(Call *call, Table *table, const Parameter *filter)
{
    const TextList given = call_texts(call, filter->name);
    const int column = table_column(table, filter->name);
    if (given.count == 0 || column < 0)
        return true;

    TextList values = {0};
    FOR_ITEMS (const char *, text, given) {
        const bool whole =
            filter->record != 0 &&
            directory_find(picture_directory(call_picture(call), filter->record), *text) != NULL;
        const TextList parts = text_split(call->arena, *text, whole ? "" : ",");
        FOR_ITEMS (const char *, part, parts) {
            const char *value = filter_value(call, filter, *part);
            if (value == NULL)
                return false;
            LIST_PUSH(call->arena, &values, value);
        }
    }
    table_filter(table, column, values);
    table->when_empty = "None match.";
    return true;
}

static int find_column(Arena *arena, const Table *table, const char *name)
{
    const char *wanted = text_fold(arena, name);
    for (int at = 0; at < table->width; at++) {
        if (text_equal(text_fold(arena, table->columns[at].key), wanted))
            return at;
    }
    for (int at = 0; at < table->width; at++) {
        if (text_equal(text_fold(arena, table->columns[at].label), wanted))
            return at;
    }
    return -1;
}

static bool refuse_column(Call *call, const Table *table, const char *name)
{
    Guess guess = guess_start(call->arena, name);
    TextList keys = {0};
    for (int at = 0; at < table->width; at++) {
        guess_consider(&guess, table->columns[at].key, table->columns[at].key);
        LIST_PUSH(call->arena, &keys, table->columns[at].key);
    }
    return FAIL_AS(ERROR_USAGE, call->error,
                   "{--sort}: there is no column '%s'.%s The columns are %s.", name,
                   guess_hint(&guess), text_series(call->arena, keys, "and"));
}

static bool apply_sort(Call *call, Table *table, const char *text)
{
    const TextList names = text_split(call->arena, text, ",");
    for (int i = names.count - 1; i >= 0; i--) {
        const int column = find_column(call->arena, table, names.at[i]);
        if (column < 0)
            return refuse_column(call, table, names.at[i]);
        table_sort(table, column, *names.at[i] == '-');
    }
    return true;
}

bool call_filter_and_sort(Call *call)
{
    Table *table = call->doc->main;
    const Command *command = call->request->command;
    if (table == NULL)
        return true;
    for (int i = 0; i < command->parameter_count; i++) {
        if (command->parameters[i].kind == PARAMETER_FILTER &&
            !apply_filter(call, table, &command->parameters[i]))
            return false;
    }
    const char *sort = call_text(call, "sort");
    return sort == NULL || apply_sort(call, table, sort);
}
