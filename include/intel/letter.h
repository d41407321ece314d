/* Whose words each line of a message is: the sender's, or those of an earlier message. */
#ifndef INTEL_LETTER_H
#define INTEL_LETTER_H

#include "intel/order_file.h"

typedef struct {
    OrderLine line;          /* its text is clean, and empty for a header that says nothing */
    const char *written;     /* with its tabs and spaces, but without its quote marks */
    int depth;               /* of quotation */
    bool is_row;             /* a row of a table ends here */
    const char *unexplained; /* its cells under titles that mean nothing to us; may be NULL */
} LetterLine;

typedef struct {
    LIST(LetterLine) lines; /* the blank ones too */
    const char *subject;    /* if the headers were taken off it, even if empty; or NULL */
    bool quotes_earlier;    /* it is known that what it quotes is an earlier message */
    bool is_mail;           /* so any line may be chat */
} Letter;

/* Each line is LINE_ORDER as yet. `text` is UTF-8, and `part` may be NULL. */
Letter letter_split(Arena *arena, const char *text, const char *part);

/* Gives each line its role, and finds out whether the letter is a mail. */
void letter_find_roles(Arena *arena, Letter *letter);

/* Adds the lines that say anything, without their comments, bullets and numbering, and each with
 * the month of the template that it stands in. */
void letter_add_to_file(Arena *arena, const Letter *letter, OrderFile *file);

#endif
