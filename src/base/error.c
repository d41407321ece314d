#include "base/error.h"

void error_add(Error *error, const char *format, ...)
{
    if (++error->count > ERROR_MESSAGES_MAX)
        return;
    va_list arguments;
    va_start(arguments, format);
    const Message message = message_vformat(error->arena, format, arguments);
    va_end(arguments);
    LIST_PUSH(error->arena, &error->messages, message);
}

void error_add_message(Error *error, Message message)
{
    if (++error->count <= ERROR_MESSAGES_MAX)
        LIST_PUSH(error->arena, &error->messages, message);
}

void error_take(Error *error, const Error *other)
{
    FOR_ITEMS (const Message, message, other->messages)
        error_add_message(error, message_join(error->arena, *message, (Message){""}));
    error->count += other->count - other->messages.count;
    error->kind = other->count > 0 ? other->kind : error->kind;
}

const char *error_text(const Error *error)
{
    const char *text = messages_text(error->arena, error->messages);
    const int unsaid = error->count - error->messages.count;
    return unsaid > 0 ? text_format(error->arena, "%s\n... and %d more.", text, unsaid) : text;
}
