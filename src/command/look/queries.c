/* Looking up how things stand. Each is a report of the viewer's Picture. */
#include "command/look/query.h"
#include "report/state/lists.h"
#include "report/state/situation.h"

/* A player is told when some of the side's are left out. */
static bool list_own(Call *call, const char *title, Table *(*report)(Doc *, const Picture *, bool))
{
    const Picture *picture = query_begin(call, title);
    const int listed = report(call->doc, picture, call_flag(call, "all"))->rows.count;
    if (call->viewer.player == NULL)
        return true;
    const int others = report(doc_new(call->arena), picture, true)->rows.count - listed;
    if (others > 0)
        call_hint(call, "Next: --all adds the %d under others of your side.", others);
    return true;
}

static bool run_status(Call *call)
{
    int step = 0;
    if (!call_step_seen(call, &step))
        return false;
    const Picture *picture = call_picture(call);
    doc_title(call->doc, "%s", picture->war->name);
    report_status(call->doc, picture, step, call_digest(call));
    return true;
}

const Command command_status = {
    .name = "status",
    .summary = "The date, the state of the turn and each side's strength",
    .help = "The state is ready, waiting or over. The umpire also sees the digest, a hash of the "
            "world alone.",
    .example = "status",
    .access = ACCESS_READ,
    .run = run_status,
};

static bool run_regiments(Call *call)
{
    return list_own(call, "Regiments", report_regiments);
}

static const Parameter regiments_parameters[] = {
    {BY_REGION("Only those raised in this region"), .label = "Raised in"},
    {FILTER("in", "REGION", "Only those that are now in this region"), .record = RECORD_REGION,
     .label = "Now in"},
    {BY_PLACE},
    {BY_WORD("kind", "KIND", kind_words)},
    {BY_WORD("arm", "ARM", arm_words)},
    {BY_WORD("training", "TRAINING", training_words)},
    {BY_WORD("morale", "MORALE", morale_words)},
    {BY_WORD("origin", "ORIGIN", origin_words)},
    {FILTER("force", "FORCE", "Only those in this force"), .record = RECORD_FORCE},
    {ALL_FLAG},
};

const Command command_regiments = {
    .name = "regiments",
    .summary = "The regiments, batteries and warriors now serving",
    .example = "--side us regiments --region new-york --sort -men",
    PARAMETERS(regiments_parameters),
    .access = ACCESS_READ,
    .run = run_regiments,
};

static bool run_ports(Call *call)
{
    return list_own(call, "Ports", report_ports);
}

static const Parameter ports_parameters[] = {
    {BY_LAKE}, {BY_REGION("Only those in this region")}, {BY_PLACE}, {ALL_FLAG}};

const Command command_ports = {
    .name = "ports",
    .summary = "The lake shipyards, and what each is building",
    .example = "--side british ports --lake ontario",
    PARAMETERS(ports_parameters),
    .access = ACCESS_READ,
    .run = run_ports,
};

static bool run_ships(Call *call)
{
    return report_ships(call->doc, query_begin(call, "Ships"));
}

static const Parameter ships_parameters[] = {{BY_LAKE}};

const Command command_ships = {
    .name = "ships",
    .summary = "The ships afloat on the lakes",
    .example = "ships --lake erie",
    PARAMETERS(ships_parameters),
    .access = ACCESS_READ,
    .run = run_ships,
};

static bool run_lakes(Call *call)
{
    return report_lakes(call->doc, query_begin(call, "Lakes"));
}

const Command command_lakes = {
    .name = "lakes",
    .summary = "Who controls each lake, and the guns on it",
    .example = "lakes",
    .access = ACCESS_READ,
    .run = run_lakes,
};

static bool run_tribes(Call *call)
{
    return report_tribes(call->doc, query_begin(call, "Tribes"));
}

static const Parameter tribes_parameters[] = {
    {BY_WORD("allegiance", "ALLEGIANCE", allegiance_words)},
    {BY_REGION("Only those whose home is in this region")}};

const Command command_tribes = {
    .name = "tribes",
    .summary = "The tribes, their allegiance and their warriors",
    .example = "tribes --allegiance british",
    PARAMETERS(tribes_parameters),
    .access = ACCESS_READ,
    .run = run_tribes,
};

static bool run_regions(Call *call)
{
    return report_regions(call->doc, query_begin(call, "Regions"));
}

const Command command_regions = {
    .name = "regions",
    .summary = "The regions that raise troops, and what has befallen them",
    .example = "regions --sort -men",
    .access = ACCESS_READ,
    .run = run_regions,
};

static bool run_places(Call *call)
{
    return report_places(call->doc, query_begin(call, "Places"));
}

static const Parameter places_parameters[] = {{BY_REGION("Only those in this region")},
                                              {BY_WORD("kind", "KIND", place_kind_words)},
                                              {BY_LAKE}};

const Command command_places = {
    .name = "places",
    .summary = "The places on the map, and who holds them",
    .example = "places --region upper-canada",
    PARAMETERS(places_parameters),
    .access = ACCESS_READ,
    .run = run_places,
};

static bool run_reinforcements(Call *call)
{
    return report_reinforcements(call->doc, query_begin(call, "Reinforcements to come"));
}

const Command command_reinforcements = {
    .name = "reinforcements",
    .summary = "The regiments and squadrons that have yet to arrive",
    .example = "--side british reinforcements",
    .access = ACCESS_READ,
    .run = run_reinforcements,
};

static bool run_reserves(Call *call)
{
    return report_reserves(call->doc, query_begin(call, "Reserves"));
}

static const Parameter reserves_parameters[] = {{BY_REGION("Only this region's")}};

const Command command_reserves = {
    .name = "reserves",
    .summary = "The men drawn on Table I who are still at home",
    .help = "They include the men of regiments that have served and gone home. The volunteers of "
            "the USA row are recruits, who wait for a place among the regulars.",
    .example = "--side us reserves --sort -militia",
    PARAMETERS(reserves_parameters),
    .access = ACCESS_READ,
    .run = run_reserves,
};
