/* The front page: the map, with the turn's business beside it. */
#include "report/map/map.h"
#include "web/forms/order_form.h"
#include "web/pages/pages.h"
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
    const MapView view = {.month = month_asked(page, map_months(picture)), .zoomable = true};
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

static void add_replay(const Page *page, Node *parent, DateList months)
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
    Node *section = page_section(aside, "Give an order");
    node_add_text(section, "p.note",
                  "Pick a force on the map, and then a place. Zoom in to see more of both.");
    order_form_add_tasks(page, section);
    turn_panel_add_ready(page, section);
    Node *line = node_add_text(section, "p.note", "Read ");
    page_link(line, "a", page_url(page, "/news", NO_PAIRS), "the latest news");
    node_text(line, ", and see ");
    page_link(line, "a", page_url(page, "/upcoming", NO_PAIRS), "what is coming");
    node_text(line, ".");
    if (page->picture->decisions.count > 0)
        page_link(node_add(section, "p.warning"), "a", page_url(page, "/orders", NO_PAIRS),
                  "The turn waits for your side's decisions");
    turn_panel_add_battles(page, aside);

    Node *tasks = page_section(aside, "Forces on the move");
    if (turn_panel_add_orders(page, tasks, verbs_in_group(GROUP_TASK) & ~VERB_BIT(VERB_HOLD)) == 0)
        node_add_text(tasks, "p.empty", "None: every force holds its ground.");
    page_link(node_add(tasks, "p"), "a", page_url(page, "/orders", NO_PAIRS),
              "All standing orders");
}

static void add_umpires_post(const Page *page, Node *aside)
{
    Node *section = page_section(aside, date_season_name(page->arena, page->picture->war->date));
    turn_panel_add_readiness(page, section);
    page_link(node_add(section, "p"), "a.button.primary", "/umpire", "Run the turn");
    turn_panel_add_battles(page, aside);
}

void map_page(Page *page)
{
    page->title = page->picture->war->name;
    page->has_map = true;
    const Picture *picture = picture_with_past(page);
    Node *theatre = node_add(page->main, "div.theatre");
    Node *sheet = node_add(theatre, "div");
    add_frame(page, sheet, picture);
    add_replay(page, sheet, map_months(picture));

    Node *aside = node_add(theatre, "aside");
    if (picture->war->state == WAR_OVER)
        turn_panel_add_verdict(page, node_add(aside, "section"));
    else if (page->side != NULL)
        add_command_post(page, aside);
    else
        add_umpires_post(page, aside);
    node_append(node_add(page_fold(aside, "Key to the map", page->side == NULL), "div.map-key"),
                map_key(page->arena, KEY_WIDTH));
}
