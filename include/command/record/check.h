/* Checking a whole set of tables, the tabletop's among them. */
#ifndef COMMAND_RECORD_CHECK_H
#define COMMAND_RECORD_CHECK_H

#include "command/campaign.h"

/* Reports every fault, and then gives NULL. `path` is for messages. */
const Rules *check_tables(FileList tables, const char *path, Preset preset, Error *error);

#endif
