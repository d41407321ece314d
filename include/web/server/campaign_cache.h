/* Copies of the campaign, ready loaded, so that reading a page costs no more than asking whether
 * the file has changed. A request has a copy to itself, so nothing in it needs a lock. */
#ifndef WEB_SERVER_CAMPAIGN_CACHE_H
#define WEB_SERVER_CAMPAIGN_CACHE_H

#include "command/campaign.h"
#include "store/schedule.h"
#include "store/tokens.h"

typedef struct CampaignCache CampaignCache;
typedef struct CachedCampaign CachedCampaign;

CampaignCache *cache_new(const char *path);
void cache_free(CampaignCache *cache);

/* Waits for one to be free, and brings it up to date. NULL if the file cannot be read. */
CachedCampaign *cache_take(CampaignCache *cache, Error *error);

/* Whatever was read from it goes with it. Does nothing with NULL. */
void cache_release(CachedCampaign *cached);

TokenList cached_tokens(const CachedCampaign *cached);

/* With only these logs. */
const Picture *cached_picture(const CachedCampaign *cached, Arena *arena, Viewer viewer,
                              KindSet logs);

/* Runs a command that only reads, as of now. */
bool cached_ask(CachedCampaign *cached, const Request *request, Reply *reply, Error *error);

/* As in command/stamp.h. "" if the file cannot be read, which no request will be let through with.
 */
const char *cached_stamp(CachedCampaign *cached, Arena *arena, Viewer viewer);

/* Those of the latest step with this command, even if it has been undone. */
ArgumentList cached_last_arguments(CachedCampaign *cached, Arena *arena, const char *command);

const War *cached_war(const CachedCampaign *cached);
Schedule cached_schedule(const CachedCampaign *cached);

#endif
