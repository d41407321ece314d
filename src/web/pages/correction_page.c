/* The umpire's pages that correct, remove and add. Each asks first for the kind of thing. */
#include "web/forms/forms.h"
#include "web/pages/pages.h"

/* The most often wanted come first. The rules make the kinds that are not here. */
static const RecordKind kinds[] = {
    RECORD_UNIT,   RECORD_FORCE,    RECORD_LEADER,        RECORD_SHIP,    RECORD_PLACE,
    RECORD_PORT,   RECORD_REGION,   RECORD_LAKE,          RECORD_TRIBE,   RECORD_LINK,
    RECORD_SIEGE,  RECORD_SIGHTING, RECORD_REINFORCEMENT, RECORD_RESERVE, RECORD_COMBATANT,
    RECORD_BATTLE, RECORD_NATION,   RECORD_WAR,           RECORD_SCORE};

static bool can_be_added(RecordKind kind)
{
    return kind != RECORD_BATTLE && kind != RECORD_NATION && kind != RECORD_WAR &&
           kind != RECORD_SCORE;
}

/* Gives the one that the address names, or else the first. */
static RecordKind add_kinds(Page *page, bool adding)
{
    RecordKind chosen = kinds[0];
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (text_equal(page_value(page, "kind"), record_type(kinds[i])->noun) &&
            (!adding || can_be_added(kinds[i])))
            chosen = kinds[i];
    }
    Node *nav = node_set(node_add(page->main, "nav.tabs"), "aria-label", "Kinds of thing");
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const char *noun = record_type(kinds[i])->noun;
        if (adding && !can_be_added(kinds[i]))
            continue;
        Node *link = page_link(nav, "a", page_url(page, page->path, PAIRS({"kind", noun})),
                               wording_label(page->arena, noun));
        if (kinds[i] == chosen)
            node_set(link, "aria-current", "true");
    }
    return chosen;
}

static void add_picker(Page *page, RecordKind kind)
{
    const char *noun = record_type(kind)->noun;
    ChoiceList choices = {0};
    LIST_PUSH(page->arena, &choices, (Choice){"", ""});
    choices_add_by_side(&choices, page->picture, kind);
    Form form = form_get(page, page->main, page->path);
    form_hidden(&form, "kind", noun);
    node_set(form_select(&form, "key", text_format(page->arena, "Which %s?", noun), choices),
             "required", "required");
    form_widen(&form);
    form_button(&form, "Open it");
}

static void add_removal(Page *page, const Record *record)
{
    const char *noun = record_type(record->record_kind)->noun;
    Node *fold = page_fold(page->main, text_format(page->arena, "Remove this %s", noun),
                           text_equal(page->path, "/remove"));
    Form form = form_post(page, fold, "remove", "");
    form_hidden(&form, "kind", noun);
    form_hidden(&form, "key", record->key);
    node_set(form_text(&form, "why", "Why, for the record"), "required", "required");
    form_widen(&form);
    form_button(&form, "Remove it");
    form_preview_button(&form);
}

void correction_page(Page *page)
{
    page->title = "Correct or remove something";
    const RecordKind kind = add_kinds(page, false);
    const RecordList *all = &page->picture->lists[kind];
    const Record *record = kind == RECORD_WAR || kind == RECORD_SCORE
                               ? record_at(all, 0)
                               : picture_find(page->picture, kind, page_value(page, "key"));
    if (record == NULL) {
        if (all->count > 0)
            add_picker(page, kind);
        else
            node_add_text(page->main, "p.empty", "There is none at present.");
        return;
    }
    record_form_add_correction(page, page_section(page->main, record_title(record)), record);
    if (can_be_added(kind))
        add_removal(page, record);
}

void addition_page(Page *page)
{
    const RecordKind kind = add_kinds(page, true);
    page->title = text_format(page->arena, "Add a %s", record_type(kind)->noun);
    record_form_add_addition(page, page->main, kind);
}
