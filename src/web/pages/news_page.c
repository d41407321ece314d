/* The gazette, which opens at the latest month and goes back a season, unless asked for more. */
#include "web/pages/pages.h"
#include "web/server/web_command.h"

void news_page(Page *page)
{
    const War *war = page->picture->war;
    const Date since = war->date - MONTHS_IN_SEASON;
    if (page->query.count == 0) {
        page->query = http_with(page->arena, NO_PAIRS, "latest-first", "yes");
        if (since > war->start) {
            page_link(node_add(page->foot, "p"), "a", page_url(page, page->path, page->query),
                      "All the news since the war began");
            page->query =
                http_with(page->arena, page->query, "since", date_key(page->arena, since));
        }
    }
    command_page(page, command_find("news"));
}
