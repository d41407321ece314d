#include "command/clerk/agenda.h"

#include "report/state/readiness.h"

void clerk_tell(Clerk *clerk, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    LIST_PUSH(clerk->error->arena, &clerk->done,
              text_vformat(clerk->error->arena, format, arguments));
    va_end(arguments);
}

bool clerk_look(Clerk *clerk, Agenda *agenda)
{
    Campaign campaign;
    if (!schedule_load(clerk->store, &agenda->schedule) ||
        !campaign_load(&campaign, clerk->store, clerk->store->head, 0, clerk->error))
        return false;
    agenda->picture = picture_of(clerk->error->arena, campaign.world, campaign.rules, UMPIRE);
    agenda->war = agenda->picture->war;
    return true;
}

Request clerk_request(const char *command)
{
    return (Request){command_find(command), .holder = true, .clerk = true, .format = FORMAT_DEFAULT,
                     .remote = true};
}

void clerk_add_argument(const Clerk *clerk, Request *request, const char *name, const char *value)
{
    LIST_PUSH(clerk->error->arena, &request->arguments, (Argument){name, value});
}

bool clerk_give(Clerk *clerk, const Request *request)
{
    Reply reply;
    return command_execute_in(clerk->store, request, &reply, clerk->error);
}

bool agenda_has_anybody_ready(const Agenda *agenda)
{
    const ChairList chairs = readiness_chairs(agenda->picture);
    bool somebody = false;
    FOR_ITEMS (const Chair, chair, chairs)
        somebody = somebody || chair->readiness == READINESS_READY;
    return somebody;
}
