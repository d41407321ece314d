/* The page of whoever runs the campaign: who is ready, what the turn waits for, and the record. */
#include "web/pages/pages.h"
#include "web/pages/turn_panel.h"

enum { STEPS_SHOWN = 5 };

/* `row` is the first that is undone, which may be the rest of the present step. */
static void add_redo(Page *page, Node *buttons, const Table *steps, int row)
{
    const char *step = page_cell(steps, row, "step");
    const bool rest = text_equal(step, page_cell(steps, row - 1, "step"));
    form_one_button(page, buttons, "redo", PAIRS({"to", step}),
                    rest ? text_format(page->arena, "Redo the rest of step %s: %s", step,
                                       page_cell(steps, row, "summary"))
                         : text_format(page->arena, "Redo step %s", step));
}

/* The button names the step that it goes back to, so a second click takes back no more. */
static void add_record(Page *page, Node *parent)
{
    const Doc *history = page_ask(page, "history", NO_PAIRS);
    if (history == NULL)
        return;
    const Table *steps = history->main;
    int head = steps->rows.count;
    while (head > 1 && text_equal(page_cell(steps, head - 1, "undone"), "yes"))
        head--;

    Node *section = page_section(parent, "The record");
    Node *list = node_add(section, "ul.rows");
    for (int row = head - 1; row >= max_int(0, head - STEPS_SHOWN); row--) {
        Node *entry =
            page_add_text(page, node_add(node_add(list, "li"), "span"),
                          text_capitalised(page->arena, page_cell(steps, row, "summary")));
        node_add_text(entry, "small", "Step %d, by %s", row + 1, page_cell(steps, row, "by"));
    }
    Node *buttons = node_add(section, "div.line");
    if (head > 1)
        form_one_button(page, buttons, "undo", PAIRS({"to", text_number(page->arena, head - 1)}),
                        text_format(page->arena, "Undo step %d", head));
    if (head < steps->rows.count)
        add_redo(page, buttons, steps, head);
    if (head > 2)
        page_link(buttons, "a", "/undo", "Go further back");
}

static void add_tools(const Page *page, Node *parent)
{
    static const struct {
        const char *path;
        const char *text;
        Role role;
    } tools[] = {
        {"/links", "Add a player, or hand out a link", ROLE_HOST},
        {"/deadline", "Let the turn play by itself", ROLE_HOST},
        {"/notify", "Send messages by e-mail or to a chat", ROLE_HOST},
        {"/club", "Say what the club plays with", ROLE_HOST},
        {"/profiles/add", "Add the club's own rule set", ROLE_HOST},
        {"/assign", "Give a player troops or a port", ROLE_TURN},
        {"/computer/take", "Give a side or a force to the computer", ROLE_TURN},
        {"/battle/new", "Declare a battle", ROLE_UMPIRE},
        {"/add", "Add a regiment, ship or leader", ROLE_UMPIRE},
        {"/set", "Correct or remove something", ROLE_UMPIRE},
        {"/award", "Award victory points or supply", ROLE_UMPIRE},
        {"/verify", "Check the record", ROLE_HOST},
        {"/reveal", "Reveal the seed, when the war is over", ROLE_HOST},
    };
    Node *list = node_add(page_section(parent, "Running the campaign"), "ul.rows");
    for (int i = 0; i < COUNT_OF(tools); i++) {
        if (page_viewer_has_role(page, tools[i].role))
            page_link(node_add(list, "li"), "a", tools[i].path, tools[i].text);
    }
}

static void add_welcome(const Page *page)
{
    Node *line = node_add_text(page->main, "p.lede", "First, ");
    page_link(line, "a", "/links", "name the players and send each a link");
    if (page->picture->war->seating == SEATING_NO_UMPIRE) {
        node_text(line, ". If you play too, open your own link in another browser.");
        return;
    }
    node_text(line, ", or ");
    page_link(line, "a", "/computer/take", "give a side to the computer");
    node_text(line, ". When their orders are in, play the turn.");
}

static void warn_of_failed_messages(Page *page)
{
    const Doc *outbox = page_ask(page, "outbox", NO_PAIRS);
    int stuck = 0;
    for (int row = 0; outbox != NULL && row < outbox->main->rows.count; row++)
        stuck += *page_cell(outbox->main, row, "error") != '\0' &&
                 !text_equal(page_cell(outbox->main, row, "state"), "withdrawn");
    if (stuck > 0)
        page_link(node_add(page->main, "p.warning"), "a", "/notify",
                  text_counted(page->arena, stuck, "message has not been delivered.",
                               "messages have not been delivered."));
}

void umpire_page(Page *page)
{
    page->title = page->picture->war->name;
    if (page->side == NULL && page->picture->war->state == WAR_READY &&
        page->picture->players.count == 0 && page->picture->war->date == page->picture->war->start)
        add_welcome(page);
    warn_of_failed_messages(page);
    Node *columns = node_add(page->main, "div.columns");
    Node *turn = node_add(columns, "div");
    turn_panel_add(page, turn);

    Node *record = node_add(columns, "div");
    if (page_viewer_has_role(page, ROLE_TURN))
        add_record(page, record);
    add_tools(page, record);
}
