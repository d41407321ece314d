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

#endif
