#include "web/server/transfer.h"

#include <zlib.h>

#include "support/visitor.h"

enum { WIRE_BYTES_MAX = 60000, PAGE_BYTES_MAX = 1 << 20 };

static HttpResponse fetch(const char *visitor, const char *url, Argument header)
{
    HttpRequest request = visitor_request(visitor, url);
    request.headers = http_with(arena, request.headers, header.name, header.value);
    return visitor_respond(&request);
}

static const char *gunzip(HttpResponse response)
{
    char *text = arena_alloc(arena, PAGE_BYTES_MAX);
    z_stream stream = {.next_in = arena_copy(arena, response.body, response.size),
                       .avail_in = (uInt)response.size,
                       .next_out = (Bytef *)text,
                       .avail_out = PAGE_BYTES_MAX - 1};
    ck_assert_int_eq(inflateInit2(&stream, MAX_WBITS + 16), Z_OK);
    ck_assert_int_eq(inflate(&stream, Z_FINISH), Z_STREAM_END);
    inflateEnd(&stream);
    return text;
}

TEST(the_map_of_a_war_in_its_second_year_is_light_on_the_wire)
{
    static const char *const visitors[] = {"us", "british", "umpire"};
    run_ok("new " VISITED_FILE " --seed weight");
    run_ok("computer take us");
    run_ok("computer take british");
    run_ok("advance --until 1813-10 --auto");
    visitor_open_site(VISITED_FILE);
    for (int i = 0; i < COUNT_OF(visitors); i++) {
        const HttpResponse sent =
            fetch(visitors[i], "/", (Argument){"Accept-Encoding", "br, gzip"});
        ck_assert_str_eq(http_value(sent.headers, "Content-Encoding"), "gzip");
        ck_assert_uint_le(sent.size, WIRE_BYTES_MAX);
        ck_assert_str_eq(gunzip(sent), visit(visitors[i], "/").body);
    }
}

TEST(the_coast_is_sent_once)
{
    visitor_start_campaign(VISITED_FILE);
    const View first = visit("alice", "/assets/coast.svg");
    ASSERT_CONTAINS(first.body, "id=\"coast\"");
    const HttpResponse again =
        fetch("alice", "/assets/coast.svg",
              (Argument){"If-None-Match", http_value(first.headers, "ETag")});
    ck_assert_int_eq(again.status, HTTP_NOT_MODIFIED);
}

/* The size of a compressed page could be used to guess at them. */
TEST(a_page_of_private_links_is_not_compressed)
{
    visitor_start_campaign(VISITED_FILE);
    const HttpResponse sent = fetch("umpire", "/links", (Argument){"Accept-Encoding", "gzip"});
    ck_assert_ptr_null(http_find(sent.headers, "Content-Encoding"));
}
