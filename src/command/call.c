#include "command/call.h"

#include <unistd.h>

#include "base/guess.h"
#include "render/markup.h"
#include "store/csv.h"
#include "store/files.h"

const char *call_path(const Call *call, const char *name)
{
    const char *value = NULL;
    FOR_ITEMS (const Argument, argument, call->request->arguments) {
        if (text_equal(argument->name, name))
            value = argument->value;
    }
    return value;
}

static const char *cleaned(const Call *call, const char *text)
{
    return text != NULL ? text_clean(call->arena, text, strlen(text)) : NULL;
}

const char *call_text(const Call *call, const char *name)
{
    return cleaned(call, call_path(call, name));
}

bool call_flag(const Call *call, const char *name)
{
    return call_path(call, name) != NULL;
}

TextList call_texts(const Call *call, const char *name)
{
    TextList texts = {0};
    FOR_ITEMS (const Argument, argument, call->request->arguments) {
        if (text_equal(argument->name, name))
            LIST_PUSH(call->arena, &texts, cleaned(call, argument->value));
    }
    return texts;
}

const char *call_joined(const Call *call, const char *name, const char *separator)
{
    const TextList texts = call_texts(call, name);
    return text_join(call->arena, separator, texts.at, texts.count);
}

TextList call_items(const Call *call, const char *name)
{
    return text_split(call->arena, call_joined(call, name, ","), ",");
}

static bool parse_value(Call *call, const char *name, Field field, void *value)
{
    const char *text = call_text(call, name);
    field.required = true;
    const char *cause = text != NULL ? field_parse(call->arena, &field, value, text) : NULL;
    if (cause == NULL)
        return true;
    const Parameter *parameter =
        parameter_find(command_parameters(call->arena, call->request->command), name);
    const bool by_position = parameter != NULL && parameter->kind >= PARAMETER_ARGUMENT;
    return FAIL_AS(ERROR_USAGE, call->error, "%s%s: %s.", by_position ? "" : "--",
                   by_position ? parameter->value : name, cause);
}

bool call_number(Call *call, const char *name, int min, int max, int *number)
{
    return parse_value(call, name, (Field){.type = FIELD_INT, .min = min, .max = max}, number);
}

bool call_word(Call *call, const char *name, const Vocabulary *words, void *value)
{
    return parse_value(call, name, (Field){.type = FIELD_WORD, .words = words}, value);
}

bool call_month(Call *call, const char *name, Date *month)
{
    const char *text = call_text(call, name);
    return text == NULL || date_parse(call->arena, text, month) ||
           FAIL_AS(ERROR_USAGE, call->error,
                   "--%s: '%s' is not a month or a season, such as 1813-04 or 'Spring 1813'.", name,
                   text);
}

const void *call_lookup(Call *call, RecordKind kind, const char *text)
{
    const Record *record = picture_find(call_picture(call), kind, text);
    if (record != NULL)
        return record;
    const Directory *directory = picture_directory(call_picture(call), kind);
    record = directory_find(directory, text);
    if (record == NULL)
        error_add(call->error, "%s",
                  text_capitalised(call->arena, directory_miss(directory, text)));
    return record;
}

bool call_file(Call *call, const char *name, File *file)
{
    const char *path = call_path(call, name);
    if (path == NULL)
        return FAIL_AS(ERROR_USAGE, call->error, "No file was given for %s.", name);
    const File *upload = files_find(call->request->uploads, path);
    if (upload == NULL)
        upload = files_find(call->step.files, path);
    if (upload != NULL)
        *file = *upload;
    else if (call->request->remote)
        return FAIL(call->error, "The file %s was not sent with the request.", path);
    else if (!file_read(path, file, call->error))
        return false;
    LIST_PUSH(call->arena, &call->step.files, *file);
    return true;
}

bool call_sheet(Call *call, const char *name, Sheet *sheet)
{
    File file;
    return call_file(call, name, &file) && csv_read(&file, file.name, sheet, call->error);
}

bool call_folder(Call *call, const char *name, FileList *files)
{
    const char *path = call_path(call, name);
    const char *prefix = TEXT_JOIN(call->arena, "", path, "/");
    *files = (FileList){0};
    FOR_ITEMS (const File, upload, call->request->uploads) {
        if (text_starts_with(upload->name, prefix))
            LIST_PUSH(call->arena, files,
                      (File){upload->name + strlen(prefix), upload->bytes, upload->size});
    }
    if (files->count == 0 && call->request->remote)
        return FAIL(call->error, "The folder %s was not sent with the request.", path);
    if (files->count == 0 && !folder_read(path, files, call->error))
        return false;
    FOR_ITEMS (const File, file, *files)
        LIST_PUSH(call->arena, &call->step.files,
                  (File){TEXT_JOIN(call->arena, "", prefix, file->name), file->bytes, file->size});
    return true;
}

const Picture *call_picture(Call *call)
{
    if (call->picture == NULL)
        call->picture =
            picture_of(call->arena, call->campaign->world, call->campaign->rules, call->viewer);
    return call->picture;
}

void call_forget_picture(Call *call)
{
    call->picture = NULL;
}

bool call_step_seen(Call *call, int *step)
{
    const Campaign *campaign = call->campaign;
    *step = campaign->step;
    if (call->viewer.audience == AUDIENCE_UMPIRE || campaign->store == NULL)
        return true;
    StepList steps;
    if (!campaign_steps(campaign->store, call->viewer, &steps))
        return false;
    *step = 0;
    FOR_ITEMS (const Step, seen, steps)
        *step += seen->number <= campaign->step;
    return true;
}

/* A file under a name that no rule reads would be silently ignored, so it is refused. */
static bool check_table_names(Call *call, FileList changes, const char *path)
{
    const FileList known = assets_under(call->arena, "tables/");
    const int faults = call->error->count;
    FOR_ITEMS (const File, file, changes) {
        if (files_find(known, file->name) != NULL ||
            text_equal(file->name, CAMPAIGN_SETTINGS_SHEET))
            continue;
        Guess guess = guess_start(call->arena, file->name);
        FOR_ITEMS (const File, table, known)
            guess_consider(&guess, table->name, table->name);
        error_add(call->error, "%s: no table is called %s.%s", path, file->name,
                  guess_hint(&guess));
    }
    return call->error->count == faults;
}

bool call_tables(Call *call, const char *name, FileList *changes)
{
    return call_folder(call, name, changes) &&
           check_table_names(call, *changes, call_path(call, name));
}

static bool read_tables(Call *call, Recipe *recipe)
{
    FileList changes = {0};
    const char *path = call_path(call, "tables");
    if (path != NULL && !call_tables(call, "tables", &changes))
        return false;
    recipe->tables = campaign_tables(call->arena, changes);
    recipe->tables_path = path != NULL ? path : "tables";
    return call_word(call, "preset", &preset_words, &recipe->preset);
}

const Rules *call_rules(Call *call)
{
    if (call->campaign != NULL)
        return call->campaign->rules;
    Recipe recipe = {.preset = PRESET_CLUB};
    return read_tables(call, &recipe)
               ? campaign_read_rules(recipe.tables, recipe.tables_path, recipe.preset, call->error)
               : NULL;
}

const Workbook *call_tabletop(Call *call)
{
    Recipe recipe = {.preset = PRESET_CLUB};
    Store *store = call->campaign != NULL ? call->campaign->store : NULL;
    if (store != NULL) {
        if (!store_load_tables(store, call->campaign->step, TABLES_TABLETOP, &recipe.tables))
            return NULL;
        recipe.tables = campaign_tables(call->arena, recipe.tables);
        recipe.tables_path = store->sql.path;
    } else if (!read_tables(call, &recipe)) {
        return NULL;
    }

    FileList files = {0};
    FOR_ITEMS (const File, file, recipe.tables) {
        if (text_starts_with(file->name, "tabletop/"))
            LIST_PUSH(call->arena, &files, *file);
    }
    Workbook *workbook = NEW(call->arena, Workbook);
    return csv_read_workbook(files, recipe.tables_path, workbook, call->error) ? workbook : NULL;
}

/* A shipped campaign's name means that campaign, even beside a folder that is called the same. */
static bool read_campaign_files(Call *call, Recipe *recipe)
{
    const char *given = call_path(call, "campaign");
    recipe->path = given != NULL ? given : "war-of-1812";
    if (strchr(recipe->path, '/') == NULL) {
        const char *folder =
            text_format(call->arena, "campaigns/%s/", text_fold(call->arena, recipe->path));
        recipe->files = assets_under(call->arena, folder);
    }
    if (recipe->files.count > 0)
        return true;
    if (call->request->uploads.count > 0 ||
        (!call->request->remote && access(recipe->path, F_OK) == 0))
        return call_folder(call, "campaign", &recipe->files);
    return FAIL(call->error, "There is no campaign or folder '%s'. The shipped campaigns are %s.",
                recipe->path, text_series(call->arena, campaign_names(call->arena), "and"));
}

bool call_recipe(Call *call, Recipe *recipe)
{
    *recipe = (Recipe){.preset = PRESET_CLUB, .seed = call_text(call, "seed")};
    if (recipe->seed == NULL)
        recipe->seed = dice_new_secret(call->arena);
    if (*recipe->seed == '\0')
        return FAIL_AS(ERROR_USAGE, call->error, "--seed: it is empty.");
    return read_tables(call, recipe) && read_campaign_files(call, recipe);
}

Turn call_turn(Call *call)
{
    Campaign *campaign = call->campaign;
    Dice *dice = NEW(call->arena, Dice);
    *dice = call->dry_run ? dice_derive(&campaign->dice, "preview") : campaign->dice;
    return (Turn){
        .world = campaign->world, .rules = campaign->rules, .dice = dice, .scratch = call->arena};
}

void call_summary(Call *call, Audience audience, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    call->step.summary = text_vformat(call->arena, format, arguments);
    va_end(arguments);
    call->step.audience = audience;
}

void call_note(Call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *note = text_vformat(call->arena, format, arguments);
    va_end(arguments);
    LIST_PUSH(call->arena, &call->reply->notes, note);
}

void call_document(Call *call, const char *name, const char *media_type, const char *bytes,
                   size_t size)
{
    call->reply->document = (Document){{name, bytes, size}, media_type};
}

void call_markup(Call *call, const char *name, const Node *root)
{
    Buffer out = {.arena = call->arena};
    render_markup(&out, root);
    call_document(call, name,
                  text_equal(root->text, "svg") ? "image/svg+xml" : "text/html; charset=utf-8",
                  buffer_text(&out), out.length);
}
