#include "store/decode.h"

#include <ctype.h>
#include <iconv.h>
#include <stdint.h>
#include <strings.h>
#include <utf8proc.h>

#include "store/files.h"

enum { SAMPLE_BYTES = 64, UTF8_BYTES_PER_BYTE = 3 };

static bool opens_with(const File *file, const char *magic)
{
    return file->size >= strlen(magic) && memcmp(file->bytes, magic, strlen(magic)) == 0;
}

static bool is_utf8(const File *file)
{
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)file->bytes;
    for (size_t at = 0; at < file->size;) {
        utf8proc_int32_t point = 0;
        const utf8proc_ssize_t size =
            bytes[at] < 0x80
                ? 1
                : utf8proc_iterate(bytes + at, (utf8proc_ssize_t)(file->size - at), &point);
        if (size < 0)
            return false;
        at += (size_t)size;
    }
    return true;
}

/* Mostly Latin text in UTF-16 has a zero in every other byte. */
static bool has_zeros_at(const File *file, size_t parity)
{
    const size_t size = file->size < SAMPLE_BYTES ? file->size : SAMPLE_BYTES;
    size_t zeros = 0;
    for (size_t at = parity; at < size; at += 2)
        zeros += file->bytes[at] == '\0';
    return zeros * 3 > size;
}

/* NULL if it is not in UTF-16. */
static const char *wide_encoding_of(const File *file)
{
    if (opens_with(file, "\xFF\xFE") || has_zeros_at(file, 1))
        return "UTF-16LE";
    if (opens_with(file, "\xFE\xFF") || has_zeros_at(file, 0))
        return "UTF-16BE";
    return NULL;
}

static bool convert(Arena *arena, const char *encoding, File *file)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    size_t unread = file->size;
    size_t room = unread * UTF8_BYTES_PER_BYTE;
    char *input = arena_copy(arena, file->bytes, unread);
    char *start = arena_alloc(arena, room + 1);
    char *end = start;
    const bool whole = iconv(converter, &input, &unread, &end, &room) != (size_t)-1;
    iconv_close(converter);
    *file = (File){file->name, start, (size_t)(end - start)};
    return whole;
}

/* One kind of line end, and no byte-order marks, even where files have been joined. */
static const char *tidy(Arena *arena, const char *decoded)
{
    static const char mark[] = "\xEF\xBB\xBF";
    char *text = arena_alloc(arena, strlen(decoded) + 1);
    char *end = text;
    for (const char *at = decoded;;) {
        const size_t plain = strcspn(at, "\r\xEF\x1A");
        end = (char *)memcpy(end, at, plain) + plain;
        at += plain;
        if (*at == '\0')
            return text;
        if (*at == '\r') {
            const size_t returns = strspn(at, "\r");
            const size_t lines = at[returns] == '\n' ? 0 : returns;
            end = (char *)memset(end, '\n', lines) + lines;
            at += returns;
        } else if (text_starts_with(at, mark)) {
            at += strlen(mark);
        } else if (*at++ != '\x1A') {
            *end++ = at[-1];
        }
    }
}

/* In Mac Roman, "l'ile" with its curly apostrophe and its accent is also sound UTF-8, in which an
 * Armenian letter follows the l. */
static bool has_mac_elision(const char *text)
{
    for (const char *at = text; (at = strchr(at, '\xD5')) != NULL; at++) {
        if (at > text && isalpha((unsigned char)at[-1]))
            return true;
    }
    return false;
}

static DecodedText decode(Arena *arena, const File *file)
{
    File text = *file;
    const char *wide = wide_encoding_of(file);
    if ((wide != NULL && !convert(arena, wide, &text)) || strlen(text.bytes) != text.size)
        return (DecodedText){0};
    return is_utf8(&text) && !has_mac_elision(text.bytes) ? (DecodedText){text.bytes}
                                                          : decode_legacy(arena, text.bytes);
}

#define ZIP "PK\3\4"
#define COMPOUND_FILE "\xD0\xCF\x11\xE0"
#define SAVE_AS_TEXT "Open it, choose File > Save As, and pick plain text, or paste its text."
#define MARK(bytes) (bytes), sizeof(bytes) - 1

/* Several kinds open alike, and are told apart by their extension or by a mark further in. */
static const struct {
    const char *magic;
    const char *extension;
    const char *mark;
    size_t mark_size;
    const char *kind;
    const char *advice;
} documents[] = {
    {ZIP, ".docx", MARK("word/document"), "a Word document (.docx)", SAVE_AS_TEXT},
    {ZIP, ".odt", MARK("opendocument.text"), "an OpenDocument text (.odt)", SAVE_AS_TEXT},
    {ZIP, ".pages", NULL, 0, "a Pages document", "Export it as plain text, or paste its text."},
    {ZIP, ".zip", NULL, 0, "a ZIP archive", "Unpack it, and send the file that is in it."},
    {COMPOUND_FILE, ".msg", MARK("_\0_\0s\0u\0b\0s\0t\0g"), "an Outlook message (.msg)",
     "Open it, and paste its text or save it as .eml or as text."},
    {COMPOUND_FILE, ".doc", MARK("W\0o\0r\0d\0D\0o\0c"), "a Word document (.doc)", SAVE_AS_TEXT},
    {"{\\rtf", ".rtf", MARK("rtf"), "a Rich Text document (.rtf)", SAVE_AS_TEXT},
    {"%PDF-", ".pdf", MARK("PDF"), "a PDF document", "Open it, and paste its text."},
    {"\x78\x9F\x3E\x22", ".dat", MARK("\x9F"), "in Outlook's own format (winmail.dat)",
     "Have the message sent again as plain text or HTML."},
};

static bool holds(const File *file, const char *mark, size_t size)
{
    for (size_t at = 0; mark != NULL && at + size <= file->size; at++) {
        if (file->bytes[at] == *mark && memcmp(file->bytes + at, mark, size) == 0)
            return true;
    }
    return false;
}

static bool check_not_a_document(const File *file, const char *path, Error *error)
{
    const char *extension = file->name != NULL ? strrchr(file->name, '.') : NULL;
    for (int i = 0; i < COUNT_OF(documents); i++) {
        if (opens_with(file, documents[i].magic) &&
            ((extension != NULL && strcasecmp(extension, documents[i].extension) == 0) ||
             holds(file, documents[i].mark, documents[i].mark_size)))
            return FAIL(error, "%s is %s, not a text file. %s", path, documents[i].kind,
                        documents[i].advice);
    }
    return (!opens_with(file, ZIP) && !opens_with(file, COMPOUND_FILE)) ||
           FAIL(error, WORKBOOK_ADVICE, path);
}

const char *decode_text(const File *file, const char *path, Error *error)
{
    if (!check_not_a_document(file, path, error))
        return NULL;
    const char *text = decode(error->arena, file).text;
    if (text == NULL) {
        error_add(error, "%s is not a text file, or is cut short. Save it as CSV in UTF-8.", path);
        return NULL;
    }
    return tidy(error->arena, text);
}

static bool is_ascii(const File *file)
{
    for (size_t at = 0; at < file->size; at++) {
        if ((unsigned char)file->bytes[at] >= 0x80)
            return false;
    }
    return true;
}

/* Text that was pasted is in UTF-8 whatever its label, and what is called Latin-1 is nearly always
 * Windows-1252. */
const char *decode_text_in(const char *encoding, const File *file, const char *path, Error *error)
{
    if (!check_not_a_document(file, path, error))
        return NULL;
    File text = *file;
    const bool converted =
        (is_ascii(file) || !is_utf8(file)) &&
        convert(error->arena, strcasecmp(encoding, "iso-8859-1") == 0 ? "CP1252" : encoding, &text);
    return converted && strlen(text.bytes) == text.size ? tidy(error->arena, text.bytes)
                                                        : decode_text(file, path, error);
}

const char *decode_doubt(Arena *arena, const File *file, const char *path)
{
    const char *doubt = decode(arena, file).doubt;
    if (doubt == NULL)
        return NULL;
    return text_format(arena,
                       "%s is not all in UTF-8, and %s. If that is wrong, save it as CSV in UTF-8.",
                       path, doubt);
}
