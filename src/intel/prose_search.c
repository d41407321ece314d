#include "intel/prose_search.h"

#include <ctype.h>

#include "intel/grammar.h"
#include "intel/sentence.h"

/* These keep the work in proportion to the words. What they cut short is left unread. */
enum { TRIED_A_WORD_MAX = 24, VERBS_MAX = 4, OTHER_WORDS_MAX = 6 };

static bool opens_clause(const ProseSentence *sentence, const Lexeme *word)
{
    return word == sentence->first || word == sentence->end || word->opens_line ||
           word[-1].stop != STOP_NONE || (word->cues & (CUE_JOINS | CUE_REASON)) != 0;
}

const Lexeme *prose_end_of_clause(const ProseSentence *sentence, const Lexeme *word)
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
bool prose_is_figure_of_speech(const Lexeme *first, InstructionList read)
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
           !prose_is_figure_of_speech(first, found->instructions);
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
        others += (end->cues & (CUE_VERB | CUE_UNFINISHED | CUE_SIGN_OFF | CUE_JOINS)) == 0;
        if (verbs > VERBS_MAX || others > OTHER_WORDS_MAX)
            break;
    }
    return end;
}

bool prose_find_from(ProseSentence *sentence, const Lexeme *start, FoundOrder *found)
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
        if (may_open_order(sentence, word) && prose_find_from(sentence, word, found))
            return true;
        if ((word->cues & skipped) == 0 || (found->negated && word->stop != STOP_NONE))
            break;
    }
    return false;
}

/* "Never build at Erie" is an order as it stands, so the words are first tried as they are. */
bool prose_find_order(ProseSentence *sentence, const Lexeme *clause, FoundOrder *found)
{
    *found = (FoundOrder){0};
    if (find_after_lead_in(sentence, clause, found))
        return true;
    found->negated = true;
    return (lexemes_cues(clause, prose_end_of_clause(sentence, clause)) & CUE_NEGATES) != 0 &&
           find_after_lead_in(sentence, clause, found);
}

const Lexeme *prose_past_lead_in(const Lexeme *first, const Lexeme *end)
{
    while (first + 1 < end && (first->cues & (CUE_LEAD_IN | CUE_VERB)) == CUE_LEAD_IN &&
           (lexeme_is_lower_case(first) || lexeme_is_lower_case(first + 1) ||
            first->stop != STOP_NONE))
        first++;
    return first;
}

const char *prose_fault_of(const ProseSentence *sentence, const Lexeme *first, const Lexeme *end)
{
    InstructionList unused;
    const ProseReader *reader = sentence->reader;
    first = prose_past_lead_in(first, end);
    const Lexeme *furthest = furthest_end(sentence, first);
    return sentence_read(reader->resolver,
                         plainly(reader, first, furthest < end ? furthest : end, false), &unused);
}
