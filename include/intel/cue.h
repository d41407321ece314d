/* The words of a message, and what the commonest of them say about the orders near them. */
#ifndef INTEL_CUE_H
#define INTEL_CUE_H

#include "base/index.h"
#include "intel/order_file.h"

typedef enum {
    CUE_LEAD_IN = 1 << 0,      /* may stand before an order: "could you please" */
    CUE_SIGN_OFF = 1 << 1,     /* may stand after one: "this month, thanks" */
    CUE_JOINS = 1 << 2,        /* opens a clause */
    CUE_REASON = 1 << 3,       /* opens a clause that only explains */
    CUE_NEGATES = 1 << 4,      /* "not" */
    CUE_CONDITION = 1 << 5,    /* makes its whole sentence less than an order for now: "if" */
    CUE_RETRACTS = 1 << 6,     /* takes back what was said */
    CUE_WISH = 1 << 7,         /* "want" */
    CUE_TELLS = 1 << 8,        /* of what is or was */
    CUE_PERSONAL = 1 << 9,     /* no order has it: "sorry" */
    CUE_UNFINISHED = 1 << 10,  /* no sentence ends with it: "to" */
    CUE_MATTER = 1 << 11,      /* something that orders are about: "supply" */
    CUE_POINTS_DOWN = 1 << 12, /* "below" */
    CUE_QUALIFIES = 1 << 13,   /* opens a sentence that limits the one before: "only if" */
    CUE_CORRECTS = 1 << 14,    /* "I meant" */
    CUE_EXTENDS = 1 << 15,     /* stretches an order to something else: "too" */
    CUE_BY_PRONOUN = 1 << 16,  /* orders a thing without naming it: "they should" */
    CUE_ONWARD = 1 << 17,      /* carries a march on: "via" */
    CUE_EVERYDAY = 1 << 18,    /* a verb of orders that is as common in chat: "call" */
    CUE_BEFORE_NOUN = 1 << 19, /* "your" */
    CUE_VERB = 1 << 20         /* says what an order is for */
} Cue;

/* What follows a word. */
typedef enum { STOP_NONE, STOP_CLAUSE, STOP_SENTENCE } Stop;

typedef struct {
    const char *text;   /* as it was typed, with its punctuation */
    const char *folded; /* "" for a dash or the like */
    const OrderLine *line;
    unsigned cues;
    Stop stop;
    bool opens_line;
} Lexeme;

typedef LIST(Lexeme) LexemeList;

static inline bool lexeme_is_lower_case(const Lexeme *word)
{
    return *word->text >= 'a' && *word->text <= 'z';
}

/* For lexemes_read. */
Index cues_index(Arena *arena);

/* The words of these lines, with every cue but CUE_VERB. */
LexemeList lexemes_read(Arena *arena, const Index *cues, const OrderLine *first, int count);

/* "For July" is a courtesy in July, and a condition in any other month. */
void lexemes_mark_months(Arena *arena, LexemeList words, Date month);

/* The cues of all the words from `first` up to `end`. */
unsigned lexemes_cues(const Lexeme *first, const Lexeme *end);

/* As they were typed. */
const char *lexemes_text(Arena *arena, const Lexeme *first, const Lexeme *end);

#endif
