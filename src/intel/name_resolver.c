#include "intel/name_resolver.h"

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

NameResolver resolver_of(const Picture *picture)
{
    NameResolver resolver = {.picture = picture, .arena = picture->arena};
    resolver.roads = roads_new(resolver.arena, &picture->rules->war, picture->lists);
    FOR_EACH (const Order, order, picture->orders) {
        if (order->verb == VERB_FORM)
            resolver_expect_force(&resolver, order);
    }
    return resolver;
}

void resolver_expect_force(NameResolver *resolver, const Order *form)
{
    const Place *place = picture_find(resolver->picture, RECORD_PLACE, form->object);
    if (place == NULL || resolver_by_key(resolver, KIND_BIT(RECORD_FORCE), form->subject) != NULL)
        return;
    Force *force = NEW(resolver->arena, Force);
    force->record = (Record){form->subject, form->detail, RECORD_FORCE};
    force->side = form->side;
    force->place = place;
    force->player = form->player;
    LIST_PUSH(resolver->arena, &resolver->forming, force);
}

static const Record *find_forming(const NameResolver *resolver, KindSet kinds, const char *text)
{
    if ((kinds & KIND_BIT(RECORD_FORCE)) == 0 || resolver->forming.count == 0)
        return NULL;
    const char *typed = text_fold(resolver->arena, text);
    FOR_EACH (const Force, force, resolver->forming) {
        const char *name = text_fold(resolver->arena, force->name);
        if (text_equal(typed, force->key) || text_equal(typed, name) ||
            text_equal(typed, TEXT_JOIN(resolver->arena, "-", "the", name)))
            return &force->record;
    }
    return NULL;
}

const Record *resolver_by_key(const NameResolver *resolver, KindSet kinds, const char *key)
{
    const KindList tried = kinds_in(kinds);
    FOR_ITEMS (const RecordKind, kind, tried) {
        const Record *record = picture_find(resolver->picture, *kind, key);
        if (record != NULL)
            return record;
    }
    const Record *forming = find_forming(resolver, kinds, key);
    return forming != NULL && text_equal(forming->key, key) ? forming : NULL;
}

/* "Brock", "General Brock" or "Major General Isaac Brock", if only one leader answers to it. */
static const Record *find_by_surname(const NameResolver *resolver, const char *text)
{
    Arena *arena = resolver->arena;
    const char *typed = text_fold(arena, text);
    const Record *found = NULL;
    int count = 0;
    FOR_EACH (const Leader, leader, resolver->picture->leaders) {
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
static const Record *find_by_short_name(const NameResolver *resolver, const char *text)
{
    const char *typed = text_fold(resolver->arena, text);
    const Record *found = NULL;
    int count = 0;
    FOR_EACH (const Unit, unit, resolver->picture->units) {
        const size_t length = strcspn(unit->name, ",(");
        if (unit->name[length] != '\0' &&
            text_equal(typed, text_fold(resolver->arena,
                                        text_slice(resolver->arena, unit->name, length)))) {
            found = &unit->record;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

const Record *resolver_find(const NameResolver *resolver, KindSet kinds, const char *text)
{
    const Record *record = resolver_by_key(resolver, kinds, text);
    if (record == NULL)
        record = find_forming(resolver, kinds, text);
    const KindList tried = kinds_in(kinds);
    FOR_ITEMS (const RecordKind, kind, tried) {
        if (record == NULL)
            record = directory_find(picture_directory(resolver->picture, *kind), text);
    }
    if (record == NULL && (kinds & KIND_BIT(RECORD_UNIT)) != 0)
        record = find_by_short_name(resolver, text);
    if (record == NULL && (kinds & KIND_BIT(RECORD_LEADER)) != 0)
        return find_by_surname(resolver, text);
    return record;
}

static void consider(Guess *guess, const Record *record)
{
    guess_consider(guess, record->name, record->name);
    guess_consider(guess, record->key, record->key);
}

const char *resolver_miss(const NameResolver *resolver, KindSet kinds, const char *noun,
                          const char *text)
{
    Guess guess = guess_start(resolver->arena, text);
    const KindList tried = kinds_in(kinds);
    FOR_ITEMS (const RecordKind, kind, tried) {
        const RecordList *records = &resolver->picture->lists[*kind];
        for (int i = 0; i < records->count; i++)
            consider(&guess, record_at(records, i));
        if (guess.distance == 0) /* so the name is right, but several have it */
            return directory_miss(picture_directory(resolver->picture, *kind), text);
    }
    FOR_EACH (const Force, force, resolver->forming) {
        if ((kinds & KIND_BIT(RECORD_FORCE)) != 0)
            consider(&guess, &force->record);
    }
    const bool own =
        (kinds & (ANY_MEMBER | KIND_BIT(RECORD_PORT) | KIND_BIT(RECORD_REINFORCEMENT))) != 0;
    return text_format(resolver->arena, "%s no %s '%s'.%s", own ? "this side has" : "there is",
                       noun, text, guess_hint(&guess));
}

const char *resolver_name(const NameResolver *resolver, KindSet kinds, const char *key)
{
    const Record *record = resolver_by_key(resolver, kinds, key);
    return record != NULL && resolver_find(resolver, kinds, record->name) == record ? record->name
                                                                                    : key;
}

const Order *resolver_standing(const NameResolver *resolver, const Order *order)
{
    return picture_find(resolver->picture, RECORD_ORDER, order_key(resolver->arena, order));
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
