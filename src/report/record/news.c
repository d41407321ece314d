/* Events as a gazette, month by month, of report/record/record.h. */
#include "report/record/record.h"

#include <stdlib.h>

#include "report/cells.h"
#include "report/names.h"

typedef struct {
    const Event *event;
    Date heading; /* the month or season that it stands under */
    int rank;     /* of that heading */
    int position;
} Item;

typedef LIST(Item) ItemList;

/* A battle and the marches around it are one story. */
static Topic department_of(const Event *event)
{
    return event->topic == TOPIC_CAMPAIGN ? TOPIC_BATTLE : event->topic;
}

/* Under each heading the weightiest topics come first, and each in the order that it happened. */
static int compare_items(const void *left, const void *right)
{
    const Item *a = left;
    const Item *b = right;
    if (a->rank != b->rank)
        return a->rank - b->rank;
    const int by_department = (int)department_of(a->event) - (int)department_of(b->event);
    return by_department != 0 ? by_department : a->position - b->position;
}

static bool is_wanted(const Event *event, Edition edition)
{
    return event->date >= edition.since && (!event->minor || edition.minor_too) &&
           (edition.topics == 0 || (edition.topics & 1U << event->topic) != 0) &&
           (edition.place == NULL || text_equal(event->place, edition.place->key));
}

static ItemList choose_items(Arena *arena, const Picture *picture, Edition edition)
{
    ItemList items = {0};
    FOR_EACH (const Event, event, picture->events) {
        const Date heading = edition.by_season ? date_season_start(event->date) : event->date;
        if (is_wanted(event, edition))
            LIST_PUSH(
                arena, &items,
                (Item){event, heading, edition.newest_first ? -heading : heading, items.count});
    }
    if (items.count > 0)
        qsort(items.at, (size_t)items.count, sizeof(Item), compare_items);
    return items;
}

/* The word in the margin. A season's fighting is told month by month. */
static const char *rubric_of(Arena *arena, const Event *event, Edition edition)
{
    static const char *const rubrics[TOPIC_COUNT] = {
        [TOPIC_WAR] = "The war",   [TOPIC_BATTLE] = "The front", [TOPIC_MUSTER] = "Recruits",
        [TOPIC_ARMY] = "Armies",   [TOPIC_TRIBES] = "Tribes",    [TOPIC_LAKES] = "Lakes",
        [TOPIC_SUPPLY] = "Supply", [TOPIC_ORDERS] = "Orders",    [TOPIC_UMPIRE] = "Umpire"};
    const Topic department = department_of(event);
    return department == TOPIC_BATTLE && edition.by_season
               ? text_split(arena, date_name(arena, event->date), " ").at[0]
               : rubrics[department];
}

/* The subject whose whole name `text` opens with, or NULL. "York Column" is not York. */
static const EventSubject *subject_at(const char *text, EventSubjectList subjects)
{
    const EventSubject *found = NULL;
    size_t longest = 0;
    FOR_ITEMS (const EventSubject, subject, subjects) {
        const size_t length = strlen(subject->name);
        if (length > longest && text_opens_with_name(text, subject->name)) {
            found = subject;
            longest = length;
        }
    }
    return found;
}

/* What is gone from the world keeps a page only as the subject of its own history. */
static bool has_page(const Picture *picture, const Event *event, const EventSubject *subject)
{
    FOR_STATE_KINDS (kind) {
        if (text_equal(record_type(kind)->noun, subject->noun) &&
            picture_find(picture, kind, subject->key) != NULL)
            return true;
    }
    return text_equal(event->subject, subject->key);
}

/* Links the names in the sentence with which the last fact ends. */
static void link_names(Doc *doc, const Picture *picture, const Event *event)
{
    Block *fact = &doc->blocks.at[doc->blocks.count - 1];
    const EventSubjectList subjects = event_subjects(doc->arena, event);
    const char *text = fact->cell.text;
    if (subjects.count == 0 || *event->text == '\0')
        return;
    for (size_t at = strlen(text) - strlen(event->text); text[at] != '\0';) {
        const EventSubject *subject = subject_at(text + at, subjects);
        const size_t length = subject != NULL ? strlen(subject->name) : 0;
        if (subject != NULL && has_page(picture, event, subject))
            LIST_PUSH(doc->arena, &fact->links,
                      (TextLink){at, length, subject->key, subject->noun});
        at += length + strcspn(text + at + length, " (");
        at += text[at] != '\0';
    }
}

static void tell(Doc *doc, const Picture *picture, const char *label, const Event *event)
{
    doc_fact(doc, label, cell_text(event->text));
    link_names(doc, picture, event);
}

static void run_on(Doc *doc, const Picture *picture, Cell *paragraph, const Event *event)
{
    paragraph->text = TEXT_JOIN(doc->arena, " ", paragraph->text, event->text);
    link_names(doc, picture, event);
}

/* Short items run on into one paragraph, but each battle has its own. */
static bool begins_story(const Picture *picture, const Cell *paragraph, const Event *event,
                         const Event *previous)
{
    enum { PARAGRAPH_BYTES = 1000 };
    return event->topic != previous->topic || strlen(paragraph->text) > PARAGRAPH_BYTES ||
           (event->topic == TOPIC_BATTLE &&
            picture_find(picture, RECORD_BATTLE, event->subject) != NULL);
}

static void add_paragraphs(Doc *doc, const Picture *picture, ItemList items, Edition edition)
{
    Arena *arena = doc->arena;
    const char *rubric = "";
    FOR_ITEMS (const Item, item, items) {
        const Event *event = item->event;
        const char *previous = rubric;
        rubric = rubric_of(arena, event, edition);
        const bool new_heading = item == items.at || item->heading != item[-1].heading;
        if (new_heading)
            doc_heading(doc, "%s",
                        (edition.by_season ? date_season_name : date_name)(arena, item->heading));
        const bool new_rubric = new_heading || !text_equal(rubric, previous);
        Cell *paragraph = &doc->blocks.at[doc->blocks.count - 1].cell;
        if (new_rubric || begins_story(picture, paragraph, event, item[-1].event))
            tell(doc, picture, new_rubric ? rubric : "", event);
        else
            run_on(doc, picture, paragraph, event);
    }
}

/* "regiment:41st-foot place:york" */
static Cell cell_subjects(Arena *arena, const Event *event)
{
    const EventSubjectList subjects = event_subjects(arena, event);
    TextList keys = {0};
    FOR_ITEMS (const EventSubject, subject, subjects)
        LIST_PUSH(arena, &keys, TEXT_JOIN(arena, ":", subject->noun, subject->key));
    return cell_text(text_join(arena, " ", keys.at, keys.count));
}

static Cell cell_amount(Arena *arena, const Event *event, const char *name)
{
    int value = 0;
    return event_number(arena, event, name, &value) ? cell_number(value) : cell_unknown();
}

/* The commonest numbers have columns of their own too, for a spreadsheet to sum. */
static void add_data(Doc *doc, ItemList items)
{
    static const Column columns[] = {
        {"year", "Year"},         {"month", "Month"},     {"topic", "Topic"},
        {"subject", "Subject"},   {"place", "Place"},     {"known_to", "Known to"},
        {"text", "News"},         {"kind", "Kind"},       {"side", "Side"},
        {"subjects", "Subjects"}, {"numbers", "Numbers"}, {"men", "Men"},
        {"guns", "Guns"},         {"supply", "Supply"}};
    Arena *arena = doc->arena;
    Table *table = DOC_DATA(doc, columns);
    FOR_ITEMS (const Item, item, items) {
        const Event *event = item->event;
        TABLE_ROW(table, cell_year(event->date), cell_month(event->date),
                  CELL_WORD(topic_words, event->topic), cell_text(event->subject),
                  cell_text(event->place), CELL_WORD(audience_words, event->audience),
                  cell_text(event->text), CELL_WORD(event_kind_words, event->kind),
                  cell_side(event->side), cell_subjects(arena, event), cell_text(event->numbers),
                  cell_amount(arena, event, "men"), cell_amount(arena, event, "guns"),
                  cell_amount(arena, event, "supply"));
    }
}

void report_news(Doc *doc, const Picture *picture, Edition edition)
{
    const ItemList items = choose_items(doc->arena, picture, edition);
    if (doc->main == NULL)
        add_data(doc, items);
    if (items.count == 0 && !edition.or_nothing)
        doc_paragraph(doc, "There is no news.");
    add_paragraphs(doc, picture, items, edition);
}

static bool is_about(Arena *arena, const Event *event, const char *key, const char *noun)
{
    if (text_equal(event->place, key) && (noun == NULL || text_equal(noun, "place")))
        return true;
    if (!text_equal(event->subject, key))
        return false;
    const EventSubjectList subjects = event_subjects(arena, event);
    bool about = noun == NULL || subjects.count == 0;
    FOR_ITEMS (const EventSubject, subject, subjects)
        about = about ||
                (text_equal(subject->key, key) &&
                 text_equal(text_equal(subject->noun, "port") ? "place" : subject->noun, noun));
    return about;
}

void report_history(Doc *doc, const Picture *picture, const char *key, const char *noun)
{
    bool begun = false;
    FOR_EACH (const Event, event, picture->events) {
        if (!is_about(doc->arena, event, key, noun))
            continue;
        if (!begun)
            doc_heading(doc, "History");
        begun = true;
        tell(doc, picture, date_name(doc->arena, event->date), event);
    }
}
