#include "intel/prose.h"

#include "intel/prose_search.h"
#include "intel/prospect.h"
#include "intel/wish.h"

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
    const Lexeme *verb = prose_past_lead_in(first, sentence->end);
    const Lexeme *opening = verb;
    while (verb < sentence->end && (verb->cues & CUE_VERB) == 0)
        verb++;
    sentence->tried = 0;
    return verb > opening && verb < sentence->end && prose_find_from(sentence, verb, &found);
}

static void leave_unread(ProseSentence *sentence)
{
    static const char not_plain[] = "this may be an order, but it is not a plain one. Give the "
                                    "order alone, on a line of its own.";
    const Lexeme *first = past_lines_of_chat(sentence);
    const Lexeme *end = sentence->end;
    const unsigned cues = lexemes_cues(first, end);
    const char *fault =
        hides_an_order(sentence, first) ? NULL : prose_fault_of(sentence, first, end);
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
        if (!prose_find_order(sentence, clause, &found)) {
            clause = prose_end_of_clause(sentence, clause);
            continue;
        }
        const bool under_negation =
            before.negated && !found.negated && text_equal(clause->folded, "and");
        if (!wish_is_harmless(sentence, chat, clause, count > 0 ? &before : NULL) ||
            under_negation || continues_other_words(chat, clause) ||
            is_a_question(sentence, found.start))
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
    return count == 0 || wish_is_harmless(sentence, chat, sentence->end, &before) ? count : -1;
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
    if ((cues & CUE_RETRACTS) != 0 || qualifies || wish_may_be_in(sentence, first, sentence->end))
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
        prose_is_figure_of_speech(&(Lexeme){.line = paragraph.first}, clause.instructions))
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
    Lexeme *first = words.at;
    FOR_ITEMS (Lexeme, word, words) {
        if (word->stop != STOP_SENTENCE && word + 1 < word_end)
            continue;
        arena_reset(reader->scratch);
        wish_mark_verbs(reader, first, word + 1);
        read_sentence(&(ProseSentence){reader, first, word + 1, .clauses = clauses});
        first = word + 1;
    }
    arena_free(arena);
}
