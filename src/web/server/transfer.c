#include "web/server/transfer.h"

#include <stdlib.h>
#include <strings.h>
#define ZLIB_CONST
#include <zlib.h>

void transfer_let_keep(Arena *arena, const HttpRequest *request, HttpResponse *response)
{
    const char *tag = text_format(arena, "\"%zx-%lx\"", response->size,
                                  crc32_z(0, (const Bytef *)response->body, response->size));
    http_set_header(arena, response, "Cache-Control", "private, max-age=600");
    http_set_header(arena, response, "ETag", TEXT_JOIN(arena, "", "W/", tag));
    if (strstr(http_value(request->headers, "If-None-Match"), tag) != NULL) {
        response->status = HTTP_NOT_MODIFIED;
        response->size = 0;
    }
}

/* "gzip;q=0" is a refusal. */
static bool takes_gzip(Arena *arena, const HttpRequest *request)
{
    const TextList codings =
        text_split(arena, http_value(request->headers, "Accept-Encoding"), ",");
    FOR_ITEMS (const char *const, coding, codings) {
        const TextList parts = text_split(arena, *coding, " ;=");
        if (parts.count > 0 && strcasecmp(parts.at[0], "gzip") == 0)
            return parts.count < 3 || strtod(parts.at[2], NULL) > 0;
    }
    return false;
}

void transfer_compress(Arena *arena, const HttpRequest *request, HttpResponse *response)
{
    enum { WORTH_BYTES = 1024, LEVEL = 5, GZIP_WINDOW = MAX_WBITS + 16, MEMORY_LEVEL = 8 };
    if (response->size < WORTH_BYTES || response->holds_tokens)
        return;
    http_set_header(arena, response, "Vary", "Accept-Encoding");
    z_stream stream = {.next_in = (const Bytef *)response->body, .avail_in = (uInt)response->size};
    if (!takes_gzip(arena, request) || deflateInit2(&stream, LEVEL, Z_DEFLATED, GZIP_WINDOW,
                                                    MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        return;
    stream.avail_out = (uInt)deflateBound(&stream, response->size);
    char *packed = arena_take(arena, stream.avail_out);
    stream.next_out = (Bytef *)packed;
    if (deflate(&stream, Z_FINISH) == Z_STREAM_END) {
        response->body = packed;
        response->size = stream.total_out;
        http_set_header(arena, response, "Content-Encoding", "gzip");
    }
    deflateEnd(&stream);
}
