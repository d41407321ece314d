/* What the clerk's own files share: its view of the campaign, and its way of giving a command. */
#ifndef COMMAND_CLERK_AGENDA_H
#define COMMAND_CLERK_AGENDA_H

#include "command/clerk/clerk.h"
#include "store/schedule.h"

/* The campaign as the clerk finds it. Any command makes it out of date. */
typedef struct {
    const Picture *picture;
    const War *war;
    Schedule schedule;
} Agenda;

bool clerk_look(Clerk *clerk, Agenda *agenda);

/* A person, that is: the computer is always ready. */
bool agenda_has_anybody_ready(const Agenda *agenda);

Request clerk_request(const char *command);
void clerk_add_argument(const Clerk *clerk, Request *request, const char *name, const char *value);
bool clerk_give(Clerk *clerk, const Request *request);

/* Adds a sentence to what it has done. */
void clerk_tell(Clerk *clerk, const char *format, ...) PRINTF_LIKE(2);

#endif
