#include "intel/letter.h"

#include <ctype.h>

#include "base/quotation.h"

enum {
    TEMPLATE_WIDTH = 70,
    WRAPPED_WIDTH_MIN = 24,
    HEADING_WORDS = 5,
    HEADING_BYTES_MAX = 2 * NAME_BYTES_MAX
};

static LetterLine line_of(Arena *arena, const char *text, size_t length)
{
    LetterLine line = {0};
    const char *start = text;
    for (const char *at = text; *(at += strspn(at, " \t")) == '>'; line.depth++)
        start = ++at;
    start += line.depth > 0 && *start == ' ';
    length -= (size_t)(start - text);
    const char *clean = text_clean(arena, start, length);
    line.line.text = clean != NULL ? clean : "";
    line.written = text_slice(arena, start, length);
    return line;
}

Letter letter_split(Arena *arena, const char *text, const char *part)
{
    Letter letter = {0};
    while (*text != '\0') {
        /* A mailbox puts a > before any line that would look like the start of a message. */
        text += text_starts_with(text, ">From ") &&
                (letter.lines.count == 0 || LIST_END(letter.lines)[-1].depth == 0);
        const size_t length = strcspn(text, "\n");
        LetterLine line = line_of(arena, text, length);
        line.line.number = letter.lines.count + 1;
        line.line.part = part;
        LIST_PUSH(arena, &letter.lines, line);
        text += length + (text[length] != '\0');
    }
    return letter;
}

/* A comment starts with a # that opens a word outside quotes, and is not a number's: "Gunboat
 * #169". */
static const char *without_comment(Arena *arena, const char *line)
{
    for (const char *mark = strpbrk(line, "#\""); mark != NULL; mark = strpbrk(mark + 1, "#\"")) {
        if (mark > line && mark[-1] != ' ')
            continue;
        const size_t quoted = quotation_length(mark);
        if (quoted > 0)
            mark += quoted - 1;
        else if (*mark == '#' && (mark == line || isdigit((unsigned char)mark[1]) == 0))
            return text_slice(arena, line, (size_t)(mark - line) - (mark > line));
    }
    return line;
}

static const char *without_bullet(const char *line)
{
    static const char *const bullets[] = {"- ",      "* ",      "+ ",     "o ",     "\u2022",
                                          "\u00b7",  "\u25e6",  "\u25aa", "\u25cf", "\uf0b7",
                                          "\u2013 ", "\u2014 ", "\u30fb"};
    const size_t digits = strspn(line, "0123456789");
    if (digits > 0 && (line[digits] == '.' || line[digits] == ')') && line[digits + 1] == ' ')
        return line + digits + 2;
    for (int i = 0; i < COUNT_OF(bullets); i++) {
        if (text_starts_with(line, bullets[i]))
            return line + strlen(bullets[i]) + strspn(line + strlen(bullets[i]), " ");
    }
    return line;
}

typedef struct {
    Date month;
    int lines; /* that hold nothing else */
} TemplateHeading;

/* "US orders for July 1814, from Ann" */
static TemplateHeading heading_in(Arena *arena, const char *text, int lines)
{
    const Vocabulary sides = {WORDS("us", "british")};
    const TextList words = text_split(arena, text_fold(arena, text), "-");
    Date month = NO_DATE;
    if (words.count < HEADING_WORDS || word_find(arena, &sides, words.at[0]) < 0 ||
        !text_equal(words.at[1], "orders") || !text_equal(words.at[2], "for") ||
        !date_parse(arena, TEXT_JOIN(arena, " ", words.at[3], words.at[4]), &month))
        return (TemplateHeading){NO_DATE};
    const bool alone = words.count == HEADING_WORDS ||
                       (text_equal(words.at[HEADING_WORDS], "from") && strchr(text, ':') == NULL);
    return (TemplateHeading){month, alone ? lines : 0};
}

static TemplateHeading heading_at(Arena *arena, const LetterLine *line, const LetterLine *end)
{
    const char *text = line->line.text;
    if (line->line.role == LINE_ASIDE || strnlen(text, HEADING_BYTES_MAX) == HEADING_BYTES_MAX ||
        (strstr(text, " orders") == NULL && strstr(text, " Orders") == NULL &&
         strstr(text, " ORDERS") == NULL))
        return (TemplateHeading){NO_DATE};
    const TemplateHeading whole = heading_in(arena, text, 1);
    if (line + 1 == end ||
        (whole.month != NO_DATE && !text_ends_with(text, ",") && !text_ends_with(text, " from")))
        return whole;
    const TemplateHeading wrapped =
        heading_in(arena, TEXT_JOIN(arena, " ", text, line[1].line.text), 2);
    return wrapped.lines > 0 || whole.month == NO_DATE ? wrapped : whole;
}

/* How the template's comments are known, and how each ends. */
static const struct {
    const char *mark;
    const char *ending;
} template_comments[] = {
    {"# Supply in hand:", "."},
    {"# Write one order", "all."},
    {"# A march may", "."},
    {"== Forces.", "PLACE"},
    {"== Garrisons.", "PLACE"},
    {"== Shipyards.", "PORT"},
    {" men:", "."},
    {"== Other standing", "it"},
    {", with no", "."},
    {", on Lake ", "."},
};

/* How the comment will end that is open after this line of it, or NULL if it has ended. */
static const char *awaited_ending(const char *text, const char *ending)
{
    for (int i = 0; i < COUNT_OF(template_comments); i++) {
        if (strstr(text, template_comments[i].mark) != NULL)
            ending = template_comments[i].ending;
    }
    if (text_ends_with(text, "In abeyance:"))
        return "";
    return ending != NULL && !text_ends_with(text, ending) ? ending : NULL;
}

/* The template's comments as a mail program has wrapped them. */
typedef struct {
    const char *ending;
    size_t width; /* of the line as the template had it, so far */
} OpenComment;

/* What spills from a comment would have fitted on its line, and either ends it or leads to more of
 * it, which may have been pulled up behind. */
static bool is_rest_of_comment(OpenComment *comment, const char *text, const char *next)
{
    const size_t length = strlen(text);
    const char *more = strstr(text, " # ");
    const size_t spilt = more != NULL ? (size_t)(more - text) : length;
    const bool rest = *text != '#' && length > 0 && comment->ending != NULL &&
                      comment->width >= WRAPPED_WIDTH_MIN &&
                      comment->width + spilt < TEMPLATE_WIDTH &&
                      (more != NULL || *next == '#' || text_ends_with(text, comment->ending));
    comment->ending = rest || *text == '#' ? awaited_ending(text, comment->ending) : NULL;
    comment->width = rest && more != NULL ? length - spilt - 1 : length;
    return rest;
}

static void add_line(Arena *arena, OrderFile *file, OrderLine line)
{
    line.text = without_bullet(without_comment(arena, line.text));
    if (text_starts_with(line.text, "~") && text_ends_with(line.text, "~"))
        line.role = LINE_ASIDE; /* struck out */
    if (*text_fold(arena, line.text) != '\0')
        LIST_PUSH(arena, &file->lines, line);
}

/* A heading that is quoted says nothing of the sender's own lines below it. */
void letter_add_to_file(Arena *arena, const Letter *letter, OrderFile *file)
{
    Date months[LINE_ASIDE + 1] = {NO_DATE};
    OpenComment comment = {0};
    int heading_lines = 0;
    FOR_ITEMS (const LetterLine, at, letter->lines) {
        OrderLine line = at->line;
        Date *month = &months[max_int((int)line.role, LINE_PROSE)];
        const TemplateHeading heading = heading_at(arena, at, at_end);
        heading_lines = max_int(heading_lines - 1, heading.lines);
        if (heading.month != NO_DATE)
            *month = heading.month;
        if (line.heading == NO_DATE)
            line.heading = *month;
        if (line.role <= LINE_PROSE && file->heading == NO_DATE)
            file->heading = line.heading;
        if (is_rest_of_comment(&comment, line.text, at + 1 < at_end ? at[1].line.text : ""))
            line.role = LINE_ASIDE;
        if (heading_lines == 0)
            add_line(arena, file, line);
        if (at->unexplained != NULL && line.role <= LINE_PROSE)
            add_line(
                arena, file,
                (OrderLine){line.number, at->unexplained, LINE_ASIDE, line.part, line.heading});
    }
}
