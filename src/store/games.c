#include "store/games.h"

static Query query_for(Store *store, const char *id, const char *text)
{
    Query query = sql_query(&store->sql, text);
    query_bind_string(&query, id);
    return query;
}

static bool run_query(Query *query)
{
    query_run(query);
    return query_end(query);
}

static void load_parts(Store *store, SavedGame *game)
{
    Arena *arena = store->sql.error->arena;
    Query query = query_for(
        store, game->id, "SELECT name, value FROM game_arguments WHERE game = ? ORDER BY position");
    while (query_next(&query))
        LIST_PUSH(arena, &game->arguments,
                  (Argument){query_text(&query, 0), query_text(&query, 1)});
    query_end(&query);

    query = query_for(store, game->id,
                      "SELECT verb, units, targets, distance, situations, dice "
                      "FROM game_plays WHERE game = ? ORDER BY position");
    while (query_next(&query))
        LIST_PUSH(arena, &game->plays,
                  (GameInput){query_text(&query, 0), query_text(&query, 1), query_text(&query, 2),
                              query_text(&query, 3), query_text(&query, 4), query_text(&query, 5)});
    query_end(&query);
}

bool games_load(Store *store, SavedGameList *games)
{
    Query query =
        sql_query(&store->sql, "SELECT id, step, troops, forces FROM games ORDER BY started DESC");
    while (query_next(&query)) {
        SavedGame game = {.id = query_text(&query, 0),
                          .moment = query_int(&query, 1),
                          .troops = query_text(&query, 2),
                          .forces = query_file(&query, 0, 3)};
        load_parts(store, &game);
        LIST_PUSH(store->sql.error->arena, games, game);
    }
    return query_end(&query);
}

bool games_add(Store *store, const SavedGame *game)
{
    Query query =
        query_for(store, game->id,
                  "INSERT INTO games (id, started, step, troops, forces) "
                  "VALUES (?, (SELECT coalesce(max(started), 0) + 1 FROM games), ?, '', x'')");
    query_bind_int(&query, game->moment);
    run_query(&query);

    query = sql_query(&store->sql, "INSERT INTO game_arguments VALUES (?, ?, ?, ?)");
    for (int i = 0; i < game->arguments.count; i++) {
        query_bind_string(&query, game->id);
        query_bind_int(&query, i);
        query_bind_string(&query, game->arguments.at[i].name);
        query_bind_string(&query, game->arguments.at[i].value);
        query_run(&query);
    }
    return query_end(&query);
}

bool games_remove(Store *store, const char *id)
{
    Query query = query_for(store, id, "DELETE FROM games WHERE id = ?");
    return run_query(&query);
}

bool games_add_play(Store *store, const char *id, int action, const GameInput *play)
{
    const char *const said[] = {play->verb,  play->units, play->targets,
                                play->range, play->with,  play->dice};
    Query query = query_for(store, id, "INSERT INTO game_plays VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    query_bind_int(&query, action - 1);
    for (int i = 0; i < COUNT_OF(said); i++)
        query_bind_string(&query, said[i]);
    return run_query(&query);
}

bool games_add_values(Store *store, const char *id, int action, GameValueList values)
{
    Query query = sql_query(&store->sql, "INSERT INTO game_values VALUES (?, ?, ?, ?)");
    FOR_ITEMS (const GameValue, value, values) {
        query_bind_string(&query, id);
        query_bind_int(&query, action);
        query_bind_string(&query, value->name);
        query_bind_string(&query, value->text);
        query_run(&query);
    }
    return query_end(&query);
}

bool games_load_values(Store *store, const char *id, GameValueList *values)
{
    Query query =
        query_for(store, id, "SELECT name, value FROM game_values WHERE game = ? ORDER BY action");
    while (query_next(&query))
        LIST_PUSH(store->sql.error->arena, values,
                  (GameValue){query_text(&query, 0), query_text(&query, 1)});
    return query_end(&query);
}

bool games_return_to(Store *store, const char *id, int action)
{
    Query query = query_for(store, id, "DELETE FROM game_plays WHERE game = ? AND position >= ?");
    query_bind_int(&query, action);
    run_query(&query);
    query = query_for(store, id, "DELETE FROM game_values WHERE game = ? AND action > ?");
    query_bind_int(&query, action);
    return run_query(&query);
}
