#include "web/forms/form.h"

#include <sodium.h>
#include <stdlib.h>

#include "web/server/guard.h"

static Form new_form(Page *page, Node *parent, const char *method, const char *url)
{
    Node *node = node_set(node_add(parent, "form"), "method", "%s", method);
    node_set(node_set(node, "action", "%s", url), "autocomplete", "off");
    return (Form){.page = page, .node = node, .fields = node_add(node, "div.fields")};
}

Form form_post(Page *page, Node *parent, const char *action, const char *subject)
{
    const char *name = TEXT_JOIN(page->arena, " ", action, subject);
    Form form = new_form(page, parent, "post", page_url(page, page->path, page->query));
    form_hidden(&form, FORM_ACTION, action);
    form_hidden(&form, FORM_NAME, name);
    form_hidden(&form, FORM_SECRET, guard_form_secret(page->arena, page->token.secret));
    form_hidden(&form, FORM_STAMP, page_stamp(page));
    if (page->sequel.form != NULL && text_equal(page->sequel.form, name)) {
        form.values = page->request->form;
        form.retyped = page->sequel.redrawn = true;
        node_set(form.node, "id", FORM_SENT);
        if (text_equal(parent->text, "details"))
            node_set(parent, "open", "open");
    }
    return form;
}

Form form_get(Page *page, Node *parent, const char *path)
{
    Form form = new_form(page, parent, "get", path);
    form.values = page->query;
    if (page->looking_as.name != NULL)
        form_hidden(&form, page->looking_as.name, page->looking_as.value);
    return form;
}

void form_suggest(Form *form, const char *name, const char *value)
{
    if (!form->retyped && http_find(form->values, name) == NULL)
        form->values = http_with(form->page->arena, form->values, name, value);
}

void form_fill_from_address(Form *form, const char *lasting)
{
    const Page *page = form->page;
    const ArgumentList kept =
        lasting != NULL ? http_with(page->arena, NO_PAIRS, lasting, page_value(page, lasting))
                        : NO_PAIRS;
    node_set(form->node, "action", "%s", page_url(page, page->path, kept));
    if (form->retyped || page->query.count == kept.count)
        return;
    form->values = page->query;
    node_set(form->node, "data-prefilled", "%s", http_url(page->arena, "", page->query));
}

void form_make_final(Form *form)
{
    node_set(form->node, "data-final", "yes");
}

static const char *name_as_drawn(Arena *arena, const char *name)
{
    return TEXT_JOIN(arena, "", "_was:", name);
}

bool form_changed(Arena *arena, ArgumentList fields, const char *name)
{
    return !text_equal(http_value(fields, name), http_value(fields, name_as_drawn(arena, name)));
}

void form_edit(Form *form, const char *name, const char *held)
{
    Arena *arena = form->page->arena;
    if (*held != '\0')
        form_hidden(form, name_as_drawn(arena, name), held);
    if (!form->retyped || !form_changed(arena, form->page->request->form, name))
        form->values = http_with(arena, form->values, name, held);
}

static bool has_value(const Form *form, const char *name, const char *value)
{
    FOR_ITEMS (const Argument, given, form->values) {
        if (text_equal(given->name, name) && text_equal(given->value, value))
            return true;
    }
    return false;
}

static Node *add_control(const Form *form, const char *tag, const char *name, const char *label)
{
    Node *parent = form->fields;
    if (label != NULL) {
        parent =
            node_add(parent, text_equal(tag, "textarea") ? "label.field.whole" : "label.field");
        node_text(node_add(parent, "span"), label);
    }
    Node *control = node_set(node_add(parent, tag), "name", "%s", name);
    FOR_ITEMS (const Message, fault, form->page->sequel.faults) {
        if (form->values.count > 0 && message_mentions(fault, MENTION_FIELD, name))
            node_set(control, "aria-invalid", "true");
    }
    return control;
}

static Node *add_input(Node *parent, const char *type, const char *name, const char *value)
{
    Node *input = node_set(node_add(parent, "input"), "type", "%s", type);
    return node_set(node_set(input, "name", "%s", name), "value", "%s", value);
}

Node *form_hidden(Form *form, const char *name, const char *value)
{
    return add_input(form->node, "hidden", name, value);
}

Node *form_text(Form *form, const char *name, const char *label)
{
    Node *input = node_set(add_control(form, "input", name, label), "type", "text");
    return node_set(input, "value", "%s", http_value(form->values, name));
}

Node *form_number(Form *form, const char *name, const char *label, int max)
{
    Node *input = node_set(form_text(form, name, label), "type", "number");
    node_set(input, "inputmode", "numeric");
    return node_set(node_set(input, "min", "0"), "max", "%d", max);
}

Node *form_lines(Form *form, const char *name, const char *label)
{
    Node *area = node_set(add_control(form, "textarea", name, label), "rows", "3");
    node_text(area, http_value(form->values, name));
    return area;
}

Node *form_upload_and_keep(Form *form, Page *page, const char *label)
{
    enum { KEPT_BYTES_MAX = 200000 };
    const File *sent = form->retyped ? files_find(page->request->uploads, "file") : NULL;
    node_set(form->node, "enctype", "multipart/form-data");
    Node *input = node_set(add_control(form, "input", "file", label), "type", "file");
    form_widen(form);
    if (sent == NULL)
        return input;
    page->sequel.file_kept = sent->size <= KEPT_BYTES_MAX;
    if (!page->sequel.file_kept) {
        form_hint(form, "The file that you sent is too large to keep. Choose it again.");
        return input;
    }
    const size_t size = 2 * sent->size + 1;
    const char *hex = sodium_bin2hex(arena_take(page->arena, size), size,
                                     (const unsigned char *)sent->bytes, sent->size);
    node_set(
        form_tick(form, FORM_KEPT_FILE, hex, "Use the file that I sent, unless I choose another"),
        "checked", "checked");
    return input;
}

Node *form_select(Form *form, const char *name, const char *label, ChoiceList choices)
{
    Node *select = add_control(form, "select", name, label);
    Node *parent = select;
    const char *group = "";
    FOR_ITEMS (const Choice, choice, choices) {
        if (choice->group != NULL && !text_equal(choice->group, group)) {
            group = choice->group;
            parent = node_set(node_add(select, "optgroup"), "label", "%s", group);
        }
        Node *option = node_set(node_add(parent, "option"), "value", "%s", choice->value);
        node_text(option, choice->label);
        if (has_value(form, name, choice->value))
            node_set(option, "selected", "selected");
    }
    return select;
}

static Node *add_box(const Form *form, Node *parent, const char *type, const char *name,
                     Choice choice)
{
    if (choice.label != NULL)
        parent = node_add(parent, "label.tick");
    Node *box = add_input(parent, type, name, choice.value);
    if (has_value(form, name, choice.value))
        node_set(box, "checked", "checked");
    if (choice.label != NULL)
        node_text(node_add(parent, "span"), choice.label);
    return box;
}

Node *form_tick(Form *form, const char *name, const char *value, const char *label)
{
    return add_box(form, form->fields, "checkbox", name, (Choice){value, label, NULL});
}

void form_radios(Form *form, const char *name, const char *label, ChoiceList choices)
{
    Node *set = node_add(form->fields, "fieldset.whole");
    node_text(node_add(set, "legend"), label);
    FOR_ITEMS (const Choice, choice, choices)
        node_set(add_box(form, set, "radio", name, *choice), "required", "required");
}

void form_ticks(Form *form, const char *name, const char *label, ChoiceList choices)
{
    Node *set = node_add(form->fields, "fieldset.field.whole");
    node_text(node_add(set, "legend"), label);
    Node *list = node_add(set, "div.several");
    const char *group = "";
    FOR_ITEMS (const Choice, choice, choices) {
        if (choice->group != NULL && !text_equal(choice->group, group)) {
            group = choice->group;
            node_text(node_add(list, "h3"), group);
        }
        add_box(form, list, "checkbox", name, *choice);
    }
}

void form_hint(Form *form, const char *text)
{
    node_text(node_add(form->fields->last_child, "small"), text);
}

void form_widen(Form *form)
{
    node_set(form->fields->last_child, "class", "field whole");
}

Node *form_fold(Form *form, const char *title, const char *name)
{
    Node *outer = form->fields;
    form->fields = page_fold(outer, title, http_find(form->values, name) != NULL);
    return outer;
}

/* A form's buttons share a row, after its fields. */
static Node *add_button(const Form *form, const char *label)
{
    Node *last = form->fields->last_child;
    const bool first = last == NULL || !text_equal(last->text, "p");
    Node *row = first ? node_add(form->fields, "p.buttons") : last;
    Node *button = node_add(row, first ? "button.primary" : "button");
    node_text(button, label);
    return button;
}

Node *form_button(Form *form, const char *label)
{
    return add_button(form, label);
}

Node *form_agreed_button(Form *form, const char *label, const char *proposing)
{
    return add_button(form,
                      form->page->picture->war->seating == SEATING_NO_UMPIRE ? proposing : label);
}

Node *form_button_with(Form *form, const char *label, const char *name, const char *value)
{
    return node_set(node_set(add_button(form, label), "name", "%s", name), "value", "%s", value);
}

void form_preview_button(Form *form)
{
    form_button_with(form, "Preview", "dry-run", "yes");
}

Form form_of_values(Page *page, Node *parent, const char *action, ArgumentList arguments)
{
    Form form = form_post(page, parent, action, arguments.count > 0 ? arguments.at[0].value : "");
    node_set(form.node, "class", "alone");
    FOR_ITEMS (const Argument, argument, arguments)
        form_hidden(&form, argument->name, argument->value);
    return form;
}

Node *form_one_button(Page *page, Node *parent, const char *action, ArgumentList arguments,
                      const char *label)
{
    Form form = form_of_values(page, parent, action, arguments);
    return node_set(form_button(&form, label), "class", "plain");
}

static ChoiceList begin_choices(Arena *arena, const char *blank)
{
    ChoiceList choices = {0};
    if (blank != NULL)
        LIST_PUSH(arena, &choices, (Choice){"", blank, NULL});
    return choices;
}

ChoiceList choices_of_words(Arena *arena, const Vocabulary *words, const char *blank)
{
    ChoiceList choices = begin_choices(arena, blank);
    for (int value = 0; value < words->count; value++) {
        const char *word = word_of(words, value);
        if (*word != '\0')
            LIST_PUSH(arena, &choices, (Choice){word, wording_label(arena, word), NULL});
    }
    return choices;
}

static int compare_labels(const void *a, const void *b)
{
    return strcmp(((const Choice *)a)->label, ((const Choice *)b)->label);
}

ChoiceList choices_of_records(const Picture *picture, RecordKind kind, const char *blank)
{
    ChoiceList choices = begin_choices(picture->arena, blank);
    const int first = choices.count;
    for (int i = 0; i < picture->lists[kind].count; i++) {
        const Record *record = record_at(&picture->lists[kind], i);
        LIST_PUSH(picture->arena, &choices, (Choice){record->key, record_title(record), NULL});
    }
    if (choices.count > first)
        qsort(choices.at + first, (size_t)(choices.count - first), sizeof(Choice), compare_labels);
    return choices;
}
