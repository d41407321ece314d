#include "base/index.h"

#include "base/text.h"

enum { FIRST_CAPACITY = 32 };

/* Eight bytes at a stride. Nothing that is stored or shown depends on the value. */
static uint32_t hash_text(const char *text)
{
    const uint64_t multiplier = UINT64_C(0x9e3779b97f4a7c15);
    size_t left = strlen(text);
    uint64_t hash = left;
    uint64_t word = 0;
    for (; left >= sizeof word; left -= sizeof word, text += sizeof word) {
        memcpy(&word, text, sizeof word);
        hash = ((hash ^ word) * multiplier) ^ (hash >> 29);
    }
    for (word = 0; left > 0; left--)
        word = word << 8 | (unsigned char)*text++;
    hash = (hash ^ word) * multiplier;
    return (uint32_t)(((hash ^ (hash >> 32)) * multiplier) >> 32);
}

/* The slot that holds the key, or the empty one where it belongs. */
static IndexSlot *slot_for(const Index *index, const char *key, uint32_t hash)
{
    for (uint32_t at = hash;; at++) {
        IndexSlot *slot = &index->slots[at & (index->capacity - 1)];
        if (slot->key == NULL || (slot->hash == hash && text_equal(slot->key, key)))
            return slot;
    }
}

static void grow(Index *index)
{
    const Index old = *index;
    index->capacity = old.capacity > 0 ? old.capacity * 2 : FIRST_CAPACITY;
    index->slots = NEW_ARRAY(index->arena, IndexSlot, index->capacity);
    index->used = 0;
    for (uint32_t at = 0; at < old.capacity; at++) {
        if (old.slots[at].value != NULL) {
            *slot_for(index, old.slots[at].key, old.slots[at].hash) = old.slots[at];
            index->used++;
        }
    }
}

void *index_get(const Index *index, const char *key)
{
    return index->capacity > 0 ? slot_for(index, key, hash_text(key))->value : NULL;
}

void index_put(Index *index, const char *key, void *value)
{
    if (index->used * 3 >= index->capacity * 2)
        grow(index);
    const uint32_t hash = hash_text(key);
    IndexSlot *slot = slot_for(index, key, hash);
    index->used += slot->key == NULL;
    *slot = (IndexSlot){key, value, hash};
}
