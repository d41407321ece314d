/* Text that grows at its end. `(Buffer){.arena = arena}` is an empty one. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stddef.h>

#include "base/arena.h"
#include "base/text.h"

typedef struct {
    Arena *arena;
    char *bytes;
    size_t length;
    size_t capacity;
} Buffer;

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t length);
void buffer_add(Buffer *buffer, const char *text);
void buffer_repeat(Buffer *buffer, char byte, int count);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Adds the separator first, unless the buffer is empty. */
void buffer_add_item(Buffer *buffer, const char *separator, const char *text);

/* The contents as a string, valid until the next addition. */
const char *buffer_text(const Buffer *buffer);

#endif
