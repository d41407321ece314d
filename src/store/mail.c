#include "store/mail.h"

#include "store/decode.h"
#include "store/html_text.h"

const char *mail_part_path(Arena *arena, const char *path, const char *name)
{
    return name != NULL ? TEXT_JOIN(arena, " in ", name, path) : path;
}

static bool read_parts(const File *file, const char *path, Mail *mail, Error *error)
{
    Arena *arena = error->arena;
    if (mail_is_encoded(arena, file->bytes))
        return mail_read_encoded(file, path, mail, error);
    const char *text = decode_text(file, path, error);
    if (text == NULL)
        return false;
    const char *start = text + strspn(text, " \t\n");
    if (mail_is_encoded(arena, start))
        return mail_read_encoded(&(File){file->name, start, strlen(start)}, path, mail, error);
    const bool is_csv = text_ends_with(text_fold(arena, path), "-csv");
    LIST_PUSH(arena, &mail->parts,
              (MailPart){is_csv ? MAIL_CSV_FILE : MAIL_TEXT_FILE, .text = text});
    return true;
}

/* Headers or a greeting may stand above HTML that was pasted. */
static bool read_pasted_html(MailPart *part, const char *path, Error *error)
{
    const char *html = html_text_find(part->text);
    if (html == NULL)
        return true;
    const char *above = text_slice(error->arena, part->text, (size_t)(html - part->text));
    if (!html_text_read(&html, &part->quotes_earlier, path, error))
        return false;
    part->kind = MAIL_BODY;
    part->text = TEXT_JOIN(error->arena, "", above, html);
    return true;
}

static bool check_size(const Mail *mail, const char *path, Error *error)
{
    size_t bytes = 0;
    int lines = 0;
    FOR_ITEMS (const MailPart, part, mail->parts) {
        bytes += strlen(part->text);
        for (const char *at = part->text; (at = strchr(at, '\n')) != NULL; at++)
            lines++;
    }
    if (bytes > MAIL_BYTES_MAX)
        return FAIL(error, "%s has more text than the limit of 1 MiB. Send the orders alone.",
                    path);
    return lines <= MAIL_LINES_MAX ||
           FAIL(error, "%s has %s lines, and the limit is %s. Send the orders alone.", path,
                text_grouped(error->arena, lines), text_grouped(error->arena, MAIL_LINES_MAX));
}

bool mail_read(const File *file, const char *path, Mail *mail, Error *error)
{
    *mail = (Mail){0};
    if (!read_parts(file, path, mail, error))
        return false;
    FOR_ITEMS (MailPart, part, mail->parts) {
        if (!read_pasted_html(part, mail_part_path(error->arena, path, part->name), error))
            return false;
    }
    return check_size(mail, path, error);
}
