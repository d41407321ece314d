/* A battle's result, to be filled in at the table, of web/forms/forms.h. */
#include "web/forms/forms.h"

#include "tabletop/registry.h"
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

static Node *add_count(Form *form, ResultLine line, const char *option, const char *label, int most)
{
    Node *field =
        form_number(form, field_name(form, option, cell_of(line, "unit")->text), label, most);
    return node_set(field, "aria-label", "%s: %s", cell_of(line, "name")->text, label);
}

/* The men of all the regiments that stand with it, itself too; and whether it is the first. */
static int stand_men(ResultLine line, bool *first)
{
    int men = 0;
    FOR_ITEMS (Cell *const, row, line.table->rows) {
        const ResultLine other = {line.table, *row};
        if (!text_equal(cell_of(other, "tags")->text, cell_of(line, "tags")->text))
            continue;
        *first = men == 0 ? *row == line.cells : *first;
        men += (int)cell_of(other, "men")->number;
    }
    return men;
}

/* Figures are asked for once for each stand that regiments share, and in a line of its own. */
static void add_figures(Form *form, ResultLine line, const RuleSet *set, int men)
{
    if (table_column(line.table, "stands") >= 0) {
        const int stands = (int)cell_of(line, "stands")->number;
        node_add_text(form->fields->first_child, "small", "%s, %s",
                      text_counted(form->page->arena, men, "man", "men"),
                      text_counted(form->page->arena, stands, "stand", "stands"));
        add_count(form, line, "stands-lost", "Stands lost", stands);
        return;
    }
    const int figures = (int)cell_of(line, "figures")->number;
    const char *noun = text_capitalised(form->page->arena, set->figures);
    node_add_text(form->fields->first_child, "small", "%s, %s",
                  text_counted(form->page->arena, figures, set->figure, set->figures),
                  text_counted(form->page->arena, men, "man", "men"));
    node_set(add_count(form, line, "figures-lost", TEXT_JOIN(form->page->arena, " ", noun, "lost"),
                       figures),
             "data-men", "%d", men);
    node_set(add_count(form, line, "figures-taken", "and taken", figures), "data-men", "%d", men);
}

static void add_line(Form *form, Node *fields, const char *name)
{
    form->fields = node_add(fields, "div.loss");
    node_text(node_add(form->fields, "span"), name);
}

static void add_unit(Form *form, Node *fields, ResultLine line, const RuleSet *set)
{
    Arena *arena = form->page->arena;
    const int men = (int)cell_of(line, "men")->number;
    bool first = false;
    const int shared = men > 0 ? stand_men(line, &first) : men;
    if (first && shared > men) {
        add_line(form, fields,
                 TEXT_JOIN(arena, " ", set->shared_stands ? "Stand" : "Together as",
                           cell_of(line, "tags")->text));
        add_figures(form, line, set, shared);
    }
    add_line(form, fields, cell_of(line, "name")->text);
    if (men == 0) {
        node_text(node_add(form->fields->first_child, "small"), "not on the table");
        return;
    }
    if (shared > men)
        node_add_text(form->fields->first_child, "small", "%s, in %s",
                      text_counted(arena, men, "man", "men"), cell_of(line, "tags")->text);
    else
        add_figures(form, line, set, men);
    add_count(form, line, "lost", "or men lost", men);
    add_count(form, line, "prisoners", "and taken", men);
    add_count(form, line, "colours", "Colours won", COLOURS_MAX);
    node_set(form_tick(form, "routed", cell_of(line, "unit")->text, "Routed"), "aria-label",
             "%s: Routed", cell_of(line, "name")->text);
}

static void add_ship(Form *form, Node *fields, ResultLine line)
{
    add_line(form, fields, cell_of(line, "name")->text);
    Choice fates[] = {{"", "Afloat"}, {"sunk", "Sunk"}, {"taken", "Taken"}};
    node_add_text(form->fields->first_child, "small", "%lld guns", cell_of(line, "guns")->number);
    form_select(form, field_name(form, "fate", cell_of(line, "unit")->text), "Fate",
                (ChoiceList){fates, COUNT_OF(fates)});
    if (form->page->picture->rules->war.repair_percent > 0)
        add_count(form, line, "damage", "Damage, %", 100);
}

static void add_state(Form *form, Node *fields, const Layout *layout, const LayoutSide *side,
                      const Piece *piece)
{
    Arena *arena = form->page->arena;
    const LayoutUnit *lead = &side->units.at[*piece->units.at];
    ChoiceList states = {0};
    FOR_ITEMS (const EndState, state, layout->mapping->states)
        LIST_PUSH(arena, &states,
                  (Choice){state != layout->mapping->states.at ? state->name : "", state->name});
    add_line(form, fields,
             TEXT_JOIN(arena, ", ", layout_unit_name(arena, side, lead), piece->part));
    node_add_text(form->fields->first_child, "small", "%s, %s", piece->tag,
                  text_counted(arena, piece->men, "man", "men"));
    form_select(form, field_name(form, "state", piece->tag), "State", states);
    if (piece == &side->pieces.at[lead->first_piece])
        form_number(form, field_name(form, "colours", lead->unit->key), "Colours won", COLOURS_MAX);
}

/* Regiments that share a stand are listed together. */
static void add_side(Form *form, const Reply *blank, const RuleSet *set, Side side)
{
    const Table *table = blank->doc->main;
    Node *fields = form->fields;
    node_text(node_add(fields, "h3.whole"), side_name(side));
    bool *listed = NEW_ARRAY(form->page->arena, bool, table->rows.count);
    const LayoutSide *own = &blank->layout->sides[side];
    const bool by_state = blank->layout->mapping->count == COUNT_STATES && own->pieces.count > 0;
    for (int i = 0; by_state && i < own->pieces.count; i++)
        add_state(form, fields, blank->layout, own, &own->pieces.at[i]);
    for (int first = 0; !by_state && first < table->rows.count; first++) {
        const char *stand = cell_of((ResultLine){table, table->rows.at[first]}, "tags")->text;
        for (int i = first; i < table->rows.count; i++) {
            const ResultLine line = {table, table->rows.at[i]};
            if (listed[i] || !text_equal(cell_of(line, "side")->text, side_key(side)) ||
                !text_equal(cell_of(line, "tags")->text, stand))
                continue;
            listed[i] = true;
            if (roster_is_afloat(blank->layout->roster))
                add_ship(form, fields, line);
            else
                add_unit(form, fields, line, set);
        }
    }
    form->fields = fields;
    FOR_ITEMS (const RosterLeader, leader, blank->layout->roster->sides[side].leaders)
        form_tick(form, "killed", leader->key,
                  TEXT_JOIN(form->page->arena, " ", leader->name, "was killed"));
}

static void add_objectives(Page *page, Form *form, ArgumentList layout)
{
    const Doc *scenario =
        page->picture->rules->war.objectives ? page_ask(page, "battle scenario", layout) : NULL;
    if (scenario == NULL)
        return;
    ChoiceList choices = {0};
    FOR_SIDES (side) {
        const char *text =
            page_cell(scenario->main, 0, TEXT_JOIN(page->arena, "_", side_key(side), "objective"));
        LIST_PUSH(page->arena, &choices,
                  (Choice){side_key(side), TEXT_JOIN(page->arena, ": ", side_name(side), text)});
    }
    form_ticks(form, "objective", "Did the other side gain its objective?", choices);
}

static void add_verdict(Page *page, Form *form, const Battle *battle, ArgumentList layout)
{
    Choice winners[] = {{"us", side_name(SIDE_US)},
                        {"british", side_name(SIDE_BRITISH)},
                        {"draw", "Neither: a draw"}};
    form_radios(form, "winner", "Who holds the field?", (ChoiceList){winners, COUNT_OF(winners)});
    add_objectives(page, form, layout);
    battle_form_ask_about_game(page, form, battle);

    /* Enter presses the first, and should not be what ends a battle. */
    node_set(form_button_with(form, "Preview", "dry-run", "yes"), "class", "plain");
    node_set(form_agreed_button(form, "Apply the result", "Propose this result"), "class",
             "primary");
}

static void add_upload(Page *page, Node *parent, const Battle *battle, ArgumentList layout)
{
    Node *fold = page_fold(parent, "Or send a filled form", false);
    Form form = form_post(page, fold, result_composer.name, "file");
    FOR_ITEMS (const Argument, argument, layout)
        form_hidden(&form, argument->name, argument->value);
    Node *upload = form_upload_and_keep(&form, page, "CSV or XML");
    if (!page->sequel.file_kept)
        node_set(upload, "required", "required");
    add_verdict(page, &form, battle, layout);
}

/* What a form must still be true of: the forces, and what a figure is worth. */
static const char *revision_text(const Page *page, const Battle *battle)
{
    return text_format(page->arena, "%d %s %d", picture_revision(page->picture, battle),
                       battle->table.rules, battle->table.scale);
}

void result_form_add(Page *page, Node *parent, const Battle *battle, ArgumentList layout)
{
    Request request = page_request(page, command_find("battle form"));
    Error error = {.arena = page->arena};
    Reply blank;
    request.arguments = layout;
    if (!page_run(page, &request, &blank, &error)) {
        page_add_faults(parent, error.messages);
        return;
    }
    const RuleSet *set = blank.layout->set;
    const LossCount count = blank.layout->mapping->count;
    const char *measure =
        TEXT_JOIN(page->arena, " at 1:", blank.layout->mapping->name, http_value(layout, "scale"));
    if (battle->lake == NULL) {
        Node *line = node_add_text(parent, "p.measure",
                                   count == COUNT_STATES ? "Say how each unit ended under "
                                                         : "Count each loss in men, or in %s of ",
                                   count == COUNT_STANDS ? "stands" : set->figures);
        node_text(node_add(line, "strong"), measure);
        node_text(line, count == COUNT_STATES ? "." : ". Blank means none.");
    }
    Form form = form_post(page, parent, result_composer.name, "");
    node_set(node_set(form.node, "class", "result"), "data-measure", "%s", measure);
    FOR_ITEMS (const Argument, argument, layout)
        form_hidden(&form, argument->name, argument->value);
    form_hidden(&form, FORM_BASIS, revision_text(page, battle));
    FOR_SIDES (side)
        add_side(&form, &blank, set, side);
    add_verdict(page, &form, battle, layout);
    add_upload(page, parent, battle, layout);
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
    const bool typed = http_find(fields, FORM_BASIS) != NULL;
    if (battle != NULL && battle->state == BATTLE_DECLARED &&
        !submit_check_basis(page, revision_text(page, battle),
                            "The battle's forces, rules or scale have changed", error))
        return false;
    if (!battle_form_check_game(page, error))
        return false;
    ArgumentList options = {0};
    if (typed)
        LIST_PUSH(page->arena, &options, (Argument){"no-losses", "yes"});
    FOR_ITEMS (const Argument, field, fields) {
        if (*field->value != '\0')
            LIST_PUSH(page->arena, &options, as_option(page->arena, *field));
    }
    return web_command_read_values(page, options, request, error);
}

const Composer result_composer = {"result by form", "battle result", compose_result};
