#include "intel/wish.h"

#include "intel/grammar.h"

/* A name as short as Bob is within a slip or two of some place. */
enum { SHORT_NAME_LETTERS = 5 };

enum { NEAR_WORDS = 6 };

static bool nearly_names_something(const ProseSentence *sentence, const Lexeme *first,
                                   const Lexeme *end)
{
    const char *fault = prose_fault_of(sentence, first, end);
    return fault != NULL && text_ends_with(fault, "?");
}

static bool has_past_tense(const Lexeme *first, const Lexeme *end)
{
    for (const Lexeme *word = first; word < end; word++) {
        if (lexeme_is_lower_case(word) && text_ends_with(word->folded, "ed") &&
            (word->cues & CUE_VERB) == 0)
            return true;
    }
    return false;
}

/* "Move Frist Brigad to Chipawa" names nothing that is known, but has the shape of an order. */
static bool has_the_shape_of_one(const Lexeme *verb, const Lexeme *end)
{
    bool capital =
        (verb->cues & CUE_EVERYDAY) != 0 && verb + 1 < end && !lexeme_is_lower_case(verb + 1);
    for (const Lexeme *word = verb + 1; word < end; word++)
        capital = capital || (!lexeme_is_lower_case(word) && (word[-1].cues & CUE_UNFINISHED) != 0);
    return grammar_is_cancel(verb->folded) ||
           (capital && (lexemes_cues(verb, end) & CUE_PERSONAL) == 0);
}

/* "Same for Ripley" and "Burn it" make sense only with the order before them. */
static bool leans_on_an_order(unsigned cues, bool names_something, bool tells)
{
    const bool plain = !tells && (cues & CUE_PERSONAL) == 0;
    if ((cues & CUE_BY_PRONOUN) != 0 && (cues & CUE_VERB) != 0)
        return true;
    if ((cues & CUE_EXTENDS) != 0 && plain && (names_something || (cues & CUE_VERB) != 0))
        return true;
    return (cues & CUE_CORRECTS) != 0 && names_something;
}

/* "No militia this year, thanks", or "The fleet should stay in". */
static bool rules_on_a_matter(const Lexeme *first, const Lexeme *end)
{
    while (end > first && (end[-1].cues & CUE_SIGN_OFF) != 0)
        end--;
    const unsigned cues = lexemes_cues(first, end);
    return (cues & CUE_MATTER) != 0 && (cues & CUE_PERSONAL) == 0 &&
           (cues & (CUE_WISH | CUE_NEGATES)) != 0;
}

bool wish_may_be_in(const ProseSentence *sentence, const Lexeme *first, const Lexeme *end)
{
    ProseReader *reader = sentence->reader;
    const unsigned cues = lexemes_cues(first, end);
    const Lexeme *opening = prose_past_lead_in(first, end);
    const bool tells = (cues & CUE_TELLS) != 0 || has_past_tense(first, end);
    const bool names_something = prose_names_any(reader, NAMED_KINDS, first, end);
    if (leans_on_an_order(cues, names_something, tells) ||
        (!tells && rules_on_a_matter(first, end)))
        return true;
    if (names_something && prose_names_any(reader, ANY_MEMBER, first, end) &&
        (cues & CUE_WISH) != 0)
        return true;
    if (names_something && prose_names_any(reader, FORCE_OR_UNIT, first, end) && !tells)
        return (cues & CUE_VERB) != 0 || prose_names_any(reader, A_PLACE, first, end) ||
               (prose_opens_with_name(reader, FORCE_OR_UNIT, first, end) &&
                end[-1].stop != STOP_CLAUSE) ||
               prose_opens_with_name(reader, FORCE_OR_UNIT, opening, end);
    if ((opening->cues & CUE_VERB) != 0 && (opening == first || !tells) &&
        (names_something || (cues & CUE_MATTER) != 0 || has_the_shape_of_one(opening, end)))
        return true;
    if (names_something && (cues & (CUE_VERB | CUE_MATTER)) != 0 && (cues & CUE_PERSONAL) == 0 &&
        !tells)
        return true;
    return (cues & CUE_VERB) != 0 && (cues & CUE_PERSONAL) == 0 && !tells &&
           nearly_names_something(sentence, first, end);
}

/* "Do not, whatever happens, attack ..." */
static bool leaves_a_negation_hanging(const Lexeme *first, const Lexeme *end)
{
    for (const Lexeme *word = first; word < end; word++) {
        if ((word->cues & CUE_NEGATES) != 0 &&
            (word->stop != STOP_NONE || (word + 1 < end && *word[1].folded == '\0')))
            return true;
    }
    return false;
}

/* "Then attack", "and dig in" or "via the lake", which the order before would lose. */
static bool carries_an_order_on(const Lexeme *first, const Lexeme *end)
{
    if ((lexemes_cues(first, end) & CUE_PERSONAL) != 0)
        return false;
    bool then = false;
    for (; first < end && (first->cues & (CUE_LEAD_IN | CUE_JOINS)) != 0; first++)
        then = then || text_equal(first->folded, "then");
    if (first == end || (!then && text_equal(first->folded, "back")))
        return false;
    return (first->cues & CUE_ONWARD) != 0 ||
           ((first->cues & CUE_VERB) != 0 && (then || first + 1 == end));
}

bool wish_is_harmless(const ProseSentence *sentence, const Lexeme *first, const Lexeme *end,
                      const FoundOrder *before)
{
    const unsigned cues = lexemes_cues(first, end);
    if ((cues & (CUE_CONDITION | CUE_RETRACTS | CUE_BY_PRONOUN)) != 0 ||
        leaves_a_negation_hanging(first, end))
        return false;
    const Lexeme *word = first;
    while (word < end && (word->cues & (CUE_SIGN_OFF | CUE_LEAD_IN)) != 0)
        word++;
    if (word == end)
        return true;
    if (before == NULL ||
        (first->opens_line && first[-1].stop == STOP_NONE && !lexeme_is_lower_case(first)))
        return !wish_may_be_in(sentence, first, end);
    if (carries_an_order_on(first, end))
        return false;
    if ((first->cues & CUE_REASON) != 0)
        return !prose_names_any(sentence->reader, ANY_MEMBER, first, end) ||
               !wish_may_be_in(sentence, first, end);
    /* What follows a comma may be the rest of a list, mistyped. */
    return (lexeme_is_lower_case(word) || (cues & CUE_PERSONAL) != 0) &&
           (cues & (CUE_NEGATES | CUE_MATTER)) == 0 &&
           !prose_names_any(sentence->reader, NAMED_KINDS, first, end) &&
           !nearly_names_something(sentence, before->start, end);
}

/* "Scout Queenston", even with a slip in the name, or "dig in at Queenston". */
static bool is_aimed_at_a_place(ProseReader *reader, const Lexeme *verb, const Lexeme *end)
{
    const Lexeme *next = verb + 1;
    if (next == end || verb->stop != STOP_NONE)
        return false;
    if (text_equal(next->folded, "in"))
        return (verb->cues & CUE_ONWARD) != 0 &&
               prose_names_any(reader, A_PLACE, next,
                               end - next > NEAR_WORDS ? next + NEAR_WORDS : end);
    if (prose_opens_with_name(reader, A_PLACE, next, end))
        return true;
    const NameResolver scratch = resolver_with_scratch(reader->resolver);
    const bool near = !lexeme_is_lower_case(next) && strlen(next->folded) > SHORT_NAME_LETTERS &&
                      resolver_guess(&scratch, A_PLACE, next->folded).distance <= GUESS_SLIPS_MAX;
    arena_free(scratch.arena);
    return near;
}

/* "Call out the militia" is, and "call me about the army" is not. */
static bool is_of_troops(ProseReader *reader, const Lexeme *first, const Lexeme *end)
{
    const unsigned cues = lexemes_cues(first, end);
    bool bids = (cues & CUE_PERSONAL) == 0 || (cues & CUE_WISH) != 0;
    for (const Lexeme *word = first; word + 1 < end; word++)
        bids = bids || ((word->cues & CUE_EVERYDAY) != 0 &&
                        (text_equal(word[1].folded, "out") || text_equal(word[1].folded, "up")));
    return ((cues & CUE_MATTER) != 0 && bids) || prose_names_any(reader, ANY_MEMBER, first, end);
}

void wish_mark_verbs(ProseReader *reader, Lexeme *first, const Lexeme *end)
{
    const bool of_troops =
        (lexemes_cues(first, end) & CUE_EVERYDAY) != 0 && is_of_troops(reader, first, end);
    for (Lexeme *word = first; word < end; word++) {
        const bool is_noun =
            word > first && word[-1].stop == STOP_NONE && (word[-1].cues & CUE_BEFORE_NOUN) != 0;
        if (grammar_is_verb(reader->resolver, word->folded) &&
            ((word->cues & CUE_EVERYDAY) == 0 ||
             (!is_noun && (of_troops || is_aimed_at_a_place(reader, word, end)))))
            word->cues |= CUE_VERB;
    }
}
