/* A sentence for the user, with the fields, commands and files that it mentions held as data. A
 * terminal prints its text; a page can call a field by its label, mark it, and link to a command.
 * The format marks each mention with braces, and what the arguments hold is never taken for one:
 *
 *     {--seed}                 reads  --seed
 *     {muster show %s}         reads  'muster show albany'
 *     {file %s}, line 3: ...   reads  orders.txt, line 3: ... */
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

#include "base/text.h"

typedef enum { MENTION_FIELD, MENTION_COMMAND, MENTION_FILE } MentionKind;

typedef struct {
    MentionKind kind;
    const char *name; /* "seed", "show", "orders.txt" */
    size_t start;     /* where it stands in the text */
    size_t end;
} Mention;

typedef struct {
    const char *text;
    LIST(Mention) mentions; /* in order */
} Message;

typedef LIST(Message) MessageList;

Message message_vformat(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

Message message_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);

/* A copy, in this arena, of the one followed by the other. */
Message message_join(Arena *arena, Message first, Message second);

/* From a text of the program's own that takes no arguments, such as a command's help. */
Message message_of(Arena *arena, const char *text);

bool message_mentions(const Message *message, MentionKind kind, const char *name);

bool messages_include(MessageList messages, const char *text);

/* Their texts, a line each. */
const char *messages_text(Arena *arena, MessageList messages);

#endif
