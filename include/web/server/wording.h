/* Messages as a page says them. It has fields where a terminal has options, and other pages where
 * a terminal has commands. */
#ifndef WEB_SERVER_WORDING_H
#define WEB_SERVER_WORDING_H

#include "base/markup.h"
#include "base/message.h"

/* "Dry run" from "dry-run". */
const char *wording_label(Arena *arena, const char *key);

/* Adds it with each field called by its label, and each command a link to its page. */
void wording_add_fault(Node *parent, const Message *fault);

/* Without the sentences and clauses that mention a field or a command. May be "". */
const char *wording_help(Arena *arena, Message help);

#endif
