#include "model/event.h"

#include "base/buffer.h"
#include "base/number.h"

const Vocabulary topic_words = {WORDS("war", "battle", "campaign", "muster", "army", "tribes",
                                      "lakes", "supply", "orders", "umpire")};

#define WORD_OF(NAME, word, ...) word,
#define TYPE_OF(NAME, word, topic, to, as)                                                         \
    [EVENT_##NAME] = {TOPIC_##topic, TOLD_TO_##to, TOLD_AS_##as},

const Vocabulary event_kind_words = {WORDS("", EVENT_KINDS(WORD_OF))};
const EventType event_types[EVENT_KIND_COUNT] = {EVENT_KINDS(TYPE_OF)};

static const Field event_fields[] = {
    {DATE_FIELD(Event, date)},
    {WORD_FIELD(Event, audience, audience_words), .required = true},
    {WORD_FIELD(Event, topic, topic_words)},
    {BOOL_FIELD(Event, minor)},
    {TEXT_FIELD(Event, subject)},
    {TEXT_FIELD(Event, place)},
    {TEXT_FIELD(Event, text)},
    {WORD_FIELD(Event, kind, event_kind_words)},
    {WORD_FIELD(Event, side, side_words)},
    {TEXT_FIELD(Event, subjects)},
    {TEXT_FIELD(Event, numbers)},
};

static Audience event_audience(const Record *record)
{
    return ((const Event *)record)->audience;
}

const RecordType events_type = {"event", SHAPE(Event, event_fields), event_audience};

const char *event_subjects_text(Arena *arena, Mentioned records)
{
    Buffer text = {.arena = arena};
    FOR_ITEMS (const Record *, record, records) {
        buffer_add_item(&text, "\n", record_type((*record)->record_kind)->noun);
        buffer_add_item(&text, ":", (*record)->key);
        buffer_add_item(&text, " ", record_title(*record));
    }
    return buffer_text(&text);
}

const char *event_numbers_text(Arena *arena, EventNumberList numbers)
{
    Buffer text = {.arena = arena};
    FOR_ITEMS (const EventNumber, number, numbers) {
        buffer_add_item(&text, " ", number->name);
        buffer_add_item(&text, "=", text_number(arena, number->value));
    }
    return buffer_text(&text);
}

/* What stands before the next `separator`, which is passed over. */
static const char *take_until(Arena *arena, const char **text, const char *separator)
{
    const size_t length = strcspn(*text, separator);
    const char *taken = text_slice(arena, *text, length);
    *text += length + ((*text)[length] != '\0');
    return taken;
}

EventSubjectList event_subjects(Arena *arena, const Event *event)
{
    EventSubjectList subjects = {0};
    for (const char *rest = event->subjects; *rest != '\0';) {
        const char *noun = take_until(arena, &rest, ":");
        const char *key = take_until(arena, &rest, " ");
        const char *name = take_until(arena, &rest, "\n");
        LIST_PUSH(arena, &subjects, (EventSubject){noun, key, name});
    }
    return subjects;
}

bool event_number(Arena *arena, const Event *event, const char *name, int *value)
{
    for (const char *rest = event->numbers; *rest != '\0';) {
        const bool wanted = text_equal(take_until(arena, &rest, "="), name);
        const char *digits = take_until(arena, &rest, " ");
        if (wanted)
            return number_parse(digits, value) == NULL;
    }
    return false;
}
