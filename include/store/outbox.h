/* Where a campaign's messages go, and those that have been written. They are no part of the world
 * or its steps, but are stored in the same transaction as what they tell of. */
#ifndef STORE_OUTBOX_H
#define STORE_OUTBOX_H

#include "post/post.h"
#include "store/store.h"

bool post_office_load(Store *store, PostOffice *office);
bool post_office_save(Store *store, const PostOffice *office);

typedef struct {
    Audience audience;  /* a side, the umpire, or AUDIENCE_ALL for the club */
    const char *player; /* a key, or "" */
    const char *address;
    PostService service;
} Recipient;
typedef LIST(Recipient) RecipientList;

/* A player's belong to that person, and never to a later one with the same key. */
bool recipients_load(Store *store, RecipientList *recipients);
bool recipients_add(Store *store, const Recipient *recipient);

/* Withdraws whatever waits for it, too. */
bool recipients_remove(Store *store, const Recipient *recipient);

typedef enum { OUTBOX_WAITING, OUTBOX_SENT, OUTBOX_FAILED, OUTBOX_WITHDRAWN } OutboxState;
extern const Vocabulary outbox_state_words;

typedef struct {
    int number;
    Recipient to;
    bool reader_has_left;
    const char *subject;
    OutboxState state;
    Instant written;
    int attempts;
    Instant due; /* its next attempt; or its last, once it waits no more */
    const char *fault;
} OutboxEntry;
typedef LIST(OutboxEntry) OutboxList;

/* The oldest first. */
bool outbox_load(Store *store, OutboxList *entries);
bool outbox_load_waiting(Store *store, OutboxList *entries);

/* Its `id` is NULL if it waits no more. */
bool outbox_load_parcel(Store *store, int number, Parcel *parcel);

/* Does nothing if the recipient has had a message with this cause, unless that was withdrawn. */
bool outbox_add(Store *store, const Recipient *to, const char *cause, const Parcel *parcel);

/* Stores its state, attempts, due and fault. */
bool outbox_update(Store *store, const OutboxEntry *entry);

/* Those that wait, and tell of a moment after the head. */
bool outbox_withdraw_undone(Store *store);

#endif
