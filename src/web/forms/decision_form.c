/* All that a stopped turn asks of the viewer, choices and real dice alike, of web/forms/forms.h. */
#include "web/forms/forms.h"

#include "rules/split.h"
#include "web/forms/submit.h"
#include "web/server/web_command.h"

enum { SPARE_ROWS = 3 };

static const char *standing_answer(const Decision *decision)
{
    return *decision->answer != '\0' ? decision->answer : decision->fallback;
}

/* A split has a row for each regiment, with its men and its kind. */
static const char *part_field(Arena *arena, const Decision *decision, const char *what, int row)
{
    return text_format(arena, "%s:%s:%d", what, decision->key, row + 1);
}

static ChoiceList part_choices(Arena *arena, const Decision *decision)
{
    ChoiceList kinds = {0};
    LIST_PUSH(arena, &kinds,
              (Choice){"", decision->regulars == ALL_REGULARS ? "Regulars" : "Foot"});
    if (decision->regulars > 0)
        LIST_PUSH(
            arena, &kinds,
            (Choice){"regular", text_format(arena, "Regulars (%d at most)", decision->regulars)});
    if (decision->horse > 0)
        LIST_PUSH(arena, &kinds,
                  (Choice){"horse", text_format(arena, "Horse (%d at most)", decision->horse)});
    return kinds;
}

static void add_part(Form *form, const Decision *decision, int row, Part part)
{
    static const char *const kinds[] = {
        [PART_FOOT] = "", [PART_REGULAR] = "regular", [PART_HORSE] = "horse"};
    Arena *arena = form->page->arena;
    const char *men = part_field(arena, decision, "men", row);
    const char *kind = part_field(arena, decision, "kind", row);
    form_edit(form, men, part.men > 0 ? text_number(arena, part.men) : "");
    form_edit(form, kind, decision->regulars == ALL_REGULARS ? "" : kinds[part.kind]);
    form_number(form, men, text_format(arena, "Men in regiment %d", row + 1), decision->amount);
    form_select(form, kind, "Kind", part_choices(arena, decision));
}

static void add_sizes(Form *form)
{
    Arena *arena = form->page->arena;
    TextList sizes = {0};
    FOR_ITEMS (const RegimentSize, size, form->page->picture->rules->tables.sizes)
        LIST_PUSH(arena, &sizes, text_grouped(arena, size->men));
    node_add_text(form->fields, "p.whole.note", "A regiment has %s men.",
                  text_series(arena, sizes, "or"));
}

static void add_split(Form *form, const Decision *decision)
{
    Arena *arena = form->page->arena;
    Split split = {0};
    split_parse(arena, standing_answer(decision), &split);
    Node *outer = form->fields;
    Node *fold =
        page_fold(outer, text_format(arena, "%s: %s", decision->prompt, standing_answer(decision)),
                  form->retyped || (form->page->side != NULL && outer->first_child == NULL));
    form->fields =
        node_set(node_add(fold, "div.fields.split"), "data-draw", "%d", decision->amount);
    add_sizes(form);
    for (int row = 0; row < split.count + SPARE_ROWS; row++)
        add_part(form, decision, row, row < split.count ? split.at[row] : (Part){0});
    form->fields = outer;
}

/* Its choices read "-1 for green and poor, 0 for green and average or 1 for ...". */
static ChoiceList training_choices(Arena *arena, const Decision *decision)
{
    ChoiceList choices = {0};
    for (int shift = -decision->amount; choices.count < 3; shift += decision->amount) {
        const char *value = text_number(arena, shift);
        const char *mark = TEXT_JOIN(arena, "", " ", value, " for ");
        const char *found = strstr(TEXT_JOIN(arena, "", " ", decision->choices), mark);
        const char *words = found != NULL ? found + strlen(mark) : value;
        const char *label = text_slice(arena, words, strcspn(words + 1, "-0123456789") + 1);
        const size_t joint = text_ends_with(label, " or ") ? 4
                             : text_ends_with(label, ", ") ? 2
                                                           : 0;
        LIST_PUSH(arena, &choices,
                  (Choice){value, text_capitalised(
                                      arena, text_slice(arena, label, strlen(label) - joint))});
    }
    return choices;
}

static void add_decision(Form *form, const Decision *decision)
{
    Arena *arena = form->page->arena;
    if (decision->question == QUESTION_SPLIT) {
        add_split(form, decision);
        return;
    }
    const char *held = standing_answer(decision);
    form_edit(form, decision->key, text_equal(held, "default") ? "" : held);
    if (decision->question == QUESTION_TRAINING) {
        form_select(form, decision->key, decision->prompt, training_choices(arena, decision));
        return;
    }
    Node *field = form_text(form, decision->key, decision->prompt);
    if (decision_is_dice(decision) && decision->amount == 1)
        node_set(field, "inputmode", "numeric");
    form_hint(form, text_capitalised(arena, decision->choices));
}

/* Those that are answered are folded away, unless the fault that is shown may be among them. */
void decision_form_add_fields(Form *form)
{
    const Picture *picture = form->page->picture;
    Node *outer = form->fields;
    form->fields = node_add(outer, "div.fields.decisions.whole");
    FOR_EACH (const Decision, decision, picture->decisions) {
        if (*decision->answer == '\0')
            add_decision(form, decision);
    }
    form->fields = outer;
    FOR_EACH (const Decision, decision, picture->decisions) {
        if (*decision->answer == '\0')
            continue;
        if (form->fields == outer)
            form->fields =
                node_add(page_fold(outer, "Answered", form->retyped), "div.fields.decisions");
        add_decision(form, decision);
    }
    form->fields = outer;
}

void decision_form_add(Page *page, Node *parent)
{
    if (page->picture->decisions.count == 0)
        return;
    Node *section = node_set(page_section(parent, "Decisions and dice"), "id", "decide");
    node_add_text(section, "p.note", "Whatever is never answered takes its default, or is rolled.");
    Form form = form_post(page, section, decision_composer.name, "");
    decision_form_add_fields(&form);
    form_button(&form, "Save the answers");
}

/* What the form says, and whether its user changed it. NULL if the form did not ask. */
static const char *read_split(const Page *page, const Decision *decision, bool *changed)
{
    Arena *arena = page->arena;
    const ArgumentList fields = page->request->form;
    Buffer answer = {.arena = arena};
    int row = 0;
    for (; http_find(fields, part_field(arena, decision, "men", row)) != NULL; row++) {
        const char *men = part_field(arena, decision, "men", row);
        const char *kind = part_field(arena, decision, "kind", row);
        *changed =
            *changed || form_changed(arena, fields, men) || form_changed(arena, fields, kind);
        if (*http_value(fields, men) != '\0' && !text_equal(http_value(fields, men), "0"))
            buffer_add_item(
                &answer, ", ",
                TEXT_JOIN(arena, " ", http_value(fields, men), http_value(fields, kind)));
    }
    return row > 0 ? buffer_text(&answer) : NULL;
}

/* A side that saves a choice as it was offered has made it. The umpire leaves that to the side. */
static const char *read_answer(const Page *page, const Decision *decision, bool closing)
{
    const ArgumentList fields = page->request->form;
    bool changed = form_changed(page->arena, fields, decision->key);
    const char *answer = decision->question == QUESTION_SPLIT ? read_split(page, decision, &changed)
                                                              : http_find(fields, decision->key);
    if (answer == NULL)
        return NULL;
    if (changed)
        return *answer != '\0' ? answer : "default";
    const bool settles = closing || (page->side != NULL && !decision_is_dice(decision));
    return settles && *decision->answer == '\0' ? "default" : NULL;
}

const char *decision_form_answers(const Page *page, bool closing)
{
    static const Column columns[] = {{"key", "Key"}, {"answer", "Answer"}};
    Doc *answers = doc_new(page->arena);
    Table *table = DOC_TABLE(answers, columns);
    FOR_EACH (const Decision, decision, page->picture->decisions) {
        const char *answer = read_answer(page, decision, closing);
        if (answer != NULL)
            TABLE_ROW(table, cell_text(decision->key), cell_text(answer));
    }
    Buffer csv = {.arena = page->arena};
    if (table->rows.count > 0)
        render_csv(&csv, answers, &(Style){0});
    return buffer_text(&csv);
}

static bool compose_decisions(Page *page, Request *request, Error *error)
{
    const char *answers = decision_form_answers(page, false);
    if (*answers != '\0')
        return web_command_read_values(page, PAIRS({"file", answers}), request, error);
    return text_equal(http_value(page->request->form, FORM_STAMP), page_stamp(page))
               ? FAIL(error, "There was no new answer to save.")
               : FAIL_AS(ERROR_OUTDATED, error,
                         "Nothing was saved: the turn no longer waits for these answers.");
}

const Composer decision_composer = {"decisions by form", "decide", compose_decisions};
