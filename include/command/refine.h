/* Filters and --sort, which work on any command's main table once its handler has filled it. */
#ifndef COMMAND_REFINE_H
#define COMMAND_REFINE_H

#include "command/call.h"

bool refine_table(Call *call);

#endif
