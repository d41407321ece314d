/* prose_expect_new_forces, of intel/prose.h. */
#include "intel/prose.h"

/* On average, which keeps the work in proportion to the file. */
enum { RETRIES_A_PARAGRAPH = 8 };

typedef LIST(Paragraph *) ParagraphQueue;

typedef struct {
    ProseReader *reader;
    Arena *arena;
    Index waiting; /* by each word: the paragraphs that hold it, and could not yet be read */
    ParagraphQueue queue;
} Forming;

static TextList words_of(Arena *arena, Paragraph paragraph)
{
    TextList all = {0};
    for (const OrderLine *line = paragraph.first; line < paragraph.first + paragraph.count;
         line++) {
        const TextList words = text_split(arena, text_fold(arena, line->text), "-");
        FOR_ITEMS (const char *const, word, words)
            LIST_PUSH(arena, &all, *word);
    }
    return all;
}

static bool may_form(TextList words)
{
    FOR_ITEMS (const char *const, word, words) {
        if (text_starts_with(*word, "form") || text_starts_with(*word, "creat"))
            return true;
    }
    return false;
}

static void wait_for_words(Forming *forming, Paragraph *paragraph, TextList words)
{
    FOR_ITEMS (const char *const, word, words) {
        ParagraphQueue *holders = index_get(&forming->waiting, *word);
        if (holders == NULL)
            index_put(&forming->waiting, *word, holders = NEW(forming->arena, ParagraphQueue));
        LIST_PUSH(forming->arena, holders, paragraph);
    }
}

/* Whatever names the new force holds each word of its name, so the rarest will find them all. */
static void wake_those_who_name(Forming *forming, const char *name)
{
    const TextList words = text_split(forming->arena, text_fold(forming->arena, name), "-");
    const ParagraphQueue *fewest = NULL;
    FOR_ITEMS (const char *const, word, words) {
        const ParagraphQueue *holders = index_get(&forming->waiting, *word);
        if (holders == NULL)
            return;
        fewest = fewest == NULL || holders->count < fewest->count ? holders : fewest;
    }
    for (int i = 0; fewest != NULL && i < fewest->count; i++)
        LIST_PUSH(forming->arena, &forming->queue, fewest->at[i]);
}

/* False if some of it could not be read. */
static bool expect_forces_of(Forming *forming, Paragraph paragraph)
{
    const NameResolver *resolver = forming->reader->resolver;
    ClauseList clauses = {0};
    bool whole = true;
    prose_read(forming->reader, paragraph, &clauses);
    FOR_ITEMS (const Clause, clause, clauses) {
        const Instruction *first = clause->instructions.at;
        whole = whole && clause->kind != CLAUSE_UNREAD;
        if (clause->kind == CLAUSE_ORDER && first->order.verb == VERB_FORM && !first->cancel &&
            resolver_by_key(resolver, A_FORCE, first->order.subject) == NULL) {
            prose_expect_force(forming->reader, &first->order);
            wake_those_who_name(forming, first->order.detail);
        }
    }
    return whole;
}

void prose_expect_new_forces(ProseReader *reader, ReadParagraphList paragraphs)
{
    Arena *arena = arena_new();
    Forming forming = {reader, arena, .waiting.arena = arena};
    Arena *scratch = arena_new();
    reader->quiet = true;
    FOR_ITEMS (ReadParagraph, each, paragraphs) {
        arena_reset(scratch);
        if (each->counts && may_form(words_of(scratch, each->paragraph)) &&
            !expect_forces_of(&forming, each->paragraph))
            wait_for_words(&forming, &each->paragraph, words_of(arena, each->paragraph));
    }
    for (int i = 0; i < forming.queue.count && i < RETRIES_A_PARAGRAPH * paragraphs.count; i++)
        expect_forces_of(&forming, *forming.queue.at[i]);
    reader->quiet = false;
    arena_free(scratch);
    arena_free(arena);
}
