#include "web/server/guard.h"

#include <arpa/inet.h>
#include <sodium.h>
#include <strings.h>

#include "base/buffer.h"
#include "post/post.h"
#include "store/tokens.h"

static const char *after_scheme(const char *address)
{
    const char *mark = strstr(address, "://");
    return mark != NULL ? mark + strlen("://") : address;
}

bool guard_host(Arena *arena, const HttpRequest *request, TextList names)
{
    const char *host = address_host(arena, http_value(request->headers, "Host"));
    struct in6_addr address;
    if (text_equal(host, "localhost") || inet_pton(AF_INET, host, &address) == 1 ||
        inet_pton(AF_INET6, host, &address) == 1)
        return true;
    FOR_ITEMS (const char *const, name, names) {
        if (text_equal(host, *name))
            return true;
    }
    return false;
}

bool guard_origin(const HttpRequest *request, const char *site_url)
{
    const char *site = http_find(request->headers, "Sec-Fetch-Site");
    if (site != NULL && !text_equal(site, "same-origin") && !text_equal(site, "none"))
        return false;
    const char *origin = http_find(request->headers, "Origin");
    return origin == NULL || strcasecmp(origin, site_url) == 0 ||
           strcasecmp(after_scheme(origin), http_value(request->headers, "Host")) == 0;
}

const char *guard_form_secret(Arena *arena, const char *token)
{
    static const unsigned char purpose[] = "muster form";
    unsigned char hash[TOKEN_LENGTH / 2];
    crypto_generichash(hash, sizeof hash, purpose, sizeof purpose, (const unsigned char *)token,
                       strlen(token));
    return sodium_bin2hex(arena_alloc(arena, TOKEN_LENGTH + 1), TOKEN_LENGTH + 1, hash,
                          sizeof hash);
}

static void allow_style(Buffer *policy, const File *style)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    char text[sodium_base64_ENCODED_LEN(sizeof hash, sodium_base64_VARIANT_ORIGINAL)];
    crypto_hash_sha256(hash, (const unsigned char *)style->bytes, style->size);
    sodium_bin2base64(text, sizeof text, hash, sizeof hash, sodium_base64_VARIANT_ORIGINAL);
    buffer_format(policy, " 'sha256-%s'", text);
}

/* A map, a chart and the page that turns a stranger away each have a compiled-in style sheet
 * inside them, which the policy knows by its hash. */
const char *guard_page_policy(Arena *arena)
{
    Buffer policy = {.arena = arena};
    buffer_add(&policy, "default-src 'none'; script-src 'self'; connect-src 'self'; "
                        "img-src 'self'; form-action 'self'; base-uri 'none'; "
                        "frame-ancestors 'none'; style-src 'self'");
    const FileList assets = assets_under(arena, "src/");
    FOR_ITEMS (const File, asset, assets) {
        if (text_ends_with(asset->name, ".css"))
            allow_style(&policy, asset);
    }
    return buffer_text(&policy);
}

void guard_response(Arena *arena, HttpResponse *response, const char *policy)
{
    const Argument headers[] = {
        {"Content-Security-Policy", policy},
        {"X-Content-Type-Options", "nosniff"},
        {"X-Frame-Options", "DENY"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        /* With no referrer at all, browsers would send our own forms from the origin "null". */
        {"Referrer-Policy", "same-origin"},
        {"Cache-Control", "no-store"},
    };
    for (int i = 0; i < COUNT_OF(headers); i++) {
        if (http_find(response->headers, headers[i].name) == NULL)
            LIST_PUSH(arena, &response->headers, headers[i]);
    }
}
