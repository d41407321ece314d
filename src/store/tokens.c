#include "store/tokens.h"

#include <sodium.h>

/* The moment at which the present holder of a player's id was added, or 0: the latest of its rows
 * that follows on from no other. */
#define JOINED(ID)                                                                                 \
    "coalesce((SELECT max(first_moment) FROM players p, campaign WHERE id = " ID                   \
    " AND first_moment <= head AND NOT EXISTS (SELECT 1 FROM players WHERE id = p.id"              \
    " AND version / 1000000000 = p.first_moment - 1)), 0)"

const char *token_new_secret(Arena *arena)
{
    unsigned char bytes[TOKEN_LENGTH / 2];
    randombytes_buf(bytes, sizeof bytes);
    return sodium_bin2hex(arena_alloc(arena, TOKEN_LENGTH + 1), TOKEN_LENGTH + 1, bytes,
                          sizeof bytes);
}

bool token_secret_equal(const char *known, const char *offered)
{
    return strlen(known) == TOKEN_LENGTH && strlen(offered) == TOKEN_LENGTH &&
           sodium_memcmp(known, offered, TOKEN_LENGTH) == 0;
}

bool tokens_load(Store *store, TokenList *tokens)
{
    Arena *arena = store->sql.error->arena;
    Query query = sql_query(
        &store->sql, "SELECT side, player, token FROM tokens WHERE joined = " JOINED("player"));
    while (query_next(&query)) {
        const int audience = word_find(arena, &audience_words, query_text(&query, 0));
        if (audience <= 0 || audience == AUDIENCE_ALL)
            sql_damaged(&store->sql, "a private link belongs to no side");
        else
            LIST_PUSH(arena, tokens,
                      (Token){(Audience)audience, query_text(&query, 1), query_text(&query, 2)});
    }
    return query_end(&query);
}

bool tokens_save(Store *store, const Token *token)
{
    Query query =
        sql_query(&store->sql, "REPLACE INTO tokens VALUES (?1, ?2, " JOINED("?2") ", ?3)");
    query_bind_string(&query, word_of(&audience_words, (int)token->audience));
    query_bind_string(&query, token->player);
    query_bind_string(&query, token->secret);
    query_run(&query);
    return query_end(&query);
}
