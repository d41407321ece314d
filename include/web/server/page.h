/* One visit to one page: who is looking, what they may know, and the elements drawn so far. Like a
 * report, a page sees the war only through its viewer's Picture and the replies of commands. */
#ifndef WEB_SERVER_PAGE_H
#define WEB_SERVER_PAGE_H

#include "report/names.h"
#include "web/server/site.h"
#include "web/server/wording.h"

/* What came of the form that led here. */
typedef struct {
    Arena *arena;     /* holds the reply, and is freed after the page is written; may be NULL */
    const char *form; /* the one to fill in again as it was typed; NULL if it is done with */
    bool redrawn;     /* the page has done so */
    bool file_kept;   /* and it carries the file that was sent */
    Reply reply;      /* its Doc is NULL if there is nothing to tell */
    MessageList faults;
} Sequel;

/* Worked out from the cached campaign when they are first wanted. */
typedef struct {
    const Gazetteer *names;
    const char *stamp;
} Lookups;

typedef struct {
    Arena *arena;
    Site *site;
    const HttpRequest *request;
    HttpResponse *response;
    const char *path;
    ArgumentList query; /* the request's, less the viewer */

    Token token;
    bool by_script; /* the token came in a header, which no browser adds of its own accord */

    /* The viewer, as commands take it: the token's holder, or whoever the umpire is looking as. */
    const char *side;
    const char *player;
    Argument looking_as; /* what an address needs for that; its name is NULL for the token's own */
    bool guest;          /* a player is looking through the record of a war that is over */

    CachedCampaign *cached;
    const Picture *picture; /* NULL until the visitor is admitted, and while it holds no campaign */

    Lookups *lookups;

    const char *title;
    bool has_map; /* which takes the whole width, and has a script of its own */
    Node *main;
    Node *foot;    /* its other views and formats */
    Node *outcome; /* where the Sequel is told, if not at the top; may be NULL */
    Sequel sequel;
} Page;

#define PAIRS(...)                                                                                 \
    ((ArgumentList){.at = (Argument[]){__VA_ARGS__},                                               \
                    .count = COUNT_OF(((Argument[]){__VA_ARGS__}))})
#define NO_PAIRS ((ArgumentList){0})

/* The first link is the umpire's, or with no umpire that of whoever runs the server. */
static inline bool page_has_first_link(const Page *page)
{
    return page->token.audience == AUDIENCE_UMPIRE;
}

/* The umpire may; and once the war is over, anybody. */
static inline bool page_may_choose_viewer(const Page *page)
{
    const War *war = page->picture->war;
    return war->state == WAR_OVER || (page_has_first_link(page) && war->seating == SEATING_UMPIRE);
}

/* The site has one-off games, and no campaign to speak of. */
bool page_is_of_games_only(const Page *page);

bool page_viewer_has_role(const Page *page, Role role);

/* A parameter of the address, or "". */
const char *page_value(const Page *page, const char *name);

/* The address of a page, which keeps the visitor looking as the same side. */
const char *page_url(const Page *page, const char *path, ArgumentList query);

/* This page again, with one parameter changed or dropped. */
const char *page_url_with(const Page *page, const char *name, const char *value);

/* "/battle/export" */
const char *page_path_of(Arena *arena, const Command *command);

Node *page_link(Node *parent, const char *selector, const char *url, const char *text);

/* The page of whatever has this key. `noun` is its kind, and may be NULL. */
const char *page_record_url(const Page *page, const char *key, const char *noun);
Node *page_link_record(const Page *page, Node *parent, const Record *record);

/* Adds plain text, with each name in it a link. Gives the parent. */
Node *page_add_text(const Page *page, Node *parent, const char *text);

Node *page_section(Node *parent, const char *title);

/* A section that stays folded until it is wanted. */
Node *page_fold(Node *parent, const char *title, bool open);

/* Its blocks, with each name a link. With `sortable`, so is each heading of its main table. */
void page_add_doc(const Page *page, Node *parent, const Doc *doc, bool sortable);
void page_add_reply(const Page *page, Node *parent, const Reply *reply, bool sortable);
Node *page_add_faults(Node *parent, MessageList faults);

/* How far the campaign had got when this page was drawn: see command/stamp.h. */
const char *page_stamp(const Page *page);

/* A request of the viewer's, which can name no file but the campaign. */
Request page_request(const Page *page, const Command *command);

/* Runs a command that changes nothing. */
bool page_run(Page *page, const Request *request, Reply *reply, Error *error);

/* The same by its name. NULL if it is refused. */
const Doc *page_ask(Page *page, const char *command, ArgumentList arguments);

/* A cell of such a reply, as scripts read it. The column must be there. */
const char *page_cell(const Table *table, int row, const char *column);

/* Adds its reply, or why it was refused. */
bool page_add_answer(Page *page, Node *parent, const char *command, ArgumentList arguments);

/* Lets other requests have the cached campaign. Nothing that came from it may be used afterwards.
 */
void page_release_campaign(Page *page);

/* Makes the page a refusal. The reason is marked as in base/message.h. */
void page_refuse(Page *page, HttpStatus status, const char *title, const char *reason);
HttpStatus page_status_of(const Error *error);

#endif
