/* The lines that mail programs write, known by their shape in any language, and by their words in
 * the common ones. */
#ifndef INTEL_MAIL_SHAPE_H
#define INTEL_MAIL_SHAPE_H

#include "intel/letter.h"

typedef enum { SUBJECT_NEW, SUBJECT_REPLY, SUBJECT_FORWARD } SubjectKind;

SubjectKind mail_subject_kind(Arena *arena, const char *subject);

typedef struct {
    int lines;                /* 0 if no headers start here */
    bool is_whole;            /* they name a sender as only a mail program does */
    int subject, subject_end; /* its lines, counted from the first; equal if there is none */
    const char *subject_text;
} MailHeaders;

/* `ruled` says that a rule or a divider stands above. */
MailHeaders mail_headers(Arena *arena, const LetterLine *first, const LetterLine *end, bool ruled);

/* How many lines "On Friday, Ann wrote:" takes up here, or 0. */
int mail_attribution(Arena *arena, const LetterLine *first, const LetterLine *end);

/* Some programs run it on from the sender's last line. Gives the length of that, or 0. */
size_t mail_words_before(Arena *arena, const char *attribution);

typedef enum { DIVIDER_NONE, DIVIDER_RULE, DIVIDER_ORIGINAL, DIVIDER_FORWARD } MailDivider;

MailDivider mail_divider(Arena *arena, const char *line);

#endif
