/* What `muster serve` does. It stands above the commands that it serves, so main hands it in. */
#ifndef WEB_SERVE_H
#define WEB_SERVE_H

#include "command/call.h"

/* Prints the umpire's link, and returns when the process is told to stop. */
bool serve_campaign(Call *call);

#endif
