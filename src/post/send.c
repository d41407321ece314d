/* post_send, of post/post.h: one conversation with one server, through libcurl. */
#include "post/post.h"

#include <curl/curl.h>
#include <errno.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/library.h"
#include "base/number.h"

#undef curl_easy_setopt
#undef curl_easy_getinfo

/* clang-format off */
#define FUNCTIONS(X)                                                                               \
    X(curl_global_init)                                                                            \
    X(curl_easy_init)                                                                              \
    X(curl_easy_setopt)                                                                            \
    X(curl_easy_perform)                                                                           \
    X(curl_easy_getinfo)                                                                           \
    X(curl_easy_strerror)                                                                          \
    X(curl_easy_cleanup)                                                                           \
    X(curl_slist_append)                                                                           \
    X(curl_slist_free_all)
/* clang-format on */
LAZY_LIBRARY(library, curl, "curl", "4", FUNCTIONS);

enum { USUAL_SECONDS = 15, ANSWER_BYTES_MAX = 2000, PASSWORD_BYTES_MAX = 1024 };
enum { HTTP_TIMED_OUT = 408, HTTP_TOO_MANY = 429 };

typedef struct {
    Arena *arena;
    CURL *handle;
    struct curl_slist *lines; /* the headers, or the recipients */
    const char *unsent;       /* of an e-mail */
    size_t unsent_size;
    Buffer answer; /* a webhook's body, or a mail server's last complaint */
    const atomic_bool *stop;
    char fault[CURL_ERROR_SIZE];
} Exchange;

#define SET(exchange, option, value)                                                               \
    curl.curl_easy_setopt((exchange)->handle, CURLOPT_##option, value)

static void start_curl(void)
{
    curl.curl_global_init(CURL_GLOBAL_DEFAULT);
}

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

static size_t keep_answer(const char *bytes, size_t size, size_t count, void *context)
{
    Exchange *exchange = context;
    if (exchange->answer.length + size * count <= ANSWER_BYTES_MAX)
        buffer_add_bytes(&exchange->answer, bytes, size * count);
    return size * count;
}

static size_t keep_complaint(const char *line, size_t size, size_t count, void *context)
{
    return size * count > 0 && (*line == '4' || *line == '5')
               ? keep_answer(line, size, count, context)
               : size * count;
}

static size_t give_email(char *room, size_t size, size_t count, void *context)
{
    Exchange *exchange = context;
    const size_t given =
        size * count < exchange->unsent_size ? size * count : exchange->unsent_size;
    memcpy(room, exchange->unsent, given);
    exchange->unsent += given;
    exchange->unsent_size -= given;
    return given;
}

static int is_stopped(void *context, curl_off_t to_get, curl_off_t got, curl_off_t to_give,
                      curl_off_t given)
{
    (void)to_get, (void)got, (void)to_give, (void)given;
    const Exchange *exchange = context;
    return exchange->stop != NULL && atomic_load(exchange->stop);
}

/* libcurl follows no redirect unless it is told to. */
static void aim(Exchange *exchange, const char *url, const char *protocols)
{
    int seconds = USUAL_SECONDS;
    (void)number_parse(setting("MUSTER_SEND_SECONDS"), &seconds);
    SET(exchange, URL, url);
    SET(exchange, PROTOCOLS_STR, protocols);
    SET(exchange, TIMEOUT, (long)max_int(seconds, 1));
    SET(exchange, NOSIGNAL, 1L);
    SET(exchange, ERRORBUFFER, exchange->fault);
    SET(exchange, WRITEFUNCTION, keep_answer);
    SET(exchange, WRITEDATA, exchange);
    SET(exchange, NOPROGRESS, 0L);
    SET(exchange, XFERINFOFUNCTION, is_stopped);
    SET(exchange, XFERINFODATA, exchange);
    if (address_is_loopback(address_host(exchange->arena, url)))
        SET(exchange, PROXY, "");
    if (*setting("SSL_CERT_FILE") != '\0')
        SET(exchange, CAINFO, setting("SSL_CERT_FILE"));
}

static long status_of(const Exchange *exchange)
{
    long status = 0;
    curl.curl_easy_getinfo(exchange->handle, CURLINFO_RESPONSE_CODE, &status);
    return status;
}

static Receipt unreached(const Exchange *exchange, CURLcode code)
{
    const char *cause = *exchange->fault != '\0' ? exchange->fault : curl.curl_easy_strerror(code);
    const char *clean = text_clean(exchange->arena, cause, strlen(cause));
    return (Receipt){POST_UNREACHED, clean != NULL ? clean : "The server cannot be reached"};
}

/* What a stranger's server said, as one short line. */
static const char *answer_of(const Exchange *exchange)
{
    const char *clean =
        text_clean(exchange->arena, buffer_text(&exchange->answer), exchange->answer.length);
    return clean != NULL && *clean != '\0' ? text_quoted(exchange->arena, clean) : "";
}

/* Discord gives its delay in the body, with a fraction. Both services give it in a header. */
static int delay_asked(const Exchange *exchange)
{
    curl_off_t header = 0;
    curl.curl_easy_getinfo(exchange->handle, CURLINFO_RETRY_AFTER, &header);
    json_t *body = json_loads(buffer_text(&exchange->answer), 0, NULL);
    const double seconds = json_number_value(json_object_get(body, "retry_after"));
    json_decref(body);
    return (int)fmin(ceil(fmax(seconds, (double)header)), SECONDS_IN_DAY);
}

static Receipt send_to_chat(Exchange *exchange, const Parcel *parcel)
{
    exchange->lines = curl.curl_slist_append(NULL, "Content-Type: application/json");
    exchange->lines = curl.curl_slist_append(exchange->lines, "Expect:");
    aim(exchange, parcel->address, "http,https");
    SET(exchange, HTTPHEADER, exchange->lines);
    SET(exchange, USERAGENT, "Muster");
    SET(exchange, POSTFIELDS, post_chat_json(exchange->arena, parcel));
    const CURLcode code = curl.curl_easy_perform(exchange->handle);
    const long status = status_of(exchange);
    if (status / 100 == 2)
        return (Receipt){POST_SENT, ""};
    if (code != CURLE_OK)
        return unreached(exchange, code);

    const char *fault = TEXT_JOIN(
        exchange->arena, ": ", text_format(exchange->arena, "The server answered %ld", status),
        status / 100 == 3 ? "a redirect, which is never followed" : answer_of(exchange));
    if (status == HTTP_TOO_MANY || status == HTTP_TIMED_OUT || status / 100 == 5)
        return (Receipt){POST_DEFERRED, fault, delay_asked(exchange)};
    return (Receipt){POST_REFUSED, fault};
}

/* NULL after a fault. */
static const char *read_password(Error *error)
{
    const char *path = setting("MUSTER_SMTP_PASSWORD_FILE");
    if (*path == '\0' && *setting("MUSTER_SMTP_PASSWORD") != '\0')
        return setting("MUSTER_SMTP_PASSWORD");
    if (*path == '\0') {
        error_add(error, "The mail server has a login, but neither MUSTER_SMTP_PASSWORD nor "
                         "MUSTER_SMTP_PASSWORD_FILE is set");
        return NULL;
    }
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        error_add(error, "The file of the password cannot be read: %s", strerror(errno));
        return NULL;
    }
    char *password = arena_alloc(error->arena, PASSWORD_BYTES_MAX);
    if (fgets(password, PASSWORD_BYTES_MAX, file) != NULL)
        password[strcspn(password, "\r\n")] = '\0';
    (void)fclose(file);
    return password;
}

/* Only a server on this machine that wants no password is spoken to without TLS. */
static bool prepare_email(Exchange *exchange, const PostOffice *office, const Parcel *parcel,
                          Error *error)
{
    if (*office->server == '\0' || *office->sender == '\0')
        return FAIL(error, "No mail server has been set");
    const bool logs_in = *office->login != '\0';
    const char *password = logs_in ? read_password(error) : "";
    exchange->unsent = password != NULL ? post_email_text(office, parcel, error) : NULL;
    if (exchange->unsent == NULL)
        return false;
    exchange->unsent_size = strlen(exchange->unsent);
    exchange->lines = curl.curl_slist_append(NULL, parcel->address);
    aim(exchange, office->server, "smtp,smtps");
    if (logs_in || !address_is_loopback(address_host(exchange->arena, office->server)))
        SET(exchange, USE_SSL, (long)CURLUSESSL_ALL);
    if (logs_in) {
        SET(exchange, USERNAME, office->login);
        SET(exchange, PASSWORD, password);
    }
    SET(exchange, MAIL_FROM, office->sender);
    SET(exchange, MAIL_RCPT, exchange->lines);
    SET(exchange, UPLOAD, 1L);
    SET(exchange, READFUNCTION, give_email);
    SET(exchange, READDATA, exchange);
    SET(exchange, HEADERFUNCTION, keep_complaint);
    SET(exchange, HEADERDATA, exchange);
    return true;
}

/* SMTP's 4xx are temporary and its 5xx permanent: RFC 5321, 4.2.1. */
static Receipt send_email(Exchange *exchange, const PostOffice *office, const Parcel *parcel)
{
    Error error = {.arena = exchange->arena};
    if (!prepare_email(exchange, office, parcel, &error))
        return (Receipt){POST_UNREACHED, error_text(&error)};
    const CURLcode code = curl.curl_easy_perform(exchange->handle);
    const long kind = status_of(exchange) / 100;
    if (code == CURLE_OK)
        return (Receipt){POST_SENT, ""};
    if (kind != 4 && kind != 5)
        return unreached(exchange, code);
    return (Receipt){
        kind == 4 ? POST_DEFERRED : POST_REFUSED,
        TEXT_JOIN(exchange->arena, " ", "The mail server answered", answer_of(exchange))};
}

Receipt post_send(Arena *arena, const PostOffice *office, const Parcel *parcel,
                  const atomic_bool *stop)
{
    Error error = {.arena = arena};
    if (!library_open_and_start(&library, start_curl, &error))
        return (Receipt){POST_UNREACHED, error_text(&error)};
    Exchange exchange = {arena, curl.curl_easy_init(), .answer = {.arena = arena}, .stop = stop};
    if (exchange.handle == NULL)
        return (Receipt){POST_UNREACHED, "libcurl would not start"};
    const Receipt receipt = parcel->service == SERVICE_EMAIL ? send_email(&exchange, office, parcel)
                                                             : send_to_chat(&exchange, parcel);
    curl.curl_easy_cleanup(exchange.handle);
    curl.curl_slist_free_all(exchange.lines);
    return receipt;
}
