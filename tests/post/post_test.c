#include "post/post.h"

#include <jansson.h>

#include "base/buffer.h"
#include "support/suite.h"

TEST(an_email_address_can_carry_nothing_else_into_a_header)
{
    static const char *const refused[] = {"alice",           "alice@",
                                          "@example.org",    "a@example.org, b@example.org",
                                          "a b@example.org", "a@example.org\r\nBcc: b@example.org",
                                          "a@example.org>",  "a@b@example.org"};
    for (int i = 0; i < COUNT_OF(refused); i++)
        ck_assert_msg(address_read_email(arena, refused[i]) == NULL, "%s", refused[i]);
    ck_assert_str_eq(address_read_email(arena, "Alice <o'neil+war@example.org>"),
                     "o'neil+war@example.org");
    ck_assert_str_eq(address_read_email(arena, "mailto:a@example.org"), "a@example.org");
}

TEST(a_webhook_is_http_or_https_and_nothing_else)
{
    static const char *const refused[] = {
        "file:///tmp/x",    "ftp://example.org/x",      "https://",
        "example.org/hook", "https://a:b@example.org/", "https://example.org/a b"};
    for (int i = 0; i < COUNT_OF(refused); i++)
        ck_assert_msg(address_read_webhook(arena, refused[i]) == NULL, "%s", refused[i]);
    ck_assert_ptr_nonnull(address_read_webhook(arena, "https://example.org/hook?wait=true"));
    ck_assert_str_eq(address_shown(arena, "https://example.org/api/webhooks/1/secretsecret"),
                     "https://example.org/…cret");
}

TEST(a_bare_mail_server_means_submission_and_only_this_machine_is_loopback)
{
    ck_assert_str_eq(address_read_mail_server(arena, "example.org"), "smtp://example.org:587");
    ck_assert_str_eq(address_read_mail_server(arena, "example.org:465"), "smtps://example.org:465");
    ck_assert_ptr_null(address_read_mail_server(arena, "smtps://me:password@example.org"));
    ck_assert(address_is_loopback(address_host(arena, "smtp://[::1]:25")));
    ck_assert(!address_is_loopback("127.example.org"));
}

static json_t *sent_to(PostService service, const char *text)
{
    const TextList bodies = post_bodies(arena, service, "News", text, "");
    return json_loads(post_chat_json(arena, &(Parcel){.service = service, .body = bodies.at[0]}), 0,
                      NULL);
}

TEST(a_players_text_pings_nobody)
{
    static const char name[] = "@everyone <@&1> <!channel> [x](http://y)";
    json_t *discord = sent_to(SERVICE_DISCORD, name);
    json_t *slack = sent_to(SERVICE_SLACK, name);
    const json_t *parsed = json_object_get(json_object_get(discord, "allowed_mentions"), "parse");
    ck_assert(json_is_array(parsed) && json_array_size(parsed) == 0);
    ASSERT_LACKS(json_string_value(json_object_get(discord, "content")), "@everyone");
    ASSERT_CONTAINS(json_string_value(json_object_get(discord, "content")), "\\[x\\]");
    ASSERT_CONTAINS(json_string_value(json_object_get(slack, "text")), "&lt;!channel&gt;");
    json_decref(discord);
    json_decref(slack);
}

TEST(a_long_text_is_cut_at_lines_for_discord_and_nothing_is_lost)
{
    Buffer text = {.arena = arena};
    for (int line = 0; line < 100; line++)
        buffer_format(&text, "Line %d tells of Châteauguay and of Trois-Rivières.\n", line);
    for (int i = 0; i < 1500; i++)
        buffer_add(&text, "é");
    const TextList parts =
        post_bodies(arena, SERVICE_DISCORD, "News", buffer_text(&text), "a_link");
    ck_assert_int_gt(parts.count, 3);
    ck_assert(text_ends_with(parts.at[0], ".\n"));
    FOR_ITEMS (const char *const, part, parts) {
        ck_assert_uint_le(strlen(*part), 2000);
        ck_assert_ptr_nonnull(text_clean(arena, *part, strlen(*part)));
    }
    ck_assert_str_eq(text_join(arena, "", parts.at, parts.count),
                     text_format(arena, "News\n\n%sa_link", buffer_text(&text)));
}

TEST(a_subject_is_one_header_whatever_it_holds)
{
    const PostOffice office = {.sender = "muster@example.org"};
    const Parcel parcel = {"abc",           SERVICE_EMAIL,
                           "a@example.org", "Иван\r\nBcc: b@example.org",
                           "Châteauguay\n", {"dispatch.html", "<p>x</p>", 8},
                           SECONDS_IN_DAY};
    const char *text = post_email_text(&office, &parcel, &error);
    ASSERT_OK(text != NULL);
    ASSERT_LACKS(text, "\nBcc:");
    ASSERT_CONTAINS(text, "Message-Id: <abc@example.org>\r\n");
    ASSERT_CONTAINS(text, "Date: Fri, 02 Jan 1970 00:00:00 +0000\r\n");
    ASSERT_CONTAINS(text, "Ch=C3=A2teauguay");
    ASSERT_CONTAINS(text, "filename=dispatch.html");
    for (const char *at = text; *at != '\0'; at++)
        ck_assert((unsigned char)*at < 0x80);
}
