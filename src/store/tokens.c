#include "store/tokens.h"

#include <sodium.h>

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
    Query query =
        sql_query(&store->sql,
                  "SELECT side, player, token FROM tokens WHERE joined = " PLAYER_JOINED("player"));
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
        sql_query(&store->sql, "REPLACE INTO tokens VALUES (?1, ?2, " PLAYER_JOINED("?2") ", ?3)");
    query_bind_string(&query, word_of(&audience_words, (int)token->audience));
    query_bind_string(&query, token->player);
    query_bind_string(&query, token->secret);
    query_run(&query);
    return query_end(&query);
}

bool tokens_find_or_issue(Store *store, Token *token)
{
    TokenList known = {0};
    if (!tokens_load(store, &known))
        return false;
    FOR_ITEMS (const Token, other, known) {
        if (other->audience == token->audience && text_equal(other->player, token->player)) {
            *token = *other;
            return true;
        }
    }
    token->secret = token_new_secret(store->sql.error->arena);
    return tokens_save(store, token);
}
