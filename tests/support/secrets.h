/* Who knows what, as the table in docs/secrets.md has it. Nothing here asks the program's
 * audiences. */
#ifndef SUPPORT_SECRETS_H
#define SUPPORT_SECRETS_H

#include "model/record.h"

/* What the table calls a record: "record units", "news launched". */
const char *secrets_name(const Record *record);

/* SIDE_NONE is the public. Fails if the table does not cover the record. */
bool secrets_known_to(const Record *record, Side side);

/* Whether the table keeps this field from those who know the rest of its record. */
bool secrets_hide_field(RecordKind kind, const Field *field);

/* A name in the table, other than a field's, that no record has yet been looked up by; or NULL. */
const char *secrets_unmet(void);

#endif
