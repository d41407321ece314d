/* The server itself, over loopback, with a responder that says what it was given. */
#include "web/server/server.h"

#include <arpa/inet.h>
#include <semaphore.h>
#include <unistd.h>

#include "base/buffer.h"
#include "support/suite.h"

static sem_t slow_may_finish;

static void echo(void *context, Arena *memory, const HttpRequest *request, HttpResponse *response)
{
    (void)context;
    if (text_equal(request->path, "/slow"))
        sem_wait(&slow_may_finish);
    Buffer out = {.arena = memory};
    FOR_ITEMS (const Argument, field, request->form)
        buffer_format(&out, "[%s=%.20s:%zu]", field->name, field->value, strlen(field->value));
    FOR_ITEMS (const File, file, request->uploads)
        buffer_format(&out, "[file %s:%zu]", file->name, file->size);
    response->status = request->fault != 0 ? request->fault : HTTP_OK;
    response->body = out.bytes;
    response->size = out.length;
}

static Server *start(void)
{
    static Server server = {.address = "127.0.0.1", .respond = echo};
    sem_init(&slow_may_finish, 0, 0);
    ASSERT_OK(server_listen(&server, &error) && server_start(&server, &error));
    return &server;
}

static int send_request(const Server *server, const char *text)
{
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)server->port),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert_int_eq(connect(connection, (const struct sockaddr *)&address, sizeof address), 0);
    for (ssize_t sent = 0; sent >= 0 && *(text += sent) != '\0';)
        sent = send(connection, text, strlen(text), MSG_NOSIGNAL);
    return connection;
}

static const char *read_response(int connection)
{
    Buffer response = {.arena = arena};
    char piece[1024];
    for (ssize_t size = 0; (size = read(connection, piece, sizeof piece)) > 0;)
        buffer_add_bytes(&response, piece, (size_t)size);
    close(connection);
    return buffer_text(&response);
}

#define POST "POST / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Type: "
#define FORM "application/x-www-form-urlencoded"

static const char *post(const Server *server, const char *type, const char *body)
{
    return read_response(
        send_request(server, text_format(arena, POST "%s\r\nContent-Length: %zu\r\n\r\n%s", type,
                                         strlen(body), body)));
}

static const char *repeated(char byte, int count)
{
    Buffer text = {.arena = arena};
    buffer_repeat(&text, byte, count);
    return buffer_text(&text);
}

TEST(a_form_arrives_whole_with_its_long_and_its_empty_fields)
{
    Server *server = start();
    const char *body = text_format(arena, "a=x+%%26+y&long=%s&last=", repeated('z', 100000));
    ASSERT_CONTAINS(post(server, FORM, body),
                    "[a=x & y:5][long=zzzzzzzzzzzzzzzzzzzz:100000][last=:0]");
    ASSERT_CONTAINS(post(server, FORM, "a=x%00y"), "HTTP/1.1 400");
    ASSERT_CONTAINS(post(server, FORM, "lost=100th Foot=150&b=c"),
                    "[lost=100th Foot=150:14][b=c:1]");
    ASSERT_CONTAINS(post(server, "application/json", "{}"), "HTTP/1.1 400");
    server_stop(server);
}

TEST(an_upload_arrives_whole_or_not_at_all)
{
    Server *server = start();
    const char *type = "multipart/form-data; boundary=edge";
    const char *part =
        "--edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.csv\"\r\n\r\n";
    const char *cut = TEXT_JOIN(arena, "", part, repeated('z', 50000));
    ASSERT_CONTAINS(post(server, type, TEXT_JOIN(arena, "", cut, "\r\n--edge--\r\n")),
                    "[file file:50000]");
    ASSERT_CONTAINS(post(server, type, cut), "HTTP/1.1 400");
    server_stop(server);
}

TEST(a_body_has_a_limit_whether_or_not_it_says_its_length)
{
    Server *server = start();
    const int size = SERVER_BODY_BYTES_MAX + 1;
    const char *announced = text_format(arena, POST FORM "\r\nContent-Length: %d\r\n\r\n", size);
    ASSERT_CONTAINS(read_response(send_request(server, announced)), "HTTP/1.1 413");
    const char *chunked = text_format(
        arena, POST FORM "\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\na=%s\r\n0\r\n\r\n", size,
        repeated('z', size - 2));
    ck_assert_str_eq(read_response(send_request(server, chunked)), "");
    server_stop(server);
}

TEST(a_slow_request_keeps_nobody_else_waiting)
{
    Server *server = start();
    const int slow = send_request(server, "GET /slow HTTP/1.0\r\n\r\n");
    ASSERT_CONTAINS(post(server, FORM, "a=b"), "[a=b:1]");
    sem_post(&slow_may_finish);
    ASSERT_CONTAINS(read_response(slow), "200 OK");
    server_stop(server);
}

TEST(a_port_that_is_taken_is_named)
{
    Server *server = start();
    Server second = {.address = "127.0.0.1", .port = server->port};
    ASSERT_REFUSED(server_listen(&second, &error), "Choose another with --port");
    second.address = "nowhere";
    ASSERT_REFUSED(server_listen(&second, &error), "is not an address");
    server_stop(server);
}
