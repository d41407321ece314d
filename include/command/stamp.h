/* A button acts on what its page showed. A stamp says how far a viewer's history had got when a
 * page was drawn, and a request that carries one is refused if what it rests on has changed since.
 * It is made from that viewer's own steps, so neither it nor a refusal tells a secret. */
#ifndef COMMAND_STAMP_H
#define COMMAND_STAMP_H

#include "command/call.h"

/* NULL if the file cannot be read. */
const char *stamp_of(Store *store, Viewer viewer);

/* What has happened since the request's stamp. */
typedef struct {
    StepList steps;
    const Picture *seen;   /* NULL if nothing has */
    const Picture *before; /* the same viewer's, as the command finds it */
} Interval;

/* Before the handler. Refuses a request from another turn, or whose command rests on something that
 * has changed. One that only repeats the last step is marked so in its reply, and is not to be run.
 */
bool stamp_check_request(Call *call, Interval *interval);

/* After it. Refuses a change to any field that somebody else changed in the interval. */
bool stamp_check_changes(Call *call, const Interval *interval);

/* Adds the interval's steps to the call's faults, since they may be why it was refused. */
void stamp_tell_interval(Call *call, const Interval *interval);

#endif
