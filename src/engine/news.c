#include "engine/news.h"

static Audience audience_of(EventKind kind, Side side, const Record *subject)
{
    switch (event_types[kind].told_to) {
    case TOLD_TO_ALL:
        return AUDIENCE_ALL;
    case TOLD_TO_SIDE:
        return side_audience(side);
    case TOLD_TO_SUBJECT:
        return record_audience(subject);
    case TOLD_TO_UMPIRE:
        break;
    }
    return AUDIENCE_UMPIRE;
}

static bool is_known(const Event *event, const Record *record)
{
    return record != NULL && audience_may_know(event->audience, record_audience(record));
}

static void mention(Arena *arena, Mentioned *records, const Record *record)
{
    for (int i = 0; i < records->count; i++) {
        if (records->at[i] == record)
            return;
    }
    LIST_PUSH(arena, records, record);
}

static void set_subjects(const Turn *turn, Event *event, const About *about)
{
    const bool disclosed = event_types[event->kind].told_as == TOLD_AS_DISCLOSURE;
    Mentioned records = {0};
    if (about->subject != NULL && (disclosed || is_known(event, about->subject))) {
        event->subject = about->subject->key;
        mention(turn->scratch, &records, about->subject);
    }
    if (about->place != NULL) {
        event->place = about->place->key;
        mention(turn->scratch, &records, &about->place->record);
    }
    FOR_ITEMS (const Record *, other, about->others) {
        if (is_known(event, *other))
            mention(turn->scratch, &records, *other);
    }
    event->subjects = event_subjects_text(turn->world->arena, records);
}

void news_tell(Turn *turn, EventKind kind, Side side, About about, EventNumberList numbers,
               const char *format, ...)
{
    Arena *arena = turn->world->arena;
    Event *event = world_add(turn->world, RECORD_EVENT, "");
    event->date = turn_date(turn);
    event->kind = kind;
    event->side = side;
    event->audience = audience_of(kind, side, about.subject);
    event->topic = event_types[kind].topic;
    event->minor = event_types[kind].told_as == TOLD_AS_DETAIL;
    set_subjects(turn, event, &about);
    event->numbers = event_numbers_text(arena, numbers);
    va_list arguments;
    va_start(arguments, format);
    event->text = text_vformat(arena, format, arguments);
    va_end(arguments);
}

/* Opens the name of a tally that counts to the month of the next look. */
#define TOLD "told"

bool news_is_change(Turn *turn, EventKind kind, Side side, const char *matter, int months)
{
    if (turn->rehearsed)
        return true;
    const char *name =
        TEXT_JOIN(turn->scratch, "-", TOLD, word_of(&event_kind_words, (int)kind), matter);
    Tally *next_look = world_keep_tally(turn->world, side, name);
    const bool is_change = next_look->count == 0;
    next_look->count = turn_date(turn) + months;
    return is_change;
}

void news_forget_what_has_passed(World *world)
{
    FOR_EACH (const Tally, tally, world->tallies) {
        const char *name = strchr(tally->key, '-');
        if (name != NULL && text_starts_with(name, "-" TOLD "-") &&
            tally->count <= world_date(world))
            world_remove(world, &tally->record);
    }
}

const char *news_names(Arena *arena, Mentioned records, const char *conjunction)
{
    TextList names = {0};
    FOR_ITEMS (const Record *, record, records)
        LIST_PUSH(arena, &names, (*record)->name);
    return text_series(arena, names, conjunction);
}
