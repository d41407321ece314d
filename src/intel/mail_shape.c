#include "intel/mail_shape.h"

#include <ctype.h>

enum {
    LABEL_BYTES_MAX = 40,
    HEADER_LINES_MAX = 12, /* in a block that is known by its shape alone */
    ATTRIBUTION_LINES_MAX = 3,
    ATTRIBUTION_BYTES_MAX = 300,
    DIVIDER_BYTES_MAX = 120
};

#define DIGITS "0123456789"
#define WIDE_COLON "\uff1a"

/* Each entry is as text_fold gives it, with a space on either side. */
static const char from_labels[] = " from de von van fran fra da od от 差出人 发件人 寄件者 ";
static const char sent_labels[] = " sent envoye gesendet enviado enviado-el enviada-em verzonden "
                                  "skickat sendt inviato wysłano отправлено 送信日時 发送时间 ";
static const char date_labels[] = " date datum fecha data dato дата 日付 日時 日期 ";
static const char subject_labels[] = " subject objet sujet betreff asunto assunto onderwerp amne "
                                     "emne oggetto temat тема 件名 主题 ";
static const char other_labels[] = " to cc bcc a pour an para aan till til do kopie kopia кому "
                                   "копия 宛先 收件人 reply-to importance attachments ";
static const char english_labels[] = " from to cc bcc subject date sent reply-to ";
static const char transport_labels[] = " received return-path delivered-to message-id in-reply-to "
                                       "mime-version content-type content-transfer-encoding ";

static const char reply_prefixes[] = " re aw sv antw odp ответ 返信 回复 ";
static const char forward_prefixes[] = " fw fwd wg tr rv vb doorst enc пересл 転送 转发 ";

static const char original_titles[] =
    " original-message reply-message message-dorigine message-original ursprungliche-nachricht "
    "original-nachricht originalnachricht mensaje-original mensagem-original messaggio-originale "
    "oorspronkelijk-bericht origineel-bericht ursprungligt-meddelande originalmeddelande "
    "oprindelig-meddelelse opprinnelig-melding исходное-сообщение 元のメッセーシ 原始邮件 ";
static const char forward_titles[] =
    " forwarded-message begin-forwarded-message message-transfere debut-du-message-transfere "
    "debut-du-message-reexpedie weitergeleitete-nachricht anfang-der-weitergeleiteten-nachricht "
    "mensaje-reenviado inicio-del-mensaje-reenviado mensagem-encaminhada messaggio-inoltrato "
    "doorgestuurd-bericht begin-doorgestuurd-bericht vidarebefordrat-meddelande "
    "vidarebefordrat-mejl пересылаемое-сообщение пересланное-сообщение "
    "начало-переадресованного-сообщения 転送メッセーシ 転送されたメッセーシ ";

static const char date_openers[] = " on le am el op den em il ";
static const char closing_verbs[] = " wrote writes ecrit escribio escreveu scritto geschreven "
                                    "geschrieben пишет написал написала писал ";
static const char inner_verbs[] =
    " schrieb schreef skrev napisał napisała napsal kirjoitti написал писал ";
static const char first_persons[] = " i we you jai ich ik jag jeg я ";

static bool is_listed(const char *list, const char *word)
{
    const size_t length = strlen(word);
    for (const char *at = list; length > 0 && (at = strstr(at + 1, word)) != NULL;) {
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    }
    return false;
}

static bool any_listed(const char *list, TextList words)
{
    FOR_ITEMS (const char *, word, words) {
        if (is_listed(list, *word))
            return true;
    }
    return false;
}

/* What a line tells of when a message was sent, and by whom. */
typedef struct {
    bool address;
    bool time;
    bool date;     /* of our own day */
    bool war_year; /* which no mail program would write */
} Postmark;

static bool is_short_date(const char *text)
{
    const char *second = text + strspn(text, DIGITS);
    if (*second == '\0' || strchr("/.-", *second) == NULL || !isdigit((unsigned char)second[1]))
        return false;
    const char *third = second + 1 + strspn(second + 1, DIGITS);
    return *third == *second && strspn(third + 1, DIGITS) == 2;
}

static Postmark postmark_of(const char *text)
{
    Postmark mark = {0};
    for (const char *at = text; *at != '\0';) {
        const size_t digits = strspn(at, DIGITS);
        const char *after = at + digits;
        mark.address |= *at == '@' && at > text && at[-1] != ' ' && isalnum((unsigned char)at[1]);
        mark.war_year |= digits == 4 && text_starts_with(at, "18");
        if (digits == 4) {
            mark.date |= text_starts_with(at, "20");
        } else if (digits == 1 || digits == 2) {
            mark.date |= is_short_date(at);
            mark.time |= (*after == ':' || *after == 'h') && strspn(after + 1, DIGITS) == 2;
        }
        at += digits > 0 ? digits : 1;
    }
    return mark;
}

typedef struct {
    const char *label; /* folded; "" if the line is no "label: value" */
    const char *value;
} MailField;

static MailField field_of(Arena *arena, const char *text)
{
    for (const char *at = text; *at != '\0' && at <= text + LABEL_BYTES_MAX; at++) {
        const size_t colon = *at == ':' ? 1 : text_starts_with(at, WIDE_COLON) * strlen(WIDE_COLON);
        if (colon > 0)
            return (MailField){text_fold(arena, text_slice(arena, text, (size_t)(at - text))),
                               at + colon + strspn(at + colon, "* ")};
        if (isdigit((unsigned char)*at) || strchr("#,;\"<", *at) != NULL)
            break;
    }
    return (MailField){"", text};
}

SubjectKind mail_subject_kind(Arena *arena, const char *subject)
{
    const char *tag_end = *subject == '[' ? strchr(subject, ']') : NULL;
    const char *prefix = field_of(arena, tag_end != NULL ? tag_end + 1 : subject).label;
    if (is_listed(forward_prefixes, prefix))
        return SUBJECT_FORWARD;
    return is_listed(reply_prefixes, prefix) ? SUBJECT_REPLY : SUBJECT_NEW;
}

static bool is_known_label(const char *label)
{
    return is_listed(from_labels, label) || is_listed(sent_labels, label) ||
           is_listed(date_labels, label) || is_listed(subject_labels, label) ||
           is_listed(other_labels, label) || is_listed(transport_labels, label);
}

/* As on the wire, where a label is one word: "DKIM-Signature: ...". */
static bool is_raw_field(const LetterLine *line)
{
    const size_t length = strcspn(line->written, ": \t");
    return length > 0 && line->written[length] == ':';
}

static bool is_indented(const LetterLine *line)
{
    return (*line->written == ' ' || *line->written == '\t') && *line->line.text != '\0';
}

static bool is_mailbox_line(const LetterLine *line)
{
    const Postmark mark = postmark_of(line->line.text);
    return line->line.number == 1 && text_starts_with(line->written, "From ") && mark.time &&
           mark.date;
}

/* Such headers run to a blank line, and any label may be among them. */
static bool opens_raw_headers(Arena *arena, const LetterLine *first, const LetterLine *end)
{
    if (first->line.number > 1 && *first[-1].written != '\0')
        return false;
    bool transported = is_mailbox_line(first);
    for (const LetterLine *line = first + transported; line < end && *line->line.text != '\0';
         line++) {
        if (!is_raw_field(line) && (line == first || !is_indented(line)))
            return false;
        const char *label = field_of(arena, line->line.text).label;
        transported |= is_listed(transport_labels, label) || text_starts_with(label, "x-");
    }
    return transported;
}

/* What a block of headers has shown so far. */
typedef struct {
    MailHeaders headers;
    int fields;
    bool raw, from, sent, dated;
    Postmark mark;
} HeaderScan;

static void take_field(HeaderScan *scan, MailField field, int line)
{
    const Postmark mark = postmark_of(field.value);
    scan->fields++;
    scan->from |= is_listed(from_labels, field.label);
    scan->sent |= is_listed(sent_labels, field.label) && !mark.war_year;
    scan->dated |= is_listed(date_labels, field.label) && !mark.war_year;
    scan->mark.address |= mark.address;
    scan->mark.date |= mark.date;
    scan->mark.time |= mark.time && !mark.war_year;
    if (is_listed(subject_labels, field.label)) {
        scan->headers.subject = line;
        scan->headers.subject_end = line + 1;
        scan->headers.subject_text = field.value;
    }
}

/* A folded header is indented. A list of addresses that was wrapped has another header after it,
 * and so has a blank line in a block that is double-spaced. */
static bool continues_headers(Arena *arena, const HeaderScan *scan, const LetterLine *first,
                              const LetterLine *line, const LetterLine *end)
{
    const bool address = strchr(line->line.text, '@') != NULL;
    if (is_indented(line) && !is_indented(first))
        return scan->raw || address || scan->headers.subject_end == line - first;
    const char *next = line + 1 < end ? field_of(arena, line[1].line.text).label : "";
    return is_known_label(next) && !is_listed(from_labels, next) &&
           (*line->line.text == '\0' ? *first[1].line.text == '\0' : address);
}

static HeaderScan scan_known_headers(Arena *arena, const LetterLine *first, const LetterLine *end)
{
    HeaderScan scan = {.raw = opens_raw_headers(arena, first, end)};
    const LetterLine *line = first + is_mailbox_line(first);
    for (; line < end && line->depth == first->depth; line++) {
        const MailField field = field_of(arena, line->line.text);
        const int at = (int)(line - first);
        if (is_known_label(field.label) || (scan.raw && is_raw_field(line)))
            take_field(&scan, field, at);
        else if (scan.fields > 0 && continues_headers(arena, &scan, first, line, end))
            scan.headers.subject_end += scan.headers.subject_end == at;
        else
            break;
    }
    scan.headers.lines = (int)(line - first);
    return scan;
}

/* Some programs run the whole block into one line. */
static bool is_whole_block(const HeaderScan *scan, bool ruled)
{
    const Postmark mark = scan->mark;
    if (!scan->from || scan->fields == 1)
        return scan->from && mark.address && mark.date && mark.time;
    return scan->raw || scan->sent || mark.address || mark.date || (scan->dated && mark.time) ||
           (scan->headers.subject_text != NULL && (scan->dated || ruled));
}

/* In any language the sender comes first, then the date within two lines, and the subject last. */
static MailHeaders headers_by_shape(Arena *arena, const LetterLine *first, const LetterLine *end,
                                    bool ruled)
{
    int lines = 0;
    bool address = false;
    bool dated = false;
    for (; first + lines < end && lines < HEADER_LINES_MAX; lines++) {
        const MailField field = field_of(arena, first[lines].line.text);
        const Postmark mark = postmark_of(field.value);
        if (*field.label == '\0' || first[lines].depth != first->depth ||
            (lines > 0 && !mark.address && is_listed(from_labels, field.label)))
            break;
        address |= mark.address && lines == 0;
        dated |= mark.date && (mark.time || address) && (lines == 1 || (lines == 2 && address));
    }
    if (lines < 3 || !dated || (!address && !ruled && lines < 4))
        return (MailHeaders){0};
    return (MailHeaders){lines, true, lines - 1, lines,
                         field_of(arena, first[lines - 1].line.text).value};
}

MailHeaders mail_headers(Arena *arena, const LetterLine *first, const LetterLine *end, bool ruled)
{
    HeaderScan scan = scan_known_headers(arena, first, end);
    scan.headers.is_whole = is_whole_block(&scan, ruled);
    if (scan.headers.is_whole || scan.raw)
        return scan.headers;
    const MailHeaders shaped = headers_by_shape(arena, first, end, ruled);
    if (shaped.lines > 0)
        return shaped;
    return (scan.from && scan.headers.subject_text != NULL) ||
                   is_listed(english_labels, field_of(arena, first->line.text).label)
               ? scan.headers
               : (MailHeaders){0};
}

static bool ends_with_colon(const char *text)
{
    return text_ends_with(text, ":") || text_ends_with(text, WIDE_COLON);
}

/* Above quoted lines a little is enough. Without them it must be more than chat would say. */
static bool is_attribution(Arena *arena, const char *text, bool above_quote)
{
    const bool colon = ends_with_colon(text);
    const TextList words = text_split(arena, text_fold(arena, text), "-");
    if (words.count < 2 || *text == '#')
        return false;
    const Postmark mark = postmark_of(text);
    const bool closes = is_listed(closing_verbs, words.at[words.count - 1]) ||
                        strstr(text, "のメール") != NULL || strstr(text, "書きました") != NULL ||
                        strstr(text, "写道") != NULL;
    const bool verb = closes || any_listed(inner_verbs, words) ||
                      (mark.date && mark.time && any_listed(closing_verbs, words));
    if (!colon)
        return closes && mark.date && (mark.time || mark.address);
    if (above_quote)
        return verb || mark.address || (mark.date && mark.time);
    if (mark.address)
        return verb || (mark.date && (strchr(text, '>') != NULL || mark.time) &&
                        (mark.time || text_ends_with(text, ">:")));
    return verb && !mark.war_year && !any_listed(first_persons, words) &&
           (mark.date || mark.time || is_listed(date_openers, words.at[0]));
}

static bool is_above_quote(const LetterLine *line, const LetterLine *end)
{
    const LetterLine *next = line + 1;
    while (next < end && *next->line.text == '\0' && next->depth <= line->depth)
        next++;
    return next < end && next->depth > line->depth;
}

/* One that is wrapped starts with its date or its sender, and gives only one date. */
int mail_attribution(Arena *arena, const LetterLine *first, const LetterLine *end)
{
    const Postmark start = postmark_of(first->line.text);
    const char *text = "";
    for (const LetterLine *line = first; line < end && line < first + ATTRIBUTION_LINES_MAX;
         line++) {
        if (*line->line.text == '\0' || line->depth != first->depth ||
            strlen(text) + strlen(line->line.text) > ATTRIBUTION_BYTES_MAX ||
            (line > first && start.date && postmark_of(line->line.text).date))
            break;
        text = TEXT_JOIN(arena, " ", text, line->line.text);
        if ((ends_with_colon(text) || start.date) &&
            is_attribution(arena, text, is_above_quote(line, end)))
            return (int)(line - first) + 1;
        const bool bracketed = strchr(text, '<') != NULL;
        if (ends_with_colon(text) || !(start.date || (start.address && bracketed)))
            break;
    }
    return 0;
}

size_t mail_words_before(Arena *arena, const char *attribution)
{
    const char *start = NULL;
    for (const char *at = attribution; (at = strstr(at, "On ")) != NULL; at++)
        start = postmark_of(at).date ? at : start;
    const char *words =
        text_slice(arena, attribution, start != NULL ? (size_t)(start - attribution) : 0);
    return *text_fold(arena, words) != '\0' && !postmark_of(words).address ? strlen(words) : 0;
}

MailDivider mail_divider(Arena *arena, const char *line)
{
    if (strlen(line) > DIVIDER_BYTES_MAX || *line == '#')
        return DIVIDER_NONE;
    const char *title = text_fold(arena, line);
    if (is_listed(original_titles, title))
        return DIVIDER_ORIGINAL;
    if (is_listed(forward_titles, title))
        return DIVIDER_FORWARD;
    return strspn(line, "-_=") >= 3 ? DIVIDER_RULE : DIVIDER_NONE;
}
