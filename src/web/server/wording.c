#include "web/server/wording.h"

#include "base/buffer.h"
#include "command/command.h"

const char *wording_label(Arena *arena, const char *key)
{
    static const struct {
        const char *key;
        const char *label;
    } irregular[] = {{"us", "US"}, {"team", "Side"}, {"notify", "Messages"}};
    for (int i = 0; i < COUNT_OF(irregular); i++) {
        if (text_equal(key, irregular[i].key))
            return irregular[i].label;
    }
    char *label = text_capitalised(arena, key);
    for (char *at = strpbrk(label, "-_"); at != NULL; at = strpbrk(at, "-_"))
        *at = ' ';
    return label;
}

static void add_command(Node *parent, const char *name, const char *before)
{
    Arena *arena = parent->arena;
    if (!text_ends_with(before, "'s "))
        node_text(parent, *before == '\0' || text_ends_with(before, ". ") ? "The " : "the ");
    const Command *command = command_find(name);
    const bool has_page = command != NULL && !command->local;
    Node *title = node_add_text(parent, has_page ? "a" : "span", "“%s” %s",
                                text_capitalised(arena, name), has_page ? "page" : "command");
    const TextList words = text_split(arena, name, " ");
    if (has_page)
        node_set(title, "href", "/%s", text_join(arena, "/", words.at, words.count));
}

/* What was typed into a form reaches its command as a file that is named after the field. */
static bool is_typed_text(const Message *fault, const Mention *mention)
{
    return mention->kind == MENTION_FILE && mention->start == 0 &&
           text_equal(mention->name, "file") && fault->text[mention->end] == ',';
}

static void add_words(Node *parent, const char *text, size_t length)
{
    const char *words = text_slice(parent->arena, text, length);
    if (length > 0)
        node_text(parent,
                  parent->first_child == NULL ? text_capitalised(parent->arena, words) : words);
}

void wording_add_fault(Node *parent, const Message *fault)
{
    Arena *arena = parent->arena;
    size_t done = 0;
    FOR_ITEMS (const Mention, mention, fault->mentions) {
        if (is_typed_text(fault, mention))
            done = mention->end + strlen(", ");
        if (mention->kind == MENTION_FILE)
            continue;
        add_words(parent, fault->text + done, mention->start - done);
        if (mention->kind == MENTION_FIELD)
            node_text(parent, text_format(arena, "“%s”", wording_label(arena, mention->name)));
        else
            add_command(parent, mention->name, text_slice(arena, fault->text, mention->start));
        done = mention->end;
    }
    add_words(parent, fault->text + done, strlen(fault->text + done));
}

static bool has_mention(const Message *help, size_t start, size_t end)
{
    FOR_ITEMS (const Mention, mention, help->mentions) {
        if (mention->kind != MENTION_FILE && mention->start >= start && mention->start < end)
            return true;
    }
    return false;
}

/* A last clause can go without its sentence. */
static const char *plain_part(Arena *arena, const Message *help, size_t start, size_t end)
{
    const char *sentence = text_slice(arena, help->text + start, end - start);
    if (!has_mention(help, start, end))
        return sentence;
    const size_t clause = strcspn(sentence, ";");
    if (has_mention(help, start, start + clause))
        return "";
    return TEXT_JOIN(arena, "", text_slice(arena, sentence, clause),
                     text_ends_with(sentence, ".") ? "." : "");
}

const char *wording_help(Arena *arena, Message help)
{
    Buffer out = {.arena = arena};
    for (size_t start = 0; help.text[start] != '\0';) {
        const char *stop = strstr(help.text + start, ". ");
        const size_t end = stop != NULL ? (size_t)(stop - help.text) + 1 : strlen(help.text);
        const char *kept = plain_part(arena, &help, start, end);
        if (*kept != '\0')
            buffer_add_item(&out, " ", kept);
        start = end + (stop != NULL);
    }
    return buffer_text(&out);
}
