/* Turns a command line into a Request. Options may stand before or after the command. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "command/command.h"

typedef struct {
    Request request;
    const char *output; /* the file of -o, or NULL */
} Invocation;

bool arguments_parse(const char *const *words, int count, Invocation *invocation, Error *error);

#endif
