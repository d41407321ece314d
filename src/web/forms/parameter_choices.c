/* The lists that a form made from the command table offers in place of a key to be typed, of
 * web/forms/form.h. */
#include "web/forms/form.h"

#include "intel/name_resolver.h"
#include "web/forms/forms.h"

#define TROOPS (KIND_BIT(RECORD_FORCE) | KIND_BIT(RECORD_UNIT))

/* What a word of a command's usage stands for. */
typedef struct {
    const char *shown;
    ParameterKind kind;
    KindSet records;
    bool several;
} Usage;

static const Usage usages[] = {
    {"THING", PARAMETER_REST, TROOPS | KIND_BIT(RECORD_PORT) | KIND_BIT(RECORD_REGION), true},
    {"SIDE|FORCE", PARAMETER_REST, KIND_BIT(RECORD_NATION) | KIND_BIT(RECORD_FORCE)},
    {"PLACE", PARAMETER_OPTION, KIND_BIT(RECORD_PLACE)},
    {"PLAYER", PARAMETER_OPTION, KIND_BIT(RECORD_PLAYER)},
};

/* What is most often wanted comes first. */
static const RecordKind listed_kinds[] = {RECORD_NATION, RECORD_FORCE, RECORD_UNIT,  RECORD_PORT,
                                          RECORD_REGION, RECORD_PLACE, RECORD_PLAYER};

static const Usage *usage_of(const Parameter *parameter)
{
    for (const Usage *usage = usages; usage < usages + COUNT_OF(usages); usage++) {
        if (usage->kind == parameter->kind && text_equal(usage->shown, parameter->value))
            return usage;
    }
    return NULL;
}

bool parameter_takes_several(const Parameter *parameter)
{
    const Usage *usage = usage_of(parameter);
    return usage != NULL && usage->several;
}

const char *choice_label(const Picture *picture, const Record *record)
{
    Arena *arena = picture->arena;
    int men = record->record_kind == RECORD_UNIT ? ((const Unit *)record)->men : 0;
    if (record->record_kind == RECORD_FORCE)
        men = picture_men_in(picture, (const Force *)record);
    if (record->record_kind == RECORD_SHIP)
        return text_format(arena, "%s, %s", record->name,
                           text_counted(arena, ((const Ship *)record)->guns, "gun", "guns"));
    if (record->record_kind == RECORD_LEADER)
        return TEXT_JOIN(arena, " ", ((const Leader *)record)->rank, record->name);
    return TEXT_JOIN(arena, ", ", record_title(record),
                     men > 0 ? text_counted(arena, men, "man", "men") : "");
}

static const char *label_of(const Picture *picture, const Record *record)
{
    const char *label = choice_label(picture, record);
    if (record->record_kind == RECORD_SHIP)
        return TEXT_JOIN(picture->arena, ", on ", label, ((const Ship *)record)->lake->name);
    const bool moves = (KIND_BIT(record->record_kind) & (TROOPS | KIND_BIT(RECORD_LEADER))) != 0;
    return moves ? TEXT_JOIN(picture->arena, ", at ", label, record_place(record)->name) : label;
}

void choices_add_by_side(ChoiceList *choices, const Picture *picture, RecordKind kind)
{
    const ChoiceList records = choices_of_records(picture, kind, NULL);
    const char *kinds = TEXT_JOIN(picture->arena, "", record_type(kind)->noun, "s");
    for (Side side = SIDE_US; side <= SIDE_NONE; side++) {
        const char *group = text_capitalised(
            picture->arena,
            TEXT_JOIN(picture->arena, " ", side != SIDE_NONE ? side_adjective(side) : "", kinds));
        FOR_ITEMS (const Choice, record, records) {
            const Record *found = picture_find(picture, kind, record->value);
            if (audience_side(record_audience(found)) == side)
                LIST_PUSH(picture->arena, choices,
                          (Choice){record->value, label_of(picture, found), group});
        }
    }
}

static ChoiceList choices_by_usage(const Picture *picture, const Usage *usage)
{
    ChoiceList choices = {0};
    if (!usage->several)
        LIST_PUSH(picture->arena, &choices, (Choice){"", ""});
    if (usage->records == KIND_BIT(RECORD_PLAYER))
        LIST_PUSH(picture->arena, &choices, (Choice){"nobody", "Nobody"});
    for (int i = 0; i < COUNT_OF(listed_kinds); i++) {
        if ((usage->records & KIND_BIT(listed_kinds[i])) != 0)
            choices_add_by_side(&choices, picture, listed_kinds[i]);
    }
    return choices;
}

static ChoiceList battles_to_fight(const Picture *picture)
{
    ChoiceList choices = {0};
    LIST_PUSH(picture->arena, &choices, (Choice){"", ""});
    FOR_EACH (const Battle, battle, picture->battles) {
        if (battle->state == BATTLE_DECLARED)
            LIST_PUSH(picture->arena, &choices, (Choice){battle->key, battle->name});
    }
    return choices;
}

ChoiceList parameter_choices(Page *page, const Parameter *parameter)
{
    const Picture *picture = page->picture;
    const char *blank = parameter->kind == PARAMETER_FILTER ? "Any" : "";
    if (parameter->words != NULL)
        return choices_of_words(picture->arena, parameter->words, blank);
    if (parameter->record != 0 && parameter->kind != PARAMETER_REST)
        return choices_of_records(picture, parameter->record, blank);
    if (text_equal(parameter->name, "rules"))
        return choices_of_all_rules(page, "");
    if (text_equal(parameter->name, "battle"))
        return battles_to_fight(picture);
    const Usage *usage = usage_of(parameter);
    return usage != NULL ? choices_by_usage(picture, usage) : (ChoiceList){0};
}
