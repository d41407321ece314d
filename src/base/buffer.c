#include "base/buffer.h"

/* Makes room, and returns where the new bytes go. The arena's zeroes end the string. */
static char *extend(Buffer *buffer, size_t length)
{
    if (buffer->length + length >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->length + length) + 64;
        char *grown = arena_alloc(buffer->arena, buffer->capacity);
        buffer->bytes = memcpy(grown, buffer_text(buffer), buffer->length);
    }
    buffer->length += length;
    return buffer->bytes + buffer->length - length;
}

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t length)
{
    if (length > 0)
        memcpy(extend(buffer, length), bytes, length);
}

void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_repeat(Buffer *buffer, char byte, int count)
{
    if (count > 0)
        memset(extend(buffer, (size_t)count), byte, (size_t)count);
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_add(buffer, text_vformat(buffer->arena, format, arguments));
    va_end(arguments);
}

void buffer_add_item(Buffer *buffer, const char *separator, const char *text)
{
    if (buffer->length > 0)
        buffer_add(buffer, separator);
    buffer_add(buffer, text);
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->bytes != NULL ? buffer->bytes : "";
}
