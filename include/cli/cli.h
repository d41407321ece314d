/* The command line: arguments in, a rendered Doc and an exit status out. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <stdio.h>

#include "command/command.h"

typedef enum { STATUS_DONE, STATUS_REFUSED, STATUS_USAGE } Status;

typedef struct {
    FILE *out;
    FILE *err;
    Style style; /* of `out` */
    bool (*serve)(Call *call);
} Console;

/* `words` are the arguments after the program's name. */
Status cli_run(const Console *console, const char *const *words, int count);

/* Turns a command line into a Request. Options may stand before or after the command. */

typedef struct {
    Request request;
    const char *output; /* the file of -o, or NULL */
} Invocation;

bool arguments_parse(const char *const *words, int count, Invocation *invocation, Error *error);

#endif
