#include "command/play/order_input.h"

#include "command/call.h"
#include "store/mail.h"

static bool add_part(const MailPart *part, const char *path, OrderFile *orders, Error *error)
{
    Arena *arena = error->arena;
    Letter letter = letter_split(arena, part->text, part->name);
    FOR_ITEMS (const LetterLine, each, letter.lines) {
        if (strlen(each->line.text) > ORDER_LINE_BYTES_MAX)
            return FAIL(error, "{file %s}, line %d: it is longer than %s bytes, which no order is.",
                        mail_part_path(arena, path, part->name), each->line.number,
                        text_grouped(arena, ORDER_LINE_BYTES_MAX));
    }
    letter.subject = part->subject;
    letter.quotes_earlier = part->quotes_earlier;
    letter.is_mail = part->kind == MAIL_BODY;
    if (part->kind != MAIL_CSV_FILE)
        letter_find_roles(arena, &letter);
    if (!order_input_read_tables(&letter, part->kind == MAIL_CSV_FILE,
                                 mail_part_path(arena, path, part->name), error))
        return false;
    if (part->subject != NULL && *part->subject != '\0')
        LIST_PUSH(arena, &orders->lines, (OrderLine){1, part->subject, LINE_ASIDE, part->name});
    letter_add_to_file(arena, &letter, orders);
    return true;
}

static bool is_blank(const Mail *mail)
{
    FOR_ITEMS (const MailPart, part, mail->parts) {
        if (part->subject != NULL || part->text[strspn(part->text, " \t\n")] != '\0')
            return false;
    }
    return true;
}

bool order_input_read(const File *file, const char *path, OrderInput *input, Error *error)
{
    Mail mail;
    if (!mail_read(file, path, &mail, error))
        return false;
    if (is_blank(&mail))
        return FAIL(error, "%s is empty. To send no new orders, use {muster ready}.", path);
    *input = (OrderInput){.unread = mail.unread};
    FOR_ITEMS (const MailPart, part, mail.parts) {
        if (!add_part(part, path, &input->orders, error))
            return false;
    }
    return input->orders.lines.count <= ORDER_LINES_MAX ||
           FAIL(error, "%s has %s lines of orders and other text, and one file may have %s.", path,
                text_grouped(error->arena, input->orders.lines.count),
                text_grouped(error->arena, ORDER_LINES_MAX));
}

static bool read_named(Call *call, const char *name, OrderFile *orders, const char **path)
{
    File file;
    if (!call_file(call, name, &file))
        return false;
    *path = text_equal(call_path(call, name), "-") ? "Standard input" : call_text(call, name);
    OrderInput input;
    if (!order_input_read(&file, *path, &input, call->error))
        return false;
    FOR_ITEMS (const char *, unread, input.unread)
        call_note(call, "%s is not text, so no orders were looked for in it.",
                  mail_part_path(call->arena, *path, *unread));
    *orders = input.orders;
    return true;
}

bool call_order_file(Call *call, OrderFile *orders, const char **path)
{
    OrderFile more = {0};
    const char *more_path = NULL;
    if (!read_named(call, "file", orders, path) ||
        (call_flag(call, "with") && !read_named(call, "with", &more, &more_path)))
        return false;
    FOR_ITEMS (OrderLine, line, more.lines) {
        line->part = line->part != NULL ? line->part : more_path;
        LIST_PUSH(call->arena, &orders->lines, *line);
    }
    return true;
}
