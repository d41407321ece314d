/* The front page: a whole turn. A player reads the brief, gives orders on the map, and says Ready.
 */
#include "report/map/map.h"
#include "web/forms/order_form.h"
#include "web/pages/frame.h"
#include "web/pages/pages.h"
#include "web/pages/player_panel.h"
#include "web/pages/turn_panel.h"

enum { KEY_WIDTH = 330 };

static const Picture *picture_with_past(const Page *page)
{
    return cached_picture(page->cached, page->arena, page->picture->viewer, MAP_LOGS);
}

/* A month that the chronicle does not have is the present. */
static Date month_asked(const Page *page, DateList months)
{
    FOR_ITEMS (const Date, month, months) {
        if (text_equal(date_key(page->arena, *month), page_value(page, "month")))
            return *month;
    }
    return NO_DATE;
}

static Node *draw_map(const Page *page, const Picture *picture)
{
    const MapView view = {
        .month = month_asked(page, map_months(picture)), .zoomable = true, .coast_url = COAST_URL};
    return map_draw(picture, view);
}

void map_part(Page *page)
{
    node_append(page->main, draw_map(page, picture_with_past(page)));
}

static void add_frame(const Page *page, Node *parent, const Picture *picture)
{
    Node *frame = node_set(node_add(parent, "div.map-frame"), "tabindex", "0");
    node_set(frame, "role", "group");
    node_set(frame, "aria-label", "The map. The arrow keys move it, and plus and minus zoom.");
    node_set(frame, "data-part", "%s", page_url(page, "/part/map", NO_PAIRS));
    node_set(frame, "data-show-page", "%s", page_url(page, "/show", NO_PAIRS));
    node_set(frame, "data-battle-page", "%s", page_url(page, "/battle", NO_PAIRS));
    node_set(frame, "data-around", "%s", page_value(page, "around"));
    node_append(frame, draw_map(page, picture));
}

static void add_replay(Page *page, Node *parent, DateList months)
{
    if (months.count == 0)
        return;
    ChoiceList choices = {0};
    FOR_ITEMS (const Date, month, months)
        LIST_PUSH(page->arena, &choices,
                  (Choice){date_key(page->arena, *month), date_name(page->arena, *month)});
    LIST_PUSH(page->arena, &choices, (Choice){"now", "Now"});

    Form form = form_get(page, parent, page->path);
    node_set(form.node, "class", "replay");
    form_suggest(&form, "month", "now");
    form_select(&form, "month", "Replay", choices);
    form_button(&form, "Show");
}

static void add_command_post(Page *page, Node *aside)
{
    const ChoiceList troops = order_choices(page->picture, placeholder_named("FORCE"));
    if (troops.count > 1)
        order_form_add_tasks(page, page_section(aside, "Give an order"));
    page_link(node_add(aside, "p.note"), "a", page_url(page, "/orders", NO_PAIRS),
              "Other orders: forming forces, shipyards, musters and tribes");
    player_panel_add_summary(page, aside);
    if (page->picture->war->seating == SEATING_NO_UMPIRE)
        page_link(node_add(aside, "p.note"), "a", "/proposals",
                  "Propose to undo a turn or a battle");
}

const char *map_page_url(const Page *page, const Place *around, const char *picked)
{
    const ArgumentList query =
        http_with(page->arena, PAIRS({"around", around->key}), "force", picked);
    return TEXT_JOIN(page->arena, "#", page_url(page, "/", query), "map");
}

/* What came of an order is told beside the map, which on a phone is a long way below the brief. */
void map_page(Page *page)
{
    page->title = page->picture->war->name;
    page->has_map = true;
    const Picture *picture = picture_with_past(page);
    const bool over = picture->war->state == WAR_OVER;
    Node *theatre =
        node_add(page->main, page->side != NULL ? "div.theatre.briefed" : "div.theatre");
    Node *brief = node_add(theatre, "div.brief");
    proposals_panel_add(page, brief, NULL);
    if (page->side != NULL)
        player_panel_add_brief(page, brief);
    else
        turn_panel_add(page, brief);

    Node *sheet = node_set(node_add(theatre, "div.sheet"), "id", "map");
    if (page->side != NULL)
        page->outcome = node_add(sheet, "");
    add_frame(page, sheet, picture);

    Node *aside = node_add(theatre, "aside");
    if (page->side != NULL && over)
        turn_panel_add_verdict(page, node_add(aside, "section"));
    else if (page->side != NULL)
        add_command_post(page, aside);
    add_replay(page, aside, map_months(picture));
    node_append(node_add(page_fold(aside, "Key to the map", false), "div.map-key"),
                map_key(page->arena, KEY_WIDTH));
}
