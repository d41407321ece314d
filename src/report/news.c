#include "report/news.h"

#include <stdlib.h>

#include "report/cells.h"

typedef struct {
    const Event *event;
    Date heading; /* the month or season that it stands under */
    int rank;     /* of that heading */
    int position;
} Item;

typedef LIST(Item) ItemList;

/* Under each heading the weightiest topics come first, and each in the order that it happened. */
static int compare_items(const void *left, const void *right)
{
    const Item *a = left;
    const Item *b = right;
    if (a->rank != b->rank)
        return a->rank - b->rank;
    /* A battle and the marches around it are one story. */
    const Topic a_topic = a->event->topic == TOPIC_CAMPAIGN ? TOPIC_BATTLE : a->event->topic;
    const Topic b_topic = b->event->topic == TOPIC_CAMPAIGN ? TOPIC_BATTLE : b->event->topic;
    return a_topic != b_topic ? (int)a_topic - (int)b_topic : a->position - b->position;
}

static ItemList choose_items(Arena *arena, const Picture *picture, Edition edition)
{
    ItemList items = {0};
    FOR_EACH (const Event, event, picture->events) {
        const Date heading =
            edition.by_season ? event->date - event->date % MONTHS_IN_SEASON : event->date;
        if (event->date >= edition.since && (!event->minor || edition.minor_too))
            LIST_PUSH(
                arena, &items,
                (Item){event, heading, edition.newest_first ? -heading : heading, items.count});
    }
    if (items.count > 0)
        qsort(items.at, (size_t)items.count, sizeof(Item), compare_items);
    return items;
}

void report_news(Doc *doc, const Picture *picture, Edition edition)
{
    static const Column columns[] = {
        {"year", "Year"},   {"month", "Month"},       {"topic", "Topic"}, {"subject", "Subject"},
        {"place", "Place"}, {"known_to", "Known to"}, {"text", "News"}};
    Table *table = doc->main == NULL ? DOC_DATA(doc, columns) : NULL;
    const ItemList items = choose_items(doc->arena, picture, edition);
    if (items.count == 0)
        doc_paragraph(doc, "There is no news.");
    FOR_ITEMS (const Item, item, items) {
        const Event *event = item->event;
        if (item == items.at || item->heading != item[-1].heading)
            doc_heading(
                doc, "%s",
                (edition.by_season ? date_season_name : date_name)(doc->arena, item->heading));
        doc_item(doc, "%s", event->text);
        if (table != NULL)
            TABLE_ROW(table, cell_year(event->date), cell_month(event->date),
                      CELL_WORD(topic_words, event->topic), cell_text(event->subject),
                      cell_text(event->place), CELL_WORD(audience_words, event->audience),
                      cell_text(event->text));
    }
}

void report_history(Doc *doc, const Picture *picture, const char *key)
{
    bool begun = false;
    FOR_EACH (const Event, event, picture->events) {
        if (!text_equal(event->subject, key) && !text_equal(event->place, key))
            continue;
        if (!begun)
            doc_heading(doc, "History");
        begun = true;
        doc_fact(doc, date_name(doc->arena, event->date), cell_text(event->text));
    }
}
