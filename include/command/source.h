/* Where a call's answers come from. Only the files that stand between the handlers and the campaign
 * may include this, and .ci/layers.sh sees to that. */
#ifndef COMMAND_SOURCE_H
#define COMMAND_SOURCE_H

#include "command/call.h"

struct CallSource {
    Campaign *campaign;
};

/* NULL for a command that runs without one. */
static inline Campaign *call_campaign(const Call *call)
{
    return call->source != NULL ? call->source->campaign : NULL;
}

static inline void call_set_campaign(Call *call, Campaign *campaign)
{
    call->source = arena_copy(call->arena, &(struct CallSource){campaign}, sizeof *call->source);
    call_forget_picture(call);
}

#endif
