#include "web/forms/order_form.h"

#include "intel/placeholder.h"
#include "web/forms/submit.h"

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
    if (!form.retyped)
        form.values = page->query;
    return form;
}

static void end(Form *form, const char *label)
{
    node_set(node_add(form->fields, "div.verdict"), "aria-live", "polite");
    form_button(form, label);
}

static void add_placeholder(Form *form, const char *placeholder, const char *label, bool required)
{
    const char *name = text_fold(form->page->arena, placeholder);
    const ChoiceList choices = order_choices(form->page->picture, placeholder_named(placeholder));
    if (text_equal(placeholder, "MEMBERS")) {
        form_ticks(form, name, label, choices);
        return;
    }
    Node *field = choices.count > 0 ? form_select(form, name, label, choices)
                                    : node_set(form_text(form, name, label), "placeholder", "%s",
                                               order_example(placeholder_named(placeholder)));
    if (required)
        node_set(field, "required", "required");
    form_widen(form);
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

/* "Raid and burn": the first of its own words, up to the next placeholder. */
static const char *task_label(Arena *arena, const Phrase *phrase)
{
    const char *title = order_form_title(arena, phrase);
    title += text_starts_with(title, "… ") ? strlen("… ") : 0;
    return text_capitalised(arena, text_slice(arena, title, (size_t)(strstr(title, " …") - title)));
}

/* The map has no field for a second force. */
static ChoiceList task_choices(const Page *page)
{
    Arena *arena = page->arena;
    ChoiceList tasks = {0};
    for (const Phrase *phrase = grammar; phrase->text != NULL; phrase++) {
        if (grammar_offers(page->picture->rules, phrase) && verb_is_task(phrase->verb) &&
            strstr(phrase->text, "ARMY") == NULL)
            LIST_PUSH(arena, &tasks,
                      (Choice){order_form_key(arena, phrase), task_label(arena, phrase)});
    }
    return tasks;
}

void order_form_add_tasks(Page *page, Node *parent)
{
    Form form = begin(page, parent, order_composer.name, "task");
    node_set(form.node, "class", "order");
    add_placeholder(&form, "FORCE", "Force", true);
    form_select(&form, "phrase", "Task", task_choices(page));
    form_select(&form, "place", "Place", order_choices(page->picture, placeholder_named("PLACE")));
    end(&form, "Give the order");
}

void order_form_add_box(Page *page, Node *parent)
{
    Form form = begin(page, parent, "orders submit", "");
    node_set(form_lines(&form, "file", "One order on each line"), "rows", "6");
    form_upload(&form, "file", "Or a file of them");
    form_widen(&form);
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
    Buffer sentence = {.arena = arena};
    const PhraseTermList terms = phrase_terms(arena, phrase);
    for (int at = 0; at < terms.count; at += max_int(terms.at[at].optional, 1)) {
        const char *empty = add_terms(&sentence, &terms.at[at], fields);
        if (empty != NULL) {
            error_add(error, "Now choose the %s.", text_fold(arena, empty));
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
