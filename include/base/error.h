/* Why something was refused. An Error gathers messages, so that one run can name every fault of
 * a file. A message is a sentence for the user that names the place and the cause. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/list.h"
#include "base/text.h"

typedef enum {
    ERROR_REFUSED,   /* the request was understood, and cannot be done */
    ERROR_USAGE,     /* the request was malformed */
    ERROR_FORBIDDEN, /* this viewer may not ask that */
} ErrorKind;

enum { ERROR_MESSAGES_MAX = 200 };

typedef struct {
    Arena *arena;
    ErrorKind kind;
    int count; /* every fault, including those past ERROR_MESSAGES_MAX */
    TextList messages;
} Error;

void error_add(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* The messages, a line each. */
const char *error_text(const Error *error);

/* `return FAIL(error, "...")` from a function that returns bool. */
#define FAIL(...) (error_add(__VA_ARGS__), false)
#define FAIL_AS(error_kind, error, ...) ((error)->kind = (error_kind), FAIL((error), __VA_ARGS__))

#endif
