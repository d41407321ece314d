/* What the commands that correct the world have in common. */
#ifndef COMMAND_RECORD_CORRECT_H
#define COMMAND_RECORD_CORRECT_H

#include "command/call.h"
#include "engine/umpire/correct.h"

#define WHY_OPTION OPTION("why", "TEXT", "The reason, for the history and the news")
#define SECRET_FLAG FLAG("secret", "Keep it out of the players' news and history")

/* Reads those two parameters, and fills in the turn, which must last as long as the pen. */
Pen correction_pen(Call *call, Turn *turn);

#endif
