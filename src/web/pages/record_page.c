/* The page of one regiment, place or other thing: what `show` says, the way to it on the map, and
 * for the umpire a form that corrects it. */
#include "intel/name_resolver.h"
#include "web/forms/submit.h"
#include "web/pages/pages.h"
#include "web/server/web_command.h"

static const RecordKind correctable[] = {RECORD_UNIT,   RECORD_FORCE, RECORD_LEADER,
                                         RECORD_PLACE,  RECORD_PORT,  RECORD_SHIP,
                                         RECORD_REGION, RECORD_LAKE,  RECORD_TRIBE};

/* A field "now:men" holds what is typed, and "was:men" what it was drawn with. */
static const char now_prefix[] = "now:";
static const char was_prefix[] = "was:";

static void add_field(Form *form, const Record *record, const Field *field)
{
    const Page *page = form->page;
    const char *value = record_format(page->arena, record, field);
    const char *name = TEXT_JOIN(page->arena, "", now_prefix, field->name);
    const char *label = wording_label(page->arena, field->name);
    Choice answers[] = {{"no", "No"}, {"yes", "Yes"}};
    form_hidden(form, TEXT_JOIN(page->arena, "", was_prefix, field->name), value);
    form_suggest(form, name, value);
    if (field->type == FIELD_BOOL)
        form_select(form, name, label, (ChoiceList){answers, COUNT_OF(answers)});
    else if (field->type == FIELD_WORD)
        form_select(form, name, label, choices_of_words(page->arena, field->words, ""));
    else if (field->type == FIELD_REFERENCE)
        form_select(form, name, label,
                    choices_of_records(page->picture, (RecordKind)field->target, ""));
    else
        form_text(form, name, label);
}

static void add_correction(Page *page, const Record *record)
{
    const RecordType *type = record_type(record->record_kind);
    Node *fold =
        page_fold(page->main, text_format(page->arena, "Correct this %s", type->noun), false);
    Form form = form_post(page, fold, correction_composer.name, type->noun);
    form_hidden(&form, "kind", type->noun);
    form_hidden(&form, "key", record->key);
    for (const Field *field = type->shape.at; field < type->shape.at + type->shape.count; field++) {
        if (!text_equal(field->name, "id"))
            add_field(&form, record, field);
    }
    node_set(form_text(&form, "why", "Why, for the record"), "required", "required");
    form_widen(&form);
    form_button(&form, "Correct it");
    form_preview_button(&form);
}

static bool compose_correction(Page *page, Request *request, Error *error)
{
    const ArgumentList fields = page->request->form;
    ArgumentList values = {0};
    FOR_ITEMS (const Argument, field, fields) {
        if (strchr(field->name, ':') == NULL)
            LIST_PUSH(page->arena, &values, *field);
        if (!text_starts_with(field->name, now_prefix))
            continue;
        const char *name = field->name + strlen(now_prefix);
        if (!text_equal(field->value,
                        http_value(fields, TEXT_JOIN(page->arena, "", was_prefix, name))))
            LIST_PUSH(page->arena, &values,
                      (Argument){"fields", text_format(page->arena, "%s=%s", name, field->value)});
    }
    if (http_find(values, "fields") == NULL)
        return FAIL(error, "No field was changed.");
    return web_command_read_values(page, values, request, error);
}

const Composer correction_composer = {"correction by form", "set", compose_correction};

static void add_ways_on(const Page *page, const Record *record)
{
    const Place *place = record_place(record);
    if (place == NULL)
        return;
    Node *line = node_add(page->main, "p.line");
    page_link(line, "a.button", page_url(page, "/", PAIRS({"around", place->key})),
              "Find it on the map");
    if (page->side != NULL && (KIND_BIT(record->record_kind) & FORCE_OR_UNIT) != 0)
        page_link(line, "a.button",
                  page_url(page, "/", PAIRS({"around", place->key}, {"force", record->key})),
                  "Give it an order");
}

/* A place and its port share a key, so there may be several. */
void record_page(Page *page)
{
    const bool present = *page_value(page, "at") == '\0';
    int found = 0;
    for (int i = 0; present && i < COUNT_OF(correctable); i++) {
        const Record *record = picture_find(page->picture, correctable[i], page_value(page, "key"));
        if (record != NULL && found++ == 0)
            add_ways_on(page, record);
        if (record != NULL && page->side == NULL)
            add_correction(page, record);
    }
    command_page(page, command_find("show"));
}
