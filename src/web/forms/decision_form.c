/* All that a stopped turn asks of the viewer, choices and real dice alike, as one form, of
 * web/forms/forms.h. */
#include "web/forms/forms.h"

#include "web/forms/submit.h"
#include "web/server/web_command.h"

/* The answers go to `decide` as a file, so a fault is reported by its row, under the header. */
enum { FIRST_ROW = 2 };

/* An answer is shown but not filled in, or sending the form would undo a later change to it. */
static void add_decision(Form *form, const Decision *decision, int row)
{
    Arena *arena = form->page->arena;
    const bool answered = *decision->answer != '\0';
    const char *label =
        form->retyped ? text_format(arena, "Row %d. %s", row, decision->prompt) : decision->prompt;
    Node *field = form_text(form, decision->key, label);
    node_set(field, "placeholder", "%s", answered ? decision->answer : decision->fallback);
    if (decision_is_dice(decision) && decision->amount == 1)
        node_set(field, "inputmode", "numeric");
    form_hint(form, text_capitalised(arena, decision->choices));
    if (answered)
        node_add_text(form->fields->last_child, "small.good", "Answered: %s", decision->answer);
}

/* These are folded away, unless the fault that is being shown may be among them. */
static void add_answered(Form *form, int row)
{
    Node *outer = form->fields;
    FOR_EACH (const Decision, decision, form->page->picture->decisions) {
        if (*decision->answer == '\0')
            continue;
        if (form->fields == outer)
            form->fields = node_add(page_fold(outer, "Answered", form->retyped), "div.fields");
        add_decision(form, decision, row++);
    }
    form->fields = outer;
}

void decision_form_add(Page *page, Node *parent)
{
    if (page->picture->decisions.count == 0)
        return;
    Node *section = page_section(parent, "Decisions and dice");
    node_add_text(section, "p.note", "Whatever is never answered takes its default, or is rolled.");
    Form form = form_post(page, section, decision_composer.name, "");
    node_set(form.node, "class", "decisions");
    int row = FIRST_ROW;
    FOR_EACH (const Decision, decision, page->picture->decisions) {
        if (*decision->answer == '\0')
            add_decision(&form, decision, row++);
    }
    add_answered(&form, row);
    form_button(&form, "Save the answers");
}

static bool compose_decisions(Page *page, Request *request, Error *error)
{
    static const Column columns[] = {{"key", "Key"}, {"answer", "Answer"}};
    Doc *answers = doc_new(page->arena);
    Table *table = DOC_TABLE(answers, columns);
    FOR_ITEMS (const Argument, field, page->request->form) {
        if (*field->name != '_')
            TABLE_ROW(table, cell_text(field->name), cell_text(field->value));
    }
    Buffer csv = {.arena = page->arena};
    render_csv(&csv, answers, &(Style){0});
    return web_command_read_values(page, PAIRS({"file", buffer_text(&csv)}), request, error);
}

const Composer decision_composer = {"decisions by form", "decide", compose_decisions};
