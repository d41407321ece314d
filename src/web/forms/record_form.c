/* Forms that correct a record or add one, made from its fields, of web/forms/forms.h. */
#include "web/forms/forms.h"

#include "web/forms/submit.h"
#include "web/server/web_command.h"

/* A record's field "men" is the form's "now:men". */
static const char field_prefix[] = "now:";

/* The fields that are most often wanted. The rest are folded away, unless the kind is not here. */
static const struct {
    RecordKind kind;
    const char *names;
} usual_fields[] = {
    {RECORD_UNIT, "name side kind arm men guns training morale place force"},
    {RECORD_FORCE, "name side place player"},
    {RECORD_LEADER, "name side rank rating place force"},
    {RECORD_PLACE, "side fort value"},
    {RECORD_PORT, "player officers guns_building ready burned"},
    {RECORD_REGION, "raided invaded occupied"},
    {RECORD_TRIBE, "allegiance withdrawn lost"},
};

/* Where a field's own name would mislead. */
static const struct {
    RecordKind kind;
    const char *name;
    const char *label;
    const char *hint;
} explained_fields[] = {
    {RECORD_REGION, "side", "Musters for", "Whose home country it is, and not who occupies it."},
    {RECORD_REGION, "occupied", "Occupied", "By the enemy."},
    {RECORD_PLACE, "side", "Held by"},
    {RECORD_PLACE, "value", "Worth to a conqueror"},
    {RECORD_PLACE, "tribe", "Country of"},
    {RECORD_UNIT, "region", "Raised in"},
    {RECORD_UNIT, "place", "Stands at"},
    {RECORD_UNIT, "guns", "Guns", "For artillery."},
    {RECORD_UNIT, "yard", "Works in the yard at"},
    {RECORD_UNIT, "host", "In a demi-brigade with"},
    {RECORD_PORT, "ready", "Guns are ready in"},
    {RECORD_TRIBE, "lost", "Warriors lost"},
};

static bool is_usual(Arena *arena, RecordKind kind, const Field *field)
{
    for (int i = 0; i < COUNT_OF(usual_fields); i++) {
        if (usual_fields[i].kind == kind)
            return text_listed(text_split(arena, usual_fields[i].names, " "), field->name);
    }
    return true;
}

static ChoiceList targets_of(const Picture *picture, const Field *field)
{
    const RecordKind kind = (RecordKind)field->target;
    if (kind != RECORD_FORCE && kind != RECORD_UNIT && kind != RECORD_PLAYER)
        return choices_of_records(picture, kind, "");
    ChoiceList choices = {0};
    LIST_PUSH(picture->arena, &choices, (Choice){"", ""});
    choices_add_by_side(&choices, picture, kind);
    return choices;
}

static Node *add_control(Form *form, const Field *field, const char *name, const char *label)
{
    const Page *page = form->page;
    Choice answers[] = {{"no", "No"}, {"yes", "Yes"}};
    switch (field->type) {
    case FIELD_BOOL:
        return form_select(form, name, label, (ChoiceList){answers, COUNT_OF(answers)});
    case FIELD_WORD:
        return form_select(form, name, label, choices_of_words(page->arena, field->words, ""));
    case FIELD_REFERENCE:
        return form_select(form, name, label, targets_of(page->picture, field));
    case FIELD_INT:
        return node_set(form_number(form, name, label, field->max), "min", "%d", field->min);
    case FIELD_DATE:
        return node_set(form_text(form, name, label), "placeholder", "A month, as 1813-05");
    default:
        return form_text(form, name, label);
    }
}

/* `record` is NULL for a new one. */
static void add_field(Form *form, RecordKind kind, const Record *record, const Field *field)
{
    Arena *arena = form->page->arena;
    const char *name = TEXT_JOIN(arena, "", field_prefix, field->name);
    const char *label = wording_label(arena, field->name);
    const char *hint = NULL;
    for (int i = 0; i < COUNT_OF(explained_fields); i++) {
        if (explained_fields[i].kind == kind && text_equal(explained_fields[i].name, field->name)) {
            label = explained_fields[i].label;
            hint = explained_fields[i].hint;
        }
    }
    form_edit(form, name,
              record != NULL              ? record_format(arena, record, field)
              : field->type == FIELD_BOOL ? "no"
                                          : "");
    Node *control = add_control(form, field, name, label);
    if (record == NULL && field->required && kind != RECORD_COMBATANT)
        node_set(control, "required", "required");
    if (hint != NULL)
        form_hint(form, hint);
}

static void add_fields(Form *form, RecordKind kind, const Record *record)
{
    Arena *arena = form->page->arena;
    Node *usual = form->fields;
    Node *others = node_new(arena, "div.fields");
    form_hidden(form, "kind", record_type(kind)->noun);
    FOR_ITEMS (const Field, field, record_type(kind)->shape) {
        form->fields =
            is_usual(arena, kind, field) || (record == NULL && field->required) ? usual : others;
        if (!text_equal(field->name, "id"))
            add_field(form, kind, record, field);
    }
    form->fields = usual;
    if (others->first_child != NULL)
        node_append(page_fold(usual, "Everything else", form->retyped), others);
    Node *why = form_text(form, "why", "Why, for the record");
    if (record != NULL)
        node_set(why, "required", "required");
    form_widen(form);
    form_tick(form, "secret", "yes", "Keep it out of the players' news");
}

void record_form_add_correction(Page *page, Node *parent, const Record *record)
{
    Form form =
        form_post(page, parent, correction_composer.name, record_type(record->record_kind)->noun);
    form_hidden(&form, "key", record->key);
    add_fields(&form, record->record_kind, record);
    form_button(&form, "Correct it");
    form_preview_button(&form);
}

void record_form_add_addition(Page *page, Node *parent, RecordKind kind)
{
    const char *noun = record_type(kind)->noun;
    Form form = form_post(page, parent, addition_composer.name, noun);
    add_fields(&form, kind, NULL);
    form_button(&form, text_format(page->arena, "Add the %s", noun));
    form_preview_button(&form);
}

static bool compose_record(Page *page, Request *request, Error *error)
{
    const ArgumentList fields = page->request->form;
    ArgumentList values = {0};
    FOR_ITEMS (const Argument, field, fields) {
        if (!text_starts_with(field->name, field_prefix))
            LIST_PUSH(page->arena, &values, *field);
        else if (form_changed(page->arena, fields, field->name))
            LIST_PUSH(page->arena, &values,
                      (Argument){"fields",
                                 text_format(page->arena, "%s=%s",
                                             field->name + strlen(field_prefix), field->value)});
    }
    if (http_find(values, "fields") == NULL)
        return FAIL(error, "No field was changed.");
    return web_command_read_values(page, values, request, error);
}

const Composer correction_composer = {"correction by form", "set", compose_record};
const Composer addition_composer = {"addition by form", "add", compose_record};
