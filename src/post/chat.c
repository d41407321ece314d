/* Messages for Discord's and Slack's webhooks, of post/post.h. */
#include "post/post.h"

#include <jansson.h>

#include "base/buffer.h"

/* Discord refuses more than 2,000 characters, and Slack breaks a message up at 4,000. These count
 * bytes, of which there are never fewer. */
enum { DISCORD_BYTES_MAX = 2000, SLACK_BYTES_MAX = 4000, DISCORD_SUPPRESS_EMBEDS = 1 << 2 };

/* A chat message as it is cut into parts. */
typedef struct {
    PostService service;
    TextList parts;
    Buffer last;
} Chat;

static size_t limit_of(const Chat *chat)
{
    return chat->service == SERVICE_SLACK ? SLACK_BYTES_MAX : DISCORD_BYTES_MAX;
}

static void end_part(Chat *chat)
{
    if (strspn(buffer_text(&chat->last), "\n") < chat->last.length)
        LIST_PUSH(chat->last.arena, &chat->parts, buffer_text(&chat->last));
    chat->last = (Buffer){.arena = chat->last.arena};
}

/* It is never cut. */
static void add_piece(Chat *chat, const char *piece)
{
    if (chat->last.length + strlen(piece) > limit_of(chat))
        end_part(chat);
    buffer_add(&chat->last, piece);
}

/* The character at the start of the text, as the service must be given it. A joiner after the @
 * stops a mention even in a service that only imitates these two. */
static const char *escaped(const Chat *chat, const char *text, size_t length)
{
    const char *plain = text_slice(chat->last.arena, text, length);
    if (*text == '@')
        return "@\u2060";
    if (chat->service == SERVICE_SLACK)
        return *text == '&' ? "&amp;" : *text == '<' ? "&lt;" : *text == '>' ? "&gt;" : plain;
    return strchr("\\*_~`|<>[]#", *text) != NULL ? TEXT_JOIN(chat->last.arena, "", "\\", plain)
                                                 : plain;
}

/* A line is cut only if it is longer than a whole part. */
static void add_line(Chat *chat, const char *line, size_t size)
{
    TextList pieces = {0};
    size_t total = 0;
    for (size_t at = 0, length = 1; at < size; at += length) {
        for (length = 1; (line[at + length] & 0xC0) == 0x80;)
            length++;
        const char *piece = escaped(chat, line + at, length);
        LIST_PUSH(chat->last.arena, &pieces, piece);
        total += strlen(piece);
    }
    if (chat->last.length + total > limit_of(chat))
        end_part(chat);
    FOR_ITEMS (const char *const, piece, pieces)
        add_piece(chat, *piece);
}

TextList post_bodies(Arena *arena, PostService service, const char *subject, const char *text,
                     const char *link)
{
    Chat chat = {service, .last = {.arena = arena}};
    if (service == SERVICE_EMAIL) {
        LIST_PUSH(arena, &chat.parts, TEXT_JOIN(arena, "\n", text, link));
        return chat.parts;
    }
    for (const char *line = text_format(arena, "%s\n\n%s", subject, text); *line != '\0';) {
        const size_t size = strcspn(line, "\n") + (strchr(line, '\n') != NULL);
        add_line(&chat, line, size);
        line += size;
    }
    add_piece(&chat, link);
    end_part(&chat);
    return chat.parts;
}

/* Neither service may ping anybody, or open a private link to show a preview of it. */
const char *post_chat_json(Arena *arena, const Parcel *parcel)
{
    json_t *root = parcel->service == SERVICE_SLACK
                       ? json_pack("{s:s, s:b, s:b, s:b}", "text", parcel->body, "mrkdwn", false,
                                   "unfurl_links", false, "unfurl_media", false)
                       : json_pack("{s:s, s:{s:[]}, s:i}", "content", parcel->body,
                                   "allowed_mentions", "parse", "flags", DISCORD_SUPPRESS_EMBEDS);
    const size_t size = json_dumpb(root, NULL, 0, JSON_COMPACT);
    char *text = arena_alloc(arena, size + 1);
    json_dumpb(root, text, size, JSON_COMPACT);
    json_decref(root);
    return text;
}
