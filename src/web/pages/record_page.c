/* The page of one regiment, place or other thing: what `show` says, the way to it on the map, and
 * for the umpire a form that corrects it. */
#include "intel/name_resolver.h"
#include "web/forms/forms.h"
#include "web/pages/pages.h"
#include "web/server/web_command.h"

static const RecordKind correctable[] = {RECORD_UNIT,   RECORD_FORCE, RECORD_LEADER,
                                         RECORD_PLACE,  RECORD_PORT,  RECORD_SHIP,
                                         RECORD_REGION, RECORD_LAKE,  RECORD_TRIBE};

static void add_ways_on(const Page *page, const Record *record)
{
    const Place *place = record_place(record);
    if (place == NULL)
        return;
    Node *line = node_add(page->main, "p.line");
    page_link(line, "a.button", map_page_url(page, place, NULL), "Find it on the map");
    if (page->side != NULL && page->picture->war->state != WAR_OVER &&
        (KIND_BIT(record->record_kind) & FORCE_OR_UNIT) != 0)
        page_link(line, "a.button", map_page_url(page, place, record->key), "Give it an order");
}

/* A place and its port share a page. */
static bool is_asked_for(const Page *page, RecordKind kind)
{
    const char *asked = page_value(page, "kind");
    const bool harbour = text_equal(asked, "place") || text_equal(asked, "port");
    return *asked == '\0' || text_equal(asked, record_type(kind)->noun) ||
           (harbour && (kind == RECORD_PLACE || kind == RECORD_PORT));
}

void record_page(Page *page)
{
    const bool present = *page_value(page, "at") == '\0';
    int found = 0;
    for (int i = 0; present && i < COUNT_OF(correctable); i++) {
        const Record *record = picture_find(page->picture, correctable[i], page_value(page, "key"));
        if (record == NULL || !is_asked_for(page, correctable[i]))
            continue;
        if (found++ == 0)
            add_ways_on(page, record);
        const char *title =
            text_format(page->arena, "Correct this %s", record_type(correctable[i])->noun);
        if (page_viewer_has_role(page, ROLE_UMPIRE))
            record_form_add_correction(page, page_fold(page->main, title, false), record);
    }
    command_page(page, command_find("show"));
}
