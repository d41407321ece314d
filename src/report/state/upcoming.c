/* What is due in the months ahead, of report/state/situation.h. */
#include "report/state/situation.h"

#include "intel/prospect.h"
#include "report/cells.h"
#include "rules/calendar.h"
#include "rules/timeline.h"

typedef struct {
    Table *table;
    const Picture *picture;
    Date until;
    bool brief;
} Diary;

typedef struct {
    Date date;
    Side side;
    const char *event;
    const Record *subject;
    const Place *place;
    int men;
    int guns;
    int others; /* further regiments that it stands for */
} UpcomingEntry;

typedef LIST(UpcomingEntry) EntryList;

static void add_entry(const Diary *diary, UpcomingEntry entry)
{
    const Date date = max_int(entry.date, diary->picture->war->date);
    if (entry.date == NO_DATE || date > diary->until)
        return;
    const Record *subject = entry.subject;
    const bool has_page = subject->record_kind != RECORD_REINFORCEMENT;
    Arena *arena = diary->picture->arena;
    const char *name = entry.others == 0
                           ? subject->name
                           : text_format(arena, "%s, with %s", subject->name,
                                         text_counted(arena, entry.others, "other", "others"));
    TABLE_ROW(diary->table, cell_date(arena, date), cell_year(date), cell_month(date),
              cell_owner(diary->picture, entry.side), cell_text(subject->key),
              has_page ? cell_name(subject->key, name) : cell_text(name), cell_text(entry.event),
              CELL_OF(entry.place), cell_optional(entry.men), cell_optional(entry.guns));
}

/* In brief, a place's regiments share a line. Those of a force keep their own, as plans hang on
 * them. */
static void note_regiment(const Diary *diary, EntryList *shared, const Unit *unit,
                          UpcomingEntry entry)
{
    if (!diary->brief || unit->force != NULL) {
        add_entry(diary, entry);
        return;
    }
    FOR_ITEMS (UpcomingEntry, like, *shared) {
        if (like->date == entry.date && like->side == entry.side && like->place == entry.place &&
            text_equal(like->event, entry.event)) {
            like->men += entry.men;
            like->guns += entry.guns;
            like->others++;
            return;
        }
    }
    LIST_PUSH(diary->picture->arena, shared, entry);
}

static void add_regiments(const Diary *diary)
{
    EntryList shared = {0};
    FOR_EACH (const Unit, unit, diary->picture->units) {
        const Date home = prospect_discharge(diary->picture, unit);
        const Date trained = prospect_trained(diary->picture, unit);
        const Date healed = prospect_recovery(diary->picture, unit);
        const Record *record = &unit->record;
        if (unit_is_serving(unit))
            note_regiment(diary, &shared, unit,
                          (UpcomingEntry){home, unit->side, "goes home", record, unit->place,
                                          unit->men, unit->guns});
        note_regiment(diary, &shared, unit,
                      (UpcomingEntry){trained, unit->side, "ends training", record, unit->place,
                                      unit->men, unit->guns});
        if (unit->wounded > 0 && (home == NO_DATE || home > healed))
            note_regiment(diary, &shared, unit,
                          (UpcomingEntry){healed, unit->side, "wounded return", record, unit->place,
                                          unit->wounded});
    }
    FOR_ITEMS (const UpcomingEntry, entry, shared)
        add_entry(diary, *entry);
}

static bool is_declined(const Picture *picture, const Reinforcement *reinforcement)
{
    Order wanted = {.side = reinforcement->side, .verb = VERB_REINFORCE, .object = ""};
    const char *const subjects[] = {reinforcement->key, ""};
    for (int i = 0; i < COUNT_OF(subjects); i++) {
        wanted.subject = subjects[i];
        const Order *order =
            picture_find(picture, RECORD_ORDER, order_key(picture->arena, &wanted));
        if (order != NULL)
            return order->amount == 0;
    }
    return false;
}

static void add_newcomers(const Diary *diary)
{
    FOR_EACH (const Reinforcement, due, diary->picture->reinforcements) {
        if (!is_declined(diary->picture, due))
            add_entry(diary,
                      (UpcomingEntry){
                          calendar_next_from(diary->picture->war, PHASE_REINFORCEMENTS, due->due),
                          due->side, "is due", &due->record, due->place, due->men, due->guns});
    }
    FOR_EACH (const Leader, leader, diary->picture->leaders)
        add_entry(diary, (UpcomingEntry){leader->arrives, leader->side, "takes command",
                                         &leader->record, leader->place});
    FOR_EACH (const Port, port, diary->picture->ports)
        add_entry(diary, (UpcomingEntry){prospect_launch(diary->picture, port), port->place->side,
                                         port->besieged ? "launches, if relieved" : "launches",
                                         &port->record, port->place, 0, port->guns_building});
}

static void add_operations(const Diary *diary)
{
    const NameResolver resolver = resolver_of(diary->picture);
    const Outlook outlook = outlook_of(diary->picture);
    FOR_EACH (const Force, force, diary->picture->forces) {
        const Prospect *prospect = outlook_find(&outlook, force->key);
        if (prospect != NULL)
            add_entry(diary, (UpcomingEntry){prospect->arrives, force->side, "arrives",
                                             &force->record, prospect->goal});
    }
    FOR_EACH (const Siege, siege, diary->picture->sieges)
        add_entry(diary,
                  (UpcomingEntry){prospect_fall(&resolver, siege), side_enemy(siege->besieger),
                                  "falls, unless relieved", &siege->place->record, siege->place});
}

/* They belong to neither side, and have no pages. */
static void add_world_events(const Diary *diary)
{
    const Picture *picture = diary->picture;
    Arena *arena = picture->arena;
    const Timeline events = timeline_of(picture->rules);
    FOR_ITEMS (const DatedEvent, event, events) {
        if (event->date < calendar_next(picture->war, PHASE_EVENTS) || event->date > diary->until)
            continue;
        const char *effects = timeline_effects_text(arena, picture->rules, picture->war, event);
        TABLE_ROW(diary->table, cell_date(arena, event->date), cell_year(event->date),
                  cell_month(event->date), cell_text(""), cell_text(text_fold(arena, event->name)),
                  cell_text(event->name), cell_text(*effects != '\0' ? effects : "makes news"),
                  cell_text(""), cell_optional(0), cell_optional(0));
    }
}

static void add_diary(Doc *doc, const Picture *picture, int months, bool brief)
{
    static const Column columns[] = {
        {"date", "When"},
        {"year", "Year", COLUMN_FOR_SCRIPTS},
        {"month", "Month", COLUMN_FOR_SCRIPTS},
        {"side", "Side"},
        {"id", "Key", COLUMN_FOR_SCRIPTS},
        {"name", "Who"},
        {"event", "What"},
        {"place", "Where"},
        {"men", "Men", COLUMN_OPTIONAL},
        {"guns", "Guns", COLUMN_OPTIONAL},
    };
    const War *war = picture->war;
    const Diary diary = {DOC_TABLE(doc, columns), picture,
                         min_int(war->date + months, timeline_latest_end(picture->rules, war)),
                         brief};
    if (war->state == WAR_OVER) {
        diary.table->when_empty = "The war is over.";
        return;
    }
    diary.table->when_empty =
        text_format(doc->arena, "Nothing is due by %s.", date_name(doc->arena, diary.until));
    add_world_events(&diary);
    add_operations(&diary);
    add_newcomers(&diary);
    add_regiments(&diary);
    table_sort(diary.table, table_column(diary.table, "event"), false);
    table_sort(diary.table, table_column(diary.table, "date"), false);
}

void report_upcoming(Doc *doc, const Picture *picture, int months)
{
    add_diary(doc, picture, months, false);
}

void report_upcoming_in_brief(Doc *doc, const Picture *picture)
{
    add_diary(doc, picture, UPCOMING_MONTHS, true);
}
