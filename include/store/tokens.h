/* The secrets behind the private links. They are no part of the world, its steps or its digest. */
#ifndef STORE_TOKENS_H
#define STORE_TOKENS_H

#include "store/store.h"

/* 160 random bits, in hexadecimal. */
enum { TOKEN_LENGTH = 40 };

typedef struct {
    Audience audience;  /* a side, or the umpire */
    const char *player; /* a key; "" for the umpire, and for a side as a whole */
    const char *secret;
} Token;
typedef LIST(Token) TokenList;

const char *token_new_secret(Arena *arena);

/* Takes as long for a near miss as for a wild one. */
bool token_secret_equal(const char *known, const char *offered);

/* A player's belongs to that person, and never to a later one with the same key. */
bool tokens_load(Store *store, TokenList *tokens);

/* Replaces any that its holder had. */
bool tokens_save(Store *store, const Token *token);

/* Fills in its holder's secret, and makes one if there is none. */
bool tokens_find_or_issue(Store *store, Token *token);

/* SQL for the moment at which the present holder of a player's id was added, or 0: the latest of
 * its rows that follows on from no other. Whatever is stored with it belongs to that person alone.
 */
#define PLAYER_JOINED(ID)                                                                          \
    "coalesce((SELECT max(first_moment) FROM players p, campaign WHERE p.id = " ID                 \
    " AND first_moment <= head AND NOT EXISTS (SELECT 1 FROM players WHERE id = p.id"              \
    " AND version / 1000000000 = p.first_moment - 1)), 0)"

#endif
