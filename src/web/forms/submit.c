#include "web/forms/submit.h"

#include <sodium.h>

#include "web/server/auth.h"
#include "web/server/guard.h"
#include "web/server/web_command.h"

static const Composer *const composers[] = {
    &correction_composer, &decision_composer, &order_composer,   &play_composer,
    &result_composer,     &stage_composer,    &resolve_composer, &cancel_composer};

bool submit_is_genuine(Page *page)
{
    const char *secret = guard_form_secret(page->arena, page->token.secret);
    if (guard_origin(page->request, page->site->url) &&
        (page->by_script ||
         token_secret_equal(secret, http_value(page->request->form, FORM_SECRET))))
        return true;
    page_refuse(page, HTTP_FORBIDDEN, "Nothing was changed",
                "This form came from another site, or was drawn for another link. Open the page "
                "again and send it from there.");
    return false;
}

/* A script posts to the command's own path, and may put arguments in the address too. */
static bool compose_from_fields(Page *page, Request *request, Error *error)
{
    ArgumentList values = {0};
    if (http_find(page->request->form, FORM_ACTION) == NULL) {
        FOR_ITEMS (const Argument, value, page->query)
            LIST_PUSH(page->arena, &values, *value);
    }
    FOR_ITEMS (const Argument, value, page->request->form)
        LIST_PUSH(page->arena, &values, *value);
    return web_command_read_values(page, values, request, error);
}

static Composer find_composer(const Page *page)
{
    const char *name = http_find(page->request->form, FORM_ACTION);
    for (int i = 0; name != NULL && i < COUNT_OF(composers); i++) {
        if (text_equal(composers[i]->name, name))
            return *composers[i];
    }
    return (Composer){.command = name != NULL ? name : page->path, .compose = compose_from_fields};
}

static bool is_stale(const Page *page)
{
    const char *turn = http_find(page->request->form, FORM_TURN);
    return turn != NULL && !text_equal(turn, form_turn(page));
}

/* The reply may quote the request, and outlives both the visit and its cached campaign. */
static void move_request(Request *request, Arena *arena)
{
    FOR_ITEMS (Argument, argument, request->arguments)
        *argument = (Argument){text_copy(arena, argument->name), text_copy(arena, argument->value)};
    FOR_ITEMS (File, file, request->uploads)
        *file = (File){text_copy(arena, file->name), text_slice(arena, file->bytes, file->size),
                       file->size};
}

static bool carry_out(Page *page, Composer composer, Request *request, Error *error)
{
    if (is_stale(page))
        return FAIL(error, "The turn has moved on since this form was drawn, so nothing was "
                           "changed. What you typed is still here: check it, and send it again.");
    if (!composer.compose(page, request, error))
        return false;
    move_request(request, error->arena);
    if (!web_command_writes(request->command))
        return web_command_run(page, request, &page->sequel.reply, error);
    if (!page->by_script)
        request->month = page->picture->war->date;
    page_release_campaign(page);
    return command_execute(request, &page->sequel.reply, error);
}

static bool only_looks(const Request *request)
{
    return !web_command_writes(request->command) ||
           http_find(request->arguments, "dry-run") != NULL ||
           http_find(request->arguments, "odds") != NULL;
}

static bool conclude(Page *page, Composer composer, const Request *request)
{
    Sequel *sequel = &page->sequel;
    if (web_command_send_file(page, request, &sequel->reply))
        return false;
    if (only_looks(request))
        return true;
    sequel->form = NULL;
    if (page->by_script)
        return true;
    notices_keep(
        &page->site->notices,
        (Notice){sequel->arena, text_copy(sequel->arena, page->token.secret), sequel->reply});
    *sequel = (Sequel){0};
    http_redirect(page->arena, page->response,
                  composer.leads_to != NULL ? page_url(page, composer.leads_to, NO_PAIRS)
                                            : page_url(page, page->path, page->query));
    return false;
}

static bool perform(Page *page, Composer composer, const Command *command)
{
    Sequel *sequel = &page->sequel;
    *sequel = (Sequel){.arena = arena_new(), .form = http_value(page->request->form, FORM_NAME)};
    Error error = {.arena = sequel->arena};
    Request request = page_request(page, command);
    const bool stale = is_stale(page);
    if (carry_out(page, composer, &request, &error))
        return conclude(page, composer, &request);
    page->response->status = stale ? HTTP_CONFLICT : page_status_of(&error);
    sequel->reply = (Reply){0};
    sequel->faults = error.messages;
    return true;
}

/* Writers take turns, and each looks at the campaign afresh when its turn comes. */
static bool perform_in_turn(Page *page, Composer composer, const Command *command)
{
    page_release_campaign(page);
    pthread_mutex_lock(&page->site->writing);
    const bool redraw = auth_check(page) && perform(page, composer, command);
    pthread_mutex_unlock(&page->site->writing);
    return redraw;
}

static void restore_kept_file(Page *page)
{
    const char *hex = http_value(page->request->form, FORM_KEPT_FILE);
    const size_t length = strlen(hex);
    unsigned char *bytes = arena_alloc(page->arena, length / 2 + 1);
    size_t size = 0;
    if (length == 0 || page->request->uploads.count > 0 ||
        sodium_hex2bin(bytes, length / 2, hex, length, NULL, &size, NULL) != 0)
        return;
    HttpRequest *request = arena_copy(page->arena, page->request, sizeof *request);
    LIST_PUSH(page->arena, &request->uploads, (File){"file", (const char *)bytes, size});
    page->request = request;
}

bool submit_form(Page *page)
{
    restore_kept_file(page);
    const Composer composer = find_composer(page);
    const Command *command = web_command_find(page->arena, composer.command);
    if (command == NULL) {
        page_refuse(page, HTTP_NOT_FOUND, "Nothing was changed", "There is no such command.");
        return false;
    }
    if (!web_command_allows(page, command))
        return false;
    const bool redraw = web_command_writes(command) ? perform_in_turn(page, composer, command)
                                                    : perform(page, composer, command);
    return redraw && (page->cached != NULL || auth_check(page));
}

void submit_show_lost_form(Page *page)
{
    Node *list = NULL;
    FOR_ITEMS (const Argument, field, page->request->form) {
        if (*field->name == '_' || *field->value == '\0')
            continue;
        if (list == NULL)
            list = node_add(page_section(page->main, "What you typed"), "dl");
        node_text(node_add(list, "dt"), wording_label(page->arena, field->name));
        node_text(node_add(list, "dd"), field->value);
    }
}
