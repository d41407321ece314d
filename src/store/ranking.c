/* opening_rank, of store/opening.h. */
#include "store/opening.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

#include "model/world.h"

typedef struct {
    Record *record;
    int rank;
} Ranked;

static int row_in_table_one(const Tables *tables, const Region *region)
{
    const RecruitmentRow *row = tables_recruitment(tables, region->key);
    return row != NULL ? (int)(row - tables->recruitment.at) : INT_MAX;
}

static int row_in_table_six(const Tables *tables, const Tribe *tribe)
{
    return (int)(tables_tribe(tables, tribe->key) - tables->tribes.at);
}

/* The order is also the one in which things are listed, so it is one that a reader would expect. */
static int rank_of(const Tables *tables, const Record *record)
{
    switch (record->record_kind) {
    case RECORD_REGION:
        return row_in_table_one(tables, (const Region *)record);
    case RECORD_PLACE:
        return row_in_table_one(tables, ((const Place *)record)->region);
    case RECORD_TRIBE:
        return row_in_table_six(tables, (const Tribe *)record);
    case RECORD_PORT:
        return -((const Port *)record)->place->value;
    case RECORD_REINFORCEMENT:
        return ((const Reinforcement *)record)->due;
    default:
        return (int)record_audience(record);
    }
}

/* Numbers compare by their value, so the 2nd comes before the 13th. */
static int compare_keys(const char *a, const char *b)
{
    static const char DIGITS[] = "0123456789";
    size_t same = 0;
    while (a[same] == b[same] && a[same] != '\0')
        same++;
    const bool in_number = (same > 0 && isdigit((unsigned char)a[same - 1])) ||
                           (isdigit((unsigned char)a[same]) && isdigit((unsigned char)b[same]));
    const int longer = (int)strspn(a + same, DIGITS) - (int)strspn(b + same, DIGITS);
    return in_number && longer != 0 ? longer : (unsigned char)a[same] - (unsigned char)b[same];
}

static int compare_ranked(const void *first, const void *second)
{
    const Ranked *a = first;
    const Ranked *b = second;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank)
                              : compare_keys(a->record->key, b->record->key);
}

void opening_rank(World *world, const Tables *tables)
{
    FOR_STATE_KINDS (kind) {
        RecordList *list = &world->lists[kind];
        const int count = list->count;
        Ranked *ranked = NEW_ARRAY(world->arena, Ranked, count);
        for (int i = 0; i < count; i++)
            ranked[i] = (Ranked){record_at(list, i), rank_of(tables, record_at(list, i))};
        qsort(ranked, (size_t)count, sizeof *ranked, compare_ranked);
        list->count = 0;
        for (int i = 0; i < count; i++) {
            ranked[i].record->index = ranked[i].record->serial = i;
            record_list_push(world->arena, list, ranked[i].record);
        }
    }
}
