/* A side's whole situation, for a player who has nothing else to go by, of
 * report/state/situation.h. */
#include "report/state/situation.h"

#include "report/map/map.h"
#include "report/orders/orders.h"
#include "report/record/record.h"
#include "report/state/brief.h"
#include "report/state/lists.h"

static Doc *section(Doc *doc, const char *heading)
{
    doc_heading(doc, "%s", heading);
    return doc;
}

static void add_situation(Doc *doc, const Picture *picture, Dispatch dispatch)
{
    report_brief(doc, picture, dispatch.turn, dispatch.notices);
    report_fates(doc, picture, dispatch.turn);
    report_status(section(doc, "The state of the war"), picture, dispatch.step, NULL);
    report_verdict(doc, picture);
    if (*report_awaited(picture, AWAITED_BY_NAME) != '\0')
        report_decisions(section(doc, "Awaited"), picture, (DecisionListing){0});
    report_news(doc, picture,
                (Edition){.since = dispatch.news_since, .newest_first = true, .or_nothing = true});
    report_fronts(section(doc, "The map"), picture);
    report_sightings(section(doc, "The enemy"), picture);
    report_forces(section(doc, "Our forces"), picture);
    if (picture->war->state != WAR_OVER) {
        report_orders(section(doc, "Standing orders"), picture, dispatch.all);
        report_upcoming_in_brief(section(doc, "The months ahead"), picture);
    }
}

static void add_returns(Doc *doc, const Picture *picture, bool all)
{
    report_regiments(section(doc, "Regiments"), picture, all);
    report_leaders(section(doc, "Leaders"), picture);
    if (picture->ports.count > 0)
        report_ports(section(doc, "Ports"), picture, all);
    if (picture->ships.count > 0)
        report_ships(section(doc, "Ships"), picture);
    if (picture->tribes.count > 0)
        report_tribes(section(doc, "Tribes"), picture);
    if (picture->battles.count > 0)
        report_battles(section(doc, "Battles"), picture);
}

/* The whole of a ledger would bury the rest by the second year. */
static void keep_latest(Doc *doc, Table *ledger)
{
    enum { ENTRIES_MAX = 20 };
    const int earlier = ledger->rows.count - ENTRIES_MAX;
    if (earlier <= 0)
        return;
    memmove(ledger->rows.at, ledger->rows.at + earlier, ENTRIES_MAX * sizeof(Cell *));
    ledger->rows.count = ENTRIES_MAX;
    doc_paragraph(doc, "These are the last %d of %d entries.", ENTRIES_MAX, ENTRIES_MAX + earlier);
}

void report_dispatch(Doc *doc, const Picture *picture, Dispatch dispatch)
{
    const Player *player = picture->viewer.player;
    doc_title(doc, "%s: dispatch to %s, %s", picture->war->name,
              player != NULL
                  ? player->name
                  : text_format(doc->arena, "the %s command", side_adjective(picture->side)),
              date_name(doc->arena, picture->war->date));
    add_situation(doc, picture, dispatch);
    add_returns(doc, picture, dispatch.all);
    keep_latest(doc, report_supply(section(doc, "Supply"), picture));
    keep_latest(doc, report_victory(section(doc, "Victory points"), picture));
    report_trends(section(doc, "The course of the war"), picture);
    if (picture->war->state != WAR_OVER) {
        doc_paragraph(
            section(doc, "Your reply"),
            picture->war->seating == SEATING_UMPIRE
                ? "Copy this into a message to the umpire, and change what you like."
                : "Copy this into the box on your Orders page, and change what you like.");
        doc_code(doc, report_template_text(picture));
    }
}
