#include "web/server/page.h"

#include "render/render.h"

bool page_viewer_has_role(const Page *page, Role role)
{
    const Picture *picture = page->picture;
    return (!page->guest || role <= ROLE_SIDE) &&
           role_leave(role, picture->war, picture->viewer.audience, page_has_first_link(page)) !=
               LEAVE_REFUSED;
}

const char *page_value(const Page *page, const char *name)
{
    return http_value(page->query, name);
}

const char *page_url(const Page *page, const char *path, ArgumentList query)
{
    if (page->looking_as.name != NULL)
        query = http_with(page->arena, query, page->looking_as.name, page->looking_as.value);
    return http_url(page->arena, path, query);
}

const char *page_url_with(const Page *page, const char *name, const char *value)
{
    return page_url(page, page->path, http_with(page->arena, page->query, name, value));
}

const char *page_path_of(Arena *arena, const Command *command)
{
    char *path = TEXT_JOIN(arena, "", "/", command->name);
    for (char *space = strchr(path, ' '); space != NULL; space = strchr(space, ' '))
        *space = '/';
    return path;
}

Node *page_link(Node *parent, const char *selector, const char *url, const char *text)
{
    Node *link = node_set(node_add(parent, selector), "href", "%s", url);
    node_text(link, text);
    return link;
}

/* A port is on the page of its place. */
static bool is_shared(const Picture *picture, const char *key)
{
    int holders = 0;
    for (const RecordKind *kind = paged_kinds; kind < paged_kinds + PAGED_KIND_COUNT; kind++)
        holders += *kind != RECORD_PORT && picture_find(picture, *kind, key) != NULL;
    return holders > 1;
}

const char *page_record_url(const Page *page, const char *key, const char *noun)
{
    if (picture_find(page->picture, RECORD_BATTLE, key) != NULL)
        return page_url(page, "/battle", PAIRS({"id", key}));
    if (noun != NULL && !text_equal(noun, "regiment") && is_shared(page->picture, key))
        return page_url(page, "/show", PAIRS({"key", key}, {"kind", noun}));
    return page_url(page, "/show", PAIRS({"key", key}));
}

Node *page_link_record(const Page *page, Node *parent, const Record *record)
{
    return page_link(parent, "a",
                     page_record_url(page, record->key, record_type(record->record_kind)->noun),
                     record_title(record));
}

Node *page_section(Node *parent, const char *title)
{
    Node *section = node_add(parent, "section");
    node_text(node_add(section, "h2"), title);
    return section;
}

Node *page_fold(Node *parent, const char *title, bool open)
{
    Node *fold = node_add(parent, "details");
    if (open)
        node_set(fold, "open", "open");
    node_text(node_add(fold, "summary"), title);
    return fold;
}

/* What a Doc's links are made from. */
typedef struct {
    const Page *page;
    const Table *table; /* the one that can be sorted */
} Sorting;

static const char *cell_url(const void *context, const char *key, const char *noun)
{
    return page_record_url(((const Sorting *)context)->page, key, noun);
}

static TextLinkList find_names(const void *context, const char *text)
{
    const Page *page = ((const Sorting *)context)->page;
    if (page->lookups->names == NULL)
        page->lookups->names = gazetteer_new(page->picture);
    return gazetteer_find(page->lookups->names, text);
}

Node *page_add_text(const Page *page, Node *parent, const char *text)
{
    const Sorting sorting = {page};
    html_add_text(parent, text,
                  &(Links){.to_record = cell_url, .find_names = find_names, .context = &sorting});
    return parent;
}

/* A second click on a heading turns the order round. */
static const char *sorted_url(const void *context, const Table *table, const char *column)
{
    const Sorting *sorting = context;
    const Page *page = sorting->page;
    if (table != sorting->table)
        return NULL;
    const bool ascending = text_equal(page_value(page, "sort"), column);
    return page_url_with(page, "sort",
                         ascending ? TEXT_JOIN(page->arena, "", "-", column) : column);
}

void page_add_doc(const Page *page, Node *parent, const Doc *doc, bool sortable)
{
    const Sorting sorting = {page, doc->main};
    const Links links = {.to_record = cell_url,
                         .find_names = find_names,
                         .to_sorted = sortable ? sorted_url : NULL,
                         .context = &sorting,
                         .sorted_by = page_value(page, "sort")};
    html_add_doc(parent, doc, &links);
}

void page_add_reply(const Page *page, Node *parent, const Reply *reply, bool sortable)
{
    page_add_doc(page, parent, reply->doc, sortable);
    FOR_ITEMS (const Message, note, reply->notes) {
        const char *plain = wording_help(page->arena, *note);
        if (*plain != '\0')
            page_add_text(page, node_add(parent, "p.warning"), plain);
    }
}

Node *page_add_faults(Node *parent, MessageList faults)
{
    Node *box = node_set(node_add(parent, "div.faults"), "role", "alert");
    FOR_ITEMS (const Message, fault, faults)
        wording_add_fault(node_add(box, "p"), fault);
    return box;
}

const char *page_stamp(const Page *page)
{
    if (page->lookups->stamp == NULL && page->picture != NULL)
        page->lookups->stamp = cached_stamp(page->cached, page->arena, page->picture->viewer);
    return page->lookups->stamp != NULL ? page->lookups->stamp : "";
}

Request page_request(const Page *page, const Command *command)
{
    return (Request){.command = command,
                     .file = page->site->path,
                     .holder = page_has_first_link(page),
                     .keeps_backups = true,
                     .side = page->side == NULL && page->guest ? BOTH_SIDES : page->side,
                     .player = page->player,
                     .format = FORMAT_DEFAULT,
                     .remote = true};
}

bool page_run(Page *page, const Request *request, Reply *reply, Error *error)
{
    const bool at_hand = page->cached != NULL && request->command->access == ACCESS_READ &&
                         http_find(request->arguments, "at") == NULL;
    return at_hand ? cached_ask(page->cached, request, reply, error)
                   : command_execute(request, reply, error);
}

static bool ask(Page *page, const char *name, ArgumentList arguments, Reply *reply, Error *error)
{
    const Command *command = command_find(name);
    if (command == NULL)
        return FAIL(error, "There is no command '%s'.", name);
    Request request = page_request(page, command);
    FOR_ITEMS (const Argument, argument, arguments)
        LIST_PUSH(page->arena, &request.arguments, *argument);
    return page_run(page, &request, reply, error);
}

const Doc *page_ask(Page *page, const char *command, ArgumentList arguments)
{
    Error error = {.arena = page->arena};
    Reply reply = {0};
    return ask(page, command, arguments, &reply, &error) ? reply.doc : NULL;
}

const char *page_cell(const Table *table, int row, const char *column)
{
    return cell_value(table->arena, &table->rows.at[row][table_column(table, column)]);
}

bool page_add_answer(Page *page, Node *parent, const char *command, ArgumentList arguments)
{
    Error error = {.arena = page->arena};
    Reply reply = {0};
    const bool answered = ask(page, command, arguments, &reply, &error);
    if (answered)
        page_add_doc(page, parent, reply.doc, false);
    else
        page_add_faults(parent, error.messages);
    return answered;
}

void page_release_campaign(Page *page)
{
    cache_release(page->cached);
    page->cached = NULL;
    page->picture = NULL;
    *page->lookups = (Lookups){0};
}

void page_refuse(Page *page, HttpStatus status, const char *title, const char *reason)
{
    page->response->status = status;
    page->title = title;
    page->main = node_new(page->arena, "");
    page->outcome = NULL;
    page->sequel.reply = (Reply){0};
    page->sequel.faults = (MessageList){0};
    LIST_PUSH(page->arena, &page->sequel.faults, message_of(page->arena, reason));
}

HttpStatus page_status_of(const Error *error)
{
    if (error->kind == ERROR_FORBIDDEN)
        return HTTP_FORBIDDEN;
    if (error->kind == ERROR_OUTDATED)
        return HTTP_CONFLICT;
    return error->kind == ERROR_USAGE ? HTTP_BAD_REQUEST : HTTP_UNPROCESSABLE;
}

bool page_is_of_games_only(const Page *page)
{
    return text_ends_with(page->site->path, GAMES_FILE);
}
