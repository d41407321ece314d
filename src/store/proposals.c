#include "store/proposals.h"

static void load_input(Store *store, Proposal *proposal)
{
    Arena *arena = store->sql.error->arena;
    Query query = sql_query(
        &store->sql,
        "SELECT is_file, name, content FROM proposal_inputs WHERE proposal = ? ORDER BY rowid");
    query_bind_int(&query, proposal->number);
    while (query_next(&query)) {
        const File input = query_file(&query, 1, 2);
        if (query_int(&query, 0) != 0)
            LIST_PUSH(arena, &proposal->files, input);
        else
            LIST_PUSH(arena, &proposal->arguments, (Argument){input.name, query_bytes(&query, 2)});
    }
    query_end(&query);
}

bool proposals_load(Store *store, ProposalList *proposals)
{
    *proposals = (ProposalList){0};
    Query query = sql_query(&store->sql, "SELECT number, subject, side, terms, command, made FROM "
                                         "proposals WHERE NOT refused ORDER BY 1");
    while (query_next(&query)) {
        Proposal proposal = {
            query_int(&query, 0),  query_text(&query, 1), (Side)query_word(&query, 2, &side_words),
            query_text(&query, 3), query_text(&query, 4), query_long(&query, 5)};
        load_input(store, &proposal);
        LIST_PUSH(store->sql.error->arena, proposals, proposal);
    }
    return query_end(&query);
}

static void add_input(Query *query, const Proposal *proposal, bool is_file, File input)
{
    query_bind_int(query, proposal->number);
    query_bind_int(query, is_file);
    query_bind_string(query, input.name);
    query_bind_blob(query, input.bytes, input.size);
    query_run(query);
}

bool proposals_add(Store *store, Proposal *proposal)
{
    Query query = sql_query(&store->sql, "REPLACE INTO proposals VALUES (NULL, ?, ?, ?, ?, ?, 0)");
    query_bind_string(&query, proposal->subject);
    query_bind_string(&query, side_key(proposal->side));
    query_bind_string(&query, proposal->terms);
    query_bind_string(&query, proposal->command);
    query_bind_int(&query, proposal->made);
    query_run(&query);
    query_end(&query);
    proposal->number = sql_int(&store->sql, "SELECT max(number) FROM proposals", 0);

    query = sql_query(&store->sql, "INSERT INTO proposal_inputs VALUES (?, ?, ?, ?)");
    FOR_ITEMS (const Argument, argument, proposal->arguments)
        add_input(&query, proposal, false,
                  (File){argument->name, argument->value, strlen(argument->value)});
    FOR_ITEMS (const File, file, proposal->files)
        add_input(&query, proposal, true, *file);
    return query_end(&query);
}

bool proposals_remove(Store *store, int number)
{
    return sql_run(&store->sql, "DELETE FROM proposals WHERE ?1 IN (0, number)", number);
}

bool proposals_refuse(Store *store, int number)
{
    return sql_run(&store->sql, "UPDATE proposals SET refused = 1 WHERE number = ?", number);
}

bool proposals_were_made(Store *store, const char *subject)
{
    Query query = sql_query(&store->sql, "SELECT 1 FROM proposals WHERE subject = ?");
    query_bind_string(&query, subject);
    const bool made = query_next(&query);
    query_end(&query);
    return made;
}
