/* The umpire declares a battle: first where, and then with whom, the nearest first. */
#include "rules/roll.h"
#include "web/forms/submit.h"
#include "web/pages/pages.h"
#include "web/server/web_command.h"

/* A tribe's real die is the field "dice:shawnee". */
static const char dice_prefix[] = "dice:";

static void add_choice(const Picture *picture, ChoiceList *choices, const Record *record,
                       const char *group)
{
    const Side side = audience_side(record_audience(record));
    LIST_PUSH(picture->arena, choices,
              (Choice){record->key, choice_label(picture, record),
                       text_format(picture->arena, "%s: %s", group, side_adjective(side))});
}

static void add_troops_at(const Picture *picture, ChoiceList *choices, const Place *place)
{
    FOR_SIDES (side) {
        FOR_EACH (const Force, force, picture->forces) {
            if (force->place == place && force->side == side)
                add_choice(picture, choices, &force->record, place->name);
        }
        FOR_EACH (const Unit, unit, picture->units) {
            if (unit->place == place && unit->side == side && unit_is_serving(unit))
                add_choice(picture, choices, &unit->record, place->name);
        }
        FOR_EACH (const Leader, leader, picture->leaders) {
            if (leader->place == place && leader->side == side && leader_is_serving(leader))
                add_choice(picture, choices, &leader->record, place->name);
        }
    }
}

static bool are_neighbours(const Picture *picture, const Place *a, const Place *b)
{
    FOR_EACH (const Link, link, picture->links) {
        if (link->kind != LINK_SEA && (link->from == a || link->to == a) &&
            link_other_end(link, a) == b)
            return true;
    }
    return false;
}

static void add_folded_ticks(Form *form, const char *title, ChoiceList choices)
{
    bool ticked = false;
    FOR_ITEMS (const Argument, value, form->values) {
        FOR_ITEMS (const Choice, choice, choices)
            ticked = ticked ||
                     (text_equal(value->name, "unit") && text_equal(value->value, choice->value));
    }
    Node *outer = form->fields;
    if (choices.count == 0)
        return;
    form->fields = page_fold(outer, title, ticked);
    form_ticks(form, "unit", title, choices);
    form->fields = outer;
}

static void add_forces(Form *form, const Place *field)
{
    const Picture *picture = form->page->picture;
    const ChoiceList places = choices_of_records(picture, RECORD_PLACE, NULL);
    ChoiceList near = {0};
    ChoiceList far = {0};
    ChoiceList afloat = {0};
    add_troops_at(picture, &near, field);
    FOR_ITEMS (const Choice, choice, places) {
        const Place *place = picture_find(picture, RECORD_PLACE, choice->value);
        if (place != field)
            add_troops_at(picture, are_neighbours(picture, field, place) ? &near : &far, place);
    }
    FOR_SIDES (side) {
        FOR_EACH (const Ship, ship, picture->ships) {
            if (ship->lake == field->lake && ship->side == side)
                add_choice(picture, &afloat, &ship->record, ship->lake->name);
        }
    }
    if (near.count > 0)
        form_ticks(form, "unit", "Troops there and next door. A force brings all that is in it.",
                   near);
    add_folded_ticks(form, "Troops from further away", far);
    add_folded_ticks(form, "Or ships, for a battle on the lake", afloat);
}

static void add_dice(Form *form)
{
    const Picture *picture = form->page->picture;
    Node *outer = form->fields;
    FOR_EACH (const Tribe, tribe, picture->tribes) {
        bool serves = false;
        FOR_EACH (const Unit, unit, picture->units)
            serves = serves || unit->tribe == tribe;
        if (serves && form->fields == outer)
            form->fields =
                node_add(page_fold(outer, "Real dice for the warriors who turn out", form->retyped),
                         "div.fields");
        if (serves)
            form_number(form, TEXT_JOIN(picture->arena, "", dice_prefix, tribe->key), tribe->name,
                        DIE_SIDES);
    }
    form->fields = outer;
}

static ChoiceList scenario_choices(Arena *arena)
{
    ChoiceList choices = {0};
    const ChoiceList all =
        choices_of_words(arena, &battle_scenario_words, "An attack or an assault");
    FOR_ITEMS (const Choice, choice, all) {
        if (!text_equal(choice->value, "overrun") && !text_equal(choice->value, "lake"))
            LIST_PUSH(arena, &choices, *choice);
    }
    return choices;
}

static void add_declaration(Page *page, const Place *place)
{
    Arena *arena = page->arena;
    Form form = form_post(page, page->main, declare_composer.name, place->key);
    form_hidden(&form, "place", place->key);
    if (place->side != SIDE_NONE)
        form_suggest(&form, "attacker", side_key(side_enemy(place->side)));
    form_suggest(&form, "terrain", word_of(&terrain_words, (int)place->terrain));
    form_suggest(&form, "works", word_of(&works_words, (int)place->fort));
    node_set(form_select(&form, "attacker", "Attacker", choices_of_words(arena, &side_words, "")),
             "required", "required");
    form_select(&form, "terrain", "Ground", choices_of_words(arena, &terrain_words, NULL));
    form_select(&form, "works", "The defender's works",
                choices_of_words(arena, &works_words, NULL));
    form_select(&form, "kind", "Scenario", scenario_choices(arena));
    add_forces(&form, place);
    add_dice(&form);
    form_button(&form, "Declare the battle");
    form_preview_button(&form);
}

void new_battle_page(Page *page)
{
    const Place *place = picture_find(page->picture, RECORD_PLACE, page_value(page, "place"));
    page->title =
        TEXT_JOIN(page->arena, " at ", "Declare a battle", place != NULL ? place->name : "");
    if (place != NULL) {
        page_link(node_add(page->main, "p.note"), "a", page->path, "Choose another place");
        add_declaration(page, place);
        return;
    }
    Form form = form_get(page, page->main, page->path);
    node_set(form_select(&form, "place", "Where is it fought?",
                         choices_of_records(page->picture, RECORD_PLACE, "")),
             "required", "required");
    form_button(&form, "Choose the troops");
}

static bool compose_declaration(Page *page, Request *request, Error *error)
{
    ArgumentList values = {0};
    FOR_ITEMS (const Argument, field, page->request->form) {
        if (!text_starts_with(field->name, dice_prefix))
            LIST_PUSH(page->arena, &values, *field);
        else if (*field->value != '\0')
            LIST_PUSH(
                page->arena, &values,
                (Argument){"dice", TEXT_JOIN(page->arena, "=", field->name + strlen(dice_prefix),
                                             field->value)});
    }
    if (http_find(values, "unit") == NULL)
        return FAIL(error, "Tick the troops or the ships of both sides.");
    return web_command_read_values(page, values, request, error);
}

const Composer declare_composer = {"declare by form", "battle new", compose_declaration, "/umpire"};
