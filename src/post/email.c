/* A message as MIME, of post/post.h. GMime encodes every header and part. */
#include "post/post.h"

#include <gmime/gmime.h>

#include "base/library.h"

/* clang-format off */
#define FUNCTIONS(X)                                                                               \
    X(g_object_unref)                                                                              \
    X(g_free)                                                                                      \
    X(g_mime_init)                                                                                 \
    X(g_mime_format_options_new)                                                                   \
    X(g_mime_format_options_free)                                                                  \
    X(g_mime_format_options_set_newline_format)                                                    \
    X(g_mime_message_new)                                                                          \
    X(g_mime_message_add_mailbox)                                                                  \
    X(g_mime_message_set_subject)                                                                  \
    X(g_mime_message_set_message_id)                                                               \
    X(g_mime_message_set_mime_part)                                                                \
    X(g_mime_multipart_new)                                                                        \
    X(g_mime_multipart_add)                                                                        \
    X(g_mime_part_set_content_encoding)                                                            \
    X(g_mime_part_set_filename)                                                                    \
    X(g_mime_object_set_content_type_parameter)                                                    \
    X(g_mime_object_set_header)                                                                    \
    X(g_mime_object_to_string)                                                                     \
    X(g_mime_part_new_with_type)                                                                   \
    X(g_mime_part_set_content)                                                                     \
    X(g_mime_stream_mem_new_with_buffer)                                                           \
    X(g_mime_data_wrapper_new_with_stream)
/* clang-format on */
LAZY_LIBRARY(library, gmime, "gmime-3.0", "0", FUNCTIONS);

static void start_gmime(void)
{
    gmime.g_mime_init();
}

/* A file with a name is attached. */
static void add_part(GMimeMultipart *parts, const char *subtype, File file)
{
    GMimePart *part = gmime.g_mime_part_new_with_type("text", subtype);
    GMimeStream *bytes = gmime.g_mime_stream_mem_new_with_buffer(file.bytes, file.size);
    GMimeDataWrapper *content =
        gmime.g_mime_data_wrapper_new_with_stream(bytes, GMIME_CONTENT_ENCODING_DEFAULT);
    gmime.g_mime_part_set_content(part, content);
    gmime.g_mime_object_set_content_type_parameter((GMimeObject *)part, "charset", "utf-8");
    gmime.g_mime_part_set_content_encoding(part, file.name != NULL
                                                     ? GMIME_CONTENT_ENCODING_BASE64
                                                     : GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
    if (file.name != NULL)
        gmime.g_mime_part_set_filename(part, file.name);
    gmime.g_mime_multipart_add(parts, (GMimeObject *)part);
    gmime.g_object_unref(content);
    gmime.g_object_unref(bytes);
    gmime.g_object_unref(part);
}

/* Auto-Submitted keeps a player's holiday notice from answering it. */
static void add_headers(Arena *arena, GMimeMessage *message, const PostOffice *office,
                        const Parcel *parcel)
{
    const char *subject = text_clean(arena, parcel->subject, strlen(parcel->subject));
    gmime.g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, "Muster", office->sender);
    gmime.g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_TO, NULL, parcel->address);
    gmime.g_mime_message_set_subject(message, subject != NULL ? subject : "", "utf-8");
    gmime.g_mime_message_set_message_id(
        message, TEXT_JOIN(arena, "", parcel->id, strchr(office->sender, '@')));
    gmime.g_mime_object_set_header(
        (GMimeObject *)message, "Date",
        clock_format(arena, "%a, %d %b %Y %H:%M:%S +0000", parcel->written), NULL);
    gmime.g_mime_object_set_header((GMimeObject *)message, "Auto-Submitted", "auto-generated",
                                   NULL);
}

const char *post_email_text(const PostOffice *office, const Parcel *parcel, Error *error)
{
    if (!library_open_and_start(&library, start_gmime, error))
        return NULL;
    GMimeMessage *message = gmime.g_mime_message_new(TRUE);
    GMimeMultipart *parts = gmime.g_mime_multipart_new();
    add_headers(error->arena, message, office, parcel);
    add_part(parts, "plain", (File){NULL, parcel->body, strlen(parcel->body)});
    if (parcel->attachment.size > 0)
        add_part(parts, "html", parcel->attachment);
    gmime.g_mime_message_set_mime_part(message, (GMimeObject *)parts);

    GMimeFormatOptions *format = gmime.g_mime_format_options_new();
    gmime.g_mime_format_options_set_newline_format(format, GMIME_NEWLINE_FORMAT_DOS);
    char *written = gmime.g_mime_object_to_string((GMimeObject *)message, format);
    const char *text = text_copy(error->arena, written);
    gmime.g_free(written);
    gmime.g_mime_format_options_free(format);
    gmime.g_object_unref(parts);
    gmime.g_object_unref(message);
    return text;
}
