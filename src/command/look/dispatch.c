/* The report that an umpire sends to a player by e-mail. */
#include "command/call.h"
#include "report/state/situation.h"

static void add_seed_hash(const Call *call)
{
    if (call_seed_hash(call) == NULL)
        return;
    doc_heading(call->doc, "Fair play");
    doc_paragraph(call->doc, "Keep this. When the seed is revealed, it proves that the dice "
                             "were fixed from the start.");
    doc_fact(call->doc, "Hash of the seed", cell_text(call_seed_hash(call)));
}

static bool run_dispatch(Call *call)
{
    const Format format = call->request->format;
    if (format == FORMAT_CSV || format == FORMAT_JSON)
        return FAIL_AS(ERROR_USAGE, call->error,
                       "A dispatch is written as html or text. For its tables in other formats, "
                       "ask {muster regiments}, {muster forces} and the like.");
    const Picture *picture = call_picture(call);
    Dispatch dispatch = {.news_since = picture->war->date - MONTHS_IN_SEASON,
                         .all = call_flag(call, "all")};
    if (!call_month(call, "since", &dispatch.news_since) || !call_step_seen(call, &dispatch.step) ||
        !call_last_turn(call, &dispatch.turn) || !call_notices(call, &dispatch.notices))
        return false;
    report_dispatch(call->doc, picture, dispatch);
    add_seed_hash(call);
    if (format == FORMAT_TEXT)
        return true;

    Buffer page = {.arena = call->arena};
    render_html(&page, call->doc);
    const char *name = text_format(call->arena, "dispatch-%s-%s.html", side_key(picture->side),
                                   date_key(call->arena, picture->war->date));
    call_document(call, name, "text/html; charset=utf-8", buffer_text(&page), page.length);
    return true;
}

static const Parameter parameters[] = {
    {OPTION("since", "MONTH", "The first month of its news; three months back by default")},
    {FLAG("all", "With {--player}, the whole side's regiments, ports and orders")},
};

const Command command_dispatch = {
    .name = "dispatch",
    .summary = "A side's whole situation, as one HTML file to send",
    .help = "It opens with the brief, and holds the maps, sightings, forces, orders, news, "
            "regiments, ledgers and charts, and "
            "a form for the next orders. It loads nothing, and tells only what that side knows.",
    .example = "--side us dispatch -o us.html",
    PARAMETERS(parameters),
    .role = ROLE_SIDE,
    .access = ACCESS_READ,
    .logs = DISPATCH_LOGS,
    .run = run_dispatch,
};
