#include "web/server/server.h"

#include <errno.h>
#include <microhttpd.h>
#include <netdb.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/library.h"

/* It brings GnuTLS with it, which would add a tenth to the work of every other command. */
/* clang-format off */
#define MHD_FUNCTIONS(X) \
    X(MHD_add_response_header) X(MHD_create_post_processor) X(MHD_create_response_from_buffer) \
    X(MHD_destroy_post_processor) X(MHD_destroy_response) X(MHD_get_connection_values) \
    X(MHD_post_process) X(MHD_queue_response) X(MHD_start_daemon) X(MHD_stop_daemon)
/* clang-format on */
LAZY_LIBRARY(microhttpd, mhd, "microhttpd", "12", MHD_FUNCTIONS);

enum { FORM_BUFFER_BYTES = 8192 };

typedef struct {
    const char *name;
    Buffer value;
    bool is_file;
} FormPart;

/* One request, from its headers to the end of its response. */
typedef struct {
    Arena *arena;
    HttpRequest request;
    struct MHD_PostProcessor *reader;
    LIST(FormPart) parts;
    size_t received;
    bool encoded;  /* its body is a URL-encoded form */
    bool in_value; /* and has got past a field's "=" */
} Exchange;

typedef struct {
    Arena *arena;
    ArgumentList values;
} RequestBody;

static enum MHD_Result gather_value(void *context, enum MHD_ValueKind kind, const char *name,
                                    const char *value)
{
    (void)kind;
    RequestBody *gathering = context;
    LIST_PUSH(gathering->arena, &gathering->values, (Argument){name, value != NULL ? value : ""});
    return MHD_YES;
}

static ArgumentList gather(Arena *arena, struct MHD_Connection *connection, enum MHD_ValueKind kind)
{
    RequestBody gathering = {.arena = arena};
    mhd.MHD_get_connection_values(connection, kind, gather_value, &gathering);
    return gathering.values;
}

/* A long value comes in several pieces, each with its offset. */
static enum MHD_Result take_piece(void *context, enum MHD_ValueKind kind, const char *name,
                                  const char *file_name, const char *media_type,
                                  const char *encoding, const char *bytes, uint64_t offset,
                                  size_t size)
{
    (void)kind, (void)media_type, (void)encoding;
    Exchange *exchange = context;
    if (name == NULL || exchange->parts.count == SERVER_FIELDS_MAX)
        return MHD_NO;
    if (offset == 0 || exchange->parts.count == 0)
        LIST_PUSH(exchange->arena, &exchange->parts,
                  (FormPart){.name = text_copy(exchange->arena, name),
                             .value = {.arena = exchange->arena},
                             .is_file = file_name != NULL});
    if (size > 0)
        buffer_add_bytes(&exchange->parts.at[exchange->parts.count - 1].value, bytes, size);
    return MHD_YES;
}

static Method read_method(const char *method)
{
    if (text_equal(method, "GET") || text_equal(method, "HEAD"))
        return METHOD_GET;
    return text_equal(method, "POST") ? METHOD_POST : METHOD_OTHER;
}

static Exchange *begin_exchange(struct MHD_Connection *connection, const char *path,
                                const char *method)
{
    static const char url_encoded[] = MHD_HTTP_POST_ENCODING_FORM_URLENCODED;
    Arena *arena = arena_new();
    Exchange *exchange = NEW(arena, Exchange);
    HttpRequest *request = &exchange->request;
    exchange->arena = arena;
    request->method = read_method(method);
    request->path = path;
    request->query = gather(arena, connection, MHD_GET_ARGUMENT_KIND);
    request->headers = gather(arena, connection, MHD_HEADER_KIND);
    request->cookies = gather(arena, connection, MHD_COOKIE_KIND);
    if (strtoull(http_value(request->headers, "Content-Length"), NULL, 10) > SERVER_BODY_BYTES_MAX)
        request->fault = HTTP_TOO_LARGE;
    else if (request->method == METHOD_POST)
        exchange->reader =
            mhd.MHD_create_post_processor(connection, FORM_BUFFER_BYTES, take_piece, exchange);
    exchange->encoded = strncasecmp(http_value(request->headers, "Content-Type"), url_encoded,
                                    strlen(url_encoded)) == 0;
    return exchange;
}

/* The library's reader refuses a bare "=" in a value, which the standard allows and curl -d sends.
 */
static bool read_piece(Exchange *exchange, const char *bytes, size_t size)
{
    if (!exchange->encoded)
        return mhd.MHD_post_process(exchange->reader, bytes, size) == MHD_YES;
    Buffer piece = {.arena = exchange->arena};
    for (const char *at = bytes; at < bytes + size; at++) {
        if (*at == '=' && exchange->in_value)
            buffer_add(&piece, "%3D");
        else
            buffer_add_bytes(&piece, at, 1);
        exchange->in_value = *at == '=' || (exchange->in_value && *at != '&');
    }
    return mhd.MHD_post_process(exchange->reader, piece.bytes, piece.length) == MHD_YES;
}

/* False hangs up on a body that gave no length and has outgrown the limit. */
static bool take_body(Exchange *exchange, const char *bytes, size_t size)
{
    exchange->received += size;
    if (exchange->received > SERVER_BODY_BYTES_MAX)
        return false;
    if (exchange->request.fault == 0 &&
        (exchange->reader == NULL || !read_piece(exchange, bytes, size)))
        exchange->request.fault = HTTP_BAD_REQUEST;
    return true;
}

/* Only closing the reader shows a last empty field, or an upload that was cut short. */
static void end_body(Exchange *exchange)
{
    HttpRequest *request = &exchange->request;
    if (exchange->reader != NULL && mhd.MHD_destroy_post_processor(exchange->reader) != MHD_YES)
        request->fault = HTTP_BAD_REQUEST;
    exchange->reader = NULL;
    FOR_ITEMS (const FormPart, part, exchange->parts) {
        const char *bytes = buffer_text(&part->value);
        if (part->is_file && part->value.length > 0)
            LIST_PUSH(exchange->arena, &request->uploads,
                      (File){part->name, bytes, part->value.length});
        else if (strlen(bytes) < part->value.length)
            request->fault = HTTP_BAD_REQUEST;
        else if (!part->is_file)
            LIST_PUSH(exchange->arena, &request->form, (Argument){part->name, bytes});
    }
}

static enum MHD_Result answer(const Server *server, struct MHD_Connection *connection,
                              const Exchange *exchange)
{
    HttpResponse response = {.status = HTTP_OK};
    server->respond(server->context, exchange->arena, &exchange->request, &response);

    struct MHD_Response *sent = mhd.MHD_create_response_from_buffer(
        response.size, (void *)response.body, MHD_RESPMEM_PERSISTENT);
    if (sent == NULL)
        return MHD_NO;
    if (response.media_type != NULL)
        mhd.MHD_add_response_header(sent, "Content-Type", response.media_type);
    FOR_ITEMS (const Argument, header, response.headers)
        mhd.MHD_add_response_header(sent, header->name, header->value);
    const enum MHD_Result result = mhd.MHD_queue_response(connection, response.status, sent);
    mhd.MHD_destroy_response(sent);
    return result;
}

/* Called once for the headers, once for each piece of the body, and once at its end. */
static enum MHD_Result handle(void *server, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *bytes,
                              size_t *size, void **state)
{
    (void)version;
    Exchange *exchange = *state;
    if (exchange == NULL) {
        *state = exchange = begin_exchange(connection, path, method);
        return exchange->request.fault == 0 ? MHD_YES : answer(server, connection, exchange);
    }
    if (*size > 0) {
        const bool taken = take_body(exchange, bytes, *size);
        *size = 0;
        return taken ? MHD_YES : MHD_NO;
    }
    end_body(exchange);
    return answer(server, connection, exchange);
}

static void end_exchange(void *context, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode why)
{
    (void)context, (void)connection, (void)why;
    Exchange *exchange = *state;
    if (exchange == NULL)
        return;
    if (exchange->reader != NULL)
        mhd.MHD_destroy_post_processor(exchange->reader);
    arena_free(exchange->arena);
    *state = NULL;
}

/* The socket is ours to open, because the library would not say why it could not. */
static int listen_at(const struct addrinfo *address)
{
    const int yes = 1;
    const int socket_fd = socket(address->ai_family, SOCK_STREAM, 0);
    if (socket_fd < 0)
        return -1;
    if (setsockopt(socket_fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
        bind(socket_fd, address->ai_addr, address->ai_addrlen) == 0 &&
        listen(socket_fd, SERVER_CONNECTIONS_MAX) == 0)
        return socket_fd;
    const int cause = errno;
    close(socket_fd);
    errno = cause;
    return -1;
}

static int bound_port(int socket_fd)
{
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } address = {0};
    socklen_t size = sizeof address;
    getsockname(socket_fd, &address.any, &size);
    return ntohs(address.any.sa_family == AF_INET6 ? address.v6.sin6_port : address.v4.sin_port);
}

bool server_listen(Server *server, Error *error)
{
    if (!library_open(&microhttpd, error))
        return false;
    const struct addrinfo hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    if (getaddrinfo(server->address, text_number(error->arena, server->port), &hints, &found) != 0)
        return FAIL_AS(ERROR_USAGE, error, "'%s' is not an address such as 127.0.0.1 or 0.0.0.0.",
                       server->address);
    server->socket = listen_at(found);
    const int cause = errno;
    freeaddrinfo(found);
    if (server->socket < 0)
        return FAIL(error, "Cannot listen on %s, port %d: %s.%s", server->address, server->port,
                    strerror(cause), cause == EADDRINUSE ? " Choose another with --port." : "");
    server->port = bound_port(server->socket);
    return true;
}

bool server_start(Server *server, Error *error)
{
    server->daemon = mhd.MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        handle, server, MHD_OPTION_LISTEN_SOCKET, server->socket, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)SERVER_CONNECTIONS_MAX, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)SERVER_IDLE_SECONDS, MHD_OPTION_NOTIFY_COMPLETED, end_exchange, NULL,
        MHD_OPTION_END);
    return server->daemon != NULL || FAIL(error, "The web server could not start.");
}

void server_stop(Server *server)
{
    mhd.MHD_stop_daemon(server->daemon);
    server->daemon = NULL;
}
