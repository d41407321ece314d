/* Who may see an address, and how it is shown. */
#ifndef COMMAND_CLERK_RECIPIENT_H
#define COMMAND_CLERK_RECIPIENT_H

#include "command/call.h"
#include "store/outbox.h"

/* The umpire, or with none whoever runs the server. */
bool call_is_host(const Call *call);

/* Each is the host's. Not even a commander has a team-mate's. */
bool recipient_is_askers(const Call *call, const Recipient *to);

/* Scripts read what `notify add` takes for it. */
Cell recipient_cell(const Campaign *campaign, const Recipient *to);

/* A webhook lets whoever knows it write to its channel, so only the host's scripts read it whole.
 */
Cell recipient_address_cell(const Call *call, const Recipient *to);

#endif
