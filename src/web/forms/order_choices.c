/* What a player is offered for each placeholder of an order, of web/forms/order_form.h. */
#include "web/forms/order_form.h"

#include "intel/order_check.h"
#include "report/state/posture.h"
#include "rules/position.h"

typedef struct {
    NameResolver resolver;
    const Placeholder *placeholder;
    ChoiceList choices;
} Menu;

static bool may_name(const Menu *menu, RecordKind kind)
{
    return (menu->placeholder->kinds & KIND_BIT(kind)) != 0;
}

/* What is only the object of an order, such as a force to join, may be anyone's. */
static bool is_offered(const Menu *menu, const Record *record, Verb verb)
{
    const Order order = {.side = menu->resolver.picture->side,
                         .verb = verb,
                         .subject = record->key,
                         .object = "",
                         .detail = ""};
    return menu->placeholder->part != PLACEHOLDER_SUBJECT ||
           order_is_viewers(&menu->resolver, &order);
}

static void add(Menu *menu, const char *value, const char *label, const char *group)
{
    LIST_PUSH(menu->resolver.arena, &menu->choices, (Choice){value, label, group});
}

static const char *station_of(const Menu *menu, const Force *force)
{
    return force_is_on_road(&menu->resolver.picture->rules->war, force)
               ? posture_between(menu->resolver.arena, force->link)
               : text_format(menu->resolver.arena, "at %s", force->place->name);
}

static void add_forces(Menu *menu)
{
    FOR_EACH (const Force, force, menu->resolver.picture->forces) {
        if (is_offered(menu, &force->record, VERB_MOVE))
            add(menu, force->key,
                text_format(menu->resolver.arena, "%s, %s", force->name, station_of(menu, force)),
                "Forces");
    }
    FOR_EACH (const Force, force, menu->resolver.forming) {
        if (is_offered(menu, &force->record, VERB_MOVE))
            add(menu, force->key,
                text_format(menu->resolver.arena, "%s, forming at %s", force->name,
                            force->place->name),
                "Forces");
    }
}

static void add_troops_at(Menu *menu, const Place *place)
{
    const Picture *picture = menu->resolver.picture;
    Arena *arena = picture->arena;
    bool garrisoned = false;
    FOR_EACH (const Unit, unit, picture->units) {
        if (!may_name(menu, RECORD_UNIT) || unit->place != place || !unit_is_serving(unit) ||
            !is_offered(menu, &unit->record, VERB_MOVE))
            continue;
        add(menu, unit->key,
            text_format(arena, "%s (%s)", unit->name, text_grouped(arena, unit->men)), place->name);
        garrisoned = garrisoned || unit->force == NULL;
    }
    if (garrisoned && may_name(menu, RECORD_FORCE))
        add(menu, TEXT_JOIN(arena, " ", "the garrison of", place->key),
            TEXT_JOIN(arena, " ", "The garrison of", place->name), place->name);
    FOR_EACH (const Leader, leader, picture->leaders) {
        if (may_name(menu, RECORD_LEADER) && !text_equal(menu->placeholder->name, "FORCE") &&
            leader->place == place && leader_is_serving(leader))
            add(menu, leader->key, TEXT_JOIN(arena, " ", leader->rank, leader->name), place->name);
    }
}

static void add_troops(Menu *menu)
{
    const Picture *picture = menu->resolver.picture;
    if (may_name(menu, RECORD_FORCE))
        add_forces(menu);
    const ChoiceList places = choices_of_records(picture, RECORD_PLACE, NULL);
    FOR_ITEMS (const Choice, place, places)
        add_troops_at(menu, picture_find(picture, RECORD_PLACE, place->value));
}

static void add_draws(Menu *menu)
{
    Arena *arena = menu->resolver.arena;
    const bool one_reserve = text_equal(menu->placeholder->name, "RESERVE");
    if (!one_reserve)
        add(menu, "every region", "Every region", NULL);
    FOR_EACH (const Region, region, menu->resolver.picture->regions) {
        if (region->side != menu->resolver.picture->side || !(region->musters || one_reserve))
            continue;
        if (!one_reserve)
            add(menu, region->key, TEXT_JOIN(arena, ", ", region->name, "both draws"),
                region->name);
        for (int troops = 0; troops < TROOPS_COUNT; troops++) {
            const char *word = word_of(&troops_words, troops);
            add(menu, TEXT_JOIN(arena, " ", region->key, word),
                TEXT_JOIN(arena, " ", region->name, word), region->name);
        }
    }
}

static void add_records(Menu *menu, RecordKind kind)
{
    const Picture *picture = menu->resolver.picture;
    if (menu->placeholder->every != NULL)
        add(menu, menu->placeholder->every,
            text_capitalised(picture->arena, menu->placeholder->every), NULL);
    const ChoiceList records = choices_of_records(picture, kind, NULL);
    FOR_ITEMS (const Choice, choice, records) {
        const Record *record = picture_find(picture, kind, choice->value);
        const Place *city =
            text_equal(menu->placeholder->name, "CITY") ? (const Place *)record : NULL;
        if (text_equal(menu->placeholder->name, "TOWN") &&
            record_place(record)->side != picture->side)
            continue;
        if ((city == NULL || (city->kind == PLACE_CITY && city->side == picture->side)) &&
            (kind != RECORD_PORT || is_offered(menu, record, VERB_BUILD)))
            add(menu, choice->value, choice->label, NULL);
    }
}

ChoiceList order_choices(const Picture *picture, const Placeholder *placeholder)
{
    Menu menu = {.resolver = resolver_of(picture), .placeholder = placeholder};
    if (text_equal(placeholder->name, "SEASON"))
        return choices_of_words(picture->arena, &season_words, "");

    /* The order in which tribes are named matters, which a list cannot say. */
    if (placeholder->kinds == 0 || may_name(&menu, RECORD_TRIBE))
        return menu.choices;
    if (!text_equal(placeholder->name, "MEMBERS"))
        add(&menu, "", "", NULL);
    if ((placeholder->kinds & ANY_MEMBER) != 0)
        add_troops(&menu);
    else if (may_name(&menu, RECORD_REGION))
        add_draws(&menu);
    else
        add_records(&menu, (RecordKind)__builtin_ctz(placeholder->kinds));
    return menu.choices;
}

const char *order_example(const Placeholder *placeholder)
{
    static const Argument examples[] = {
        {"NUMBER", "5"},
        {"MEN", "2200"},
        {"ODDS", "2 to 1"},
        {"NAME", "Left Division"},
        {"SIZE", "500"},
        {"REGIMENTS", "800 regular, 400 horse, 1000"},
        {"SHIPS", "Madison 24, General Pike 26"},
        {"TRIBES", "Shawnee, Miami; or all tribes"},
    };
    for (int i = 0; i < COUNT_OF(examples); i++) {
        if (text_equal(examples[i].name, placeholder->name))
            return examples[i].value;
    }
    return "";
}
