#include "report/state/brief.h"

#include "report/state/lists.h"
#include "report/state/standing.h"

const Vocabulary errand_words = {WORDS("news", "order", "map", "forces", "decide", "battle",
                                       "upcoming", "yard", "players", "victory", "orders",
                                       "proposals", "deadline")};

enum {
    WORDS_AROUND_AN_ITEM = 4, /* its bullet, and on a page its link */
    WORDS_AROUND_ALL = 36,    /* the headings, and the lines that tell of what was left out */
    WORDS_KEPT_FOR_THE_PAST = 100,
};

static int count_words(Arena *arena, const char *text)
{
    return text_split(arena, text, " ").count;
}

static int cost_of(Arena *arena, BriefItems items)
{
    int words = 0;
    FOR_ITEMS (const BriefItem, item, items)
        words += count_words(arena, item->text) + WORDS_AROUND_AN_ITEM;
    return words;
}

/* Those that fit in so many words, in their order. */
static BriefItems fit(Arena *arena, BriefItems items, int words)
{
    BriefItems kept = {0};
    FOR_ITEMS (const BriefItem, item, items) {
        LIST_PUSH(arena, &kept, *item);
        kept.count -= cost_of(arena, kept) > words;
    }
    return kept;
}

static BriefItems standing_of(const Picture *picture)
{
    const char *const texts[] = {report_aim(picture), report_how_to_score(picture)};
    BriefItems items = {0};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        if (*texts[i] != '\0')
            LIST_PUSH(picture->arena, &items, (BriefItem){texts[i], ERRAND_VICTORY});
    }
    return items;
}

static void add_item(Doc *doc, Table *table, const char *heading, BriefItem item)
{
    doc_item(doc, "%s", item.text);
    TABLE_ROW(table, cell_text(heading), cell_text(item.text),
              cell_text(word_of(&errand_words, (int)item.errand)),
              cell_text(item.subject != NULL ? item.subject : ""));
}

/* `rest` is where the items that were left out can be found. */
static void add_section(Doc *doc, Table *table, const char *heading, BriefItems kept, int of,
                        Errand rest)
{
    if (of > 0)
        doc_heading(doc, "%s", heading);
    FOR_ITEMS (const BriefItem, item, kept)
        add_item(doc, table, heading, *item);
    if (of > kept.count)
        add_item(doc, table, heading,
                 (BriefItem){text_format(doc->arena, "And %d more.", of - kept.count), rest});
}

void report_brief(Doc *doc, const Picture *picture, LastTurn turn, BriefItems notices)
{
    static const Column columns[] = {
        {"section", "Section"}, {"text", "Item"}, {"errand", "Errand"}, {"subject", "Subject"}};
    Arena *arena = doc->arena;
    const BriefItems past = brief_past(picture, turn);
    const BriefItems of_war = brief_needs(picture);
    BriefItems needs = notices;
    FOR_ITEMS (const BriefItem, item, of_war)
        LIST_PUSH(arena, &needs, *item);
    const BriefItems standing = standing_of(picture);

    int words = BRIEF_WORDS_MAX - WORDS_AROUND_ALL - count_words(arena, doc->title);
    const BriefItems standing_kept = fit(arena, standing, words / 3);
    words -= cost_of(arena, standing_kept);
    const BriefItems needs_kept =
        fit(arena, needs, words - min_int(cost_of(arena, past), WORDS_KEPT_FOR_THE_PAST));
    const BriefItems past_kept = fit(arena, past, words - cost_of(arena, needs_kept));

    Table *table = DOC_DATA(doc, columns);
    const bool begun = past.count > 0 && picture->war->state != WAR_OVER;
    if (!begun)
        add_section(doc, table, "How the war stands", standing_kept, standing.count,
                    ERRAND_VICTORY);
    add_section(doc, table, "What happened", past_kept, past.count, ERRAND_NEWS);
    add_section(doc, table, "What needs you", needs_kept, needs.count, ERRAND_UPCOMING);
    if (begun)
        add_section(doc, table, "How the war stands", standing_kept, standing.count,
                    ERRAND_VICTORY);
}
