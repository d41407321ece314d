/* The part of intel/letter.h that tells the sender's words from those of earlier messages. */
#include "intel/letter.h"

#include <ctype.h>
#include <limits.h>

#include "intel/mail_shape.h"

enum { NO_DEPTH = INT_MAX };

static const Vocabulary courtesy_words = {WORDS(
    "hi", "hello", "hey", "dear", "sir", "thanks", "thank", "cheers", "regards", "best", "kind",
    "yours", "sincerely", "sent", "bonjour", "salut", "merci", "cordialement", "hallo", "danke",
    "hola", "gracias", "saludos", "hoi", "groeten", "hej", "привет", "спасибо")};

/* What the lines above say of those to come. */
typedef struct {
    Arena *arena;
    Letter *letter;
    const LetterLine *end;
    int own_depth;       /* of the sender's words: some programs quote what they forward */
    int earlier_depth;   /* from which lines are of an earlier message */
    int announced_depth; /* of a line that has just announced one */
    int signature_depth;
    bool wants_headers; /* a message opens here, so headers would be its own */
    bool forwards;      /* its subject says so, and the forwarded message is yet to come */
    bool in_forward;    /* it has come */
    bool replies;       /* more than markup has shown that there is an earlier message */
    bool ruled;         /* the last line was a rule or a divider */
} Correspondence;

static void take_subject(Correspondence *state, const char *subject)
{
    const SubjectKind kind = mail_subject_kind(state->arena, subject != NULL ? subject : "");
    state->forwards = kind == SUBJECT_FORWARD;
    state->replies |= kind == SUBJECT_REPLY;
    if (kind == SUBJECT_REPLY)
        state->earlier_depth = min_int(state->earlier_depth, state->own_depth + 1);
}

static void open_forward(Correspondence *state, int depth)
{
    state->own_depth = depth;
    state->in_forward = true;
    state->earlier_depth = state->letter->quotes_earlier ? depth + 1 : NO_DEPTH;
    state->announced_depth = NO_DEPTH;
    state->wants_headers = true;
    state->forwards = state->replies = false;
}

/* The markup that holds a reply's earlier message may hold a forwarded one instead. */
static bool is_current(const Correspondence *state, const LetterLine *line)
{
    return line->depth < state->earlier_depth ||
           (!state->replies && line->depth == state->own_depth + 1);
}

static int take_headers(Correspondence *state, LetterLine *first)
{
    const MailHeaders headers = mail_headers(state->arena, first, state->end, state->ruled);
    if (headers.lines == 0)
        return 0;
    if (headers.is_whole && state->forwards && is_current(state, first))
        open_forward(state, first->depth);
    if (state->wants_headers) {
        if (state->ruled)
            open_forward(state, first->depth);
        take_subject(state, headers.subject_text);
    } else if (headers.is_whole) {
        state->earlier_depth = min_int(state->earlier_depth, first->depth);
        state->replies = true;
    }
    for (int i = 0; i < headers.lines; i++) {
        first[i].line.role = LINE_ASIDE;
        if ((i < headers.subject || i >= headers.subject_end) &&
            (headers.is_whole || state->wants_headers))
            first[i].line.text = "";
    }
    if (headers.subject_text != NULL)
        first[headers.subject].line.text = headers.subject_text;
    state->wants_headers &= !headers.is_whole;
    return headers.lines;
}

static bool is_name(const char *text)
{
    const char *last = strrchr(text, ' ');
    return isupper((unsigned char)*text) && strchr(text, ':') == NULL &&
           (last == NULL || (last == strchr(text, ' ') && isupper((unsigned char)last[1])));
}

/* The space after the dashes is often lost, and dashes alone may only part two lists. */
static bool opens_signature(const Correspondence *state, const LetterLine *line)
{
    return text_equal(line->line.text, "--") &&
           (!text_ends_with(line->written, "--") ||
            (line + 1 < state->end && is_name(line[1].line.text)));
}

static const char *first_word(Arena *arena, const char *text)
{
    return text_slice(arena, text, strcspn(text, " ,!:"));
}

static bool is_postscript(Arena *arena, const char *text)
{
    const Vocabulary marks = {WORDS("ps", "p-s", "pps", "p-p-s")};
    return word_find(arena, &marks, first_word(arena, text)) >= 0;
}

static LineRole role_of_words(Correspondence *state, const LetterLine *line)
{
    if (state->announced_depth != NO_DEPTH) {
        const int depth = state->announced_depth + (line->depth > state->announced_depth);
        state->earlier_depth = min_int(state->earlier_depth, depth);
        state->announced_depth = NO_DEPTH;
    }
    if (line->depth != state->signature_depth || is_postscript(state->arena, line->line.text))
        state->signature_depth = NO_DEPTH;
    if (opens_signature(state, line))
        state->signature_depth = line->depth;
    state->wants_headers = false;
    if (line->depth >= state->earlier_depth)
        return LINE_EARLIER;
    if (state->signature_depth != NO_DEPTH)
        return LINE_ASIDE;
    return line->depth > state->own_depth ? LINE_QUOTED : LINE_ORDER;
}

static int announce_earlier(Correspondence *state, LetterLine *first, int lines)
{
    for (int i = 0; i < lines; i++) {
        first[i].line.role = LINE_EARLIER;
        state->announced_depth = min_int(state->announced_depth, first->depth);
        state->wants_headers = false;
        state->replies = true;
    }
    return lines;
}

static int take_attribution(Correspondence *state, LetterLine *first)
{
    const int lines = mail_attribution(state->arena, first, state->end);
    const size_t words = lines > 0 ? mail_words_before(state->arena, first->line.text) : 0;
    OrderLine before = first->line;
    if (words > 0) {
        before.text = text_clean(state->arena, before.text, words);
        before.role = role_of_words(state, first);
    }
    announce_earlier(state, first, lines);
    if (words > 0)
        first->line = before;
    return lines;
}

/* How many lines from here a mail program wrote. */
static int take_apparatus(Correspondence *state, LetterLine *line, MailDivider divider)
{
    if (is_current(state, line) && state->announced_depth == NO_DEPTH &&
        (divider == DIVIDER_FORWARD || (divider == DIVIDER_ORIGINAL && state->forwards))) {
        open_forward(state, line->depth);
        line->line.text = "";
        return 1;
    }
    if (divider == DIVIDER_ORIGINAL)
        return announce_earlier(state, line, 1);
    const int headers = take_headers(state, line);
    return headers > 0 ? headers : take_attribution(state, line);
}

static bool is_sign_of_mail(Arena *arena, const LetterLine *line)
{
    return line->line.role != LINE_ORDER || text_equal(line->line.text, "--") ||
           text_ends_with(line->line.text, "wrote:") ||
           word_find(arena, &courtesy_words, first_word(arena, line->line.text)) >= 0;
}

static int take_lines(Correspondence *state, LetterLine *line)
{
    const MailDivider divider = mail_divider(state->arena, line->line.text);
    const int apparatus = take_apparatus(state, line, divider);
    if (apparatus > 0)
        state->signature_depth = NO_DEPTH;
    else
        line->line.role = role_of_words(state, line);
    line->line.forwarded = state->in_forward;
    state->ruled = divider != DIVIDER_NONE;
    state->letter->is_mail |= apparatus > 0 || is_sign_of_mail(state->arena, line);
    return max_int(apparatus, 1);
}

void letter_find_roles(Arena *arena, Letter *letter)
{
    Correspondence state = {arena,
                            letter,
                            LIST_END(letter->lines),
                            .earlier_depth = letter->quotes_earlier ? 1 : NO_DEPTH,
                            .announced_depth = NO_DEPTH,
                            .signature_depth = NO_DEPTH,
                            .wants_headers = letter->subject == NULL};
    take_subject(&state, letter->subject);
    for (LetterLine *line = letter->lines.at; line != state.end;)
        line += *line->line.text != '\0' ? take_lines(&state, line) : 1;
    FOR_ITEMS (LetterLine, line, letter->lines) {
        if (letter->is_mail && line->line.role == LINE_ORDER)
            line->line.role = LINE_PROSE;
    }
}
