/* One thing's own page, of report/state/situation.h. */
#include "report/state/situation.h"

#include "base/guess.h"
#include "report/cells.h"
#include "report/names.h"
#include "report/record/record.h"
#include "report/state/posture.h"
#include "rules/reserve.h"

typedef RECORDS(const Record) Matches;

/* A port and its place share a page. */
static const char *noun_of_page(const char *noun)
{
    return noun != NULL && text_equal(noun, "port") ? "place" : noun;
}

static Matches find_matches(const Picture *picture, const char *text, const char *noun)
{
    Matches matches = {0};
    for (int i = 0; i < PAGED_KIND_COUNT; i++) {
        const Record *record = directory_find(picture_directory(picture, paged_kinds[i]), text);
        if (record != NULL &&
            (noun == NULL || text_equal(noun_of_page(record_type(paged_kinds[i])->noun), noun)))
            LIST_PUSH(picture->arena, &matches, record);
    }
    return matches;
}

/* The draw that a mustered regiment came from has the same region, column and month. */
static bool explains(const LoggedRoll *roll, const char *key, const Unit *unit)
{
    if (text_equal(roll->subject, key) || text_equal(roll->key, key))
        return true;
    if (unit == NULL || unit->region == NULL)
        return false;
    if (unit->tribe != NULL)
        return text_equal(roll->subject, unit->tribe->key);
    return (unit->origin == ORIGIN_MUSTER || unit->origin == ORIGIN_CALL_OUT) &&
           roll->date == unit->raised && text_equal(roll->subject, unit->region->key) &&
           text_equal(roll->troops, word_of(&troops_words, (int)reserve_troops(unit)));
}

/* Of the things that may share a key, only a yard rolls on Table IV, and a lake on none. */
static bool is_roll_of(const LoggedRoll *roll, const char *noun)
{
    const bool of_yard = text_equal(roll->table, word_of(&table_words, TABLE_CONSTRUCTION));
    return noun == NULL || (of_yard == text_equal(noun, "place") && !text_equal(noun, "lake"));
}

static void add_rolls(Doc *doc, const Picture *picture, const char *key, const char *noun)
{
    const Unit *unit = picture_find(picture, RECORD_UNIT, key);
    Table *table = NULL;
    FOR_EACH (const LoggedRoll, roll, picture->rolls) {
        if (!explains(roll, key, unit) || !is_roll_of(roll, noun))
            continue;
        if (table == NULL) {
            doc_heading(doc, "Dice");
            table = rolls_table(doc);
        }
        rolls_add(table, roll);
    }
}

static Cell cell_approach(const Picture *picture, const Service *service)
{
    const Place *from = picture_find(picture, RECORD_PLACE, service->came_from);
    return cell_text(posture_approach(picture->arena, service->day,
                                      from != NULL ? from->name : NULL, service->late));
}

/* A unit's battles, or a battle's units. */
static void add_services(Doc *doc, const Picture *picture, const char *key)
{
    static const Column columns[] = {{"date", "Month"},
                                     {"name", "Name"},
                                     {"present", "Present"},
                                     {"lost", "Lost"},
                                     {"prisoners", "Taken"},
                                     {"routed", "Routed"},
                                     {"colours_taken", "Colours taken"},
                                     {"honour", "Honour"},
                                     {"came_up", "Came up"}};
    Table *table = NULL;
    TextList honours = {0};
    FOR_EACH (const Service, service, picture->services) {
        const bool own = text_equal(service->unit, key);
        const Battle *battle = picture_find(picture, RECORD_BATTLE, service->battle);
        if (battle == NULL || (!own && !text_equal(service->battle, key)))
            continue;
        if (table == NULL) {
            doc_heading(doc, "%s", own ? "Battles" : "Who fought");
            table = DOC_TABLE(doc, columns);
        }
        TABLE_ROW(table, cell_date(doc->arena, own ? service->date : NO_DATE),
                  own ? CELL_OF(battle) : cell_reference(service->unit, service->name),
                  cell_number(service->present), cell_number(service->lost),
                  cell_optional(service->prisoners), cell_flag(service->routed),
                  cell_optional(service->colours_taken), cell_flag(service->honour),
                  cell_approach(picture, service));
        if (own && service->honour)
            LIST_PUSH(doc->arena, &honours,
                      text_format(doc->arena, "%s %d",
                                  battle->lake != NULL ? battle->lake->name : battle->place->name,
                                  date_year(battle->date)));
    }
    if (honours.count > 0)
        doc_fact(doc, "Battle honours",
                 cell_text(text_join(doc->arena, ", ", honours.at, honours.count)));
}

static void add_past(Doc *doc, const Picture *picture, const char *key, const char *noun)
{
    add_rolls(doc, picture, key, noun);
    add_services(doc, picture, key);
    report_history(doc, picture, key, noun);
}

static bool answers_to(Arena *arena, const char *folded, const char *key, const char *name)
{
    return text_equal(key, folded) || text_equal(text_fold(arena, name), folded);
}

/* Something that only the logs still know of. Gives its key and name, or a NULL key. */
static Record find_departed(const Picture *picture, const char *text)
{
    const char *folded = text_fold(picture->arena, text);
    FOR_EACH (const Service, service, picture->services) {
        if (answers_to(picture->arena, folded, service->unit, service->name))
            return (Record){.key = service->unit, .name = service->name};
    }
    FOR_EACH (const LoggedRoll, roll, picture->rolls) {
        if (text_equal(roll->key, folded))
            return (Record){.key = roll->key, .name = "", .record_kind = RECORD_ROLL};
        if (answers_to(picture->arena, folded, roll->subject, roll->name))
            return (Record){.key = roll->subject, .name = roll->name};
    }
    FOR_EACH (const Event, event, picture->events) {
        if (text_equal(event->subject, folded))
            return (Record){.key = event->subject, .name = ""};
    }
    return (Record){0};
}

/* Only its own side's logs give a name; the news alone may tell of an enemy that is still there. */
static const char *state_of_departed(const Picture *picture, const Record *subject)
{
    if (subject->record_kind == RECORD_ROLL)
        return "";
    return *subject->name != '\0' || picture_is_umpires(picture) ? "no longer serving"
                                                                 : "not known";
}

static bool refuse(const Picture *picture, const char *text, Error *error)
{
    Guess guess = guess_start(error->arena, text);
    for (int i = 0; i < PAGED_KIND_COUNT; i++) {
        const RecordList *list = &picture->lists[paged_kinds[i]];
        for (int at = 0; at < list->count; at++) {
            const Record *record = record_at(list, at);
            if (answers_to(error->arena, guess.typed.folded, record->key, record->name))
                return FAIL(error, "%s",
                            text_capitalised(
                                error->arena,
                                directory_miss(picture_directory(picture, paged_kinds[i]), text)));
            guess_consider(&guess, record->key, record->key);
            guess_consider(&guess, record->name, record->name);
        }
    }
    return FAIL(error, "Nothing is known by the name '%s'.%s", text, guess_hint(&guess));
}

/* For scripts, every fact on the page under its heading. */
static void add_data(Doc *doc)
{
    static const Column columns[] = {{"section", "Section"}, {"fact", "Fact"}, {"value", "Value"}};
    Table *table = DOC_DATA(doc, columns);
    const char *section = doc->title;
    FOR_ITEMS (const Block, block, doc->blocks) {
        if (block->type == BLOCK_HEADING)
            section = block->text;
        if (block->type == BLOCK_FACT)
            TABLE_ROW(table, cell_text(section), cell_text(block->text), block->cell);
    }
}

static void add_matches(Doc *doc, const Picture *picture, Matches matches, const char *noun)
{
    for (int i = 0; i < matches.count; i++) {
        const Record *record = matches.at[i];
        if (i > 0)
            doc_heading(doc, "%s: the %s", record->name, record_type(record->record_kind)->noun);
        report_facts(doc, picture, record);
        if (i + 1 == matches.count || !text_equal(record->key, matches.at[i + 1]->key))
            add_past(doc, picture, record->key, noun);
    }
}

bool report_show(Doc *doc, const Picture *picture, const char *text, const char *noun, Error *error)
{
    noun = noun_of_page(noun);
    const Matches matches = find_matches(picture, text, noun);
    if (matches.count == 0 && noun != NULL && find_matches(picture, text, NULL).count > 0)
        return FAIL(error, "There is no %s called '%s'.", noun, text);
    const Record subject = matches.count > 0 ? *matches.at[0]
                           : *text != '\0'   ? find_departed(picture, text)
                                             : (Record){0};
    if (subject.key == NULL ||
        (matches.count == 0 && picture_find(picture, RECORD_UNIT, subject.key) != NULL))
        return refuse(picture, text, error);

    doc_title(doc, "%s", record_title(&subject));
    add_matches(doc, picture, matches, noun);
    if (matches.count == 0) {
        doc_fact(doc, "Key", cell_text(subject.key));
        doc_fact(doc, "State", cell_text(state_of_departed(picture, &subject)));
        add_past(doc, picture, subject.key, noun);
    }
    add_data(doc);
    return true;
}
