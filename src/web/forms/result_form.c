/* A battle's result, to be filled in at the table, of web/forms/forms.h. */
#include "web/forms/forms.h"

#include "web/forms/submit.h"
#include "web/server/web_command.h"

enum { COLOURS_MAX = 20 };

/* A field such as "lost:9th-infantry" becomes the option --lost 9th-infantry=VALUE. */
static const char *field_name(const Form *form, const char *option, const char *key)
{
    return TEXT_JOIN(form->page->arena, ":", option, key);
}

/* One row of the table that `battle form` gives. */
typedef struct {
    const Table *table;
    const Cell *cells;
} ResultLine;

static const Cell *cell_of(ResultLine line, const char *column)
{
    return &line.cells[table_column(line.table, column)];
}

static void add_count(Form *form, ResultLine line, const char *option, const char *label, int most)
{
    Node *field =
        form_number(form, field_name(form, option, cell_of(line, "unit")->text), label, most);
    node_set(field, "aria-label", "%s: %s", cell_of(line, "name")->text, label);
}

static void add_unit(Form *form, ResultLine line, bool in_men)
{
    Arena *arena = form->page->arena;
    const int men = (int)cell_of(line, "men")->number;
    const int figures = (int)cell_of(line, "figures")->number;
    node_add_text(form->fields->first_child, "small", "%s, %s",
                  text_counted(arena, figures, "figure", "figures"),
                  text_counted(arena, men, "man", "men"));
    if (men == 0)
        return;
    add_count(form, line, in_men ? "lost" : "figures-lost", "Lost", in_men ? men : figures);
    add_count(form, line, in_men ? "prisoners" : "figures-taken", "Captured",
              in_men ? men : figures);
    add_count(form, line, "colours", "Colours won", COLOURS_MAX);
    node_set(form_tick(form, "routed", cell_of(line, "unit")->text, "Routed"), "aria-label",
             "%s: Routed", cell_of(line, "name")->text);
}

static void add_ship(Form *form, ResultLine line)
{
    Choice fates[] = {{"", "Afloat"}, {"sunk", "Sunk"}, {"taken", "Taken"}};
    node_add_text(form->fields->first_child, "small", "%lld guns", cell_of(line, "guns")->number);
    form_select(form, field_name(form, "fate", cell_of(line, "unit")->text), "Fate",
                (ChoiceList){fates, COUNT_OF(fates)});
}

static void add_side(Form *form, const Battle *battle, const Table *table, Side side)
{
    const bool in_men = text_equal(page_value(form->page, "count"), "men");
    Node *fields = form->fields;
    node_text(node_add(fields, "h3.whole"), side_name(side));
    FOR_ITEMS (Cell *const, row, table->rows) {
        const ResultLine line = {table, *row};
        if (!text_equal(cell_of(line, "side")->text, side_key(side)))
            continue;
        form->fields = node_add(fields, "div.loss");
        node_text(node_add(form->fields, "span"), cell_of(line, "name")->text);
        if (battle->lake != NULL)
            add_ship(form, line);
        else
            add_unit(form, line, in_men);
    }
    form->fields = fields;
    FOR_EACH (const Combatant, combatant, form->page->picture->combatants) {
        if (combatant->battle == battle && combatant->side == side && combatant->leader != NULL)
            form_tick(form, "killed", combatant->leader->key,
                      TEXT_JOIN(form->page->arena, " ", combatant->leader->name, "was killed"));
    }
}

static void add_winner(Form *form)
{
    Choice winners[] = {{"us", side_name(SIDE_US)},
                        {"british", side_name(SIDE_BRITISH)},
                        {"draw", "Neither: a draw"}};
    form_radios(form, "winner", "Who won?", (ChoiceList){winners, COUNT_OF(winners)});

    /* Enter presses the first, and should not be what ends a battle. */
    node_set(form_button_with(form, "Preview", "dry-run", "yes"), "class", "plain");
    node_set(form_button(form, "Apply the result"), "class", "primary");
}

/* A figure is worth what its game made it, and that may have been chosen a week ago. */
static void add_measure(const Page *page, Node *parent, ArgumentList layout)
{
    const bool in_men = text_equal(page_value(page, "count"), "men");
    Node *line = node_add_text(parent, "p.measure", "Losses are in ");
    if (in_men) {
        node_text(line, "men");
    } else {
        const char *rules = http_value(layout, "rules");
        const RuleSet *set = rule_set_find(page->arena, all_rule_sets, rules);
        node_text(line, "figures of ");
        node_text(node_add(line, "strong"),
                  TEXT_JOIN(page->arena, " at 1:", set != NULL ? set->title : rules,
                            http_value(layout, "scale")));
        node_text(line, ", as chosen above");
    }
    node_text(line, ". Blank means none. ");
    page_link(line, "a", page_url_with(page, "count", in_men ? NULL : "men"),
              in_men ? "Count figures instead" : "Count men instead");
}

static void add_upload(Page *page, Node *parent, const Battle *battle)
{
    Node *fold = page_fold(parent, "Or send a filled form", false);
    Form form = form_post(page, fold, "battle result", "");
    form_hidden(&form, "battle", battle->key);
    node_set(form_upload(&form, "file", "CSV or XML"), "required", "required");
    form_widen(&form);
    add_winner(&form);
}

static const char *revision_text(const Page *page, const Battle *battle)
{
    return text_number(page->arena, picture_revision(page->picture, battle));
}

void result_form_add(Page *page, Node *parent, const Battle *battle, ArgumentList layout)
{
    const Doc *blank = page_ask(page, "battle form", layout);
    if (blank == NULL) {
        page_add_answer(page, parent, "battle form", layout);
        return;
    }
    if (battle->lake == NULL)
        add_measure(page, parent, layout);
    Form form = form_post(page, parent, result_composer.name, "");
    node_set(form.node, "class", "result");
    FOR_ITEMS (const Argument, argument, layout)
        form_hidden(&form, argument->name, argument->value);
    form_hidden(&form, "_revision", revision_text(page, battle));
    FOR_SIDES (side)
        add_side(&form, battle, blank->main, side);
    add_winner(&form);
    add_upload(page, parent, battle);
}

static Argument as_option(Arena *arena, Argument field)
{
    const char *colon = strchr(field.name, ':');
    if (colon == NULL)
        return field;
    const char *option = text_slice(arena, field.name, (size_t)(colon - field.name));
    if (text_equal(option, "fate"))
        return (Argument){field.value, colon + 1};
    return (Argument){option, TEXT_JOIN(arena, "=", colon + 1, field.value)};
}

static bool compose_result(Page *page, Request *request, Error *error)
{
    const ArgumentList fields = page->request->form;
    const Battle *battle = picture_find(page->picture, RECORD_BATTLE, http_value(fields, "battle"));
    if (battle != NULL && battle->state == BATTLE_DECLARED &&
        !text_equal(http_value(fields, "_revision"), revision_text(page, battle)))
        return FAIL(error, "The battle's forces have changed since this form was drawn. What you "
                           "typed is still here: check it, and send it again.");
    ArgumentList options = {0};
    LIST_PUSH(page->arena, &options, (Argument){"no-losses", "yes"});
    FOR_ITEMS (const Argument, field, fields) {
        if (*field->value != '\0')
            LIST_PUSH(page->arena, &options, as_option(page->arena, *field));
    }
    return web_command_read_values(page, options, request, error);
}

const Composer result_composer = {"result by form", "battle result", compose_result};
