/* Addresses, of post/post.h. */
#include "post/post.h"

#include <ctype.h>
#include <strings.h>

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

const Vocabulary service_words = {WORDS("email", "discord", "slack")};

enum { EMAIL_BYTES_MAX = 254, URL_BYTES_MAX = 2000, SHOWN_OF_A_PATH = 4 };

static bool has_scheme(const char *text, const char *scheme)
{
    return strncasecmp(text, scheme, strlen(scheme)) == 0;
}

const char *address_read_email(Arena *arena, const char *text)
{
    const char *bracket = strchr(text, '<');
    if (bracket != NULL && text_ends_with(text, ">"))
        text = text_slice(arena, bracket + 1, strlen(bracket) - strlen("<>"));
    text += has_scheme(text, "mailto:") ? strlen("mailto:") : 0;
    const char *at = text + strspn(text, LETTERS_AND_DIGITS ".#$&'*+/=?^_{}~-");
    const bool sound = at > text && *at == '@' && isalnum((unsigned char)at[1]) &&
                       at[1 + strspn(at + 1, LETTERS_AND_DIGITS ".-")] == '\0' &&
                       !text_ends_with(text, ".") && strlen(text) <= EMAIL_BYTES_MAX;
    return sound ? text : NULL;
}

/* What follows the scheme, up to any path. */
static const char *authority_of(Arena *arena, const char *url)
{
    const char *start = strstr(url, "://") != NULL ? strstr(url, "://") + strlen("://") : url;
    return text_slice(arena, start, strcspn(start, "/?#"));
}

const char *address_host(Arena *arena, const char *url)
{
    const char *host = authority_of(arena, url);
    host = strrchr(host, '@') != NULL ? strrchr(host, '@') + 1 : host;
    char *name = *host == '[' ? text_slice(arena, host + 1, strcspn(host + 1, "]"))
                              : text_slice(arena, host, strcspn(host, ":"));
    for (char *at = name; *at != '\0'; at++)
        *at = (char)tolower((unsigned char)*at);
    return name;
}

bool address_is_loopback(const char *host)
{
    return (text_starts_with(host, "127.") && host[strspn(host, "0123456789.")] == '\0') ||
           text_equal(host, "::1") || text_equal(host, "localhost");
}

/* It may hold no login, which could be a password, and only printable ASCII. */
static const char *read_url(Arena *arena, const char *text, const char *plain, const char *secure)
{
    for (const char *at = text; *at != '\0'; at++) {
        if (*at <= ' ' || *at > '~' || strchr("\\\"<>", *at) != NULL)
            return NULL;
    }
    const bool sound = (has_scheme(text, plain) || has_scheme(text, secure)) &&
                       *address_host(arena, text) != '\0' && strlen(text) <= URL_BYTES_MAX &&
                       strchr(authority_of(arena, text), '@') == NULL;
    return sound ? text : NULL;
}

const char *address_read_webhook(Arena *arena, const char *text)
{
    return read_url(arena, text, "http://", "https://");
}

static const char *without_path(Arena *arena, const char *url)
{
    const TextList parts = text_split(arena, url != NULL ? url : "", "/?#");
    return parts.count == 2 ? TEXT_JOIN(arena, "//", parts.at[0], parts.at[1]) : NULL;
}

const char *address_read_site(Arena *arena, const char *text)
{
    return without_path(arena, address_read_webhook(arena, text));
}

/* A bare host means submission, whose port tells when TLS begins. */
const char *address_read_mail_server(Arena *arena, const char *text)
{
    if (strstr(text, "://") == NULL)
        text = TEXT_JOIN(arena, "", text_ends_with(text, ":465") ? "smtps://" : "smtp://", text,
                         strchr(text, ':') == NULL ? ":587" : "");
    return without_path(arena, read_url(arena, text, "smtp://", "smtps://"));
}

const char *address_shown(Arena *arena, const char *address)
{
    const char *scheme_end = strstr(address, "://");
    const char *path = scheme_end != NULL ? strpbrk(scheme_end + strlen("://"), "/?#") : NULL;
    if (path == NULL || strlen(path) <= 3 * (size_t)SHOWN_OF_A_PATH)
        return address;
    return TEXT_JOIN(arena, "/…", text_slice(arena, address, (size_t)(path - address)),
                     path + strlen(path) - SHOWN_OF_A_PATH);
}
