#include "intel/paragraph.h"

#include "intel/grammar.h"
#include "intel/sentence.h"

enum {
    PARAGRAPH_LINES_MAX = 12,
    WRAPPED_WIDTH_MIN = 55, /* mail programs wrap at 60 to 80 columns, between words */
    WRAPPED_WIDTH_MAX = 80,
    NAME_WORDS_MAX = 10
};

/* Names */

static void learn_name(ProseReader *reader, const char *name)
{
    Arena *arena = reader->name_words.arena;
    const TextList words = text_split(arena, text_fold(arena, name), "-");
    for (int i = 0; i < words.count; i++) {
        index_put(&reader->name_words, words.at[i], arena);
        if (i > 0)
            index_put(&reader->name_words, TEXT_JOIN(arena, "-", words.at[i - 1], words.at[i]),
                      arena);
    }
}

static void learn_names(ProseReader *reader)
{
    const NameResolver *resolver = reader->resolver;
    FOR_KINDS (kind) {
        const RecordList *records = &resolver->picture->lists[kind];
        for (int i = 0; (NAMED_KINDS & KIND_BIT(kind)) != 0 && i < records->count; i++)
            learn_name(reader, record_at(records, i)->name);
    }
    FOR_EACH (const Order, order, resolver->picture->orders) {
        if (order->verb == VERB_FORM)
            learn_name(reader, order->detail);
    }
}

ProseReader prose_open(NameResolver *resolver)
{
    return (ProseReader){resolver, .name_words.arena = arena_new(), .scratch = arena_new()};
}

void prose_prepare(ProseReader *reader)
{
    if (reader->cues.count == 0) {
        reader->cues = cues_index(reader->name_words.arena);
        learn_names(reader);
    }
}

void prose_close(ProseReader *reader)
{
    arena_free(reader->name_words.arena);
    arena_free(reader->scratch);
}

void prose_expect_force(ProseReader *reader, const Order *form)
{
    resolver_expect_force(reader->resolver, form);
    learn_name(reader, form->detail);
}

/* A key, such as us-rifles, is one word that folds to several. */
bool prose_may_be_in_a_name(const ProseReader *reader, const Lexeme *word)
{
    return index_get(&reader->name_words, word->folded) != NULL ||
           strchr(word->folded, '-') != NULL;
}

bool prose_opens_with_name(ProseReader *reader, KindSet kinds, const Lexeme *first,
                           const Lexeme *end)
{
    const char *name = "";
    for (const Lexeme *last = first;
         last < end && last - first < NAME_WORDS_MAX && prose_may_be_in_a_name(reader, last);
         last++) {
        name = TEXT_JOIN(reader->scratch, "-", name, last->folded);
        if (resolver_find_folded(reader->resolver, kinds, name) != NULL)
            return true;
    }
    return false;
}

bool prose_names_any(ProseReader *reader, KindSet kinds, const Lexeme *first, const Lexeme *end)
{
    while (first < end && !prose_opens_with_name(reader, kinds, first, end))
        first++;
    return first < end;
}

/* Paragraphs */

static bool is_an_order(const ProseReader *reader, const char *text)
{
    InstructionList unused;
    return sentence_try(reader->resolver, text, &unused);
}

/* Whether the line is as long as one that was wrapped, and the next opens no sentence of its own.
 */
static bool seems_wrapped(const ProseReader *reader, const Lexeme *first, const Lexeme *after)
{
    const int width = text_width(first->line->text, strlen(first->line->text));
    const bool verb = grammar_is_verb(reader->resolver, after->folded);
    if (width < WRAPPED_WIDTH_MIN || width > WRAPPED_WIDTH_MAX)
        return false;
    if (!lexeme_is_lower_case(after))
        return text_equal(after->text, "I") || !(verb || (after->cues & CUE_LEAD_IN) != 0);
    /* The next order may be to a force that this one forms, and so not be readable yet. */
    return !(verb &&
             (is_an_order(reader, after->line->text) || is_an_order(reader, first->line->text))) ||
           (lexemes_cues(first, after) & (CUE_NEGATES | CUE_CONDITION)) != 0;
}

static bool runs_on(ProseReader *reader, const OrderLine *line)
{
    const OrderLine *next = line + 1;
    if (next->number != line->number + 1 || next->role != line->role || next->part != line->part)
        return false;
    arena_reset(reader->scratch);
    const LexemeList words = lexemes_read(reader->scratch, &reader->cues, line, 2);
    const Lexeme *after = words.at + 1;
    while (after < LIST_END(words) && !after->opens_line)
        after++;
    if (after >= LIST_END(words) || after[-1].stop == STOP_SENTENCE)
        return false;

    const char *pair = TEXT_JOIN(reader->scratch, "-", after[-1].folded, after->folded);
    const bool unfinished =
        after[-1].stop == STOP_CLAUSE || (after[-1].cues & CUE_UNFINISHED) != 0 ||
        text_equal(after[-1].text, "then") || text_equal(after->text, "then") ||
        index_get(&reader->name_words, pair) != NULL ||
        (lexeme_is_lower_case(after) && (after->cues & (CUE_UNFINISHED | CUE_CONDITION)) != 0);
    return (unfinished || seems_wrapped(reader, words.at, after)) &&
           !(is_an_order(reader, next->text) &&
             (text_ends_with(line->text, ":") || is_an_order(reader, line->text)));
}

Paragraph prose_paragraph(ProseReader *reader, const OrderLine *first, const OrderLine *end)
{
    Paragraph paragraph = {first, 1};
    if (first + 1 < end)
        prose_prepare(reader);
    while (first + paragraph.count < end && paragraph.count < PARAGRAPH_LINES_MAX &&
           runs_on(reader, first + paragraph.count - 1))
        paragraph.count++;
    return paragraph;
}

unsigned prose_cues(ProseReader *reader, Paragraph paragraph)
{
    prose_prepare(reader);
    arena_reset(reader->scratch);
    const LexemeList words =
        lexemes_read(reader->scratch, &reader->cues, paragraph.first, paragraph.count);
    return lexemes_cues(words.at, LIST_END(words));
}
