/* Text that is not UTF-8, or not all of it, for store/decode.h. No byte tells Windows-1252 from Mac
 * Roman, so the text is read both ways, and each reading is scored by how it looks. */
#include "store/decode.h"

#include <iconv.h>
#include <stdint.h>
#include <utf8proc.h>

#include "base/buffer.h"

typedef utf8proc_int32_t Codepoint;

enum { HIGH_BYTES = 0x80, UTF8_BYTES_MAX = 4, NO_CHARACTER = 0xFFFD };

/* How well a character suits its neighbours. */
enum { IMPOSSIBLE = -1000, WRONG = -2, ODD = -1, NEUTRAL = 0, FAIR = 1, GOOD = 2, TELLING = 3 };

static bool is_lower(Codepoint point)
{
    return utf8proc_category(point) == UTF8PROC_CATEGORY_LL;
}

static bool is_upper(Codepoint point)
{
    return utf8proc_category(point) == UTF8PROC_CATEGORY_LU;
}

static bool is_letter(Codepoint point)
{
    return is_lower(point) || is_upper(point);
}

/* A character, with the one before it and the two after. */
typedef struct {
    Codepoint before;
    Codepoint point;
    Codepoint after;
    Codepoint next;
} Context;

static int letter_score(Context at)
{
    if (!is_letter(at.before) && !is_letter(at.after))
        return at.point == U'à' ? GOOD : ODD;
    if (is_lower(at.point))
        return is_upper(at.after) ? WRONG : GOOD;
    if (is_lower(at.before) || (is_upper(at.before) && is_lower(at.after)))
        return WRONG;
    return is_lower(at.after) ? GOOD : FAIR;
}

static int symbol_score(Context at)
{
    static const int by_letters_beside[] = {FAIR, NEUTRAL, WRONG};
    const bool mathematical = at.point >= (Codepoint)U'∀';
    return min_int(by_letters_beside[is_letter(at.before) + is_letter(at.after)],
                   mathematical ? ODD : FAIR);
}

static int score_of(Context at)
{
    switch (at.point) {
    case NO_CHARACTER:
        return IMPOSSIBLE;
    case U'’':
        return (at.after == 's' || at.after == 't') && !is_letter(at.next) ? TELLING : GOOD;
    case U'‘':
    case U'“':
    case U'«':
        return is_letter(at.before) ? ODD : TELLING;
    case U'”':
    case U'»':
    case U'…':
        return is_letter(at.after) ? ODD : TELLING;
    case U'–':
    case U'—':
    case U'\u00A0':
        return GOOD;
    default:
        return is_letter(at.point) ? letter_score(at) : symbol_score(at);
    }
}

/* The length of the UTF-8 character of several bytes that stands here, or 0. */
static size_t sequence_at(const char *text, Codepoint *point)
{
    const utf8proc_ssize_t size = utf8proc_iterate(
        (const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strnlen(text, UTF8_BYTES_MAX), point);
    return size > 1 ? (size_t)size : 0;
}

/* Latin letters, their accents, punctuation and pictures. */
static bool stands_among_latin(Codepoint point)
{
    return point < 0x180 || (point >= 0x218 && point <= 0x21B) ||
           (point >= 0x300 && point < 0x370) || (point >= 0x1E00 && point < 0x1F00) ||
           (point >= 0x2000 && point < 0x2C00) || point >= 0xFE00;
}

/* Older text can spell UTF-8 by chance: in Mac Roman, an apostrophe and an accented letter make one
 * of Armenian. So a letter of another script counts only beside a second one. */
static size_t utf8_at(const char *text, bool follows_utf8, Codepoint *point)
{
    Codepoint second = 0;
    const size_t size = sequence_at(text, point);
    const bool meant = size > 0 && (follows_utf8 || stands_among_latin(*point) ||
                                    sequence_at(text + size, &second) > 0);
    return meant ? size : 0;
}

typedef struct {
    Codepoint high[HIGH_BYTES];
} CodePage;

/* If the system lacks the encoding, no byte is a character of it. */
static CodePage code_page(const char *encoding)
{
    CodePage page;
    iconv_t converter = iconv_open("UTF-8", encoding);
    const bool known = (intptr_t)converter != -1;
    for (int i = 0; i < HIGH_BYTES; i++) {
        char byte = (char)(HIGH_BYTES + i);
        char converted[UTF8_BYTES_MAX + 1] = "";
        char *input = &byte;
        char *output = converted;
        size_t unread = 1;
        size_t room = UTF8_BYTES_MAX;
        if (!known || iconv(converter, &input, &unread, &output, &room) == (size_t)-1 ||
            sequence_at(converted, &page.high[i]) == 0)
            page.high[i] = NO_CHARACTER;
    }
    if (known)
        iconv_close(converter);
    return page;
}

static Codepoint character_of(const CodePage *page, char byte)
{
    const int code = (unsigned char)byte;
    return code < HIGH_BYTES ? code : page->high[code - HIGH_BYTES];
}

typedef struct {
    Buffer text;
    long long score;
    int worst;       /* the lowest score of any character */
    size_t worst_at; /* and where that first stands in the text */
} Reading;

static void add_character(Reading *reading, const CodePage *page, Codepoint before, const char *at)
{
    const Context context = {before, character_of(page, at[0]), character_of(page, at[1]),
                             at[1] != '\0' ? character_of(page, at[2]) : 0};
    const int score = score_of(context);
    reading->score += score;
    if (score < reading->worst) {
        reading->worst = score;
        reading->worst_at = reading->text.length;
    }
    utf8proc_uint8_t bytes[UTF8_BYTES_MAX];
    const utf8proc_ssize_t size = utf8proc_encode_char(context.point, bytes);
    buffer_add_bytes(&reading->text, (const char *)bytes, (size_t)size);
}

static Reading read_as(Arena *arena, const char *text, const char *encoding)
{
    const CodePage page = code_page(encoding);
    Reading reading = {.text.arena = arena, .worst = TELLING + 1};
    Codepoint before = 0;
    for (size_t size = 0; *text != '\0'; text += size > 0 ? size : 1) {
        Codepoint point = 0;
        size = utf8_at(text, size > 0, &point);
        if (size > 0 || (unsigned char)*text < HIGH_BYTES)
            buffer_add_bytes(&reading.text, text, size > 0 ? size : 1);
        else
            add_character(&reading, &page, before, text);
        before = size > 0 ? point : character_of(&page, *text);
    }
    return reading;
}

/* The word that holds the character at an offset. */
static const char *word_at(Arena *arena, const char *text, size_t offset)
{
    static const char gaps[] = " ,;\"\t\r\n";
    while (offset > 0 && strchr(gaps, text[offset - 1]) == NULL)
        offset--;
    return text_clean(arena, text + offset, strcspn(text + offset, gaps));
}

DecodedText decode_legacy(Arena *arena, const char *text)
{
    const Reading windows = read_as(arena, text, "WINDOWS-1252");
    const Reading mac = read_as(arena, text, "MACINTOSH");
    const bool mac_lines = strchr(text, '\r') != NULL && strchr(text, '\n') == NULL;
    const bool is_mac = mac_lines ? mac.score + FAIR >= windows.score : mac.score > windows.score;
    const Reading *best = is_mac ? &mac : &windows;
    if (best->worst == IMPOSSIBLE)
        return (DecodedText){0};

    const char *read = buffer_text(&best->text);
    const bool certain = text_equal(buffer_text(&windows.text), buffer_text(&mac.text)) ||
                         (!is_mac && windows.score > mac.score && windows.worst >= NEUTRAL);
    if (certain)
        return (DecodedText){read};
    return (DecodedText){read,
                         text_format(arena, "it was read as %s, which gives %s",
                                     is_mac ? "Mac Roman" : "Windows-1252",
                                     text_quoted(arena, word_at(arena, read, best->worst_at)))};
}
