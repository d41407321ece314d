/* Why something was refused. An Error gathers messages, so that one run can name every fault of
 * a file. A message is a sentence for the user that names the place and the cause. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/message.h"

typedef enum {
    ERROR_REFUSED,   /* the request was understood, and cannot be done */
    ERROR_USAGE,     /* the request was malformed */
    ERROR_FORBIDDEN, /* this viewer may not ask that */
    ERROR_OUTDATED,  /* what the asker saw has changed since */
} ErrorKind;

enum { ERROR_MESSAGES_MAX = 200 };

typedef struct {
    Arena *arena;
    ErrorKind kind;
    int count; /* every fault, including those past ERROR_MESSAGES_MAX */
    MessageList messages;
} Error;

/* The format marks the fields and commands that it mentions: see base/message.h. */
void error_add(Error *error, const char *format, ...) PRINTF_LIKE(2);
void error_add_message(Error *error, Message message);

/* Adds copies of another's faults, and takes on its kind. */
void error_take(Error *error, const Error *other);

/* The messages, a line each. */
const char *error_text(const Error *error);

/* `return FAIL(error, "...")` from a function that returns bool. */
#define FAIL(...) (error_add(__VA_ARGS__), false)
#define FAIL_AS(error_kind, error, ...) ((error)->kind = (error_kind), FAIL((error), __VA_ARGS__))

#endif
