/* world_digest, of model/world.h. */
#include "model/world.h"

#include <sodium.h>

#include "base/buffer.h"

enum { DIGEST_BYTES = 16 };

static void hash_record(Arena *scratch, const Record *record, const Record *blank,
                        unsigned char hash[DIGEST_BYTES])
{
    const Shape *shape = &record_type(record->record_kind)->shape;
    Buffer text = {.arena = scratch};
    buffer_add(&text, record_table(record->record_kind));
    FOR_ITEMS (const Field, field, *shape) {
        if (field->later && record_field_equal(record, blank, field))
            continue;
        buffer_add(&text, "\n");
        buffer_add(&text, field->later ? field->name : "");
        buffer_add(&text, record_format(scratch, record, field));
    }
    crypto_generichash(hash, DIGEST_BYTES, (const unsigned char *)text.bytes, text.length, NULL, 0);
}

/* The sum of the records' hashes, which no order of adding can change. */
const char *world_digest(Arena *arena, const World *world)
{
    Arena *scratch = arena_new();
    unsigned char sum[DIGEST_BYTES] = {0};
    FOR_STATE_KINDS (kind) {
        const Shape *shape = &record_type(kind)->shape;
        Record *blank = arena_alloc(arena, shape->size);
        shape_blank(shape, blank);
        for (int i = 0; i < world->lists[kind].count; i++) {
            const Record *record = record_at(&world->lists[kind], i);
            if (record->gone)
                continue;
            unsigned char hash[DIGEST_BYTES];
            hash_record(scratch, record, blank, hash);
            sodium_add(sum, hash, DIGEST_BYTES);
            arena_reset(scratch);
        }
    }
    arena_free(scratch);
    const size_t size = 2 * sizeof sum + 1;
    return sodium_bin2hex(arena_alloc(arena, size), size, sum, sizeof sum);
}
