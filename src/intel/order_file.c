#include "intel/order_file.h"

#include <ctype.h>

enum { HEADER_LINES_MAX = 30 };

typedef enum { PART_WHO, PART_ORDER, PART_WHERE, PART_COUNT } SentencePart;

static const Vocabulary column_words = {
    WORDS("force", "order", "place"),
    SYNONYMS({"unit", PART_WHO}, {"regiment", PART_WHO}, {"orders", PART_ORDER},
             {"sentence", PART_ORDER}, {"verb", PART_ORDER}, {"action", PART_ORDER},
             {"destination", PART_WHERE}, {"target", PART_WHERE}, {"to", PART_WHERE})};

static const Vocabulary header_words = {WORDS("from", "to", "cc", "bcc", "subject", "date", "sent",
                                              "reply-to", "mime-version", "content-type",
                                              "content-transfer-encoding", "message-id")};

static const Vocabulary courtesy_words = {WORDS("hi", "hello", "hey", "dear", "sir", "thanks",
                                                "thank", "cheers", "regards", "best", "kind",
                                                "yours", "sincerely", "sent")};

static bool opens_with(Arena *arena, const char *line, const char *ends, const Vocabulary *words)
{
    return word_find(arena, words, text_slice(arena, line, strcspn(line, ends))) >= 0;
}

static bool is_mail_header(Arena *arena, const char *line)
{
    return (strchr(line, ':') != NULL && opens_with(arena, line, ":", &header_words)) ||
           text_ends_with(line, "wrote:");
}

/* A comment starts with a # that opens a word, and is not a number's: "Gunboat #169". */
static const char *without_comment(Arena *arena, const char *line)
{
    for (const char *mark = strchr(line, '#'); mark != NULL; mark = strchr(mark + 1, '#')) {
        if (mark == line || (mark[-1] == ' ' && isdigit((unsigned char)mark[1]) == 0))
            return text_slice(arena, line, (size_t)(mark - line) - (mark > line));
    }
    return line;
}

static const char *without_bullet(const char *line)
{
    static const char *const bullets[] = {"- ",     "* ",      "+ ",     "\u2022",
                                          "\u00b7", "\u2013 ", "\u2014 "};
    const size_t digits = strspn(line, "0123456789");
    if (digits > 0 && (line[digits] == '.' || line[digits] == ')') && line[digits + 1] == ' ')
        return line + digits + 2;
    for (int i = 0; i < COUNT_OF(bullets); i++) {
        if (text_starts_with(line, bullets[i]))
            return line + strlen(bullets[i]) + strspn(line + strlen(bullets[i]), " ");
    }
    return line;
}

static void add_line(Arena *arena, OrderFile *lines, OrderLine line)
{
    line.text = without_bullet(without_comment(arena, line.text));
    if (*text_fold(arena, line.text) != '\0')
        LIST_PUSH(arena, &lines->lines, line);
}

static const char *next_line(Arena *arena, const char **text)
{
    const size_t length = strcspn(*text, "\n");
    const char *line = text_clean(arena, *text, length);
    *text += length + ((*text)[length] != '\0');
    return line != NULL ? line : "";
}

OrderFile order_file_from_text(Arena *arena, const char *text)
{
    OrderFile lines = {0};
    bool is_mail = false;
    bool in_old_message = false;
    for (int number = 1; *text != '\0'; number++) {
        const char *whole = next_line(arena, &text);
        const char *line = whole + strspn(whole, "> ");
        const bool header = is_mail_header(arena, line);
        in_old_message |= text_equal(text_fold(arena, line), "original-message");
        is_mail |= header || in_old_message || line != whole || text_equal(line, "--") ||
                   opens_with(arena, line, " ,", &courtesy_words);
        if (!header)
            add_line(arena, &lines,
                     (OrderLine){number, line,
                                 in_old_message  ? LINE_EARLIER
                                 : line != whole ? LINE_QUOTED
                                                 : LINE_ORDER});
    }
    FOR_ITEMS (OrderLine, line, lines.lines)
        line->role = is_mail && line->role == LINE_ORDER ? LINE_PROSE : line->role;
    return lines;
}

static int column_of(Arena *arena, TextList cells, SentencePart part)
{
    for (int column = 0; column < cells.count; column++) {
        if (word_find(arena, &column_words, cells.at[column]) == (int)part)
            return column;
    }
    return -1;
}

bool order_file_is_sheet(Arena *arena, const char *text)
{
    for (int number = 0; *text != '\0' && number < HEADER_LINES_MAX; number++) {
        const size_t length = strcspn(text, "\n");
        const TextList cells = text_split(arena, text_slice(arena, text, length), ",;\t|");
        if (*text != '#' && cells.count > 1 && column_of(arena, cells, PART_ORDER) >= 0)
            return true;
        text += length + (text[length] != '\0');
    }
    return false;
}

/* Of the rows at the top that name an order column, the widest: a title may read "Orders" too. */
static const SheetRow *find_header(Arena *arena, const Sheet *sheet)
{
    const SheetRow *header = NULL;
    for (int i = 0; i < min_int(sheet->rows.count, HEADER_LINES_MAX); i++) {
        const SheetRow *row = &sheet->rows.at[i];
        if (column_of(arena, row->cells, PART_ORDER) >= 0 &&
            (header == NULL || row->cells.count > header->cells.count))
            header = row;
    }
    return header;
}

static const char *row_sentence(Arena *arena, const SheetRow *header, const SheetRow *row)
{
    if (header == NULL || header->cells.count == 1)
        return text_join(arena, ", ", row->cells.at, row->cells.count);
    const char *parts[PART_COUNT];
    for (SentencePart part = 0; part < PART_COUNT; part++) {
        const int column = column_of(arena, header->cells, part);
        parts[part] = column >= 0 && column < row->cells.count ? row->cells.at[column] : "";
    }
    return *parts[PART_ORDER] == '#' ? "" : text_join(arena, " ", parts, PART_COUNT);
}

OrderFile order_file_from_sheet(Arena *arena, const Sheet *sheet)
{
    OrderFile lines = {0};
    const SheetRow *header = find_header(arena, sheet);
    FOR_ITEMS (const SheetRow, row, sheet->rows) {
        if (header == NULL || (row > header && column_of(arena, row->cells, PART_ORDER) < 0))
            add_line(arena, &lines, (OrderLine){row->number, row_sentence(arena, header, row)});
    }
    return lines;
}
