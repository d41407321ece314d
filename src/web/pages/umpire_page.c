/* The umpire's page: who is ready, what the turn waits for, and the record. */
#include "web/forms/forms.h"
#include "web/pages/pages.h"
#include "web/pages/turn_panel.h"
#include "web/server/web_command.h"

enum { STEPS_SHOWN = 5 };

static void add_real_dice(Form *form)
{
    static const Argument tables[] = {
        {"recruitment", "Table I, recruitment"},     {"quality", "Table II, quality"},
        {"participation", "Table III, turning out"}, {"construction", "Table IV, shipyards"},
        {"activation", "Table V, the tribes"},
    };
    Node *fields = form_fold(form, "Stop for real dice", "by-hand");
    for (int i = 0; i < COUNT_OF(tables); i++)
        form_tick(form, "by-hand", tables[i].name, tables[i].value);
    form->fields = fields;
}

static const char *stoppage(const Picture *picture)
{
    FOR_EACH (const Battle, battle, picture->battles) {
        if (battle->state == BATTLE_DECLARED)
            return "The turn waits for its battles. Give their results, or let the program fight "
                   "them, and play on.";
    }
    return picture->decisions.count > 0
               ? "Save any answers, and play on. Tick the boxes again if it is to stop again."
               : "The turn is half played, and waits for nothing more. Play on to finish it.";
}

static void add_advance(Page *page, Node *parent)
{
    const War *war = page->picture->war;
    Node *card = node_add(parent, "section.card");
    if (war->state == WAR_OVER) {
        turn_panel_add_verdict(page, card);
        return;
    }
    node_text(node_add(card, "h2"), date_name(page->arena, war->date));
    turn_panel_add_readiness(page, card);
    if (war->state == WAR_WAITING)
        node_text(node_add(card, "p.warning"), stoppage(page->picture));
    Form form = form_post(page, card, "advance", "");
    node_set(form.node, "class", "advance");
    form_tick(&form, "auto", "yes", "Let the program fight any battles");
    Choice games[] = {{"", "Every battle"},
                      {"1", "The best game of each month"},
                      {"2", "The best two"},
                      {"3", "The best three"}};
    form_select(&form, "stage", "Or else stop for", (ChoiceList){games, COUNT_OF(games)});
    form_tick(&form, "ask", "yes", "Stop for the players' choices");
    add_real_dice(&form);
    form_button_with(&form, "Play the month", "month", "yes");
    form_button(&form, "Play to the next season");
}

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
            node_add_text(node_add(list, "li"), "span", "%s",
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
    static const char *const names[] = {"players add", "assign", "battle new",    "set",   "add",
                                        "remove",      "award",  "computer take", "verify"};
    Node *section = page_section(parent, "Players, battles and corrections");
    node_add_text(section, "p.note",
                  "A regiment, place or port can also be corrected on its own page.");
    Node *list = node_add(section, "ul.rows");
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Command *command = web_command_find(page->arena, names[i]);
        if (command != NULL)
            page_link(node_add(list, "li"), "a", page_path_of(page->arena, command),
                      command->summary);
    }
}

static void add_welcome(const Page *page)
{
    Node *line = node_add_text(page->main, "p.lede", "First, ");
    page_link(line, "a", "/links", "name the players and send each a link");
    node_text(line, ", or ");
    page_link(line, "a", "/computer/take", "give a side to the computer");
    node_text(line, ". When their orders are in, play the month.");
}

void umpire_page(Page *page)
{
    page->title = page->picture->war->name;
    if (page->picture->players.count == 0 && page->picture->war->date == page->picture->war->start)
        add_welcome(page);
    Node *columns = node_add(page->main, "div.columns");
    Node *turn = node_add(columns, "div");
    turn_panel_add_battles(page, turn);
    decision_form_add(page, turn);
    add_advance(page, turn);

    Node *record = node_add(columns, "div");
    add_record(page, record);
    add_tools(page, record);
}
