/* The format's braces become control characters, which no clean text holds. Those are found again
 * once the arguments are in place. */
#include "base/message.h"

#include "base/buffer.h"

#define OPENS "\1\2\3" /* by MentionKind */
#define NAME_ENDS "\4"
#define CLOSES "\5"

static const struct {
    const char *opening; /* in a format */
    const char *before;  /* in the text */
    const char *after;
} spellings[] = {
    [MENTION_FIELD] = {"{--", "--", ""},
    [MENTION_COMMAND] = {"{muster ", "'muster ", "'"},
    [MENTION_FILE] = {"{file ", "", ""},
};

/* A field's name ends before any value, and a command's before its first option or argument. */
static size_t name_length(MentionKind kind, const char *inside, size_t length)
{
    if (kind == MENTION_FILE)
        return length;
    if (kind == MENTION_FIELD)
        return strcspn(inside, " }");
    size_t name = strspn(inside, "abcdefghijklmnopqrstuvwxyz ");
    while (name > 0 && inside[name - 1] == ' ')
        name--;
    return name;
}

/* Gives the end of the mention that opens at `at`, or NULL if none does. */
static const char *mark_mention(Buffer *marked, const char *at)
{
    const char *end = strchr(at, '}');
    for (int kind = 0; end != NULL && kind < COUNT_OF(spellings); kind++) {
        if (!text_starts_with(at, spellings[kind].opening))
            continue;
        const char *inside = at + strlen(spellings[kind].opening);
        const size_t name = name_length((MentionKind)kind, inside, (size_t)(end - inside));
        buffer_add_bytes(marked, &OPENS[kind], 1);
        buffer_add_bytes(marked, inside, name);
        buffer_add(marked, NAME_ENDS);
        buffer_add_bytes(marked, inside + name, (size_t)(end - inside) - name);
        buffer_add(marked, CLOSES);
        return end + 1;
    }
    return NULL;
}

static const char *mark_mentions(Arena *arena, const char *format)
{
    Buffer marked = {.arena = arena};
    for (const char *brace = NULL; (brace = strchr(format, '{')) != NULL;) {
        buffer_add_bytes(&marked, format, (size_t)(brace - format));
        format = mark_mention(&marked, brace);
        if (format == NULL) {
            buffer_add(&marked, "{");
            format = brace + 1;
        }
    }
    buffer_add(&marked, format);
    return buffer_text(&marked);
}

static const char *add_until(Buffer *text, const char *marked, const char *marks)
{
    const size_t length = strcspn(marked, marks);
    buffer_add_bytes(text, marked, length);
    return marked + length;
}

static const char *past_mark(const char *marked)
{
    return marked + (*marked != '\0');
}

static Message gather_mentions(Arena *arena, const char *marked)
{
    Message message = {0};
    Buffer text = {.arena = arena};
    while (*(marked = add_until(&text, marked, OPENS)) != '\0') {
        Mention mention = {(MentionKind)(*marked++ - OPENS[0]), .start = text.length};
        mention.name = text_slice(arena, marked, strcspn(marked, NAME_ENDS));
        buffer_add(&text, spellings[mention.kind].before);
        marked = past_mark(add_until(&text, marked, NAME_ENDS));
        marked = past_mark(add_until(&text, marked, CLOSES));
        buffer_add(&text, spellings[mention.kind].after);
        mention.end = text.length;
        LIST_PUSH(arena, &message.mentions, mention);
    }
    message.text = buffer_text(&text);
    return message;
}

Message message_vformat(Arena *arena, const char *format, va_list arguments)
{
    if (strchr(format, '{') == NULL)
        return (Message){text_vformat(arena, format, arguments)};
/* The marks leave the conversions that the compiler checked as they were. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    return gather_mentions(arena, text_vformat(arena, mark_mentions(arena, format), arguments));
#pragma GCC diagnostic pop
}

Message message_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Message message = message_vformat(arena, format, arguments);
    va_end(arguments);
    return message;
}

static void copy_mentions(Arena *arena, Message *to, const Message *from, size_t offset)
{
    FOR_ITEMS (const Mention, mention, from->mentions)
        LIST_PUSH(arena, &to->mentions,
                  (Mention){mention->kind, text_copy(arena, mention->name), offset + mention->start,
                            offset + mention->end});
}

Message message_join(Arena *arena, Message first, Message second)
{
    Message joined = {TEXT_JOIN(arena, "", first.text, second.text)};
    copy_mentions(arena, &joined, &first, 0);
    copy_mentions(arena, &joined, &second, strlen(first.text));
    return joined;
}

Message message_of(Arena *arena, const char *text)
{
    return gather_mentions(arena, mark_mentions(arena, text));
}

bool message_mentions(const Message *message, MentionKind kind, const char *name)
{
    FOR_ITEMS (const Mention, mention, message->mentions) {
        if (mention->kind == kind && text_equal(mention->name, name))
            return true;
    }
    return false;
}

bool messages_include(MessageList messages, const char *text)
{
    FOR_ITEMS (const Message, message, messages) {
        if (text_equal(message->text, text))
            return true;
    }
    return false;
}

const char *messages_text(Arena *arena, MessageList messages)
{
    Buffer text = {.arena = arena};
    FOR_ITEMS (const Message, message, messages)
        buffer_add_item(&text, "\n", message->text);
    return buffer_text(&text);
}
