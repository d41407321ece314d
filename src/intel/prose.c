#include "intel/prose.h"

#include <ctype.h>

#include "intel/grammar.h"
#include "intel/prospect.h"

/* These keep the work in proportion to the words. What they cut short is left unread. */
enum { TRIED_A_WORD_MAX = 24, VERBS_MAX = 3, OTHER_WORDS_MAX = 6 };

typedef struct {
    ProseReader *reader;
    const Lexeme *first;
    const Lexeme *end;
    long tried; /* words, over all the stretches that were tried as orders */
    ClauseList *clauses;
} ProseSentence;

/* An order, and the words that it takes up with their courtesies. */
typedef struct {
    const Lexeme *start; /* of the order itself */
    const Lexeme *end;
    InstructionList instructions;
    bool negated;
} FoundOrder;

static bool opens_clause(const ProseSentence *sentence, const Lexeme *word)
{
    return word == sentence->first || word == sentence->end || word->opens_line ||
           word[-1].stop != STOP_NONE || (word->cues & (CUE_JOINS | CUE_REASON)) != 0;
}

static const Lexeme *end_of_clause(const ProseSentence *sentence, const Lexeme *word)
{
    do
        word++;
    while (!opens_clause(sentence, word));
    return word;
}

/* "moving" as "move", for "would you mind moving". */
static const char *as_a_command(const ProseReader *reader, const Lexeme *word)
{
    if (!text_ends_with(word->folded, "ing"))
        return word->text;
    const char *stem =
        text_slice(reader->scratch, word->folded, strlen(word->folded) - strlen("ing"));
    const char *longer = TEXT_JOIN(reader->scratch, "", stem, "e");
    return grammar_is_verb(reader->resolver, stem)     ? stem
           : grammar_is_verb(reader->resolver, longer) ? longer
                                                       : word->text;
}

/* The words as the grammar would have them: without the "to" of "I want the army to march", the
 * punctuation round them, and if they are `negated`, the "do not". */
static const char *plainly(const ProseReader *reader, const Lexeme *first, const Lexeme *end,
                           bool negated)
{
    TextList kept = {0};
    for (const Lexeme *word = first; word < end; word++) {
        const bool infinitive = text_equal(word->folded, "to") && word + 1 < end &&
                                (word[1].cues & CUE_VERB) != 0 && lexeme_is_lower_case(word + 1) &&
                                !text_equal(word[1].folded, "work");
        const bool auxiliary = text_equal(word->folded, "is") || text_equal(word->folded, "do") ||
                               text_equal(word->folded, "does");
        if (!infinitive &&
            !(auxiliary && word > first && (negated || text_equal(word->folded, "is"))) &&
            !(negated && (word->cues & CUE_NEGATES) != 0))
            LIST_PUSH(reader->scratch, &kept,
                      word == first ? as_a_command(reader, word) : word->text);
    }
    char *text = text_join(reader->scratch, " ", kept.at, kept.count);
    text += strspn(text, "(*");
    for (size_t length = strlen(text); length > 0 && strchr(".,;:!?)*", text[length - 1]) != NULL;)
        text[--length] = '\0';
    return text;
}

/* Any words make a name, so "create havoc at York" would form a force. A name in quotes is meant.
 */
static bool is_a_figure_of_speech(const Lexeme *first, InstructionList read)
{
    return first->line->role != LINE_ORDER && read.count == 1 && read.at->order.verb == VERB_FORM &&
           !read.at->cancel && islower((unsigned char)*read.at->order.detail) != 0 &&
           strchr(first->line->text, '"') == NULL;
}

static bool try_words(ProseSentence *sentence, const Lexeme *first, const Lexeme *end,
                      FoundOrder *found)
{
    const ProseReader *reader = sentence->reader;
    sentence->tried += end - first;
    return end - first > 1 &&
           sentence->tried <= TRIED_A_WORD_MAX * (sentence->end - sentence->first) &&
           sentence_try(reader->resolver, plainly(reader, first, end, found->negated),
                        &found->instructions) &&
           !is_a_figure_of_speech(first, found->instructions);
}

/* An order is a few verbs among names and small words, so it cannot run far into other text. */
static const Lexeme *furthest_end(const ProseSentence *sentence, const Lexeme *start)
{
    const Lexeme *end = start;
    for (int verbs = 0, others = 0; end < sentence->end && end - start < SENTENCE_WORDS_MAX;
         end++) {
        if (!lexeme_is_lower_case(end) || prose_may_be_in_a_name(sentence->reader, end))
            continue;
        verbs += (end->cues & CUE_VERB) != 0;
        others += (end->cues & (CUE_VERB | CUE_UNFINISHED | CUE_SIGN_OFF)) == 0;
        if (verbs > VERBS_MAX || others > OTHER_WORDS_MAX)
            break;
    }
    return end;
}

/* The longest order that starts at this word, and ends with a clause or its courtesies. */
static bool find_from(ProseSentence *sentence, const Lexeme *start, FoundOrder *found)
{
    found->start = start;
    for (found->end = furthest_end(sentence, start); found->end > start; found->end--) {
        if (!opens_clause(sentence, found->end))
            continue;
        const Lexeme *bare = found->end;
        while (bare > start && (bare[-1].cues & CUE_SIGN_OFF) != 0)
            bare--;
        if (try_words(sentence, start, bare, found) ||
            (bare != found->end && try_words(sentence, start, found->end, found)))
            return true;
    }
    return false;
}

/* An order opens with its verb, a name, a negation such as "never", or "garrison". */
static bool may_open_order(const ProseSentence *sentence, const Lexeme *word)
{
    return (word->cues & (CUE_VERB | CUE_NEGATES | CUE_MATTER)) != 0 ||
           text_ends_with(word->folded, "ing") ||
           prose_opens_with_name(sentence->reader, NAMED_KINDS, word, sentence->end);
}

static bool find_after_lead_in(ProseSentence *sentence, const Lexeme *clause, FoundOrder *found)
{
    const unsigned skipped = CUE_LEAD_IN | (found->negated ? CUE_NEGATES : 0);
    for (const Lexeme *word = clause; word < sentence->end; word++) {
        if (may_open_order(sentence, word) && find_from(sentence, word, found))
            return true;
        if ((word->cues & skipped) == 0 || (found->negated && word->stop != STOP_NONE))
            break;
    }
    return false;
}

/* "Never build at Erie" is an order as it stands, so the words are first tried as they are. */
static bool find_order(ProseSentence *sentence, const Lexeme *clause, FoundOrder *found)
{
    *found = (FoundOrder){0};
    if (find_after_lead_in(sentence, clause, found))
        return true;
    found->negated = true;
    return (lexemes_cues(clause, end_of_clause(sentence, clause)) & CUE_NEGATES) != 0 &&
           find_after_lead_in(sentence, clause, found);
}

static void add_clause(ProseSentence *sentence, const Lexeme *first, const Lexeme *end,
                       Clause clause)
{
    Arena *arena = sentence->reader->resolver->arena;
    clause.line = first->line;
    clause.text = lexemes_text(arena, first, end);
    LIST_PUSH(arena, sentence->clauses, clause);
}

/* The whole lines among these words, which stand before an order. */
static void add_lines_of_chat(ProseSentence *sentence, const Lexeme *first, const Lexeme *end)
{
    while (end > first && !end->opens_line)
        end--;
    if (end > first && first->opens_line)
        add_clause(sentence, first, end, (Clause){CLAUSE_CHAT});
}

static const Lexeme *past_lead_in(const Lexeme *first, const Lexeme *end)
{
    while (first + 1 < end && (first->cues & (CUE_LEAD_IN | CUE_VERB)) == CUE_LEAD_IN &&
           (lexeme_is_lower_case(first) || lexeme_is_lower_case(first + 1) ||
            first->stop != STOP_NONE))
        first++;
    return first;
}

/* Why these words are no order. NULL if they are one after all. */
static const char *fault_of(const ProseSentence *sentence, const Lexeme *first, const Lexeme *end)
{
    InstructionList unused;
    const ProseReader *reader = sentence->reader;
    first = past_lead_in(first, end);
    const Lexeme *furthest = furthest_end(sentence, first);
    return sentence_read(reader->resolver,
                         plainly(reader, first, furthest < end ? furthest : end, false), &unused);
}

static bool nearly_names_something(const ProseSentence *sentence, const Lexeme *first,
                                   const Lexeme *end)
{
    const char *fault = fault_of(sentence, first, end);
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
    bool capital = false;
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

/* Chat is passed over, but never what may be an order gone wrong. */
static bool looks_like_a_wish(const ProseSentence *sentence, const Lexeme *first, const Lexeme *end)
{
    ProseReader *reader = sentence->reader;
    const unsigned cues = lexemes_cues(first, end);
    const Lexeme *opening = past_lead_in(first, end);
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

/* Whether these words, next to an order in its sentence, leave it meaning what it says. */
static bool is_harmless(const ProseSentence *sentence, const Lexeme *first, const Lexeme *end,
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
        return !looks_like_a_wish(sentence, first, end);
    if ((first->cues & CUE_REASON) != 0)
        return !prose_names_any(sentence->reader, ANY_MEMBER, first, end) ||
               !looks_like_a_wish(sentence, first, end);
    /* What follows a comma may be the rest of a list, mistyped. */
    return (lexeme_is_lower_case(word) || (cues & CUE_PERSONAL) != 0) &&
           (cues & (CUE_NEGATES | CUE_MATTER)) == 0 &&
           !prose_names_any(sentence->reader, NAMED_KINDS, first, end) &&
           !nearly_names_something(sentence, before->start, end);
}

/* "Could you move ...?" asks for it, and "Should I move ...?" only asks. */
static bool is_a_question(const ProseSentence *sentence, const Lexeme *order)
{
    if (strchr(sentence->end[-1].text, '?') == NULL)
        return false;
    bool asks_you = false;
    for (const Lexeme *word = sentence->first; word < order; word++) {
        if (text_equal(word->folded, "think"))
            return true;
        asks_you |= text_equal(word->folded, "please") ||
                    (text_equal(word->folded, "you") && word > sentence->first &&
                     (word[-1].cues & CUE_WISH) != 0);
    }
    return !asks_you;
}

/* Of the one that ends here, by its punctuation alone. */
static const Lexeme *start_of_clause(const Lexeme *first, const Lexeme *end)
{
    const Lexeme *clause = end - 1;
    while (clause > first && clause[-1].stop == STOP_NONE)
        clause--;
    return clause;
}

/* A line that was wrapped may have left a "not" behind it, or the start of other words altogether.
 */
static bool continues_other_words(const Lexeme *chat, const Lexeme *order)
{
    if (chat == order || order[-1].stop != STOP_NONE || (order->cues & CUE_JOINS) != 0)
        return false;
    const Lexeme *clause = start_of_clause(chat, order);
    return lexeme_is_lower_case(order) && ((lexemes_cues(clause, order) & CUE_NEGATES) != 0 ||
                                           (order[-1].cues & CUE_UNFINISHED) != 0);
}

/* The mistake is named by its own line, and not by that of a greeting that runs on into it. */
static const Lexeme *past_lines_of_chat(const ProseSentence *sentence)
{
    const Lexeme *first = sentence->first;
    for (const Lexeme *word = first + 1; word < sentence->end; word++) {
        if (!word->opens_line)
            continue;
        if ((lexemes_cues(first, word) & (CUE_VERB | CUE_NEGATES | CUE_CONDITION | CUE_RETRACTS)) !=
                0 ||
            prose_names_any(sentence->reader, NAMED_KINDS, first, word))
            break;
        first = word;
    }
    return first;
}

/* As in "Carl wants to move ...", where the fault is in the words before the order. */
static bool hides_an_order(ProseSentence *sentence, const Lexeme *first)
{
    FoundOrder found = {0};
    const Lexeme *verb = past_lead_in(first, sentence->end);
    const Lexeme *opening = verb;
    while (verb < sentence->end && (verb->cues & CUE_VERB) == 0)
        verb++;
    sentence->tried = 0;
    return verb > opening && verb < sentence->end && find_from(sentence, verb, &found);
}

static void leave_unread(ProseSentence *sentence)
{
    static const char not_plain[] = "this may be an order, but it is not a plain one. Give the "
                                    "order alone, on a line of its own.";
    const Lexeme *first = past_lines_of_chat(sentence);
    const Lexeme *end = sentence->end;
    const unsigned cues = lexemes_cues(first, end);
    const char *fault = hides_an_order(sentence, first) ? NULL : fault_of(sentence, first, end);
    if ((cues & CUE_RETRACTS) != 0)
        fault = "this seems to take something back. Take it out, with whatever you do not mean. An "
                "order from an earlier message stands until you cancel it.";
    else if ((cues & CUE_CONDITION) != 0 && (fault == NULL || !text_ends_with(fault, "?")))
        fault =
            "an order must say who does what this turn, with no condition, choice or exception. "
            "Give it plainly, or leave it out.";
    add_clause(sentence, first, end,
               (Clause){CLAUSE_UNREAD, .fault = fault != NULL ? fault : not_plain});
}

/* Gives how many orders it added, or -1 if some of the other words cast doubt on them. */
static int read_clauses(ProseSentence *sentence)
{
    int count = 0;
    FoundOrder before = {0};
    const Lexeme *chat = sentence->first;
    for (const Lexeme *clause = chat; clause < sentence->end;) {
        FoundOrder found;
        if (!find_order(sentence, clause, &found)) {
            clause = end_of_clause(sentence, clause);
            continue;
        }
        const bool under_negation =
            before.negated && !found.negated && text_equal(clause->folded, "and");
        if (!is_harmless(sentence, chat, clause, count > 0 ? &before : NULL) || under_negation ||
            continues_other_words(chat, clause) || is_a_question(sentence, found.start))
            return -1;
        const Lexeme *start = found.negated ? clause : found.start;
        add_lines_of_chat(sentence, chat, start);
        add_clause(sentence, start, found.end,
                   (Clause){found.negated ? CLAUSE_NEGATED : CLAUSE_ORDER,
                            .instructions = found.instructions});
        count++;
        before = found;
        chat = clause = found.end;
    }
    return count == 0 || is_harmless(sentence, chat, sentence->end, &before) ? count : -1;
}

/* A heading such as "First Brigade:" is no order. In a file of orders, only plain chat is chat. */
static bool is_chat(const ProseSentence *sentence, bool after_order)
{
    const Lexeme *first = sentence->first;
    const unsigned cues = lexemes_cues(first, sentence->end);
    if (first->line->number == 0 && !after_order)
        return false;
    if (text_ends_with(sentence->end[-1].text, ":"))
        return (cues & CUE_CONDITION) == 0 &&
               (lexemes_cues(start_of_clause(first, sentence->end), sentence->end) & CUE_NEGATES) ==
                   0;
    const bool qualifies =
        after_order && (cues & CUE_CONDITION) != 0 && (first->cues & CUE_QUALIFIES) != 0;
    if ((cues & CUE_RETRACTS) != 0 || qualifies ||
        looks_like_a_wish(sentence, first, sentence->end))
        return false;
    return first->line->role != LINE_ORDER || (cues & CUE_PERSONAL) != 0 || after_order ||
           sentence->end[-1].stop == STOP_SENTENCE;
}

static bool has_an_order(const ClauseList *clauses)
{
    return clauses->count > 0 && clauses->at[clauses->count - 1].kind == CLAUSE_ORDER;
}

static void read_sentence(ProseSentence *sentence)
{
    const int earlier = sentence->clauses->count;
    const int orders = read_clauses(sentence);
    if (orders > 0)
        return;
    sentence->clauses->count = earlier;
    if (sentence->reader->quiet)
        add_clause(sentence, sentence->first, sentence->first + 1, (Clause){CLAUSE_UNREAD});
    else if (orders == 0 && is_chat(sentence, has_an_order(sentence->clauses)))
        add_clause(sentence, sentence->first, sentence->end, (Clause){CLAUSE_CHAT});
    else
        leave_unread(sentence);
}

/* A name may hold any punctuation, so the whole of it is tried first. */
static bool read_as_it_stands(ProseReader *reader, Paragraph paragraph, ClauseList *clauses)
{
    Arena *arena = reader->resolver->arena;
    Clause clause = {CLAUSE_ORDER, paragraph.first, paragraph.first->text};
    if (paragraph.count > 1 || text_ends_with(clause.text, "?") ||
        !sentence_try(reader->resolver, clause.text, &clause.instructions) ||
        is_a_figure_of_speech(&(Lexeme){.line = paragraph.first}, clause.instructions))
        return false;
    LIST_PUSH(arena, clauses, clause);
    return true;
}

void prose_read(ProseReader *reader, Paragraph paragraph, ClauseList *clauses)
{
    if (read_as_it_stands(reader, paragraph, clauses))
        return;
    prose_prepare(reader);
    Arena *arena = arena_new();
    const LexemeList words = lexemes_read(arena, &reader->cues, paragraph.first, paragraph.count);
    lexemes_mark_months(arena, words, prospect_orders_month(reader->resolver->picture));
    FOR_ITEMS (Lexeme, word, words)
        word->cues |= grammar_is_verb(reader->resolver, word->folded) ? CUE_VERB : 0;
    const Lexeme *first = words.at;
    FOR_ITEMS (const Lexeme, word, words) {
        if (word->stop != STOP_SENTENCE && word + 1 < word_end)
            continue;
        arena_reset(reader->scratch);
        read_sentence(&(ProseSentence){reader, first, word + 1, .clauses = clauses});
        first = word + 1;
    }
    arena_free(arena);
}
