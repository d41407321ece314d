/* The part of store/mail.h that has GMime take a saved e-mail apart. */
#include "store/mail.h"

#include <ctype.h>
#include <gmime/gmime.h>
#include <pthread.h>
#include <strings.h>

#include "base/buffer.h"
#include "base/library.h"
#include "store/decode.h"
#include "store/html_text.h"

/* clang-format off */
#define FUNCTIONS(X)                                                                               \
    X(g_object_unref)                                                                              \
    X(g_type_check_instance_is_a)                                                                  \
    X(g_mime_init)                                                                                 \
    X(g_mime_charset_iconv_name)                                                                   \
    X(g_mime_stream_mem_new)                                                                       \
    X(g_mime_stream_mem_new_with_buffer)                                                           \
    X(g_mime_stream_mem_get_byte_array)                                                            \
    X(g_mime_parser_new_with_stream)                                                               \
    X(g_mime_parser_construct_message)                                                             \
    X(g_mime_parser_options_new)                                                                   \
    X(g_mime_parser_options_free)                                                                  \
    X(g_mime_parser_options_set_warning_callback)                                                  \
    X(g_mime_message_get_subject)                                                                  \
    X(g_mime_message_get_mime_part)                                                                \
    X(g_mime_message_part_get_type)                                                                \
    X(g_mime_message_part_get_message)                                                             \
    X(g_mime_multipart_get_type)                                                                   \
    X(g_mime_multipart_get_count)                                                                  \
    X(g_mime_multipart_get_part)                                                                   \
    X(g_mime_part_get_content)                                                                     \
    X(g_mime_part_get_filename)                                                                    \
    X(g_mime_part_is_attachment)                                                                   \
    X(g_mime_data_wrapper_write_to_stream)                                                         \
    X(g_mime_object_get_content_type)                                                              \
    X(g_mime_object_get_content_type_parameter)                                                    \
    X(g_mime_content_type_is_type)
/* clang-format on */
LAZY_LIBRARY(library, gmime, "gmime-3.0", "0", FUNCTIONS);

enum { NESTING_MAX = 20, HEADER_BYTES_MAX = 256 * 1024 };

/* One message as its parts are gathered. */
typedef struct {
    const char *path;
    const char *name; /* if it is attached to another */
    int nesting;
    Error *error;
    Buffer body;
    bool quotes_earlier;
    Mail *attached;
} MimeReader;

static void start_gmime(void)
{
    gmime.g_mime_init();
}

static bool has_type(GMimeObject *object, const char *type, const char *subtype)
{
    return gmime.g_mime_content_type_is_type(gmime.g_mime_object_get_content_type(object), type,
                                             subtype);
}

static bool has_parameter(GMimeObject *object, const char *name, const char *wanted)
{
    const char *value = gmime.g_mime_object_get_content_type_parameter(object, name);
    return value != NULL && strcasecmp(value, wanted) == 0;
}

static bool is_instance(GMimeObject *object, GType type)
{
    return gmime.g_type_check_instance_is_a((GTypeInstance *)object, type);
}

static bool has_extension(const char *name, const char *extension)
{
    const char *dot = name != NULL ? strrchr(name, '.') : NULL;
    return dot != NULL && strcasecmp(dot + 1, extension) == 0;
}

/* NULL for a piece of the body. Exchange names the pieces that follow a picture ATT00001.txt. */
static const char *attachment_name(Arena *arena, GMimeObject *object)
{
    const char *given = gmime.g_mime_part_get_filename((GMimePart *)object);
    const char *name = given != NULL ? text_clean(arena, given, strlen(given)) : NULL;
    if (name != NULL && *name != '\0')
        return text_starts_with(name, "ATT0") && has_type(object, "text", "*") ? NULL : name;
    return has_type(object, "text", "plain") || has_type(object, "text", "html") ? NULL
                                                                                 : "the attachment";
}

static bool is_picture_or_recording(GMimeObject *object, const char *name)
{
    return has_type(object, "image", "*") || has_type(object, "audio", "*") ||
           has_type(object, "video", "*") || has_extension(name, "jpg") ||
           has_extension(name, "jpeg") || has_extension(name, "png") ||
           has_extension(name, "gif") || has_extension(name, "heic");
}

static bool is_card_or_signature(GMimeObject *object, const char *name)
{
    static const char *const subtypes[] = {"vcard",           "x-vcard",           "directory",
                                           "calendar",        "pgp-signature",     "pgp-keys",
                                           "pkcs7-signature", "x-pkcs7-signature", "applefile"};
    for (int i = 0; i < COUNT_OF(subtypes); i++) {
        if (has_type(object, "*", subtypes[i]))
            return true;
    }
    return has_extension(name, "vcf") || has_extension(name, "p7s") || has_extension(name, "ics");
}

static File content_of(Arena *arena, GMimeObject *object, const char *name)
{
    GMimeDataWrapper *content = gmime.g_mime_part_get_content((GMimePart *)object);
    GMimeStream *stream = gmime.g_mime_stream_mem_new();
    if (content != NULL)
        gmime.g_mime_data_wrapper_write_to_stream(content, stream);
    const GByteArray *bytes = gmime.g_mime_stream_mem_get_byte_array((GMimeStreamMem *)stream);
    Buffer copy = {.arena = arena};
    if (bytes->len > 0)
        buffer_add_bytes(&copy, (const char *)bytes->data, bytes->len);
    gmime.g_object_unref(stream);
    return (File){name != NULL ? name : "", buffer_text(&copy), copy.length};
}

/* RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply. */
static const char *unflowed(Arena *arena, const char *text, bool deletes_space)
{
    Buffer out = {.arena = arena};
    for (bool continued = false; *text != '\0';) {
        const size_t marks = strspn(text, ">");
        const char *words = text + marks + (text[marks] == ' ');
        const size_t length = strcspn(words, "\n");
        const char *next = words + length + (words[length] != '\0');
        if (!continued)
            buffer_add_bytes(&out, text, (size_t)(words - text));
        continued = length > 0 && words[length - 1] == ' ' && !text_starts_with(words, "-- \n") &&
                    strspn(next, ">") == marks && !text_starts_with(next + marks, "-- \n");
        buffer_add_bytes(&out, words, length - (continued && deletes_space));
        buffer_add(&out, continued ? "" : "\n");
        text = next;
    }
    return buffer_text(&out);
}

static bool read_text(GMimeObject *object, const File *content, const char *path, MailPart *part,
                      Error *error)
{
    const char *charset = gmime.g_mime_object_get_content_type_parameter(object, "charset");
    part->text = charset != NULL ? decode_text_in(gmime.g_mime_charset_iconv_name(charset), content,
                                                  path, error)
                                 : decode_text(content, path, error);
    if (part->text == NULL)
        return false;
    if (has_parameter(object, "format", "flowed"))
        part->text = unflowed(error->arena, part->text, has_parameter(object, "delsp", "yes"));
    return !has_type(object, "text", "html") ||
           html_text_read(&part->text, &part->quotes_earlier, path, error);
}

static bool read_saved_message(const MimeReader *outer, const File *file, const char *name);

static bool read_content(MimeReader *reader, GMimeObject *object, const char *name)
{
    Arena *arena = reader->error->arena;
    const File content = content_of(arena, object, name);
    if (has_extension(name, "eml") || has_type(object, "message", "rfc822"))
        return read_saved_message(reader, &content, name);
    const bool is_csv = has_extension(name, "csv") || has_type(object, "text", "csv");
    MailPart part = {is_csv ? MAIL_CSV_FILE : MAIL_TEXT_FILE, name};
    if (!read_text(object, &content, mail_part_path(arena, reader->path, name), &part,
                   reader->error))
        return false;
    if (name != NULL) {
        LIST_PUSH(arena, &reader->attached->parts, part);
    } else {
        buffer_add_item(&reader->body, "\n", part.text);
        reader->quotes_earlier |= part.quotes_earlier;
    }
    return true;
}

static bool read_leaf(MimeReader *reader, GMimeObject *object)
{
    const char *name = attachment_name(reader->error->arena, object);
    if (is_card_or_signature(object, name))
        return true;
    if (!is_picture_or_recording(object, name))
        return read_content(reader, object, name);
    if (gmime.g_mime_part_is_attachment((GMimePart *)object))
        LIST_PUSH(reader->error->arena, &reader->attached->unread, name);
    return true;
}

static bool read_object(MimeReader *reader, GMimeObject *object);

/* The last form is the richest, and its lines are not wrapped, so it is taken unless it lacks much
 * that an earlier one says. A text that only asks for HTML says nothing. */
static bool is_better(Arena *arena, const Buffer *later, const Buffer *earlier)
{
    const char *said = text_fold(arena, buffer_text(earlier));
    const size_t length = strlen(text_fold(arena, buffer_text(later)));
    return length * 4 >= strlen(said) * 3 || (length > 0 && strstr(said, "html") != NULL);
}

static bool read_alternatives(MimeReader *reader, GMimeMultipart *forms)
{
    Arena *arena = reader->error->arena;
    MimeReader best = {.body.arena = arena, .attached = NEW(arena, Mail)};
    for (int i = 0; i < gmime.g_mime_multipart_get_count(forms); i++) {
        GMimeObject *object = gmime.g_mime_multipart_get_part(forms, i);
        MimeReader form = {reader->path,  reader->name,        reader->nesting,
                           reader->error, .body.arena = arena, .attached = NEW(arena, Mail)};
        if (has_type(object, "text", "*") && !has_type(object, "text", "plain") &&
            !has_type(object, "text", "html"))
            continue;
        if (!read_object(&form, object))
            return false;
        if (form.attached->parts.count > 0 || is_better(arena, &form.body, &best.body))
            best = form;
    }
    buffer_add_item(&reader->body, "\n", buffer_text(&best.body));
    reader->quotes_earlier |= best.quotes_earlier;
    FOR_ITEMS (const MailPart, part, best.attached->parts)
        LIST_PUSH(arena, &reader->attached->parts, *part);
    FOR_ITEMS (const char *, name, best.attached->unread)
        LIST_PUSH(arena, &reader->attached->unread, *name);
    return true;
}

static bool read_multipart(MimeReader *reader, GMimeMultipart *parts)
{
    if (has_type((GMimeObject *)parts, "multipart", "alternative"))
        return read_alternatives(reader, parts);
    bool sound = true;
    for (int i = 0; i < gmime.g_mime_multipart_get_count(parts); i++)
        sound &= read_object(reader, gmime.g_mime_multipart_get_part(parts, i));
    return sound;
}

/* Its body comes before its attachments, wherever it stands among them. */
static bool read_message(const MimeReader *outer, GMimeMessage *message, const char *name)
{
    if (message == NULL)
        return FAIL(outer->error, "%s is damaged or cut short. Save the whole message again.",
                    mail_part_path(outer->error->arena, outer->path, name));
    Arena *arena = outer->error->arena;
    MimeReader reader = {outer->path,         name,
                         outer->nesting,      outer->error,
                         .body.arena = arena, .attached = outer->attached};
    const char *subject = gmime.g_mime_message_get_subject(message);
    subject = subject != NULL ? text_clean(arena, subject, strlen(subject)) : NULL;
    const int place = reader.attached->parts.count;
    LIST_PUSH(arena, &reader.attached->parts,
              (MailPart){MAIL_BODY, name, subject != NULL ? subject : ""});
    GMimeObject *content = gmime.g_mime_message_get_mime_part(message);
    const bool sound = content == NULL || read_object(&reader, content);
    reader.attached->parts.at[place].text = buffer_text(&reader.body);
    reader.attached->parts.at[place].quotes_earlier = reader.quotes_earlier;
    return sound;
}

static bool read_by_kind(MimeReader *reader, GMimeObject *object)
{
    if (has_type(object, "multipart", "encrypted") || has_type(object, "*", "pkcs7-mime") ||
        has_type(object, "*", "x-pkcs7-mime"))
        return FAIL(reader->error, "%s is encrypted. Open it, and paste its text instead.",
                    reader->path);
    if (is_instance(object, gmime.g_mime_multipart_get_type()))
        return read_multipart(reader, (GMimeMultipart *)object);
    if (is_instance(object, gmime.g_mime_message_part_get_type()))
        return read_message(reader,
                            gmime.g_mime_message_part_get_message((GMimeMessagePart *)object),
                            "the attached message");
    return read_leaf(reader, object);
}

static bool read_object(MimeReader *reader, GMimeObject *object)
{
    if (reader->nesting == NESTING_MAX)
        return FAIL(reader->error, "%s has parts that are nested too deeply. Paste its text.",
                    reader->path);
    reader->nesting++;
    const bool sound = read_by_kind(reader, object);
    reader->nesting--;
    return sound;
}

static void note_damage(gint64 offset, GMimeParserWarning warning, const char *item, void *damaged)
{
    (void)offset;
    (void)item;
    *(bool *)damaged |= warning == GMIME_WARN_TRUNCATED_MESSAGE ||
                        warning == GMIME_WARN_MALFORMED_MULTIPART ||
                        warning == GMIME_CRIT_MULTIPART_WITHOUT_BOUNDARY;
}

/* "From ann@example.org Fri Jun  5 10:00:00 2026" */
static bool opens_mailbox_entry(const char *line)
{
    const char *colon = line + strcspn(line, ":\n");
    return text_starts_with(line, "From ") && *colon == ':' &&
           strspn(colon, "0123456789:") == strlen(":00:00");
}

static bool holds_several_messages(const char *mailbox)
{
    for (const char *at = mailbox; (at = strstr(at, "\nFrom ")) != NULL; at++) {
        if (opens_mailbox_entry(at + 1))
            return true;
    }
    return false;
}

/* GMime would end a mailbox's message at any line that starts with "From ", so it is given the
 * message alone. */
static bool read_saved_message(const MimeReader *outer, const File *file, const char *name)
{
    const size_t start =
        text_starts_with(file->bytes, "From ") ? strcspn(file->bytes, "\n") + 1 : 0;
    if (start > 0 && holds_several_messages(file->bytes))
        return FAIL(outer->error,
                    "%s is a mailbox of several messages. Save the one with the orders alone.",
                    mail_part_path(outer->error->arena, outer->path, name));
    if (start > file->size)
        return read_message(outer, NULL, name);
    GMimeStream *stream =
        gmime.g_mime_stream_mem_new_with_buffer(file->bytes + start, file->size - start);
    GMimeParser *parser = gmime.g_mime_parser_new_with_stream(stream);
    GMimeParserOptions *options = gmime.g_mime_parser_options_new();
    bool damaged = false;
    gmime.g_mime_parser_options_set_warning_callback(options, note_damage, &damaged);
    GMimeMessage *message = gmime.g_mime_parser_construct_message(parser, options);
    const bool sound = read_message(outer, damaged ? NULL : message, name);
    if (message != NULL)
        gmime.g_object_unref(message);
    gmime.g_mime_parser_options_free(options);
    gmime.g_object_unref(parser);
    gmime.g_object_unref(stream);
    return sound;
}

/* GMime makes an object of each header and each part, and a picture's lines are neither. */
static int count_headers_and_parts(const File *file)
{
    int count = 0;
    for (size_t at = 0; at < file->size;) {
        const char *line = file->bytes + at;
        const size_t label = strcspn(line, ": \n");
        count += line[label] == ':' || text_starts_with(line, "--");
        at += label + strcspn(line + label, "\n") + 1;
    }
    return count;
}

/* GMime's tables of charsets are shared, so one thread uses it at a time. */
bool mail_read_encoded(const File *file, const char *path, Mail *mail, Error *error)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    if (count_headers_and_parts(file) > MAIL_LINES_MAX)
        return FAIL(error, "%s has more than %s headers and parts. Send the orders alone.", path,
                    text_grouped(error->arena, MAIL_LINES_MAX));
    if (!library_open_and_start(&library, start_gmime, error))
        return false;
    pthread_mutex_lock(&lock);
    const bool sound =
        read_saved_message(&(MimeReader){path, .error = error, .attached = mail}, file, NULL);
    pthread_mutex_unlock(&lock);
    return sound;
}

/* The lines above the first blank one, in lower case, unfolded, and without spaces or quotes. */
static const char *squeezed_headers(Arena *arena, const char *text)
{
    Buffer headers = {.arena = arena};
    buffer_add(&headers, "\n");
    for (const char *at = text; *at != '\0' && at < text + HEADER_BYTES_MAX; at++) {
        if (text_starts_with(at, "\n\n") || text_starts_with(at, "\n\r\n"))
            break;
        const bool folded = *at == '\n' && (at[1] == ' ' || at[1] == '\t');
        if (!folded && strchr(" \t\r\"", *at) == NULL)
            buffer_add_bytes(&headers, &(char){(char)tolower((unsigned char)*at)}, 1);
    }
    return buffer_text(&headers);
}

/* Whether the label is there, with a value that starts in neither of these ways. */
static bool has_other(const char *headers, const char *label, const char *one, const char *another)
{
    const char *found = strstr(headers, label);
    return found != NULL && !text_starts_with(found + strlen(label), one) &&
           !text_starts_with(found + strlen(label), another);
}

bool mail_is_encoded(Arena *arena, const char *text)
{
    if (opens_mailbox_entry(text) && holds_several_messages(text))
        return true;
    const size_t label = strcspn(text, ": \n");
    if ((label == 0 || text[label] != ':') && !text_starts_with(text, "From "))
        return false;
    const char *headers = squeezed_headers(arena, text);
    if (has_other(headers, "\ncontent-transfer-encoding:", "7bit", "8bit") ||
        strstr(headers, "\nsubject:=?") != NULL)
        return true;
    const char *type = strstr(headers, "\ncontent-type:");
    return type != NULL && (!text_starts_with(type, "\ncontent-type:text/plain") ||
                            has_other(type, ";charset=", "utf-8", "us-ascii") ||
                            strstr(type, ";format=flowed") != NULL);
}
