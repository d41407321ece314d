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

#endif
