#include "store/steps.h"
#include "support/fixture.h"
#include "support/run.h"

static Store open_new(void)
{
    run_ok("new war.muster --seed one");
    Store store;
    ASSERT_OK(store_open(&store, "war.muster", STORE_WRITE, &error));
    return store;
}

TEST(each_table_has_exactly_its_records_fields)
{
    Store store = open_new();
    FOR_KINDS (kind) {
        const Shape *shape = &record_type(kind)->shape;
        Query query =
            sql_query(&store.sql, "SELECT name FROM pragma_table_info(?) WHERE name NOT IN "
                                  "('entry', 'moment', 'first_moment', 'version')");
        query_bind_text(&query, record_table(kind));
        int columns = 0;
        for (; query_next(&query); columns++)
            ck_assert_msg(shape_field(arena, shape, query_text(&query, 0)) != NULL, "%s.%s",
                          record_table(kind), query_text(&query, 0));
        ASSERT_OK(query_end(&query));
        ck_assert_msg(columns == shape->count, "%s", record_table(kind));
    }
    store_close(&store);
}

TEST(a_world_reads_back_as_it_was_written)
{
    Store store = open_new();
    const World *loaded = store_load_world(&store, 1, 0);
    ASSERT_OK(loaded != NULL);
    ck_assert_str_eq(
        world_digest(arena, loaded),
        world_digest(arena, fixture_campaign("war-of-1812", PRESET_CLUB, "one")->world));
    store_close(&store);
}
