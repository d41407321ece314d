/* Messages that leave the machine: by e-mail, or to a chat service's webhook. This layer knows
 * nothing of the war, and keeps nothing. */
#ifndef POST_POST_H
#define POST_POST_H

#include <stdatomic.h>

#include "base/assets.h"
#include "base/clock.h"
#include "base/word.h"

typedef enum { SERVICE_EMAIL, SERVICE_DISCORD, SERVICE_SLACK } PostService;
extern const Vocabulary service_words;

/* A club's settings. Any may be "". The password is never among them. */
typedef struct {
    const char *site;   /* where players find the pages */
    const char *server; /* "smtps://mail.example.org" */
    const char *sender;
    const char *login;
} PostOffice;

/* Addresses, in post/address.c. Each reader gives what to store, or NULL if the text is not one. */

/* Takes "Alice <alice@example.org>" too. What it gives is safe in a header. */
const char *address_read_email(Arena *arena, const char *text);

/* Only http and https. */
const char *address_read_webhook(Arena *arena, const char *text);
const char *address_read_mail_server(Arena *arena, const char *text);

/* "https://muster.example.org", with no path. */
const char *address_read_site(Arena *arena, const char *text);

/* A URL's host, in lower case and without its port. */
const char *address_host(Arena *arena, const char *url);
bool address_is_loopback(const char *host);

/* A webhook's path is its secret, so this leaves out all but the end of it. */
const char *address_shown(Arena *arena, const char *address);

/* One message. */
typedef struct {
    const char *id; /* random, and the same at every attempt */
    PostService service;
    const char *address;
    const char *subject;
    const char *body;
    File attachment; /* an HTML page, for e-mail; its size is 0 if there is none */
    Instant written;
} Parcel;

/* The bodies that a text makes for a service, in post/chat.c: one for e-mail, and for a chat as
 * many as its limit needs, escaped so that they stay text. The link, which may be "", comes last.
 */
TextList post_bodies(Arena *arena, PostService service, const char *subject, const char *text,
                     const char *link);

typedef enum {
    POST_SENT,
    POST_DEFERRED,  /* the server asks for this one again later */
    POST_UNREACHED, /* it could not be spoken to at all */
    POST_REFUSED,   /* for good */
} PostResult;

typedef struct {
    PostResult result;
    const char *fault; /* "" if it was sent */
    int wait_seconds;  /* that the server asked for, or 0 */
} Receipt;

/* Gives up after a time limit, or as soon as `stop` is set. `stop` may be NULL. */
Receipt post_send(Arena *arena, const PostOffice *office, const Parcel *parcel,
                  const atomic_bool *stop);

/* What post_send hands to the server: JSON from post/chat.c, and MIME from post/email.c, which
 * gives NULL after a fault. */
const char *post_chat_json(Arena *arena, const Parcel *parcel);
const char *post_email_text(const PostOffice *office, const Parcel *parcel, Error *error);

#endif
