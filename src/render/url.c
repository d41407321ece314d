/* Text as a part of an address, or of a header that takes the same escapes, of render/render.h. */
#include "render/render.h"

static bool is_unreserved(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' ||
           c == '.' || c == '_' || c == '~';
}

void render_url_part(Buffer *out, const char *text)
{
    while (*text != '\0') {
        size_t plain = 0;
        while (is_unreserved(text[plain]))
            plain++;
        buffer_add_bytes(out, text, plain);
        text += plain;
        if (*text != '\0')
            buffer_format(out, "%%%02X", (unsigned char)*text++);
    }
}
