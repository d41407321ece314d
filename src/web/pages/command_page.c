/* Pages and forms made from the command table. */
#include "web/server/web_command.h"

#include "web/forms/form.h"

/* Widens a player's list to the whole side's, which a link offers instead. */
static bool is_whole_side(const Parameter *parameter)
{
    return text_equal(parameter->name, "all") && strstr(parameter->help, "{--player}") != NULL;
}

static bool is_offered_as_field(const Parameter *parameter)
{
    static const char *const withheld[] = {"dry-run", "sort", "threads", "tables"};
    for (int i = 0; i < COUNT_OF(withheld); i++) {
        if (text_equal(parameter->name, withheld[i]))
            return false;
    }
    return !is_whole_side(parameter) && !parameter->standalone;
}

static const char *label_of(Arena *arena, const Parameter *parameter)
{
    return parameter->label != NULL ? parameter->label : wording_label(arena, parameter->name);
}

static const char *help_of(Arena *arena, const char *marked)
{
    return wording_help(arena, message_of(arena, marked));
}

static Node *add_field(Form *form, const Parameter *parameter)
{
    const char *name = parameter->name;
    const char *label = label_of(form->page->arena, parameter);
    if (parameter->kind == PARAMETER_FLAG) {
        const char *help = help_of(form->page->arena, parameter->help);
        return form_tick(form, name, "yes", *help != '\0' ? help : label);
    }
    const ChoiceList choices = parameter_choices(form->page, parameter);
    if (choices.count > 0)
        return form_select(form, name, label, choices);
    Node *field = form_text(form, name, label);
    if (parameter->kind == PARAMETER_REST || text_equal(parameter->value, "TEXT"))
        form_widen(form);
    return field;
}

static void add_file_fields(Page *page, Form *form, const Parameter *parameter)
{
    form_upload_and_keep(form, page, help_of(page->arena, parameter->help));
    form_lines(form, parameter->name, "Or its text");
}

/* A list to choose from says for itself what the choices are. */
static bool needs_hint(Arena *arena, const Parameter *parameter)
{
    return parameter->kind != PARAMETER_FLAG && parameter->kind != PARAMETER_FILTER &&
           (parameter->words == NULL ||
            !text_equal(parameter->help, word_choices(arena, parameter->words)));
}

static void add_parameter(Form *form, const Parameter *parameter)
{
    if (parameter_takes_several(parameter))
        form_ticks(form, parameter->name, label_of(form->page->arena, parameter),
                   parameter_choices(form->page, parameter));
    else if (parameter->required)
        node_set(add_field(form, parameter), "required", "required");
    else
        add_field(form, parameter);
    if (needs_hint(form->page->arena, parameter))
        form_hint(form, help_of(form->page->arena, parameter->help));
}

/* A form has one upload at most, which a question in an address cannot have. */
static void add_fields(Page *page, Form *form, const Command *command, bool with_file)
{
    const ParameterList parameters = command_parameters(page->arena, command);
    FOR_ITEMS (const Parameter, parameter, parameters) {
        if (!parameter_takes_file(parameter) && is_offered_as_field(parameter))
            add_parameter(form, parameter);
        else if (with_file && text_equal(parameter->name, "file"))
            add_file_fields(page, form, parameter);
    }
}

static void add_form(Page *page, const Command *command)
{
    page->title = command->summary;
    if (command->help != NULL)
        node_text(node_add(page->main, "p.lede"), help_of(page->arena, command->help));
    Form form = form_post(page, page->main, command->name, "");
    form_fill_from_address(&form, NULL);
    add_fields(page, &form, command, true);
    form_button(&form, web_command_writes(command) ? "Confirm" : "Send");
    if (web_command_writes(command))
        form_preview_button(&form);
}

static bool has_whole_side(const Command *command)
{
    for (int i = 0; i < command->parameter_count; i++) {
        if (is_whole_side(&command->parameters[i]))
            return true;
    }
    return false;
}

/* Those of the address's parameters that links set, and a form must not lose. */
static ArgumentList carried(const Page *page, const Command *command)
{
    ArgumentList kept = {0};
    FOR_ITEMS (const Argument, argument, page->query) {
        if (text_equal(argument->name, "sort") ||
            (text_equal(argument->name, "all") && has_whole_side(command)))
            LIST_PUSH(page->arena, &kept, *argument);
    }
    return kept;
}

static void add_question(Page *page, Node *parent, const Command *command)
{
    Form form = form_get(page, parent, page->path);
    add_fields(page, &form, command, false);
    const ArgumentList kept = carried(page, command);
    FOR_ITEMS (const Argument, argument, kept)
        form_hidden(&form, argument->name, argument->value);
    form_button(&form, "Show");
}

static bool needs_a_file(const Command *command)
{
    for (int i = 0; i < command->parameter_count; i++) {
        if (command->parameters[i].required && parameter_takes_file(&command->parameters[i]))
            return true;
    }
    return false;
}

static void add_downloads(Page *page)
{
    Node *line = node_add_text(page->foot, "p.downloads", "Download as ");
    page_link(line, "a", page_url_with(page, "format", "csv"), "CSV");
    node_text(line, " or ");
    page_link(line, "a", page_url_with(page, "format", "json"), "JSON");
}

static bool has_filters(const Command *command)
{
    for (int i = 0; i < command->parameter_count; i++) {
        if (command->parameters[i].kind == PARAMETER_FILTER)
            return true;
    }
    return false;
}

static void add_whole_side(Page *page, const Command *command)
{
    if (page->player == NULL || !has_whole_side(command))
        return;
    const bool whole = http_find(page->query, "all") != NULL;
    Node *line = node_add_text(page->main, "p.note",
                               whole ? "These are the whole side's. " : "These are your own. ");
    page_link(line, "a", page_url_with(page, "all", whole ? NULL : "yes"),
              whole ? "Show only yours" : "Show the whole side's");
}

/* From "players", the way to "players add" and "players remove". */
static void add_subcommands(Page *page, const Command *command)
{
    const char *prefix = TEXT_JOIN(page->arena, "", command->name, " ");
    Node *line = NULL;
    for (const CommandGroup *group = command_groups; group->title != NULL; group++) {
        for (const Command *const *each = group->commands; *each != NULL; each++) {
            if (!text_starts_with((*each)->name, prefix) || (*each)->local ||
                !web_command_writes(*each) || !web_command_is_offered(page, *each))
                continue;
            line = line != NULL ? line : node_add(page->main, "p.line");
            page_link(line, "a.button", page_url(page, page_path_of(page->arena, *each), NO_PAIRS),
                      (*each)->summary);
        }
    }
}

static void add_reply(Page *page, const Command *command, const Reply *reply)
{
    if (*reply->doc->title != '\0')
        page->title = reply->doc->title;
    const bool filtered = page->query.count > carried(page, command).count;
    if (has_filters(command))
        add_question(page, page_fold(page->main, "Filter", filtered), command);
    add_whole_side(page, command);
    page_add_reply(page, page->main, reply, command->access == ACCESS_READ);
    add_subcommands(page, command);
    if (!has_filters(command) && command_parameters(page->arena, command).count > 0)
        add_question(page, page_fold(page->foot, "See it another way", false), command);
    if (reply->doc->main != NULL)
        add_downloads(page);
}

/* A page that was asked for with nothing filled in is not yet a mistake. */
static void add_refusal(Page *page, const Command *command, const Error *error)
{
    if (page->query.count > 0 || error->kind != ERROR_USAGE || page->by_script) {
        page->response->status = page_status_of(error);
        page->sequel.faults = error->messages;
    }
    node_text(node_add(page->main, "p.lede"),
              command->help != NULL ? help_of(page->arena, command->help) : command->summary);
    add_question(page, page->main, command);
}

void command_page(Page *page, const Command *command)
{
    if (!web_command_allows(page, command))
        return;
    page->title = wording_label(page->arena, command->name);
    if ((web_command_writes(command) && !command->only_looks) || needs_a_file(command)) {
        add_form(page, command);
        return;
    }
    Request request = page_request(page, command);
    Error error = {.arena = page->arena};
    Reply reply = {0};
    if (!web_command_read_values(page, page->query, &request, &error) ||
        !web_command_run(page, &request, &reply, &error))
        add_refusal(page, command, &error);
    else if (!web_command_send_file(page, &request, &reply))
        add_reply(page, command, &reply);
}

static void add_group(Page *page, Node *parent, const CommandGroup *group)
{
    Node *list = NULL;
    for (const Command *const *command = group->commands; *command != NULL; command++) {
        if ((*command)->local || !web_command_is_offered(page, *command))
            continue;
        if (list == NULL)
            list = node_add(page_section(parent, group->title), "dl");
        page_link(node_add(list, "dt"), "a",
                  page_url(page, page_path_of(page->arena, *command), NO_PAIRS),
                  wording_label(page->arena, (*command)->name));
        node_text(node_add(list, "dd"), (*command)->summary);
    }
}

void command_index_page(Page *page)
{
    page->title = "Index";
    Node *columns = node_add(page->main, "div.index");
    for (const CommandGroup *group = command_groups; group->title != NULL; group++)
        add_group(page, columns, group);
}
