#include "web/forms/submit.h"

#include <sodium.h>

#include "web/server/auth.h"
#include "web/server/guard.h"
#include "web/server/web_command.h"

static const Composer *const composers[] = {
    &correction_composer, &addition_composer, &decision_composer, &turn_composer,
    &order_composer,      &letter_composer,   &play_composer,     &take_back_composer,
    &game_end_composer,   &declare_composer,  &result_composer,   &stage_composer,
    &resolve_composer,    &cancel_composer,   &revoke_composer,   &deadline_composer};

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
    const char *name = http_find(page->request->form, FORM_OTHER_ACTION);
    name = name != NULL ? name : http_find(page->request->form, FORM_ACTION);
    for (int i = 0; name != NULL && i < COUNT_OF(composers); i++) {
        if (text_equal(composers[i]->name, name))
            return *composers[i];
    }
    return (Composer){.command = name != NULL ? name : page->path, .compose = compose_from_fields};
}

bool submit_check_basis(const Page *page, const char *now, const char *change, Error *error)
{
    const char *drawn = http_find(page->request->form, FORM_BASIS);
    return drawn == NULL || text_equal(drawn, now) ||
           FAIL_AS(ERROR_OUTDATED, error, "%s since the page was drawn, so nothing was changed.",
                   change);
}

const char *submit_fingerprint(const Page *page)
{
    Buffer sent = {.arena = page->arena};
    FOR_ITEMS (const Argument, field, page->request->form) {
        if (*field->name != '_' && *field->value != '\0' && !text_equal(field->name, "dry-run"))
            buffer_format(&sent, "%s=%s\n", field->name, field->value);
    }
    FOR_ITEMS (const File, file, page->request->uploads)
        buffer_add_bytes(&sent, file->bytes, file->size);
    return text_fingerprint(page->arena, buffer_text(&sent), sent.length);
}

/* "Go ahead" means what was previewed, so a form that has changed since is previewed again. */
static void preview_any_change(const Page *page, Request *request)
{
    const char *previewed = http_find(page->request->form, FORM_PREVIEWED);
    if (previewed != NULL && !text_equal(previewed, submit_fingerprint(page)))
        LIST_PUSH(page->arena, &request->arguments, (Argument){"dry-run", ""});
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
    if (!composer.compose(page, request, error))
        return false;
    preview_any_change(page, request);
    move_request(request, error->arena);
    if (!web_command_writes(request->command))
        return web_command_run(page, request, &page->sequel.reply, error);
    request->stamp = http_find(page->request->form, FORM_STAMP);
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
    if (carry_out(page, composer, &request, &error))
        return conclude(page, composer, &request);
    page->response->status = page_status_of(&error);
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

void submit_restore_kept_file(Page *page)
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
        if (*field->name == '_' || *field->value == '\0' ||
            !form_changed(page->arena, page->request->form, field->name))
            continue;
        if (list == NULL)
            list = node_add(page_section(page->main, "What you typed"), "dl");
        node_text(node_add(list, "dt"), wording_label(page->arena, field->name));
        node_text(node_add(list, "dd"), field->value);
    }
}
