#include "report/names.h"

#include <ctype.h>

const RecordKind paged_kinds[PAGED_KIND_COUNT] = {
    RECORD_UNIT, RECORD_FORCE, RECORD_LEADER, RECORD_BATTLE, RECORD_PLACE, RECORD_PORT,
    RECORD_SHIP, RECORD_LAKE,  RECORD_TRIBE,  RECORD_REGION, RECORD_PLAYER};

typedef struct Entry Entry;
struct Entry {
    const Record *record;
    const Entry *next; /* with the same first word */
};

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || (unsigned char)byte >= 0x80;
}

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (is_in_word(text[length]))
        length++;
    return length;
}

bool text_opens_with_name(const char *text, const char *name)
{
    return *name == *text && text_starts_with(text, name) && !is_in_word(text[strlen(name)]);
}

Gazetteer *gazetteer_new(const Picture *picture)
{
    Arena *arena = picture->arena;
    Gazetteer *gazetteer = NEW(arena, Gazetteer);
    gazetteer->by_first_word.arena = arena;
    for (const RecordKind *kind = paged_kinds; kind < paged_kinds + PAGED_KIND_COUNT; kind++) {
        for (int i = 0; i < picture->lists[*kind].count; i++) {
            Entry *entry = NEW(arena, Entry);
            entry->record = record_at(&picture->lists[*kind], i);
            const char *name = entry->record->name;
            entry->next = index_put(&gazetteer->by_first_word,
                                    text_slice(arena, name, word_length(name)), entry);
        }
    }
    return gazetteer;
}

/* The chain runs from the last record to the first, and of two battles at one place the later is
 * the likelier. */
static const Record *name_at(const Gazetteer *gazetteer, const char *text)
{
    const Index *index = &gazetteer->by_first_word;
    const Record *found = NULL;
    for (const Entry *entry = index_get(index, text_slice(index->arena, text, word_length(text)));
         entry != NULL; entry = entry->next) {
        const Record *record = entry->record;
        if (text_opens_with_name(text, record->name) &&
            (found == NULL || strlen(record->name) + (record->record_kind != found->record_kind) >
                                  strlen(found->name)))
            found = record;
    }
    return found;
}

TextLinkList gazetteer_find(const Gazetteer *gazetteer, const char *text)
{
    TextLinkList links = {0};
    for (size_t at = 0; text[at] != '\0';) {
        const bool may_open = is_in_word(text[at]) && !islower((unsigned char)text[at]);
        const Record *record = may_open ? name_at(gazetteer, text + at) : NULL;
        const size_t length = record != NULL ? strlen(record->name) : word_length(text + at);
        if (record != NULL)
            LIST_PUSH(gazetteer->by_first_word.arena, &links,
                      (TextLink){at, length, record->key, record_type(record->record_kind)->noun});
        at += length > 0 ? length : 1;
    }
    return links;
}
