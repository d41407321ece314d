#include "web/server/http.h"

#include <strings.h>

#include "render/render.h"

const char *http_find(ArgumentList values, const char *name)
{
    FOR_ITEMS (const Argument, value, values) {
        if (strcasecmp(value->name, name) == 0)
            return value->value;
    }
    return NULL;
}

const char *http_value(ArgumentList values, const char *name)
{
    const char *value = http_find(values, name);
    return value != NULL ? value : "";
}

ArgumentList http_with(Arena *arena, ArgumentList values, const char *name, const char *value)
{
    ArgumentList changed = {0};
    FOR_ITEMS (const Argument, other, values) {
        if (strcasecmp(other->name, name) != 0)
            LIST_PUSH(arena, &changed, *other);
    }
    if (value != NULL && *value != '\0')
        LIST_PUSH(arena, &changed, (Argument){name, value});
    return changed;
}

const char *http_url(Arena *arena, const char *path, ArgumentList query)
{
    Buffer url = {.arena = arena};
    buffer_add(&url, path);
    for (int i = 0; i < query.count; i++) {
        buffer_add(&url, i == 0 ? "?" : "&");
        render_url_part(&url, query.at[i].name);
        buffer_add(&url, "=");
        render_url_part(&url, query.at[i].value);
    }
    return buffer_text(&url);
}

void http_set_header(Arena *arena, HttpResponse *response, const char *name, const char *value)
{
    response->headers = http_with(arena, response->headers, name, value);
}

void http_redirect(Arena *arena, HttpResponse *response, const char *url)
{
    response->status = HTTP_SEE_OTHER;
    http_set_header(arena, response, "Location", url);
}
