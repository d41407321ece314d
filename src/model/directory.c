#include "model/directory.h"

#include "base/guess.h"

enum { NAMESAKES_SHOWN = 6 };

typedef struct {
    RECORDS(const Record) records;
    bool by_key; /* a key outranks any name that reads the same */
} DirectoryEntry;

static void add_name(Directory *directory, const char *name, const Record *record)
{
    Arena *arena = directory->spellings.arena;
    if (*name == '\0')
        return;
    const char *spelling = text_fold(arena, name);
    DirectoryEntry *entry = index_get(&directory->spellings, spelling);
    if (entry == NULL) {
        entry = NEW(arena, DirectoryEntry);
        index_put(&directory->spellings, spelling, entry);
    }
    const bool repeated =
        entry->records.count > 0 && entry->records.at[entry->records.count - 1] == record;
    if (!entry->by_key && !repeated)
        LIST_PUSH(arena, &entry->records, record);
}

static void add_key(Directory *directory, const Record *record)
{
    Arena *arena = directory->spellings.arena;
    DirectoryEntry *entry = NEW(arena, DirectoryEntry);
    entry->by_key = true;
    LIST_PUSH(arena, &entry->records, record);
    index_put(&directory->spellings, record->key, entry);
}

Directory *directory_new(Arena *arena, RecordKind kind, RecordList records)
{
    Directory *directory = NEW(arena, Directory);
    *directory = (Directory){kind, records, {.arena = arena}};
    const Field *alias = shape_field(arena, &record_type(kind)->shape, "alias");
    for (int i = 0; i < records.count; i++) {
        const Record *record = record_at(&records, i);
        if (record->gone)
            continue;
        add_key(directory, record);
        add_name(directory, record->name, record);
        if (alias != NULL)
            add_name(directory, field_text(alias, record), record);
    }
    return directory;
}

static const DirectoryEntry *find_folded(const Directory *directory, const char *folded)
{
    const DirectoryEntry *entry = index_get(&directory->spellings, folded);
    if (entry == NULL && text_starts_with(folded, "the-"))
        entry = index_get(&directory->spellings, folded + strlen("the-"));
    return entry;
}

static const DirectoryEntry *find_entry(const Directory *directory, const char *text)
{
    const DirectoryEntry *entry = index_get(&directory->spellings, text);
    return entry != NULL ? entry
                         : find_folded(directory, text_fold(directory->spellings.arena, text));
}

static const Record *only_record(const DirectoryEntry *entry)
{
    return entry != NULL && entry->records.count == 1 ? entry->records.at[0] : NULL;
}

const Record *directory_find(const Directory *directory, const char *text)
{
    return only_record(find_entry(directory, text));
}

const Record *directory_find_folded(const Directory *directory, const char *folded)
{
    return only_record(find_folded(directory, folded));
}

static const char *describe_namesakes(Arena *arena, const DirectoryEntry *entry)
{
    TextList keys = {0};
    for (int i = 0; i < min_int(entry->records.count, NAMESAKES_SHOWN); i++)
        LIST_PUSH(arena, &keys, entry->records.at[i]->key);
    if (entry->records.count > NAMESAKES_SHOWN)
        LIST_PUSH(arena, &keys, "another");
    return text_series(arena, keys, "or");
}

const char *directory_namesakes(Arena *arena, const Directory *directory, const char *text)
{
    const DirectoryEntry *entry = find_folded(directory, text_fold(arena, text));
    if (entry == NULL || entry->records.count == 1)
        return NULL;
    return text_format(arena, "more than one %s is called '%s': say %s.",
                       record_type(directory->kind)->noun, text, describe_namesakes(arena, entry));
}

const char *directory_miss(const Directory *directory, const char *text)
{
    Arena *arena = directory->spellings.arena;
    const char *noun = record_type(directory->kind)->noun;
    const char *namesakes = directory_namesakes(arena, directory, text);
    if (namesakes != NULL)
        return namesakes;

    Guess guess = guess_start(arena, text);
    for (int i = 0; i < directory->records.count; i++) {
        const Record *record = record_at(&directory->records, i);
        if (!record->gone) {
            guess_consider(&guess, record->key, record->key);
            guess_consider(&guess, record->name, record->name);
        }
    }
    return text_format(arena, "there is no %s '%s'.%s", noun, text, guess_hint(&guess));
}
