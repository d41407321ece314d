#include "web/forms/order_form.h"

#include "intel/placeholder.h"
#include "web/forms/submit.h"
#include "web/server/web_command.h"

const char *order_form_key(Arena *arena, const Phrase *phrase)
{
    return text_fold(arena, phrase_usage(arena, phrase));
}

const char *order_form_title(Arena *arena, const Phrase *phrase)
{
    Buffer title = {.arena = arena};
    const PhraseTermList terms = phrase_terms(arena, phrase);
    for (int at = 0; at < terms.count; at += max_int(terms.at[at].optional, 1)) {
        const PhraseTerm *term = &terms.at[at];
        if (term->optional == 0)
            buffer_add_item(&title, " ", term->placeholder != NULL ? "…" : term->words.at[0]);
    }
    return text_capitalised(arena, buffer_text(&title));
}

const Phrase *order_form_find(Arena *arena, const char *key)
{
    for (const Phrase *phrase = grammar; phrase->text != NULL; phrase++) {
        if (phrase->meaning != NULL && text_equal(order_form_key(arena, phrase), key))
            return phrase;
    }
    return NULL;
}

static Form begin(Page *page, Node *parent, const char *action, const char *subject)
{
    Form form = form_post(page, parent, action, subject);
    node_set(form.node, "data-check", "%s", page_url(page, "/part/order", NO_PAIRS));
    return form;
}

static void end(Form *form, const char *label)
{
    node_set(node_add(form->fields, "div.verdict"), "aria-live", "polite");
    form_button(form, label);
}

static Node *add_placeholder(Form *form, const char *placeholder, const char *label, bool required)
{
    const char *name = text_fold(form->page->arena, placeholder);
    const ChoiceList choices = order_choices(form->page->picture, placeholder_named(placeholder));
    if (text_equal(placeholder, "MEMBERS")) {
        form_ticks(form, name, label, choices);
        return form->fields->last_child;
    }
    Node *field = choices.count > 0 ? form_select(form, name, label, choices)
                                    : node_set(form_text(form, name, label), "placeholder", "%s",
                                               order_example(placeholder_named(placeholder)));
    if (required)
        node_set(field, "required", "required");
    form_widen(form);
    return field;
}

/* What any march may add to its phrase. */
static const struct {
    const char *field;
    const char *words;
} onward_fields[] = {{"via", "via"}, {"then", "then to"}};

static void add_onward_fields(Form *form)
{
    const Page *page = form->page;
    const ChoiceList places = order_choices(page->picture, placeholder_named("PLACE"));
    for (int i = 0; i < COUNT_OF(onward_fields); i++) {
        form_select(form, onward_fields[i].field,
                    TEXT_JOIN(page->arena, " ", onward_fields[i].words, "(optional)"), places);
        form_widen(form);
    }
}

/* The words before a placeholder are its label, so the form reads as its sentence. */
void order_form_add(Page *page, Node *parent, const Phrase *phrase)
{
    const char *key = order_form_key(page->arena, phrase);
    Form form = begin(page, parent, order_composer.name, key);
    form_fill_from_address(&form, "phrase");
    form_hidden(&form, "phrase", key);

    const PhraseTermList terms = phrase_terms(page->arena, phrase);
    const char *words = "";
    for (int at = 0, optional_until = 0; at < terms.count; at++) {
        const PhraseTerm *term = &terms.at[at];
        optional_until = max_int(optional_until, at + term->optional);
        if (term->placeholder == NULL) {
            words = TEXT_JOIN(page->arena, " ", words, term->words.at[0]);
            continue;
        }
        const char *label = *words != '\0' ? words : text_fold(page->arena, term->placeholder);
        if (form.fields->first_child == NULL)
            label = text_capitalised(page->arena, label);
        const bool required = at >= optional_until;
        add_placeholder(&form, term->placeholder,
                        TEXT_JOIN(page->arena, " ", label, required ? "" : "(optional)"), required);
        words = "";
    }
    if (verb_is_march(phrase->verb))
        add_onward_fields(&form);
    end(&form, "Give the order");
}

static bool has_placeholder(Arena *arena, const Phrase *phrase, const char *field)
{
    const PhraseTermList terms = phrase_terms(arena, phrase);
    FOR_ITEMS (const PhraseTerm, term, terms) {
        if (term->placeholder != NULL && text_equal(text_fold(arena, term->placeholder), field))
            return true;
    }
    return false;
}

/* The fields of the map's form that only some tasks take. */
static const Argument task_fields[] = {{"place", "Place"},
                                       {"army", "Force to support"},
                                       {"via", "By way of"},
                                       {"then", "And then to"}};

static bool takes_field(Arena *arena, const Phrase *phrase, const char *field)
{
    for (int i = 0; i < COUNT_OF(onward_fields); i++) {
        if (text_equal(field, onward_fields[i].field))
            return verb_is_march(phrase->verb);
    }
    return has_placeholder(arena, phrase, field);
}

/* "Raid and burn": the first of its own words, up to the next placeholder. */
static const char *task_label(Arena *arena, const Phrase *phrase)
{
    const char *title = order_form_title(arena, phrase);
    title += text_starts_with(title, "… ") ? strlen("… ") : 0;
    const char *verb = text_slice(arena, title, (size_t)(strstr(title, " …") - title));
    return TEXT_JOIN(arena, " ", text_capitalised(arena, verb),
                     phrase->verb != VERB_SUPPORT             ? ""
                     : has_placeholder(arena, phrase, "army") ? "a force"
                                                              : "a place");
}

/* Each task's option lists the fields that it takes, for a script to hide the others. */
static void add_tasks(Form *form)
{
    Arena *arena = form->page->arena;
    ChoiceList tasks = {0};
    for (const Phrase *phrase = grammar; phrase->text != NULL; phrase++) {
        if (grammar_offers(form->page->picture->rules, phrase) && verb_is_task(phrase->verb))
            LIST_PUSH(arena, &tasks,
                      (Choice){order_form_key(arena, phrase), task_label(arena, phrase)});
    }
    Node *option = form_select(form, "phrase", "Task", tasks)->first_child;
    for (int i = 0; i < tasks.count; i++, option = option->next) {
        Buffer taken = {.arena = arena};
        for (int at = 0; at < COUNT_OF(task_fields); at++) {
            if (takes_field(arena, order_form_find(arena, tasks.at[i].value), task_fields[at].name))
                buffer_add_item(&taken, " ", task_fields[at].name);
        }
        node_set(option, "data-takes", "%s", buffer_text(&taken));
    }
}

void order_form_add_tasks(Page *page, Node *parent)
{
    const ChoiceList places = order_choices(page->picture, placeholder_named("PLACE"));
    const ChoiceList armies = order_choices(page->picture, placeholder_named("ARMY"));
    Form form = begin(page, parent, order_composer.name, "task");
    form_fill_from_address(&form, NULL);
    node_set(form.node, "class", "order");
    node_set(add_placeholder(&form, "FORCE", "Force", true), "data-slight", "yes");
    add_tasks(&form);
    for (int i = 0; i < COUNT_OF(task_fields); i++)
        form_select(&form, task_fields[i].name, task_fields[i].value,
                    text_equal(task_fields[i].name, "army") ? armies : places);
    end(&form, "Give the order");
}

void order_form_add_box(Page *page, Node *parent)
{
    Form form = begin(page, parent, letter_composer.name, "");
    node_set(form_lines(&form, "file", "One order on each line"), "rows", "6");
    form_upload_and_keep(&form, page, "A file of orders, as well or instead");
    end(&form, "Give these orders");
}

static const char *filling_of(Arena *arena, ArgumentList fields, const char *placeholder)
{
    Buffer filling = {.arena = arena};
    FOR_ITEMS (const Argument, field, fields) {
        if (text_equal(field->name, text_fold(arena, placeholder)) && *field->value != '\0')
            buffer_add_item(&filling, ", ", field->value);
    }
    return buffer_text(&filling);
}

/* A term, or several that may be left out together. Gives the placeholder that is empty, or NULL.
 */
static const char *add_terms(Buffer *sentence, const PhraseTerm *first, ArgumentList fields)
{
    Buffer words = {.arena = sentence->arena};
    for (const PhraseTerm *term = first; term < first + max_int(first->optional, 1); term++) {
        const char *text = term->placeholder != NULL
                               ? filling_of(words.arena, fields, term->placeholder)
                               : term->words.at[0];
        if (*text == '\0')
            return first->optional > 0 ? NULL : term->placeholder;
        buffer_add_item(&words, " ", text);
    }
    buffer_add_item(sentence, " ", buffer_text(&words));
    return NULL;
}

const char *order_form_sentence(Arena *arena, ArgumentList fields, Error *error)
{
    const Phrase *phrase = order_form_find(arena, http_value(fields, "phrase"));
    if (phrase == NULL) {
        error_add(error, "Choose what the order is.");
        return NULL;
    }
    for (const Argument *field = task_fields; field < task_fields + COUNT_OF(task_fields);
         field++) {
        if (*http_value(fields, field->name) != '\0' && !takes_field(arena, phrase, field->name)) {
            error_add(error,
                      "That task has no use for “%s”. Leave it blank, or choose another task.",
                      field->value);
            return NULL;
        }
    }
    Buffer sentence = {.arena = arena};
    const PhraseTermList terms = phrase_terms(arena, phrase);
    for (int at = 0; at < terms.count; at += max_int(terms.at[at].optional, 1)) {
        const char *empty = add_terms(&sentence, &terms.at[at], fields);
        if (empty != NULL) {
            error_add(error, "Now choose the %s.",
                      text_equal(empty, "ARMY") ? "other force" : text_fold(arena, empty));
            return NULL;
        }
    }
    for (int i = 0; verb_is_march(phrase->verb) && i < COUNT_OF(onward_fields); i++) {
        const char *place = http_value(fields, onward_fields[i].field);
        if (*place != '\0')
            buffer_format(&sentence, " %s %s", onward_fields[i].words, place);
    }
    return buffer_text(&sentence);
}

static bool compose_order(Page *page, Request *request, Error *error)
{
    const char *sentence = order_form_sentence(page->arena, page->request->form, error);
    request->arguments = http_with(page->arena, request->arguments, "sentence", sentence);
    return sentence != NULL;
}

const Composer order_composer = {"order by form", "order", compose_order};

/* Typed orders and a file of them are judged and given together. */
static bool compose_letter(Page *page, Request *request, Error *error)
{
    const char *text = http_value(http_fields(page->request), "file");
    const bool has_file = files_find(page->request->uploads, "file") != NULL;
    if (text[strspn(text, " \t\r\n")] != '\0') {
        const File typed = {has_file ? "what you typed" : "file", text, strlen(text)};
        LIST_PUSH(page->arena, &request->uploads, typed);
        LIST_PUSH(page->arena, &request->arguments,
                  (Argument){has_file ? "with" : "file", typed.name});
    } else if (!has_file) {
        return FAIL(error, "Type some orders, or choose a file of them.");
    }
    return web_command_read_values(page, NO_PAIRS, request, error);
}

const Composer letter_composer = {"letter by form", "orders submit", compose_letter};
