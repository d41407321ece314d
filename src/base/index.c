#include "base/index.h"

#include "base/text.h"

enum { FIRST_CAPACITY = 32 };

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ (hash >> 32);
}

static uint64_t word_at(const char *bytes)
{
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* Eight bytes at a stride, the last of which may overlap the one before. Nothing that is stored
 * or shown depends on the value. */
static inline uint32_t hash_text(const char *text)
{
    const size_t length = strlen(text);
    uint64_t hash = length;
    if (length < sizeof hash) {
        for (; *text != '\0'; text++)
            hash = hash << 8 | (unsigned char)*text;
    } else {
        const char *last = text + length - sizeof hash;
        for (; text < last; text += sizeof hash)
            hash = mix(hash, word_at(text));
        hash = mix(hash, word_at(last));
    }
    return (uint32_t)mix(hash, 0);
}

/* The slot that holds the key, or the empty one where it belongs. */
static inline IndexSlot *slot_for(const Index *index, const char *key, uint32_t hash)
{
    for (uint32_t at = hash;; at++) {
        IndexSlot *slot = &index->slots[at & (index->capacity - 1)];
        if (slot->key == NULL || slot->key == key ||
            (slot->hash == hash && text_equal(slot->key, key)))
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
    return index->count > 0 ? slot_for(index, key, hash_text(key))->value : NULL;
}

void *index_put(Index *index, const char *key, void *value)
{
    if (index->used * 3 >= index->capacity * 2)
        grow(index);
    const uint32_t hash = hash_text(key);
    IndexSlot *slot = slot_for(index, key, hash);
    index->used += slot->key == NULL;
    void *before = slot->value;
    index->count += (value != NULL) - (before != NULL);
    *slot = (IndexSlot){key, value, hash};
    return before;
}
