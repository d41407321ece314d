#include "base/error.h"

void error_add(Error *error, const char *format, ...)
{
    if (++error->count > ERROR_MESSAGES_MAX)
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_vformat(error->arena, format, arguments);
    va_end(arguments);
    LIST_PUSH(error->arena, &error->messages, message);
}

const char *error_text(const Error *error)
{
    const char *text = text_join(error->arena, "\n", error->messages.at, error->messages.count);
    const int unsaid = error->count - error->messages.count;
    return unsaid > 0 ? text_format(error->arena, "%s\n... and %d more.", text, unsaid) : text;
}
