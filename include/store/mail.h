/* What a player sends, taken apart into its texts: a saved e-mail with its attachments, a page of
 * HTML, or a plain file. */
#ifndef STORE_MAIL_H
#define STORE_MAIL_H

#include "base/assets.h"
#include "base/error.h"

/* Of all the texts together. A picture counts for nothing. */
enum { MAIL_BYTES_MAX = 1024 * 1024, MAIL_LINES_MAX = 20000 };

typedef enum { MAIL_BODY, MAIL_TEXT_FILE, MAIL_CSV_FILE } MailPartKind;

typedef struct {
    MailPartKind kind;
    const char *name;    /* of an attachment; NULL for the message or the file itself */
    const char *subject; /* of a body whose headers were taken off it, even if empty; or NULL */
    const char *text;    /* UTF-8, with > before each quoted line */
    bool quotes_earlier; /* its markup says that what it quotes is an earlier message */
} MailPart;

typedef struct {
    LIST(MailPart) parts;
    TextList unread; /* the names of attached pictures and recordings */
} Mail;

/* Refuses a document or a workbook, alone or attached, by its kind. `path` is for messages. */
bool mail_read(const File *file, const char *path, Mail *mail, Error *error);

/* Whether it opens with headers that say that the rest is anything but plain text in UTF-8. */
bool mail_is_encoded(Arena *arena, const char *text);

/* Adds the body and the attached files of such a message. Of a body's alternatives it takes one. */
bool mail_read_encoded(const File *file, const char *path, Mail *mail, Error *error);

/* "orders.txt in june.eml", for messages. `name` is a part's. */
const char *mail_part_path(Arena *arena, const char *path, const char *name);

#endif
