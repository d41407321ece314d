/* The war in pictures: `map` and `charts`. */
#include "report/map/map.h"
#include "command/call.h"
#include "report/charts/charts.h"

static bool read_month(Call *call, Date *month)
{
    if (!call_month(call, "month", month))
        return false;
    const Picture *picture = call_picture(call);
    if (*month == NO_DATE || *month == picture->war->date) {
        *month = NO_DATE;
        return true;
    }
    const DateList months = map_months(picture);
    FOR_ITEMS (const Date, played, months) {
        if (*played == *month)
            return true;
    }
    return FAIL(call->error, "There is no map of %s: the war began in %s, and it is now %s.",
                date_name(call->arena, *month), date_name(call->arena, picture->war->start),
                date_name(call->arena, picture->war->date));
}

static bool read_view(Call *call, MapView *view)
{
    if (!call_number(call, "miles", 10, 3000, &view->miles) ||
        !call_number(call, "pixels", 300, 6000, &view->width) || !read_month(call, &view->month))
        return false;
    const char *around = call_text(call, "around");
    if (around != NULL)
        return (view->around = call_lookup(call, RECORD_PLACE, around)) != NULL;
    return view->miles == 0 ||
           FAIL_AS(ERROR_USAGE, call->error, "{--miles} needs {--around} PLACE.");
}

static bool run_map(Call *call)
{
    MapView view = {.with_key = true};
    if (!read_view(call, &view))
        return false;
    const Picture *picture = call_picture(call);
    const Date date = view.month != NO_DATE ? view.month : picture->war->date;
    call_markup(call, text_format(call->arena, "map-%s.svg", date_key(call->arena, date)),
                map_draw(picture, view));
    return true;
}

static const Parameter map_parameters[] = {
    {OPTION("around", "PLACE", "A close view with this place in the middle")},
    {OPTION("miles", "N", "The width of that view; 120 by default")},
    {OPTION("month", "MONTH", "As the viewer knew things at the end of an earlier month")},
    {OPTION("pixels", "N", "The width of the picture; 1000 by default. A wider one names more")},
};

const Command command_map = {
    .name = "map",
    .summary = "Draw the map of the war, as SVG",
    .help = "Shows who holds each place, the routes, forces, sightings, planned marches, tribes, "
            "yards, lakes and recent battles. Where the map is crowded the lesser things are left "
            "out: use {--around} or {--pixels} to see them.",
    .example = "map --side us --around queenston --miles 60 -o niagara.svg",
    PARAMETERS(map_parameters),
    .access = ACCESS_READ,
    .logs = MAP_LOGS,
    .run = run_map,
};

static bool run_charts(Call *call)
{
    const Picture *picture = call_picture(call);
    doc_title(call->doc, "The course of the war to %s", date_name(call->arena, picture->war->date));
    report_trends(call->doc, picture);
    if (call->request->format == FORMAT_DEFAULT && !call->request->remote)
        call_note(call, "For the pictures, add {--format} html -o charts.html.");
    return true;
}

static const Parameter charts_parameters[] = {
    {FILTER("chart", "CHART", "Only the rows of men, supply, victory or a lake's guns-LAKE")},
};

const Command command_charts = {
    .name = "charts",
    .summary = "Chart men, guns, supply and victory points by month",
    .help = "HTML draws the charts, text gives the latest figures, and CSV and JSON give a row for "
            "each point.",
    .example = "charts --format html -o charts.html",
    PARAMETERS(charts_parameters),
    .access = ACCESS_READ,
    .logs = TRENDS_LOGS,
    .run = run_charts,
};
