/* The men at home, of report/state/lists.h. */
#include "report/state/lists.h"

#include "report/cells.h"
#include "rules/reserve.h"

static const char *note_on(const Picture *picture, const Region *region)
{
    if (reserve_is_national(picture->rules, region))
        return "recruits for the regulars";
    return reserve_usual_city(picture->rules, picture->lists, region) == NULL ? "has no free city"
                                                                              : "";
}

Table *report_reserves(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        {"region", "Region"},
        {"side", "Side"},
        {"militia", "Militia", COLUMN_ALWAYS, true},
        {"volunteers", "Volunteers", COLUMN_ALWAYS, true},
        {"batteries", "Batteries", COLUMN_ALWAYS, true},
        {"regiments", "Regiments", COLUMN_OPTIONAL, true},
        {"notes", "Notes", COLUMN_OPTIONAL},
    };
    const Settings *settings = &picture->rules->settings;
    Table *table = DOC_TABLE(doc, columns);
    table->when_empty = settings->keep_reserves
                            ? "No men are at home."
                            : "This campaign keeps no reserves: all who are drawn on Table I are "
                              "raised at once. The setting is keep_reserves.";
    FOR_EACH (const Region, region, picture->regions) {
        if (!viewer_may_know(picture->viewer, side_audience(region->side)) ||
            (!settings->keep_reserves &&
             picture_find(picture, RECORD_RESERVE, region->key) == NULL))
            continue;
        const AtHome home = reserve_at_home(picture->lists, region);
        TABLE_ROW(table, CELL_OF(region), cell_owner(picture, region->side),
                  cell_number(home.men[TROOPS_MILITIA]), cell_number(home.men[TROOPS_VOLUNTEERS]),
                  cell_number(home.batteries), cell_optional(home.regiments),
                  cell_text(note_on(picture, region)));
    }
    if (settings->keep_reserves)
        doc_paragraph(doc,
                      "Calling them out costs a supply point for each %s men. They turn out by "
                      "themselves, free, when the enemy comes to a place in their region.",
                      text_grouped(doc->arena, settings->call_out_men));
    return table;
}
