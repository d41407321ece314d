#include "command/call.h"

#include "render/render.h"
#include "store/csv.h"
#include "store/decode.h"
#include "store/files.h"
#include "store/mail.h"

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
                   "{--%s}: '%s' is not a month or a season, such as 1813-04 or 'Spring 1813'.",
                   name, text);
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

static void note_encoding(Call *call, const File *file, const char *path)
{
    const char *doubt =
        mail_is_encoded(call->arena, file->bytes) ? NULL : decode_doubt(call->arena, file, path);
    if (doubt != NULL)
        call_note(call, "%s", doubt);
}

bool call_file(Call *call, const char *name, File *file)
{
    const char *path = call_path(call, name);
    if (path == NULL)
        return FAIL_AS(ERROR_USAGE, call->error, "No file was given for %s.", name);
    const File *upload = files_find(call->request->uploads, path);
    if (upload == NULL)
        upload = files_find(call->input, path);
    if (upload == NULL)
        upload = files_find(call->step.files, path);
    if (upload != NULL)
        *file = *upload;
    else if (call->request->remote)
        return FAIL(call->error, "The file %s was not sent with the request.", path);
    else if (!file_read(path, file, call->error))
        return false;
    LIST_PUSH(call->arena, &call->step.files, *file);
    note_encoding(call, file, path);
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
    FOR_ITEMS (const File, file, *files) {
        LIST_PUSH(call->arena, &call->step.files,
                  (File){TEXT_JOIN(call->arena, "", prefix, file->name), file->bytes, file->size});
        note_encoding(call, file, folder_path(call->arena, path, file->name));
    }
    return true;
}

Turn call_turn(Call *call, Campaign *campaign)
{
    Dice *dice = NEW(call->arena, Dice);
    *dice = call->dry_run ? dice_derive(&campaign->dice, "preview") : campaign->dice;
    return (Turn){
        .world = campaign->world, .rules = campaign->rules, .dice = dice, .scratch = call->arena};
}

void call_summary(Call *call, Audience audience, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    call->summary = text_vformat(call->arena, format, arguments);
    va_end(arguments);
    call->step.audience = audience;
}

Leave call_leave(const Call *call, Role role)
{
    if (call->request->clerk && role != ROLE_SIDE)
        return LEAVE_GIVEN;
    return role_leave(role, &call->war, call->viewer.audience, call->request->holder);
}

bool call_runs_the_table(const Call *call)
{
    return call->viewer.audience == AUDIENCE_UMPIRE || war_solo_side(&call->war) != SIDE_NONE;
}

void call_terms(Call *call, const char *subject, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    call->reply->terms = (ProposalTerms){subject, text_vformat(call->arena, format, arguments)};
    va_end(arguments);
}

void call_note(Call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Message note = message_vformat(call->arena, format, arguments);
    va_end(arguments);
    if (!messages_include(call->reply->notes, note.text))
        LIST_PUSH(call->arena, &call->reply->notes, note);
}

void call_hint(Call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Message hint = message_vformat(call->arena, format, arguments);
    va_end(arguments);
    if (!messages_include(call->reply->hints, hint.text))
        LIST_PUSH(call->arena, &call->reply->hints, hint);
}

void call_document(Call *call, const char *name, const char *media_type, const char *bytes,
                   size_t size)
{
    const Format asked = call->request->format;
    if (asked == FORMAT_JSON || (asked == FORMAT_CSV && !text_starts_with(media_type, "text/csv")))
        call_note(call, "Warning: %s has a format of its own, and is not written as %s.",
                  call->request->command->name, asked == FORMAT_JSON ? "JSON" : "CSV");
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
