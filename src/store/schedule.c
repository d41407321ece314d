#include "store/schedule.h"

bool schedule_load(Store *store, Schedule *schedule)
{
    *schedule = (Schedule){.zone = "", .games = EVERY_BATTLE, .remind_hours = USUAL_REMINDER_HOURS};
    Query query = sql_query(&store->sql, "SELECT * FROM schedule");
    if (query_next(&query)) {
        *schedule = (Schedule){.due = query_long(&query, 0),
                               .wall_time = query_long(&query, 1),
                               .zone = query_text(&query, 2),
                               .every_days = clamp_int(query_int(&query, 3), 0, RHYTHM_DAYS_MAX),
                               .when_ready = query_int(&query, 4),
                               .monthly = query_int(&query, 5),
                               .games = query_int(&query, 6),
                               .stand_in = query_int(&query, 7),
                               .remind_hours = query_int(&query, 8),
                               .reminded = query_long(&query, 9),
                               .held = query_int(&query, 11),
                               .begun = query_int(&query, 12)};
        (void)date_parse(store->sql.error->arena, query_text(&query, 10), &schedule->playing);
    }
    return query_end(&query);
}

bool schedule_save(Store *store, const Schedule *schedule)
{
    sql_script(&store->sql, "DELETE FROM schedule");
    Query query = sql_query(&store->sql,
                            "INSERT INTO schedule VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    query_bind_int(&query, schedule->due);
    query_bind_int(&query, schedule->wall_time);
    query_bind_string(&query, schedule->zone);
    query_bind_int(&query, schedule->every_days);
    query_bind_int(&query, schedule->when_ready);
    query_bind_int(&query, schedule->monthly);
    query_bind_int(&query, schedule->games);
    query_bind_int(&query, schedule->stand_in);
    query_bind_int(&query, schedule->remind_hours);
    query_bind_int(&query, schedule->reminded);
    query_bind_text(&query, date_key(store->sql.error->arena, schedule->playing));
    query_bind_int(&query, schedule->held);
    query_bind_int(&query, schedule->begun);
    query_run(&query);
    return query_end(&query);
}
