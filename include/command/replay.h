/* Playing a recorded step again, in memory, from the stored state before it. */
#ifndef COMMAND_REPLAY_H
#define COMMAND_REPLAY_H

#include "command/campaign.h"

/* The step must have its input. The world's logs hold what the step writes, after any of the
 * earlier steps' that are asked for. */
bool replay_step(Campaign *campaign, Store *store, const Step *step, KindSet logs, Error *error);

/* The same, on a campaign that is loaded as of the step before. */
bool replay_on(Campaign *campaign, const Step *step, Error *error);

#endif
