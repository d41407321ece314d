/* The queries about the war on the map. */
#include "command/look/query.h"
#include "report/state/lists.h"
#include "report/state/situation.h"

static bool run_forces(Call *call)
{
    report_forces(call->doc, query_begin(call, "Forces"));
    return true;
}

static const Parameter forces_parameters[] = {
    {BY_PLACE},
    {FILTER("leader", "LEADER", "Only that of this leader"), .record = RECORD_LEADER},
};

const Command command_forces = {
    .name = "forces",
    .summary = "List the forces in the field, their tasks and when they arrive",
    .example = "--side us forces",
    PARAMETERS(forces_parameters),
    .access = ACCESS_READ,
    .run = run_forces,
};

static bool run_leaders(Call *call)
{
    report_leaders(call->doc, query_begin(call, "Leaders"));
    return true;
}

static const Parameter leaders_parameters[] = {
    {BY_PLACE},
    {FILTER("force", "FORCE", "Only those with this force"), .record = RECORD_FORCE},
};

const Command command_leaders = {
    .name = "leaders",
    .summary = "List the leaders: serving, expected and killed",
    .example = "leaders --sort rating",
    PARAMETERS(leaders_parameters),
    .access = ACCESS_READ,
    .run = run_leaders,
};

static bool run_sightings(Call *call)
{
    report_sightings(call->doc, query_begin(call, "Sightings of the enemy"));
    return true;
}

static const Parameter sightings_parameters[] = {
    {BY_PLACE},
    {BY_LAKE},
};

const Command command_sightings = {
    .name = "sightings",
    .summary = "List what has been seen of the enemy",
    .help = "A side sees the enemy at and next to its own places, troops and allied tribes, at the "
            "end of each month. No figure is exact, and asking again never changes one.",
    .example = "--side british sightings",
    PARAMETERS(sightings_parameters),
    .access = ACCESS_READ,
    .run = run_sightings,
};

static bool run_upcoming(Call *call)
{
    enum { MONTHS_MAX = 1200 };
    int months = UPCOMING_MONTHS;
    if (!call_number(call, "months", 0, MONTHS_MAX, &months))
        return false;
    report_upcoming(call->doc, query_begin(call, "Upcoming"), months);
    return true;
}

static const Parameter upcoming_parameters[] = {
    {OPTION("months", "N", "How far to look ahead; 6 by default")},
    {BY_PLACE},
};

const Command command_upcoming = {
    .name = "upcoming",
    .summary = "List who goes home, ends training, arrives or launches soon",
    .example = "--side us upcoming --months 3",
    PARAMETERS(upcoming_parameters),
    .access = ACCESS_READ,
    .run = run_upcoming,
};
