#include "intel/staff.h"

#include "base/guess.h"

/* In the order that a name is tried: a force may be called after a place or a regiment. */
static const RecordKind named_kinds[] = {RECORD_FORCE, RECORD_UNIT,          RECORD_LEADER,
                                         RECORD_PORT,  RECORD_PLACE,         RECORD_REGION,
                                         RECORD_LAKE,  RECORD_REINFORCEMENT, RECORD_TRIBE};

typedef struct {
    RecordKind at[COUNT_OF(named_kinds)];
    int count;
} KindList;

static KindList kinds_in(KindSet set)
{
    KindList kinds = {0};
    for (int i = 0; i < COUNT_OF(named_kinds); i++) {
        if ((set & KIND_BIT(named_kinds[i])) != 0)
            kinds.at[kinds.count++] = named_kinds[i];
    }
    return kinds;
}

Staff staff_of(const Picture *picture)
{
    Staff staff = {.picture = picture, .arena = picture->arena};
    staff.roads = roads_new(staff.arena, &picture->rules->war, picture->lists);
    FOR_EACH (const Order, order, picture->orders) {
        if (order->verb == VERB_FORM)
            staff_expect_force(&staff, order);
    }
    return staff;
}

void staff_expect_force(Staff *staff, const Order *form)
{
    const Place *place = picture_find(staff->picture, RECORD_PLACE, form->object);
    if (place == NULL || staff_by_key(staff, KIND_BIT(RECORD_FORCE), form->subject) != NULL)
        return;
    Force *force = NEW(staff->arena, Force);
    force->record = (Record){form->subject, form->detail, RECORD_FORCE};
    force->side = form->side;
    force->place = place;
    force->player = form->player;
    LIST_PUSH(staff->arena, &staff->forming, force);
}

static const Record *find_forming(const Staff *staff, KindSet kinds, const char *text)
{
    if ((kinds & KIND_BIT(RECORD_FORCE)) == 0 || staff->forming.count == 0)
        return NULL;
    const char *typed = text_fold(staff->arena, text);
    FOR_EACH (const Force, force, staff->forming) {
        const char *name = text_fold(staff->arena, force->name);
        if (text_equal(typed, force->key) || text_equal(typed, name) ||
            text_equal(typed, TEXT_JOIN(staff->arena, "-", "the", name)))
            return &force->record;
    }
    return NULL;
}

const Record *staff_by_key(const Staff *staff, KindSet kinds, const char *key)
{
    const KindList tried = kinds_in(kinds);
    FOR_ITEMS (const RecordKind, kind, tried) {
        const Record *record = picture_find(staff->picture, *kind, key);
        if (record != NULL)
            return record;
    }
    const Record *forming = find_forming(staff, kinds, key);
    return forming != NULL && text_equal(forming->key, key) ? forming : NULL;
}

/* "Brock", "General Brock" or "Major General Isaac Brock", if only one leader answers to it. */
static const Record *find_by_surname(const Staff *staff, const char *text)
{
    Arena *arena = staff->arena;
    const char *typed = text_fold(arena, text);
    const Record *found = NULL;
    int count = 0;
    FOR_EACH (const Leader, leader, staff->picture->leaders) {
        const char *space = strrchr(leader->name, ' ');
        const char *const names[] = {leader->name, space != NULL ? space + 1 : leader->name};
        bool answers = false;
        for (int i = 0; i < COUNT_OF(names); i++) {
            const char *style = TEXT_JOIN(
                arena, "", "-", text_fold(arena, TEXT_JOIN(arena, " ", leader->rank, names[i])));
            answers |= text_ends_with(style, TEXT_JOIN(arena, "", "-", typed));
        }
        found = answers ? &leader->record : found;
        count += answers;
    }
    return count == 1 ? found : NULL;
}

/* "Dyson's Company" for "Dyson's Company, US Artillery", if only one regiment begins so. */
static const Record *find_by_short_name(const Staff *staff, const char *text)
{
    const char *typed = text_fold(staff->arena, text);
    const Record *found = NULL;
    int count = 0;
    FOR_EACH (const Unit, unit, staff->picture->units) {
        const size_t length = strcspn(unit->name, ",(");
        if (unit->name[length] != '\0' &&
            text_equal(typed,
                       text_fold(staff->arena, text_slice(staff->arena, unit->name, length)))) {
            found = &unit->record;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

const Record *staff_find(const Staff *staff, KindSet kinds, const char *text)
{
    const Record *record = staff_by_key(staff, kinds, text);
    if (record == NULL)
        record = find_forming(staff, kinds, text);
    const KindList tried = kinds_in(kinds);
    FOR_ITEMS (const RecordKind, kind, tried) {
        if (record == NULL)
            record = directory_find(picture_directory(staff->picture, *kind), text);
    }
    if (record == NULL && (kinds & KIND_BIT(RECORD_UNIT)) != 0)
        record = find_by_short_name(staff, text);
    if (record == NULL && (kinds & KIND_BIT(RECORD_LEADER)) != 0)
        return find_by_surname(staff, text);
    return record;
}

static void consider(Guess *guess, const Record *record)
{
    guess_consider(guess, record->name, record->name);
    guess_consider(guess, record->key, record->key);
}

const char *staff_miss(const Staff *staff, KindSet kinds, const char *noun, const char *text)
{
    Guess guess = guess_start(staff->arena, text);
    const KindList tried = kinds_in(kinds);
    FOR_ITEMS (const RecordKind, kind, tried) {
        const RecordList *records = &staff->picture->lists[*kind];
        for (int i = 0; i < records->count; i++)
            consider(&guess, record_at(records, i));
        if (guess.distance == 0) /* so the name is right, but several have it */
            return directory_miss(picture_directory(staff->picture, *kind), text);
    }
    FOR_EACH (const Force, force, staff->forming) {
        if ((kinds & KIND_BIT(RECORD_FORCE)) != 0)
            consider(&guess, &force->record);
    }
    const bool own =
        (kinds & (ANY_MEMBER | KIND_BIT(RECORD_PORT) | KIND_BIT(RECORD_REINFORCEMENT))) != 0;
    return text_format(staff->arena, "%s no %s '%s'.%s", own ? "this side has" : "there is", noun,
                       text, guess_hint(&guess));
}

const char *staff_name(const Staff *staff, KindSet kinds, const char *key)
{
    const Record *record = staff_by_key(staff, kinds, key);
    return record != NULL && staff_find(staff, kinds, record->name) == record ? record->name : key;
}

const Order *staff_standing(const Staff *staff, const Order *order)
{
    return picture_find(staff->picture, RECORD_ORDER, order_key(staff->arena, order));
}

const Place *record_place(const Record *record)
{
    switch (record->record_kind) {
    case RECORD_FORCE:
        return ((const Force *)record)->place;
    case RECORD_UNIT:
        return ((const Unit *)record)->place;
    case RECORD_LEADER:
        return ((const Leader *)record)->place;
    case RECORD_PORT:
        return ((const Port *)record)->place;
    case RECORD_PLACE:
        return (const Place *)record;
    default:
        return NULL;
    }
}

const Force *record_force(const Record *record)
{
    switch (record->record_kind) {
    case RECORD_FORCE:
        return (const Force *)record;
    case RECORD_UNIT:
        return ((const Unit *)record)->force;
    case RECORD_LEADER:
        return ((const Leader *)record)->force;
    default:
        return NULL;
    }
}
