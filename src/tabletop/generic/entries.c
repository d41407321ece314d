/* The rows of a profile, of tabletop/generic/profile.h. */
#include "tabletop/generic/profile.h"

#include <time.h>

#include "base/guess.h"
#include "model/army.h"

typedef enum { VALUE_TEXT, VALUE_NUMBER, VALUE_FLAG } ValueType;

static const struct {
    const char *word;
    bool named;
    ValueType type;
    int min;
    int max;
} kinds[] = {
    [ENTRY_STAND] = {"stand", false, VALUE_NUMBER, 1, 100},
    [ENTRY_STAND_WIDTH] = {"stand_width", false, VALUE_NUMBER, 5, 180},
    [ENTRY_STAND_DEPTH] = {"stand_depth", false, VALUE_NUMBER, 5, 180},
    [ENTRY_LARGEST_UNIT] = {"largest_unit", false, VALUE_NUMBER, 1, SIDE_FIGURES_MAX},
    [ENTRY_GUNS_A_MODEL] = {"guns_a_model", false, VALUE_NUMBER, 1, GUNS_MAX},
    [ENTRY_UNIT] = {"unit"},
    [ENTRY_COMBINE_BELOW] = {"combine_below", false, VALUE_NUMBER, 0, 1000},
    [ENTRY_SIZE] = {"size", true, VALUE_NUMBER, 1, SIDE_FIGURES_MAX},
    [ENTRY_STAT] = {"stat", true},
    [ENTRY_SHARE] = {"share", true, VALUE_NUMBER, 0, 100},
    [ENTRY_RULE] = {"rule", true, VALUE_FLAG},
    [ENTRY_POINTS] = {"points", false, VALUE_NUMBER, 0, 1000},
    [ENTRY_EXTRA_POINTS] = {"extra_points", false, VALUE_NUMBER, -1000, 1000},
    [ENTRY_LEADER] = {"leader", true},
    [ENTRY_LEADER_POINTS] = {"leader_points", false, VALUE_NUMBER, 0, 1000},
    [ENTRY_STATE] = {"state", true, VALUE_NUMBER, 0, 100},
    [ENTRY_PRISONERS] = {"prisoners", true, VALUE_NUMBER, 0, 100},
    [ENTRY_ROUTED] = {"routed", true, VALUE_FLAG},
    [ENTRY_NOTE] = {"note"},
};

static const Field fields[] = {
    {TEXT_FIELD(Entry, setting), .required = true},
    {TEXT_FIELD(Entry, value)},
    MATCH_FIELDS(Entry),
    {TEXT_FIELD(Entry, size)},
    {INT_FIELD(Entry, rating, RATING_MIN, RATING_MAX), .blank = ANY},
    {WORD_FIELD(Entry, post, post_words), .blank = ANY},
    {ROW_FIELD(Entry, row)},
};
static const Shape shape = SHAPE(Entry, fields);
enum { FIRST_CONDITION = 2, CONDITIONS_END = COUNT_OF(fields) - 1 };

/* The columns that a row of this kind may fill. */
static const char *conditions_of(EntryKind kind)
{
    if (kind < ENTRY_SIZE)
        return "kind arm training morale";
    if (kind < ENTRY_LEADER)
        return kind == ENTRY_SIZE ? "kind arm training morale terrain role"
                                  : "kind arm training morale terrain role size";
    return kind < ENTRY_STATE ? "rating post" : "";
}

static const Field *stray_condition(const SheetReader *reader, const char *allowed)
{
    const TextList names = text_split(reader->error->arena, allowed, " ");
    for (const Field *field = fields + FIRST_CONDITION; field < fields + CONDITIONS_END; field++) {
        if (*sheet_cell(reader, field) != '\0' && !text_listed(names, field->name))
            return field;
    }
    return NULL;
}

static bool find_kind(Arena *arena, Entry *entry)
{
    const size_t length = strcspn(entry->setting, " :");
    const char *first = text_slice(arena, entry->setting, length);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (text_alike(arena, kinds[i].named ? first : entry->setting, kinds[i].word)) {
            entry->kind = (EntryKind)i;
            entry->name = kinds[i].named
                              ? entry->setting + length + strspn(entry->setting + length, " :")
                              : "";
            return true;
        }
    }
    return false;
}

#define FAULT(reader, column, ...)                                                                 \
    (sheet_fault((reader)->sheet, (reader)->row->number, (column), (reader)->error, __VA_ARGS__),  \
     false)

static bool refuse_setting(const SheetReader *reader, const Shape *settings, const Entry *entry)
{
    Arena *arena = reader->error->arena;
    Guess guess =
        guess_start(arena, text_slice(arena, entry->setting, strcspn(entry->setting, " ")));
    FOR_ITEMS (const Field, field, *settings)
        guess_consider(&guess, field->name, field->name);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        guess_consider(&guess, kinds[i].word, kinds[i].word);
    return FAULT(reader, "setting", "there is no setting called '%s'.%s", entry->setting,
                 guess_hint(&guess));
}

static bool read_value(const SheetReader *reader, Entry *entry)
{
    const ValueType type = kinds[entry->kind].type;
    const Field number = {.type = FIELD_INT,
                          .min = kinds[entry->kind].min,
                          .max = kinds[entry->kind].max,
                          .required = true};
    bool flag = false;
    const char *cause =
        type == VALUE_NUMBER
            ? field_parse(reader->error->arena, &number, &entry->number, entry->value)
        : type == VALUE_FLAG
            ? field_parse(reader->error->arena, &(Field){.type = FIELD_BOOL, .required = true},
                          &flag, entry->value)
            : NULL;
    entry->number += flag;
    if (cause == NULL && *entry->value == '\0' && entry->kind != ENTRY_STAT &&
        entry->kind != ENTRY_LEADER)
        cause = "it is empty";
    return cause == NULL || FAULT(reader, "value", "%s", cause);
}

static bool names_earlier(Arena *arena, EntryList entries, EntryKind kind, const char *name)
{
    FOR_ITEMS (const Entry, entry, entries) {
        if (entry->kind == kind && text_alike(arena, entry->name, name))
            return true;
    }
    return false;
}

/* "02-Mar" */
static bool is_a_date(const char *text)
{
    struct tm day;
    const char *rest = strptime(text, "%d-%b", &day);
    return rest != NULL && (*rest == '\0' || *rest == '-');
}

/* Why a row that reads well can do nothing that was meant, or NULL. */
static const char *futility_of(Arena *arena, EntryList earlier, const Entry *entry)
{
    if (entry->kind == ENTRY_RULE && entry->number == 0 &&
        !names_earlier(arena, earlier, ENTRY_RULE, entry->name))
        return "no row above it gives that rule, so there is none to take away";
    if (is_a_date(entry->value))
        return "a spreadsheet has made a date of this. Write it with commas, as 3, 2, 1";
    FOR_ITEMS (const Entry, other, earlier) {
        if (entry->kind == ENTRY_SIZE && other->kind == ENTRY_SIZE &&
            other->number == entry->number &&
            memcmp(&other->match, &entry->match, sizeof entry->match) == 0)
            return text_format(arena, "the size %s begins there too", other->name);
    }
    return NULL;
}

static bool check_entry(const SheetReader *reader, EntryList earlier, Entry *entry)
{
    Arena *arena = reader->error->arena;
    const char *word = kinds[entry->kind].word;
    const Field *stray = stray_condition(reader, conditions_of(entry->kind));
    if (kinds[entry->kind].named && *entry->name == '\0')
        return FAULT(reader, "setting", "'%s' needs a name after it", word);
    if (stray != NULL)
        return FAULT(reader, stray->name, "'%s' cannot depend on this, so leave it empty", word);
    if (*entry->size != '\0' && !names_earlier(arena, earlier, ENTRY_SIZE, entry->size))
        return FAULT(reader, "size", "no row above it is 'size %s'", entry->size);
    if ((entry->kind == ENTRY_PRISONERS || entry->kind == ENTRY_ROUTED) &&
        !names_earlier(arena, earlier, ENTRY_STATE, entry->name))
        return FAULT(reader, "setting", "no row above it is 'state %s'", entry->name);
    if (entry->kind == ENTRY_STATE && (names_earlier(arena, earlier, ENTRY_STATE, entry->name) ||
                                       strpbrk(entry->name, ";,/=") != NULL))
        return FAULT(reader, "setting", "a state needs a name of its own, with no ; , / or =");
    if (!read_value(reader, entry))
        return false;
    const char *futile = futility_of(arena, earlier, entry);
    return futile == NULL || FAULT(reader, "value", "%s", futile);
}

bool profile_read_entries(const Sheet *sheet, const Shape *settings, Sheet *plain,
                          EntryList *entries, Error *error)
{
    Arena *arena = error->arena;
    const int faults = error->count;
    SheetReader reader;
    if (!sheet_open(&reader, sheet, &shape, error))
        return false;
    *plain = (Sheet){sheet->name, sheet->path};
    LIST_PUSH(arena, &plain->rows, *reader.header);
    while (sheet_next(&reader)) {
        Entry entry = {0};
        if (!sheet_fill(&reader, &entry))
            continue;
        const Field *condition = stray_condition(&reader, "");
        const bool own = shape_field(arena, settings, entry.setting) != NULL;
        if (own && condition == NULL)
            LIST_PUSH(arena, &plain->rows, *reader.row);
        else if (find_kind(arena, &entry) ? check_entry(&reader, *entries, &entry)
                 : own                    ? FAULT(&reader, condition->name,
                                                  "%s is for the whole game, so leave this empty", entry.setting)
                                          : refuse_setting(&reader, settings, &entry))
            LIST_PUSH(arena, entries, entry);
    }
    return error->count == faults;
}

const Entry *profile_entry(const GenericSettings *settings, EntryKind kind, const Match *unit)
{
    const Entry *last = NULL;
    FOR_ITEMS (const Entry, entry, settings->entries)
        last = entry->kind == kind && match_holds(&entry->match, unit) ? entry : last;
    return last;
}
