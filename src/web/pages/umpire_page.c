/* The umpire's page: who is ready, what the turn waits for, and the record. */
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

static void add_tools(Node *parent)
{
    static const Argument tools[] = {
        {"/links", "Add a player, or hand out a link"},
        {"/assign", "Give a player troops or a port"},
        {"/computer/take", "Give a side or a force to the computer"},
        {"/battle/new", "Declare a battle"},
        {"/add", "Add a regiment, ship or leader"},
        {"/set", "Correct or remove something"},
        {"/award", "Award victory points or supply"},
        {"/verify", "Check the record"},
    };
    Node *list = node_add(page_section(parent, "Players, battles and corrections"), "ul.rows");
    for (int i = 0; i < COUNT_OF(tools); i++)
        page_link(node_add(list, "li"), "a", tools[i].name, tools[i].value);
}

static void add_welcome(const Page *page)
{
    Node *line = node_add_text(page->main, "p.lede", "First, ");
    page_link(line, "a", "/links", "name the players and send each a link");
    node_text(line, ", or ");
    page_link(line, "a", "/computer/take", "give a side to the computer");
    node_text(line, ". When their orders are in, play the turn.");
}

void umpire_page(Page *page)
{
    page->title = page->picture->war->name;
    if (page->picture->players.count == 0 && page->picture->war->date == page->picture->war->start)
        add_welcome(page);
    Node *columns = node_add(page->main, "div.columns");
    Node *turn = node_add(columns, "div");
    turn_panel_add(page, turn);

    Node *record = node_add(columns, "div");
    add_record(page, record);
    add_tools(record);
}
