/* Where the viewer's messages go, and what became of them. Whoever runs the campaign sees
 * everybody's, and sets how they are sent. */
#include "command/clerk/schedule.h"
#include "web/pages/pages.h"
#include "web/server/web_command.h"

enum { MESSAGES_SHOWN = 12 };

static void add_addresses(Page *page, Node *parent, bool host)
{
    const Doc *doc = page_ask(page, "notify", NO_PAIRS);
    Node *list = node_add(parent, "ul.rows");
    for (int row = 0; doc != NULL && row < doc->main->rows.count; row++) {
        const Cell *cells = doc->main->rows.at[row];
        const ArgumentList which = PAIRS({"who", page_cell(doc->main, row, "who")},
                                         {"address", page_cell(doc->main, row, "address")});
        Node *entry = node_add(list, "li");
        Node *text = node_add_text(entry, "span", "%s", cell_shown(page->arena, &cells[0]));
        node_add_text(text, "small", "%s", cell_shown(page->arena, &cells[1]));
        if (host)
            form_one_button(page, entry, "notify try", which, "Try it");
        form_one_button(page, entry, "notify remove", which, "Remove");
    }
    if (list->first_child == NULL)
        node_add_text(parent, "p.empty", "There is no address yet.");
}

/* The links name everybody who plays, even to one who sees neither side. */
static ChoiceList readers(Page *page)
{
    ChoiceList choices = {0};
    LIST_PUSH(page->arena, &choices, (Choice){"", ""});
    LIST_PUSH(page->arena, &choices, (Choice){"club", "The club: public news only"});
    const Doc *links = page_ask(page, "links", NO_PAIRS);
    for (int row = 0; links != NULL && row < links->main->rows.count; row++)
        LIST_PUSH(page->arena, &choices,
                  (Choice){page_cell(links->main, row, "id"), page_cell(links->main, row, "name")});
    return choices;
}

static void add_new_address(Page *page, Node *parent, bool host)
{
    Choice services[] = {{"", "As it seems"}, {"discord", "Discord"}, {"slack", "Slack"}};
    Form form = form_post(page, parent, "notify add", "");
    if (host)
        node_set(form_select(&form, "who", "For", readers(page)), "required", "required");
    else
        form_hidden(&form, "who", page->player != NULL ? page->player : page->side);
    node_set(
        form_text(&form, "address", host ? "E-mail address, or a webhook" : "Your e-mail address"),
        "required", "required");
    form_widen(&form);
    if (host)
        form_select(&form, "service", "A webhook's kind",
                    (ChoiceList){services, COUNT_OF(services)});
    form_button(&form, "Add the address");
}

static void add_post_office(Page *page)
{
    static const struct {
        const char *name;
        const char *label;
        const char *hint;
    } fields[] = {
        {"smtp", "Mail server", "Such as mail.example.org:587. Type none to clear any of these."},
        {"from", "Sender", "The address that e-mail comes from."},
        {"login", "Login", "Its password is set where the server runs, and never here."},
        {"url", "Site", "Where players find these pages, for the link in each message."},
    };
    const Doc *doc = page_ask(page, "notify server", NO_PAIRS);
    Form form = form_post(
        page, page_fold(page->main, "How messages are sent", text_ends_with(page->path, "server")),
        "notify server", "");
    for (int i = 0; doc != NULL && i < COUNT_OF(fields); i++) {
        const char *held = page_cell(doc->main, 0, fields[i].name);
        form_edit(&form, fields[i].name, held);
        Node *field = form_text(&form, fields[i].name, fields[i].label);
        if (*held != '\0')
            node_set(field, "required", "required");
        form_hint(&form, fields[i].hint);
    }
    form_button(&form, "Save");
}

static void add_outbox(Page *page, bool host)
{
    const Doc *doc = page_ask(page, "outbox", NO_PAIRS);
    if (doc == NULL || doc->main->rows.count == 0)
        return;
    const Table *outbox = doc->main;
    Node *section = page_section(page->main, "The latest messages");
    Node *list = node_add(section, "ul.rows");
    for (int row = outbox->rows.count - 1; row >= max_int(0, outbox->rows.count - MESSAGES_SHOWN);
         row--) {
        const char *state = page_cell(outbox, row, "state");
        Node *entry = node_add(list, "li");
        Node *text = node_add_text(entry, "span", "%s", page_cell(outbox, row, "subject"));
        node_add_text(
            text, "small", "To %s. %s",
            cell_shown(page->arena, &outbox->rows.at[row][table_column(outbox, "address")]),
            page_cell(outbox, row, "error"));
        node_text(node_add(entry, text_equal(state, "sent") ? "span.good" : "span.note"),
                  text_capitalised(page->arena, state));
    }
    Node *line = node_add(section, "div.line");
    page_link(line, "a", page_url(page, "/outbox", NO_PAIRS), "The whole outbox");
    if (host)
        form_one_button(page, line, "outbox retry", NO_PAIRS, "Try the unsent again");
}

void messages_page(Page *page)
{
    page->title = "Messages";
    if (!web_command_allows(page, command_find("notify")))
        return;
    const bool host = page_viewer_has_role(page, ROLE_HOST);
    const Schedule schedule = cached_schedule(page->cached);
    page->response->holds_tokens = host;
    node_add_text(
        page->main, "p.lede", "%s %s",
        host ? "After each turn, players get their brief and the club gets the public news."
             : "You get your brief after each turn, and a reminder if you are late.",
        schedule_in_words(page->arena, &schedule, page->picture->war));
    Node *section = page_section(page->main, "Addresses");
    add_addresses(page, section, host);
    add_new_address(page, section, host);
    if (host)
        add_post_office(page);
    add_outbox(page, host);
}
