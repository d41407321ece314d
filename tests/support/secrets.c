#include "support/secrets.h"

#include "base/index.h"
#include "model/records.h"
#include "support/suite.h"

typedef enum { TO_BOTH, TO_ITS_SIDE, TO_OTHER_SIDE, TO_UMPIRE, TO_SUBJECT } KnownTo;
static const Vocabulary known_to_words = {
    WORDS("both-sides", "its-side", "the-other-side", "the-umpire", "whoever-knows-its-subject")};

typedef struct {
    const char *name;
    KnownTo known_to;
    bool met;
} Secret;

static struct {
    const Arena *arena; /* of the test that read it */
    LIST(Secret *) all;
    Index by_name;
} manual;

static void read_row(const char *line)
{
    enum { WHAT, KNOWN_TO, KEPT_AS, NAMES, COLUMNS };
    const TextList cells = text_split(arena, line, "|");
    ck_assert_int_eq(cells.count, COLUMNS);
    const int known_to = word_find(arena, &known_to_words, cells.at[KNOWN_TO]);
    ck_assert_msg(known_to >= 0, "who is '%s'?", cells.at[KNOWN_TO]);
    const TextList names = text_split(arena, cells.at[NAMES], "`, ");
    FOR_ITEMS (const char *, name, names) {
        Secret *secret = NEW(arena, Secret);
        secret->name = TEXT_JOIN(arena, " ", text_fold(arena, cells.at[KEPT_AS]), *name);
        secret->known_to = (KnownTo)known_to;
        ck_assert_msg(index_get(&manual.by_name, secret->name) == NULL, "%s stands twice", *name);
        index_put(&manual.by_name, secret->name, secret);
        LIST_PUSH(arena, &manual.all, secret);
    }
}

static Secret *find_secret(const char *name)
{
    static const char head[] = "| What | Known to | Kept as | Names |\n|---|---|---|---|\n";
    if (manual.arena != arena) {
        memset(&manual, 0, sizeof manual);
        manual.arena = manual.by_name.arena = arena;
        const char *table = strstr(read_file(source_path("docs/secrets.md")), head);
        ck_assert_ptr_nonnull(table);
        for (const char *line = table + strlen(head); *line == '|'; line = strchr(line, '\n') + 1)
            read_row(text_slice(arena, line, strcspn(line, "\n")));
    }
    return index_get(&manual.by_name, name);
}

static const char *dice_name(const LoggedRoll *roll)
{
    if (strstr(roll->modifiers, "us-intruder") != NULL)
        return "us-intruder";
    const bool shared = text_equal(roll->table, "activation") && roll->audience == AUDIENCE_UMPIRE;
    return shared ? "council" : roll->table;
}

static bool is_spent(const VictoryEntry *entry)
{
    return strstr(entry->reason, "purchase") != NULL ||
           strstr(entry->reason, "reinforcements") != NULL ||
           strstr(entry->reason, "brought in") != NULL;
}

const char *secrets_name(const Record *record)
{
    switch (record->record_kind) {
    case RECORD_EVENT:
        return TEXT_JOIN(arena, " ", "news",
                         word_of(&event_kind_words, (int)((const Event *)record)->kind));
    case RECORD_ROLL:
        return TEXT_JOIN(arena, " ", "dice", dice_name((const LoggedRoll *)record));
    case RECORD_MARK:
        return TEXT_JOIN(arena, " ", "mark", ((const Mark *)record)->what);
    case RECORD_VICTORY_ENTRY:
        return is_spent((const VictoryEntry *)record) ? "points spent" : "points won";
    default:
        return TEXT_JOIN(arena, " ", "record", record_table(record->record_kind));
    }
}

/* The total is Britain's, so it rises when the US spends. */
static Side side_of(const Record *record)
{
    if (record->record_kind == RECORD_PORT)
        return ((const Port *)record)->place->side;
    if (record->record_kind == RECORD_VICTORY_ENTRY)
        return ((const VictoryEntry *)record)->points > 0 ? SIDE_US : SIDE_BRITISH;
    const Field *side = shape_field(arena, &record_type(record->record_kind)->shape, "side");
    if (side == NULL)
        ck_abort_msg("%s has no side", secrets_name(record));
    return (Side)field_number(side, record);
}

/* A correction has the side of its subject, or none if that is public. */
bool secrets_known_to(const Record *record, Side side)
{
    Secret *secret = find_secret(secrets_name(record));
    if (secret == NULL)
        ck_abort_msg("the manual does not say who knows %s", secrets_name(record));
    secret->met = true;
    if (secret->known_to == TO_BOTH || secret->known_to == TO_UMPIRE)
        return secret->known_to == TO_BOTH;
    const Side owner = side_of(record);
    if (owner == SIDE_NONE)
        return secret->known_to == TO_SUBJECT;
    return side == (secret->known_to == TO_OTHER_SIDE ? side_enemy(owner) : owner);
}

bool secrets_hide_field(RecordKind kind, const Field *field)
{
    return find_secret(TEXT_JOIN(arena, "", "field ", record_table(kind), ".", field->name)) !=
           NULL;
}

const char *secrets_unmet(void)
{
    FOR_ITEMS (Secret *, secret, manual.all) {
        if (!(*secret)->met && !text_starts_with((*secret)->name, "field "))
            return (*secret)->name;
    }
    return NULL;
}
