#include "web/server/wording.h"

#include "base/buffer.h"

static const char option_mark[] = "--";
static const char command_mark[] = "'muster ";

const char *wording_label(Arena *arena, const char *key)
{
    static const struct {
        const char *key;
        const char *label;
    } irregular[] = {{"us", "US"}, {"team", "Side"}};
    for (int i = 0; i < COUNT_OF(irregular); i++) {
        if (text_equal(key, irregular[i].key))
            return irregular[i].label;
    }
    char *label = text_capitalised(arena, key);
    for (char *at = strpbrk(label, "-_"); at != NULL; at = strpbrk(at, "-_"))
        *at = ' ';
    return label;
}

static bool is_letter(char byte)
{
    return byte >= 'a' && byte <= 'z';
}

static bool is_option(const char *at)
{
    return text_starts_with(at, option_mark) && is_letter(at[strlen(option_mark)]);
}

/* Each of these rewords what starts at `at`, and gives its end; or NULL, if it is not one. */
static const char *add_option(Buffer *out, const char *at)
{
    if (!is_option(at))
        return NULL;
    const char *name = at + strlen(option_mark);
    const char *end = name;
    while (is_letter(*end) || *end == '-')
        end++;
    buffer_format(out, "“%s”",
                  wording_label(out->arena, text_slice(out->arena, name, (size_t)(end - name))));
    return end;
}

static const char *add_command(Buffer *out, const char *at)
{
    const char *end = text_starts_with(at, command_mark) ? strchr(at + 1, '\'') : NULL;
    if (end == NULL)
        return NULL;
    const char *name = at + strlen(command_mark);
    char *words = text_slice(out->arena, name, (size_t)(end - name));
    char *options = strstr(words, " -");
    if (options != NULL)
        *options = '\0';
    const char *before = buffer_text(out);
    if (!text_ends_with(before, "'s "))
        buffer_add(out, *before == '\0' || text_ends_with(before, ". ") ? "The " : "the ");
    buffer_format(out, "“%s” page", text_capitalised(out->arena, words));
    return end + 1;
}

const char *wording_fault(Arena *arena, const char *fault)
{
    /* What was typed into a form reaches its command as a file called "file". */
    static const char typed_mark[] = "file, ";
    if (text_starts_with(fault, typed_mark))
        fault += strlen(typed_mark);

    Buffer out = {.arena = arena};
    for (const char *at = fault; *at != '\0';) {
        const bool starts_word = at == fault || at[-1] == ' ';
        const char *end = starts_word ? add_option(&out, at) : NULL;
        if (starts_word && end == NULL)
            end = add_command(&out, at);
        if (end == NULL)
            buffer_add_bytes(&out, at, 1);
        at = end != NULL ? end : at + 1;
    }
    return text_capitalised(arena, buffer_text(&out));
}

static bool is_for_terminal(const char *text)
{
    for (const char *space = strchr(text, ' '); space != NULL; space = strchr(space + 1, ' ')) {
        if (is_option(space + 1))
            return true;
    }
    return is_option(text) || strstr(text, command_mark) != NULL;
}

/* A last clause can go without its sentence. */
static const char *plain_part(Arena *arena, const char *sentence)
{
    if (!is_for_terminal(sentence))
        return sentence;
    const char *first = text_slice(arena, sentence, strcspn(sentence, ";"));
    if (is_for_terminal(first))
        return "";
    return text_ends_with(sentence, ".") ? TEXT_JOIN(arena, "", first, ".") : first;
}

const char *wording_help(Arena *arena, const char *help)
{
    Buffer out = {.arena = arena};
    while (*help != '\0') {
        const char *stop = strstr(help, ". ");
        const size_t length = stop != NULL ? (size_t)(stop - help) + 1 : strlen(help);
        const char *kept = plain_part(arena, text_slice(arena, help, length));
        if (*kept != '\0')
            buffer_add_item(&out, " ", kept);
        help += length + (stop != NULL);
    }
    return buffer_text(&out);
}
