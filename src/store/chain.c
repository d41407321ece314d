/* The chain of hashes, of store/steps.h. A hash names each field that it takes in, and passes over
 * those that are blank, so it still holds when a later format adds columns or tables. */
#include <sodium.h>

#include "store/steps.h"

enum { HASH_BYTES = 16, PENDING_BYTES = 4096 };

/* Most of what is hashed comes a few bytes at a time, and libsodium is quicker with many. */
typedef struct {
    crypto_generichash_state state;
    unsigned char pending[PENDING_BYTES];
    size_t count;
} Hasher;

static void flush(Hasher *hasher)
{
    crypto_generichash_update(&hasher->state, hasher->pending, hasher->count);
    hasher->count = 0;
}

static inline void add_byte(Hasher *hasher, unsigned char byte)
{
    hasher->pending[hasher->count++] = byte;
    if (hasher->count == PENDING_BYTES)
        flush(hasher);
}

/* Seven bits to a byte, the lowest first, with the eighth set where more follow. */
static void add_number(Hasher *hasher, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        add_byte(hasher, (unsigned char)(number | 0x80));
    add_byte(hasher, (unsigned char)number);
}

static void add_int(Hasher *hasher, int number)
{
    add_number(hasher, (uint32_t)number);
}

static void add_bytes(Hasher *hasher, const char *bytes, size_t size)
{
    if (size >= PENDING_BYTES - hasher->count) {
        flush(hasher);
        crypto_generichash_update(&hasher->state, (const unsigned char *)bytes, size);
    } else {
        memcpy(hasher->pending + hasher->count, bytes, size);
        hasher->count += size;
    }
}

static void add_text(Hasher *hasher, const char *text)
{
    add_bytes(hasher, text, strlen(text) + 1);
}

static void add_file(Hasher *hasher, const File *file)
{
    add_text(hasher, file->name);
    add_number(hasher, file->size);
    add_bytes(hasher, file->bytes, file->size);
}

static void add_field(Hasher *hasher, const Record *record, const Record *blank, const Field *field)
{
    if (field_is_text(field) ? *field_text(field, record) == '\0'
                             : field_identical(field, record, blank))
        return;
    add_text(hasher, field->name);
    if (field_is_text(field))
        add_text(hasher, field_text(field, record));
    else if (field->type == FIELD_REFERENCE)
        add_text(hasher, record_reference(record, field)->key);
    else if (field->type == FIELD_WORD)
        add_text(hasher, word_of(field->words, field_number(field, record)));
    else
        add_int(hasher, field_number(field, record));
}

/* The rows that this moment wrote, and of the state's older rows, where they stand and which
 * moment wrote them. */
static void add_kind(Hasher *hasher, const World *world, RecordKind kind, int moment)
{
    const Shape *shape = &record_type(kind)->shape;
    const bool is_log = record_kind_is_log(kind);
    bool named = false;
    for (int i = 0; i < world->lists[kind].count; i++) {
        const Record *record = record_at(&world->lists[kind], i);
        if (record->gone || (is_log && record->first_moment != moment))
            continue;
        if (!named)
            add_text(hasher, record_table(kind));
        named = true;
        add_int(hasher, moment - record->first_moment);
        if (record->first_moment != moment)
            continue;
        FOR_ITEMS (const Field, field, *shape)
            add_field(hasher, record, world->blanks[kind], field);
        add_text(hasher, "");
    }
}

static void add_step(Hasher *hasher, const Step *step)
{
    add_int(hasher, step->number);
    add_text(hasher, step->command);
    add_text(hasher, side_key(step->side));
    add_text(hasher, step->player);
    add_text(hasher, word_of(&audience_words, (int)step->audience));
    add_text(hasher, step->made);
    add_text(hasher, step->rules);
    add_int(hasher, step->arguments.count);
    FOR_ITEMS (const Argument, argument, step->arguments) {
        add_text(hasher, argument->name);
        add_text(hasher, argument->value);
    }
    add_int(hasher, step->files.count);
    FOR_ITEMS (const File, file, step->files)
        add_file(hasher, file);
}

static void add_tables(Hasher *hasher, Store *store, int moment)
{
    Query query =
        sql_query(&store->sql, "SELECT first_moment, name, iif(first_moment = ?1, content, x'') "
                               "FROM rule_files WHERE ?1 BETWEEN first_moment AND last_moment");
    query_bind_int(&query, moment);
    while (query_next(&query)) {
        add_int(hasher, query_int(&query, 0));
        if (query_int(&query, 0) == moment) {
            const File file = query_file(&query, 1, 2);
            add_file(hasher, &file);
        }
    }
    query_end(&query);
}

const char *chain_hash(Store *store, const char *previous, const Step *step, const Moment *moment,
                       const World *world)
{
    Hasher hasher;
    hasher.count = 0;
    (void)!sodium_init(); /* only to choose the quickest code for this processor */
    crypto_generichash_init(&hasher.state, NULL, 0, HASH_BYTES);
    add_text(&hasher, previous);
    add_text(&hasher, store->seed);
    add_int(&hasher, store->began_in);
    add_step(&hasher, step);
    add_int(&hasher, moment->date);
    add_text(&hasher, moment->summary);
    add_tables(&hasher, store, moment->number);
    FOR_KINDS (kind)
        add_kind(&hasher, world, kind, moment->number);
    flush(&hasher);

    unsigned char hash[HASH_BYTES];
    crypto_generichash_final(&hasher.state, hash, sizeof hash);
    const size_t size = 2 * sizeof hash + 1;
    return sodium_bin2hex(arena_alloc(store->sql.error->arena, size), size, hash, sizeof hash);
}

typedef struct {
    Step step;
    char hash[2 * HASH_BYTES + 1]; /* of the moment before */
} ChainLink;

static bool hash_step(Store *store, void *context, Error *error)
{
    (void)error;
    ChainLink *link = context;
    steps_load_input(store, &link->step);
    Query query = sql_query(&store->sql, "UPDATE moments SET hash = ? WHERE moment = ?");
    FOR_ITEMS (const Moment, moment, link->step.moments) {
        const World *world = store_load_moment(store, moment->number);
        if (world == NULL)
            break;
        memcpy(link->hash, chain_hash(store, link->hash, &link->step, moment, world),
               sizeof link->hash);
        query_bind_string(&query, link->hash);
        query_bind_int(&query, moment->number);
        query_run(&query);
    }
    return query_end(&query);
}

bool chain_begin(Store *store)
{
    StepList steps;
    ChainLink link = {0};
    bool sound = steps_list(store, &steps);
    for (int i = 0; sound && i < steps.count; i++) {
        link.step = steps.at[i];
        sound = store_work_apart(store, hash_step, &link);
    }
    return sound;
}
