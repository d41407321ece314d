/* Commands word their help and their refusals for a terminal. A page has fields where a terminal
 * has options, and other pages where it has commands. */
#ifndef WEB_SERVER_WORDING_H
#define WEB_SERVER_WORDING_H

#include "base/text.h"

/* "Dry run" from "dry-run". */
const char *wording_label(Arena *arena, const char *key);

/* With each option called by its field's label, and each command by its page's. */
const char *wording_fault(Arena *arena, const char *fault);

/* Without the sentences and clauses that speak of options or commands. May be "". */
const char *wording_help(Arena *arena, const char *help);

#endif
